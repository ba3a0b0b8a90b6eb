package authored

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// The actions that change a target's health by a command's Number. Any other is the key of one of the actor's moves,
// or after revisePrefix, the id of a way to change the latest result.
const hurtAction, healAction, revisePrefix = "hurt", "heal", "after "

func (b *battle) Resolve(f *fight.Fight, actor *fight.Fighter, targets []*fight.Fighter, c fight.Command) error {
	b.playing = f
	if c.Action == hurtAction || c.Action == healAction {
		for _, target := range targets {
			if err := b.changeHealth(f, target, c); err != nil {
				return err
			}
		}
		return nil
	}
	if id, revises := strings.CutPrefix(c.Action, revisePrefix); revises {
		return b.revise(f, actor, id)
	}
	o := BodyOf(actor).option(c.Action)
	if o == nil {
		return words.Error("that is no longer on the sheet")
	} else if o.Targets != "" && len(targets) == 0 {
		return words.Error("tap a target first")
	}
	b.saved.ThisTurn = ThisTurn{Moves: b.saved.Moves + 1}
	a, stood := o.answered(c.Options), standing(f)
	a.Quiet = f.Quiet
	result, err := a.Play(o.bodies(targets), f.Dice)
	if err != nil {
		return err
	}
	if f.Quiet {
		return nil
	}
	b.offerAsDamage(o, result.Roll)
	f.Tell(b.eventOf(f, actor, a, o.label, result, stood))
	if o.After != nil {
		b.saved.Last = &LastMove{Key: o.key, Answers: a.Answers.Values(), Targets: fight.IDs(targets), Result: result.Revisable(), Event: f.Latest()}
	}
	return nil
}

// offerAsDamage notes a roll that neither succeeds, fails nor has a name, since that may be an amount of damage.
func (b *battle) offerAsDamage(o *option, roll *dice.Roll) {
	if o.isDamage && roll != nil && roll.Outcome == "" && roll.Goal == nil {
		b.saved.Rolled = min(max(roll.Total, 0), sheet.Largest)
	}
}

// standing lists who is on their feet, so that an event can say who falls. A simulation has no use for that.
func standing(f *fight.Fight) []*fight.Fighter {
	if f.Quiet {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.Fighters), (*fight.Fighter).Down)
}

// lastAttempt gives the move whose result can still be changed, and those that it affected. It is nil if there is none.
func (b *battle) lastAttempt(f *fight.Fight, actor *fight.Fighter) (a *move.Attempt, targets []*fight.Fighter) {
	last := b.saved.Last
	if last == nil || BodyOf(actor).option(last.Key) == nil {
		return nil, nil
	}
	o := BodyOf(actor).option(last.Key)
	for _, id := range last.Targets {
		if target := f.Fighter(id); target == nil {
			return nil, nil
		} else if o.readsTarget() {
			targets = append(targets, target)
		}
	}
	return o.With(new(last.Answers.Clone())), targets
}

func (b *battle) revise(f *fight.Fight, actor *fight.Fighter, id string) error {
	a, targets := b.lastAttempt(f, actor)
	if a == nil {
		return words.Error("that roll can no longer be changed")
	}
	last := b.saved.Last
	result, err := a.Revise(&last.Result, id, bodiesOf(targets), f.Dice)
	if err != nil {
		return err
	}
	o := BodyOf(actor).option(last.Key)
	b.offerAsDamage(o, result.Roll)
	// Whoever is down after it is said to be, since the result that it replaces no longer counts.
	event := b.eventOf(f, actor, a, a.RevisedTitle(o.label, result), result, targets)
	event.Replaces = last.Event
	f.Tell(event)
	last.Result, last.Event = result.Revisable(), f.Latest()
	return nil
}

