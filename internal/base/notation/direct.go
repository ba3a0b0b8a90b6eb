package notation

// A formula without dice can be worked out straight from its tree, which is many times as fast as filling it in and parsing that.
// Whatever is out of the ordinary, such as a fraction, a huge number or a division by zero, is left to the parser, which can say why.

// largestDirect keeps the product of two values, and the sum of two such products, from overflowing.
const largestDirect = 1 << 26

// Value works out a formula that has no dice, given the value of each of its Names. A comparison gives 1 or 0.
// It reports false where only [Formula.Fill] and [ParseFilled] can tell.
func (f *Formula) Value(names []Fraction) (int, bool) { return f.SteadyValue(names, nil, nil) }

// SteadyValue is Value for a caller that tries many values of some variables, and would skip those that give the same result.
//
// For each name, variables has 0 or else the number of the variable that it is. Leeway, by that number, is lowered to how far the variable
// can rise with no change in the result. All may rise at once. Where two meet in one sum, the one with the lower number gets no leeway.
func (f *Formula) SteadyValue(names []Fraction, variables, leeway []int) (int, bool) {
	if f.Rolls {
		return 0, false
	}
	return (&evaluation{names, variables, leeway}).worth(f.expr)
}

// WorthWith gives the total of an expression whose [Expr.LonePool] has come to this. A comparison gives 1 or 0.
func (e *Expr) WorthWith(pool int) (int, bool) {
	return (&evaluation{leaves: []Fraction{Whole(pool)}}).worth(e)
}

// Fixed gives the value of a node that has no dice, and is a whole number.
func (n *Node) Fixed() (int, bool) {
	value := (&evaluation{leaves: []Fraction{{}}}).of(n)
	return value.Over, value.Under == 1
}

type evaluation struct {
	leaves            []Fraction
	variables, leeway []int
}

// A trend is a value that changes by slope as one variable rises by 1. Its Fraction is zero if it cannot be worked out.
type trend struct {
	Fraction
	variable, slope int
}

func (v *evaluation) worth(e *Expr) (int, bool) {
	total := v.of(e.root)
	if e.goal == nil || total.Under != 1 {
		v.pin(total)
		return total.Over, total.Under == 1
	}
	wanted := e.goal.Range
	if e.goal.Target != nil {
		target := v.of(e.goal.Target)
		if target.Under != 1 {
			return 0, false
		}
		total, wanted = v.apply(&Node{Op: '-'}, total, target), e.goal.Against(0)
	}
	if v.isWithin(total, wanted) {
		return 1, total.Under == 1
	}
	return 0, total.Under == 1
}

func (v *evaluation) of(n *Node) trend {
	switch {
	case n.name > 0:
		if leaf := v.leaves[n.name-1]; leaf.Under != 1 {
			return trend{}
		} else if v.leeway == nil || v.leeway[v.variables[n.name-1]] == 0 {
			return trend{Fraction: leaf}
		}
		return trend{v.leaves[n.name-1], v.variables[n.name-1], 1}
	case n.Op != 0:
		return v.apply(n, v.of(n.Left), v.of(n.Right))
	case n.Choice != nil:
		if test := v.of(n.Choice.Test); test.Under > 0 && v.isWithin(test, n.Choice.When) {
			return v.of(n.Choice.Then)
		} else if test.Under > 0 {
			return v.of(n.Choice.Else)
		}
	case n.Pool == nil:
		return trend{Fraction: Whole(n.Constant)}
	case n.Pool.Members == nil:
		return trend{Fraction: v.leaves[0]}
	}
	return trend{}
}

func (v *evaluation) apply(n *Node, a, b trend) trend {
	if a.Under <= 0 || b.Under <= 0 || max(a.Over, -a.Over, b.Over, -b.Over, a.Under, b.Under) > largestDirect || n.Op == '/' && b.Over == 0 {
		return trend{}
	}
	result := trend{Fraction: n.Apply(a.Fraction, b.Fraction)}
	if a.slope == 0 && b.slope == 0 {
		return result
	}
	// Only sums are followed.
	if !n.Exact && (n.Op == '+' || n.Op == '-') {
		result.variable = max(a.variable, b.variable)
	}
	for _, part := range [...]*trend{&a, &b} {
		if part.variable != result.variable {
			v.pin(*part)
			part.slope = 0
		}
	}
	if result.variable != 0 {
		result.slope = n.Op.Apply(a.slope, b.slope)
	}
	return result
}

// pin says that the result rests on this very value.
func (v *evaluation) pin(t trend) {
	if t.slope != 0 {
		v.leeway[t.variable] = 0
	}
}

// isWithin also notes how far the variable can rise before the answer changes.
func (v *evaluation) isWithin(t trend, r Range) bool {
	if t.slope != 0 {
		const far = 1 << 40
		value, low, high, slope := t.Over, max(r.Low, -far), min(r.High, far), t.slope
		if slope < 0 {
			value, low, high, slope = -value, -high, -low, -slope
		}
		if value < low {
			high = low - 1
		}
		if value <= high {
			v.leeway[t.variable] = min(v.leeway[t.variable], (high-value)/slope)
		}
	}
	return r.Has(t.Over)
}

// LonePool returns the only dice of an expression, if they are a fixed number of like dice that each settle before any is kept or dropped.
// It also returns what one of them comes to. Otherwise it returns nil.
func (e *Expr) LonePool() (pool *Pool, oneDie *Expr) {
	pools := e.root.pools(nil)
	if e.goal != nil && e.goal.Target != nil || len(pools) != 1 {
		return nil, nil
	}
	pool = pools[0]
	if pool.Members != nil || pool.Rolled != nil || pool.Counted != nil && pool.Counted.Target != nil {
		return nil, nil
	}
	one := &Pool{Count: 1, Fewest: 1, Most: 1, Die: pool.Die, values: Range{pool.Die.Low, pool.Die.High}}
	for i := range pool.Modifiers {
		switch m := &pool.Modifiers[i]; {
		case m.Selects():
		case m.Action == Explode || len(one.Modifiers) < i:
			return nil, nil
		default:
			one.add(m)
		}
	}
	return pool, &Expr{root: &Node{Pool: one}}
}

// pools appends those of a node that are inside no other.
func (n *Node) pools(found []*Pool) []*Pool {
	switch {
	case n.Pool != nil:
		return append(found, n.Pool)
	case n.Choice != nil:
		return n.Choice.Else.pools(n.Choice.Then.pools(n.Choice.Test.pools(found)))
	case n.Op != 0:
		return n.Right.pools(n.Left.pools(found))
	}
	return found
}
