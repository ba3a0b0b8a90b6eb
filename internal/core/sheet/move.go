package sheet

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// A Made is what came of a move.
type Made struct {
	// Roll is nil for a move with no dice.
	Roll    *dice.Roll
	Changes []Change
	Steps   []rules.Step
}

// A Change is a value of the sheet that a move has changed.
type Change struct {
	Field           *Field
	Label, From, To string
	// By is how far a number has risen.
	By int
}

// Throw rolls, and words the result under a label.
func Throw(label string, expr *dice.Expr, source *dice.Source) (dice.Roll, rules.Report) {
	roll := rolls.Shown(expr).Roll(source)
	return roll, reportOf(label, roll)
}

func reportOf(label string, roll dice.Roll) rules.Report {
	report := rules.Report{Title: label + ": " + numeral.Format(roll.Total), Steps: []rules.Step{step(roll, fmt.Sprintf("%.300s", roll.Working()))}}
	switch {
	case roll.Outcome != "":
		report.Title += ", " + roll.Outcome
	case roll.Goal != nil && roll.Success:
		report.Title, report.Tone = words.T("{roll}, success", "roll", report.Title), rules.Good
	case roll.Goal != nil:
		report.Title, report.Tone = words.T("{roll}, failure", "roll", report.Title), rules.Bad
	}
	if roll.Goal != nil {
		report.Steps[0].Text = words.T("{working}, needing {goal}", "working", report.Steps[0].Text, "goal", roll.Goal)
	}
	return report
}

// Make is Play for a lone sheet, which words the result.
func (r *Reading) Make(m *Move, answers Values, source *dice.Source) (rules.Report, error) {
	made, err := r.Play(m, answers, source)
	report, joint := rules.Report{Title: m.Label}, ": "
	if made.Roll != nil {
		report, joint = reportOf(m.Label, *made.Roll), ". "
	}
	for _, c := range made.Changes {
		report.Title, joint = report.Title+joint+c.Label+" "+c.From+" → "+c.To, ", "
	}
	report.Steps = made.Steps
	return report, err
}

// Play makes a move with these answers to its questions. All that it sets is worked out from the values as they were.
func (r *Reading) Play(m *Move, answers Values, source *dice.Source) (made Made, err error) {
	answers = answers.Clone()
	if err := r.Asking(m, &answers).Allows(m); err != nil {
		return made, err
	}
	if m.Dice != nil {
		expr, err := r.Asking(m, &answers).Expr(m.Dice)
		if err != nil {
			return made, cause{m.Label, err}
		}
		roll, report := Throw(m.Label, expr, source)
		made.Roll, made.Steps = &roll, report.Steps
		store(&answers.Numbers, rollField, "", Worth(roll), true)
	}
	if m.Set == nil {
		return made, nil
	}
	changes, err := r.plan(m, answers, source, &made)
	if err != nil {
		return made, cause{m.Label, err}
	}
	_ = r.Change(func() error { r.assign(changes); return nil }) // The edit cannot fail.
	for _, c := range changes {
		if now := c.shown(); now != c.was && c.in == r {
			made.Changes = append(made.Changes, Change{Field: c.field, Label: c.label(), From: c.was, To: now, By: c.count() - c.before})
		}
	}
	return made, nil
}

// Allows says why a move cannot be made now, unless it can.
func (r *Reading) Allows(m *Move) error {
	if m.Needs == nil {
		return nil
	}
	if n, err := r.Value(m.Needs); err != nil {
		return cause{m.Label, err}
	} else if n > 0 {
		return nil
	}
	return words.Error("{move} is not possible while {reasons}", "move", m.Label, "reasons", cmp.Or(words.All(r.reasons(m.Needs)), words.T("the game forbids it")))
}

// reasons words the values that a condition names.
func (r *Reading) reasons(t *Text) (reasons []string) {
	_, names, _ := r.Explain(t) // It has just been worked out.
	for _, name := range names {
		reasons = append(reasons, words.T("{name} is {value}", "name", name.Label, "value", name.Text))
	}
	return reasons
}

// A change is one value that a move is about to set.
type change struct {
	in        *Reading
	field     *Field
	part      string
	number    Fraction
	before    int
	text, was string
	fitted    bool
	// reset says that the new value does not depend on the old.
	reset bool
}

func (c change) label() string {
	if c.part == maxPart {
		return words.T("{field} maximum", "field", c.field.Label)
	}
	return c.field.Label
}

