package psrc

import (
	"fmt"
	"math/big"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// lockOnMargin is how far over EVP an attack must be to earn a lock-on roll.
const lockOnMargin = 3

// A strike is one attack on one target, reduced to its numbers.
type strike struct {
	aim actionRoll
	lck int
	// plain marks a strike on which a lock-on roll could change nothing, and futile one on which no roll could.
	plain, futile bool
	harm          harm
}

// A harm is damage on its way to a target.
type harm struct {
	dice, bonus, reduction     int
	doubled, cold              bool
	bonusLabel, reductionLabel string
}

// A shot is how a strike's attack and lock-on rolls fell.
type shot struct {
	aimFaces, lockFaces []int
	hit, critical       bool
}

// Odds are the exact prospects of an attack on one target.
type Odds struct {
	Hit, LockOn *big.Rat
	// Damage is the mean, misses included.
	Damage *big.Rat
}

func (s strike) lockOn() actionRoll {
	return actionRoll{label: "LCK", bonus: s.lck, target: s.aim.target}
}

// shoot rolls to hit, and then to lock on if that is earned.
func (s strike) shoot(source *dice.Source, purpose string) shot {
	result := shot{aimFaces: roll(source, actionDice, purpose)}
	margin := s.aim.total(result.aimFaces) - s.aim.target
	result.hit = margin >= 0
	if margin >= lockOnMargin && !s.plain {
		result.lockFaces = roll(source, actionDice, "lock-on")
		result.critical = s.lockOn().total(result.lockFaces) >= s.aim.target
	}
	return result
}

// dice is how many damage dice a hit rolls.
func (s strike) dice(critical bool) int {
	if critical {
		return 2 * s.harm.dice
	}
	return s.harm.dice
}

func (s strike) odds() Odds {
	odds := Odds{Hit: s.aim.chance(), LockOn: new(big.Rat)}
	if !s.plain {
		clean := s.aim
		clean.target += lockOnMargin
		odds.LockOn.Mul(clean.chance(), s.lockOn().chance())
	}
	ordinary := new(big.Rat).Sub(odds.Hit, odds.LockOn)
	ordinary.Mul(ordinary, mean(s.dice(false), s.harm.damage))
	odds.Damage = new(big.Rat).Mul(odds.LockOn, mean(s.dice(true), s.harm.damage))
	odds.Damage.Add(odds.Damage, ordinary)
	return odds
}

func (s strike) steps(result shot, prefix string) []rules.Step {
	verdict := "Miss"
	if result.hit {
		verdict = "Hit"
	}
	steps := []rules.Step{{Label: "to hit", Faces: result.aimFaces, Text: prefix + verdict + ": " + s.aim.working(result.aimFaces)}}
	if result.lockFaces == nil {
		return steps
	}
	verdict = "No lock-on"
	if result.critical {
		verdict = "Lock-on"
	}
	return append(steps, rules.Step{Label: "lock-on", Faces: result.lockFaces, Text: verdict + ": " + s.lockOn().working(result.lockFaces)})
}

// damage is what is left of a roll once it has met the target.
func (h harm) damage(rolled int) int {
	total := max(rolled+h.bonus, 0)
	if h.doubled {
		total *= 2
	}
	if h.cold {
		total /= 2
	}
	return max(total-h.reduction, 0)
}

func (h harm) working(faces []int) string {
	text := fmt.Sprint(dice.Sum(faces))
	if h.bonus != 0 {
		text += term(h.bonusLabel, h.bonus)
		if h.doubled || h.cold {
			text = "(" + text + ")"
		}
	}
	if h.doubled {
		text += " × 2 (Android)"
	}
	if h.cold {
		text += " ÷ 2 (COLD)"
	}
	if h.reduction > 0 {
		text += term(h.reductionLabel, -h.reduction)
	}
	if damage := fmt.Sprint(h.damage(dice.Sum(faces))); damage != text {
		text += " = " + damage
	}
	return text + " damage"
}
