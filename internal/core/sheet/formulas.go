package sheet

import (
	"errors"
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// owner is the Reading that has the field which a name means.
func (r *Reading) owner(to Ref) (*Reading, error) {
	top := r.top()
	switch {
	case to.local:
		return r, nil
	case to.shared == nil:
		return top, nil
	case top.alone:
		return nil, words.Error("{sheet} is not at hand", "sheet", to.shared.Label)
	case top.shared[to.shared] == nil:
		top.Share(r.sheet.game.SharedReading(to.shared))
	}
	return top.shared[to.shared], nil
}

// SharedReading reads what the campaign has of a shared sheet. It must not be changed.
func (g *Game) SharedReading(s *Sheet) *Reading {
	if g.SharedValues == nil {
		return s.Read(&Values{})
	}
	return s.Read(g.SharedValues(s))
}

// Share has the Reading take a shared sheet's values from another.
func (r *Reading) Share(other *Reading) {
	if r.shared == nil {
		r.shared = map[*Sheet]*Reading{}
	}
	r.shared[other.sheet] = other
}

// Alone cuts the Reading off from shared sheets, for when the campaign is not known. What depends on them then has no value.
func (r *Reading) Alone() *Reading {
	r.alone = true
	return r
}

// named gives the value of a name in a formula.
func (r *Reading) named(name notation.Name) (Fraction, error) {
	if name.Function == has {
		found, err := r.holds(name)
		return notation.Whole(oneIf(found)), err
	}
	to, err := r.resolve(name)
	if err != nil {
		return notation.Whole(0), err
	}
	return r.At(to)
}

// At gives the value of a name that has been resolved.
func (r *Reading) At(to Ref) (Fraction, error) {
	n := notation.Whole(0)
	r, err := r.owner(to)
	switch {
	case err != nil:
		return n, err
	case to.condition != nil:
		n = notation.Whole(oneIf(r.Bears(to.condition.Name)))
	case to.list == nil:
		n, err = r.effective(to.field, to.part)
	case to.field == nil:
		n = notation.Whole(len(r.Rows(to.list)))
	default:
		n, err = r.once(knownKey{to.field, to.part, to.function}, func() (Fraction, error) { return r.gather(to, to.function) })
	}
	if err != nil {
		err = Cause(to.field.Label, err)
	}
	return n, err
}

// Cause names the field or move that an error arose in, unless it names one already. It is nil for no error.
func Cause(label string, err error) error {
	if err == nil || errors.As(err, new(lack)) || errors.As(err, new(cause)) {
		return err
	}
	return cause{label, err}
}

// A cause is the field at which a chain of formulas first fails.
type cause struct {
	label string
	err   error
}

func (c cause) Error() string {
	return words.T("{field} cannot be worked out: {why}", "field", c.label, "why", c.err)
}

func (r *Reading) gather(to Ref, function string) (Fraction, error) {
	total := notation.Whole(0)
	for i, row := range r.Rows(to.list) {
		switch n, err := row.effective(to.field, to.part); {
		case err != nil:
			return notation.Whole(0), err
		case function == "count":
			total.Over += oneIf(n.Over != 0)
		case function == "sum":
			var fits bool
			if total, fits = total.Plus(n); !fits {
				return total, errTooFine
			}
		case i == 0 || n.Float() > total.Float() == (function == "max"):
			total = n
		}
	}
	return total, nil
}

// Expr puts the values in a formula's names, and returns what is then to be rolled.
func (r *Reading) Expr(t *Text) (*dice.Expr, error) { return r.filled(t, false) }

func (r *Reading) filled(t *Text, exact bool) (*dice.Expr, error) {
	formula, err := t.Formula()
	if err != nil {
		return nil, err
	}
	return Filled(formula, exact, func(i int) (string, error) {
		n, err := r.named(formula.Names[i])
		return formula.Names[i].Notation(n), err
	})
}

// NoValue stands for a name that has none. That does no harm in the branch of an "if" that is not taken, which is just as true of a division by zero.
const NoValue = "(1/0)"

// Filled parses a formula with the notation for each of its names in its place. Exact makes division in it so.
func Filled(formula *notation.Formula, exact bool, notationOf func(i int) (string, error)) (*dice.Expr, error) {
	var lacking lack
	var err error
	text := formula.Spliced(func(i int) string {
		written, fault := notationOf(i)
		if fault == nil {
			return written
		}
		if more := (lack{}); errors.As(fault, &more) {
			lacking = append(lacking, more...)
		} else if err == nil {
			err = fault
		}
		return NoValue
	})
	if slices.Sort(lacking); lacking != nil {
		err = slices.Compact(lacking)
	}
	expr, fault := compile(text, exact)
	if fault != nil && err != nil {
		return nil, err
	}
	return expr, fault
}

// Value works out a formula that does not roll.
func (r *Reading) Value(t *Text) (int, error) {
	formula, err := t.Formula()
	if err != nil {
		return 0, err
	}
	values := make([]Fraction, 0, 8)
	for _, name := range formula.Names {
		n, err := r.named(name)
		if err != nil {
			n = Fraction{}
		}
		values = append(values, n)
	}
	if n, direct := formula.Value(values); direct {
		return n, nil
	}
	expr, err := r.Expr(t)
	if err != nil {
		return 0, err
	}
	return Worth(expr.Roll(noDice)), nil
}

// Worth is a roll's total, or for a comparison, 1 or 0.
func Worth(roll dice.Roll) int {
	if roll.Goal != nil {
		return oneIf(roll.Success)
	}
	return roll.Total
}

// Lenient is Expr for a formula that is shared by all sheets: a name that this one lacks counts as 0.
func (r *Reading) Lenient(t *Text) (*dice.Expr, error) {
	formula, err := t.Formula()
	if err != nil {
		return nil, err
	}
	return compile(formula.Fill(func(name notation.Name) Fraction {
		n, _ := r.named(name)
		return n
	}), false)
}
