package techarcana

import (
	"fmt"
	"math/big"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

const (
	sides          = 10
	baseDifficulty = 8
	easiest        = 2
	hardest        = 10

	poolRule       rules.Ref = "techarcana/rolls#dice-pool"
	difficultyRule rules.Ref = "techarcana/rolls#difficulty"
)

// The successes that each grade of result takes.
const (
	Half        = 1
	Full        = 2
	Exceptional = 3
)

// A Pool is a handful of d10s, and the face that each must reach.
type Pool struct {
	Name             string
	Dice, Difficulty rules.Number
}

// Circumstances are what a player chooses for one roll.
type Circumstances struct {
	// Target and Focus bear on a task or an attack, and Presence on a spell.
	Target   Size
	Focus    int
	Presence Presence
	// Willpower is the points spent on extra dice.
	Willpower int
	// Modifier is whatever else the GM adds to the difficulty.
	Modifier int
}

func taskPool(ability, capability rules.Part, how Circumstances, health int) Pool {
	name := ability.Label
	count := rules.Total("Dice", poolRule, ability)
	if capability.Label != "" {
		name += " + " + capability.Label
		count = rules.Total("Dice", poolRule, ability, capability)
	}
	difficulty := adjust(rules.Total("Difficulty", difficultyRule, part("", baseDifficulty)),
		part(ability.Label, -ability.Value), how.Target.toHit(), part("focus", -how.Focus))
	return actionPool(name, count, difficulty, how, health)
}

// actionPool applies what tasks and spells share. Willpower comes after the
// floor of one die, so that a point spent always buys a die.
func actionPool(name string, count, difficulty rules.Number, how Circumstances, health int) Pool {
	hurt := penaltyAt(health)
	count = adjust(atLeastOne(adjust(count, part("wounds", -hurt.dice))), part("Willpower", how.Willpower))
	difficulty = adjust(difficulty, part("wounds", hurt.difficulty), part("GM", how.Modifier))
	return Pool{name, count, difficulty.Clamp(easiest, hardest, fmt.Sprintf("the limit of %d to %d", easiest, hardest))}
}

// fixedPool is a roll that is not an action, which nothing modifies.
func fixedPool(name string, rule rules.Ref, count rules.Part, difficulty int) Pool {
	return Pool{name, rules.Total("Dice", rule, count), rules.Total("Difficulty", rule, part("", difficulty))}
}

func atLeastOne(n rules.Number) rules.Number { return n.Clamp(1, max(n.Value, 1), "the minimum") }

// Chance is the exact chance of at least so many successes.
func (p Pool) Chance(successes int) *big.Rat {
	count, misses := int64(p.Dice.Value), int64(p.Difficulty.Value-1)
	power := func(base, exponent int64) *big.Int {
		return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
	}
	all := power(sides, count)
	ways := new(big.Int).Set(all)
	for hits := range min(int64(successes), count+1) {
		short := new(big.Int).Binomial(count, hits)
		short.Mul(short, power(sides-misses, hits))
		ways.Sub(ways, short.Mul(short, power(misses, count-hits)))
	}
	return new(big.Rat).SetFrac(ways, all)
}

// Size reads "5 dice at 6".
func (p Pool) Size() string {
	return fmt.Sprintf("%s at %d", numeral.Count(p.Dice.Value, "die", "dice"), p.Difficulty.Value)
}

// Percent writes the chance of at least so many successes.
func (p Pool) Percent(successes int) string { return numeral.Percent(p.Chance(successes), 0) }

// Chances writes those of each grade of success.
func (p Pool) Chances() string {
	return p.Percent(Half) + " · " + p.Percent(Full) + " · " + p.Percent(Exceptional)
}

func (p Pool) roll(source *dice.Source) (successes int, steps []rules.Step) {
	faces := source.Roll(p.Dice.Value, sides, p.Name)
	for _, face := range faces {
		if face >= p.Difficulty.Value {
			successes++
		}
	}
	thrown := rules.Step{Label: p.Name, Faces: faces, Text: fmt.Sprintf("%s at %d+", countSuccesses(successes), p.Difficulty.Value)}
	return successes, []rules.Step{thrown, explain(p.Dice), explain(p.Difficulty)}
}

func countSuccesses(n int) string { return numeral.Count(n, "success", "successes") }

func grade(successes int) string {
	return []string{"Failure", "Half success", "Full success", "Exceptional success"}[min(successes, Exceptional)]
}

// damageDealt turns a weapon's roll into damage, by the attack's successes.
func damageDealt(rolled, successes int) rules.Number {
	damage := rules.Total("Damage", "techarcana/combat#attacking", part("rolled", rolled))
	switch {
	case successes < Half:
		return adjust(damage, part("a miss", -rolled))
	case successes < Full:
		return adjust(damage, part("half success", halfUp(rolled)-rolled))
	default:
		return adjust(damage, part("successes past the third", max(successes-Exceptional, 0)))
	}
}
