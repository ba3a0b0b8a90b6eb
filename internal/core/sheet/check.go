package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
)

// A Mistake is a fault at a line of the game's file. One that is Slight leaves a game that works.
type Mistake struct {
	Line    int
	Message string
	Slight  bool
}

type checker struct {
	mistakes []Mistake
	// needs holds, for each number of a sheet, those that it is worked out from.
	needs map[string][]need
}

type need struct {
	name  string
	line  int
	local bool
}

// Check finds what is wrong with the game's formulas and the names in them.
func (g *Game) Check() []Mistake {
	c := &checker{}
	g.Bind()
	for _, kind := range g.Compendiums {
		c.sheet(kind.sheet)
	}
	for _, s := range g.Sheets {
		c.sheet(s)
	}
	c.fight(g)
	c.conditions(g)
	return c.mistakes
}

func (c *checker) fault(line int, format string, values ...any) {
	c.mistakes = append(c.mistakes, Mistake{Line: line, Message: fmt.Sprintf(format, values...)})
}

func (c *checker) sheet(s *Sheet) {
	c.needs = map[string][]need{}
	var names []string
	for _, f := range s.Fields {
		c.field(scope{sheet: s}, "", f)
		names = append(names, f.ID)
		for _, column := range f.Columns {
			c.field(scope{s, f.Columns}, f.ID+".", column)
			names = append(names, f.ID+"."+column.ID)
		}
		for _, row := range f.Rows {
			for _, column := range f.Columns {
				c.start(scope{sheet: s}, f.ID+"."+column.ID, column, row[column.ID])
			}
		}
		if f.Roll != nil && slices.ContainsFunc(s.Rolls, func(m *Move) bool { return m.ID == f.ID }) {
			c.fault(f.Roll.Line, "“%s” has a roll, and is also the name of one under rolls; rename either", f.ID)
		}
	}
	done := map[string]bool{}
	for _, name := range names {
		c.circles([]string{name}, done)
	}
	for _, m := range slices.Concat(s.Rolls, s.Actions, s.Checks) {
		c.move(s, m)
	}
	for _, check := range s.Checks {
		c.formula(scope{sheet: s}, "", check.Needs, "needs")
	}
	c.formula(scope{sheet: s}, "", s.Initiative, "")
	c.formula(scope{sheet: s}, "", s.Down, "down")
}

func (c *checker) field(in scope, prefix string, f *Field) {
	name := prefix + f.ID
	c.formula(in, name, f.Formula, "formula")
	c.formula(in, name, f.Min, "min")
	c.formula(in, name+"."+maxPart, f.Max, "max")
	c.formula(in, "", f.Roll, "")
	c.formula(in, "", f.Show, "show")
	c.picked(in, name, f)
	for _, t := range f.optionNumbers() {
		c.formula(in, name, t, "options")
	}
	c.needs[name] = append(c.needs[name], need{name: name + "." + maxPart, line: f.Line})
	if f.OwnMax() {
		name += "." + maxPart
	}
	c.start(in, name, f, f.Start)

	low, hasLow := f.Min.constant()
	high, hasHigh := f.Max.constant()
	if f.Type == Meter && f.Min == nil {
		hasLow = true
	}
	if f.Lookup != nil || f.Fraction {
		return // Their ranges are not these whole numbers.
	}
	if start, fixed := f.Start.constant(); hasLow && hasHigh && low > high {
		c.fault(f.Max.Line, "the max of “%s”, %d, is below its min, %d", f.ID, high, low)
	} else if f.Counts() && fixed && (hasLow && start < low || hasHigh && start > high || max(start, -start) > Largest) {
		c.fault(f.Start.Line, "“%s” starts at %d, which is outside its range", f.ID, start)
	}
}

// picked checks what a field takes from the book.
func (c *checker) picked(in scope, name string, f *Field) {
	c.formula(in, "", f.Picks, "picks")
	if f.source != nil {
		before := len(c.needs[name])
		// Only a list that fills itself is worked out from its "where".
		c.formula(scope{in.sheet, f.source.Fields}, map[bool]string{true: name}[f.All], f.Where, "where")
		c.needs[name] = append(c.needs[name][:before], slices.DeleteFunc(c.needs[name][before:], func(n need) bool { return n.local })...)
	}
	if f.Lookup == nil || f.Lookup.Choice == "" {
		return
	}
	if to, err := in.resolve(notation.Name{Path: f.Lookup.Choice, Function: has}); err != nil {
		c.fault(f.Line, "%v", err)
	} else if to.list != nil || to.part != "" || to.field.source == nil {
		c.fault(f.Line, "“lookup” takes a page, or a choice with “from”, and “@%s” is not one", f.Lookup.Choice)
	} else {
		f.Lookup.Source = to.field.source
	}
}

