package sheet

import (
	"slices"
	"strings"
)

// What bringing two phones' values together needs to know of a sheet.

// A Place is where a number is stored: under Key, in a Row of a List or on the sheet itself.
type Place struct{ List, Row, Key string }

func (r *Reading) placeOf(f *Field, suffix string) Place {
	place := Place{Row: r.ID, Key: keyFor(r.values.Numbers, f, suffix)}
	if list := r.sheet.Field(strings.TrimSuffix(r.prefix, ".")); list != nil {
		place.List = keyFor(r.top().values.Lists, list, "")
	}
	return place
}

// noteReset is for a number that is being given a value whatever it was.
func (r *Reading) noteReset(f *Field, suffix string) {
	if tell := r.top().OnReset; tell != nil {
		tell(r.placeOf(f, suffix))
	}
}

// NumberAt gives the number that the sheet shows for a place, which may be a start or be held to a range.
// It reports false if no field is stored there, or its start has yet to be rolled.
func (r *Reading) NumberAt(place Place) (int, bool) {
	in := r
	for _, list := range r.sheet.Fields {
		if place.List != "" && list.Type == List && keyFor(r.values.Lists, list, "") == place.List {
			in = r.Row(list, place.Row)
		}
	}
	if in == nil || in.ID != place.Row {
		return 0, false
	}
	key, isMax := strings.CutSuffix(place.Key, "."+maxPart)
	for _, f := range in.fields() {
		if !f.Counts() || f.ID != key && !slices.Contains(f.Was, key) || in.unrolled(f) {
			continue
		}
		if f.Fraction && in.Has(f) {
			return 0, false // Each stored part is merged as it stands.
		}
		read := in.Number
		if isMax {
			read = in.Max
		}
		n, err := read(f)
		return n, err == nil
	}
	return 0, false
}

func (r *Reading) unrolled(f *Field) bool {
	_, text := stored(r.values.Texts, f, "")
	_, most := stored(r.values.Numbers, f, "."+maxPart)
	return f.Rolled() && f.Type != List && r.entry == nil && !r.Has(f) && text == "" && most == ""
}

// Unrolled lists the fields that take dice to start and have no value, as when they are newer than the character.
func (r *Reading) Unrolled() []*Field {
	return slices.DeleteFunc(slices.Clone(r.sheet.Fields), func(f *Field) bool { return !r.unrolled(f) })
}

// HoldMerged brings within its range each number that a merge has taken out of it.
// One that was out of range in a source already is a value from an earlier file, and is kept.
func (r *Reading) HoldMerged(sources []*Reading) {
	kept := map[Place][]int{}
	for _, source := range sources {
		source.eachBounded(func(in *Reading, f *Field, n int) {
			if in.held(f, n) != n {
				kept[in.placeOf(f, "")] = append(kept[in.placeOf(f, "")], n)
			}
		})
	}
	r.eachBounded(func(in *Reading, f *Field, n int) {
		if held := in.held(f, n); held != n && !slices.Contains(kept[in.placeOf(f, "")], n) {
			store(&in.values.Numbers, f, "", held, true)
		}
	})
	r.Forget()
}
