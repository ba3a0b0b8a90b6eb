package sheet

import (
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

// SetNumber stores a number, meter or switch. Change then holds it to its range.
func (r *Reading) SetNumber(f *Field, n int) {
	n = min(max(n, -Largest), Largest)
	if f.Type == Switch {
		store(&r.values.Switches, f, "", n > 0, true)
		r.changed(f)
		return
	}
	if f.Fraction {
		r.SetExact(f, notation.Whole(n))
		return
	}
	fits := r.fits(f)
	if f.OwnMax() {
		most, _ := r.part(f, maxPart) // What cannot be worked out is 0.
		// The first number that such a meter is given is its maximum too.
		if most == 0 {
			most = max(n, 0)
			r.noteReset(f, "")
			r.noteReset(f, "."+maxPart)
		}
		store(&r.values.Numbers, f, "."+maxPart, most, true)
	}
	store(&r.values.Numbers, f, "", n, fits)
	r.forget()
}

// SetMax stores the maximum of a meter that has no formula for it.
func (r *Reading) SetMax(f *Field, n int) {
	store(&r.values.Numbers, f, "."+maxPart, min(max(n, 0), Largest), true)
	r.forget()
}

// SetText stores a text, dice or a choice's option.
func (r *Reading) SetText(f *Field, text string) {
	store(&r.values.Texts, f, "", text, r.fits(f))
	if f.source != nil {
		r.dropUnusedCopies()
	}
	r.forget()
}

// Row finds a list's row. It returns nil if that has gone.
func (r *Reading) Row(list *Field, id string) *Reading {
	for _, row := range r.Rows(list) {
		if row.ID == id {
			return row
		}
	}
	return nil
}

// RemoveRow takes a row out of a list.
func (r *Reading) RemoveRow(list *Field, id string) {
	rows, _ := stored(r.values.Lists, list, "")
	store(&r.values.Lists, list, "", slices.DeleteFunc(rows, func(row Row) bool { return row.ID == id }), true)
	r.dropUnusedCopies()
	r.forget()
}

// RaiseRow moves a row one place up its list.
func (r *Reading) RaiseRow(list *Field, id string) {
	rows, _ := stored(r.values.Lists, list, "")
	if at := slices.IndexFunc(rows, func(row Row) bool { return row.ID == id }); at > 0 {
		rows[at-1], rows[at] = rows[at], rows[at-1]
	}
	r.forget()
}

func (r *Reading) appendRow(list *Field, row Row) error {
	rows, _ := stored(r.values.Lists, list, "")
	if len(rows) >= MaxRows {
		return words.Error("{list} is full: a list holds {most} rows", "list", list.Label, "most", MaxRows)
	}
	store(&r.values.Lists, list, "", append(rows, row), true)
	r.forget()
	return nil
}

// A bounded is a stored number that has a range, as it was before a change.
type bounded struct {
	row   string
	field *Field
}

type before struct {
	value      int
	fits, full bool
}

// eachWithRange visits the numbers that have a range, those in rows too.
func (r *Reading) eachWithRange(visit func(in *Reading, f *Field)) {
	for _, f := range r.fields() {
		if f.Fraction {
			continue // It is held to its range as it is set, and as it is read.
		}
		if f.Type == Meter || f.Min != nil || f.Max != nil {
			visit(r, f)
		} else if slices.ContainsFunc(f.Columns, (*Field).Counts) {
			for _, row := range r.Rows(f) {
				row.eachWithRange(visit)
			}
		}
	}
}

// eachBounded visits those of them that are stored.
func (r *Reading) eachBounded(visit func(in *Reading, f *Field, value int)) {
	r.eachWithRange(func(in *Reading, f *Field) {
		if n, key := stored(in.values.Numbers, f, ""); key != "" {
			visit(in, f, n)
		}
	})
}

// movable holds the numbers with a range that a move can take out of it: those that moves set, and those whose range rests on them.
type movable struct {
	// since is when they were listed, counted from 1.
	since  int
	in     []*Reading
	fields []*Field
}

// eachMovable is eachBounded for a move, which leaves most numbers as they are.
func (r *Reading) eachMovable(visit func(in *Reading, f *Field, value int)) {
	if m := &r.movable; m.since <= r.clock.forgotten {
		*m = movable{since: r.clock.now + 1}
		r.eachWithRange(func(in *Reading, f *Field) {
			if slices.Contains(r.changing, f) || r.stamped(func() { in.Range(f) }).restsOn != 0 {
				m.in, m.fields = append(m.in, in), append(m.fields, f)
			}
		})
	}
	for i, f := range r.movable.fields {
		in := r.movable.in[i]
		if n, key := stored(in.values.Numbers, f, ""); key != "" {
			visit(in, f, n)
		}
	}
}

// Change makes an edit, and then holds each number to its range, which the edit may have moved.
// A meter that starts full and is full stays so. A value that did not fit before is left as it is.
func (r *Reading) Change(edit func() error) error {
	r = r.top()
	return r.change(r.eachBounded, func(*Field) bool { return false }, edit, func(*Reading, *Field, int) {})
}

// A visitor goes through some stored numbers that have a range.
type visitor func(visit func(in *Reading, f *Field, value int))

// change is Change among some of the numbers. It tells of each that it holds, with what that was.
func (r *Reading) change(each visitor, isEdited func(*Field) bool, edit func() error, held func(in *Reading, f *Field, from int)) error {
	was := map[bounded]before{}
	each(func(in *Reading, f *Field, n int) {
		low, high := in.Range(f)
		startsFull := f.Type == Meter && (f.Start == nil || f.OwnMax())
		if old := (before{n, low <= n && n <= high, startsFull && n == high && !isEdited(f)}); !old.fits || old.full {
			was[bounded{in.ID, f}] = old
		}
	})
	if err := edit(); err != nil {
		return err
	}
	r.hold(each, func(in *Reading, f *Field, n int) int {
		old, existed := was[bounded{in.ID, f}]
		mended := n
		if untouched := existed && old.value == n; untouched && !old.fits {
			return n
		} else if untouched && old.full {
			if most, err := in.Max(f); err == nil {
				mended = most
			}
		}
		if mended = in.held(f, mended); mended != n {
			held(in, f, n)
		}
		return mended
	})
	return nil
}

func (r *Reading) hold(each visitor, mend func(in *Reading, f *Field, n int) int) {
	var mended []*Field
	each(func(in *Reading, f *Field, n int) {
		if now := mend(in, f, n); now != n {
			store(&in.values.Numbers, f, "", now, true)
			mended = append(mended, f)
		}
	})
	for _, f := range mended {
		r.changed(f)
	}
}
