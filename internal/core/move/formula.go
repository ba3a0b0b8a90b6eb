package move

import (
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/core/working"
	"github.com/tableside/tableside/rules/dice"
)

// source gives the Reading that holds a name's value now, and the name's place in it.
func (a *Attempt) source(b *binding) (*sheet.Reading, sheet.Ref) {
	switch {
	case b.from == fromSheet && b.ref.IsLocal():
		return a.Row, b.ref
	case b.from == fromSheet:
		// The row may be a target's, or a shared sheet's.
		return a.Actor.Reading, b.ref
	case b.from == fromTarget && a.target != nil && b.isOn(a.target):
		return a.target.Reading, b.onTarget
	}
	return a.Answers, b.ref
}

// isOn reports whether a target's own sheet has what a name asks of it.
func (b *binding) isOn(target *Body) bool {
	if own := target.Sheet(); own != b.targetSheet {
		ref, rolls, err := own.Resolve(nil, b.targetName())
		b.targetSheet, b.onTarget, b.notOnTarget = own, ref, err != nil || rolls != b.rolls
	}
	return !b.notOnTarget
}

// read gives the value of a name that is no die.
func (a *Attempt) read(b *binding) (sheet.Fraction, error) {
	in, ref := a.source(b)
	if b.Function == notation.Has {
		return a.readHas(b)
	} else if asked := b.ref.Field(); b.from == fromAnswers && asked.Target != nil && !in.Has(asked) {
		if n, answered := FromTarget(asked, a.target); answered {
			low, high := in.Range(asked)
			return notation.Whole(min(max(n, low), high)), nil
		}
	}
	return in.At(ref)
}

func (a *Attempt) readHas(b *binding) (sheet.Fraction, error) {
	wordsOf := func(b *binding) ([]string, error) {
		in, ref := a.source(b)
		return in.WordsAt(ref)
	}
	held, err := wordsOf(b)
	wanted := []string{b.Quoted}
	if b.sought != nil && err == nil {
		wanted, err = wordsOf(b.sought)
	}
	if sheet.AnyOf(held, wanted) {
		return notation.Whole(1), nil
	}
	return notation.Whole(0), err
}

// readDice gives what a field of dice holds, with its own names filled in. An empty one is nil.
func (a *Attempt) readDice(b *binding) (*dice.Expr, error) {
	in, ref := a.source(b)
	in, held, err := in.DiceAt(ref)
	if held == nil || err != nil {
		return nil, err
	}
	return in.Expr(held)
}

// load reads all of a formula's names but the dice, which change much more often than the rest.
func (a *Attempt) load(f *formula) {
	for i := 0; i < len(f.names) && f.err == nil; i++ {
		switch b := &f.names[i]; {
		case b.rank != nil:
			b.place, _ = a.value(b.rank)
		case b.from == fromDice:
		case b.sought != nil || b.from == fromAnswers && b.ref.Field().Target != nil:
			a.loadName(f, i) // It may come from two sheets.
		default:
			in, _ := a.source(b)
			in.Remember(&b.read, func() { a.loadName(f, i) })
		}
	}
}

func (a *Attempt) loadName(f *formula, i int) {
	b, n, held := &f.names[i], notation.Whole(0), (*dice.Expr)(nil)
	if b.rolls {
		held, b.err = a.readDice(b)
	} else {
		n, b.err = a.read(b)
	}
	if b.err != nil {
		n = sheet.Fraction{}
	}
	if n != f.values[i] || held != b.held {
		f.values[i], b.held, f.expr = n, held, nil
	}
}

// loadDice reads the names of dice.
func (a *Attempt) loadDice(f *formula) {
	if !f.namesDice || f.err != nil {
		return
	}
	for i := range f.names {
		b := &f.names[i]
		if b.from != fromDice {
			continue
		}
		rolled := &a.rolled[b.die.place]
		n := rolled.Total
		if b.rank != nil {
			n = rolled.nth(b.place)
		}
		if whole := notation.Whole(n); whole != f.values[i] {
			f.values[i], f.expr = whole, nil
		}
	}
}

func (r *Rolled) nth(rank int) int {
	if rank < 1 || rank > len(r.Kept) {
		return 0
	}
	return r.Kept[rank-1]
}

// value works out a formula that does not roll.
func (a *Attempt) value(f *formula) (int, error) {
	a.load(f)
	return a.loadedValue(f)
}

func (a *Attempt) loadedValue(f *formula) (int, error) {
	if f.err != nil {
		return 0, f.err
	}
	a.loadDice(f)
	if n, direct := f.parsed.SteadyValue(f.values, f.variables, a.leeway); direct {
		return n, nil
	}
	a.pin(f)
	expr, err := a.loadedExpr(f)
	if err != nil {
		return 0, err
	}
	return sheet.Worth(expr.Roll(noDice)), nil
}

// pin leaves no leeway to the dice that a formula names.
func (a *Attempt) pin(f *formula) {
	for i := 0; i < len(f.variables) && a.leeway != nil; i++ {
		a.leeway[f.variables[i]] = 0
	}
}

var noDice = dice.Seeded(0)

// expr gives what a formula is to roll.
func (a *Attempt) expr(f *formula) (*dice.Expr, error) {
	a.load(f)
	return a.loadedExpr(f)
}

func (a *Attempt) loadedExpr(f *formula) (expr *dice.Expr, err error) {
	if a.loadDice(f); f.expr == nil {
		f.expr, err = f.filled(false)
	}
	return f.expr, err
}

func (f *formula) filled(exact bool) (*dice.Expr, error) {
	if f.err != nil {
		return nil, f.err
	}
	return sheet.Filled(f.parsed, exact, func(i int) (string, error) { return f.notation(i), f.names[i].err })
}

// notation is what stands for one of a formula's names in what is rolled.
func (f *formula) notation(i int) string {
	b := &f.names[i]
	switch {
	case !b.rolls || b.held == nil:
		return b.Notation(f.values[i])
	case b.Function == notation.DiceOnly:
		return "(" + working.DiceOnly(working.Arithmetic(b.held)) + ")"
	}
	return "(" + working.Arithmetic(b.held) + ")"
}

// mayRead reports whether a formula might use an answer. It surely does not if it can be worked out without, whatever the dice.
func (a *Attempt) mayRead(f *formula, asked *sheet.Field) bool {
	if f.namesDice || slices.ContainsFunc(f.names, func(b binding) bool { return b.Function == notation.Has && b.from == fromTarget }) {
		return true
	}
	a.load(f)
	_, err := sheet.Filled(f.parsed, false, func(i int) (string, error) {
		if f.names[i].ref.Field() == asked {
			return sheet.NoValue, nil
		}
		return f.notation(i), f.names[i].err
	})
	return err != nil
}
