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
	c := &counter{Attempt: a, left: budget, spreads: map[spreadKey]*spread{}}
	a.leeway = make([]int, len(a.dice)+1)
	defer func() { a.leeway = nil }()
	for _, t := range throws {
		a.load(t.by)
	}
	whens := make([]*formula, 0, len(a.outcomes))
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
	chances.Outcomes = slices.Grow(chances.Outcomes, len(a.outcomes))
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
}

// A level is one throw that bears on the class, and the tally of it and all that follow.
type level struct {
	throw
	wanted wanted
	tally
	// results are those of its latest throw.
	results *spread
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
	ways []ways
	all  ways
}

func (t *tally) chance(class int) *big.Rat { return t.ways[class].outOf(t.all) }

func (c *counter) classify(throws []throw, deciding []*formula, classes int, classOf func() (int, error)) (*tally, error) {
	c.classOf, c.levels = classOf, make([]level, 0, len(throws))
	wants := make([]wanted, len(c.dice))
	need := func(f *formula) {
		for i := range f.names {
			if b := &f.names[i]; b.rank != nil {
				wants[b.die.place].ranks = max(wants[b.die.place].ranks, b.place)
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
			c.levels = append(c.levels, level{throw: t, wanted: want, tally: tally{ways: make([]ways, classes)}})
			need(t.by)
		}
	}
	if slices.Reverse(c.levels); len(c.levels) == 0 {
		class, err := classOf()
		certain := &tally{ways: make([]ways, classes), all: few(1)}
		certain.ways[class] = few(1)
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
	totals := results.totals
	if times *= float64(len(totals)); times*float64(tryCost) > float64(c.left) {
		return odds.ErrTooLarge
	}
	c.left -= time.Duration(len(totals)) * tryCost
	clear(l.ways)
	l.all = few(1)
	before, leeway := c.rolled[l.place], &c.leeway[l.variable()]
	for i := 0; i < len(totals); times = 1 {
		if c.rolled[l.place], *leeway = results.result(i), 0; l.wanted.ranks == 0 {
			*leeway = totals[len(totals)-1] - totals[i]
		}
		class := 0
		if isLast {
			class, err = c.classOf()
		} else {
			err = c.fill(at+1, times)
		}
		if err != nil {
			return err
		}
		// The totals that are within the leeway would come to the same.
		first, alike := totals[i], results.counts[i]
		for i++; i < len(totals) && *leeway > 0 && totals[i]-first <= *leeway; i++ {
			alike = alike.plus(results.counts[i])
		}
		if isLast {
			l.ways[class] = l.ways[class].plus(alike)
		} else {
			l.add(&c.levels[at+1].tally, alike)
		}
	}
	c.rolled[l.place], l.all, *leeway = before, l.all.times(results.all), 0
	return nil
}

// add counts another tally so many times. They differ in their denominators where earlier dice decide what is rolled later.
func (t *tally) add(part *tally, times ways) {
	if t.all != part.all {
		common := t.all.gcd(part.all)
		scale := part.all.over(common)
		times, t.all = times.times(t.all.over(common)), t.all.times(scale)
		for i := range t.ways {
			t.ways[i] = t.ways[i].times(scale)
		}
	}
	for i, count := range part.ways {
		if !count.isZero() {
			t.ways[i] = t.ways[i].plus(count.times(times))
		}
	}
}

func (c *counter) spreadOf(l *level) (*spread, error) {
	if !l.by.rolls {
		if l.results == nil {
			l.results = only(0)
		}
		var err error
		l.results.totals[0], err = c.loadedValue(l.by)
		return l.results, err
	}
	if l.results != nil && !l.by.namesDice {
		return l.results, nil
	}
	// Dice that depend on earlier ones are written and parsed anew for each of those.
	const parseCost = 2 * time.Microsecond
	if c.loadDice(l.by); l.by.expr == nil {
		c.left -= parseCost
	}
	c.pin(l.by)
	expr, err := c.loadedExpr(l.by)
	if err != nil {
		return nil, err
	}
	key := spreadKey{expr, l.wanted}
	if l.results = c.spreads[key]; l.results == nil {
		l.results, err = c.newSpread(expr, l.wanted)
		c.spreads[key] = l.results
	}
	return l.results, err
}
