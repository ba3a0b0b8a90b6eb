// Package order sorts with one copy of the algorithm. Each type given to slices.SortFunc
// adds a copy of its own to the WebAssembly, of about 4 KB gzipped.
package order

import (
	"sort"
	"strings"
)

// By sorts a list in place, and keeps equal items as they were.
func By[T any](list []T, compare func(a, b T) int) {
	if len(list) < 2 {
		return
	}
	sort.Stable(swapper{len(list),
		func(i, j int) bool { return compare(list[i], list[j]) < 0 },
		func(i, j int) { list[i], list[j] = list[j], list[i] },
	})
}

// Strings sorts a list of them in place.
func Strings(list []string) { By(list, strings.Compare) }

// Keys lists a map's keys in order.
func Keys[K ~string, V any](values map[K]V) []K {
	var keys []K
	for key := range values {
		keys = append(keys, key)
	}
	By(keys, func(a, b K) int { return strings.Compare(string(a), string(b)) })
	return keys
}

type swapper struct {
	length int
	less   func(i, j int) bool
	swap   func(i, j int)
}

func (s swapper) Len() int           { return s.length }
func (s swapper) Less(i, j int) bool { return s.less(i, j) }
func (s swapper) Swap(i, j int)      { s.swap(i, j) }
