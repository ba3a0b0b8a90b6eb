package merge

import (
	"maps"
	"slices"
	"strings"
)

// Replay makes the change that leads from one version of a record to another, as a new change of the writer's.
// To an earlier version it is an undo, and to a later one a redo. Whatever others have changed since stays.
func (v *Version) Replay(writer string, from, to *Version) {
	e, forward := v.begin(writer), Covers(to.seen, from.seen)
	var amounts, cells []string
	receipts := map[string][]entry{}
	for _, path := range differing(from.cells, to.cells, slices.Equal) {
		switch parent, part := split(path); {
		case part == baseNote:
			amounts = append(amounts, parent)
		case v.fields.sums(path):
			amounts = append(amounts, path)
		case isReceipt(path) && forward:
			receipts[path] = unseen(to.cells[path], from)
		case isReceipt(path):
			receipts[path] = unseen(from.cells[path], to)
		default:
			cells = append(cells, path)
		}
	}
	hadOccasion := slices.ContainsFunc(slices.Collect(maps.Values(receipts)), func(made []entry) bool { return len(made) > 0 }) ||
		slices.ContainsFunc(amounts, func(path string) bool {
			reset := from.amount(path).reset
			return reset != nil && reset.Occasion != "" && !to.hasSeen(reset.mark)
		})
	slices.Sort(cells)
	for _, path := range cells {
		e.replayCell(path, from, to, hadOccasion)
	}
	slices.Sort(amounts)
	for _, path := range slices.Compact(amounts) {
		e.replayAmount(path, from, to, forward)
	}
	for path, made := range receipts {
		for _, receipt := range made {
			if e.drop(path, func(old entry) bool { return old.Writer == receipt.Writer || old.Writer == writer }); forward {
				e.put(path, entry{e.mark, receipt.Value})
			}
		}
	}
	e.tidy()
}

func unseen(entries []entry, by *Version) []entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return by.hasSeen(e.mark) })
}

func (e editor) replayCell(path string, from, to *Version, hadOccasion bool) {
	_, part := split(path)
	wanted := to.cells[path]
	switch {
	case isRow(part) && from.stands(path) != to.stands(path):
		if e.stands(path) != from.stands(path) {
			return
		}
		// Another phone may have added the very same row on one occasion, and a removal would take theirs too.
		if wanted == nil && !hadOccasion {
			wanted = []entry{{Value: plainRemoval}}
		}
	case !slices.Equal(e.values(path), from.values(path)) && !strings.HasPrefix(part, overlapNote):
		return
	}
	e.set(path, "")
	// Values that were in dispute come back as such, so each needs a change of its own, and the one that stood the last.
	for i, old := range slices.Backward(wanted) {
		if i < len(wanted)-1 {
			e = e.begin(e.mark.Writer)
		}
		e.put(path, entry{e.mark, old.Value})
	}
}

func (e editor) replayAmount(path string, from, to *Version, forward bool) {
	e.holdToData(path)
	now, was, wanted := e.amount(path), from.amount(path), to.amount(path)
	row, note := rowOf(path), join(path, baseNote)
	switch {
	case !to.stands(row):
		return
	case !from.stands(row):
		// Two phones that both bring a row back have not doubled its numbers.
		e.reset(path, wanted.value, "")
		return
	case !meet(now.base.Resets, was.base.Resets):
		// Someone has reset it since, which leaves nothing of this change.
		return
	case slices.Equal(from.cells[note], to.cells[note]) && !wanted.unset && !was.unset:
		e.add(path, wanted.value-was.value)
		return
	}
	b := base{Value: now.value + to.shownAmount(path, wanted, was) - from.shownAmount(path, was, wanted), Resets: wanted.base.Resets, Disputed: wanted.disputed}
	disputedSince := now.disputed - was.disputed
	b.Unset = wanted.unset && now.value == was.value
	switch sameReset := meet(was.base.Resets, wanted.base.Resets); {
	case sameReset:
		// Another phone's correction may be used in place of this one, so an addition is taken back by an addition.
		if added := to.added(path) - from.added(path); added != 0 {
			e.add(path, added)
		}
		b.Disputed += disputedSince
		e.correct(path, b)
	case forward && wanted.reset != nil:
		e.writeBase(path, base{Value: wanted.value, Resets: wanted.reset.Resets, Occasion: wanted.reset.Occasion}, nil)
	default:
		// With the reset gone, what was added elsewhere meanwhile has nothing to dispute.
		b.Correction, b.Value = true, b.Value+disputedSince
		e.writeBase(path, b, nil)
	}
}

// shownAmount is the number that a user of this version has before them. Where it has no value, that is the start which the other version began from.
func (v *Version) shownAmount(path string, own, other amount) int {
	switch {
	case own.unset && other.base.Correction && meet(own.base.Resets, other.base.Resets):
		return other.base.Value
	case own.unset, v.fields.IsStock(path):
		return own.value
	}
	return number(v.shown.cells[path])
}

// added is the sum of an amount's shares.
func (v *Version) added(path string) (sum int) {
	for _, e := range v.cells[path] {
		sum += v.withoutRepeats(path, shareOf(e)).Total
	}
	return sum
}
