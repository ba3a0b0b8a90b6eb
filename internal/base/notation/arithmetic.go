package notation

import (
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// An operand is a node with its bounds, which only parsing needs.
type operand struct {
	*Node
	bounds bounds
}

func (o *operand) ratio() ratio {
	if o.under == nil {
		return ratio{o.bounds, between(1, 1)}
	}
	return ratio{o.bounds, *o.under}
}

// node returns an empty node. Callers fill it in place, since copying a struct is slow as WebAssembly.
func (p *parser) node() *Node {
	if p.nodes == len(p.expr.firstNodes) {
		return &Node{}
	}
	p.nodes++
	return &p.expr.firstNodes[p.nodes-1]
}

// part reads a sum that stands alone: a total, a target, a member or a function's part.
func (p *parser) part() operand { return p.apart(p.sum) }

// apart reads something whose counts have nothing to do with the arithmetic around it.
func (p *parser) apart(read func() operand) operand {
	outer := p.bareCount
	p.bareCount = nil
	node := read()
	if p.bareCount != nil && node.Pool == nil {
		p.refuseBareCount(*p.bareCount)
	}
	p.bareCount = outer
	return node
}

// whole reads something in which division rounds down, even inside a rounding.
func (p *parser) whole(read func() operand) operand {
	exact := p.exact
	p.exact = false
	node := p.rounded(Floor, read())
	p.exact = exact
	return node
}

// fixed reads a value that may not be rolled.
func (p *parser) fixed(what words.Message, read func() operand) int {
	start, dice := p.token.start, p.dice
	node := p.whole(read)
	if p.dice > dice {
		p.refuse(start, words.T("{what} cannot be rolled: it must be a number", "what", what))
	}
	return node.bounds.Low
}

func (p *parser) atAmount() bool {
	return p.token.kind == number || p.token.kind == '(' || p.token.kind == name
}

// amount reads a number, or a bracket without dice.
func (p *parser) amount(what words.Message) int {
	switch {
	case p.accept(number):
		return p.previous.value
	case p.token.kind == name:
		return p.name(false).bounds.Low
	}
	return p.fixed(what, p.bracket)
}

func (p *parser) sum() operand {
	p.accept('+')
	node := p.product()
	for p.token.kind == '+' || p.token.kind == '-' {
		sign := p.advance()
		node = p.operation(sign, Op(sign.kind), node, p.product())
	}
	return node
}

func (p *parser) product() operand {
	first := p.token
	node := p.factor()
	for p.token.kind == '*' || p.token.kind == 'x' || p.token.kind == '/' {
		sign := p.advance()
		if sign.kind == '/' {
			if node = p.operation(sign, '/', node, p.divisor()); !p.exact {
				node = p.rounded(Floor, node)
			}
			continue
		}
		next := p.token
		right := p.factor()
		if sign.kind == 'x' {
			p.hintAtTimes(first, sign, next, node.Node, right.Node)
		}
		node = p.operation(sign, '*', node, right)
	}
	return node
}

func (p *parser) divisor() operand {
	start := p.token.start
	node := p.factor()
	switch {
	case !node.bounds.mayBeZero():
		return node
	case p.unknown:
		// The names' values will tell.
		node.bounds = between(1, 1)
		return node
	case node.bounds.Low == node.bounds.High:
		p.doubt(start, words.T("this is a division by zero"))
	default:
		p.doubt(start, words.T("the dice of this divisor may come to 0, so it could be a division by zero"))
	}
	return p.constant(p.previous, 1)
}

func (p *parser) operation(at token, op Op, left, right operand) operand {
	node := p.node()
	node.Op, node.Left, node.Right = op, left.Node, right.Node
	node.Exact = op.rounds() || left.under != nil || right.under != nil || p.exact && op == '/'
	switch {
	case !node.Exact:
		return p.operand(at, node, left.bounds.apply(op, right.bounds))
	case op.rounds():
		return p.operand(at, node, left.ratio().rounded(op))
	}
	return p.fraction(at, node, left.ratio().apply(op, right.ratio()))
}

func (p *parser) constant(at token, value int) operand {
	node := p.node()
	node.Constant = value
	return p.operand(at, node, between(value, value))
}

// operand refuses a node that could be too large.
func (p *parser) operand(at token, node *Node, b bounds) operand {
	if b.magnitude() > MaxResult {
		p.doubt(at.start, words.T("a result could be too large: the limit is ±2^53 (9,007,199,254,740,992)"))
		b = between(1, 1)
	}
	return operand{Node: node, bounds: b}
}

func (p *parser) fraction(at token, node *Node, r ratio) operand {
	over, under := p.operand(at, node, r.over), p.operand(at, node, r.under)
	over.under = &bounds{Range{max(under.bounds.Low, 1), under.bounds.High}, under.bounds.step}
	return over
}

func (p *parser) factor() operand {
	first := p.token
	var node operand
	switch {
	case p.accept(number):
		if p.atDie() {
			node = p.pool(first.start, first.value, first.value, nil)
		} else {
			node = p.constant(first, first.value)
		}
	case p.atDie():
		node = p.pool(first.start, 1, 1, nil)
	case first.kind == fraction && p.fractions:
		node = p.writtenFraction()
	case p.accept('-'):
		return p.operation(first, '-', operand{Node: &Node{}}, p.factor())
	case first.kind == '{':
		node = p.group()
	case first.kind == '(' || first.kind == name || (first.kind.isFunction() || first.kind == gather) && p.ahead() == '(':
		node = p.valueOrCount()
	case first.kind.isFunction():
		p.refuse(first.start, words.T("“{text}” needs brackets after it", "text", p.spelling(first)))
		fallthrough
	default:
		p.refuseMissing(words.T("a number or dice"))
		return operand{Node: &Node{}}
	}
	p.accept(tag)
	p.acceptEdge()
	return node
}

// valueOrCount reads a bracket, function or name, and any dice that it is the number of.
func (p *parser) valueOrCount() operand {
	first, dice, outer := p.token, p.dice, p.bareCount
	var node operand
	switch first.kind {
	case '(':
		node = p.bracket()
	case name:
		node = p.name(true)
	case gather:
		node = p.gathered()
	default:
		node = p.function()
	}
	// In other tools, "(4d6)k3" and "(1)k2" keep.
	if mayKeep := p.token.kind == 'k' && (p.dice > dice || p.numberAfter() < 4); mayKeep || !p.atDie() {
		return node
	}
	if node.Pool != nil {
		p.bareCount = outer
	}
	if node = p.rounded(Floor, node); node.bounds.Low < 0 {
		p.doubt(first.start, words.T("the count of dice could be negative"),
			p.splice(first.start, p.previous.end, "max(0,"+p.text[first.start:p.previous.end]+")"))
	}
	if p.dice == dice {
		node.Node = nil
	}
	return p.pool(first.start, max(node.bounds.Low, 0), max(node.bounds.High, 0), node.Node)
}

func (p *parser) bracket() operand {
	open, testing := p.open(), p.testing
	p.testing = false
	node := p.sum()
	p.testing = testing
	p.close(open, ')')
	return node
}

// list reads what is in braces or a function's brackets, part by part.
func (p *parser) list(closer kind, part func()) {
	testing := p.testing
	p.lists++
	open := p.open()
	for more := true; more; more = p.accept(',') {
		p.testing = false
		part()
	}
	p.lists--
	p.testing = testing
	p.close(open, closer)
}

func (p *parser) open() token {
	if p.depth++; p.depth > MaxDepth {
		p.refuse(p.token.start, words.T("this is past the limit of {limit} brackets inside one another", "limit", MaxDepth))
	}
	return p.advance()
}

func (p *parser) close(open token, closer kind) {
	switch k := p.token.kind; {
	case p.accept(closer):
	case k == end || k == ';' || k == ':' || k == ')' || k == '}':
		p.refuse(open.start, words.T("this bracket “{text}” is never closed", "text", p.spelling(open)),
			p.splice(p.previous.end, p.previous.end, strings.Repeat(string(closer), p.depth)))
	default:
		p.refuseLeftover()
	}
	p.depth--
}
