package odds

import (
	"math/big"

	"github.com/tableside/tableside/internal/base/notation"
)

// A poly counts the ways to get each value from low up, out of all. Adding
// independent values multiplies their polys. Polys share their numbers, so only
// the function that makes one may change it.
type poly struct {
	low    int
	counts []big.Int
	all    *big.Int
}

// blank returns zero counts with room to grow as large as all, in one allocation.
func blank(low, high int, all *big.Int) poly {
	p := poly{low: low, counts: make([]big.Int, high-low+1), all: all}
	room := len(all.Bits()) + 2
	store := make([]big.Word, room*len(p.counts))
	for i := range p.counts {
		p.counts[i].SetBits(store[i*room : i*room : (i+1)*room])
	}
	return p
}

func certain(value int) poly {
	counts := make([]big.Int, 1)
	return poly{low: value, counts: counts, all: counts[0].SetBits(oneWord)}
}

// fair counts a die's faces, which need not lie close together.
func fair(die *notation.Die) *Distribution {
	sides := die.Sides()
	d := &Distribution{all: big.NewInt(int64(sides)), totals: make([]int, 0, sides), counts: make([]big.Int, sides)}
	ways := make([]big.Word, sides)
	for rank := range sides {
		if face := die.Face(rank); rank == 0 || face != d.Max() {
			d.totals = append(d.totals, face)
		}
		last := len(d.totals) - 1
		ways[last]++
		d.counts[last].SetBits(ways[last : last+1 : last+1])
	}
	d.counts = d.counts[:len(d.totals)]
	return d
}

func (p poly) high() int { return p.low + len(p.counts) - 1 }

func (p poly) at(value int) *big.Int { return &p.counts[value-p.low] }

// trimmed leaves out the impossible values at both ends, but keeps at least one count.
func (p poly) trimmed() poly {
	for len(p.counts) > 1 && p.counts[0].Sign() == 0 {
		p.low, p.counts = p.low+1, p.counts[1:]
	}
	for len(p.counts) > 1 && p.at(p.high()).Sign() == 0 {
		p.counts = p.counts[:len(p.counts)-1]
	}
	return p
}

// reduced takes any common factor out of the counts, which shrinks every number made from them.
func (p poly) reduced() poly {
	var common big.Int
	for i := range p.counts {
		if common.GCD(nil, nil, &common, &p.counts[i]).BitLen() == 1 {
			return p
		}
	}
	smaller := blank(p.low, p.high(), new(big.Int).Quo(p.all, &common))
	for i := range p.counts {
		smaller.counts[i].Quo(&p.counts[i], &common)
	}
	return smaller
}

// mirrored negates every value.
func (p poly) mirrored() poly {
	mirror := poly{low: -p.high(), counts: make([]big.Int, len(p.counts)), all: p.all}
	for i := range p.counts {
		mirror.at(-p.low - i).SetBits(p.counts[i].Bits())
	}
	return mirror
}

// addScaled adds other's counts, times a factor, with its values moved by shift.
func (p poly) addScaled(other poly, factor *big.Int, shift int, scratch *big.Int) {
	target := p.counts[other.low+shift-p.low:]
	for i := range other.counts {
		if count := &other.counts[i]; count.Sign() != 0 {
			target[i].Add(&target[i], scratch.Mul(count, factor))
		}
	}
}

func raise(base *big.Int, exponent int) *big.Int {
	return new(big.Int).Exp(base, big.NewInt(int64(exponent)), nil)
}
