package move

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

// Binding finds what each name in a move means. It is done once for each Attempt, and is also how a game's file is checked.

const (
	// soleDice names the total of a move whose dice are one formula.
	soleDice     = "roll"
	targetPrefix = "target."
)

// A formula is one of a move's, with the meaning and the latest value of each of its names.
type formula struct {
	*sheet.Text
	parsed *notation.Formula
	names  []binding
	// rolls marks one that has dice, or names a field that holds some.
	rolls bool
	// namesDice marks one that reads any of the move's named dice.
	namesDice bool
	err       error

	values []sheet.Fraction
	// variables has, for each name, that of the dice whose total it is, or 0.
	variables []int
	// expr was made from those values. It is nil once any of them changes.
	expr *dice.Expr
}

// An origin is where a name's value comes from.
type origin int8

const (
	fromSheet origin = iota
	fromDice
	fromAnswers
	fromTarget
)

// A binding is what one name means.
type binding struct {
	notation.Name
	from origin
	// ref is to the sheet, the row or an answer. For a target, it is to the question that is asked when no target can say.
	ref sheet.Ref
	die *die
	// rank is the second part of an "nth", and sought that of a "has", unless that is in quotes.
	rank   *formula
	sought *binding
	// place is what rank last came to. It is 0, where there is no die, if that cannot be worked out.
	place int
	// rolls marks a field of dice, and held is what that last held.
	rolls bool
	held  *dice.Expr
	err   error
	// read says when its value was last read.
	read sheet.Memo

	// onTarget is what the name means on the sheet that it was last read from.
	targetSheet *sheet.Sheet
	onTarget    sheet.Ref
	notOnTarget bool
	// label is what the target's sheets call it.
	label       string
	isCondition bool
}

// A setting is one new value that a move gives.
type setting struct {
	sheet.Slot
	// path is set in place of the slot for a target's, whose sheet is not known until the move is made.
	path string
	// inRow marks a column of the move's own row.
	inRow bool
	to    *sheet.Text
	// value is nil for a choice or a text. For a whole column, it is bound anew in each row.
	value *formula
	reset bool
}

func (a *Attempt) mistake(t *sheet.Text, err error) {
	a.mistakes = append(a.mistakes, sheet.Mistake{Line: t.Line, Message: err.Error()})
}

func (a *Attempt) bind() {
	a.needs, a.perTurn = a.bindFixed(a.Needs, "needs"), a.bindFixed(a.PerTurn, "per_turn")
	named := slices.Concat(a.Once, a.Rolled)
	if a.Dice != nil {
		named = append(named, sheet.Assignment{Path: soleDice, To: a.Dice})
	}
	for i, one := range named {
		// Each is bound before it is added, so that it names only those before it.
		a.dice = append(a.dice, &die{name: one.Path, label: cmp.Or(one.Label, words.Capital(strings.ReplaceAll(one.Path, "_", " "))), place: i, once: i < len(a.Once), formula: a.bindFormula(one.To, a.columns())})
	}
	for _, d := range a.dice {
		a.throws = append(a.throws, throw{d, d.formula})
	}
	a.set = a.bindSettings(a.Set)
	for _, o := range a.Outcomes {
		a.outcomes = append(a.outcomes, &outcome{o, a.bindFixed(o.When, "when"), a.bindFormula(o.Deal, a.columns()), a.bindFormula(o.Heal, a.columns()), a.bindSettings(o.Set)})
	}
	for _, m := range a.Marks {
		a.marks = append(a.marks, mark{m.Path, a.bindFixed(m.To, "marks")})
	}
	for _, m := range a.After {
		a.after = append(a.after, a.bindRevision(m))
	}
}

func (a *Attempt) columns() []*sheet.Field {
	if a.Row == nil {
		return nil
	}
	return a.Row.Columns()
}

// bindFixed binds a formula that may not roll. The key is the one that it stands under in the file.
func (a *Attempt) bindFixed(t *sheet.Text, key string) *formula {
	f := a.bindFormula(t, a.columns())
	if f != nil && f.rolls {
		a.mistake(t, fmt.Errorf("“%s” cannot roll dice, as “%.80s” does; give them a name under “dice”, and use that", key, t.Value))
	}
	return f
}

func (a *Attempt) bindFormula(t *sheet.Text, columns []*sheet.Field) *formula {
	if t == nil {
		return nil
	}
	f := &formula{Text: t}
	if f.parsed, f.err = t.Formula(); f.err != nil {
		local := slices.Concat(a.Ask, columns)
		for _, d := range a.dice {
			local = append(local, &sheet.Field{Named: sheet.Named{ID: d.name}})
		}
		a.mistake(t, a.Actor.Sheet().Misread(t, local))
		return f
	}
	f.rolls, f.names, f.values = f.parsed.Rolls, make([]binding, len(f.parsed.Names)), make([]sheet.Fraction, len(f.parsed.Names))
	f.variables = make([]int, len(f.names))
	for i, name := range f.parsed.Names {
		b := &f.names[i]
		err := a.bindName(b, name, columns)
		if f.namesDice = f.namesDice || b.die != nil; b.die != nil && b.rank == nil {
			f.variables[i] = b.die.variable()
		}
		if err == nil && name.Sought != "" {
			b.sought = &binding{}
			err = a.bindName(b.sought, notation.Name{Path: name.Sought, Function: name.Function}, columns)
		}
		if f.rolls = f.rolls || b.rolls; err != nil {
			a.mistake(t, err)
			f.err = cmp.Or(f.err, err)
		}
	}
	return f
}

