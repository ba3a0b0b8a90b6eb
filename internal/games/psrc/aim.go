package psrc

import (
	"math/big"

	"github.com/tableside/tableside/internal/core/rules"
)

// Chance is the chance that a hostile action hits a target, and whether the best of hits would do anything.
func (f *Fighter) Chance(action *Action, target *Fighter, prepared bool, house rules.HouseRules) (hit *big.Rat, works bool) {
	attack := f.strike(action, target, prepared, house)
	return attack.aim.chance(), !attack.futile
}

// Odds adds the chance of a lock-on and the mean damage, which for fire is that of one burn.
func (f *Fighter) Odds(action *Action, target *Fighter, prepared bool, house rules.HouseRules) Odds {
	return f.strike(action, target, prepared, house).odds()
}

func (f *Fighter) aim(action *Action, target *Fighter, prepared bool) actionRoll {
	stat := MST
	if action.Attack != nil {
		stat = ATA
	}
	return actionRoll{label: stat.String(), bonus: f.Stat(stat), prepared: prepared, target: target.Stat(EVP)}
}

// harm is what dice of an element would meet in this fighter.
func (f *Fighter) harm(element Element, count int) harm {
	label := element.Resistance()
	switch {
	case element != Physical:
	case f.resistances[Physical] == 0:
		label = "DFP"
	default:
		label = "DFP+ARM"
	}
	return harm{dice: count, cold: f.has(Cold), reduction: f.Reduction(element), reductionLabel: label}
}

func (f *Fighter) strike(action *Action, target *Fighter, prepared bool, house rules.HouseRules) strike {
	attack := strike{aim: f.aim(action, target, prepared), lck: f.Stat(LCK)}
	attack.plain = attack.lockOn().needed() > actionDice*sides
	switch technique := action.Technique; {
	case technique == nil:
		attack.harm = target.harm(action.Attack.Element, action.Attack.Dice)
		attack.harm.bonus, attack.harm.bonusLabel = f.damageBonus(action), "bonus"
		if action.adds != nil && !f.isMonster() {
			attack.harm.bonusLabel = action.adds.String()
		}
	case technique.does == damages:
		attack.harm = target.harm(technique.Element, technique.dice)
		attack.harm.doubled = technique.Element == Lightning && target.android
	case technique.does == burns:
		// The ice may thaw before the fire does its work.
		attack.harm = harm{dice: technique.dice, reduction: target.resistances[Fire]}
		attack.plain = attack.plain || plainBurns(house) || target.Effect(Hot).Dice >= attack.dice(true)
		attack.futile = f.Stat(MST) == 0
	default:
		attack.plain = true
		attack.futile = technique.dice*sides <= target.resistances[technique.Element] || technique.does == weakens && f.Stat(MST) == 0
		return attack
	}
	attack.futile = attack.futile || attack.harm.damage(attack.dice(!attack.plain)*sides) == 0
	attack.plain = attack.plain || attack.futile
	return attack
}

func plainBurns(house rules.HouseRules) bool { return house.Option(hotCriticalRule) == "plain" }
