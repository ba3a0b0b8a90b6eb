package psrc

import (
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// A scene applies the combat rules to orders that have been allowed.
type scene struct {
	source *dice.Source
	house  rules.HouseRules
	// fight is nil for a lone sheet, whose events gather in told.
	fight *fight.Fight
	told  []fight.Event
	// event is the one that is happening.
	event fight.Event
}

func (s *scene) perform(actor *Fighter, order Order) {
	action := order.Action
	s.begin(actor, order)
	defer s.finish()
	if action == nil {
		return
	}
	actor.TP -= action.TP
	for _, target := range order.Targets {
		switch {
		case action.Hostile():
			s.attack(actor, order, target)
		case action.Technique != nil:
			s.support(actor, order, target)
		default:
			spendPotion(actor.potions, action.ID)
			s.drink(order, target)
		}
	}
	s.tellCost(actor, action)
}

// endTurn counts down all but HOT, which counts by rounds.
func (s *scene) endTurn(f *Fighter) {
	// Going backward, an effect that ends moves none that are still to come.
	for _, effect := range slices.Backward(f.Effects) {
		if condition := effect.Condition; condition != Hot && f.shorten(condition, 1) == 0 {
			s.tellEnded(f, condition)
		}
	}
}

func (s *scene) burn(f *Fighter) {
	burn := f.harm(Fire, f.Effect(Hot).Dice)
	faces := roll(s.source, burn.dice, s.purpose("burn", f))
	s.hurt(f, burn.damage(dice.Sum(faces)))
	s.tellBurn(faces, burn, f)
	if f.has(Hot) && f.shorten(Hot, 1) == 0 {
		s.tellEnded(f, Hot)
	}
}

func (s *scene) attack(actor *Fighter, order Order, target *Fighter) {
	attack := actor.strike(order.Action, target, order.Prepared, s.house)
	result := attack.shoot(s.source, s.purpose("attack", target))
	s.tellShot(attack, result, order, target)
	if !result.hit {
		return
	}
	switch technique := order.Action.Technique; {
	case technique == nil || technique.does == damages:
		faces := roll(s.source, attack.dice(result.critical), s.purpose("damage", target))
		s.hurt(target, attack.harm.damage(dice.Sum(faces)))
		s.tellDamage(faces, attack.harm, target)
	case technique.does == burns:
		s.inflict(actor, target, Effect{Condition: Hot, Turns: actor.Stat(MST), Dice: attack.dice(result.critical)})
	case technique.does == freezes:
		s.inflict(actor, target, Effect{Condition: Cold, Turns: s.resisted(technique, target, "COLD turns")})
	default:
		effect := Effect{Condition: technique.condition, Turns: actor.Stat(MST)}
		for i, stat := range effect.Condition.Stats() {
			effect.Amounts[i] = s.resisted(technique, target, stat.String())
		}
		s.inflict(actor, target, effect)
	}
}

// resisted rolls a technique's dice for something other than damage.
func (s *scene) resisted(technique *Technique, target *Fighter, what string) int {
	faces := roll(s.source, technique.dice, s.purpose(what, target))
	amount := max(dice.Sum(faces)-target.resistances[technique.Element], 0)
	s.tellResisted(faces, what, technique.Element, target, amount)
	return amount
}

func (s *scene) hurt(target *Fighter, damage int) {
	target.setHP(target.HP-damage, target.stats[HP])
}

// inflict keeps the stronger amounts and the longer time.
func (s *scene) inflict(caster, target *Fighter, effect Effect) {
	s.tellEffect(target, effect)
	if effect.Turns == 0 {
		return
	}
	if target.is(caster) {
		// The caster's turn is about to end, and does not count.
		effect.Turns++
	}
	held := target.Effect(effect.Condition)
	effect.Turns, effect.Dice = max(effect.Turns, held.Turns), max(effect.Dice, held.Dice)
	effect.Amounts = [2]int{max(effect.Amounts[0], held.Amounts[0]), max(effect.Amounts[1], held.Amounts[1])}
	target.put(effect)
}

func (s *scene) support(caster *Fighter, order Order, target *Fighter) {
	switch technique := order.Action.Technique; technique.does {
	case strengthens:
		s.inflict(caster, target, Effect{Condition: technique.condition, Turns: caster.Stat(MST), Amounts: [2]int{supportBonus, supportBonus}})
	case cures:
		if picked := target.picked(order); len(picked) > 0 {
			target.put(Effect{Condition: picked[0]})
			s.tellTurns(nil, target, picked[0])
		}
	default:
		s.restore(target, HP, technique.dice, caster.Stat(MST))
	}
}

func (s *scene) drink(order Order, target *Fighter) {
	switch potion := order.Action.Potion; potion.Kind {
	case Mate:
		s.restore(target, HP, potion.Dice, 0)
	case Fluid:
		s.restore(target, TP, potion.Dice, 0)
	case Atomizer:
		s.restore(target, HP, potion.Dice, 0)
		s.restore(target, TP, potion.Dice, 0)
	case Fene:
		faces := roll(s.source, potion.Dice, "turns taken off")
		if target.offstage {
			s.tell("turns", faces, func() string { return numeral.Count(dice.Sum(faces), "turn", "turns") + " taken off" })
		}
		for _, condition := range target.picked(order) {
			target.shorten(condition, dice.Sum(faces))
			s.tellTurns(faces, target, condition)
		}
	}
}

func (s *scene) restore(target *Fighter, stat Stat, count, mst int) {
	pool, purpose := &target.HP, "HP restored"
	if stat == TP {
		pool, purpose = &target.TP, "TP restored"
	}
	faces := roll(s.source, count, purpose)
	before := *pool
	*pool = min(before+dice.Sum(faces)+mst, target.stats[stat])
	s.tellRestored(faces, mst, target, stat, before, *pool)
}