func (c *checker) start(in scope, name string, f *Field, t *Text) {
	switch {
	case t == nil || f.source != nil || f.Type == Words || f.Type == Dice && t.Value == "":
	case f.Type == Choice:
		if err := f.CheckOption(t); err != nil {
			c.fault(t.Line, "%v", err)
		}
	case f.Type == Dice:
		if strings.HasSuffix(name, "."+f.ID) {
			list, _, _ := strings.Cut(name, ".")
			in.local = in.sheet.Field(list).Columns
		}
		rolled, _ := DiceIn(t.Value)
		rolled.Line = t.Line
		c.formula(in, "", rolled, "")
	default:
		c.formula(in, name, t, "")
	}
}

// CheckOption refuses words that a choice does not have among its own options.
func (f *Field) CheckOption(t *Text) error {
	if f.Type == Choice && f.source == nil && f.option(t.Value) == nil {
		return fmt.Errorf("“%s” has no option “%.60s”%s", f.ID, t.Value, Suggest(t.Value, "", f.OptionNames()))
	}
	return nil
}

// Misread says why a formula, which may also name some other fields, cannot be read.
func (s *Sheet) Misread(t *Text, local []*Field) error {
	_, err := t.Formula()
	return fmt.Errorf("cannot read “%.80s”: %s", t.Value, scope{s, local}.advice(t.Value, err))
}

// OptionNames lists a choice's options.
func (f *Field) OptionNames() (names []string) {
	for _, option := range f.Options {
		names = append(names, option.Name)
	}
	if f.source != nil {
		for _, e := range f.source.Entries() {
			names = append(names, e.Key)
		}
	}
	return names
}

// formula checks one that gives the number called owner. If key is set, it may not roll.
func (c *checker) formula(in scope, owner string, t *Text, key string) {
	if t == nil {
		return
	}
	formula, err := t.Formula()
	if err != nil {
		c.fault(t.Line, "%v", in.sheet.Misread(t, in.local))
		return
	}
	if key != "" && formula.Rolls {
		c.fault(t.Line, "“%s” cannot roll dice, as “%.80s” does; only start, roll, dice, once, deal, heal, set, turn and initiative can", key, t.Value)
	}
	for _, name := range eachName(formula) {
		r, err := in.resolve(name)
		if err == nil && name.Function == notation.DiceOnly {
			err = errors.New("“dice” is for the formulas of a roll or an action")
		}
		if err != nil {
			c.fault(t.Line, "%v", err)
		}
		if err != nil || owner == "" || r.shared != nil {
			continue
		}
		if r.list != nil && r.list.All {
			c.needs[owner] = append(c.needs[owner], need{name: r.list.ID, line: t.Line})
		}
		if r.field != nil {
			c.needs[owner] = append(c.needs[owner], need{r.name(owner), t.Line, r.local})
		}
	}
}

// name is that of the number which a formula of the owner's refers to.
func (ref Ref) name(owner string) string {
	name := ref.field.ID
	if list, _, _ := strings.Cut(owner, "."); ref.local {
		name = list + "." + name
	} else if ref.list != nil {
		name = ref.list.ID + "." + name
	}
	if ref.part == maxPart && ref.field.Type != Choice {
		name += "." + maxPart
	}
	return name
}

// habits are those of spreadsheets and programs, each with the way to say it here.
var habits = [][2]string{
	{"==", "write “=” to compare"},
	{"!=", "turn the test round, as in not @a = 1"},
	{"&&", "write “and”"},
	{"||", "write “or”"},
	{"@{", "write a name without braces, as in @level"},
}

// advice gives the likely meaning of a formula that cannot be read.
func (s scope) advice(text string, err error) string {
	reason, _, _ := strings.Cut(err.Error(), "; try ")
	formula, _, _ := strings.Cut(text, ":")
	for word := range strings.FieldsFuncSeq(formula, func(r rune) bool { return strings.ContainsRune(" +-*/(),<>=", r) }) {
		if id, _, _ := strings.Cut(word, "."); find(s.local, id) != nil || s.sheet.Field(id) != nil {
			return reason + "; did you mean “@" + word + "”?"
		}
	}
	for _, habit := range habits {
		if strings.Contains(formula, habit[0]) {
			return reason + "; " + habit[1]
		}
	}
	if _, summed, found := strings.Cut(formula, "sum("); found && strings.ContainsAny(strings.Split(summed, ")")[0], "*/+") {
		return "“sum” takes one column; give the list a column with the formula, and sum that"
	}
	return err.Error()
}

