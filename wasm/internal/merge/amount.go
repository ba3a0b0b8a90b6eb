package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// An amount is its base, plus what each writer has added since. Its own cell holds a share for each writer,
// and the note below it holds its bases. Both grow with the number of writers, and never with the number of changes.

// A share is the sum of all that one writer has ever added to an amount.
type share struct {
	mark  `json:"-"`
	Total int `json:"t"`
	// Reset is the id of the reset that the writer's latest additions followed, or empty if there was none.
	Reset string `json:"r,omitempty"`
	// From is the total before those additions, and Last the change that had brought it there.
	From int `json:"f,omitempty"`
	Last int `json:"l,omitempty"`
}

func shareOf(e entry) (s share) {
	if strings.HasPrefix(e.Value, "{") {
		s = decode[share](e)
	} else {
		s.Total = number(e.Value)
	}
	s.mark = e.mark
	return s
}

func (s share) entry() entry {
	if s == (share{mark: s.mark, Total: s.Total}) {
		return entry{s.mark, strconv.Itoa(s.Total)}
	}
	return entry{s.mark, encode(s)}
}

// A base says what an amount came to, as of the shares that its writer had seen.
//
// A reset is one. So is a correction, which holds a sum to its range, answers a question or undoes a reset.
// They differ in what happens to an addition that was made elsewhere meanwhile: a reset asks, and a correction counts it.
type base struct {
	mark       `json:"-"`
	Value      int  `json:"v"`
	Correction bool `json:"c,omitempty"`
	// Resets holds a reset's own id, or the ids of those that a correction follows.
	Resets   []string `json:"r"`
	Occasion string   `json:"o,omitempty"`
	// Covers holds the change and the total of each share that Value accounts for.
	Covers map[string][2]int `json:"s,omitempty"`
	// Disputed is what those shares added that is left out of Value, until someone says whether it counts.
	Disputed int `json:"d,omitempty"`
	// Unset says that the amount has no value unless something is added to it.
	Unset bool `json:"u,omitempty"`
}

func (b base) valid() bool {
	for _, covered := range b.Covers {
		if !moderate(covered[:]...) {
			return false
		}
	}
	return len(b.Resets) > 0 && moderate(b.Value, b.Disputed)
}

// sameAs reports whether two resets are one event, written down on two phones.
func (b base) sameAs(other base) bool {
	return b.Value == other.Value || b.Occasion != "" && b.Occasion == other.Occasion
}

// reach is greater for a base that has seen all that another has, and more.
func (b base) reach() (changes int) {
	for _, covered := range b.Covers {
		changes += covered[0]
	}
	return changes
}

// An amount is what a cell's shares and bases come to.
type amount struct {
	value int
	unset bool
	// disputed was added elsewhere while the amount was being reset. It is not in the value.
	disputed int
	// base is the value's start, with all that any of the bases covers, and the ids of every reset that it stands for.
	base base
	// reset is the one that stands, if any, and rivals are those to other values that were made at the same time.
	reset  *base
	rivals []base
}

func (v *Version) bases(path string) (resets, corrections []base) {
	for _, e := range v.cells[join(path, baseNote)] {
		b := decode[base](e)
		if b.mark = e.mark; b.Correction {
			corrections = append(corrections, b)
		} else {
			resets = append(resets, b)
		}
	}
	return resets, corrections
}

func meet(a, b []string) bool {
	return slices.ContainsFunc(a, func(id string) bool { return slices.Contains(b, id) })
}

// neverReset stands for the time before any reset.
var neverReset = []string{""}

func (v *Version) amount(path string) amount {
	a := amount{base: base{Resets: neverReset, Unset: true}}
	if resets, corrections := v.bases(path); resets != nil || corrections != nil {
		a.findBase(resets, corrections)
	}
	a.value, a.disputed, a.unset = a.base.Value, a.base.Disputed, a.base.Unset
	for _, e := range v.cells[path] {
		counted, disputed := a.divide(v.withoutRepeats(path, shareOf(e)))
		a.value, a.disputed = a.value+counted, a.disputed+disputed
		a.unset = a.unset && counted == 0 && a.base.Correction
	}
	return a
}

