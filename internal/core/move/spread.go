package move

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"time"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// A spread is all that one throw can come to, with the ways to each.
type spread struct {
	all  []possible
	ways *big.Int
	// places finds one that is listed already.
	places map[string]int
}

type possible struct {
	Rolled
	ways *big.Int
}

// add counts more ways to a result. Only what is wanted of it tells it from another.
func (s *spread) add(want wanted, total int, kept []int, ways *big.Int) {
	if kept = kept[:min(len(kept), want.ranks)]; !want.total {
		total = 0
	}
	key := strconv.AppendInt(make([]byte, 0, 32), int64(total), 36)
	for _, value := range kept {
		key = strconv.AppendInt(append(key, ' '), int64(value), 36)
	}
	if at, listed := s.places[string(key)]; listed {
		s.all[at].ways.Add(s.all[at].ways, ways)
		return
	}
	s.places[string(key)], s.all = len(s.all), append(s.all, possible{Rolled{Total: total, Kept: slices.Clone(kept)}, new(big.Int).Set(ways)})
}

func (c *counter) newSpread(expr *dice.Expr, want wanted) (*spread, error) {
	if want.ranks == 0 {
		return c.totals(expr)
	} else if pool, oneDie := (*notation.Expr)(expr).LonePool(); pool != nil {
		return c.sortedHands(expr, pool, (*dice.Expr)(oneDie), want)
	}
	return c.everyRoll(expr, want)
}

// totals is the spread of a throw whose single dice do not matter.
func (c *counter) totals(expr *dice.Expr) (*spread, error) {
	d, spent, err := odds.Metered(expr, c.left)
	if c.left -= spent; err != nil {
		return nil, err
	}
	if success := d.Success(); success != nil {
		failures := new(big.Int).Sub(success.Denom(), success.Num())
		either := []possible{{Rolled{Total: 0}, failures}, {Rolled{Total: 1}, success.Num()}}
		return &spread{all: slices.DeleteFunc(either, func(p possible) bool { return p.ways.Sign() == 0 }), ways: success.Denom()}, nil
	}
	totals, ways, all := d.Ways()
	s := &spread{all: make([]possible, len(totals)), ways: all}
	for i, total := range totals {
		s.all[i].Total, s.all[i].ways = total, &ways[i]
	}
	return s, nil
}

// sortedHands is the spread of one pool of like dice. It goes through them from the highest face down, and stops once the rest cannot matter.
func (c *counter) sortedHands(expr *dice.Expr, pool *notation.Pool, oneDie *dice.Expr, want wanted) (*spread, error) {
	faces, err := c.totals(oneDie)
	if err != nil {
		return nil, err
	}
	h := &hands{counter: c, expr: (*notation.Expr)(expr), pool: pool, faces: faces.all, want: want, until: pool.Count}
	h.spread = &spread{places: map[string]int{}, ways: new(big.Int).Exp(faces.ways, big.NewInt(int64(pool.Count)), nil)}
	for i := range pool.Modifiers {
		if m := &pool.Modifiers[i]; m.Selects() {
			lowest, highest := m.Drops(h.until - h.from)
			h.from, h.until = h.from+max(highest, 0), h.until-max(lowest, 0)
		}
	}
	if !want.total {
		h.until = min(h.until, h.from+want.ranks)
	}
	h.upTo = make([]big.Int, len(h.faces)+1)
	for i, face := range h.faces {
		h.upTo[i+1].Add(&h.upTo[i], face.ways)
	}
	return h.spread, h.deal(len(h.faces), 0, one)
}

// hands lists the ways that a pool can fall, without regard to order.
type hands struct {
	*counter
	expr *notation.Expr
	pool *notation.Pool
	// faces ascend, and upTo[n] counts the ways to any of the first n.
	faces []possible
	upTo  []big.Int
	want  wanted
	// Counted from the highest, the dice from and until these places matter. Those dealt so far are in kept.
	from, until int
	kept        []int
	spread      *spread
}

// deal gives the dice after the first so many any of the lowest faces.
func (h *hands) deal(faces, dealt int, ways *big.Int) error {
	const cost = 400 * time.Nanosecond
	if h.left -= cost + time.Duration(ways.BitLen()); h.left < 0 {
		return odds.ErrTooLarge
	}
	left := h.pool.Count - dealt
	if dealt >= h.until {
		rest := new(big.Int).Exp(&h.upTo[faces], big.NewInt(int64(left)), nil)
		if rest.Sign() == 0 {
			return nil
		}
		return h.record(rest.Mul(rest, ways))
	}
	before := len(h.kept)
	for face := faces - 1; face >= 0; face-- {
		// One or more dice show this face, and none shows any between it and the last.
		more := new(big.Int).Set(ways)
		for n := 1; n <= left; n++ {
			more.Mul(more, h.faces[face].ways).Mul(more, big.NewInt(int64(left-n+1))).Quo(more, big.NewInt(int64(n)))
			if place := dealt + n - 1; h.from <= place && place < h.until {
				h.kept = append(h.kept, h.faces[face].Total)
			}
			if err := h.deal(face, dealt+n, more); err != nil {
				return err
			}
		}
		h.kept = h.kept[:before]
	}
	return nil
}

func (h *hands) record(ways *big.Int) error {
	var counted notation.Range
	if h.pool.Counted != nil {
		counted = h.pool.Counted.Range
	}
	total := 0
	if h.want.total {
		for _, value := range h.kept {
			total += h.pool.Score(counted, value)
		}
		var known bool
		if total, known = h.expr.WorthWith(total); !known {
			return odds.ErrTooLarge
		}
	}
	h.spread.add(h.want, total, h.kept, ways)
	return nil
}

// everyRoll is the spread of any other throw, from rolling it with every run of faces.
func (c *counter) everyRoll(expr *dice.Expr, want wanted) (*spread, error) {
	s := &spread{places: map[string]int{}, ways: big.NewInt(1)}
	var extend func(faces []int, runs *big.Int) error
	extend = func(faces []int, runs *big.Int) error {
		const cost, costOfFace = 800 * time.Nanosecond, 100 * time.Nanosecond
		if c.left -= cost + time.Duration(len(faces))*costOfFace; c.left < 0 {
			return odds.ErrTooLarge
		}
		source := dice.Given(faces...)
		roll := expr.Roll(source)
		short, needsMore := errors.AsType[*dice.Shortage](source.Err())
		if !needsMore {
			s.add(want, sheet.Worth(roll), keptDice(roll), s.share(runs))
			return nil
		}
		next := facesOf(short)
		runs = new(big.Int).Mul(runs, big.NewInt(int64(len(next))))
		for _, face := range next {
			if err := extend(append(faces, face), runs); err != nil {
				return err
			}
		}
		return nil
	}
	return s, extend(nil, one)
}

// share gives the ways of a result whose chance is one in so many, and makes the spread fine enough to hold that.
func (s *spread) share(runs *big.Int) *big.Int {
	common := new(big.Int).GCD(nil, nil, s.ways, runs)
	if scale := common.Quo(runs, common); scale.Cmp(one) != 0 {
		for _, listed := range s.all {
			listed.ways.Mul(listed.ways, scale)
		}
		s.ways.Mul(s.ways, scale)
	}
	return new(big.Int).Quo(s.ways, runs)
}

func facesOf(short *dice.Shortage) (faces []int) {
	if short.Faces != nil {
		return *short.Faces
	}
	for face := short.Low; face <= short.High; face++ {
		faces = append(faces, face)
	}
	return faces
}
