package merge

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/order"
)

// removalsKept is how many removed rows are remembered, so that two phones which both removed one can be asked about it.
const removalsKept = 4

// A removal stands in the cell of a row that has gone.
type removal struct {
	// Deed is what the action was called, and Gains what it did to the record's amounts, as a sale does.
	Deed  string         `json:"deed,omitempty"`
	Gains map[string]int `json:"gains,omitempty"`
}

func isRemoval(value string) bool { return strings.HasPrefix(value, "{") }

// An editor makes one change to a version.
type editor struct {
	*Version
	mark mark
}

// begin starts a writer's next change. It numbers it above all that have been seen, so that a later choice outranks an earlier.
func (v *Version) begin(writer string) editor {
	next := 1
	for _, change := range v.seen {
		next = max(next, change+1)
	}
	v.seen[writer] = next
	return editor{v, mark{writer, next}}
}

func (e editor) set(path, value string) {
	if delete(e.cells, path); value != "" {
		e.cells[path] = []entry{{e.mark, value}}
	}
}

// add changes the writer's own share of an amount.
func (e editor) add(path string, change int) {
	others := slices.DeleteFunc(slices.Clone(e.cells[path]), func(old entry) bool {
		if old.Writer == e.mark.Writer {
			change += number(old.Value)
		}
		return old.Writer == e.mark.Writer
	})
	e.cells[path] = append(others, entry{e.mark, strconv.Itoa(change)})
	order.By(e.cells[path], byPrecedence)
}

// Edit takes in what a writer has changed in the record's data. It reports whether that must now be read back
// from Data, as when income has paid off a debt.
func (v *Version) Edit(writer string, data []byte, deed string) (adjusted bool) {
	e, before, after := v.begin(writer), v.shown, v.flatten(data)
	gone := removal{Deed: string([]rune(deed)[:min(len([]rune(deed)), 60)]), Gains: map[string]int{}}
	var removed []string
	for _, path := range differing(before.cells, after.cells, func(a, b string) bool { return a == b }) {
		was, is := before.cells[path], after.cells[path]
		switch _, part := split(path); {
		case isRow(part):
			if is == "" {
				removed = append(removed, path)
			}
		case v.fields.at(path).Sort == Stock:
			adjusted = adjusted || v.sum(path) != number(was)
			e.add(path, number(is)-number(was))
			gone.Gains[path] = number(is) - number(was)
		case v.fields.sums(path):
			// What the user set is what they saw, whatever the sum had come to out of range.
			e.add(path, number(is)-v.sum(path))
			e.alignWith(path, after)
		default:
			e.set(path, is)
		}
	}
	for _, rows := range after.rows {
		e.order(rows, after)
	}
	for _, path := range differing(before.texts, after.texts, slices.Equal) {
		e.rewrite(path, before.texts[path], after.texts[path])
	}
	note, _ := json.Marshal(gone) // Strings and numbers always encode.
	for _, path := range removed {
		if e.set(path, string(note)); v.fields.quiet(path) || len(removed) > removalsKept {
			e.set(path, "{}")
		}
	}
	v.shown = after
	e.tidy()
	return adjusted
}

// alignWith makes the other amounts in a group what the user saw, since the game may have carried from one to another, as with wounds.
func (e editor) alignWith(path string, after sheet) {
	group, _ := split(path)
	if group == "" {
		return
	}
	align := func(other string) {
		if !strings.HasPrefix(other, group) {
			return
		}
		if parent, _ := split(other); parent == group && e.fields.at(other).Sort == Amount && e.sum(other) != number(after.cells[other]) {
			e.add(other, number(after.cells[other])-e.sum(other))
		}
	}
	for other := range e.cells {
		align(other)
	}
	for other := range after.cells {
		align(other)
	}
}

// differing lists the keys whose values differ, or that only one of the two has.
func differing[T any](a, b map[string]T, same func(T, T) bool) (keys []string) {
	shared := 0
	for key, value := range a {
		other, both := b[key]
		if both {
			shared++
		}
		if !both || !same(value, other) {
			keys = append(keys, key)
		}
	}
	if shared == len(b) {
		return keys
	}
	for key := range b {
		if _, both := a[key]; !both {
			keys = append(keys, key)
		}
	}
	return keys
}

// order gives positions to a list's rows that are new or have moved.
func (e editor) order(rows []string, after sheet) {
	had := make([]string, len(rows))
	for i, path := range rows {
		if values := e.values(path); len(values) > 0 && e.shown.cells[path] != "" {
			had[i] = unquote(values[0])
		}
	}
	positions := slices.Clone(had)
	fill(positions, "")
	for i, path := range rows {
		if positions[i] == had[i] {
			continue
		}
		e.set(path, quote(positions[i]))
		if had[i] != "" {
			continue
		}
		// What is left of an earlier row with this id must not show through.
		for within := range e.cells {
			if strings.HasPrefix(within, path+"/") && after.cells[within] == "" {
				delete(e.cells, within)
			}
		}
	}
}

// rewrite changes only the lines that differ, so that the rest can take changes from elsewhere.
func (e editor) rewrite(path string, before, after []string) {
	had, positions := e.lines[path], make([]string, len(after))
	shortest, tail := min(len(before), len(after)), 0
	head := 0
	for head < shortest && before[head] == after[head] {
		head++
	}
	for tail < shortest-head && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	copy(positions, had[:shortest-tail])
	copy(positions[len(after)-tail:], had[len(before)-tail:])
	fill(positions, e.mark.Writer)
	wanted := map[string]string{}
	for i, position := range positions {
		wanted[join(path, lineMark+position)] = quote(after[i])
	}
	for cell := range e.cells {
		if parent, _ := split(cell); parent == path && wanted[cell] == "" {
			delete(e.cells, cell)
		}
	}
	for cell, line := range wanted {
		if !slices.Equal(e.values(cell), []string{line}) {
			e.set(cell, line)
		}
	}
}

// tidy keeps the history bounded: it drops what lies within removed rows, and all but the latest removals.
func (e editor) tidy() {
	var removals []string
	standing := map[string]bool{}
	for path, entries := range e.cells {
		if _, part := split(path); !isRow(part) {
			continue
		} else if e.values(path) != nil {
			standing[path] = true
		} else if len(entries) > 0 {
			removals = append(removals, path)
		}
	}
	for path := range e.cells {
		for row, _ := split(path); strings.Contains(row, rowMark); {
			parent, part := split(row)
			if isRow(part) && !standing[row] {
				delete(e.cells, path)
			}
			row = parent
		}
	}
	removals = slices.DeleteFunc(removals, func(path string) bool { return e.cells[path] == nil })
	order.By(removals, func(a, b string) int { return cmp.Or(byPrecedence(e.cells[a][0], e.cells[b][0]), cmp.Compare(a, b)) })
	for _, path := range removals[min(len(removals), removalsKept):] {
		delete(e.cells, path)
	}
}

// Revert returns the data of now, less the change from before to after. Whatever has been changed again since stays.
func Revert(fields Fields, now, before, after []byte) []byte {
	// Seen from after, both the way back and the later work are changes, which can be joined like any two.
	base, _ := Open(fields, after, nil) // Without a history, nothing can be damaged.
	back, _ := Open(fields, after, nil)
	back.Edit("a", before, "")
	base.begin("b")
	base.Edit("b", now, "")
	return Join(base, back).Data()
}
