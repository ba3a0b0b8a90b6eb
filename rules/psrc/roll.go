package psrc

import (
	"math/big"
	"sync"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

const (
	sides        = 6
	actionDice   = 3
	prepareBonus = 1
)

func roll(source *dice.Source, count int, purpose string) []int {
	return source.Roll(count, sides, purpose)
}

// atLeast is the chance that some dice total the target or more.
func atLeast(count, target int) *big.Rat { return odds.Sum(count, sides).AtLeast(target) }

// mean is the average worth of some dice.
func mean(count int, worth func(total int) int) *big.Rat {
	sum := new(big.Rat)
	for total, chance := range odds.Sum(count, sides).Outcomes() {
		sum.Add(sum, new(big.Rat).Mul(chance, big.NewRat(int64(worth(total)), 1)))
	}
	return sum
}

// roughChances holds the chance of each total or more on an action's dice,
// for the simulation, which asks too often to use fractions.
var roughChances = sync.OnceValue(func() []float64 {
	chances := make([]float64, actionDice*sides+2)
	for target := range chances {
		chances[target], _ = atLeast(actionDice, target).Float64()
	}
	return chances
})
