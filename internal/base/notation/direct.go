package notation

// A formula without dice can be worked out straight from its tree, which is many times as fast as filling it in and parsing that.
// Whatever is out of the ordinary, such as a fraction, a huge number or a division by zero, is left to the parser, which can say why.

// largestDirect keeps the product of two values, and the sum of two such products, from overflowing.
const largestDirect = 1 << 26

// Value works out a formula that has no dice, given the value of each of its Names. A comparison gives 1 or 0.
// It reports false where only [Formula.Fill] and [ParseFilled] can tell.
func (f *Formula) Value(names []Fraction) (int, bool) {
	if f.Rolls {
		return 0, false
	}
	return f.expr.worth(names)
}

// WorthWith gives the total of an expression whose [Expr.LonePool] has come to this. A comparison gives 1 or 0.
func (e *Expr) WorthWith(pool int) (int, bool) { return e.worth([]Fraction{Whole(pool)}) }

func (e *Expr) worth(leaves []Fraction) (int, bool) {
	total := e.root.value(leaves)
	if e.goal == nil || total.Under != 1 {
		return total.Over, total.Under == 1
	}
	wanted := e.goal.Range
	if e.goal.Target != nil {
		target := e.goal.Target.value(leaves)
		if wanted = e.goal.Against(target.Over); target.Under != 1 {
			return 0, false
		}
	}
	if wanted.Has(total.Over) {
		return 1, true
	}
	return 0, true
}

// value gives the zero Fraction for what it cannot work out.
func (n *Node) value(leaves []Fraction) Fraction {
	switch {
	case n.name > 0:
		if leaf := leaves[n.name-1]; leaf.Under == 1 {
			return leaf
		}
	case n.Op != 0:
		a, b := n.Left.value(leaves), n.Right.value(leaves)
		if a.Under > 0 && b.Under > 0 && max(a.Over, -a.Over, b.Over, -b.Over, a.Under, b.Under) <= largestDirect && (n.Op != '/' || b.Over != 0) {
			return n.Apply(a, b)
		}
	case n.Choice != nil:
		if test := n.Choice.Test.value(leaves); test.Under > 0 && n.Choice.When.Has(test.Over) {
			return n.Choice.Then.value(leaves)
		} else if test.Under > 0 {
			return n.Choice.Else.value(leaves)
		}
	case n.Pool == nil:
		return Whole(n.Constant)
	case n.Pool.Members == nil:
		return leaves[0]
	}
	return Fraction{}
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
