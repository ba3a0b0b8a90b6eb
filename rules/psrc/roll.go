package psrc

import (
	"math/big"

	"github.com/tableside/tableside/rules/dice"
)

const (
	sides        = 6
	actionDice   = 3
	prepareBonus = 1
)

var actionWays, actionThrows = ways(actionDice)

func roll(source *dice.Source, count int, purpose string) []int {
	return source.Roll(count, sides, purpose)
}

// ways counts the throws of some dice by their total. An int64 holds twice MaxDice.
func ways(count int) (byTotal []int64, throws int64) {
	byTotal, throws = []int64{1}, 1
	for range count {
		next := make([]int64, len(byTotal)+sides)
		for total, n := range byTotal {
			for face := 1; face <= sides; face++ {
				next[total+face] += n
			}
		}
		byTotal, throws = next, throws*sides
	}
	return byTotal, throws
}

// atLeast is the chance that some dice total the target or more.
func atLeast(count, target int) *big.Rat {
	byTotal, throws := ways(count)
	return big.NewRat(enough(byTotal, target), throws)
}

func enough(byTotal []int64, target int) int64 {
	var throws int64
	for _, n := range byTotal[min(max(target, 0), len(byTotal)):] {
		throws += n
	}
	return throws
}

// mean is the average worth of some dice.
func mean(count int, worth func(total int) int) *big.Rat {
	byTotal, throws := ways(count)
	sum := new(big.Int)
	for total, n := range byTotal {
		sum.Add(sum, new(big.Int).Mul(big.NewInt(n), big.NewInt(int64(worth(total)))))
	}
	return new(big.Rat).SetFrac(sum, big.NewInt(throws))
}
