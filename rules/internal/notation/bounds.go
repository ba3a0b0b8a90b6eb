package notation

// bounds hold every value that a node can have: from Low to High, in steps.
// A constant's step is 0.
type bounds struct {
	Range
	step int
}

func between(low, high int) bounds {
	return bounds{Range{low, high}, min(high-low, 1)}
}

func (b bounds) mayBeZero() bool {
	return b.Has(0) && (b.step == 0 || b.Low%b.step == 0)
}

// apply bounds an operation on independent values. A divisor must not be zero.
func (b bounds) apply(op Op, other bounds) bounds {
	switch {
	case op == '+':
		return bounds{Range{b.Low + other.Low, b.High + other.High}, gcd(b.step, other.step)}
	case op == '-':
		return bounds{Range{b.Low - other.High, b.High - other.Low}, gcd(b.step, other.step)}
	case op == '*' && b.magnitude() > 0 && other.magnitude() > MaxResult/b.magnitude():
		return between(0, MaxResult+1)
	}
	extremes := []int{other.Low, other.High, other.Low, other.High}
	if op == '/' && other.Has(0) {
		extremes[2], extremes[3] = -1, 1
	}
	low, high := op.Apply(b.Low, other.Low), op.Apply(b.Low, other.Low)
	for _, right := range extremes {
		first, last := op.Apply(b.Low, right), op.Apply(b.High, right)
		low, high = min(low, first, last), max(high, first, last)
	}
	result := between(low, high)
	if op == '*' && (b.step == 0 || other.step == 0) {
		result.step = b.step*other.magnitude() + other.step*b.magnitude()
	}
	return result
}

func (b bounds) magnitude() int { return max(-b.Low, b.High) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// reach follows what a pool can hold as each modifier applies.
type reach struct {
	pool         *Pool
	fewest, most int
	values       Range
	compounded   bool
}

func newReach(pool *Pool) reach {
	return reach{pool: pool, fewest: pool.Count, most: pool.Count, values: Range{pool.Die.Low, pool.Die.High}}
}

func (r *reach) apply(m Modifier) {
	if m.Selects() {
		r.fewest, r.most = m.leaves(r.fewest), m.leaves(r.most)
		return
	}
	die := r.pool.Die
	r.values = Range{min(r.values.Low, die.Low), max(r.values.High, die.High)}
	switch {
	case m.Action == Explode:
		r.most += r.pool.Count * MaxExplosions
	case m.Action == Compound:
		r.compounded = true
		r.values.Low += min(die.Low, 0) * MaxExplosions
		r.values.High += die.High * MaxExplosions
	case m.Action == RerollAlways && m.On.Has(r.values.Low):
		r.values.Low = m.On.High + 1
	case m.Action == RerollAlways && m.On.Has(r.values.High):
		r.values.High = m.On.Low - 1
	}
}

func (m Modifier) leaves(standing int) int {
	lowest, highest := m.Drops(standing)
	return standing - lowest - highest
}

// matches reports whether a count takes none of a die's values, or all of them.
func (r *reach) matches(counted Range) (none, all bool) {
	die := r.pool.Die
	if r.compounded {
		die = Die{Low: r.values.Low, High: r.values.High}
	}
	_, count := die.Matching(counted)
	return count == 0, count == die.Sides()
}

func (r *reach) bounds() bounds {
	if r.pool.Counted != nil {
		return between(0, r.most)
	}
	return between(min(r.fewest*r.values.Low, r.most*r.values.Low), max(r.fewest*r.values.High, r.most*r.values.High))
}
