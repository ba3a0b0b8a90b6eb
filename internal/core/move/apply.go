package move

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

// apply makes a result's changes: first the roller's, and then each target's.
func (a *Attempt) apply(result *Result, targets []*Body, source *dice.Source) error {
	stand := func(i int) { a.target, a.rolled = targetAt(targets, i), result.Verdicts[i].Dice }
	stand(0)
	err := a.assign(result, a.set, false, source)
	for _, r := range a.after {
		if slices.Contains(result.Revised, r.ID) {
			err = cmp.Or(err, a.assign(result, r.set, false, source))
		}
	}
	for i := range result.Verdicts {
		chosen := result.Verdicts[i].chosen
		if chosen != nil && chosen.set != nil && !slices.ContainsFunc(result.Verdicts[:i], func(other Verdict) bool { return other.chosen == chosen }) {
			stand(i)
			err = cmp.Or(err, a.assign(result, chosen.set, false, source))
		}
	}
	for i := range result.Verdicts {
		if stand(i); err == nil && (a.target != nil || a.Targets == "") {
			err = a.affect(result, &result.Verdicts[i], source)
		}
	}
	return sheet.Cause(a.Label, err)
}

// affect does to a target, or with none to the roller, what its verdict says.
func (a *Attempt) affect(result *Result, verdict *Verdict, source *dice.Source) error {
	who, err := cmp.Or(a.target, a.Actor), a.assign(result, a.set, true, source)
	if verdict.chosen == nil {
		return err
	}
	err = cmp.Or(err, a.assign(result, verdict.chosen.set, true, source))
	if verdict.Deal > 0 && err == nil {
		verdict.Harm, err = a.sendHealth(result, verdict, who, false, source)
	}
	if verdict.Heal > 0 && err == nil {
		verdict.Healed, err = a.sendHealth(result, verdict, who, true, source)
	}
	game := who.Sheet().Game()
	mark := func(names []*sheet.Text, on bool) {
		for _, name := range names {
			c := game.Condition(name.Value) // The file has been checked.
			had := who.Bears(c.Name)
			if rounds := who.mark(c.Name, on, c.Rounds); had != on || on && rounds != c.Rounds && who.Mark != nil {
				result.Marked = append(result.Marked, Marked{who.ID, c.Name, !on, had, rounds})
			}
		}
	}
	mark(verdict.Outcome.End, false)
	mark(verdict.Outcome.Give, true)
	return err
}

// sendHealth deals or heals a verdict's amount. One who cannot take it is unharmed, and does not spoil the move for the other targets.
func (a *Attempt) sendHealth(result *Result, verdict *Verdict, who *Body, healing bool, source *dice.Source) (through int, err error) {
	amount := verdict.Deal
	if healing {
		amount = verdict.Heal
	}
	taking, err := who.healthMove(healing, amount)
	if err != nil {
		result.Steps = append(result.Steps, rules.Step{Text: words.Sentence(err)})
		return 0, nil
	}
	// A plain change of health needs no working.
	taking.Quiet = a.Quiet || who.Sheet().Action(taking.ID) != taking.Move
	through, taken, err := taking.playHealth(healing, source)
	if err != nil {
		return 0, err
	}
	for _, step := range taken.Steps {
		result.Steps = append(result.Steps, stepFor(who.Name, step))
	}
	result.Changes, result.Marked = append(result.Changes, taken.Changes...), append(result.Marked, taken.Marked...)
	verdict.Aftermath = cmp.Or(verdict.Aftermath, taken.Verdicts[0].Name)
	return through, nil
}

// assign gives the roller, or else the target, those of some new values that are theirs. All are worked out before any is stored.
func (a *Attempt) assign(result *Result, settings []*setting, ofTarget bool, source *dice.Source) error {
	who := a.Actor
	if ofTarget {
		who = a.target
	}
	if len(settings) == 0 {
		return nil
	}
	p := &a.planned
	p.edits, p.steps, p.explained = p.edits[:0], nil, nil
	for _, s := range settings {
		var err error
		slot := s.Slot
		if (s.path != "") != ofTarget {
			continue
		} else if ofTarget {
			if slot, err = who.Sheet().Settable(s.path); err != nil {
				continue // This target's sheet has no such field.
			}
		}
		if slot.List == nil || s.inRow {
			err = a.plan(p, s, slot, source)
		} else {
			err = a.planColumn(p, s, slot, who, source)
		}
		if err != nil {
			return err
		}
	}
	if len(p.edits) == 0 {
		return nil
	}
	health := 0
	if a.harmedField != nil {
		health, _ = who.Number(a.harmedField) // The sheet says why a number is missing.
	}
	changes := who.Assign(p.edits)
	if a.harmedField != nil {
		result.fullHarm += a.fullHarm(settings, p.edits, health, changes)
	}
	for _, change := range changes {
		result.Changes = append(result.Changes, Change{who.ID, change})
	}
	for i, step := range p.steps {
		if step.Faces != nil || slices.ContainsFunc(changes, func(c sheet.Change) bool { return c.Slot == p.explained[i] }) {
			result.Steps = append(result.Steps, step)
		}
	}
	return nil
}

// A plan holds new values that are about to be stored. Steps has the working for each of the slots explained.
type plan struct {
	edits     []sheet.Edit
	steps     []rules.Step
	explained []sheet.Slot
}

// planColumn plans a new value in every row of a list.
func (a *Attempt) planColumn(p *plan, s *setting, slot sheet.Slot, who *Body, source *dice.Source) error {
	own := a.Row
	defer func() { a.Row = own }()
	for _, a.Row = range who.Owner(slot).Rows(slot.List) {
		if err := a.plan(p, s, slot, source); err != nil {
			return err
		}
	}
	return nil
}

// plan works out one new value. That of a column is for the attempt's row.
func (a *Attempt) plan(p *plan, s *setting, slot sheet.Slot, source *dice.Source) error {
	edit := sheet.Edit{Slot: slot, To: sheet.Value{Text: s.to.Value}, Reset: s.reset}
	if slot.List != nil {
		edit.Row = a.Row.ID
	}
	if s.value != nil {
		n, roll, err := a.rollFor(slot.Field, s.value, source)
		if edit.To = (sheet.Value{Number: n}); err != nil {
			return err
		}
		if !a.Quiet && (s.value.rolls || (slot.List == nil || s.inRow) && len(s.value.names) > 0) {
			p.steps, p.explained = append(p.steps, a.explain(labelled(slot.Label()), s.value, *roll, n.Mixed())), append(p.explained, slot)
		}
	}
	p.edits = append(p.edits, edit)
	return nil
}

// rollFor is roll for a field's new value, which may be a fraction.
func (a *Attempt) rollFor(field *sheet.Field, f *formula, source *dice.Source) (sheet.Fraction, *dice.Roll, error) {
	if !field.Fraction {
		n, roll, err := a.roll(f, source)
		return notation.Whole(n), roll, err
	}
	a.load(f)
	a.loadDice(f)
	expr, err := f.filled(true)
	if err != nil {
		return sheet.Fraction{}, nil, err
	}
	roll := expr.Roll(source)
	return sheet.ExactWorth(expr, roll), &roll, nil
}
