package sheet

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
)

// Dash stands for a number that cannot be worked out.
const Dash = "–"

// Shown is a field's value as the sheet prints it.
func (r *Reading) Shown(f *Field) string {
	switch f.Type {
	case List:
		return numeral.Count(len(r.Rows(f)), "row", "rows")
	case Choice, Words, Dice:
		return r.Text(f)
	default:
	}
	n, err := r.Number(f)
	text := numeral.Format(n)
	switch {
	case err != nil:
		return Dash
	case f.Type == Switch:
		return yesOrNo(n != 0)
	case f.Type == Meter:
		if most, err := r.Max(f); err == nil {
			return text + "/" + numeral.Format(most)
		}
		return text + "/" + Dash
	case f.Signed:
		text = numeral.Signed(n)
	}
	if f.Type == Derived && strings.Contains(f.Formula.Value, ":") {
		if expr, err := r.Expr(f.Formula); err == nil {
			text = strings.TrimSpace(text + " " + expr.Roll(noDice).Outcome)
		}
	}
	return text
}

// Explain gives a formula with its numbers in, or why it has none, and what each of its names stands for.
func (r *Reading) Explain(t *Text) (working string, names []Fact, err error) {
	formula, err := t.parse()
	if err != nil {
		return "", nil, err
	}
	for _, name := range formula.Names {
		if fact, known := r.explainName(name); known && !slices.Contains(names, fact) {
			names = append(names, fact)
		}
	}
	expr, err := r.Expr(t)
	if err != nil {
		return "", names, err
	}
	return tidy(expr.String()), names, nil
}

func (r *Reading) explainName(name notation.Name) (Fact, bool) {
	const mostRows = 20
	to, err := r.resolve(name)
	if err != nil {
		return Fact{}, false
	}
	fact := Fact{Text: Dash}
	if n, err := r.named(name); err == nil {
		fact.Text = numeral.Format(n)
	}
	if !to.local {
		r = r.top()
	}
	switch {
	case to.field == nil:
		fact.Label = "Rows of " + to.list.Label
	case to.list != nil:
		fact.Label = to.field.Label + " in " + to.list.Label
		var parts []string
		for i, row := range r.Rows(to.list) {
			if n, _ := row.part(to.field, to.part); n != 0 && len(parts) < mostRows {
				parts = append(parts, row.RowName(i)+" "+numeral.Format(n))
			} else if n != 0 && len(parts) == mostRows {
				parts = append(parts, "…")
			}
		}
		if parts != nil {
			fact.Text += " (" + strings.Join(parts, ", ") + ")"
		}
	case to.field.Type == Choice:
		fact.Label = strings.TrimSuffix(to.field.Label+": "+r.Text(to.field)+", "+to.part, ", ")
	case to.part == maxPart:
		fact.Label = to.field.Label + " maximum"
	case to.field.Type == Switch && fact.Text != Dash:
		fact.Label, fact.Text = to.field.Label, fact.Text+" ("+yesOrNo(fact.Text == "1")+")"
	default:
		fact.Label = to.field.Label
	}
	return fact, true
}

// tidy is filled notation as people would write it, for showing only: "d(6) + (-1)" is "d6 - 1".
func tidy(text string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "(")
		if !found {
			return out.String() + text
		}
		inner, after, _ := strings.Cut(rest, ")")
		digits := strings.TrimPrefix(inner, "-")
		lead := strings.TrimRight(before, " ")
		call := functionEnding(before) != ""
		switch {
		case digits == "" || strings.Trim(digits, "0123456789") != "" || call:
			out.WriteString(before + "(")
			after = rest
		case digits == inner:
			out.WriteString(before + digits)
		case strings.HasSuffix(lead, "+"):
			out.WriteString(lead[:len(lead)-1] + "-" + before[len(lead):] + digits)
		default:
			out.WriteString(before + "(" + inner + ")")
		}
		text = after
	}
}
