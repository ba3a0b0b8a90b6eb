package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

// A Slot is something that a move can set: a field, a meter's maximum, or a column of a List. Shared is its sheet, if that is another.
type Slot struct {
	Shared      *Sheet
	List, Field *Field
	Part        string
}

// Label is what people call it.
func (s Slot) Label() string {
	if s.Part == maxPart {
		return words.T("{field} maximum", "field", s.Field.Label)
	}
	return s.Field.Label
}

// TakesWords reports a choice or a text, whose new value is written as it is and not as a formula.
func (s Slot) TakesWords() bool { return s.Field.Type == Choice || s.Field.Type == Words }

// Settable finds what the path of an Assignment means.
func (s *Sheet) Settable(path string) (slot Slot, err error) {
	id, part, _ := strings.Cut(strings.TrimPrefix(path, "@"), ".")
	f, fields := s.Field(id), s.Fields
	if f == nil && id == ownSheet && part != "" {
		return s.Settable(part)
	}
	if at := slices.IndexFunc(s.sharedSheets(), func(other *Sheet) bool { return other.ID == id }); f == nil && at >= 0 && part != "" {
		if slot, err = s.sharedSheets()[at].Settable(part); slot.Shared == nil {
			slot.Shared = s.sharedSheets()[at]
		}
		return slot, err
	}
	if f != nil && f.Type == List && part != "" {
		slot.List, fields = f, f.Columns
		id, part, _ = strings.Cut(part, ".")
		f = find(fields, id)
	}
	switch slot.Field, slot.Part = f, part; {
	case f == nil:
		err = errors.New("there is no “" + id + "” to set" + Suggest(id, "", ids(fields)))
	case f.Type == Derived || f.Type == List || f.Type == Dice:
		err = errors.New("“" + id + "” cannot be set, since its type is " + string(f.Type))
	case part != "" && (part != maxPart || !f.OwnMax()):
		err = errors.New("“" + path + "” cannot be set: only a meter with no max has a maximum to set")
	}
	return slot, err
}

// SettableOnSome is Settable on the first sheet that has such a slot.
func (g *Game) SettableOnSome(path string) (slot Slot, err error) {
	for _, s := range g.Sheets {
		if slot, err = s.Settable(path); err == nil {
			return slot, nil
		}
	}
	return slot, fmt.Errorf("no sheet has a “%.60s” to set", path)
}

// A Value is what a Slot holds: a Text if it takes words, and otherwise a Number.
type Value struct {
	Number Fraction `json:"number,omitzero"`
	Text   string   `json:"text,omitempty"`
}

// An Edit gives a slot a new value, in the Row with that id if it is a column. Reset says that the value does not depend on the old.
type Edit struct {
	Slot
	Row   string
	To    Value
	Reset bool
}

// A Change is a value that has been changed.
type Change struct {
	Difference
	Slot

	in *Reading
}

// A Difference is a Change as it can be saved. Path is as in an Assignment.
type Difference struct {
	Path string `json:"path"`
	Row  string `json:"row,omitempty"`
	From Value  `json:"from"`
	To   Value  `json:"to"`
}

// Shown words one of the change's values.
func (c Change) Shown(value Value) string {
	switch {
	case c.TakesWords():
		return value.Text
	case c.Field.Type == Switch:
		return yesOrNo(value.Number.Over != 0)
	}
	return value.Number.Mixed()
}

func (s Slot) path() string {
	path := s.Field.ID
	if s.Part != "" {
		path += "." + s.Part
	}
	if s.List != nil {
		path = s.List.ID + "." + path
	}
	if s.Shared != nil {
		path = s.Shared.ID + "." + path
	}
	return path
}

// Owner is the Reading of the sheet that has a slot, ready to be changed.
func (r *Reading) Owner(slot Slot) *Reading {
	if slot.Shared == nil {
		return r
	}
	if owner := r.shared[slot.Shared]; owner == nil || !owner.mayChange {
		if r.EditShared != nil {
			owner = r.EditShared(slot.Shared)
		} else {
			// With no way to the campaign's record, the change is made to a copy.
			read, _ := r.owner(Ref{shared: slot.Shared}) // Only a merge reads a sheet alone, and it makes no moves.
			owner = read.Clone()
		}
		owner.mayChange = true
		r.Share(owner)
	}
	return r.shared[slot.Shared]
}

// holder is the Reading that has an edit's value. It is nil for a row that has gone.
func (r *Reading) holder(slot Slot, row string) *Reading {
	if slot.List == nil {
		return r
	}
	return r.EditRow(slot.List, row)
}

func (r *Reading) valueIn(slot Slot) Value {
	if slot.TakesWords() {
		return Value{Text: r.Text(slot.Field)}
	}
	n, _ := r.exact(slot.Field, slot.Part) // What cannot be worked out is 0.
	return Value{Number: n}
}

