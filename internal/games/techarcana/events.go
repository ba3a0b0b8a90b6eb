package techarcana

import (
	"fmt"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// The game's kinds of event. A roll's Number is its successes.
const (
	struck       fight.Kind = "attack"
	attempted    fight.Kind = "task"
	tookDamage   fight.Kind = "damage"
	stabilised   fight.Kind = "stabilise"
	opposed      fight.Kind = "oppose"
	concentrated fight.Kind = "concentrate"
	focused      fight.Kind = "focus"
	moved        fight.Kind = "move"
	boughtAction fight.Kind = "buy action"
)

// The grades of a roll to stabilise or oppose.
const succeeded, failed = "success", "failure"

// Wording puts the game's events into words. On a lone sheet a roll has no actor.
var Wording = fight.Wording{Headline: eventHeadline}

func eventHeadline(e fight.Event) string {
	name := e.Actor.Name
	switch e.Kind {
	case tookDamage:
		return describeHarm(e.First())
	case stabilised:
		if e.Grade == succeeded {
			return name + " is stable"
		}
		return name + " is not stable, and may try again next round"
	case opposed:
		verdict := map[string]string{succeeded: "shakes it off", failed: "gives way"}[e.Grade]
		return fmt.Sprintf("%s %s, %d against %d", name, verdict, e.Number, e.First().Amount)
	case concentrated:
		return name + " concentrates on " + e.Action
	case focused:
		return name + " focuses"
	case moved:
		return name + " moves, or takes another brief action"
	case boughtAction:
		return name + " spends Willpower on another action"
	}
	outcome := e.Action
	if effect := e.First(); effect.Kind == fight.Harmed && effect.Target.Name == "" {
		outcome = fmt.Sprintf("%s deals %d %s", e.Action, effect.Amount, words.Capital(effect.What))
	} else if effect.Kind == fight.Harmed {
		outcome = describeHarm(effect)
	}
	if name != "" {
		name += " · "
	}
	return name + grade(max(e.Number, 0)) + ": " + outcome
}

func describeHarm(effect fight.Effect) string {
	text := fmt.Sprintf("%s takes %d %s", effect.Target.Name, effect.Amount, words.Capital(effect.What))
	if effect.Down != "" {
		return text + ", and is " + effect.Down
	} else if effect.Amount == 0 {
		return effect.Target.Name + " takes no harm"
	}
	return text
}

// trial is the event of a roll that succeeds or fails.
func (c *Character) trial(kind fight.Kind, success bool, successes int, steps []rules.Step) fight.Event {
	event := fight.Event{Kind: kind, Actor: fight.Who{Name: c.Name}, Grade: failed, Number: successes, Tone: kit.Tone(success), Steps: steps}
	if success {
		event.Grade = succeeded
	}
	return event
}
