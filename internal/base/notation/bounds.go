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
	case op == Min:
		return between(min(b.Low, other.Low), min(b.High, other.High))
	case op == Max:
		return between(max(b.Low, other.Low), max(b.High, other.High))
	case op == Abs:
		return between(max(b.Low, -b.High, 0), b.magnitude())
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

func (b bounds) negated() bounds { return bounds{Range{-b.High, -b.Low}, b.step} }

// A ratio bounds a fraction as it is before it is reduced. What is under the line is above zero.
type ratio struct{ over, under bounds }

// apply bounds an operation whose division is exact. If a step is too large, so is the result.
func (r ratio) apply(op Op, other ratio) ratio {
	left, right := r.over.apply('*', other.under), other.over.apply('*', r.under)
	under := r.under.apply('*', other.under)
	switch {
	case op == '*':
		return ratio{r.over.apply(op, other.over), under}
	case max(left.magnitude(), right.magnitude()) > MaxResult:
		return ratio{between(0, MaxResult+1), under}
	case op != '/':
		return ratio{left.apply(op, right), under}
	case right.Low > 0:
		return ratio{left, right}
	case right.High < 0:
		return ratio{left.negated(), right.negated()}
	}
	return ratio{between(-left.magnitude(), left.magnitude()), between(1, right.magnitude())}
}

// rounded bounds the whole number that a rounding makes of the fraction.
func (r ratio) rounded(op Op) bounds {
	return between(min(op.Apply(r.over.Low, r.under.Low), op.Apply(r.over.Low, r.under.High)),
		max(op.Apply(r.over.High, r.under.Low), op.Apply(r.over.High, r.under.High)))
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