// eventOf tells of a move's result. Those who stood before it are said to fall if they have.
func (b *battle) eventOf(f *fight.Fight, actor *fight.Fighter, a *move.Attempt, label string, result *move.Result, stood []*fight.Fighter) fight.Event {
	event := fight.Event{Kind: acted, Actor: actor.Who(), Action: label, Steps: result.Steps, Passages: result.Passages()}
	switch roll, first := result.Roll, result.Verdicts[0]; {
	case a.Outcomes != nil || a.Marks != nil || roll == nil && len(first.Dice) > 0:
		if event.Kind = moved; a.Outcomes == nil && len(first.Dice) > 0 {
			event.Grade, event.Number = total, first.Dice[len(first.Dice)-1].Total
		}
		for _, verdict := range result.Verdicts {
			who := actor
			if a.Targets != "" {
				who = f.Fighter(verdict.Target)
			}
			event.Effects = append(event.Effects, effectsOf(verdict, who, who.Down() && slices.Contains(stood, who))...)
			if verdict.Harm > 0 {
				event.Tone = kit.Tone(who.Foe != actor.Foe)
			}
		}
	case roll == nil:
	case roll.Outcome == "" && roll.Goal != nil:
		event.Kind, event.Number, event.Grade, event.Tone = tested, roll.Total, map[bool]string{true: succeeded, false: failed}[roll.Success], kit.Tone(roll.Success)
	default:
		event.Kind, event.Number, event.Grade = rolled, roll.Total, roll.Outcome
	}
	if event.Kind != moved && result.Roll != nil && a.Targets != "" {
		event.Action += " → " + words.Tally(kit.Texts(result.Verdicts, func(v move.Verdict) string { return f.Fighter(v.Target).Name }))
	}
	event.Effects = append(event.Effects, b.changes(f, a.Noteworthy(result), result.Marked)...)
	return event
}

// effectsOf tells how a move went for one fighter. The first effect has the outcome as its Grade, and the marks as its What.
func effectsOf(verdict move.Verdict, who *fight.Fighter, fell bool) []fight.Effect {
	effects := []fight.Effect{{Kind: fight.Named, Target: who.Who(), Grade: verdict.Name, What: strings.Join(verdict.Marks, ", ")}}
	if o := verdict.Outcome; o != nil && o.Deal != nil {
		effects = append(effects, fight.Effect{Kind: fight.Harmed, Target: who.Who(), Amount: verdict.Harm, Grade: verdict.Aftermath})
	}
	if o := verdict.Outcome; o != nil && o.Heal != nil {
		effects = append(effects, fight.Effect{Kind: fight.Healed, Target: who.Who(), Amount: verdict.Healed})
	}
	if fell {
		effects[len(effects)-1].Down = down
	}
	return effects
}

// changes tells of the values and conditions that have changed.
func (b *battle) changes(f *fight.Fight, changes []move.Change, marked []move.Marked) (effects []fight.Effect) {
	for _, change := range changes {
		who := f.Fighter(change.Who)
		effect := fight.Effect{Kind: fight.Changed, Target: who.Who(), What: change.Label(), From: change.Shown(change.From), To: change.Shown(change.To)}
		if change.Field == b.Health(BodyOf(who).Sheet()) && change.Part == "" {
			effect.Kind = fight.HealthChanged
		}
		effects = append(effects, effect)
	}
	for _, one := range marked {
		effect := fight.Effect{Kind: fight.Afflicted, Target: f.Fighter(one.Who).Who(), What: one.Condition}
		if one.Ended {
			effect.Kind = fight.Unaffected
		}
		effects = append(effects, effect)
	}
	return effects
}

// changeHealth reports what got through, which armour or a maximum may have made less than what was sent.
func (b *battle) changeHealth(f *fight.Fight, target *fight.Fighter, c fight.Command) error {
	healing, wasDown := c.Action == healAction, target.Down()
	through, result, err := BodyOf(target).ChangeHealth(healing, c.Number, f.Dice)
	if err != nil {
		return err
	}
	if !healing && b.saved.Rolled > 0 && !slices.Contains(b.saved.Dealt, target.ID) {
		// A revision could not take this damage back.
		b.saved.Dealt, b.saved.Last = append(b.saved.Dealt, target.ID), nil
	}
	effect := fight.Effect{Kind: fight.Harmed, Target: target.Who(), Amount: through, Grade: result.Verdicts[0].Name}
	event := fight.Event{Kind: damaged, Actor: target.Who(), Steps: result.Steps, Passages: result.Passages()}
	switch {
	case healing:
		effect.Kind = fight.Healed
	case target.Down() && !wasDown:
		effect.Down, event.Tone = down, rules.Bad
	case through == 0 && cmp.Or(len(result.Changes), len(result.Marked)) > 0:
		// It changed something that is not counted, such as a switch.
		effect.Kind = fight.Named
	}
	event.Effects = append([]fight.Effect{effect}, b.changes(f, result.Changes, result.Marked)...)
	f.Tell(event)
	return nil
}
