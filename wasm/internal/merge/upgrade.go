package merge

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// These bring a stored history in line with a change to a kind's Fields. Each gives the same result on every phone.

// Forget drops the history of the cells whose paths match.
func (h *History) Forget(matches func(path string) bool) {
	maps.DeleteFunc(h.Cells, func(path string, _ []string) bool { return matches(path) })
}

// ChoicesToResets is for numbers, or lists of them, that were Choices and are now Amounts. Each value that was written becomes a reset to it.
func (h *History) ChoicesToResets(data []byte, matches func(path string) bool) {
	plain := (&Version{}).flatten(data).cells
	for _, path := range slices.Collect(maps.Keys(h.Cells)) {
		if !matches(path) {
			continue
		}
		for _, text := range h.Cells[path] {
			e := readEntry(text, plain[path])
			values := map[string]int{path: number(e.Value)}
			if list := decode[[]int](e); list != nil {
				clear(values)
				for i, n := range list {
					values[join(path, strconv.Itoa(i))] = n
				}
			}
			for amount, n := range values {
				note, reset := join(amount, baseNote), base{Value: n, Resets: []string{e.resetID()}}
				h.Cells[amount], h.Cells[note] = []string{}, append(h.Cells[note], e.Writer+" "+strconv.Itoa(e.Change)+" "+encode(reset))
			}
		}
		if strings.HasPrefix(plain[path], "[") {
			delete(h.Cells, path)
		}
	}
}
