package move

import (
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/core/working"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// A Preview is what a move's button shows before it is tapped.
type Preview struct {
	// Rolls holds what it rolls, as far as that is known beforehand.
	Rolls []*dice.Expr
	// Key is the same for any two moves with the same chances. It is empty where there are none to show.
	Key string
	// Chance works them out, within a budget.
	Chance func(budget time.Duration) sheet.Chance
	// secret is set when the notation holds one of a foe's numbers, which a player's button must not show.
	secret bool
}

// Preview readies that of the move against a target, which may be nil.
func (a *Attempt) Preview(target *Body) (p Preview, err error) {
	a.target, a.rolled = target, make([]Rolled, len(a.dice))
	var main *dice.Expr
	for _, f := range a.formulas() {
		// A formula that names dice has no notation until they are rolled. Of the amounts, the first stands for all.
		isDie := slices.ContainsFunc(a.dice, func(d *die) bool { return d.formula == f })
		if f.err != nil {
			return p, f.err
		} else if !f.rolls || f.namesDice || !isDie && p.Rolls != nil {
			continue
		}
		if main, err = a.expr(f); err != nil {
			return p, sheet.Cause(a.Label, err)
		}
		p.Rolls, p.secret = append(p.Rolls, main), p.secret || a.namesSecret(f) && !a.Actor.Secret
	}
	switch {
	case len(a.outcomes) > 1 || a.marks != nil || len(a.outcomes) == 1 && a.outcomes[0].when != nil:
		p.Key, p.Chance = a.fingerprint(), func(budget time.Duration) sheet.Chance {
			chance, _ := a.Chances(target, budget) // The button then says that it has none.
			return PossibleOnly(chance)
		}
		if _, err := a.Chances(target, time.Microsecond); err != nil && !errors.Is(err, odds.ErrTooLarge) && !errors.Is(err, odds.ErrOrder) {
			return p, sheet.Cause(a.Label, err)
		}
	case len(p.Rolls) == 1:
		p.Key, p.Chance = main.String(), func(budget time.Duration) sheet.Chance { return sheet.ChanceOf(main, budget) }
	}
	return p, nil
}

// Dice is the notation of what the move rolls, for showing.
func (p Preview) Dice() string {
	if p.secret {
		return ""
	}
	texts := make([]string, len(p.Rolls))
	for i, expr := range p.Rolls {
		texts[i] = working.Brief(expr)
	}
	// Dice that are rolled only sometimes, such as a blessing's, otherwise come to 0.
	return words.List(slices.DeleteFunc(texts, func(text string) bool { return text == "0" && len(p.Rolls) > 1 }))
}

// AverageDeal is the damage that the move sends to a target on average. Where that depends on named dice, they count as their own average.
func (a *Attempt) AverageDeal(target *Body) (average float64) {
	chances, tooMany := a.Chances(target, sheet.ChanceBudget)
	mean := func(f *formula) float64 {
		expr, err := a.expr(f)
		if err != nil {
			return 0
		}
		d, err := odds.Within(expr, sheet.ChanceBudget)
		if err != nil {
			return float64(expr.Roll(dice.Seeded(1)).Total)
		}
		n, _ := d.Mean().Float64()
		return n
	}
	a.rolled = make([]Rolled, len(a.dice))
	for i, d := range a.dice {
		total := int(math.Round(mean(d.formula)))
		a.rolled[i] = Rolled{Total: total, Kept: []int{total}}
	}
	for i, o := range a.outcomes {
		chance := 1 / float64(len(a.outcomes))
		if tooMany == nil {
			chance, _ = chances.Outcomes[i].Chance.Float64()
		}
		if o.deal != nil {
			average += chance * max(mean(o.deal), 0)
		}
	}
	return average
}

// fingerprint holds all that the chances rest on.
func (a *Attempt) fingerprint() string {
	var text strings.Builder
	var write func(f *formula)
	write = func(f *formula) {
		a.load(f)
		text.WriteString(f.Value + "\x00")
		for i := range f.names {
			if b := &f.names[i]; b.rank != nil {
				write(b.rank)
			} else if b.from != fromDice {
				text.WriteString(f.notation(i) + " ")
			}
		}
	}
	for _, d := range a.dice {
		text.WriteString(d.name + "\x00")
	}
	for _, o := range a.outcomes {
		text.WriteString(o.Name + "\x00")
	}
	for _, m := range a.marks {
		text.WriteString(m.name + "\x00")
	}
	for _, f := range a.deciding() {
		write(f)
	}
	return text.String()
}

// PossibleOnly leaves out what cannot happen, and an outcome that has no name.
func PossibleOnly(chance sheet.Chance) sheet.Chance {
	cannot := func(share sheet.Share) bool { return share.Name == "" || share.Chance.Sign() == 0 }
	chance.Outcomes, chance.Marks = slices.DeleteFunc(chance.Outcomes, cannot), slices.DeleteFunc(chance.Marks, cannot)
	return chance
}

// A Cache keeps the chances that have been worked out.
type Cache struct{ known map[string]sheet.Chance }

// keyOf has the language, since a chance is text. Words that are left for another phone to word have a letter of their own.
func keyOf(p Preview) string { return words.Current().Tag + words.DieLetter() + p.Key }

// Known gives those of a preview, if they have been worked out.
func (c *Cache) Known(p Preview) (chance sheet.Chance, known bool) {
	chance, known = c.known[keyOf(p)]
	return chance, known
}

// Chance gives those of a preview that has any, if they are known or fit a budget.
func (c *Cache) Chance(p Preview, budget time.Duration) sheet.Chance {
	const mostKept = 5000
	chance, known := c.known[keyOf(p)]
	if known {
		return chance
	} else if chance = p.Chance(budget); !chance.Known() && budget < sheet.ChanceBudget {
		return sheet.Chance{Pending: true}
	}
	if c.known == nil || len(c.known) == mostKept {
		c.known = map[string]sheet.Chance{}
	}
	c.known[keyOf(p)] = chance
	return chance
}
