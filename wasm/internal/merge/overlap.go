package merge

import (
	"fmt"
	"slices"
	"strings"
)

// overlapsKept is how many a record asks about at once. Of an older one, both changes stand.
const overlapsKept = 8

// An overlap is an amount that two sides changed the same way while apart, perhaps for the same reason.
// Both changes count until someone answers. The answer is a receipt.
type overlap struct {
	// Was is the amount before either change.
	Was   int     `json:"w"`
	Sides [2]side `json:"s"`
	// Excess is what counting them once would take out of the amount.
	Excess int `json:"x"`
	// Reset is the one that the changes followed. A later reset leaves nothing to ask.
	Reset string `json:"r,omitempty"`
}

// A side is what one version added that another had not seen, and the latest change that did so.
type side struct {
	Writer string `json:"w"`
	Change int    `json:"c"`
	Added  int    `json:"a"`
	// After is the writer's last addition that both sides had seen.
	After int `json:"f,omitempty"`
}

func (s side) mark() mark { return mark{s.Writer, s.Change} }

// smaller is the change that counting once leaves out.
func (o overlap) smaller() int {
	a, b := o.Sides[0].Added, o.Sides[1].Added
	return max(min(a, b), 0) + min(max(a, b), 0)
}

// bothReceipt is where the answer Both to an overlap is kept.
func bothReceipt(path string) string {
	_, part := split(path)
	return receiptNote + part[len(overlapNote):]
}

// onceReceipt is where the answer Once is kept. It is named after the change that it leaves out,
// since among three phones several overlaps may leave out the same one.
func (o overlap) onceReceipt(amount string) string {
	left := o.Sides[1]
	if o.smaller() != left.Added {
		left = o.Sides[0]
	}
	return receiptPath(fmt.Sprint("once ", amount, " ", left.Writer, " ", left.After))
}

// overlap finds the one at a path, if it is still open. Of two phones' accounts of it, that which has seen more stands.
func (v *Version) overlap(path string) (o overlap, open bool) {
	for _, e := range v.cells[path] {
		if other := decode[overlap](e); other.Sides[0].Change+other.Sides[1].Change > o.Sides[0].Change+o.Sides[1].Change {
			o = other
		}
	}
	amount, _ := split(path)
	return o, o.Excess != 0 && v.cells[bothReceipt(path)] == nil && v.cells[o.onceReceipt(amount)] == nil && slices.Contains(v.amount(amount).base.Resets, o.Reset)
}

func (v *Version) overlapsOf(amount string) (paths []string) {
	prefix := join(amount, overlapNote)
	for path := range v.cells {
		if strings.HasPrefix(path, prefix) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// Merge joins two versions of one origin, and notes as the writer's change any overlap between them.
func Merge(writer string, mine, theirs *Version) *Version {
	joined := Join(mine, theirs)
	found := map[string]overlap{}
	for _, amount := range joined.amounts() {
		a := joined.amount(amount)
		o := overlap{Sides: [2]side{joined.addedBeyond(theirs, amount, a), joined.addedBeyond(mine, amount, a)}, Reset: a.base.Resets[0]}
		if o.Was, o.Excess = a.value-o.Sides[0].Added-o.Sides[1].Added, o.smaller(); o.Excess == 0 {
			continue
		}
		path, o := joined.extended(amount, o, mine, theirs)
		if o.Sides[1].Writer < o.Sides[0].Writer {
			o.Sides[0], o.Sides[1] = o.Sides[1], o.Sides[0]
		}
		found[path] = o
	}
	if len(found) > 0 {
		e := joined.begin(writer)
		for path, o := range found {
			e.set(path, encode(o))
		}
		e.tidy()
	}
	return joined
}

// addedBeyond sums what a joined version counts of an amount that one of its two sources had not seen.
func (v *Version) addedBeyond(source *Version, path string, a amount) (added side) {
	for _, e := range slices.Backward(v.cells[path]) {
		if source.hasSeen(e.mark) {
			continue
		}
		counted, _ := a.divide(v.withoutRepeats(path, shareOf(e)))
		for _, old := range source.cells[path] {
			if old.Writer == e.Writer {
				before, _ := a.divide(source.withoutRepeats(path, shareOf(old)))
				counted -= before
			}
		}
		added = side{e.Writer, e.Change, added.Added + counted, source.lastAddition(path, e.Writer)}
	}
	if added.Added == 0 {
		return added
	}
	// What both did on one occasion is one change already, and the answer to a question that both know is no new event.
	asked := map[string]bool{}
	for _, question := range source.overlapsOf(path) {
		o, _ := source.overlap(question)
		asked[o.onceReceipt(path)] = true
	}
	for note := range v.cells {
		if !isReceipt(note) {
			continue
		}
		if receipts := v.receipts(note); (len(receipts) > 1 || asked[note]) && !source.hasSeen(receipts[0].mark) {
			added.Added -= receipts[0].gains[path]
		}
	}
	return added
}

// extended gives an overlap its path. Where changes cross at a live table, each message would ask about the same change again,
// so an open overlap that has one of the sides already takes in the other.
func (v *Version) extended(amount string, o overlap, mine, theirs *Version) (string, overlap) {
	for _, path := range v.overlapsOf(amount) {
		old, open := v.overlap(path)
		for i, lacking := range []*Version{theirs, mine} {
			later := o.Sides[1-i]
			if at := slices.IndexFunc(old.Sides[:], func(s side) bool { return s.Writer == later.Writer }); open && at >= 0 && !lacking.hasSeen(old.Sides[1-at].mark()) {
				held := old.smaller() - old.Excess
				old.Sides[at].Change, old.Sides[at].Added = later.Change, old.Sides[at].Added+later.Added
				if other := &old.Sides[1-at]; o.Sides[i].Writer == other.Writer && o.Sides[i].Change > other.Change {
					other.Change, other.Added = o.Sides[i].Change, o.Sides[i].Added
				}
				old.Excess = old.smaller() - held
				return path, old
			}
		}
	}
	// The id comes from where the two parted, so that both phones give it the same one.
	var parted []string
	for _, e := range v.cells[amount] {
		parted = append(parted, fmt.Sprint(e.Writer, " ", min(mine.lastAddition(amount, e.Writer), theirs.lastAddition(amount, e.Writer))))
	}
	slices.Sort(parted)
	return join(amount, overlapNote+OriginOf([]byte(amount+strings.Join(parted, " ")))), o
}

func (v *Version) lastAddition(amount, writer string) int {
	for _, e := range v.cells[amount] {
		if e.Writer == writer {
			return e.Change
		}
	}
	return 0
}

// shrinkOverlaps follows a sum that has been held to its range: what that took out, counting once must not take out again.
func (e editor) shrinkOverlaps(amount string, taken int) {
	for _, path := range e.overlapsOf(amount) {
		if o, open := e.overlap(path); open && taken != 0 && o.Excess > 0 == (taken > 0) {
			part := max(min(o.Excess, taken), 0) + min(max(o.Excess, taken), 0)
			o.Excess, taken = o.Excess-part, taken-part
			e.set(path, encode(o))
		}
	}
}

func (e editor) forgetOldOverlaps(paths []string) {
	e.newestFirst(paths)
	kept := 0
	for _, path := range paths {
		if _, open := e.overlap(path); open && kept < overlapsKept {
			kept++
		} else {
			delete(e.cells, path)
		}
	}
}
