package authored

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/kit"
)

// The actions that change a target's health by a command's Number. Any other is the key of one of the actor's moves.
const hurtAction, healAction = "hurt", "heal"

// The game's kinds of event. A roll's Number is its total, and its Grade is the name of its outcome.
const (
	rolled  fight.Kind = "roll"
	tested  fight.Kind = "test"
	acted   fight.Kind = "action"
	damaged fight.Kind = "damage"
)

// The grades of a test.
const succeeded, failed = "success", "failure"

func (b battle) Resolve(f *fight.Fight, actor *fight.Fighter, targets []*fight.Fighter, c fight.Command) error {
	b.saved.Rolled = 0
	if c.Action == hurtAction || c.Action == healAction {
		for _, target := range targets {
			if err := b.changeHealth(f, target, c); err != nil {
				return err
			}
		}
		return nil
	}
	all := b.moves(BodyOf(actor))
	at := slices.IndexFunc(all, func(m move) bool { return m.key == c.Action })
	if at < 0 {
		return words.Error("that is no longer on the sheet")
	}
	m := all[at]
	made, err := m.in.Play(m.Move, m.answers(c.Options, targets), f.Dice)
	if err != nil {
		return err
	}
	event := fight.Event{Kind: acted, Actor: actor.Who(), Action: m.Label, Steps: made.Steps, Effects: b.changes(actor, made)}
	if roll := made.Roll; roll != nil {
		event.Kind, event.Number, event.Grade, event.Steps[0].Label = rolled, roll.Total, roll.Outcome, m.Label
		switch {
		case roll.Outcome != "":
		case roll.Goal != nil:
			event.Kind, event.Grade, event.Tone = tested, map[bool]string{true: succeeded, false: failed}[roll.Success], kit.Tone(roll.Success)
		case m.Set == nil:
			// A roll that neither succeeds, fails nor has a name may be an amount of damage.
			b.saved.Rolled = min(max(roll.Total, 0), sheet.Largest)
		}
	}
	f.Tell(event)
	return nil
}

func (b battle) changes(who *fight.Fighter, made sheet.Made) (effects []fight.Effect) {
	for _, change := range made.Changes {
		effect := fight.Effect{Kind: fight.Changed, Target: who.Who(), What: change.Label, From: change.From, To: change.To}
		if change.Field == b.Health(BodyOf(who).Sheet()) {
			effect.Kind = fight.HealthChanged
		}
		effects = append(effects, effect)
	}
	return effects
}

// changeHealth has the target take damage by the game's action, if their sheet has it, and otherwise changes their health.
// It reports what got through, which armour or a maximum may have made less than what was sent.
func (b battle) changeHealth(f *fight.Fight, target *fight.Fighter, c fight.Command) error {
	body, healing, wasDown := BodyOf(target), c.Action == healAction, target.Down()
	m, health := body.Sheet().Action(b.Fight.Damage.String()), b.Health(body.Sheet())
	if m == nil || healing {
		if health == nil {
			return words.Error("{name} has no health to change", "name", target.Name)
		}
		m = sheet.Shift(health, healing != health.Fills())
	}
	made, err := body.Play(m, m.Answer(min(max(c.Number, 0), sheet.Largest)), f.Dice)
	if err != nil {
		return err
	}
	effect, event := fight.Effect{Kind: fight.Harmed, Target: target.Who()}, fight.Event{Kind: damaged, Actor: target.Who(), Steps: made.Steps}
	for _, change := range made.Changes {
		if change.Field.Fills() == healing {
			change.By = -change.By
		}
		effect.Amount += max(change.By, 0)
	}
	switch {
	case healing:
		effect.Kind = fight.Healed
	case target.Down() && !wasDown:
		effect.Down, event.Tone = "down", rules.Bad
	case effect.Amount == 0 && made.Changes != nil:
		// It changed something that is not counted, such as a switch.
		effect.Kind = fight.Named
	}
	event.Effects = append([]fight.Effect{effect}, b.changes(target, made)...)
	f.Tell(event)
	return nil
}

// Wording puts the game's events into words.
var Wording fight.Wording = func(e fight.Event) string {
	headline := headline(e)
	var changes []string
	for _, effect := range e.Effects {
		if effect.Kind == fight.Changed || effect.Kind == fight.HealthChanged {
			changes = append(changes, effect.What+" "+effect.From+" → "+effect.To)
		}
	}
	if changes != nil {
		headline = words.T("{event}: {changes}", "event", headline, "changes", strings.Join(changes, ", "))
	}
	if e.First().Down != "" {
		return words.T("{event}, and is down", "event", headline)
	}
	return headline
}

func headline(e fight.Event) string {
	name, effect := e.Actor.Name, e.First()
	switch {
	case e.Kind == tested && e.Grade == succeeded:
		return words.T("{name} · {move}: {total}, success", "name", name, "move", e.Action, "total", e.Number)
	case e.Kind == tested:
		return words.T("{name} · {move}: {total}, failure", "name", name, "move", e.Action, "total", e.Number)
	case e.Kind == rolled && e.Grade != "":
		return words.T("{name} · {move}: {total}, {outcome}", "name", name, "move", e.Action, "total", e.Number, "outcome", e.Grade)
	case e.Kind == rolled:
		return words.T("{name} · {move}: {total}", "name", name, "move", e.Action, "total", e.Number)
	case e.Kind != damaged:
		return name + " · " + e.Action
	case effect.Kind == fight.Healed:
		return words.T("{name} heals {amount}", "name", name, "amount", effect.Amount)
	case effect.Amount > 0:
		return words.T("{name} takes {amount}", "name", name, "amount", effect.Amount)
	case effect.Kind == fight.Named || effect.Down != "":
		return words.T("{name} is hit", "name", name)
	}
	return words.T("{name} takes no harm", "name", name)
}