// count is the number that the player keeps in the field, and 0 where there is none.
func (c change) count() (n int) {
	if c.part == "" && c.field.Counts() {
		n, _ = c.in.Number(c.field)
	}
	return n
}

func (c change) shown() string {
	if c.part == maxPart {
		most, _ := c.in.Max(c.field)
		return numeral.Format(most)
	} else if c.field.Type == Meter {
		n, _ := c.in.Number(c.field)
		return numeral.Format(n)
	}
	return c.in.Shown(c.field)
}

func (r *Reading) plan(m *Move, answers Values, source *dice.Source, made *Made) (changes []change, err error) {
	for _, set := range m.Set {
		if list, _, _, _ := r.sheet.assignable(set.Path); list != nil && list.All {
			for _, row := range r.Rows(list) {
				r.EditRow(list, row.ID)
			}
		}
	}
	for _, set := range m.Set {
		list, f, part, _ := r.sheet.assignable(set.Path) // Check has seen it.
		targets := []*Reading{r}
		if list != nil {
			targets = r.Rows(list)
		}
		reset := f.Counts() && !scope{r.sheet, m.locals(list)}.uses(set.To, m, f, part)
		for _, in := range targets {
			c := change{in: in, field: f, part: part, text: set.To.Value, fitted: in.fits(f), reset: reset}
			if c.was, c.before = c.shown(), c.count(); f.Type != Choice && f.Type != Words {
				known := answers
				if list != nil {
					known = in.values.with(answers)
				}
				from, read := r.Within(m.locals(list), &known), compile
				if from.entry = in.entry; f.Fraction {
					read = compileExact
				}
				expr, err := from.filled(set.To, read)
				if err != nil {
					return nil, err
				}
				roll := expr.Roll(source)
				if c.number = exactWorth(expr, roll, f.Fraction); set.To.rolls() || list == nil && len(set.To.formula.Names) > 0 {
					made.Steps = append(made.Steps, step(roll, fmt.Sprintf("%s: %.300s = %s", c.label(), roll.Working(), c.number.Mixed())))
				}
			}
			changes = append(changes, c)
		}
	}
	return changes, nil
}

// with returns a copy that also has the other's numbers, texts and switches.
func (v Values) with(other Values) Values {
	v = v.Clone()
	for id, n := range other.Numbers {
		store(&v.Numbers, &Field{Named: Named{ID: id}}, "", n, true)
	}
	for id, text := range other.Texts {
		store(&v.Texts, &Field{Named: Named{ID: id}}, "", text, true)
	}
	for id, on := range other.Switches {
		store(&v.Switches, &Field{Named: Named{ID: id}}, "", on, true)
	}
	return v
}

func (r *Reading) assign(changes []change) {
	r.assigned = map[*Field]bool{}
	for _, c := range changes {
		values, n := c.in.values, min(max(c.number.Floor(), -Largest), Largest)
		if c.reset {
			c.in.noteReset(c.field, strings.TrimSuffix("."+c.part, "."))
		}
		switch f := c.field; {
		case c.part == maxPart:
			c.in.SetMax(f, n)
		case f.Type == Switch:
			c.in.SetNumber(f, n)
		case f.Fraction:
			if c.in.SetExact(f, c.number); c.reset {
				key := keyFor(values.Numbers, f, "")
				for part := range values.fractionParts(key) {
					c.in.noteReset(f, strings.TrimPrefix(part, key))
				}
			}
		case f.Counts():
			if most, _ := c.in.Max(f); f.OwnMax() {
				c.in.SetMax(f, most)
			}
			store(&values.Numbers, f, "", n, c.fitted)
			r.assigned[f] = true
		default:
			c.in.SetText(f, c.text)
		}
		c.in.forget()
	}
}

// Asking reads a move's answers, if it asks anything.
func (r *Reading) Asking(m *Move, answers *Values) *Reading {
	if m.Ask == nil {
		return r
	}
	return r.Within(m.Ask, answers)
}

// Answer gives an amount to the first number that the move asks for.
func (m *Move) Answer(amount int) Values {
	return Values{Numbers: map[string]int{first(m.Ask, Number).ID: amount}}
}

// Shift is the move that lowers or raises a number by an amount.
func Shift(f *Field, up bool) *Move {
	amount, sign := f.ID+"_", map[bool]string{true: " + @", false: " - @"}[up]
	return &Move{
		Named: f.Named, Ask: []*Field{{Named: Named{ID: amount}, Type: Number}},
		Set: []Assignment{{f.ID, &Text{Value: "@" + f.ID + sign + amount}}},
	}
}
