package notation

import (
	"strings"
	"unicode/utf8"
)

// Parse reads an expression:
//
//	expression = sum [("vs" | comparison) sum] ["#" label]
//	sum        = ["+"] product {("+" | "-") product}
//	product    = factor {("*" | "/") factor}
//	factor     = "-" factor | (number | pool | "(" sum ")") [tag]
//	pool       = [number] "d" [number | "%" | "f"] {modifier} [["cs"] comparison number]
func Parse(text string) (*Expr, *Refusal) {
	if len(text) > MaxLength && utf8.RuneCountInString(text) > MaxLength {
		return nil, &Refusal{Position: MaxLength + 1, Reason: pastLimit(MaxLength, "characters")}
	}
	expr, refusal := parse(text)
	if refusal != nil {
		refusal.Suggestions = usable(refusal.Suggestions)
	}
	return expr, refusal
}

// A parser keeps its first refusal, and from then on sees only the end of the text.
type parser struct {
	lexer
	expr               *Expr
	nodes, depth, dice int
	// bareCount is the comparison of the first count that was written without "cs".
	bareCount *token
	refusal   *Refusal
}

// An operand is a node with its bounds, which only parsing needs.
type operand struct {
	*Node
	bounds bounds
}

func parse(text string) (*Expr, *Refusal) {
	p := parser{lexer: lexer{text: text}}
	if !isPlain(text) {
		p.decode()
	}
	expr := &Expr{text: p.text}
	p.expr = expr
	p.advance()
	if p.token.kind == end {
		p.refuse(0, "there is nothing to roll", "d20 "+p.text, "3d6 "+p.text)
	}
	expr.start = p.token.start
	expr.root = p.sum().Node
	expr.end = p.previous.end
	if p.bareCount != nil && expr.root.Pool == nil {
		p.refuseBareCount(*p.bareCount)
	}
	if p.token.kind == vs || p.atComparison() {
		expr.goal = p.goal()
	}
	if p.token.kind != end {
		p.refuseLeftover()
	}
	if p.refusal != nil {
		return nil, p.refusal
	}
	_, expr.label = p.peek(p.token.start)
	return expr, nil
}

// advance returns the current token and moves on.
func (p *parser) advance() token {
	p.next()
	return p.previous
}

func (p *parser) accept(k kind) bool {
	if p.token.kind != k {
		return false
	}
	p.next()
	return true
}

func (p *parser) atComparison() bool { return p.token.kind.compares() }

// node returns an empty node. Callers fill it in place, since copying a struct is slow as WebAssembly.
func (p *parser) node() *Node {
	if p.nodes == len(p.expr.firstNodes) {
		return &Node{}
	}
	p.nodes++
	return &p.expr.firstNodes[p.nodes-1]
}

func (p *parser) goal() *Range {
	sign, dice := p.advance(), p.dice
	start := p.token.start
	target := p.sum()
	if p.dice > dice && p.refusal == nil {
		difference := "(" + p.before(sign) + "-(" + p.text[start:p.previous.end] + "))"
		p.refuse(start, "a total is compared with a number, not with dice",
			difference+" "+p.spelling(sign)+" 0"+p.text[p.previous.end:])
	}
	goal := compare(sign.kind, target.bounds.Low)
	return &goal
}

func (p *parser) sum() operand {
	p.accept('+')
	node := p.product()
	for p.token.kind == '+' || p.token.kind == '-' {
		sign := p.advance()
		node = p.operation(sign, node, p.product())
	}
	return node
}

func (p *parser) product() operand {
	node := p.factor()
	for p.token.kind == '*' || p.token.kind == '/' {
		sign := p.advance()
		if sign.kind == '*' {
			node = p.operation(sign, node, p.factor())
		} else {
			node = p.operation(sign, node, p.divisor())
		}
	}
	return node
}

func (p *parser) divisor() operand {
	start := p.token.start
	node := p.factor()
	switch {
	case !node.bounds.mayBeZero():
		return node
	case node.bounds.Low == node.bounds.High:
		p.refuse(start, "this is a division by zero")
	default:
		p.refuse(start, "the dice of this divisor may come to 0, so it could be a division by zero")
	}
	return operand{node.Node, between(1, 1)}
}

func (p *parser) operation(sign token, left, right operand) operand {
	node := p.node()
	node.Op, node.Left, node.Right = Op(sign.kind), left.Node, right.Node
	return p.operand(sign, node, left.bounds.apply(node.Op, right.bounds))
}

func (p *parser) constant(at token) operand {
	node := p.node()
	node.Constant = at.value
	return p.operand(at, node, between(at.value, at.value))
}

// operand refuses a node that could be too large.
func (p *parser) operand(at token, node *Node, b bounds) operand {
	if b.magnitude() > MaxResult {
		p.refuse(at.start, "a result could be too large: the limit is ±2^53 (9,007,199,254,740,992)")
		b = bounds{}
	}
	return operand{node, b}
}

func (p *parser) factor() operand {
	first := p.token
	var node operand
	switch {
	case p.accept('-'):
		return p.operation(first, operand{Node: &Node{}}, p.factor())
	case p.accept('('):
		node = p.bracket(first)
	case first.kind == 'd':
		node = p.pool(first.start, 1)
	case !p.accept(number):
		p.refuseMissing("a number or dice")
		return operand{Node: &Node{}}
	case p.token.kind == 'd':
		node = p.pool(first.start, first.value)
	default:
		node = p.constant(first)
	}
	p.accept(tag)
	return node
}

func (p *parser) bracket(open token) operand {
	if p.depth++; p.depth > MaxDepth {
		p.refuse(open.start, pastLimit(MaxDepth, "brackets inside one another"))
	}
	node := p.sum()
	switch {
	case p.accept(')'):
	case p.token.kind == end:
		p.refuse(open.start, "this bracket “(” is never closed",
			p.splice(p.previous.end, p.previous.end, strings.Repeat(")", p.depth)))
	default:
		p.refuseLeftover()
	}
	p.depth--
	return node
}
