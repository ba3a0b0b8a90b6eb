// Package parallel spreads a build's work over the processors.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work for 0 to count-1. It stops early on a failure, and returns
// the one with the lowest number, so that the same input gives the same error.
func Each(ctx context.Context, count int, work func(i int) error) error {
	var next atomic.Int64
	var failed atomic.Bool
	var workers sync.WaitGroup
	faults := make([]error, count)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for !failed.Load() && ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= count {
					return
				}
				if faults[i] = work(i); faults[i] != nil {
					failed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(ctx.Err(), cmp.Or(faults...))
}
