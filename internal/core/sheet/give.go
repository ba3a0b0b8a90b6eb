package sheet

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

// CanBeGiven reports a list that players fill themselves, or a number with neither a maximum nor a roll, as money is.
func (f *Field) CanBeGiven() bool {
	return !f.Hidden && (f.Type == List && !f.All && f.Picks == nil || f.Type == Number && f.Max == nil && f.Roll == nil)
}

// sameField finds what another sheet calls by the same id.
func (r *Reading) sameField(f *Field) (*Field, error) {
	at := slices.IndexFunc(r.Sheet().Fields, func(own *Field) bool { return own.ID == f.ID && own.Type == f.Type && own.CanBeGiven() })
	if at < 0 {
		return nil, words.Error("their sheet has no {field}", "field", f.Label)
	}
	return r.Sheet().Fields[at], nil
}

// GiveAmount moves some of a number to another sheet. After an error, neither sheet may be kept.
func (r *Reading) GiveAmount(f *Field, amount int, to *Reading) error {
	theirs, err := to.sameField(f)
	if err != nil {
		return err
	}
	if amount < 1 || amount > Largest {
		return words.Error("the amount must be 1 or more")
	}
	if !r.add(f, -amount) {
		return words.Error("there is not enough {field} to give", "field", f.Label)
	}
	if !to.add(theirs, amount) {
		return words.Error("their sheet has no room for more {field}", "field", f.Label)
	}
	return nil
}

// add reports whether the number could take all of the change.
func (r *Reading) add(f *Field, amount int) bool {
	now, err := r.Exact(f)
	next, fits := now.Plus(notation.Whole(amount))
	low, high := r.Range(f)
	if err != nil || !fits || amount < 0 && next.Floor() < max(low, 0) || next.Floor() > high {
		return false
	}
	return r.Change(func() error {
		if f.Fraction {
			r.SetExact(f, next)
		} else {
			r.SetNumber(f, next.Floor())
		}
		return nil
	}) == nil
}

// GiveRow moves a row to another sheet, under a new id, with the copy of any homebrew that it needs. It returns the row's name.
func (r *Reading) GiveRow(list *Field, id, newID string, to *Reading) (name string, err error) {
	theirs, err := to.sameField(list)
	rows := r.Rows(list)
	at := slices.IndexFunc(rows, func(row *Reading) bool { return row.ID == id })
	if at < 0 {
		return "", words.Error("that is no longer on the sheet")
	} else if err != nil {
		return "", err
	}
	name, row := rows[at].RowName(at), Row{ID: newID, Values: rows[at].values.Clone()}
	for _, key := range row.Texts {
		if text, held := r.values.Texts[key]; held && strings.HasPrefix(key, copyMark) {
			store(&to.values.Texts, &Field{Named: Named{ID: key}}, "", text, true)
		}
	}
	if err := to.Change(func() error { return to.appendRow(theirs, row) }); err != nil {
		return "", err
	}
	return name, r.Change(func() error {
		r.RemoveRow(list, id)
		return nil
	})
}
