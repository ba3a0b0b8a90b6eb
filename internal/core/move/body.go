package move

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

// A Body is whoever makes a move, or is its target.
type Body struct {
	ID, Name string
	*sheet.Reading
	// Secret marks one whose numbers the players may not see.
	Secret bool
	// Mark, if set, gives a condition for some rounds or ends it, and returns the rounds that it had left. Without it, the sheet itself holds them.
	Mark func(name string, on bool, rounds int) (roundsBefore int)

	hurting, healing *Attempt
	// turns holds what each condition does at the start of a turn.
	turns map[*sheet.Condition]*Attempt
}

func (b *Body) mark(name string, on bool, rounds int) (roundsBefore int) {
	if b.Mark != nil {
		return b.Mark(name, on, rounds)
	}
	b.SetCondition(name, on)
	return 0
}

// shift is the move that lowers or raises a number by an amount.
func shift(f *sheet.Field, up bool) *sheet.Move {
	amount, sign := f.ID+"_", " - @"
	if up {
		sign = " + @"
	}
	return &sheet.Move{
		Named: f.Named, Ask: []*sheet.Field{{Named: sheet.Named{ID: amount, Label: words.T("Amount")}, Type: sheet.Number, Asked: true}},
		Set: []sheet.Assignment{{Path: f.ID, To: &sheet.Text{Value: "@" + f.ID + sign + amount}}},
	}
}

// healthMove is how the body takes damage or healing: damage by the game's action if its sheet has that, and otherwise straight from its health.
func (b *Body) healthMove(healing bool, amount int) (*Attempt, error) {
	kept, own := &b.hurting, b.Sheet()
	if healing {
		kept = &b.healing
	}
	if *kept == nil {
		m, health := own.Action(own.Game().Fight.Damage.String()), own.Game().Health(own)
		if m == nil || healing {
			if health == nil {
				return nil, words.Error("{name} has no health to change", "name", b.Name)
			}
			m = shift(health, healing != health.Fills())
		}
		if *kept = New(m, b, nil, nil); !healing {
			(*kept).harmedField = health
		}
	}
	a := *kept
	a.Answers.SetAnswer(a.Amount(), min(max(amount, 0), sheet.Largest))
	return a, a.Allowed(nil)
}

// ChangeHealth deals damage to the body, or heals it. It returns how much got through: armour may lessen damage, and a maximum may lessen healing.
func (b *Body) ChangeHealth(healing bool, amount int, source *dice.Source) (through int, result *Result, err error) {
	a, err := b.healthMove(healing, amount)
	if err != nil {
		return 0, nil, err
	}
	a.Quiet = false
	return a.playHealth(healing, source)
}

func (a *Attempt) playHealth(healing bool, source *dice.Source) (through int, result *Result, err error) {
	if result, err = a.Play(nil, source); err != nil {
		return 0, nil, err
	}
	own := a.Actor.Sheet()
	health := own.Game().Health(own)
	fills := health != nil && health.Fills()
	for i := range result.Changes {
		change := &result.Changes[i]
		// A count that rises beside a health which falls, such as failed saves, is no damage.
		if f := change.Field; f.Counts() && change.Part == "" && (fills || !f.Fills()) {
			by := change.To.Number.Floor() - change.From.Number.Floor()
			if f.Fills() == healing {
				by = -by
			}
			through += max(by, 0)
		}
	}
	return max(through, result.fullHarm), result, nil
}

// fullHarm is the damage that some changes to the actor stand for, if their health had no end: a goblin with 7 HP still takes 16.
// That includes the loss in whatever the health's formula reads, such as temporary hit points, but not what spills over into another score.
func (a *Attempt) fullHarm(settings []*setting, edits []sheet.Edit, before int, changes []sheet.Change) (harm int) {
	set := slices.IndexFunc(settings, func(s *setting) bool { return s.Field == a.harmedField && s.Part == "" })
	edit := slices.IndexFunc(edits, func(e sheet.Edit) bool { return e.Field == a.harmedField && e.Part == "" })
	if set < 0 || edit < 0 {
		return 0
	} else if harm = before - edits[edit].To.Number.Floor(); a.harmedField.Fills() {
		harm = -harm
	}
	for i := range changes {
		if c := &changes[i]; c.Field != a.harmedField && slices.ContainsFunc(settings[set].value.names, func(b binding) bool { return b.ref.Field() == c.Field }) {
			harm += max(c.From.Number.Floor()-c.To.Number.Floor(), 0)
		}
	}
	return harm
}

// StartTurn applies what a condition does at the start of its bearer's turn. The result is nil if that is nothing.
func (b *Body) StartTurn(c *sheet.Condition, source *dice.Source, quiet bool) (*Result, error) {
	a, known := b.turns[c]
	if !known {
		if m := turnMove(c, b.Sheet()); m.Set != nil {
			a = New(m, b, nil, nil)
		}
		if b.turns == nil {
			b.turns = map[*sheet.Condition]*Attempt{}
		}
		b.turns[c] = a
	}
	if a == nil {
		return nil, nil
	}
	a.Quiet = quiet
	return a.Play(nil, source)
}

// turnMove is a condition's "turn", without whatever a sheet has no field for.
func turnMove(c *sheet.Condition, s *sheet.Sheet) *sheet.Move {
	m := &sheet.Move{Named: sheet.Named{Label: c.Name}}
	for _, set := range c.Turn {
		if _, err := s.Settable(set.Path); err == nil {
			m.Set = append(m.Set, set)
		}
	}
	return m
}
