package sheet

import "slices"

// A Reading keeps what it has worked out. An edit makes it forget everything, but a fight changes the same few numbers again and again.
// So once a move has set a field, the Reading notes which results rest on that, and only those are worked out again.

// A basis is what a result may rest on, besides the values that only an edit changes.
type basis uint8

const (
	// onChanging is for the fields that moves have set.
	onChanging basis = 1 << iota
	onConditions
)

// A stamp says when a result was worked out, and what it rests on.
type stamp struct {
	at      int
	restsOn basis
}

// clocks count a sheet's changes. All but now hold the count at the latest change of one sort.
type clocks struct{ now, forgotten, changing, conditions int }

func (c *clocks) tick(sort *int) {
	c.now++
	*sort = c.now
}

type knownKey struct {
	field          *Field
	part, function string
}

// known is one result that concerns a field.
type known struct {
	part, function string
	stamp
	value Fraction
	err   error
}

// Version differs whenever one of the sheet's values may have changed.
func (r *Reading) Version() int { return r.top().clock.now }

// Forget drops what has been worked out. Call it after a change that was not made through this Reading, as to a shared sheet.
func (r *Reading) Forget() {
	clock := &r.top().clock
	clock.tick(&clock.forgotten)
}

// forget is for a change to one of the Reading's own values. A move's answers bear on nothing above them.
func (r *Reading) forget() {
	r.edits++
	if r.known = nil; r.above == nil || r.prefix != "" {
		r.Forget()
	}
}

// expectChanges says that moves set a field.
func (r *Reading) expectChanges(f *Field) {
	if !slices.Contains(r.changing, f) {
		r.changing = append(r.changing, f)
		r.Forget()
	}
}

// changed follows a change to a stored number or switch.
func (r *Reading) changed(f *Field) {
	if top := r.top(); slices.Contains(top.changing, f) {
		top.clock.tick(&top.clock.changing)
	} else {
		r.forget()
	}
}

// reads notes that a stored number or switch is being read.
func (r *Reading) reads(f *Field) {
	if top := r.top(); slices.Contains(top.changing, f) {
		top.seen |= onChanging
	}
}

// isFresh reports whether a result still holds. What uses it then rests on the same things.
func (r *Reading) isFresh(s stamp) bool {
	top := r.top()
	clock := &top.clock
	if s.at < clock.forgotten || s.restsOn&onChanging != 0 && s.at < clock.changing || s.restsOn&onConditions != 0 && s.at < clock.conditions {
		return false
	}
	top.seen |= s.restsOn
	return true
}

// stamped does some work, and says what it rested on.
func (r *Reading) stamped(work func()) stamp {
	top := r.top()
	outer, at := top.seen, top.clock.now
	top.seen = 0
	work()
	s := stamp{at, top.seen}
	top.seen |= outer
	return s
}

func (r *Reading) once(key knownKey, work func() (Fraction, error)) (Fraction, error) {
	var result *known
	for _, one := range r.known[key.field] {
		if one.part == key.part && one.function == key.function {
			result = one
		}
	}
	if result != nil && r.isFresh(result.stamp) {
		return result.value, result.err
	}
	fresh := known{part: key.part, function: key.function}
	if fresh.stamp = r.stamped(func() { fresh.value, fresh.err = work() }); result != nil {
		*result = fresh
	} else if r.known == nil {
		r.known = map[*Field][]*known{key.field: {new(fresh)}}
	} else {
		r.known[key.field] = append(r.known[key.field], new(fresh))
	}
	return fresh.value, fresh.err
}

// A Memo says where and when someone else worked something out from a sheet.
type Memo struct {
	in    *Reading
	edits int
	stamp
}

// Remember does some work, unless the memo shows that it would come out as it did last time.
func (r *Reading) Remember(memo *Memo, work func()) {
	if memo.in != r || memo.edits != r.edits || !r.isFresh(memo.stamp) {
		*memo = Memo{r, r.edits, r.stamped(work)}
	}
}
