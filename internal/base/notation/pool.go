package notation

import "slices"

// A Pool is a number of like dice, or a group, and what is done to them.
type Pool struct {
	// Count is the number of dice, or the most that Rolled can give.
	Count  int
	Rolled *Node
	Die    Die
	// Members are those of a group.
	Members   []*Node
	Modifiers []Modifier
	// Counted, when set, makes the result the number of dice that match, less those within Failed.
	Counted *Comparison
	Failed  *Range
	// Start and End are offsets in the text, without a tag, a rolled count or a rolled target.
	Start, End int
	// Fewest and Most bound the number of dice that are left standing.
	Fewest, Most int
	// Loose marks a group whose members are pools, and which acts on their dice, not their totals.
	Loose bool
	// Sort is 1 to show the dice in rising order, and -1 in falling.
	Sort int8

	// Each die lies within values, and shows only the faces of Die unless it is reshaped.
	reshaped   bool
	values     Range
	countStart int
	// firstModifier saves an allocation.
	firstModifier [1]Modifier
}

// Single reports whether exactly one die is left standing.
func (p *Pool) Single() bool { return p.Fewest == 1 && p.Most == 1 }

// Score is what a die of this value adds to the result, given the values that any count takes.
func (p *Pool) Score(counted Range, value int) (score int) {
	if p.Counted == nil {
		return value
	}
	if counted.Has(value) {
		score++
	}
	if p.Failed != nil && p.Failed.Has(value) {
		score--
	}
	return score
}

// A Modifier changes a pool. Keeps and drops use Count, a clamp holds dice to On, and the others act on the dice within On.
type Modifier struct {
	Action Action
	Count  int
	On     Range
	// Penalty is taken from each extra roll of an explosion.
	Penalty int
}

// An Action is a kind of modifier.
type Action int

// The actions. Those that keep or drop come first.
const (
	KeepHighest Action = iota
	KeepLowest
	DropHighest
	DropLowest
	Clamp
	RerollOnce
	RerollAlways
	Explode
	Compound
)

// Selects reports whether the modifier keeps or drops.
func (m *Modifier) Selects() bool { return m.Action <= DropLowest }

// Rolls reports whether the modifier rerolls or explodes.
func (m *Modifier) Rolls() bool { return m.Action >= RerollOnce }

// Drops says how many of the lowest and of the highest dice a keep or drop takes from those standing.
func (m *Modifier) Drops(standing int) (lowest, highest int) {
	switch m.Action {
	case KeepHighest:
		return standing - m.Count, 0
	case KeepLowest:
		return 0, standing - m.Count
	case DropHighest:
		return 0, m.Count
	default:
		return m.Count, 0
	}
}

func (m *Modifier) leaves(standing int) int {
	lowest, highest := m.Drops(standing)
	return standing - lowest - highest
}

// add appends a modifier, and follows what the pool can then hold.
func (p *Pool) add(m *Modifier) {
	p.Modifiers = append(p.Modifiers, *m)
	if m.Selects() {
		p.Fewest, p.Most = m.leaves(p.Fewest), m.leaves(p.Most)
		return
	}
	if m.Action == Clamp {
		p.values, p.reshaped = Range{m.On.Nearest(p.values.Low), m.On.Nearest(p.values.High)}, true
		return
	}
	die := &p.Die
	p.values = p.values.joined(Range{die.Low, die.High})
	switch {
	case m.Action == Explode:
		p.Most += p.Count * MaxExplosions
		p.values.Low, p.reshaped = min(p.values.Low, die.Low-m.Penalty), p.reshaped || m.Penalty > 0
	case m.Action == Compound:
		p.reshaped = true
		p.values.Low += min(die.Low, 0) * MaxExplosions
		p.values.High += max(die.High, 0) * MaxExplosions
	case m.Action == RerollAlways && m.On.Has(p.values.Low):
		p.values.Low = m.On.High + 1
	case m.Action == RerollAlways && m.On.Has(p.values.High):
		p.values.High = m.On.Low - 1
	}
}

// matches reports whether a range takes none of a die's values, or all of them.
func (p *Pool) matches(r Range) (none, all bool) {
	if p.reshaped {
		return !r.meets(p.values), r.holds(p.values)
	}
	_, count := p.Die.Matching(r)
	return count == 0, count == p.Die.Sides()
}

