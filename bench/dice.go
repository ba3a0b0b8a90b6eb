package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"
)

// Each expression stands with the way that icepool writes it.
var oddsWork = []struct{ text, icepool string }{
	{"100d6", "100 @ d(6)"},
	{"300d6", "300 @ d(6)"},
	{"20d20kh10", "d(20).highest(20, 10)"},
	{"50d10kh25", "d(10).highest(50, 25)"},
	{"100d10kh50", "d(10).highest(100, 50)"},
	{"10d6!", "10 @ d(6).explode(depth=20)"},
	{"{d4,d6,d8,d8,d10,d12,d12,d20}kh3", "Pool([d(n) for n in (4, 6, 8, 8, 10, 12, 12, 20)]).highest(3).sum()"},
	{"{d12!,d6!}kh1", "highest(d(12).explode(depth=20), d(6).explode(depth=20))"},
	{"10d6!kh3", "d(6).explode_to_pool(10, depth=20).highest(3).sum()"},
	{"(2d6)d10", "(2 @ d(6)) @ d(10)"},
	{"30d10>=8f1", "30 @ d(10).map(lambda face: (face >= 8) - (face == 1))"},
	{"d100*d100", "d(100) * d(100)"},
}

// Icepool caches, so each run is a new process. Starting Python and importing are not timed.
const icepoolScript = `
from time import perf_counter_ns as now
from icepool import Pool, d, highest, map
start = now()
%s
print(now() - start)`

// An icepool is the peer for exact odds. Its name is empty if it is not there.
type icepool struct{ name string }

func findIcepool(t *table) icepool {
	version, err := output(exec.Command("python3", "-c", "import icepool; print(icepool.__version__)"))
	if err != nil {
		t.missing("icepool", "pip install icepool, or set PYTHONPATH to the folder that holds it")
		return icepool{}
	}
	return icepool{"icepool " + version}
}

func (p icepool) time(code string) (_ time.Duration, err error) {
	runs := make([]time.Duration, 3)
	for i := 0; i < len(runs) && p.name != "" && err == nil; i++ {
		runs[i], err = reportedTime("python3", "-c", fmt.Sprintf(icepoolScript, code))
	}
	return median(runs), err
}

func measureOdds(t *table) error {
	icepool := findIcepool(t)
	for _, work := range oddsWork {
		ours, err := goBenchmark("./rules/odds", "BenchmarkOdds/"+regexp.QuoteMeta(work.text))
		if err != nil {
			return err
		}
		theirs, err := icepool.time(work.icepool)
		if err != nil {
			return err
		}
		t.faster(work.text, ours.each(), icepool.name, theirs, 300)
	}
	return nil
}

const (
	rolled     = "4d6kh3+2"
	peerRoller = "@dice-roller/rpg-dice-roller"
)

// The first second warms the compiler up, and the second is timed.
const rollerScript = `
const { DiceRoll } = require("` + peerRoller + `");
let rolls, start, sum = 0;
for (let round = 0; round < 2; round++) {
  for (rolls = 0, start = performance.now(); performance.now() - start < 1000; rolls += 100) {
    for (let i = 0; i < 100; i++) sum += new DiceRoll("` + rolled + `").total;
  }
}
console.log(sum && String((performance.now() - start) * 1e6 / rolls));`

func measureRoll(t *table) error {
	native, err := goBenchmark("./rules/dice", "BenchmarkRoll")
	if err != nil {
		return err
	}
	var theirs time.Duration
	if exec.Command("node", "-e", `require("`+peerRoller+`")`).Run() != nil {
		t.missing(peerRoller, "npm install --prefix DIR "+peerRoller+", and set NODE_PATH to DIR/node_modules")
	} else if theirs, err = reportedTime("node", "-e", rollerScript); err != nil {
		return err
	}
	t.faster("native", native.each(), "rpg-dice-roller", theirs, 15)

	if !t.finds("node", "put Node.js on PATH to measure WebAssembly") {
		return nil
	}
	wasm, err := wasmBenchmark("./rules/dice", "BenchmarkRoll")
	if err == nil {
		t.faster("WebAssembly in Node.js", wasm.each(), "rpg-dice-roller", theirs, 3)
	}
	return err
}

func wasmBenchmark(pkg, benchmark string) (figures, error) {
	root, err := output(exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	// Go's loader has only a few kilobytes for the environment.
	runner := fmt.Sprintf("-exec=env -i 'PATH=%s' node '%s'", os.Getenv("PATH"), filepath.Join(root, "lib", "wasm", "wasm_exec_node.js"))
	// As for the peer, a first round warms the compiler up.
	command := goTest(pkg, benchmark, runner, "-count=2")
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
	return runBenchmark(command)
}