func (a *amount) findBase(resets, corrections []base) {
	var ids []string
	for i, reset := range resets {
		if a.reset = &resets[0]; i == 0 || reset.sameAs(*a.reset) {
			ids = append(ids, reset.Resets...)
		}
	}
	// Two phones that correct the same sum have corrected it once, so only one correction is used.
	corrections = slices.DeleteFunc(corrections, func(c base) bool { return resets != nil && !meet(c.Resets, ids) })
	if len(corrections) > 0 {
		a.base = slices.MaxFunc(corrections, func(a, b base) int { return cmp.Compare(a.reach(), b.reach()) })
		ids = append(ids, a.base.Resets...)
	} else {
		a.base = resets[0]
	}
	slices.Sort(ids)
	covers := map[string][2]int{}
	for _, b := range append([]base{a.base}, resets...) {
		for writer, covered := range b.Covers {
			if known, found := covers[writer]; !found || covered[0] > known[0] {
				covers[writer] = covered
			}
		}
		if !meet(b.Resets, ids) {
			a.rivals = append(a.rivals, b)
		}
	}
	a.base.Resets, a.base.Covers = slices.Compact(ids), covers
}

// divide splits what a share has added beyond the base into what followed the reset, and what did not know of it.
func (a *amount) divide(s share) (counted, disputed int) {
	change, total := a.base.Covers[s.Writer][0], a.base.Covers[s.Writer][1]
	switch follows := slices.Contains(a.base.Resets, s.Reset); {
	case s.Change < change, s.Change == change && !follows:
		return 0, 0
	case !follows:
		return 0, s.Total - total
	case change > s.Last, change == s.Change:
		return s.Total - total, 0
	case change == s.Last:
		return s.Total - s.From, 0
	}
	return s.Total - s.From, s.From - total
}

// ownShare takes the writer's share out of a cell, ready for an addition under today's reset.
func (e editor) ownShare(path string) (s share) {
	resets := e.amount(path).base.Resets
	if at := slices.IndexFunc(e.cells[path], func(old entry) bool { return old.Writer == e.mark.Writer }); at >= 0 {
		s = shareOf(e.cells[path][at])
		e.cells[path] = slices.Delete(slices.Clone(e.cells[path]), at, at+1)
	}
	if !slices.Contains(resets, s.Reset) {
		s.Reset, s.From, s.Last = resets[0], s.Total, s.Change
	}
	s.mark = e.mark
	return s
}

func (e editor) add(path string, change int) {
	s := e.ownShare(path)
	s.Total += change
	e.put(path, s.entry())
}

// writeBase adds a base that covers every share, in place of the corrections. It keeps the resets that it is given.
func (e editor) writeBase(path string, b base, kept []base) {
	b.Covers = map[string][2]int{}
	for _, old := range e.cells[path] {
		b.Covers[old.Writer] = [2]int{old.Change, e.withoutRepeats(path, shareOf(old)).Total}
	}
	note := join(path, baseNote)
	e.cells[note] = slices.DeleteFunc(slices.Clone(e.cells[note]), func(old entry) bool {
		return !slices.ContainsFunc(kept, func(reset base) bool { return reset.mark == old.mark })
	})
	e.put(note, entry{e.mark, encode(b)})
}

// resetID is short, since every share repeats it.
func (m mark) resetID() string {
	return m.Writer[:min(len(m.Writer), 3)] + strconv.FormatInt(int64(m.Change), 36)
}

func (e editor) reset(path string, value int, occasion string) {
	e.writeBase(path, base{Value: value, Resets: []string{e.mark.resetID()}, Occasion: occasion}, nil)
}

// correct writes a correction, and leaves the resets as they are.
func (e editor) correct(path string, b base) {
	resets, _ := e.bases(path)
	b.Correction = true
	e.writeBase(path, b, resets)
}

// hold makes an amount what the user sees, where its sum is out of range or it has only a start.
func (e editor) hold(path string, shown int) {
	a := e.amount(path)
	if a.value == shown || a.value < 0 && e.fields.IsStock(path) {
		return
	}
	e.correct(path, base{Value: shown, Resets: a.base.Resets, Disputed: a.disputed})
	e.shrinkOverlaps(path, a.value-shown)
}

// amounts lists the paths of those that have a history, which are all whose sum can differ from the data.
func (v *Version) amounts() (paths []string) {
	for path, entries := range v.cells {
		if parent, part := split(path); part == baseNote {
			paths = append(paths, parent)
		} else if len(entries) > 0 && (entries[0].mark != mark{} || entries[0].Value != v.shown.cells[path]) && v.fields.sums(path) {
			paths = append(paths, path)
		}
	}
	for path := range v.shown.cells {
		if v.cells[path] == nil && v.fields.sums(path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
