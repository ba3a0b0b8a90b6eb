package notation

import "github.com/tableside/tableside/internal/base/words"

// function reads a function from its name on.
func (p *parser) function() operand {
	word := p.advance()
	var op Op
	switch word.kind {
	case choose:
		return p.choice(word)
	case minimum:
		op = Min
	case maximum:
		op = Max
	case absolute:
		op = Abs
	case floor:
		op = Floor
	case ceil:
		op = Ceil
	default:
		op = Round
	}
	exact := p.exact
	p.exact = exact || op.rounds()
	var result operand
	p.list(')', func() {
		switch {
		case result.Node == nil:
			result = p.part()
		case op == Min || op == Max:
			result = p.operation(word, op, result, p.part())
		default:
			p.refuse(p.previous.start, words.T("“{text}” takes one value, so it has no comma", "text", p.spelling(word)))
		}
	})
	p.exact = exact
	if op == Min || op == Max {
		return result
	}
	return p.operation(word, op, result, operand{Node: &Node{}})
}

// choice reads an "if". When its test has no dice, it is just the branch that is taken.
func (p *parser) choice(word token) operand {
	const form = words.Message("“if” takes a comparison and two values, as in if(d20>=11, 2d6, 0)")
	choice, dice := &Choice{}, p.dice
	var parts []operand
	taken := 0
	p.list(')', func() {
		switch {
		case parts == nil:
			p.testing = true
			left := p.part()
			if !p.atComparison() && p.token.kind != vs {
				p.refuse(p.token.start, form.String())
			}
			sign := p.advance()
			test := p.operation(sign, '-', left, p.part())
			choice.When, parts = (&Comparison{sign: sign.kind}).Against(0), append(parts, test)
			if p.dice == dice && !p.unknown {
				if taken = 2; choice.When.Has(test.bounds.Low) {
					taken = 1
				}
			}
		case taken != 0 && taken != len(parts):
			before := p.dice
			p.untaken++
			parts = append(parts, p.part())
			p.untaken--
			p.dice = before
		default:
			parts = append(parts, p.part())
		}
	})
	if len(parts) != 3 {
		p.refuse(word.start, form.String())
		return parts[0]
	}
	if taken != 0 {
		// The sum keeps a count in the branch from passing for the whole roll.
		return p.operation(word, '+', parts[taken], operand{Node: &Node{}})
	}
	node := p.node()
	node.Choice, choice.Test, choice.Then, choice.Else = choice, parts[0].Node, parts[1].Node, parts[2].Node
	either := func(a, b bounds) bounds { return between(min(a.Low, b.Low), max(a.High, b.High)) }
	if parts[1].under == nil && parts[2].under == nil {
		return p.operand(word, node, either(parts[1].bounds, parts[2].bounds))
	}
	then, otherwise := parts[1].ratio(), parts[2].ratio()
	return p.fraction(word, node, ratio{either(then.over, otherwise.over), either(then.under, otherwise.under)})
}
