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
