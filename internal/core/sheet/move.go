package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// Throw rolls, and words the result under a label.
func Throw(label string, expr *dice.Expr, source *dice.Source) (dice.Roll, rules.Report) {
	roll := rolls.Shown(expr).Roll(source)
	report := rules.Report{Title: label + ": " + numeral.Format(roll.Total), Steps: []rules.Step{step(roll, fmt.Sprintf("%.300s", roll.Working()))}}
	switch {
	case roll.Outcome != "":
		report.Title += ", " + roll.Outcome
	case roll.Goal != nil && roll.Success:
		report.Title, report.Tone = report.Title+", success", rules.Good
	case roll.Goal != nil:
		report.Title, report.Tone = report.Title+", failure", rules.Bad
	}
	if roll.Goal != nil {
		report.Steps[0].Text += ", needing " + roll.Goal.String()
	}
	return roll, report
}

// Make makes a move with these answers to its questions. All that it sets is worked out from the values as they were.
func (r *Reading) Make(m *Move, answers Values, source *dice.Source) (roll dice.Roll, report rules.Report, err error) {
	report.Title, answers = m.Label, answers.Clone()
	if err := r.Asking(m, &answers).Allows(m); err != nil {
		return roll, report, err
	}
	if m.Dice != nil {
		expr, err := r.Asking(m, &answers).Expr(m.Dice)
		if err != nil {
			return roll, report, cause{m.Label, err}
		}
		roll, report = Throw(m.Label, expr, source)
		store(&answers.Numbers, rollField, "", Worth(roll), true)
	}
	if m.Set == nil {
		return roll, report, nil
	}
	changes, err := r.plan(m, answers, source, &report)
	if err != nil {
		return roll, report, cause{m.Label, err}
	}
	_ = r.Change(func() error { r.assign(changes); return nil }) // The edit cannot fail.
	var told []string
	for _, c := range changes {
		if now := c.shown(); now != c.was && c.in == r {
			told = append(told, c.label()+" "+c.was+" → "+now)
		}
	}
	if told != nil {
		report.Title += map[bool]string{true: ": ", false: ". "}[m.Dice == nil] + strings.Join(told, ", ")
	}
	return roll, report, nil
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
	_, names, _ := r.Explain(m.Needs) // It has just been worked out.
	reasons := make([]string, len(names))
	for i, name := range names {
		reasons[i] = name.Label + " is " + name.Text
	}
	return errors.New(m.Label + " is not possible while " + cmp.Or(strings.Join(reasons, " and "), "the game forbids it"))
}

// A change is one value that a move is about to set.
type change struct {
	in        *Reading
	field     *Field
	part      string
	number    int
	text, was string
	fitted    bool
	// reset says that the new value does not depend on the old.
	reset bool
}

func (c change) label() string {
	if c.part == maxPart {
		return c.field.Label + " maximum"
	}
	return c.field.Label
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

func (r *Reading) plan(m *Move, answers Values, source *dice.Source, report *rules.Report) (changes []change, err error) {
	for _, set := range m.Set {
		list, f, part, _ := r.sheet.assignable(set.Path) // Check has seen it.
		targets := []*Reading{r}
		if list != nil {
			targets = r.Rows(list)
		}
		reset := f.Counts() && !scope{r.sheet, m.locals(list)}.uses(set.To, m, f, part)
		for _, in := range targets {
			c := change{in: in, field: f, part: part, text: set.To.Value, fitted: in.fits(f), reset: reset}
			if c.was = c.shown(); f.Type != Choice && f.Type != Words {
				known := answers
				if list != nil {
					known = in.values.with(answers)
				}
				expr, err := r.Within(m.locals(list), &known).Expr(set.To)
				if err != nil {
					return nil, err
				}
				roll := expr.Roll(source)
				if c.number = Worth(roll); set.To.rolls() || list == nil && len(set.To.formula.Names) > 0 {
					report.Steps = append(report.Steps, step(roll, fmt.Sprintf("%s: %.300s = %s", c.label(), roll.Working(), numeral.Format(c.number))))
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
		values, n := c.in.values, min(max(c.number, -Largest), Largest)
		if c.reset {
			c.in.noteReset(c.field, strings.TrimSuffix("."+c.part, "."))
		}
		switch f := c.field; {
		case c.part == maxPart:
			c.in.SetMax(f, n)
		case f.Type == Switch:
			c.in.SetNumber(f, n)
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
