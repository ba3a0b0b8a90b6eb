package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/working"
)

// A move's formulas have names of their own, such as those of its dice. These let it find and read the sheet's, one at a time.

// Resolve finds what a name means on the sheet, or among some columns or questions. It reports whether that is a field of dice.
func (s *Sheet) Resolve(local []*Field, name notation.Name) (ref Ref, rolls bool, err error) {
	in := scope{s, local}
	if ref, err = in.resolve(name); err == nil || name.Function != "" {
		return ref, name.Function == notation.DiceOnly, err
	}
	name.Function = notation.DiceOnly
	if dice, fault := in.resolve(name); fault == nil {
		return dice, true, nil
	}
	return ref, false, err
}

// Knows reports whether the first part of a name means anything on the sheet, or among some columns or questions.
func (s *Sheet) Knows(local []*Field, id string) bool {
	return find(local, id) != nil || s.Field(id) != nil || id == ownSheet || s.Game().Condition(id) != nil ||
		slices.ContainsFunc(s.sharedSheets(), func(other *Sheet) bool { return other.ID == id })
}

// Unknown refuses a name that means nothing, with the nearest among the sheet's, these fields' and some others.
func (s *Sheet) Unknown(id string, local []*Field, others []string) error {
	return &unknownName{s, id, local, others}
}

// An unknownName looks for the nearest only when it is read, since a move tries most names in several places.
type unknownName struct {
	sheet  *Sheet
	id     string
	local  []*Field
	others []string
}

func (u *unknownName) Error() string {
	return "there is no “@" + u.id + "” on this sheet" + Suggest(u.id, "@", slices.Concat(u.others, ids(u.local), ids(u.sheet.Fields)))
}

// Game is the one that has the sheet. A sheet that has left its file has an empty one.
func (s *Sheet) Game() *Game {
	if s.game == nil {
		return &Game{}
	}
	return s.game
}

// Answer is the Ref to a question, in the Reading of a move's answers.
func Answer(asked *Field) Ref { return Ref{field: asked, local: true} }

// Question makes one, with an id, for what a name means on whichever sheet has it. It reports whether that is a condition.
func (g *Game) Question(id string, name notation.Name) (asked *Field, isCondition bool, err error) {
	var known []string
	for _, s := range slices.Backward(g.Sheets) {
		ref, rolls, fault := s.Resolve(nil, name)
		if first, _, _ := strings.Cut(name.Path, "."); fault != nil {
			if known = append(known, ids(s.Fields)...); s.Knows(nil, first) {
				err = fault
			}
			continue
		}
		asked = &Field{Named: Named{ID: id, Label: ref.label()}, Type: Number}
		switch {
		case rolls:
			asked.Type = Dice
		case name.Function == has:
			asked.Type, asked.Tags = Words, true
		case ref.condition != nil || ref.list == nil && ref.field.Type == Switch:
			asked.Type = Switch
		case ref.field != nil:
			asked.Fraction = ref.field.Fraction
		}
		return asked, ref.condition != nil, nil
	}
	slices.Sort(known)
	return nil, false, cmp.Or(err, fmt.Errorf("no sheet has “@%s”, for a target to give%s", name.Path, Suggest(name.Path, "@target.", slices.Compact(known))))
}

// Field is the one that the name means, or nil for a condition or a count of rows.
func (ref Ref) Field() *Field { return ref.field }

// IsLocal reports a name that means a column of a row, or a question.
func (ref Ref) IsLocal() bool { return ref.local }

// DependsOn reports whether the value rests on what a slot holds, directly or through other formulas.
func (ref Ref) DependsOn(slot Slot) bool {
	seen := map[*Text]bool{nil: true}
	var uses func(Ref) bool
	uses = func(ref Ref) bool {
		follow := func(t *Text) bool {
			if seen[t] {
				return false
			}
			seen[t] = true
			formula, err := t.Formula()
			return err == nil && slices.ContainsFunc(formula.Names, func(name notation.Name) bool {
				to, err := ref.home.resolve(name)
				return err == nil && uses(to)
			})
		}
		f := ref.field
		return f != nil && (f == slot.Field && ref.part == slot.Part || ref.part == maxPart && follow(f.Max) || follow(f.Formula) || slices.ContainsFunc(f.optionNumbers(), follow))
	}
	return uses(ref)
}

// DiceAt gives what a field of dice holds, and the Reading in which its names are read. The text is nil if the field is empty.
func (r *Reading) DiceAt(ref Ref) (in *Reading, held *Text, err error) {
	if in, err = r.owner(ref); err != nil {
		return nil, nil, err
	}
	if ref.part == "" {
		return in.home(ref.field), in.Dice(ref.field), nil
	}
	inner, _, _ := ref.field.entryField(ref.part) // It has been resolved.
	return in, ref.field.source.Read(in.Chosen(ref.field)).Dice(inner), nil
}

func (ref Ref) label() string {
	switch {
	case ref.condition != nil:
		return ref.condition.Name
	case ref.field == nil:
		return ref.list.Label
	case ref.field.source != nil && ref.part != "":
		inner, _, _ := ref.field.entryField(ref.part) // It has been resolved.
		return inner.Label
	}
	return Slot{Field: ref.field, Part: ref.part}.Label()
}

// Label is what people call a name. For a choice, it is the option that is chosen.
func (r *Reading) Label(ref Ref) string {
	if in, err := r.owner(ref); err == nil && ref.list == nil && ref.field != nil && ref.field.Options != nil {
		if name := in.Text(ref.field); strings.Trim(name, "+-−0123456789 ") != "" {
			return name
		}
	}
	return ref.label()
}

// Described is a name's label and value, with what conditions add to it: "Armour 14 (Singed −1)".
func (r *Reading) Described(ref Ref, value Fraction) string {
	text := r.Label(ref) + " " + value.Mixed()
	if in, err := r.owner(ref); err == nil && ref.list == nil && ref.field != nil {
		var parts []string
		for _, fact := range in.additions(ref.field, ref.part) {
			parts = append(parts, fact.Label+" "+fact.Text)
		}
		if parts != nil {
			text += " (" + words.List(parts) + ")"
		}
	}
	return text
}

// Marked is a formula for a line of working, with each of its names marked. It must be one that can be worked out.
func (r *Reading) Marked(line *working.Line, t *Text) string {
	formula, _ := t.Formula()
	return formula.Spliced(func(i int) string {
		name := formula.Names[i]
		n, err := r.named(name)
		if err != nil {
			return NoValue
		} else if name.Function == has {
			return name.Notation(n)
		}
		ref, _ := r.resolve(name) // It has a value.
		return line.Mark(working.Name{Notation: name.Notation(n), Label: r.Label(ref), Shown: r.Described(ref, n)})
	})
}

// Whole is the Reading of the sheet that has this row or these answers, or else the Reading itself.
func (r *Reading) Whole() *Reading { return r.top() }

// Columns lists the fields of a row's Reading.
func (r *Reading) Columns() []*Field { return r.local }

// Values is a copy of what is stored.
func (r *Reading) Values() Values { return r.values.Clone() }

// SetAnswer gives a number to one of a move's questions.
func (r *Reading) SetAnswer(asked *Field, n int) {
	store(&r.values.Numbers, asked, "", n, true)
	r.forget()
}
