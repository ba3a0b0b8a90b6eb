package odds

import (
	"math"
	"math/big"
	"math/bits"
	"time"
)

// fullBudget is "about a second". The estimates run about half as high again as the clock.
const fullBudget = 1400 * time.Millisecond

// A meter pays for each step before it is taken, in nanoseconds of native code.
// Once it has refused, every step returns a small placeholder at once.
type meter struct {
	left float64
	err  error
}

func (m *meter) afford(cost float64) bool {
	if m.left -= cost; m.left < 0 && m.err == nil {
		m.err = ErrTooLarge
	}
	return m.err == nil
}

// growing takes n steps, each at least as dear as the last, and refuses as soon as the rest cannot be paid for.
func (m *meter) growing(n int, step func(i int)) {
	for i := 0; i < n && m.err == nil; i++ {
		before := m.left
		step(i)
		if rest := (before - m.left) * float64(n-1-i); rest > m.left {
			m.afford(rest)
		}
	}
}

// each takes n steps in any order. The middle one goes first, on a share of the budget, so that a refusal is quick.
func (m *meter) each(n int, step func(i int)) {
	held := m.left - m.left*min(2/float64(n), 1)
	m.left -= held
	step(n / 2)
	m.left += held
	for i := 0; i < n && m.err == nil; i++ {
		if i != n/2 {
			step(i)
		}
	}
}

const (
	// The costs of a map, for each look-up and for each entry that is made and sorted.
	lookupCost = 40
	entryCost  = 300
	// The costs of making a word of a series, of making a cell of a grid, and of marking a value.
	wordCost = 2
	cellCost = 30
	markCost = 25
)

// words is the size of a number, in which the costs below are reckoned.
func words(n *big.Int) float64 { return powerWords(n, 1) }

// powerWords is the size that a power will have.
func powerWords(base *big.Int, exponent int) float64 {
	size := float64(base.BitLen())
	if base.IsUint64() {
		size = math.Log2(float64(base.Uint64()))
	}
	return math.Floor(size*float64(exponent)/bits.UintSize) + 1
}

func addCost(size float64) float64 { return 12 + 0.6*size }

// mulCost follows math/big, which turns to Karatsuba's method at 40 words.
func mulCost(a, b float64) float64 {
	short, long := min(a, b), max(a, b)
	if short > 40 {
		short = 40 * math.Pow(short/40, math.Log2(3)-1) * 1.5
	}
	return 15 + short*(4+long*0.8)
}

func mulAddCost(a, b float64) float64 { return mulCost(a, b) + addCost(a+b) }

// storeCost is for making a number and later reading it. It is set high to bound memory too.
func storeCost(size float64) float64 { return 100 + 25*size }

// printCost is for reducing a fraction and writing it in decimal.
func printCost(size float64) float64 { return 900 + 800*size + 9*size*size }
