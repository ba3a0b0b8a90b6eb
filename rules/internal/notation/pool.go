package notation

import (
	"fmt"
	"strconv"

	"github.com/tableside/tableside/internal/numeral"
)

// pool reads a dice term from its "d" on.
func (p *parser) pool(start, count int) operand {
	if p.dice += count; p.dice > MaxDice {
		p.refuse(start, pastLimit(MaxDice, "dice in one expression"))
		return operand{Node: &Node{}}
	}
	p.advance()
	pool := &p.expr.firstPool
	if pool.End > 0 {
		pool = &Pool{}
	}
	pool.Count, pool.Die, pool.Start, pool.Modifiers = count, p.die(), start, pool.firstModifier[:0]
	reach := newReach(pool)
	for {
		modifier, found := p.modifier(pool.Die, reach.fewest)
		if !found || p.refusal != nil {
			break
		}
		pool.Modifiers = append(pool.Modifiers, modifier)
		reach.apply(modifier)
	}
	if p.token.kind == cs || p.atComparison() {
		pool.Counted = p.count(&reach)
	}
	pool.End = p.previous.end
	node := p.node()
	node.Pool = pool
	return operand{node, reach.bounds()}
}

func (p *parser) die() Die {
	size := p.token
	switch {
	case p.accept('%'):
		return Die{Low: 1, High: 100}
	case p.accept('f'):
		return Die{Low: -1, High: 1}
	case !p.accept(number):
	case size.value == 0:
		p.refuse(size.start, "a die needs at least one side", p.splice(size.start, size.start, "1"))
	case size.value > MaxSides:
		p.refuse(size.start, pastLimit(MaxSides, "sides on a die"))
	case size.value == 66:
		return Die{Low: 11, High: 66, Paired: true}
	default:
		return Die{Low: 1, High: size.value}
	}
	return Die{Low: 1, High: 6}
}

func (p *parser) modifier(die Die, standing int) (modifier Modifier, found bool) {
	switch p.token.kind {
	case kh, 'k':
		return p.selection(KeepHighest, "keep", standing), true
	case kl:
		return p.selection(KeepLowest, "keep", standing), true
	case dh:
		return p.selection(DropHighest, "drop", standing), true
	case dl, 'd':
		return p.selection(DropLowest, "drop", standing), true
	case ro:
		return p.reroll(RerollOnce, die, "always reroll"), true
	case rr:
		return p.reroll(RerollAlways, die, "reroll for ever"), true
	case '!':
		return p.explosion(Explode, die), true
	case doubleBang:
		return p.explosion(Compound, die), true
	case 'r':
		p.refuseAmbiguousReroll(die)
	}
	return Modifier{}, false
}

func (p *parser) selection(action Action, verb string, standing int) Modifier {
	word, count := p.advance(), 1
	if p.accept(number) {
		count = p.previous.value
	}
	if count > standing {
		likely := p.splice(word.end, p.previous.end, strconv.Itoa(max(standing-1, 1)))
		if word.kind == 'd' {
			likely = p.before(word) + "+" + p.text[word.start:]
		}
		p.refuse(word.start, fmt.Sprintf("cannot %s more dice than were rolled: there %s",
			verb, thereAre(standing)), likely)
	}
	return Modifier{Action: action, Count: count}
}

func thereAre(dice int) string {
	switch dice {
	case 0:
		return "are none"
	case 1:
		return "is only 1"
	}
	return "are only " + numeral.Format(dice)
}

func (p *parser) reroll(action Action, die Die, outcome string) Modifier {
	word := p.advance()
	if !p.atCondition() && p.token.kind != '-' {
		p.refuseMissing("the face to reroll", p.splice(word.end, word.end, strconv.Itoa(die.Low)))
	}
	return p.trigger(word, Modifier{Action: action, On: p.condition()}, die, outcome)
}

func (p *parser) explosion(action Action, die Die) Modifier {
	word, on := p.advance(), Range{die.High, die.High}
	if p.atCondition() {
		on = p.condition()
	}
	return p.trigger(word, Modifier{Action: action, On: on}, die, "always explode")
}

// trigger refuses a reroll or explosion that no face escapes.
func (p *parser) trigger(word token, modifier Modifier, die Die, outcome string) Modifier {
	if _, count := die.Matching(modifier.On); count == die.Sides() {
		p.refuse(word.start, fmt.Sprintf("every face of a %s matches, so it would %s", die, outcome),
			p.splice(word.start, p.previous.end, ""))
	}
	return modifier
}

func (p *parser) atCondition() bool { return p.token.kind == number || p.atComparison() }

// condition reads a comparison with a face. A number alone means that face.
func (p *parser) condition() Range {
	sign := kind('=')
	if p.atComparison() {
		sign = p.advance().kind
	}
	negative := p.accept('-')
	if !p.accept(number) {
		p.refuseMissing("a number")
	}
	if negative {
		return compare(sign, -p.previous.value)
	}
	return compare(sign, p.previous.value)
}

func (p *parser) count(reach *reach) *Range {
	first := p.token
	bare := !p.accept(cs)
	sign := p.token
	if bare && p.bareCount == nil {
		p.bareCount = new(sign)
	}
	counted := p.condition()
	if none, all := reach.matches(counted); none || all {
		verdict := "no " + reach.pool.Die.String() + " can show "
		if all {
			verdict = "every " + reach.pool.Die.String() + " shows "
		}
		p.refuse(first.start, "a comparison straight after dice counts them, and "+verdict+counted.String(),
			p.asTotal(first, sign))
	}
	if last := p.previous; p.refusal == nil {
		if _, found := p.modifier(reach.pool.Die, reach.fewest); found {
			p.refuse(last.end, "a count comes after every other modifier",
				p.splice(first.start, p.previous.end, p.text[last.end:p.previous.end]+"cs"+p.text[sign.start:last.end]))
		}
	}
	return &counted
}
