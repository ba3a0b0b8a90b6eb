package odds

import (
	"math/big"
	"math/bits"

	"github.com/tableside/tableside/internal/base/notation"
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
	// Series are cut from the store while it lasts, and wanted counts all the words that were asked for.
	store  []big.Word
	wanted int
}

func (m *meter) packing(all *big.Int) *packing { return &packing{meter: m, slot: len(all.Bits())} }

var oneWord = []big.Word{1}

func (k *packing) zeros(size int) []big.Word {
	used := len(k.store)
	if k.wanted += size; used+size > cap(k.store) {
		return make([]big.Word, size)
	}
	k.store = k.store[:used+size]
	return k.store[used : used+size : used+size]
}

func (k *packing) word(n big.Word) []big.Word {
	words := k.zeros(1)
	words[0] = n
	return words
}

// spill is how many words a sum may carry into.
const spill = 2

// room makes the series reach over size words from the slot of a value on, and returns those and its spare ones.
// It returns nil if the meter refuses.
func (k *packing) room(s *series, value, size int) []big.Word {
	if len(s.words) == 0 {
		s.low = value
	}
	if gap := value - s.low; gap < 0 || gap >= cap(s.words) || max(gap*k.slot+size, len(s.words))+spill > cap(s.words) {
		// Values that lie too far apart for any budget would overflow.
		const farthest = 1 << 32
		offset := min(max(gap, -farthest), farthest) * k.slot
		shift := max(-offset, 0)
		need := max(offset+size, len(s.words)) + shift + spill
		if len(s.words) > 0 && gap >= 0 {
			need *= 2
		}
		if !k.afford(float64(need) * wordCost) {
			return nil
		}
		old := s.words
		s.low, s.words = min(s.low, value), k.zeros(need)[:shift+len(old)]
		copy(s.words[shift:], old)
	}
	at := (value - s.low) * k.slot
	s.words = s.words[:max(len(s.words), at+size)]
	return s.words[at:cap(s.words)]
}

// addWords adds words times a factor to target, whose last word in use may carry into the next.
func addWords(target, words []big.Word, factor big.Word) {
	var carry uint
	for i, word := range words {
		high, low := bits.Mul(uint(word), uint(factor))
		low, over := bits.Add(low, uint(target[i]), 0)
		high, _ = bits.Add(high, 0, over)
		low, over = bits.Add(low, carry, 0)
		target[i] = big.Word(low)
		carry, _ = bits.Add(high, 0, over)
	}
	for i := len(words); carry != 0; i++ {
		var low uint
		low, carry = bits.Add(uint(target[i]), carry, 0)
		target[i] = big.Word(low)
	}
}

// add adds words to the series, from the slot of a value on.
func (k *packing) add(s *series, value int, words []big.Word) {
	k.addProduct(s, series{value, words}, series{0, oneWord})
}

// addProduct adds a times b to the series.
func (k *packing) addProduct(s *series, a, b series) {
	// Beyond this many words, math/big is the quicker.
	const short = 3
	if len(a.words) < len(b.words) {
		a, b = b, a
	}
	if len(b.words) == 0 || !k.afford(float64(30+len(a.words)*min(len(b.words), short))) {
		return
	}
	if len(b.words) > short {
		if !k.afford(mulCost(float64(len(a.words)), float64(len(b.words)))) {
			return
		}
		a.words, b.words = k.product.Mul(k.a.SetBits(a.words), k.b.SetBits(b.words)).Bits(), oneWord
	}
	target := k.room(s, a.low+b.low, len(a.words)+len(b.words)-1)
	if target == nil {
		return
	}
	for i, factor := range b.words {
		addWords(target[i:], a.words, factor)
	}
	end := len(s.words) + spill
	for words := s.words[:end]; end > 0 && words[end-1] == 0; {
		end--
	}
	s.words = s.words[:end]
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
	cells         []series
	// unmarked, if set, holds just the values that bear no mark, and they add nothing.
	unmarked *notation.Range
}

func (t *table) blank() grid {
	size, used := t.rows*t.columns, len(t.cells)
	if t.afford(float64(size) * cellCost); used+size > cap(t.cells) {
		used, t.cells = 0, make([]series, 0, max(size, min(2*cap(t.cells)+8, 256)))
	}
	t.cells = t.cells[:used+size]
	return t.cells[used : used+size : used+size]
}

// wipe frees the room of every grid so far, none of which may be used again.
func (t *table) wipe() {
	clear(t.store)
	clear(t.cells)
	if t.wanted > cap(t.store) {
		t.store = make([]big.Word, 0, t.wanted*3/2)
	}
	t.store, t.cells, t.wanted = t.store[:0], t.cells[:0], 0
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
