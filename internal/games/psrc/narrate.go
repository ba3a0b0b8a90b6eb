package psrc

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// tell adds a line of working. The text is built only if someone will read it.
func (s *scene) tell(faces []int, text func() string) {
	if s.report != nil {
		s.report.Steps = append(s.report.Steps, rules.Step{Faces: faces, Text: text()})
	}
}

func (s *scene) purpose(what string, target *Fighter) string {
	if s.report == nil {
		return ""
	}
	return what + " on " + target.Name
}

func (s *scene) tellOrder(actor *Fighter, order Order) {
	if s.report == nil {
		return
	}
	var names []string
	for _, target := range order.Targets {
		if !target.is(actor) {
			names = append(names, target.Name)
		}
	}
	on := ""
	if names != nil {
		on = " on " + strings.Join(names, ", ")
	}
	switch action := order.Action; {
	case action == nil:
		s.report.Title = actor.Name + " ends the turn"
	case action.Hostile():
		s.report.Title, s.report.Tone = actor.Name+"'s "+action.Name, rules.Bad
	case action.Potion != nil && (actor.Down() || actor.has(Cold)):
		s.report.Title, s.report.Tone = actor.Name+"'s MAG gives a "+action.Name, rules.Good
	default:
		s.report.Title, s.report.Tone = actor.Name+": "+action.Name+on, rules.Good
	}
}

// headline adds what an attack did to one target to the report's title, so that a glance is enough.
func (s *scene) headline(result func() string) {
	if s.report != nil {
		s.report.Title += cmp.Or(s.joint, ": ") + result()
		s.joint = "; "
	}
}

func (s *scene) tellCost(actor *Fighter, action *Action) {
	if action.TP > 0 {
		s.tell(nil, func() string { return fmt.Sprintf("%s spends %d TP, leaving %d", actor.Name, action.TP, actor.TP) })
	}
}

func (s *scene) tellShot(attack strike, result shot, order Order, target *Fighter) {
	if s.report == nil {
		return
	}
	prefix := ""
	if len(order.Targets) > 1 {
		prefix = target.Name + ". "
	}
	s.report.Steps = append(s.report.Steps, attack.steps(result, prefix)...)
	if result.hit {
		s.report.Tone = rules.Good
	} else {
		s.headline(func() string { return "misses " + target.Name })
	}
}

func (s *scene) tellDamage(faces []int, damage harm, target *Fighter) {
	s.tell(faces, func() string { return damage.working(faces) + target.standing(HP, target.HP) })
	s.headline(func() string {
		text := fmt.Sprintf("%d damage to %s", damage.damage(dice.Sum(faces)), target.Name)
		if target.Down() {
			text += ", DOWN"
		}
		return text
	})
}

func (s *scene) tellBurn(faces []int, burn harm, target *Fighter) {
	s.tell(faces, func() string { return target.Name + " burns: " + burn.working(faces) + target.standing(HP, target.HP) })
}

func (s *scene) tellRestored(faces []int, mst int, target *Fighter, stat Stat, before, now int) {
	s.tell(faces, func() string {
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
	s.tell(faces, func() string {
		if resistance := target.resistances[element]; resistance > 0 {
			return fmt.Sprintf("%s: %d%s = %d", what, dice.Sum(faces), term(element.Resistance(), -resistance), amount)
		}
		return fmt.Sprintf("%s: %d", what, amount)
	})
}

func (s *scene) tellEffect(target *Fighter, effect Effect) {
	if effect.Condition.Harmful() {
		s.headline(func() string {
			if effect.Turns == 0 {
				return "no effect on " + target.Name
			}
			return fmt.Sprintf("%s on %s", effect.Condition, target.Name)
		})
	}
	s.tell(nil, func() string {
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
	s.tell(faces, func() string {
		if turns := f.Effect(condition).Turns; turns > 0 {
			return fmt.Sprintf("%s on %s has %s left", condition, f.Name, numeral.Count(turns, "turn", "turns"))
		}
		return fmt.Sprintf("%s on %s ends", condition, f.Name)
	})
}
