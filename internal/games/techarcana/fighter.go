package techarcana

import (
	"cmp"
	"fmt"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// A Turn is what a fight remembers about one fighter, beyond their sheet.
type Turn struct {
	// Used and Bought count this round's actions: those spent, and those that Willpower added.
	Used   int `json:"used,omitempty"`
	Bought int `json:"bought,omitempty"`
	// Tried marks this round's roll to stabilise as made.
	Tried bool `json:"tried,omitempty"`
	// Focus waits for the next roll.
	Focus int `json:"focus,omitempty"`
	// Concentration is the actions spent so far on the spell whose id, or else name, is Casting.
	Casting       string `json:"casting,omitempty"`
	Concentration int    `json:"concentration,omitempty"`
	// CastingWith is what was chosen for that spell's roll.
	CastingWith SpellChoices `json:"castingWith,omitzero"`
}

// SpellChoices are the circumstances that wait with a spell until it is rolled.
type SpellChoices struct {
	Presence  Presence `json:"presence,omitempty"`
	Willpower int      `json:"willpower,omitempty"`
	Modifier  int      `json:"modifier,omitempty"`
}

func (c SpellChoices) check() error {
	return cmp.Or(oneOf("the presence", cmp.Or(c.Presence, Presences()[0]), Presences()),
		kit.Within("the number of Will dice", c.Willpower, 0, MaxLevel), kit.Within("the change of difficulty", c.Modifier, -MaxLevel, MaxLevel))
}

// chooseForSpell sets what the spell in progress will be rolled with.
func (t *Turn) chooseForSpell(how Circumstances) {
	t.CastingWith = SpellChoices{how.Presence, how.Willpower, how.Modifier}
}

// ForSpell adds to the circumstances of the moment those that were chosen for a spell in progress.
func (f Fighter) ForSpell(how Circumstances) Circumstances {
	if f.Casting != "" {
		how.Presence, how.Modifier = cmp.Or(f.CastingWith.Presence, how.Presence), f.CastingWith.Modifier
		how.Willpower = min(max(how.Willpower, f.CastingWith.Willpower), f.Sheet.WillpowerLeft())
	}
	return how
}

func (t *Turn) stopCasting() { t.Casting, t.Concentration, t.CastingWith = "", 0, SpellChoices{} }

// newRound restores the actions. Focus and concentration carry over.
func (t *Turn) newRound() { t.Used, t.Bought, t.Tried = 0, 0, false }

func (t *Turn) check() error {
	return cmp.Or(kit.Within("the number of actions used", t.Used, 0, MaxAmount),
		kit.Within("the number of actions bought", t.Bought, 0, MaxAmount), kit.Within("focus", t.Focus, 0, MaxAmount),
		kit.Within("concentration", t.Concentration, 0, MaxLevel), t.CastingWith.check())
}

// A Fighter is a character in a fight, where what they do costs actions.
type Fighter struct {
	Sheet *Character
	*Turn
}

// ActionsLeft is what remains of this round's actions.
func (f Fighter) ActionsLeft() int {
	if f.Sheet.State() != Conscious {
		return 0
	}
	return max(f.Sheet.Actions().Value+f.Bought-f.Used, 0)
}

// SetActionsLeft lets the GM overrule the count, as for a dodge out of turn.
func (f Fighter) SetActionsLeft(left int) {
	spare := f.Sheet.Actions().Value - left
	f.Used, f.Bought = max(spare, 0), max(-spare, 0)
}

// CanStabilise refuses a second try in one round.
func (f Fighter) CanStabilise() error {
	if f.Tried {
		return fmt.Errorf("%s may try again next round", f.Sheet.Name)
	}
	return nil
}

// Stabilise makes this round's try.
func (f Fighter) Stabilise(source *dice.Source) (fight.Event, error) {
	if err := f.CanStabilise(); err != nil {
		return fight.Event{}, err
	}
	f.Tried = true
	return f.Sheet.Stabilise(source)
}

// CanAct says why the fighter may not take an action, if so.
func (f Fighter) CanAct() error {
	if err := f.Sheet.CanAct(); err != nil || f.ActionsLeft() > 0 {
		return err
	}
	return fmt.Errorf("%s has no actions left this round", f.Sheet.Name)
}

// Act spends an action on anything but a spell, which breaks concentration.
func (f Fighter) Act() error {
	if err := f.CanAct(); err != nil {
		return err
	}
	f.Used++
	f.stopCasting()
	return nil
}

// ActToRoll spends an action on a roll, and uses up the focus that waited for it.
func (f Fighter) ActToRoll() error {
	if err := f.Act(); err != nil {
		return err
	}
	f.Focus = 0
	return nil
}

// TakeAim spends an action to focus.
func (f Fighter) TakeAim() error {
	if err := f.Act(); err != nil {
		return err
	}
	f.Focus++
	return nil
}

// BuyAction spends a point of Willpower on one more action this round.
func (f Fighter) BuyAction() error {
	if err := f.Sheet.CanSpendWillpower(); err != nil {
		return err
	}
	f.Sheet.WillpowerSpent++
	f.SetActionsLeft(f.ActionsLeft() + 1)
	return nil
}

// ActionsToCast is how many more actions the spell needs.
func (f Fighter) ActionsToCast(spell Spell) int {
	if f.Casting != "" && (spell.ID == f.Casting || spell.is(f.Casting)) {
		return max(spell.Actions-f.Concentration, 1)
	}
	return spell.Actions
}

// Cast spends actions on a spell, and rolls it once it has had them all. That roll uses up any focus.
func (f Fighter) Cast(spell Spell, target *Character, how Circumstances, source *dice.Source) (fight.Event, error) {
	if err := cmp.Or(f.CanAct(), f.Sheet.CanCast(spell)); err != nil {
		return fight.Event{}, err
	}
	needed := f.ActionsToCast(spell)
	spent := min(needed, f.ActionsLeft())
	f.Used += spent
	if spent < needed {
		f.Casting, f.Concentration = cmp.Or(spell.ID, spell.Name), spell.Actions-needed+spent
		f.chooseForSpell(how)
		return fight.Event{
			Kind: concentrated, Actor: fight.Who{Name: f.Sheet.Name}, Action: spell.Name,
			Steps: []rules.Step{kit.Step("It needs %s", numeral.Count(needed-spent, "more action", "more actions"))},
		}, nil
	}
	f.stopCasting()
	f.Focus = 0
	return f.Sheet.Cast(spell, target, how, source)
}
