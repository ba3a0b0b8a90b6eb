// Bench prints each performance figure beside its peer or baseline, from one run.
//
//	./build.sh bench            every row
//	./build.sh bench odds roll  only these
//
// Peers live outside the checkout, and are found through PATH, PYTHONPATH and
// NODE_PATH. A row whose peer is missing still shows Tableside's own figure,
// and says how to supply the peer. Only a measurement that fails is an error.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
)

type row struct {
	name, title string
	measure     func(*table) error
}

var rows = []row{
	{"odds", "Exact odds, with nothing cached", measureOdds},
	{"moves", "The exact chances of the examples' moves, with nothing cached", measureMoves},
	{"roll", "Parse and roll " + rolled, measureRoll},
	{"build", "Site build of a generated rulebook, as whole processes", measureBuild},
	{"commands", "Each command as a whole process, at ten times its usual size", measureCommands},
	{"pages", "What rules pages do in Chromium, at ten times their usual size", measurePages},
	{"search", "Search in Chromium, on generated queries", measureSearch},
	{"first-search", "From opening the search page on a new phone until a title is found", measureFirstSearch},
	{"fights", "1,000 simulated fights of 4 against 6", measureFights},
	{"saving", "One edit of a character, saved and redrawn", measureSaving},
	{"sheet", "An author's largest sheets", measureSheet},
	{"compendium", "A compendium of 3,000 entries, in Chromium", measureCompendium},
	{"load", "Load until the app takes input, processor slowed 4 times", measureLoad},
	{"storage", "Opening with storage nearly full, processor slowed 4 times", measureStorage},
	{"tap", "Tap until paint in a fight of 4 against 12, processor slowed 4 times", measureTap},
	{"sweep", "Each feature of the app and the live table, natively, at its usual size and ten times that", measureSweep},
	{"memory", "Memory after 10,000 actions on a sheet, beside that after the first 1,000", measureMemory},
	{"link", "A player's edit at a live table of three phones, on loopback", measureLink},
	{"table", "The GM's processor time at a live table with 14 KB of notes on each sheet", measureFullTable},
	{"relay", "One relay with 2,000 tables of five phones, for 20 seconds", measureRelay},
	{"size", "Downloads, gzipped", measureSize},
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	fmt.Printf("%s on %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	var failures []error
	for _, r := range chosen {
		fmt.Printf("\n%s: %s\n", r.name, r.title)
		var t table
		if err := r.measure(&t); err != nil {
			t.note("could not be measured; the cause is at the end")
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
		}
		fmt.Print(t.String())
	}
	return errors.Join(failures...)
}

func choose(names []string) ([]row, error) {
	if len(names) == 0 {
		return rows, nil
	}
	known := make([]string, len(rows))
	for i, r := range rows {
		known[i] = r.name
	}
	var chosen []row
	for _, name := range names {
		at := slices.Index(known, strings.ToLower(name))
		if at < 0 {
			return nil, fmt.Errorf("there is no row “%s”; the rows are %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, rows[at])
	}
	return chosen, nil
}