// Assign makes edits all at once, and holds every number to its range. It returns all that has changed, in a slice that the next call reuses.
func (r *Reading) Assign(edits []Edit) []Change {
	changes := r.assigned[:0]
	for len(edits) > 0 {
		slot := edits[0].Slot
		var own, others []Edit
		if own = edits; slices.ContainsFunc(edits, func(e Edit) bool { return e.Shared != slot.Shared }) {
			own = slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return e.Shared != slot.Shared })
			others = slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return e.Shared == slot.Shared })
		}
		if changes, edits = r.Owner(slot).assign(changes, own), others; slot.Shared != nil {
			r.forgetShared()
		}
	}
	r.assigned = changes
	return changes
}

func (r *Reading) assign(changes []Change, edits []Edit) []Change {
	first := len(changes)
	for i := range edits {
		r.expectChanges(edits[i].Field)
	}
	for i := range edits {
		// A change is filled in place, since copying a struct is slow as WebAssembly.
		changes = append(changes, Change{})
		e, c := &edits[i], &changes[first+i]
		c.Slot, c.Row, c.in = e.Slot, e.Row, r.holder(e.Slot, e.Row)
		if c.Path, c.From = e.path(), c.in.valueIn(e.Slot); !e.Reset && e.Field.additions != nil {
			// The formula read the number with what conditions add, which must not be stored.
			e.To.Number.Over -= e.To.Number.Under * c.in.added(e.Field, e.Part)
		}
	}
	numbers := r.movableNumbers(edits)
	for i := range edits {
		changes[first+i].in.put(&edits[i], true)
	}
	for _, held := range r.holdAfterEdit(numbers) {
		if slot := (Slot{Shared: edits[0].Shared, List: r.sheet.Field(strings.TrimSuffix(held.in.prefix, ".")), Field: held.field}); !held.edited {
			changes = append(changes, Change{Difference{Path: slot.path(), Row: held.in.ID, From: Value{Number: notation.Whole(held.value)}}, slot, held.in})
		}
	}
	kept := first
	for i := first; i < len(changes); i++ {
		c := &changes[i]
		if c.To = c.in.valueIn(c.Slot); c.To != c.From {
			changes[kept], kept = *c, kept+1
		}
	}
	changes = changes[:kept]
	if r.rehearsed != nil {
		*r.rehearsed = append(*r.rehearsed, changes[first:]...)
	}
	return changes
}

// put stores a value as it is. One that it replaces and that did not fit may be set aside.
func (r *Reading) put(e *Edit, mayBeUnfit bool) {
	f, n := e.Field, min(max(e.To.Number.Floor(), -Largest), Largest)
	if e.Reset {
		r.noteReset(f, strings.TrimSuffix("."+e.Part, "."))
	}
	switch {
	case e.Part == maxPart:
		r.SetMax(f, n)
	case e.TakesWords():
		r.SetText(f, e.To.Text)
	case f.Fraction:
		if r.SetExact(f, e.To.Number); e.Reset {
			key := keyFor(r.values.Numbers, f, "")
			for part := range r.values.fractionParts(key) {
				r.noteReset(f, strings.TrimPrefix(part, key))
			}
		}
	case f.Type == Switch:
		r.SetNumber(f, n)
	default:
		if f.OwnMax() && !r.hasOwnMax(f) {
			most, _ := r.part(f, maxPart) // What cannot be worked out is 0.
			store(&r.values.Numbers, f, "."+maxPart, most, true)
		}
		store(&r.values.Numbers, f, "", n, !mayBeUnfit || r.fits(f))
		r.changed(f)
	}
}

// Revert takes a change back. It reports false, and does nothing, if the value has changed again since.
func (r *Reading) Revert(c Difference) bool {
	slot, err := r.sheet.Settable(c.Path)
	if err != nil {
		return false
	}
	in := r.Owner(slot).holder(slot, c.Row)
	if in == nil || in.valueIn(slot) != c.To || !slot.TakesWords() && c.From.Number.Under < 1 {
		return false
	}
	in.put(&Edit{Slot: slot, To: c.From}, false)
	r.forgetShared()
	return true
}

func (r *Reading) forgetShared() {
	if r.Forget(); r.SharedChanged != nil {
		r.SharedChanged()
	}
}

// Clone reads a copy of the values. No change to it reaches the original, or a shared sheet's record.
func (r *Reading) Clone() *Reading {
	c := r.sheet.Read(new(r.values.Clone()))
	c.borne, c.inFight = r.borne, r.inFight
	for _, other := range r.shared {
		c.Share(other.Clone())
	}
	return c
}

// Rehearse has the Reading note what moves change. The function that it returns puts all that back.
func (r *Reading) Rehearse() (restore func()) {
	r.rehearsed = &[]Change{}
	start := r.Clone()
	return func() {
		for i := len(*r.rehearsed) - 1; i >= 0; i-- {
			c := &(*r.rehearsed)[i]
			c.in.put(&Edit{Slot: c.Slot, To: c.From}, false)
		}
		*r.rehearsed = (*r.rehearsed)[:0]
		// A change notes a meter as it was read, when a condition may have moved its maximum.
		for _, f := range r.changing {
			if f.Type == Meter && slices.Contains(r.sheet.Fields, f) {
				r.put(&Edit{Slot: Slot{Field: f}, To: start.valueIn(Slot{Field: f})}, false)
			}
		}
	}
}
