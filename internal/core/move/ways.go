package move

import (
	"math/big"
	"math/bits"
	"time"
)

// ways counts ways for dice to fall. Nearly every count fits a word, and is then many times as fast as a big.Int.
type ways struct {
	small uint64
	// large is nil unless the count is too large for small. It is never changed.
	large *big.Int
}

func waysOf(n *big.Int) ways {
	if n.IsUint64() {
		return ways{small: n.Uint64()}
	}
	return ways{large: n}
}

func few(n int) ways { return ways{small: uint64(n)} }

func (w ways) big() *big.Int {
	if w.large != nil {
		return w.large
	}
	return w.into(new(big.Int))
}

func (w ways) into(n *big.Int) *big.Int {
	if w.large != nil {
		return n.Set(w.large)
	}
	return n.SetUint64(w.small)
}

func (w ways) isZero() bool { return w == ways{} }

// cost is what arithmetic on so large a count is reckoned to add to a step.
func (w ways) cost() time.Duration {
	if w.large == nil {
		return 0
	}
	return time.Duration(10 * w.large.BitLen())
}

func (w ways) plus(other ways) ways {
	if sum, carry := bits.Add64(w.small, other.small, 0); carry == 0 && w.large == nil && other.large == nil {
		return ways{small: sum}
	}
	return waysOf(new(big.Int).Add(w.big(), other.big()))
}

func (w ways) times(other ways) ways {
	if high, low := bits.Mul64(w.small, other.small); high == 0 && w.large == nil && other.large == nil {
		return ways{small: low}
	}
	return waysOf(new(big.Int).Mul(w.big(), other.big()))
}

// over divides, where that leaves no remainder.
func (w ways) over(other ways) ways {
	if w.large == nil && other.large == nil {
		return ways{small: w.small / other.small}
	}
	return waysOf(new(big.Int).Quo(w.big(), other.big()))
}

func (w ways) toThe(power int) ways {
	result := few(1)
	for bit := bits.Len(uint(power)) - 1; bit >= 0; bit-- {
		if result = result.times(result); power>>bit&1 == 1 {
			result = result.times(w)
		}
	}
	return result
}

func (w ways) gcd(other ways) ways {
	if w.large != nil || other.large != nil {
		return waysOf(new(big.Int).GCD(nil, nil, w.big(), other.big()))
	}
	for other.small != 0 {
		w.small, other.small = other.small, w.small%other.small
	}
	return w
}

// outOf gives the chance of these ways among all.
func (w ways) outOf(all ways) *big.Rat {
	common, chance := w.gcd(all), new(big.Rat).SetInt64(1)
	// Setting the parts spares SetFrac's far slower search for a common factor.
	w.over(common).into(chance.Num())
	all.over(common).into(chance.Denom())
	return chance
}