// circles follows what the last name of a trail needs. A name is in done, as false, while it is on the trail.
func (c *checker) circles(trail []string, done map[string]bool) {
	name := trail[len(trail)-1]
	if done[name] {
		return
	}
	done[name] = false
	for _, next := range c.needs[name] {
		if finished, seen := done[next.name]; !seen {
			c.circles(append(trail, next.name), done)
		} else if !finished {
			circle := trail[slices.Index(trail, next.name):]
			c.fault(next.line, "these formulas go round in a circle: %.300s → %s", strings.Join(circle, " → "), next.name)
		}
	}
	done[name] = true
}

// move checks a move's questions and where it shows. Package move checks the rest.
func (c *checker) move(s *Sheet, m *Move) {
	in := scope{sheet: s}
	for _, asked := range m.Ask {
		c.field(in, "?", asked)
	}
	if m.Each != nil {
		lists := slices.DeleteFunc(slices.Clone(s.Fields), func(f *Field) bool { return f.Type != List })
		if list := find(lists, m.Each.Value); list != nil {
			in.local = list.Columns
		} else {
			c.fault(m.Each.Line, "“each” takes a list, and this sheet has none called “%.60s”%s", m.Each.Value, Suggest(m.Each.Value, "", ids(lists)))
		}
	}
	c.formula(in, "", m.Show, "show")
}

// conditions checks what each adds to.
func (c *checker) conditions(g *Game) {
	for _, condition := range g.Fight.Conditions {
		for _, add := range condition.Add {
			found := false
			for _, s := range g.Sheets {
				if f, _ := s.addable(add.Path); f != nil {
					found = true
					c.formula(scope{sheet: s}, "", add.To, "add")
				}
			}
			if !found {
				c.fault(add.To.Line, "no sheet has a number, a formula or a maximum “%.60s” to add to; for a meter, write “%[1]s.max”", add.Path)
			}
		}
	}
}

func (c *checker) fight(g *Game) {
	var counts, actions []string
	for _, s := range g.Sheets {
		counts = append(counts, ids(slices.DeleteFunc(slices.Clone(s.Fields), func(f *Field) bool { return !f.Counts() }))...)
		for _, m := range s.Actions {
			if actions = append(actions, m.ID); m.ID == g.Fight.Damage.String() && m.Amount() == nil {
				c.fault(m.Line, "“%s” takes a fight's damage, so it must ask for a number: add “ask: amount”", m.ID)
			}
		}
		for _, m := range s.Moves() {
			for _, asked := range m.Ask {
				c.onSomeSheet(g, asked.Target, "target", func(*Sheet) bool { return false })
			}
		}
	}
	if t := g.Fight.Health; t != nil && !slices.Contains(counts, t.Value) {
		c.fault(t.Line, "no sheet has a meter or number “%.60s”%s", t.Value, Suggest(t.Value, "", counts))
	}
	if t := g.Fight.Damage; t != nil && !slices.Contains(actions, t.Value) {
		c.fault(t.Line, "no sheet has an action “%.60s”%s", t.Value, Suggest(t.Value, "", actions))
	}
	fights := func(s *Sheet) bool { return s.Foe || s.Field(g.Fight.Health.String()) != nil }
	c.onSomeSheet(g, g.Fight.Initiative, "", func(s *Sheet) bool { return s.Initiative == nil && fights(s) })
	c.onSomeSheet(g, g.Fight.Down, "down", func(*Sheet) bool { return false })
}

// onSomeSheet checks a formula that must suit one sheet at least, and should suit those that want it.
func (c *checker) onSomeSheet(g *Game, t *Text, key string, wants func(*Sheet) bool) {
	var fewest, slight []Mistake
	suits := false
	for _, s := range g.Sheets {
		trial := &checker{}
		trial.formula(scope{sheet: s}, "", t, key)
		if trial.mistakes == nil {
			suits = true
			continue
		}
		if fewest == nil || len(trial.mistakes) < len(fewest) {
			fewest = trial.mistakes
		}
		if wants(s) {
			slight = append(slight, Mistake{t.Line, "“" + s.ID + "” lacks a name in “" + t.Value + "”, which counts as 0; give the sheet its own initiative", true})
		}
	}
	if !suits {
		slight = fewest
	}
	c.mistakes = append(c.mistakes, slight...)
}

// constant gives the value of a formula with neither names nor dice.
func (t *Text) constant() (int, bool) {
	if t == nil {
		return 0, false
	}
	formula, err := t.Formula()
	if err != nil || formula.Rolls || formula.Names != nil {
		return 0, false
	}
	expr, err := compile(formula.Fill(func(notation.Name) Fraction { return notation.Whole(0) }), false)
	if err != nil {
		return 0, false
	}
	return Worth(expr.Roll(noDice)), true
}
