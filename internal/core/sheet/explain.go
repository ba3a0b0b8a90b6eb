package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/working"
)

// Dash stands for a number that cannot be worked out.
const Dash = "–"

// Shown is a field's value as the sheet prints it.
func (r *Reading) Shown(f *Field) string {
	switch f.Type {
	case List:
		return words.N(len(r.Rows(f)), "{count} row", "{count} rows")
	case Choice, Words:
		return r.Text(f)
	case Dice:
		return words.Dice(r.Text(f))
	default:
	}
	exact, err := r.Exact(f)
	n, text := exact.Floor(), exact.Mixed()
	switch {
	case err != nil:
		return Dash
	case f.HoldsDice():
		return cmp.Or(words.Dice(r.Text(f)), Dash)
	case f.Lookup.holds() != "":
		return cmp.Or(r.Text(f), Dash)
	case f.Type == Switch:
		return yesOrNo(n != 0)
	case f.Type == Meter:
		if most, err := r.Max(f); err == nil {
			return text + "/" + numeral.Format(most)
		}
		return text + "/" + Dash
	case f.Signed && exact.Under == 1:
		text = numeral.Signed(n)
	case f.Signed && n >= 0:
		text = "+" + text
	}
	if f.Type == Derived && strings.Contains(f.Formula.Value, ":") {
		if expr, err := r.Expr(f.Formula); err == nil {
			text = strings.TrimSpace(text + " " + expr.Roll(noDice).Outcome)
		}
	}
	return text
}

// Explain gives a formula with its numbers in, or why it has none, and what each of its names stands for.
func (r *Reading) Explain(t *Text) (sum string, names []Fact, err error) {
	formula, err := t.Formula()
	if err != nil {
		return "", nil, err
	}
	for _, name := range formula.Names {
		if fact, known := r.explainName(name); known && !slices.Contains(names, fact) {
			names = append(names, fact)
		}
	}
	expr, err := r.Expr(t)
	if err != nil && !formula.Rolls {
		// What divides by a fraction may have a value only when division is exact.
		if exact, fault := r.filled(t, true); fault == nil {
			expr, err = exact, nil
		}
	}
	if err != nil {
		return "", names, err
	}
	if !formula.HasLogic() {
		return words.Dice(working.Tidy(expr.String())), names, nil
	}
	written := formula.Written(func(i int) string {
		name := formula.Names[i]
		n, err := r.named(name)
		if err != nil {
			return Dash
		} else if name.Function == has {
			return yesOrNo(n.Over != 0)
		}
		return n.Mixed()
	})
	return words.Dice(written), names, nil
}

func (r *Reading) explainName(name notation.Name) (Fact, bool) {
	const mostRows = 20
	to, err := r.resolve(name)
	if err != nil {
		return Fact{}, false
	}
	fact := Fact{Text: Dash}
	if n, err := r.named(name); err == nil {
		fact.Text = n.Mixed()
	}
	wanted, _ := r.wanted(name) // Without it, the value is a dash already.
	if r, err = r.owner(to); err != nil {
		return Fact{}, false
	}
	switch {
	case name.Function == has:
		fact.Label = words.T("{field} has “{name}”", "field", cmp.Or(to.list, to.field).Label, "name", strings.Join(wanted, ", "))
		fact.Text = yesOrNo(fact.Text == "1")
	case to.condition != nil:
		fact.Label, fact.Text = to.condition.Name, fact.Text+" ("+yesOrNo(fact.Text == "1")+")"
	case to.field == nil:
		fact.Label = words.T("Rows of {list}", "list", to.list.Label)
	case to.list != nil:
		fact.Label = words.T("{field} in {list}", "field", to.field.Label, "list", to.list.Label)
		var parts []string
		for i, row := range r.Rows(to.list) {
			if n, _ := row.effective(to.field, to.part); n.Over != 0 && len(parts) < mostRows {
				parts = append(parts, row.RowName(i)+" "+n.Mixed())
			} else if n.Over != 0 && len(parts) == mostRows {
				parts = append(parts, "…")
			}
		}
		if parts != nil {
			fact.Text += " (" + strings.Join(parts, ", ") + ")"
		}
	case to.field.source != nil:
		inner, _, _ := to.field.entryField(to.part) // It has been resolved.
		fact.Label = words.T("{field} of {entry}", "field", inner.Label, "entry", cmp.Or(r.Text(to.field), to.field.Label))
	case to.field.Type == Choice:
		fact.Label = strings.TrimSuffix(words.Lead(to.field.Label)+r.Text(to.field)+", "+to.part, ", ")
	case to.part == maxPart:
		fact.Label = words.T("{field} maximum", "field", to.field.Label)
	case to.field.Type == Switch && fact.Text != Dash:
		fact.Label, fact.Text = to.field.Label, fact.Text+" ("+yesOrNo(fact.Text == "1")+")"
	default:
		fact.Label = to.field.Label
	}
	if to.shared != nil {
		fact.Label = words.Labelled(to.shared.Label, fact.Label)
	}
	return fact, true
}

// reasons words the values that a condition names.
func (r *Reading) reasons(t *Text) (reasons []string) {
	_, names, _ := r.Explain(t) // It has just been worked out.
	for _, name := range names {
		reasons = append(reasons, words.T("{name} is {value}", "name", name.Label, "value", name.Text))
	}
	return reasons
}
