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
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, &Refusal{Position: MaxLength + 1, Reason: pastLimit(MaxLength, "characters")}
	}
	expr, refusal := parse(printable(text))
	if refusal != nil {
		refusal.Suggestions = usable(refusal.Suggestions)
	}
	return expr, refusal
}

// A parser keeps its first refusal, and from then on sees only the end of the text.
type parser struct {
	lexer
	previous           token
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
	expr := &Expr{text: text}
	p := parser{lexer: lexer{text: text}, expr: expr}
	p.advance()
	if p.token.kind == end {
		p.refuse(0, "there is nothing to roll", "d20 "+text, "3d6 "+text)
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
	if p.refusal == nil {
		p.previous = p.token
		p.next()
	}
	return p.previous
}

func (p *parser) accept(k kind) bool {
	found := p.token.kind == k
	if found {
		p.advance()
	}
	return found
}

func (p *parser) atComparison() bool { return p.token.kind.compares() }

func (p *parser) node(node Node) *Node {
	if p.nodes == len(p.expr.firstNodes) {
		return new(node)
	}
	first := &p.expr.firstNodes[p.nodes]
	*first = node
	p.nodes++
	return first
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
	op := Op(sign.kind)
	return p.operand(sign, Node{Op: op, Left: left.Node, Right: right.Node}, left.bounds.apply(op, right.bounds))
}

// operand stores a node, and refuses one that could be too large.
func (p *parser) operand(at token, node Node, b bounds) operand {
	if b.magnitude() > MaxResult {
		p.refuse(at.start, "a result could be too large: the limit is ±2^53 (9,007,199,254,740,992)")
		b = bounds{}
	}
	return operand{p.node(node), b}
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
		node = p.operand(first, Node{Constant: first.value}, between(first.value, first.value))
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
