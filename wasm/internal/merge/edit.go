package merge

import (
	"cmp"
	"slices"
	"strings"
)

// removalsKept is how many removed rows are remembered, so that two phones which both removed one can be asked about it.
const removalsKept = 4

// A removal stands in the cell of a row that has gone.
type removal struct {
	// Action is what the action was called, and Gains what it did to the record's amounts, as a sale does.
	Action string         `json:"deed,omitempty"`
	Gains  map[string]int `json:"gains,omitempty"`
}

// plainRemoval is one that is never asked about.
const plainRemoval = "{}"

func isRemoval(value string) bool { return strings.HasPrefix(value, "{") }

// An Intent is what an action meant by its changes to a record.
type Intent struct {
	// Label is what the action is called.
	Label string
	// Resets lists the amounts that it sets to a value whatever they were. A path that ends in "*" stands for all that start so.
	Resets []string
	// Occasion, if not empty, makes it one change however many phones make it.
	Occasion string
	// Shown, if not nil, gives the number that the user saw at a path, where that may differ from the stored one.
	Shown func(path string) (number int, shown bool)
}

func (i Intent) resets(path string) bool {
	return slices.ContainsFunc(i.Resets, func(reset string) bool {
		start, many := strings.CutSuffix(reset, "*")
		return path == reset || many && strings.HasPrefix(path, start)
	})
}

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

// set gives a cell one value, or none if that is empty.
func (e editor) set(path, value string) {
	if e.drop(path, func(entry) bool { return true }); value != "" {
		e.put(path, entry{e.mark, value})
	}
}

// put adds a value to those that a cell has.
func (e editor) put(path string, added entry) {
	e.drop(path, func(old entry) bool { return old.mark == added.mark })
	e.cells[path] = append(e.cells[path], added)
	slices.SortStableFunc(e.cells[path], byPrecedence)
}

func (e editor) drop(path string, unwanted func(entry) bool) {
	if e.cells[path] = slices.DeleteFunc(slices.Clone(e.cells[path]), unwanted); len(e.cells[path]) == 0 {
		delete(e.cells, path)
	}
	if isReceipt(path) {
		e.repeats = nil
	}
}

// Edit takes in what a writer has changed in the record's data. It reports whether that must now be read back
// from Data, as when income has paid off a debt.
func (v *Version) Edit(writer string, data []byte, intent Intent) (adjusted bool) {
	e, before, after := v.begin(writer), v.shown, v.flatten(data)
	amounts := e.holdAll()
	var removed []string
	for _, path := range differing(before.cells, after.cells, func(a, b string) bool { return a == b }) {
		switch _, part := split(path); {
		case isRow(part):
			if after.cells[path] == "" {
				removed = append(removed, path)
			}
		case v.fields.sums(path):
			amounts = append(amounts, path)
		default:
			e.set(path, after.cells[path])
		}
	}
	for _, rows := range after.rows {
		e.order(rows, after)
	}
	gains := e.changeAmounts(amounts, after, intent)
	for _, path := range differing(before.texts, after.texts, slices.Equal) {
		e.rewrite(path, before.texts[path], after.texts[path])
	}
	gone := removal{Action: string([]rune(intent.Label)[:min(len([]rune(intent.Label)), 60)]), Gains: map[string]int{}}
	for path, gain := range gains {
		if v.fields.IsStock(path) {
			gone.Gains[path], adjusted = gain, adjusted || v.amount(path).value != number(after.cells[path])
		}
	}
	for _, path := range removed {
		if e.set(path, encode(gone)); v.fields.quiet(path) || len(removed) > removalsKept || intent.Occasion != "" {
			e.set(path, plainRemoval)
		}
	}
	v.shown = after
	e.tidy()
	return adjusted
}

// holdAll makes what the user sees the base of their next change, and lists the amounts that it has looked at.
func (e editor) holdAll() []string {
	paths := e.amounts()
	for _, path := range paths {
		e.holdToData(path)
	}
	return paths
}

func (e editor) holdToData(path string) {
	if shown := e.shown.cells[path]; shown != "" || !e.fields.at(path).Optional {
		e.hold(path, number(shown))
	}
}

// changeAmounts resets or adds to each of these amounts, and any other that the intent resets. It returns the additions.
func (e editor) changeAmounts(paths []string, after sheet, intent Intent) map[string]int {
	if intent.Resets != nil {
		for path := range after.cells {
			paths = append(paths, path)
		}
		paths = append(paths, slices.DeleteFunc(slices.Clone(intent.Resets), func(path string) bool { return strings.HasSuffix(path, "*") })...)
		paths = slices.DeleteFunc(paths, func(path string) bool { return !e.fields.sums(path) })
	}
	slices.Sort(paths)
	gains, occasion := map[string]int{}, ""
	if intent.Occasion != "" {
		occasion = OriginOf([]byte(intent.Occasion))
	}
	for _, path := range slices.Compact(paths) {
		was, is, row := e.shown.cells[path], after.cells[path], rowOf(path)
		optional, newRow := e.fields.at(path).Optional, row != "" && e.shown.cells[row] == ""
		switch {
		case row != "" && after.cells[row] == "", was == is && (!intent.resets(path) || optional && is == ""):
		case optional && is == "":
			e.correct(path, base{Resets: e.amount(path).base.Resets, Unset: true})
		case intent.resets(path):
			e.reset(path, number(is), occasion)
		default:
			saw, shown := number(was), was != "" || !optional || newRow
			if intent.Shown != nil && !newRow {
				if n, known := intent.Shown(path); known {
					saw, shown = n, true
				}
			}
			if !shown {
				// There was nothing to add to.
				e.reset(path, number(is), occasion)
				continue
			}
			e.hold(path, saw)
			gains[path] = number(is) - saw
		}
	}
	if intent.Occasion != "" && (intent.Resets == nil || len(gains) > 0) {
		e.addOnce(receiptPath(intent.Occasion), gains)
		return gains
	}
	for path, gain := range gains {
		e.add(path, gain)
	}
	return gains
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

// tidy keeps the history bounded: it drops what lies within removed rows, and all but the latest removals, receipts and overlaps.
func (e editor) tidy() {
	standing := map[string]bool{}
	for path := range e.cells {
		if _, part := split(path); isRow(part) {
			standing[path] = e.stands(path)
		}
	}
	var removals, receipts, overlaps []string
cells:
	for path := range e.cells {
		for row := rowOf(path); row != ""; row = rowOf(row) {
			if !standing[row] {
				delete(e.cells, path)
				continue cells
			}
		}
		switch _, part := split(path); {
		case isRow(part) && !standing[path]:
			removals = append(removals, path)
		case isReceipt(path):
			receipts = append(receipts, path)
		case strings.HasPrefix(part, overlapNote):
			overlaps = append(overlaps, path)
		}
	}
	e.newestFirst(removals)
	for _, path := range removals[min(len(removals), removalsKept):] {
		delete(e.cells, path)
	}
	e.forgetOldOverlaps(overlaps)
	e.forgetOldReceipts(receipts)
}

func (v *Version) newestFirst(paths []string) {
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Or(byPrecedence(v.cells[a][0], v.cells[b][0]), cmp.Compare(a, b)) })
}
