package apptest

import (
	"context"
	"fmt"
	"runtime/pprof"
	"slices"
	"strings"
	"testing"
	"time"
)

// A Sweep times features at their usual size, and at ten times that.
type Sweep struct {
	*testing.B
	// Scale is 1 or 10.
	Scale int
}

// RunSweep runs each feature at both sizes.
func RunSweep(b *testing.B, features ...func(Sweep)) {
	for _, feature := range features {
		for _, scale := range []int{1, 10} {
			feature(Sweep{b, scale})
		}
	}
}

// Time reports the median time that a phone's app spends on some work, which is given the number of its run.
func (s Sweep) Time(name string, p *Phone, work func(run int)) {
	s.Measure(name, func(run int) time.Duration {
		before := p.busy
		work(run)
		return p.busy - before
	})
}

// Measure is Time for work that times itself. A processor profile has the work under the tag "work".
func (s Sweep) Measure(name string, work func(run int) time.Duration) {
	unit, times := fmt.Sprint(strings.ReplaceAll(name, " ", "_"), "@", s.Scale), make([]time.Duration, 7)
	pprof.Do(s.Context(), pprof.Labels("work", unit), func(context.Context) {
		for run := range times {
			times[run] = work(run)
		}
	})
	slices.Sort(times)
	s.ReportMetric(times[len(times)/2].Seconds()*1000, unit)
}

// Prose is lines of writing that differ, of about this many bytes.
func Prose(bytes int) string {
	var text strings.Builder
	for line := 0; text.Len() < bytes; line++ {
		fmt.Fprintf(&text, "Day %d: the ferryman’s price rose to %d, and 2d6 crows followed us home.\n", line, line*7%90)
	}
	return text.String()
}
