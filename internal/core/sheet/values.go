package sheet

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
)

// Values is what is stored of a character, a foe or a row, by the ids of fields.
// A maximum that the player sets is a number, under "ID.max". Keys that start with a dot are for entries of the book: see entryKey.
type Values struct {
	Numbers  map[string]int    `json:"numbers,omitempty"`
	Texts    map[string]string `json:"texts,omitempty"`
	Switches map[string]bool   `json:"switches,omitempty"`
	Lists    map[string][]Row  `json:"lists,omitempty"`
}

// A Row is one of a list's.
type Row struct {
	ID string `json:"id"`
	Values
}

// asideMark follows the key of a value that did not fit its field when another took its place.
const asideMark = "~"

// Clone returns a copy that shares nothing.
func (v Values) Clone() Values {
	v = Values{maps.Clone(v.Numbers), maps.Clone(v.Texts), maps.Clone(v.Switches), maps.Clone(v.Lists)}
	for id, rows := range v.Lists {
		v.Lists[id] = slices.Clone(rows)
		for i, row := range rows {
			v.Lists[id][i].Values = row.Clone()
		}
	}
	return v
}

// stored finds a field's value, under its id or an earlier one.
func stored[T any](values map[string]T, f *Field, suffix string) (value T, key string) {
	if key = f.ID; suffix != "" {
		key += suffix
	}
	if value, found := values[key]; found {
		return value, key
	}
	for _, id := range f.Was {
		if value, found := values[id+suffix]; found {
			return value, id + suffix
		}
	}
	return value, ""
}

// Keys lists all that a field's value may be stored under, the oldest first.
func (f *Field) Keys() []string { return append(slices.Clone(f.Was), f.ID) }

// keyFor is the key that a value has. One that has none gets its field's oldest, which every version of the file can read.
func keyFor[T any](values map[string]T, f *Field, suffix string) string {
	if _, key := stored(values, f, suffix); key != "" {
		return key
	}
	return f.Keys()[0] + suffix
}

// store puts a value under its key. An old one that did not fit is set aside, so that it is never lost.
func store[T any](values *map[string]T, f *Field, suffix string, value T, oldFits bool) {
	if *values == nil {
		*values = map[string]T{}
	}
	old, key := stored(*values, f, suffix)
	for n := 1; key != "" && !oldFits; n++ {
		aside := key + asideMark + strconv.Itoa(n)
		if _, taken := (*values)[aside]; !taken {
			(*values)[aside], oldFits = old, true
		}
	}
	if key == "" {
		key = keyFor(*values, f, suffix)
	}
	(*values)[key] = value
}

// A Fact is a stored value in words.
type Fact struct{ Label, Text string }

// Leftovers lists the stored values that today's sheet has no place for.
func (r *Reading) Leftovers() (left []Fact) {
	// A field may account for each of these: the value's map, and then its key.
	placed := make(map[[2]string]bool, len(r.fields()))
	for _, f := range r.fields() {
		var key string
		switch f.Type {
		case Number, Meter:
			if _, key = stored(r.values.Numbers, f, "."+maxPart); f.OwnMax() {
				placed[[2]string{"number", key}] = true
			}
			_, key = stored(r.values.Numbers, f, "")
			placed[[2]string{"number", key}] = r.fits(f)
			if f.Fraction {
				for part := range r.values.fractionParts(key) {
					placed[[2]string{"number", part}] = true
				}
			}
		case Switch:
			_, key = stored(r.values.Switches, f, "")
			placed[[2]string{"switch", key}] = true
		case Choice, Words, Dice:
			_, key = stored(r.values.Texts, f, "")
			placed[[2]string{"text", key}] = r.fits(f)
		case List:
			_, key = stored(r.values.Lists, f, "")
			placed[[2]string{"list", key}] = true
			for i, row := range r.Rows(f) {
				for _, fact := range row.Leftovers() {
					left = append(left, Fact{f.Label + ", " + row.RowName(i) + ", " + fact.Label, fact.Text})
				}
			}
		case Derived:
		}
	}
	placed[[2]string{"text", entryKey}] = slices.ContainsFunc(r.fields(), func(f *Field) bool { return f.InBook })
	own := r.values.facts(func(sort, key string) bool { return !placed[[2]string{sort, key}] })
	for i, fact := range own {
		id, _, _ := strings.Cut(fact.Label, asideMark)
		own[i].Label = id
		if at := slices.IndexFunc(r.fields(), func(f *Field) bool { return f.ID == id || slices.Contains(f.Was, id) }); at >= 0 {
			own[i].Label = r.fields()[at].Label
		}
	}
	return append(own, left...)
}

// facts words the values that are wanted, by their keys alone.
func (v *Values) facts(wanted func(sort, key string) bool) (facts []Fact) {
	for key, n := range v.Numbers {
		if wanted("number", key) {
			facts = append(facts, Fact{key, numeral.Format(n)})
		}
	}
	for key, text := range v.Texts {
		if text != "" && wanted("text", key) && !strings.HasPrefix(key, copyMark) {
			facts = append(facts, Fact{strings.TrimPrefix(key, "."), text})
		}
	}
	for key, on := range v.Switches {
		if wanted("switch", key) && !strings.HasPrefix(key, conditionMark) {
			facts = append(facts, Fact{key, yesOrNo(on)})
		}
	}
	for key, rows := range v.Lists {
		for i := 0; i < len(rows) && wanted("list", key); i++ {
			var cells []string
			for _, cell := range rows[i].facts(func(_, _ string) bool { return true }) {
				cells = append(cells, cell.Label+" "+cell.Text)
			}
			facts = append(facts, Fact{key, strings.Join(cells, ", ")})
		}
	}
	slices.SortStableFunc(facts, func(a, b Fact) int { return strings.Compare(a.Label, b.Label) })
	return facts
}

func yesOrNo(on bool) string {
	if on {
		return words.T("yes")
	}
	return words.T("no")
}

// fits reports whether a field's stored value, if it has one, is one that it can hold today.
func (r *Reading) fits(f *Field) bool {
	if f.Type == Choice {
		name, key := stored(r.values.Texts, f, "")
		if f.source != nil {
			return name == "" || r.entryCalled(f.source, name) != nil
		}
		return key == "" || f.option(name) != nil
	}
	n, key := stored(r.values.Numbers, f, "")
	// A range that conditions move leaves numbers outside it in the course of play, with no change to the game.
	return !f.Counts() || f.Fraction || key == "" || r.held(f, n) == n || r.stamped(func() { r.Range(f) }).restsOn&onConditions != 0
}
