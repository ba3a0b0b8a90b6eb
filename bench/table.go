package main

import (
	"fmt"
	"os/exec"
	"strings"
	"text/tabwriter"
	"time"
)

// A table is one row's figures: the work, Tableside's figure, what it stands beside, and the target.
type table struct {
	lines, notes []string
}

func (t *table) line(cells ...string) { t.lines = append(t.lines, strings.Join(cells, "\t")) }

func (t *table) note(text string) { t.notes = append(t.notes, text) }

func (t *table) missing(peer, advice string) { t.note(peer + " was not found: " + advice) }

// finds reports whether a program is on PATH, and notes it as missing if not.
func (t *table) finds(program, advice string) bool {
	_, err := exec.LookPath(program)
	if err != nil {
		t.missing(program, advice)
	}
	return err == nil
}

// faster sets a time beside a peer's, which is zero if the peer is missing.
func (t *table) faster(work string, ours time.Duration, peer string, theirs time.Duration, target float64) {
	if theirs == 0 {
		t.line(work, show(ours))
		return
	}
	times := ratio(theirs, ours)
	t.line(work, show(ours), peer+" "+show(theirs), fmt.Sprintf("%.1f times faster", times), verdict(times >= target, "at least %g", target))
}

// longer sets a time beside a baseline that it may exceed only so many times.
func (t *table) longer(work string, ours time.Duration, baseline string, theirs time.Duration, limit float64) {
	times := ratio(ours, theirs)
	t.line(work, show(ours), baseline+" "+show(theirs), fmt.Sprintf("%.2f times as long", times), verdict(times <= limit, "at most %g", limit))
}

func (t *table) atMost(work string, value, limit float64, unit string) {
	t.line(work, fmt.Sprintf("%.1f %s", value, unit), "", "", verdict(value <= limit, "at most %g %s", limit, unit))
}

func verdict(met bool, format string, args ...any) string {
	if met {
		return "met: " + fmt.Sprintf(format, args...)
	}
	return "MISSED: " + fmt.Sprintf(format, args...)
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

// show rounds a time to three figures.
func show(d time.Duration) string {
	unit := time.Nanosecond
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit).String()
}

func (t *table) String() string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, line := range append(t.lines, t.notes...) {
		fmt.Fprintln(columns, "  "+line)
	}
	columns.Flush()
	return text.String()
}
