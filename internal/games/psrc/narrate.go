package psrc

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// The game's kinds of event.
const (
	attacked    fight.Kind = "attack"
	helped      fight.Kind = "help"
	helpedByMAG fight.Kind = "help from the MAG"
	burned      fight.Kind = "burn"
	effectEnded fight.Kind = "effect ended"
	moved       fight.Kind = "move"
	attempted   fight.Kind = "task"
	frozen      fight.Kind = "frozen"
	unopposed   fight.Kind = "no one to attack"
)

// LockOn is the grade of a critical hit.
const LockOn = "lock-on"

// Wording puts the game's events into words.
var Wording = fight.Wording{Headline: eventHeadline}

func eventHeadline(e fight.Event) string {
	name := e.Actor.Name
	switch e.Kind {
	case attacked:
		return name + "'s " + e.Action + ": " + strings.Join(kit.Texts(e.Effects, describeEffect), "; ")
	case moved:
		if e.Number > 1 {
			return name + " moves twice"
		}
		return name + " moves"
	case attempted:
		return name + "'s " + e.Action + " task: " + e.Grade
	case helpedByMAG:
		return name + "'s MAG gives a " + e.Action
	case helped:
		if len(e.Effects) == 0 {
			return name + ": " + e.Action
		}
		return name + ": " + e.Action + " on " + fight.Names(e.Effects)
	case burned:
		if e.First().Down != "" {
			return name + " burns, and is DOWN"
		}
		return fmt.Sprintf("%s burns for %d", name, e.First().Amount)
	case effectEnded:
		return e.Action + " on " + name + " ends"
	case frozen:
		return name + " is COLD and loses the turn"
	default:
		return name + " has no one to attack"
	}
}

func describeEffect(effect fight.Effect) string {
	name := effect.Target.Name
	switch {
	case effect.Kind == fight.Missed:
		return "misses " + name
	case effect.Kind == fight.Afflicted:
		return effect.What + " on " + name
	case effect.Kind != fight.Harmed:
		return "no effect on " + name
	case effect.Down != "":
		return fmt.Sprintf("%d damage to %s, DOWN", effect.Amount, name)
	}
	return fmt.Sprintf("%d damage to %s", effect.Amount, name)
}

func (f *Fighter) who() fight.Who { return fight.Who{ID: f.ID, Name: f.Name, Foe: f.isMonster()} }

func (f *Fighter) harmed(damage int) fight.Effect {
	effect := fight.Effect{Kind: fight.Harmed, Target: f.who(), Amount: damage}
	if f.Down() {
		effect.Down = "down"
	}
	return effect
}

// quiet holds in a simulation, which builds no events.
func (s *scene) quiet() bool { return s.fight != nil && s.fight.Quiet }

func (s *scene) emit(event fight.Event) {
	if s.fight == nil {
		s.told = append(s.told, event)
	} else {
		s.fight.Tell(event)
	}
}

// finish ends the event that is happening.
func (s *scene) finish() {
	if !s.quiet() {
		s.emit(s.event)
		s.event = fight.Event{}
	}
}

// report words what a lone sheet has done.
func (s *scene) report() rules.Report { return Wording.Reports(s.told)[0] }

// tell adds a line of working, with any dice under their label. The text is built only if someone will read it.
func (s *scene) tell(label string, faces []int, text func() string) {
	if !s.quiet() {
		s.event.Steps = append(s.event.Steps, rules.Step{Label: label, Faces: faces, Text: text()})
	}
}

func (s *scene) affect(effect fight.Effect) {
	if !s.quiet() {
		s.event.Effects = append(s.event.Effects, effect)
	}
}

func (s *scene) purpose(what string, target *Fighter) string {
	if s.quiet() {
		return ""
	}
	return what + " on " + target.Name
}

func (s *scene) begin(actor *Fighter, order Order) {
	switch action := order.Action; {
	case s.quiet():
	case action == nil:
		s.event = fight.Event{Kind: fight.TurnEnded, Actor: actor.who()}
	case action.Hostile():
		s.event = fight.Event{Kind: attacked, Actor: actor.who(), Action: action.Name, Tone: rules.Bad}
	case action.Potion != nil && (actor.Down() || actor.has(Cold)):
		s.event = fight.Event{Kind: helpedByMAG, Actor: actor.who(), Action: action.Name, Tone: rules.Good}
	default:
		s.event = fight.Event{Kind: helped, Actor: actor.who(), Action: action.Name, Tone: rules.Good}
		for _, target := range order.Targets {
			if !target.is(actor) {
				s.affect(fight.Effect{Kind: fight.Named, Target: target.who()})
			}
		}
	}
}

