package notation

import (
	"math"
	"strconv"

	"github.com/tableside/tableside/internal/base/words"
)

// modifiers reads all that is done to a pool, with its count last.
func (p *parser) modifiers(pool *Pool) {
	var modifier Modifier
	for p.sorting(pool); p.modifier(pool, &modifier) && p.refusal == nil; p.sorting(pool) {
		pool.add(&modifier)
	}
	pool.End = p.previous.end
	if p.token.kind == cs || p.token.kind == 't' || p.atComparison() && !p.testing {
		p.count(pool)
	}
}

func (p *parser) sorting(pool *Pool) {
	switch {
	case p.accept(sortUp):
		pool.Sort = 1
	case p.accept(sortDown):
		pool.Sort = -1
	}
}

// modifier reads one into m, if there is one.
func (p *parser) modifier(pool *Pool, m *Modifier) (found bool) {
	switch k := p.token.kind; {
	case k == kh || k == 'k':
		p.selection(pool, m, KeepHighest, true)
	case k == kl:
		p.selection(pool, m, KeepLowest, true)
	case k == dh:
		p.selection(pool, m, DropHighest, false)
	case k == dl || k == 'd':
		p.selection(pool, m, DropLowest, false)
	case pool.Members != nil:
		return false
	case k == ro:
		*m = p.reroll(RerollOnce, &pool.Die, words.Message("every face of a {die} matches, so it would always reroll"))
	case k == rr:
		*m = p.reroll(RerollAlways, &pool.Die, words.Message("every face of a {die} matches, so it would reroll for ever"))
	case k == '!' || k == 'x' && !p.ahead().startsFactor():
		*m = p.explosion(Explode, pool)
	case k == doubleBang:
		*m = p.explosion(Compound, pool)
	case (k == mi || k == minimum) && p.ahead().startsFactor():
		*m = Modifier{Action: Clamp, On: Range{p.face(p.advance(), p.signed()), math.MaxInt}}
	case (k == ma || k == maximum) && p.ahead().startsFactor():
		*m = Modifier{Action: Clamp, On: Range{math.MinInt, p.face(p.advance(), p.signed())}}
	case k == 'r':
		p.refuseAmbiguousReroll(&pool.Die)
	default:
		return false
	}
	return true
}

func (p *parser) selection(pool *Pool, m *Modifier, action Action, keeps bool) {
	standsApart := p.token.start > p.previous.end
	word, count := p.advance(), 1
	if p.atAmount() {
		count = p.amount(words.Message("a number to keep or drop"))
	}
	switch {
	case count < 0 && keeps:
		p.doubt(word.start, words.T("cannot keep a negative number of dice"))
	case count < 0:
		p.doubt(word.start, words.T("cannot drop a negative number of dice"))
	case count > pool.Fewest:
		likely := p.splice(word.end, p.previous.end, strconv.Itoa(max(pool.Fewest-1, 1)))
		if word.kind == 'd' {
			likely = p.before(word) + "+" + p.text[word.start:]
		}
		reason := words.T("cannot drop more dice than were rolled: {reason}", "reason", thereAre(pool))
		if keeps {
			reason = words.T("cannot keep more dice than were rolled: {reason}", "reason", thereAre(pool))
		}
		p.doubt(word.start, reason, likely)
	}
	m.Action, m.Count = action, min(max(count, 0), pool.Fewest)
	p.hintAtSelection(pool, m, word, standsApart)
}

func thereAre(pool *Pool) string {
	switch {
	case pool.Rolled != nil:
		return words.T("there may be only {number}", "number", pool.Fewest)
	case pool.Fewest == 0:
		return words.T("there are none")
	}
	return words.N(pool.Fewest, "there is only {count}", "there are only {count}")
}

func (p *parser) reroll(action Action, die *Die, endless words.Message) Modifier {
	word := p.advance()
	if !p.atComparison() && !p.atAmount() && p.token.kind != '-' {
		p.refuseMissing(words.T("the face to reroll"), p.splice(word.end, word.end, strconv.Itoa(die.Low)))
	}
	return p.trigger(word, Modifier{Action: action, On: p.condition()}, die, endless)
}

func (p *parser) explosion(action Action, pool *Pool) Modifier {
	die := &pool.Die
	word, modifier := p.advance(), Modifier{Action: action, On: Range{die.High, die.High}}
	if word.kind == '!' && p.accept('p') {
		modifier.Penalty = 1
	}
	sign := p.token
	if p.atCondition() {
		modifier.On = p.condition()
	}
	p.hintAtExplosion(pool, word, sign)
	return p.trigger(word, modifier, die, words.Message("every face of a {die} matches, so it would always explode"))
}

// trigger refuses a reroll or explosion that no face escapes.
func (p *parser) trigger(word token, modifier Modifier, die *Die, endless words.Message) Modifier {
	if _, count := die.Matching(modifier.On); count == die.Sides() {
		p.doubt(word.start, endless.With("die", die),
			p.splice(word.start, p.previous.end, ""))
	}
	return modifier
}

func (p *parser) atCondition() bool { return p.token.kind == number || p.atComparison() }

