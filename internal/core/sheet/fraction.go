package sheet

import (
	"iter"
	"maps"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// A fraction is stored as whole numbers that add up to it: 9 under "coin" and 1 under "coin.4" are 9¼.
// Two phones' changes then merge as any amounts do, whatever either knows of the field.

// A Fraction is an exact number.
type Fraction = notation.Fraction

var errTooFine = words.Error("the fractions are too fine to add up exactly")

// AsJSON is a whole number as an int, and any other as a string such as "1/4".
func AsJSON(n Fraction) any {
	if n.Under <= 1 {
		return n.Over
	}
	return n.String()
}

// fractionParts yields the key and the denominator of each part that is stored beside a whole number.
func (v *Values) fractionParts(key string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for part := range v.Numbers {
			if len(part) <= len(key)+1 || part[len(key)] != '.' || !strings.HasPrefix(part, key) {
				continue
			}
			if under, err := strconv.Atoi(part[len(key)+1:]); err == nil && under > 0 && under <= Largest && !yield(part, under) {
				return
			}
		}
	}
}

func (v *Values) exact(f *Field) (n Fraction, given bool) {
	whole, key := stored(v.Numbers, f, "")
	if n = notation.Whole(whole); key == "" || !f.Fraction {
		return n, key != ""
	}
	for part, under := range v.fractionParts(key) {
		if sum, fits := n.Plus(notation.NewFraction(v.Numbers[part], under)); fits {
			n = sum
		}
	}
	return n, true
}

// StoreExact stores a fraction as it is.
func (v *Values) StoreExact(f *Field, n Fraction) {
	whole := n.Floor()
	store(&v.Numbers, f, "", min(max(whole, -Largest), Largest), true)
	key := keyFor(v.Numbers, f, "")
	// A part is set to 0 and not deleted, so that the other phone sees an amount that has changed.
	for part := range maps.Collect(v.fractionParts(key)) {
		v.Numbers[part] = 0
	}
	if n.Under > 1 && n.Under <= Largest {
		v.Numbers[key+"."+strconv.Itoa(n.Under)] = n.Over - whole*n.Under
	}
}

// Exact is Number, before any fraction is rounded down.
func (r *Reading) Exact(f *Field) (Fraction, error) {
	if f.Type == Derived {
		return r.effective(f, "")
	}
	return r.exact(f, "")
}

// SetExact stores the value of a field that takes fractions, held to its range.
func (r *Reading) SetExact(f *Field, n Fraction) {
	r.values.StoreExact(f, r.heldExact(f, n))
	r.forget()
}

// Allow says why a field cannot hold a fraction, unless it can.
func (r *Reading) Allow(f *Field, n Fraction) error {
	switch held := r.heldExact(f, n); {
	case held.Float() > n.Float():
		return words.Error("must be at least {least}", "least", held.Mixed())
	case held != n:
		return words.Error("must be at most {most}", "most", held.Mixed())
	}
	return nil
}

func (r *Reading) heldExact(f *Field, n Fraction) Fraction {
	if f.Max != nil {
		if most, err := r.home(f).exactValue(f.Max); err == nil && n.Float() > most.Float() {
			n = most
		}
	}
	if f.Min != nil {
		if least, err := r.home(f).exactValue(f.Min); err == nil && n.Float() < least.Float() {
			n = least
		}
	}
	return n
}

func (r *Reading) exact(f *Field, part string) (Fraction, error) {
	switch {
	case f.source != nil:
		return r.once(knownKey{f, part, "entry"}, func() (Fraction, error) {
			inner, rest, err := f.entryField(part)
			if err != nil {
				return notation.Whole(0), err
			}
			return f.source.Read(r.Chosen(f)).exact(inner, rest)
		})
	case f.Fraction:
		return r.once(knownKey{f, part, "exact"}, func() (Fraction, error) { return r.workOutExact(f, part) })
	}
	n, err := r.part(f, part)
	return notation.Whole(n), err
}

func (r *Reading) workOutExact(f *Field, part string) (Fraction, error) {
	switch {
	case f.Lookup != nil:
		return r.lookUp(f)
	case f.Type == Derived:
		n, err := r.exactValue(f.Formula)
		if f.Steps != nil {
			n = notation.Whole(f.stepped(n.Floor()))
		}
		return n, err
	case part == maxPart && f.Max == nil:
		return notation.Whole(Largest), nil
	case part == maxPart:
		return r.home(f).exactValue(f.Max)
	case r.fillStart != nil:
		r.fillStart(r, f)
	}
	n, given := r.values.exact(f)
	var err error
	switch {
	case given:
	case r.inBook(f) != "":
		n, _ = notation.ParseFraction(r.inBook(f)) // The generator or the editor has written it.
	case f.Start != nil && !f.Start.rolls():
		n, err = r.home(f).exactValue(f.Start)
	default:
		n.Over, err = r.start(f)
	}
	return r.heldExact(f, n), err
}

// exactValue works out a formula that does not roll, with exact division.
func (r *Reading) exactValue(t *Text) (Fraction, error) {
	expr, err := r.filled(t, true)
	if err != nil {
		return notation.Whole(0), err
	}
	return ExactWorth(expr, expr.Roll(noDice)), nil
}

// ExactWorth is what a roll's [Worth] was rounded down from.
func ExactWorth(expr *dice.Expr, roll dice.Roll) Fraction {
	if n, is := (*notation.Expr)(expr).Exact(); is {
		return n
	}
	return notation.Whole(Worth(roll))
}