func (s *scene) tellEnded(f *Fighter, condition Condition) {
	s.emit(fight.Event{Kind: effectEnded, Actor: f.who(), Action: string(condition), Aside: true})
}

func (s *scene) tellCost(actor *Fighter, action *Action) {
	if action.TP > 0 {
		s.tell("", nil, func() string { return fmt.Sprintf("%s spends %d TP, leaving %d", actor.Name, action.TP, actor.TP) })
	}
}

func (s *scene) tellShot(attack strike, result shot, order Order, target *Fighter) {
	if s.quiet() {
		return
	}
	prefix := ""
	if len(order.Targets) > 1 {
		prefix = target.Name + ". "
	}
	s.event.Steps = append(s.event.Steps, attack.steps(result, prefix)...)
	if result.hit {
		s.event.Tone = rules.Good
	} else {
		s.affect(fight.Effect{Kind: fight.Missed, Target: target.who()})
	}
	if result.critical {
		s.event.Grade = LockOn
	}
}

func (s *scene) tellDamage(faces []int, damage harm, target *Fighter) {
	if s.quiet() {
		return
	}
	s.tell("damage", faces, func() string { return damage.working(faces) + target.standing(HP, target.HP) })
	s.affect(target.harmed(damage.damage(dice.Sum(faces))))
}

// tellBurn gives a headline of its own only to a burn that fells.
func (s *scene) tellBurn(faces []int, burn harm, target *Fighter) {
	if s.quiet() {
		return
	}
	s.event = fight.Event{Kind: burned, Actor: target.who(), Tone: rules.Bad, Aside: !target.Down()}
	s.tell("damage", faces, func() string { return target.Name + " burns: " + burn.working(faces) + target.standing(HP, target.HP) })
	s.affect(target.harmed(burn.damage(dice.Sum(faces))))
	s.finish()
}

func (s *scene) tellRestored(faces []int, mst int, target *Fighter, stat Stat, before, now int) {
	s.tell(stat.String(), faces, func() string {
		sum := ""
		if mst > 0 {
			sum = fmt.Sprint(dice.Sum(faces), term("MST", mst), " = ")
		}
		rolled := dice.Sum(faces) + mst
		if !target.offstage && now-before < rolled {
			return fmt.Sprintf("%s%d, but only %d %s restored%s, the most", sum, rolled, now-before, stat, target.standing(stat, now))
		}
		return fmt.Sprintf("%s%d %s restored%s", sum, rolled, stat, target.standing(stat, now))
	})
}

// standing ends a line with what the fighter has left.
func (f *Fighter) standing(stat Stat, left int) string {
	switch {
	case f.offstage:
		return ""
	case f.Down():
		return "; DOWN"
	default:
		return fmt.Sprintf("; now %d %s", left, stat)
	}
}

func (s *scene) tellResisted(faces []int, what string, element Element, target *Fighter, amount int) {
	s.tell(what, faces, func() string {
		if resistance := target.resistances[element]; resistance > 0 {
			return fmt.Sprintf("%s: %d%s = %d", what, dice.Sum(faces), term(element.Resistance(), -resistance), amount)
		}
		return fmt.Sprintf("%s: %d", what, amount)
	})
}

func (s *scene) tellEffect(target *Fighter, effect Effect) {
	switch {
	case !effect.Condition.Harmful():
	case effect.Turns == 0:
		s.affect(fight.Effect{Kind: fight.Unaffected, Target: target.who()})
	default:
		s.affect(fight.Effect{Kind: fight.Afflicted, Target: target.who(), What: string(effect.Condition)})
	}
	s.tell("", nil, func() string {
		if effect.Turns == 0 {
			return fmt.Sprintf("%s lasts no turns, so %s is unaffected", effect.Condition, target.Name)
		}
		text := fmt.Sprintf("%s on %s for %s: %s", effect.Condition, target.Name, numeral.Count(effect.Turns, "turn", "turns"), effect.Summary())
		if target.has(effect.Condition) && !target.offstage {
			text += ". It does not stack: the stronger and longer stands"
		}
		return text
	})
}

func (s *scene) tellTurns(faces []int, f *Fighter, condition Condition) {
	s.tell("turns", faces, func() string {
		if turns := f.Effect(condition).Turns; turns > 0 {
			return fmt.Sprintf("%s on %s has %s left", condition, f.Name, numeral.Count(turns, "turn", "turns"))
		}
		return fmt.Sprintf("%s on %s ends", condition, f.Name)
	})
}