// sign reads the sign of a comparison with a face. A number alone means that face.
func (p *parser) sign() kind {
	if !p.atComparison() && p.token.kind != 't' {
		return '='
	}
	sign := p.advance()
	if (sign.kind == '>' || sign.kind == '<') && p.token.kind == number {
		face, symbol := p.spelling(p.token), string(sign.kind)
		p.hint(words.T("“{text}” leaves out {face} itself, though some tools include it", "text", symbol+face, "face", face), p.splice(sign.start, sign.end, symbol+"="))
	}
	return sign.kind
}

func (p *parser) condition() Range {
	return (&Comparison{sign: p.sign()}).Against(p.signed())
}

// signed reads a face.
func (p *parser) signed() int {
	negative := p.accept('-')
	if !p.atAmount() {
		p.refuseMissing(words.T("a number"))
		return 0
	}
	if negative {
		return -p.amount(words.Message("this face"))
	}
	return p.amount(words.Message("this face"))
}

func (p *parser) count(pool *Pool) {
	pool.countStart = pool.End
	first := p.token
	marked := p.accept(cs)
	sign := p.token
	if !marked && sign.kind != 't' && p.bareCount == nil {
		p.bareCount = new(sign)
	}
	counted := &Comparison{sign: p.sign()}
	pool.Counted = counted
	targets, bracketed := Range{}, p.token.kind != number && p.atAmount()
	switch p.token.kind {
	case 'd':
		p.refuseRolledTarget(pool, first, sign)
	case '(':
		dice := p.dice
		target := p.whole(func() operand { return p.apart(p.bracket) })
		if targets = target.bounds.Range; p.dice > dice {
			counted.Target = target.Node
		}
	default:
		targets.Low = p.signed()
		targets.High = targets.Low
	}
	counted.Range = counted.Against(targets.Low)
	// A sheet may make one die's check certain, or have a group without dice.
	if (!bracketed || !pool.Single()) && (pool.Members == nil || p.dice > 0) {
		p.refuseFutileCount(pool, first, sign, counted.Against(targets.High))
	}
	if p.accept('f') {
		pool.Failed = p.failures(pool)
	}
	if p.sorting(pool); counted.Target == nil {
		pool.End = p.previous.end
	}
	p.hintAtCount(pool, first, sign)
	if last := p.previous; p.refusal == nil && p.modifier(pool, &Modifier{}) {
		if p.previous.kind == 'd' && p.token.kind == sortUp {
			p.refuse(last.end, words.T("“ds”, for dice that count twice, is not supported"))
		}
		p.refuse(last.end, words.T("a count comes after every other modifier"),
			p.splice(first.start, p.previous.end, p.text[last.end:p.previous.end]+"cs"+p.text[sign.start:last.end]))
	}
}

// refuseFutileCount refuses a count that takes no die, or every one, at its lowest target and its highest alike.
func (p *parser) refuseFutileCount(pool *Pool, first, sign token, highest Range) {
	lowest := pool.Counted.Range
	none, _ := pool.matches(lowest.joined(highest))
	_, all := pool.matches(Range{max(lowest.Low, highest.Low), min(lowest.High, highest.High)})
	if !none && !all {
		return
	}
	die := pool.Die.String()
	if pool.Members != nil {
		die = words.T("one of the group")
	}
	reason := words.T("a comparison straight after dice counts them, and no {die} can show {faces}", "die", die, "faces", lowest)
	if all {
		reason = words.T("a comparison straight after dice counts them, and every {die} shows {faces}", "die", die, "faces", lowest)
	}
	p.doubt(first.start, reason, p.asTotal(first, sign))
}

func (p *parser) failures(pool *Pool) *Range {
	word := p.previous
	failed := p.condition()
	if none, all := pool.matches(failed); none {
		p.doubt(word.start, words.T("no die could fail, as none can show {faces}", "faces", failed))
	} else if all {
		p.doubt(word.start, words.T("every die would fail, as each shows {faces}", "faces", failed))
	}
	return &failed
}

// acceptEdge notes an "adv" or "dis", wherever it stands.
func (p *parser) acceptEdge() {
	if k := p.token.kind; (k == advantage || k == disadvantage) && p.edge == nil {
		p.edge = new(p.advance())
	}
}

// applyEdge rolls the first die twice. Where a low roll is wanted, the lower is the better.
func (p *parser) applyEdge() {
	pool := p.first
	if pool == nil || pool.Count != 1 || pool.Rolled != nil || pool.Fewest != 1 || pool.Most > 1 && pool.Counted != nil {
		p.doubt(p.edge.start, words.T("“{text}” rolls the first die twice, so that must be a single die, as in d20+5", "text", p.spelling(*p.edge)))
		return
	}
	if p.dice++; p.dice > MaxDice {
		p.doubt(p.edge.start, tooManyDice())
	}
	for i := range pool.Modifiers {
		switch m := &pool.Modifiers[i]; {
		case m.Action == Explode:
			// Each of the two rolls takes its own explosions with it.
			m.Action = Compound
		case m.Selects():
			p.refuse(p.edge.start, words.T("“{text}” chooses between two rolls, so the die cannot also be kept or dropped", "text", p.spelling(*p.edge)))
		}
	}
	keep := Modifier{Action: KeepHighest, Count: 1}
	if low := pool.Counted.wantsLow() || pool.Counted == nil && p.expr.goal.wantsLow(); low == (p.edge.kind == advantage) {
		keep.Action = KeepLowest
	}
	pool.Count, pool.Most, pool.Modifiers = 2, 1, append(pool.Modifiers, keep)
}
