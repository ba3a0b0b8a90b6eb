package psrc

import (
	"fmt"
	"math/big"
	"sync"

	"github.com/tableside/tableside/internal/base/numeral"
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

// actionTotals is worked out once, because every button of a fight shows a chance from it.
var actionTotals = sync.OnceValue(func() *odds.Distribution { return odds.Sum(actionDice, sides) })

// atLeast is the chance that some dice total the target or more.
func atLeast(count, target int) *big.Rat {
	if count == actionDice {
		return actionTotals().AtLeast(target)
	}
	return odds.Sum(count, sides).AtLeast(target)
}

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

// An actionRoll is 3d and a bonus against a target: a task, an attack or a lock-on.
type actionRoll struct {
	label    string
	bonus    int
	prepared bool
	target   int
}

func (a actionRoll) total(faces []int) int {
	if a.prepared {
		return dice.Sum(faces) + a.bonus + prepareBonus
	}
	return dice.Sum(faces) + a.bonus
}

// needed is what the dice must show.
func (a actionRoll) needed() int { return a.target - a.total(nil) }

func (a actionRoll) chance() *big.Rat { return atLeast(actionDice, a.needed()) }

func (a actionRoll) roughChance() float64 {
	chances := roughChances()
	return chances[min(max(a.needed(), 0), len(chances)-1)]
}

func (a actionRoll) working(faces []int) string {
	return a.sum(faces) + " against " + numeral.Format(a.target)
}

func (a actionRoll) sum(faces []int) string {
	var terms string
	if a.bonus != 0 {
		terms = term(a.label, a.bonus)
	}
	if a.prepared {
		terms += term("prepared", prepareBonus)
	}
	if terms != "" {
		terms += " = " + numeral.Format(a.total(faces))
	}
	return fmt.Sprintf("%d%s", dice.Sum(faces), terms)
}

// term writes one labelled term of a sum, such as " + ATA 3".
func term(label string, value int) string {
	if value < 0 {
		return fmt.Sprintf(" − %s %d", label, -value)
	}
	return fmt.Sprintf(" + %s %d", label, value)
}
