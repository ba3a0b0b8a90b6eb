package sheet

import (
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

// forget drops what has been worked out, once a value has changed.
func (r *Reading) forget() {
	r.known, r.top().known, r.top().rows = nil, nil, nil
}

// SetNumber stores a number, meter or switch. Change then holds it to its range.
func (r *Reading) SetNumber(f *Field, n int) {
	n = min(max(n, -Largest), Largest)
	if f.Type == Switch {
		store(&r.values.Switches, f, "", n > 0, true)
		r.forget()
		return
	}
	if f.Fraction {
		r.SetExact(f, notation.Whole(n))
		return
	}
	fits := r.fits(f)
	if f.OwnMax() {
		most, _ := r.Max(f)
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

// eachBounded visits the stored numbers that have a range, those in rows too.
func (r *Reading) eachBounded(visit func(in *Reading, f *Field, value int)) {
	for _, f := range r.fields() {
		if f.Fraction {
			continue // It is held to its range as it is set, and as it is read.
		}
		if f.Type == Meter || f.Min != nil || f.Max != nil {
			if n, key := stored(r.values.Numbers, f, ""); key != "" {
				visit(r, f, n)
			}
		} else if slices.ContainsFunc(f.Columns, (*Field).Counts) {
			for _, row := range r.Rows(f) {
				row.eachBounded(visit)
			}
		}
	}
}

// Change makes an edit, and then holds each number to its range, which the edit may have moved.
// A meter that starts full and is full stays so. A value that did not fit before is left as it is.
func (r *Reading) Change(edit func() error) error {
	r = r.top()
	was := map[bounded]before{}
	r.eachBounded(func(in *Reading, f *Field, n int) {
		low, high := in.Range(f)
		startsFull := f.Type == Meter && (f.Start == nil || f.OwnMax())
		if old := (before{n, low <= n && n <= high, startsFull && n == high}); !old.fits || old.full {
			was[bounded{in.ID, f}] = old
		}
	})
	if err := edit(); err != nil {
		return err
	}
	r.hold(func(in *Reading, f *Field, n int) int {
		old, existed := was[bounded{in.ID, f}]
		if untouched := existed && old.value == n; untouched && !old.fits {
			return n
		} else if most, err := in.Max(f); untouched && old.full && err == nil && !r.assigned[f] {
			n = most
		}
		return in.held(f, n)
	})
	r.assigned = nil
	return nil
}

func (r *Reading) hold(mend func(in *Reading, f *Field, n int) int) {
	r.eachBounded(func(in *Reading, f *Field, n int) {
		if mended := mend(in, f, n); mended != n {
			store(&in.values.Numbers, f, "", mended, true)
		}
	})
	r.forget()
}
