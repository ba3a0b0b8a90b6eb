package move

import (
	"errors"
	"math/big"
	"strconv"
	"time"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// A spread is all that one throw can come to, with the ways to each. Where only totals are wanted, they ascend.
type spread struct {
	totals []int
	counts []ways
	// all is the sum of the counts.
	all ways
	// hands has each result's kept dice, and is nil where those are not wanted.
	hands [][]int
	// places finds one that is listed already. It is nil where none can come twice.
	places map[string]int
	// kept is where the results' single dice are stored, which spares an allocation for each.
	kept []int
}

func (s *spread) result(at int) Rolled {
	if s.hands == nil {
		return Rolled{Total: s.totals[at]}
	}
	return Rolled{Total: s.totals[at], Kept: s.hands[at]}
}

// add counts more ways to a result. Only what is wanted of it tells it from another.
func (s *spread) add(want wanted, total int, kept []int, count ways) {
	if kept = kept[:min(len(kept), want.ranks)]; !want.total {
		total = 0
	}
	if s.places != nil {
		key := strconv.AppendInt(make([]byte, 0, 32), int64(total), 36)
		for _, value := range kept {
			key = strconv.AppendInt(append(key, ' '), int64(value), 36)
		}
		if at, listed := s.places[string(key)]; listed {
			s.counts[at] = s.counts[at].plus(count)
			return
		}
		s.places[string(key)] = len(s.totals)
	}
	s.kept = append(s.kept, kept...)
	s.totals, s.counts, s.hands = append(s.totals, total), append(s.counts, count), append(s.hands, s.kept[len(s.kept)-len(kept):])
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
		if success.IsInt() {
			return only(success.Sign()), nil
		}
		failures := new(big.Int).Sub(success.Denom(), success.Num())
		return &spread{totals: []int{0, 1}, counts: []ways{waysOf(failures), waysOf(success.Num())}, all: waysOf(success.Denom())}, nil
	}
	totals, counts, all := d.Ways()
	s := &spread{totals: totals, counts: make([]ways, len(totals)), all: waysOf(all)}
	for i := range totals {
		s.counts[i] = waysOf(&counts[i])
	}
	return s, nil
}

// only is the spread of what can come to nothing else.
func only(total int) *spread {
	return &spread{totals: []int{total}, counts: []ways{few(1)}, all: few(1)}
}

// sortedHands is the spread of one pool of like dice. It goes through them from the highest face down, and stops once the rest cannot matter.
func (c *counter) sortedHands(expr *dice.Expr, pool *notation.Pool, oneDie *dice.Expr, want wanted) (*spread, error) {
	faces, err := c.totals(oneDie)
	if err != nil {
		return nil, err
	}
	h := &hands{counter: c, expr: (*notation.Expr)(expr), pool: pool, faces: faces, want: want, until: pool.Count}
	const usual = 24
	h.spread = &spread{
		totals: make([]int, 0, usual), counts: make([]ways, 0, usual), hands: make([][]int, 0, usual), kept: make([]int, 0, 2*usual),
		all: faces.all.toThe(pool.Count),
	}
	for i := range pool.Modifiers {
		if m := &pool.Modifiers[i]; m.Selects() {
			lowest, highest := m.Drops(h.until - h.from)
			h.from, h.until = h.from+max(highest, 0), h.until-max(lowest, 0)
		}
	}
	if !want.total {
		h.until = min(h.until, h.from+want.ranks)
	}
	if h.from > 0 || h.until > want.ranks {
		h.spread.places = map[string]int{}
	}
	h.upTo = make([]ways, len(faces.counts)+1)
	for i, count := range faces.counts {
		h.upTo[i+1] = h.upTo[i].plus(count)
	}
	if h.until <= h.from {
		return h.spread, h.record(h.spread.all)
	}
	return h.spread, h.deal(len(faces.totals), 0, few(1))
}

// hands lists the ways that a pool can fall, without regard to order.
type hands struct {
	*counter
	expr *notation.Expr
	pool *notation.Pool
	// faces ascend, and upTo[n] counts the ways to any of the first n.
	faces *spread
	upTo  []ways
	want  wanted
	// Counted from the highest, the dice from and until these places matter. Those dealt so far are in kept.
	from, until int
	kept        []int
	spread      *spread
}

// deal gives the dice after the first so many any of the lowest faces.
func (h *hands) deal(faces, dealt int, before ways) error {
	const cost = 200 * time.Nanosecond
	left, kept := h.pool.Count-dealt, len(h.kept)
	for face := faces - 1; face >= 0; face-- {
		// Exactly n dice show this face, and none shows any between it and the last. Enough of them settle all that matters.
		exactly, enough := before, ways{}
		for n := 1; n <= left; n++ {
			if h.left -= cost + exactly.cost(); h.left < 0 {
				return odds.ErrTooLarge
			}
			exactly = exactly.times(h.faces.counts[face]).times(few(left - n + 1)).over(few(n))
			if place := dealt + n - 1; h.from <= place && place < h.until {
				h.kept = append(h.kept, h.faces.totals[face])
			}
			if dealt+n >= h.until {
				enough = enough.plus(exactly.times(h.upTo[face].toThe(left - n)))
			} else if err := h.deal(face, dealt+n, exactly); err != nil {
				return err
			}
		}
		if err := h.record(enough); err != nil {
			return err
		}
		h.kept = h.kept[:kept]
	}
	return nil
}

func (h *hands) record(count ways) error {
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
	h.spread.add(h.want, total, h.kept, count)
	return nil
}

// everyRoll is the spread of any other throw, from rolling it with every run of faces.
func (c *counter) everyRoll(expr *dice.Expr, want wanted) (*spread, error) {
	s := &spread{places: map[string]int{}, all: few(1)}
	var extend func(faces []int, runs ways) error
	extend = func(faces []int, runs ways) error {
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
		runs = runs.times(few(len(next)))
		for _, face := range next {
			if err := extend(append(faces, face), runs); err != nil {
				return err
			}
		}
		return nil
	}
	return s, extend(nil, few(1))
}

// share gives the ways of a result whose chance is one in so many, and makes the spread fine enough to hold that.
func (s *spread) share(runs ways) ways {
	if scale := runs.over(runs.gcd(s.all)); scale != few(1) {
		for i := range s.counts {
			s.counts[i] = s.counts[i].times(scale)
		}
		s.all = s.all.times(scale)
	}
	return s.all.over(runs)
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
