package sheet

import "slices"

// A bounded is a number that has a range, as it was before an edit.
type bounded struct {
	in    *Reading
	field *Field
	// value counts only if it is stored. Full marks a meter that is to stay so, and edited one that a move is setting.
	value                      int
	stored, fits, full, edited bool
	// low and high are its range, as of the memo.
	low, high int
	memo      Memo
}

func (b *bounded) limits() (low, high int) {
	b.in.Remember(&b.memo, func() { b.low, b.high = b.in.Range(b.field) })
	return b.low, b.high
}

// note records how the number stands.
func (b *bounded) note() {
	var key string
	b.value, key = stored(b.in.values.Numbers, b.field, "")
	if b.stored = key != ""; b.stored {
		low, high := b.limits()
		startsFull := b.field.Type == Meter && (b.field.Start == nil || b.field.OwnMax())
		b.fits, b.full = low <= b.value && b.value <= high, startsFull && b.value == high && !b.edited
	}
}

// withRange appends the numbers that have a range, those in rows too.
func (r *Reading) withRange(all []bounded) []bounded {
	for _, f := range r.fields() {
		if f.Fraction {
			continue // It is held to its range as it is set, and as it is read.
		}
		if f.Type == Meter || f.Min != nil || f.Max != nil {
			all = append(all, bounded{in: r, field: f})
		} else if slices.ContainsFunc(f.Columns, (*Field).Counts) {
			for _, row := range r.Rows(f) {
				all = row.withRange(all)
			}
		}
	}
	return all
}

// eachBounded visits those of them that are stored.
func (r *Reading) eachBounded(visit func(in *Reading, f *Field, value int)) {
	for _, b := range r.withRange(nil) {
		if n, key := stored(b.in.values.Numbers, b.field, ""); key != "" {
			visit(b.in, b.field, n)
		}
	}
}

// movable holds the numbers that a move can take out of their range: those that moves set, and those whose range rests on them.
type movable struct {
	// since is when they were listed, counted from 1.
	since   int
	numbers []bounded
}

// movableNumbers notes how those stand before some edits. A move leaves all others as they are.
func (r *Reading) movableNumbers(edits []Edit) []bounded {
	if r.movable.since <= r.clock.forgotten {
		r.movable = movable{r.clock.now + 1, slices.DeleteFunc(r.withRange(nil), func(b bounded) bool {
			return !slices.Contains(r.changing, b.field) && r.stamped(func() { b.in.Range(b.field) }).restsOn == 0
		})}
	}
	for i := range r.movable.numbers {
		b := &r.movable.numbers[i]
		b.edited = false
		for j := range edits {
			b.edited = b.edited || edits[j].Field == b.field && edits[j].Part == ""
		}
		b.note()
	}
	return r.movable.numbers
}

// Change makes an edit, and then holds each number to its range, which the edit may have moved.
// A meter that starts full and is full stays so. A value that did not fit before is left as it is.
func (r *Reading) Change(edit func() error) error {
	type place struct {
		row   string
		field *Field
	}
	r = r.top()
	before := map[place]bounded{}
	for _, b := range r.withRange(nil) {
		if b.note(); b.stored && (!b.fits || b.full) {
			before[place{b.in.ID, b.field}] = b
		}
	}
	if err := edit(); err != nil {
		return err
	}
	// The edit may have added or moved rows.
	numbers := r.withRange(nil)
	for i, now := range numbers {
		numbers[i] = before[place{now.in.ID, now.field}]
		numbers[i].in, numbers[i].field = now.in, now.field
	}
	r.holdAfterEdit(numbers)
	return nil
}

// holdAfterEdit holds some numbers to their ranges, given how they stood. It returns those that it has changed.
func (r *Reading) holdAfterEdit(numbers []bounded) (held []bounded) {
	for i := range numbers {
		b := &numbers[i]
		n, key := stored(b.in.values.Numbers, b.field, "")
		untouched, mended := b.stored && b.value == n, n
		if key == "" || untouched && !b.fits {
			continue
		} else if untouched && b.full {
			if most, err := b.in.Max(b.field); err == nil {
				mended = most
			}
		}
		low, high := b.limits()
		if mended = min(max(mended, low), high); mended != n {
			store(&b.in.values.Numbers, b.field, "", mended, true)
			held = append(held, *b)
		}
	}
	for i := range held {
		r.changed(held[i].field)
	}
	return held
}
