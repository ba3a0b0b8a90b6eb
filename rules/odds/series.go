package odds

import (
	"math/big"
	"math/bits"
)

// A series is a poly packed into one integer, with a slot of whole words for each count from low up.
// Multiplying two of them does a whole convolution. One without words is zero.
type series struct {
	low   int
	words []big.Word
}

// A packing does the arithmetic of series whose slots are of one size.
type packing struct {
	*meter
	slot          int
	a, b, product big.Int
	// spare is handed out in pieces, since most series are too small to be worth an allocation.
	spare []big.Word
}

func (m *meter) packing(all *big.Int) *packing { return &packing{meter: m, slot: len(all.Bits())} }

var oneWord = []big.Word{1}

func (k *packing) zeros(size int) []big.Word {
	const chunk = 256
	if size > chunk/2 {
		return make([]big.Word, size)
	}
	if size > len(k.spare) {
		k.spare = make([]big.Word, chunk)
	}
	words := k.spare[:size:size]
	k.spare = k.spare[size:]
	return words
}

// add adds words to the series, from the slot of a value on.
func (k *packing) add(s *series, value int, words []big.Word) {
	if len(words) == 0 {
		return
	}
	if len(s.words) == 0 {
		s.low = value
	}
	low := min(s.low, value)
	// In floats, since values that lie far apart would overflow.
	size := max(float64(s.low-low)*float64(k.slot)+float64(len(s.words)), float64(value-low)*float64(k.slot)+float64(len(words)))
	if low < s.low || size >= float64(cap(s.words)) {
		if len(s.words) > 0 && low == s.low {
			size *= 2
		}
		if !k.afford(size * wordCost) {
			return
		}
		old, shift := s.words, (s.low-low)*k.slot
		s.low, s.words = low, k.zeros(int(size) + 1)[:shift+len(old)]
		copy(s.words[shift:], old)
	}
	k.afford(addCost(float64(len(words))))
	at := (value - low) * k.slot
	target := s.words[at:cap(s.words)]
	var sum, carry uint
	for i, word := range words {
		sum, carry = bits.Add(uint(target[i]), uint(word), carry)
		target[i] = big.Word(sum)
	}
	end := len(words)
	for ; carry != 0; end++ {
		sum, carry = bits.Add(uint(target[end]), 0, carry)
		target[end] = big.Word(sum)
	}
	s.words = s.words[:max(len(s.words), at+end)]
}

// addProduct adds a times b to the series.
func (k *packing) addProduct(s *series, a, b series) {
	if len(a.words) > 0 && len(b.words) > 0 && k.afford(mulCost(float64(len(a.words)), float64(len(b.words)))) {
		k.add(s, a.low+b.low, k.product.Mul(k.a.SetBits(a.words), k.b.SetBits(b.words)).Bits())
	}
}

func (k *packing) packed(p poly) series {
	if !k.afford(float64(len(p.counts)) * float64(k.slot) * wordCost) {
		return series{}
	}
	words := k.zeros(len(p.counts) * k.slot)
	for i := range p.counts {
		copy(words[i*k.slot:], p.counts[i].Bits())
	}
	return series{p.low, k.a.SetBits(words).Bits()}
}

func (k *packing) unpacked(s series, all *big.Int) poly {
	length := (len(s.words) + k.slot - 1) / k.slot
	if !k.afford(float64(length) * storeCost(float64(k.slot))) {
		return certain(0)
	}
	p := poly{low: s.low, counts: make([]big.Int, length), all: all}
	for i := range p.counts {
		end := min((i+1)*k.slot, len(s.words))
		p.counts[i].SetBits(s.words[i*k.slot : end : end])
	}
	return p.trimmed()
}

// multiply adds two independent values.
func (m *meter) multiply(a, b poly) poly {
	all := new(big.Int).Mul(a.all, b.all)
	k := m.packing(all)
	var product series
	k.addProduct(&product, k.packed(a), k.packed(b))
	return k.unpacked(product, all)
}

// A grid holds a series for each number of dice that bear the first mark, its row, and the second, its column.
// Ways to have more of either than fit are left out.
type grid []series

// A table does the arithmetic of grids of one shape.
type table struct {
	*packing
	rows, columns int
	spareCells    []series
}

func (t *table) blank() grid {
	size := t.rows * t.columns
	if t.afford(float64(size) * cellCost); size > len(t.spareCells) {
		t.spareCells = make([]series, max(size, 24))
	}
	g := t.spareCells[:size:size]
	t.spareCells = t.spareCells[size:]
	return g
}

// scalar is the grid of some ways to have no dice.
func (t *table) scalar(ways []big.Word) grid {
	g := t.blank()
	g[0].words = ways
	return g
}

// addTimes adds a times b to g, and returns it.
func (t *table) addTimes(g, a, b grid) grid {
	for i := range a {
		if len(a[i].words) == 0 || !t.afford(float64(len(b))*2) {
			continue
		}
		for j := range b[:len(b)-i] {
			if len(b[j].words) > 0 && (t.columns == 1 || i%t.columns+j%t.columns < t.columns) {
				t.addProduct(&g[i+j], a[i], b[j])
			}
		}
	}
	return g
}

func (t *table) times(a, b grid) grid { return t.addTimes(t.blank(), a, b) }

func (t *table) raised(g grid, n int) grid {
	if n == 0 {
		return t.scalar(oneWord)
	}
	result := g
	for bit := bits.Len(uint(n)) - 2; bit >= 0; bit-- {
		if result = t.times(result, result); n>>bit&1 == 1 {
			result = t.times(result, g)
		}
	}
	return result
}
