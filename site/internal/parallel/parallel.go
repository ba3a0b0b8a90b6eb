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

// Memo returns the value that a map has for a key, which it works out the first time. Two callers may both work, but get one value.
func Memo[T any](values *sync.Map, key string, work func() T) T {
	value, known := values.Load(key)
	if !known {
		value, _ = values.LoadOrStore(key, work())
	}
	return value.(T)
}
