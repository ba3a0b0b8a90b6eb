package sheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/base/numeral"
)

// A Condition is something that a fighter can be marked with.
type Condition struct {
	Name string
	// Rounds is how many of its bearer's turns it lasts. With none, it lasts until it is ended.
	Rounds int   `json:",omitempty"`
	Rule   *Text `json:",omitempty"`
	// Add changes numbers while it is borne, and Turn sets fields at the start of each of its bearer's turns.
	Add, Turn []Assignment `json:",omitempty"`
	// Lasting keeps it on a character after the fight.
	Lasting bool `json:",omitempty"`
}

// conditionMark, followed by a condition's name, is the switch that a sheet which bears it stores.
const conditionMark = ".condition."

// An addition is what a condition adds to a field, or to its maximum.
type addition struct {
	condition *Condition
	part      string
	amount    *Text
}

// asName is a condition's name as a formula writes it: in lower case, with "_" for whatever is no letter or digit.
func asName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
			return unicode.ToLower(r)
		}
		return '_'
	}, name)
}

// Condition finds one by its name, which may be written as in a formula. It may return nil.
func (g *Game) Condition(name string) *Condition {
	if c := g.conditions[name]; c != nil {
		return c
	}
	return g.conditions[asName(name)]
}

func (g *Game) indexConditions() {
	g.conditions = map[string]*Condition{}
	for _, c := range slices.Backward(g.Fight.Conditions) {
		g.conditions[asName(c.Name)] = c
	}
	for _, c := range g.Fight.Conditions {
		g.conditions[c.Name] = c
	}
}

// addable finds the number that a condition's "add" names. The field is nil if the sheet has none.
func (s *Sheet) addable(path string) (f *Field, part string) {
	id, part, _ := strings.Cut(strings.TrimPrefix(path, "@"), ".")
	if f = s.Field(id); f != nil && f.Type == List {
		id, part, _ = strings.Cut(part, ".")
		f = find(f.Columns, id)
	}
	if f == nil || f.hasNumber(part) != nil || !f.Counts() && f.Type != Derived || f.Type == Meter && part == "" {
		return nil, ""
	}
	return f, part
}

func (g *Game) bindConditions(s *Sheet) {
	for _, c := range g.Fight.Conditions {
		for _, add := range c.Add {
			if f, part := s.addable(add.Path); f != nil && !slices.Contains(f.additions, addition{c, part, add.To}) {
				f.additions = append(f.additions, addition{c, part, add.To})
			}
		}
	}
}

// Conditions lists those that some values bear.
func (v *Values) Conditions() (names []string) {
	for key, on := range v.Switches {
		if name, is := strings.CutPrefix(key, conditionMark); is && on {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// StoredConditions lists those that the sheet's own values bear, whatever a fight says.
func (r *Reading) StoredConditions() []string { return r.values.Conditions() }

// Bear says which conditions the sheet has in a fight. From then on, those that it stores do not count.
func (r *Reading) Bear(names []string) {
	if !r.inFight || !slices.Equal(r.borne, names) {
		r.borne, r.inFight = names, true
		r.clock.tick(&r.clock.conditions)
	}
}

// Bears reports whether the sheet has a condition.
func (r *Reading) Bears(name string) bool {
	top := r.top()
	if top.seen |= onConditions; top.inFight {
		return slices.Contains(top.borne, name)
	}
	return top.values.Switches[conditionMark+name]
}

// SetCondition gives a condition, or ends it.
func (r *Reading) SetCondition(name string, on bool) {
	switch {
	case r.inFight:
		if r.borne = slices.DeleteFunc(slices.Clone(r.borne), func(other string) bool { return other == name }); on {
			r.borne = append(r.borne, name)
		}
	case on:
		store(&r.values.Switches, &Field{Named: Named{ID: conditionMark + name}}, "", true, true)
	default:
		delete(r.values.Switches, conditionMark+name)
	}
	r.clock.tick(&r.clock.conditions)
}

// eachAddition visits what the sheet's conditions add to a number.
func (r *Reading) eachAddition(f *Field, part string, visit func(*Condition, int)) {
	top := r.top()
	for _, add := range f.additions {
		if add.part != part || top.withoutAdditions || !r.Bears(add.condition.Name) {
			continue
		}
		in := top
		if add.amount.hasNames() {
			// An amount reads the sheet as it is without any, so that none can depend on itself.
			in = &Reading{scope: top.scope, values: top.values, shared: top.shared, borne: top.borne, inFight: top.inFight, withoutAdditions: true}
			top.seen |= onChanging // That Reading does not say what it has read.
		}
		if n, err := in.Value(add.amount); err == nil {
			visit(add.condition, n)
		}
	}
}

func (r *Reading) added(f *Field, part string) (total int) {
	r.eachAddition(f, part, func(_ *Condition, n int) { total += n })
	return total
}

// Additions lists what conditions add to a number, or for a meter to its maximum.
func (r *Reading) Additions(f *Field) []Fact {
	if f.Type == Meter {
		return r.additions(f, maxPart)
	}
	return r.additions(f, "")
}

func (r *Reading) additions(f *Field, part string) (facts []Fact) {
	r.eachAddition(f, part, func(c *Condition, n int) { facts = append(facts, Fact{c.Name, numeral.Signed(n)}) })
	return facts
}

// Effective is a number as formulas read it, with what conditions add.
func (r *Reading) Effective(f *Field) (Fraction, error) { return r.effective(f, "") }

func (r *Reading) effective(f *Field, part string) (Fraction, error) {
	n, err := r.exact(f, part)
	if f.additions != nil {
		if n.Over += n.Under * r.added(f, part); f.Type == Meter && part == maxPart {
			n.Over = max(n.Over, 0)
		}
	}
	return n, err
}
