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

// An operand is a node with what only parsing needs: its bounds, and its offsets with any brackets and tag.
type operand struct {
	*Node
	bounds     bounds
	start, end int
}

func parse(text string) (*Expr, *Refusal) {
	expr := &Expr{text: text}
	p := parser{lexer: lexer{text: text}, expr: expr}
	p.advance()
	if p.token.kind == end {
		p.refuse(0, "there is nothing to roll", "d20 "+text, "3d6 "+text)
	}
	root := p.sum()
	expr.root, expr.start, expr.end = root.Node, root.start, root.end
	if p.bareCount != nil && root.Pool == nil {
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
	target := p.sum()
	if p.dice > dice && p.refusal == nil {
		difference := "(" + p.before(sign) + "-(" + p.text[target.start:target.end] + "))"
		p.refuse(target.start, "a total is compared with a number, not with dice",
			difference+" "+p.spelling(sign)+" 0"+p.text[target.end:])
	}
	goal := compare(sign.kind, target.bounds.Low)
	return &goal
}

func (p *parser) sum() operand {
	p.accept('+')
	node := p.product()
	for p.accept('+') || p.accept('-') {
		sign := p.previous
		node = p.operation(sign, node, p.product())
	}
	return node
}

func (p *parser) product() operand {
	node := p.factor()
	for p.accept('*') || p.accept('/') {
		sign := p.previous
		node = p.operation(sign, node, p.factor())
	}
	return node
}

func (p *parser) operation(sign token, left, right operand) operand {
	node := operand{Node: p.node(Node{Op: Op(sign.kind), Left: left.Node, Right: right.Node}), start: left.start, end: right.end}
	switch {
	case node.Op != '/' || !right.bounds.mayBeZero():
		node.bounds = left.bounds.apply(node.Op, right.bounds)
	case right.bounds.Low == right.bounds.High:
		p.refuse(right.start, "this is a division by zero")
	default:
		p.refuse(right.start, "the dice of this divisor may come to 0, so it could be a division by zero")
	}
	p.checkSize(sign, &node)
	return node
}

func (p *parser) checkSize(at token, node *operand) {
	if node.bounds.Low < -MaxResult || node.bounds.High > MaxResult {
		p.refuse(at.start, "a result could be too large: the limit is ±2^53 (9,007,199,254,740,992)")
		node.bounds = bounds{}
	}
}

func (p *parser) factor() operand {
	first := p.token
	var node operand
	switch {
	case p.accept('-'):
		return p.operation(first, operand{Node: &Node{}, start: first.start}, p.factor())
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
		node = operand{Node: p.node(Node{Constant: first.value}), bounds: between(first.value, first.value)}
		p.checkSize(first, &node)
	}
	p.accept(tag)
	node.start, node.end = first.start, p.previous.end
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
