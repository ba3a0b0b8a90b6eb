package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// output runs a command, and returns what it prints.
func output(command *exec.Cmd) (string, error) {
	var complaint bytes.Buffer
	command.Stderr = &complaint
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", command.Args[0], err, printed, complaint.Bytes())
	}
	return strings.TrimSpace(string(printed)), nil
}

// reportedTime runs a peer that times itself and prints the nanoseconds.
func reportedTime(name string, args ...string) (time.Duration, error) {
	printed, err := output(exec.Command(name, args...))
	if err != nil {
		return 0, err
	}
	nanoseconds, err := strconv.ParseFloat(printed, 64)
	return time.Duration(nanoseconds), err
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// figures holds one Go benchmark's results by unit, such as "ns/op".
type figures map[string]float64

func (f figures) each() time.Duration { return time.Duration(f["ns/op"]) }

func (f figures) millis(unit string) time.Duration {
	return time.Duration(f[unit] * float64(time.Millisecond))
}

func goTest(pkg, benchmark string, flags ...string) *exec.Cmd {
	pattern := "^" + strings.ReplaceAll(benchmark, "/", "$/^") + "$"
	return exec.Command("go", append([]string{"test", "-trimpath", "-run=^$", "-bench=" + pattern, pkg}, flags...)...)
}

// goBenchmark runs exactly one benchmark, such as "BenchmarkOdds/100d6".
func goBenchmark(pkg, benchmark string, flags ...string) (figures, error) {
	return runBenchmark(goTest(pkg, benchmark, flags...))
}

func runBenchmark(command *exec.Cmd) (figures, error) {
	printed, err := output(command)
	if err != nil {
		return nil, err
	}
	return parseBenchmark(printed)
}

// parseBenchmark reads the last result line: a name, a count of runs, and then pairs of value and unit.
func parseBenchmark(printed string) (figures, error) {
	for _, line := range slices.Backward(strings.Split(printed, "\n")) {
		fields := strings.Fields(line)
		if len(fields) < 4 || !strings.HasPrefix(line, "Benchmark") {
			continue
		}
		found := figures{}
		for i := 2; i+1 < len(fields); i += 2 {
			value, err := strconv.ParseFloat(fields[i], 64)
			if err != nil {
				return nil, err
			}
			found[fields[i+1]] = value
		}
		return found, nil
	}
	return nil, fmt.Errorf("go test ran no such benchmark:\n%s", printed)
}
