package merge

import (
	"slices"
	"strings"
)

// rewrite changes only the lines that differ, so that the rest can take changes from elsewhere.
func (e editor) rewrite(path string, before, after []string) {
	positions := make([]string, len(after))
	keepPositions(before, after, e.lines[path], positions)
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

// keepPositions gives each line that is still there, or was changed in place, the position that it had.
func keepPositions(before, after, had, positions []string) {
	head, tail, shortest := 0, 0, min(len(before), len(after))
	for head < shortest && before[head] == after[head] {
		head++
	}
	for tail < shortest-head && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	copy(positions, had[:head])
	copy(positions[len(after)-tail:], had[len(before)-tail:])
	before, had = before[head:len(before)-tail], had[head:len(had)-tail]
	after, positions = after[head:len(after)-tail], positions[head:len(positions)-tail]

	// A paste may change both ends of a text, so the lines that it left are looked for in between.
	places := map[string]int{}
	for i, line := range before {
		if _, repeated := places[line]; repeated {
			i = -1
		}
		places[line] = i
	}
	from, to := 0, 0
	for i, line := range after {
		if at, found := places[line]; found && at >= from {
			changedInPlace(before[from:at], after[to:i], had[from:at], positions[to:i])
			positions[i], from, to = had[at], at+1, i+1
		}
	}
	changedInPlace(before[from:], after[to:], had[from:], positions[to:])
}

func changedInPlace(before, after, had, positions []string) {
	// To write above a line, people type at its start and then press Enter. The line itself is the second half.
	if len(before) == 1 && len(after) == 2 && after[1] != "" && strings.HasSuffix(before[0], after[1]) {
		positions = positions[1:]
	}
	copy(positions, had)
}
