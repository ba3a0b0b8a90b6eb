package sheet

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// owner is the Reading that has the field which a name means.
func (r *Reading) owner(to ref) (*Reading, error) {
	top := r.top()
	switch {
	case to.local:
		return r, nil
	case to.shared == nil:
		return top, nil
	case top.alone:
		return nil, words.Error("{sheet} is not at hand", "sheet", to.shared.Label)
	case top.shared[to.shared] == nil:
		var values *Values
		if find := r.sheet.game.SharedValues; find != nil {
			values = find(to.shared)
		}
		top.share(to.shared.Read(cmp.Or(values, &Values{})))
	}
	return top.shared[to.shared], nil
}

func (r *Reading) share(other *Reading) {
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
	n := notation.Whole(0)
	to, err := r.resolve(name)
	if err == nil {
		r, err = r.owner(to)
	}
	switch {
	case err != nil:
		return n, err
	case to.list == nil:
		n, err = r.exact(to.field, to.part)
	case to.field == nil:
		n = notation.Whole(len(r.Rows(to.list)))
	default:
		n, err = r.once(knownKey{to.field, to.part, name.Function}, func() (Fraction, error) { return r.gather(to, name.Function) })
	}
	if err != nil && !errors.As(err, new(lack)) && !errors.As(err, new(cause)) {
		err = cause{to.field.Label, err}
	}
	return n, err
}

// A cause is the field at which a chain of formulas first fails.
type cause struct {
	label string
	err   error
}

func (c cause) Error() string {
	return words.T("{field} cannot be worked out: {why}", "field", c.label, "why", c.err)
}

func (r *Reading) gather(to ref, function string) (Fraction, error) {
	total := notation.Whole(0)
	for i, row := range r.Rows(to.list) {
		switch n, err := row.exact(to.field, to.part); {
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
func (r *Reading) Expr(t *Text) (*dice.Expr, error) { return r.filled(t, compile) }

func (r *Reading) filled(t *Text, compile func(string) (*dice.Expr, error)) (*dice.Expr, error) {
	formula, err := t.parse()
	if err != nil {
		return nil, err
	}
	var lacking lack
	text := formula.Fill(func(name notation.Name) Fraction {
		n, fault := r.named(name)
		if fault == nil {
			return n
		}
		if more := (lack{}); errors.As(fault, &more) {
			lacking = append(lacking, more...)
		} else if err == nil {
			err = fault
		}
		return notation.Whole(math.MinInt)
	})
	if slices.Sort(lacking); lacking != nil {
		err = slices.Compact(lacking)
	}
	if err == nil {
		return compile(text)
	}
	// A name with no value does no harm in the branch of an "if" that is not taken, which is just as true of a division by zero.
	if expr, fault := compile(strings.ReplaceAll(text, strconv.Itoa(math.MinInt), "1/0")); fault == nil {
		return expr, nil
	}
	return nil, err
}

// Value works out a formula that does not roll.
func (r *Reading) Value(t *Text) (int, error) {
	if n, err := strconv.ParseInt(t.Value, 10, 32); err == nil {
		return int(n), nil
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
	formula, err := t.parse()
	if err != nil {
		return nil, err
	}
	return compile(formula.Fill(func(name notation.Name) Fraction {
		n, _ := r.named(name)
		return n
	}))
}