// scores bounds what a die with one of these values adds.
func (p *Pool) scores(values Range) Range {
	if p.Counted == nil {
		return values
	}
	if p.Counted.Target == nil && values.Low == values.High && p.Members != nil {
		score := p.Score(p.Counted.Range, values.Low)
		return Range{score, score}
	}
	if p.Failed != nil {
		return Range{-1, 1}
	}
	return Range{0, 1}
}

func (p *Pool) bounds() bounds {
	each := p.scores(p.values)
	all := between(min(p.Fewest*each.Low, p.Most*each.Low), max(p.Fewest*each.High, p.Most*each.High))
	if p.Die.Faces != nil && p.Rolled == nil && len(p.Modifiers) == 0 && p.Counted == nil && all.step > 0 {
		all.step = 0
		for _, face := range p.Die.Faces {
			all.step = gcd(all.step, face-p.Die.Low)
		}
	}
	return all
}

// pool reads a dice term from its "d" on. A rolled count has been read, and lies from fewest to most.
func (p *parser) pool(start, fewest, most int, rolled *Node) operand {
	if p.dice += most; p.dice > MaxDice {
		p.doubt(start, tooManyDice())
		fewest, most = 1, 1
	}
	pool := &p.expr.firstPool
	if p.first == nil {
		p.first = pool
	} else {
		pool = &Pool{}
	}
	before := p.previous
	d := p.advance()
	if rolled != nil {
		start = d.start
	}
	if pool == p.first && (before.kind != number || before.end < d.start) {
		p.hintAtFirstDice(before, d, p.token)
	}
	pool.Count, pool.Rolled, pool.Start, pool.Fewest, pool.Most = most, rolled, start, fewest, most
	p.die(&pool.Die)
	pool.values, pool.Modifiers = Range{pool.Die.Low, pool.Die.High}, pool.firstModifier[:0]
	p.modifiers(pool)
	node := p.node()
	node.Pool = pool
	return operand{Node: node, bounds: pool.bounds()}
}

// group reads braces and what is done to their members.
func (p *parser) group() operand {
	open, pool := p.token, &Pool{reshaped: true}
	var lows, highs []int
	p.list('}', func() {
		member := p.whole(p.part)
		pool.Members = append(pool.Members, member.Node)
		lows, highs = append(lows, member.bounds.Low), append(highs, member.bounds.High)
	})
	slices.Sort(lows)
	slices.Sort(highs)
	pool.Fewest, pool.Most, pool.values = len(lows), len(lows), Range{lows[0], highs[len(highs)-1]}
	if added := addedDice(pool.Members[0]); len(pool.Members) == 1 && added != nil {
		pool.Members, pool.Loose, pool.Fewest, pool.Most, pool.values = added, true, 0, 0, added[0].Pool.values
		for _, member := range added {
			pool.Fewest, pool.Most = pool.Fewest+member.Pool.Fewest, pool.Most+member.Pool.Most
			pool.values = pool.values.joined(member.Pool.values)
		}
	}
	p.modifiers(pool)
	node := p.node()
	node.Pool = pool
	if pool.Loose || p.refusal != nil {
		return p.operand(open, node, pool.bounds())
	}
	// The member of each rank lies between the bounds of that rank.
	for _, m := range pool.Modifiers {
		lowest, highest := m.Drops(len(lows))
		lows, highs = lows[lowest:len(lows)-highest], highs[lowest:len(highs)-highest]
	}
	var sum Range
	for rank := range lows {
		score := pool.scores(Range{lows[rank], highs[rank]})
		sum = Range{sum.Low + score.Low, sum.High + score.High}
	}
	return p.operand(open, node, between(sum.Low, sum.High))
}

// addedDice returns the terms of a node that only adds dice, or else nil.
func addedDice(node *Node) []*Node {
	if node.Op == '+' {
		if left, right := addedDice(node.Left), addedDice(node.Right); left != nil && right != nil {
			return append(left, right...)
		}
	}
	if pool := node.Pool; pool != nil && pool.Members == nil && pool.Counted == nil {
		return []*Node{node}
	}
	return nil
}
