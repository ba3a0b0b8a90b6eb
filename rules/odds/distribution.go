// Package odds gives the exact chances of a dice expression.
//
// A [Distribution] holds whole-number counts over one denominator. Nothing is
// simulated and nothing lists every roll: a die is a polynomial, a sum of dice
// is a power, and a keep conditions on the last die kept. Each step estimates
// its work before it starts, and too much of it is an [ErrTooLarge].
package odds

import (
	"iter"
	"math"
	"math/big"
	"sort"

	"github.com/tableside/tableside/rules/dice"
)

// A Distribution gives the chance of each total. It never changes.
type Distribution struct {
	// totals ascend, and each has a count above zero.
	totals []int
	counts []big.Int
	all    *big.Int
	// unders divide the totals, which are then in no order. They are nil except inside a rounding.
	unders  []int
	goal    *dice.Goal
	success *big.Rat
}

// Min is the lowest possible total.
func (d *Distribution) Min() int { return d.totals[0] }

// Max is the highest possible total.
func (d *Distribution) Max() int { return d.totals[len(d.totals)-1] }

// Mean is the average total.
func (d *Distribution) Mean() *big.Rat {
	var sum, total, product big.Int
	for i := range d.totals {
		sum.Add(&sum, product.Mul(&d.counts[i], total.SetInt64(int64(d.totals[i]))))
	}
	return d.fraction(&sum)
}

// AtLeast is the chance of this total or more.
func (d *Distribution) AtLeast(total int) *big.Rat { return d.Between(total, math.MaxInt) }

// Between is the chance of a total from low to high, both included.
func (d *Distribution) Between(low, high int) *big.Rat { return d.fraction(d.count(low, high)) }

// Goal returns the totals that succeed, or nil unless the total is compared with a number.
func (d *Distribution) Goal() *dice.Goal {
	if d.goal == nil {
		return nil
	}
	return new(*d.goal)
}

// Success is the chance of meeting the goal, or nil if the total is not compared.
func (d *Distribution) Success() *big.Rat {
	switch {
	case d.success != nil:
		return new(big.Rat).Set(d.success)
	case d.goal != nil:
		return d.Between(d.goal.Low, d.goal.High)
	}
	return nil
}

// Outcomes yields each possible total with its chance, lowest first.
func (d *Distribution) Outcomes() iter.Seq2[int, *big.Rat] {
	return func(yield func(int, *big.Rat) bool) {
		for i, total := range d.totals {
			if !yield(total, d.fraction(&d.counts[i])) {
				return
			}
		}
	}
}

// Ways gives each possible total, lowest first, with how many of all the equally likely ways lead to it. None of them may be changed.
func (d *Distribution) Ways() (totals []int, ways []big.Int, all *big.Int) {
	return d.totals, d.counts, d.all
}

func (d *Distribution) count(low, high int) *big.Int {
	sum := new(big.Int)
	for i := sort.SearchInts(d.totals, low); i < len(d.totals) && d.totals[i] <= high; i++ {
		sum.Add(sum, &d.counts[i])
	}
	return sum
}

func (d *Distribution) fraction(count *big.Int) *big.Rat { return new(big.Rat).SetFrac(count, d.all) }