// bindName looks among the dice so far, the questions, the row and the sheet, and last of all on the target.
func (a *Attempt) bindName(b *binding, name notation.Name, columns []*sheet.Field) (err error) {
	b.Name = name
	id, _, _ := strings.Cut(name.Path, ".")
	asked := slices.ContainsFunc(a.Ask, func(f *sheet.Field) bool { return f.ID == id })
	for _, d := range a.dice {
		// A question called "roll" wins over the total of that name.
		if d.name == name.Path && (!asked || d.Text != a.Dice) {
			return a.bindDie(b, d)
		}
	}
	own := a.Actor.Sheet()
	if name.Function == notation.Nth {
		return fmt.Errorf("“nth” takes one of the names under “dice”, and “@%s” is not one", name.Path)
	} else if asked {
		b.from, columns = fromAnswers, a.Ask
	}
	if b.ref, b.rolls, err = own.Resolve(columns, name); err == nil || own.Knows(columns, id) {
		return err
	}
	if !strings.HasPrefix(name.Path, targetPrefix) {
		var names []string
		for _, d := range a.dice {
			names = append(names, d.name)
		}
		return own.Unknown(id, slices.Concat(a.Ask, columns), names)
	}
	return a.bindTarget(b)
}

func (a *Attempt) bindDie(b *binding, d *die) error {
	b.from, b.die = fromDice, d
	switch b.Function {
	case "":
		d.totalled = true
		return nil
	case notation.Nth:
		d.ranked = true
		b.rank = a.bindFixed(&sheet.Text{Value: b.Quoted, Line: d.Line}, "nth")
		if b.rank.namesDice {
			return errors.New("the place in an “nth” cannot depend on the dice")
		}
		return b.rank.err
	}
	return fmt.Errorf("“@%s” has been rolled, and is a number, which “%s” does not take", d.name, b.Function)
}

// bindTarget makes the question that stands in for a name of the target's.
func (a *Attempt) bindTarget(b *binding) error {
	if a.Targets == "" {
		return fmt.Errorf("“@%s” needs a target; add “targets: one” or “targets: many”", b.Path)
	}
	asked, isCondition, err := a.Actor.Sheet().Game().Question(b.Path, b.targetName())
	if b.isCondition = isCondition; err != nil {
		return err
	}
	b.label = asked.Label
	if at := slices.IndexFunc(a.aboutTarget, func(other *binding) bool { return other.Path == b.Path }); at >= 0 {
		asked = a.aboutTarget[at].ref.Field()
	} else {
		a.aboutTarget = append(a.aboutTarget, b)
		asked.Label = words.T("Target: {label}", "label", asked.Label)
	}
	b.from, b.ref, b.rolls = fromTarget, sheet.Answer(asked), asked.Type == sheet.Dice
	return nil
}

// targetName is the name as the target's own sheet would write it.
func (b *binding) targetName() notation.Name {
	name := b.Name
	name.Path = strings.TrimPrefix(name.Path, targetPrefix)
	return name
}

func (a *Attempt) bindSettings(all []sheet.Assignment) (bound []*setting) {
	for _, one := range all {
		s, err := a.bindSetting(one)
		if err != nil {
			a.mistake(one.To, err)
			continue
		}
		bound = append(bound, s)
	}
	return bound
}

func (a *Attempt) bindSetting(one sheet.Assignment) (s *setting, err error) {
	own, path := a.Actor.Sheet(), strings.TrimPrefix(one.Path, "@")
	s = &setting{to: one.To}
	id, rest, _ := strings.Cut(path, ".")
	switch {
	case a.Each != nil && slices.ContainsFunc(a.columns(), func(f *sheet.Field) bool { return f.ID == id }):
		s.Slot, err = own.Settable(a.Each.Value + "." + path)
		s.inRow = true
	case a.Targets != "" && strings.HasPrefix(path, targetPrefix) && own.Field(id) == nil:
		s.path = rest
		s.Slot, err = own.Game().SettableOnSome(rest)
	default:
		s.Slot, err = own.Settable(path)
	}
	if err != nil {
		return nil, err
	} else if s.TakesWords() {
		return s, s.Field.CheckOption(one.To)
	}
	columns := a.columns()
	if s.List != nil && !s.inRow {
		columns = s.List.Columns
	}
	s.value = a.bindFormula(one.To.AsFormula(), columns)
	s.reset = s.Field.Counts() && !s.value.dependsOn(s)
	return s, nil
}

// dependsOn reports whether a formula uses what it sets, directly or through dice and other formulas.
func (f *formula) dependsOn(s *setting) bool {
	seen := map[*die]bool{}
	var uses func(binding) bool
	uses = func(name binding) bool {
		switch {
		case name.from == fromDice && !seen[name.die]:
			seen[name.die] = true
			return slices.ContainsFunc(name.die.names, uses)
		case name.from == fromTarget:
			return s.path != "" && name.Path == targetPrefix+s.path
		}
		return name.from != fromDice && s.path == "" && name.ref.DependsOn(s.Slot)
	}
	return slices.ContainsFunc(f.names, uses)
}
