package move

import (
	"math/big"
	"slices"
	"time"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// tryCost is what trying one combination of totals is reckoned to take, in native code.
const tryCost = 60 * time.Nanosecond

// Chances works out the exact chance of each outcome and mark against a target, which may be nil. It tries each combination of the named totals, not of the faces.
// The budget is an estimate, as for [odds.Within], and going past it is an [odds.ErrTooLarge].
func (a *Attempt) Chances(target *Body, budget time.Duration) (sheet.Chance, error) {
	a.target, a.rolled = target, make([]Rolled, len(a.dice))
	return a.count(a.throws, budget)
}

// count gives the chances when some dice are yet to be thrown, and the rest stand as they are.
func (a *Attempt) count(throws []throw, budget time.Duration) (chances sheet.Chance, err error) {
	c := &counter{Attempt: a, left: budget}
	for _, t := range throws {
		a.load(t.by)
	}
	var whens []*formula
	for _, o := range a.outcomes {
		if o.when != nil {
			whens = append(whens, o.when)
		}
	}
	// The first class is for when no outcome holds.
	classes, err := c.classify(throws, whens, len(a.outcomes)+1, func() (int, error) {
		chosen, err := a.choose()
		return chosen + 1, err
	})
	if err != nil {
		return chances, err
	}
	for i, o := range a.outcomes {
		chances.Outcomes = append(chances.Outcomes, sheet.Share{Name: o.Name, Chance: classes.chance(i + 1)})
	}
	for _, m := range a.marks {
		classes, err := c.classify(throws, []*formula{m.when}, 2, func() (int, error) {
			n, err := a.loadedValue(m.when)
			return min(max(n, 0), 1), err
		})
		if err != nil {
			return sheet.Chance{}, err
		}
		chances.Marks = append(chances.Marks, sheet.Share{Name: m.name, Chance: classes.chance(1)})
	}
	return chances, nil
}

// A counter sorts every combination of some throws into classes, and counts the ways to each.
type counter struct {
	*Attempt
	left    time.Duration
	classOf func() (int, error)
	levels  []level
	spreads map[spreadKey]*spread
	product big.Int
}

// A level is one throw that bears on the class, and the tally of it and all that follow.
type level struct {
	throw
	wanted wanted
	tally
}

// wanted says what is read of a throw: its total, and how many of its highest dice.
type wanted struct {
	total bool
	ranks int
}

type spreadKey struct {
	expr *dice.Expr
	wanted
}

// A tally counts the ways to each class, out of all.
type tally struct {
	ways []big.Int
	all  big.Int
}

func (t *tally) chance(class int) *big.Rat { return new(big.Rat).SetFrac(&t.ways[class], &t.all) }

func (c *counter) classify(throws []throw, deciding []*formula, classes int, classOf func() (int, error)) (*tally, error) {
	c.classOf, c.levels = classOf, nil
	wants := make([]wanted, len(c.dice))
	need := func(f *formula) {
		for i := range f.names {
			if b := &f.names[i]; b.rank != nil {
				wants[b.die.place].ranks = max(wants[b.die.place].ranks, c.rankOf(b))
			} else if b.die != nil {
				wants[b.die.place].total = true
			}
		}
	}
	for _, f := range deciding {
		c.load(f)
		need(f)
	}
	// Dice that decide nothing, such as those for damage, are left out.
	for _, t := range slices.Backward(throws) {
		if want := wants[t.place]; want != (wanted{}) {
			c.levels = slices.Insert(c.levels, 0, level{throw: t, wanted: want, tally: tally{ways: make([]big.Int, classes)}})
			need(t.by)
		}
	}
	if c.levels == nil {
		class, err := classOf()
		certain := &tally{ways: make([]big.Int, classes)}
		certain.ways[class].Set(certain.all.SetInt64(1))
		return certain, err
	}
	return &c.levels[0].tally, c.fill(0, 1)
}

// fill works out a level's tally, given the throws before it. It will be called about so many times.
func (c *counter) fill(at int, times float64) error {
	l, isLast := &c.levels[at], at == len(c.levels)-1
	results, err := c.spreadOf(l)
	if err != nil {
		return err
	}
	// The first way down shows how much is to come, so a refusal is quick.
	if times *= float64(len(results.all)); times*float64(tryCost) > float64(c.left) {
		return odds.ErrTooLarge
	}
	c.left -= time.Duration(len(results.all)) * tryCost
	for i := range l.ways {
		l.ways[i].SetInt64(0)
	}
	l.all.SetInt64(1)
	before := c.rolled[l.place]
	for i := range results.all {
		one := &results.all[i]
		if c.rolled[l.place] = one.Rolled; isLast {
			class, err := c.classOf()
			if err != nil {
				return err
			}
			l.ways[class].Add(&l.ways[class], one.ways)
			continue
		}
		if err := c.fill(at+1, times); err != nil {
			return err
		}
		times = 1
		c.add(&l.tally, &c.levels[at+1].tally, one.ways)
	}
	c.rolled[l.place] = before
	l.all.Mul(&l.all, results.ways)
	return nil
}

// add counts a tally so many times into another. They differ in their denominators where earlier dice decide what is rolled later.
func (c *counter) add(sum, part *tally, times *big.Int) {
	if sum.all.Cmp(&part.all) != 0 {
		common := new(big.Int).GCD(nil, nil, &sum.all, &part.all)
		scale := new(big.Int).Quo(&part.all, common)
		times = new(big.Int).Mul(times, common.Quo(&sum.all, common))
		for i := range sum.ways {
			sum.ways[i].Mul(&sum.ways[i], scale)
		}
		sum.all.Mul(&sum.all, scale)
	}
	for i := range part.ways {
		if part.ways[i].Sign() != 0 {
			sum.ways[i].Add(&sum.ways[i], c.product.Mul(&part.ways[i], times))
		}
	}
}

var one = big.NewInt(1)

func (c *counter) spreadOf(l *level) (*spread, error) {
	if !l.by.rolls {
		n, err := c.loadedValue(l.by)
		return &spread{all: []possible{{Rolled{Total: n}, one}}, ways: one}, err
	}
	// Dice that depend on earlier ones are written and parsed anew for each of those.
	const parseCost = 2 * time.Microsecond
	if c.loadDice(l.by); l.by.expr == nil {
		c.left -= parseCost
	}
	expr, err := c.loadedExpr(l.by)
	key := spreadKey{expr, l.wanted}
	if known := c.spreads[key]; known != nil || err != nil {
		return known, err
	}
	results, err := c.newSpread(expr, l.wanted)
	if c.spreads == nil {
		c.spreads = map[spreadKey]*spread{}
	}
	c.spreads[key] = results
	return results, err
}
