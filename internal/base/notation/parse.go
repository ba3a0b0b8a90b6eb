package notation

import (
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// Parse reads a text that holds one roll:
//
//	text    = [number "#"] roll {";" [number "#"] roll} ["#" label]
//	roll    = sum [("vs" | comparison) sum] [":" range name {"," range name}]
//	sum     = ["+"] product {("+" | "-") product}
//	product = factor {("*" | "/") factor}
//	factor  = "-" factor | (value | [value] "d" [die] {modifier} | "{" sum {"," sum} "}" {modifier}) [tag] ["adv" | "dis"]
//	value   = number | "(" sum ")" | function "(" sum {"," sum} ")"
//	die     = number | "(" sum ")" | "%" | "f" | "{" sum {"," sum} "}"
func Parse(text string) (*Expr, *Refusal) {
	p := parser{lexer: lexer{text: text}}
	return p.one()
}

func (p *parser) one() (*Expr, *Refusal) {
	expr := p.checked()
	if p.refusal != nil {
		return nil, p.refusal
	}
	if expr.next != nil || expr.times > 1 {
		return nil, severalRolls()
	}
	return expr, nil
}

// ParseAll reads a text that may hold several rolls. A repeated one is listed each time.
func ParseAll(text string) ([]*Expr, *Refusal) {
	p := parser{lexer: lexer{text: text}}
	var all []*Expr
	for expr := p.checked(); expr != nil && p.refusal == nil; expr = expr.next {
		for range expr.times {
			all = append(all, expr)
		}
	}
	return all, p.refusal
}

// A parser keeps its first refusal, and from then on sees only the end of the text.
type parser struct {
	lexer
	// blamesTool marks a refusal that already speaks of other tools.
	blamesTool  bool
	refusal     *Refusal
	depth, dice int
	// stop is where the text ends without any "]]".
	stop int
	// isLabelDoubtful is set by a label that may have been meant as a rule.
	isLabelDoubtful bool
	// letter is that of the latest dice that were not written with a "d".
	letter rune
	// listed is set once the text is known to hold several rolls.
	listed bool
	// untaken counts the open branches that cannot be taken.
	untaken int
	// exact is set inside a rounding, and testing in the comparison of an "if".
	exact, testing bool
	// bareCount is the comparison of the first count that was written without "cs".
	bareCount *token
	// Once a formula has used a name, the values that follow are unknown.
	allowNames, unknown bool
	names               []Name

	// These belong to the roll in hand: its first dice, and any "adv" or "dis".
	expr  *Expr
	nodes int
	first *Pool
	edge  *token
}

// checked is parse, with only those offers that parse themselves.
func (p *parser) checked() *Expr {
	first := p.parse()
	if p.refusal != nil {
		p.refusal.Suggestions = p.offers()
		return nil
	}
	for expr := first; expr != nil; expr = expr.next {
		for i, hint := range expr.Hints() {
			expr.notes.hints[i].Other = strings.Join(usable([]string{hint.Other}, p.allowNames), "")
		}
	}
	return first
}

func (p *parser) parse() *Expr {
	if len(p.text) > MaxLength && utf8.RuneCountInString(p.text) > MaxLength {
		p.refusal = &Refusal{Position: MaxLength + 1, Reason: words.T("this is past the limit of {limit} characters", "limit", MaxLength)}
		return nil
	}
	if !isPlain(p.text) {
		p.decode()
	}
	p.stop = len(p.text)
	p.next()
	if k := p.token.kind; k == '/' || k == '!' || k == tag {
		p.unwrap()
	}
	if p.token.kind == end {
		p.refuse(0, words.T("there is nothing to roll"), "d20 "+p.text, "3d6 "+p.text)
	}
	first := p.rolls()
	if first.next == nil && first.times == 1 {
		return first
	}
	count := 0
	for expr := first; expr != nil; expr = expr.next {
		if count += expr.times; expr.times == 0 {
			p.refuse(0, words.T("a roll must be repeated at least once"))
		}
	}
	if count > MaxRolls {
		p.refuse(0, words.T("this is past the limit of {limit} rolls", "limit", MaxRolls))
	}
	if p.dice > MaxDice {
		p.doubt(0, tooManyDice())
	}
	return first
}

// rolls reads a roll, with any repeat before it, and all that follow it.
func (p *parser) rolls() *Expr {
	if p.token.kind != number {
		return p.roll(1)
	}
	times := min(p.token.value, MaxRolls+1)
	after, hash := p.after(p.skipSpace(p.token.end), "#")
	if !hash {
		if p.chat != 0 && p.isRepeat() {
			p.next()
			return p.roll(times)
		}
		return p.roll(1)
	}
	// Unless a roll with dice follows, the "#" starts a label.
	trial := *p
	trial.resume(after)
	repeated := trial.roll(times)
	if trial.refusal == nil && repeated.firstPool.End > 0 {
		*p = trial
		return repeated
	}
	labelled := p.roll(1)
	if trial.dice > p.dice && trial.refusal != nil {
		p.hint(words.T("“#” starts a label here, as no roll follows it: {reason}", "reason", trial.refusal.Reason), "")
	}
	return labelled
}

// isRepeat reports a number in a chat that a roll follows, as in "6 4d6" and "6 (Stat) 4d6".
func (p *parser) isRepeat() bool {
	next := *p
	next.next()
	_, _, isLabelled := next.leadingLabel()
	return next.token.kind == number || isLabelled
}

func (p *parser) roll(times int) *Expr {
	expr, dice := &Expr{}, p.dice
	if label, after, found := p.leadingLabel(); found && p.chat != 0 {
		expr.note().label = label
		p.resume(after)
	} else if found {
		p.refuse(p.token.start, words.T("a label comes last, after “#”"), p.splice(p.token.start, after, "")+" # "+label)
	}
	expr.text, expr.times, expr.start = p.text, times, p.token.start
	p.expr, p.nodes, p.first, p.edge = expr, 0, nil, nil
	p.acceptEdge()
	total := p.part()
	expr.root, expr.end = total.Node, p.previous.end
	if p.token.kind == vs || p.token.kind == 't' || p.atComparison() {
		p.goal(total)
	} else if total.under != nil {
		if total.bounds.Low == total.bounds.High && total.under.Low == total.under.High {
			expr.note().exact = lowestTerms(total.bounds.Low, total.under.Low)
		}
		expr.root = p.rounded(Floor, total).Node
	}
	if p.edge != nil {
		p.applyEdge()
	}
	if p.token.kind == ':' {
		p.outcomes()
	}
	rollEnd := max(p.previous.end, expr.start)
	if p.chat != 0 && p.atChatLabel() {
		expr.addLabel(p.chatLabel())
	}
	if times > 1 || p.token.kind == ';' || p.listed {
		expr.note().own, p.listed = p.text[expr.start:rollEnd], true
	}
	rolled := p.dice - dice
	switch {
	case p.accept(';'):
		expr.next = p.rolls()
	case p.token.kind == end:
		if _, label := p.peek(p.token.start); label < p.stop {
			expr.addLabel(strings.TrimSpace(p.text[label:p.stop]))
		}
	default:
		p.refuseLeftover()
	}
	p.dice += rolled * (times - 1)
	return expr
}

func (p *parser) goal(total operand) {
	sign := p.advance()
	goal, dice, names := &Comparison{sign: sign.kind}, p.dice, len(p.names)
	total, target := p.compared(total, sign, p.part())
	p.expr.root = total.Node
	if goal.Range = goal.Against(target.bounds.Low); p.dice > dice || len(p.names) > names {
		goal.Target, p.expr.end = target.Node, p.previous.end
	}
	p.expr.goal = goal
	p.hintAtGoal(sign)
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
