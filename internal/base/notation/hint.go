package notation

import (
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// These point out text that has a meaning here, and another in a tool that people paste from.

func (p *parser) hint(text, other string) {
	p.expr.note().hints = append(p.expr.Hints(), Hint{text, other})
}

// hintAtTimes points out an "x" that other tools take for a repeat or an explosion.
func (p *parser) hintAtTimes(first, sign, next token, left, right *Node) {
	switch {
	case first.start == p.expr.start && first.kind == number && left.Pool == nil && left.Op == 0 && right.Pool != nil:
		p.hint(words.T("“x” multiplies, though some tools repeat the roll with it"), p.splice(sign.start, sign.end, "#"))
	case left.Pool != nil && (next.kind == '-' || right.Pool == nil && right.Constant == left.Pool.Die.High):
		p.hint(words.T("“x” multiplies, though some tools explode the dice with it"), p.splice(sign.start, sign.end, "!"))
	}
}

// hintAtFirstDice points out "+d20" for advantage, and "3 d8+1" for three rolls. Before is the token before the "d".
func (p *parser) hintAtFirstDice(before, d, size token) {
	switch {
	case before.kind == number && before.end < d.start && size.start == d.end && before.start == p.expr.start && p.expr.times == 1 && before.value > 1:
		p.hint(words.T("the number counts the dice, though some tools repeat the roll for a number that stands apart"), p.splice(before.end, d.start, "#"))
	case (before.kind == '+' || before.kind == '-') && before.end == d.start && (before.start == p.expr.start || p.text[before.start-1] == ' '):
		word, hint, other := " adv", words.T("“{text}” is only a sign, though some tools roll with advantage for it", "text", p.spelling(before)), ""
		if before.kind == '-' {
			word, hint = " dis", words.T("“{text}” is only a sign, though some tools roll with disadvantage for it", "text", p.spelling(before))
		}
		// With percentile dice, those tools take the lower roll for the better.
		if lead := strings.TrimSpace(p.text[p.expr.start:before.start]); size.kind == number && strings.Trim(lead, "0123456789") == "" {
			if lead != "" {
				lead += "#"
			}
			other = p.splice(p.expr.start, size.end, lead+p.text[d.start:size.end]+word)
		}
		p.hint(hint, other)
	}
}

// hintAtExplosion is for a "!" whose condition, if any, starts with the token sign and has just been read.
func (p *parser) hintAtExplosion(pool *Pool, word, sign token) {
	hasCondition := p.previous != word && sign.kind.compares()
	switch {
	case word.kind != '!':
	case hasCondition && sign.kind == '=' && sign.start == word.end:
		p.hint(words.T("“!=” explodes on that face, though some tools mean “is not” by it"), p.notEqual(word, sign))
	case hasCondition && sign.kind == '≥' && pool.Count == 1 && p.token.kind == end:
		p.hint(words.T("the comparison says which faces explode, and is no target"), p.splice(word.end, p.previous.start, " vs "))
	case p.previous == word && word.start > 0 && p.text[word.start-1] == ' ' && (p.chat != 0 || p.token.kind == end):
		p.hint(words.T("“!” explodes the dice, though some tools start a label with it"), p.splice(word.start, word.end, "#"))
	}
}

// notEqual writes "a != b" as a roll that succeeds if they differ.
func (p *parser) notEqual(not, sign token) string {
	end := p.skip(sign.end, func(r rune) bool { return r != '#' && r != ';' })
	target := strings.TrimSpace(p.text[sign.end:end])
	if strings.Trim(target, "0123456789") != "" {
		target = "(" + target + ")"
	}
	return p.splice(p.expr.start, end, "abs("+strings.TrimSpace(p.text[p.expr.start:not.start])+" - "+target+") vs 1 ")
}

// hintAtSelection is for a keep or drop that has just been read, and stands apart from the dice or not.
func (p *parser) hintAtSelection(pool *Pool, m *Modifier, word token, standsApart bool) {
	written := p.text[word.start:max(word.end, p.previous.end)]
	switch {
	case pool.Most > 0 && m.leaves(pool.Most) == 0:
		p.hint(words.T("“{text}” leaves no dice, so they add nothing", "text", written), "")
	case word.kind == 'k' && p.chat == '!':
		p.hint(words.T("“{text}” keeps the highest, though some tools keep the dice that show that number", "text", written), "")
	case standsApart && pool != p.first && pool.Members == nil:
		p.hint(words.T("“{text}” acts only on the dice just before it, though some tools apply it to others", "text", written), "")
	}
}

// hintAtCount is for a count, with that sign, that has just been read.
func (p *parser) hintAtCount(pool *Pool, first, sign token) {
	switch {
	case first.kind == cs && pool.Single():
		p.hint(words.T("“cs” counts the die, though some tools only mark a critical hit with it"), p.splice(first.start, p.previous.end, ""))
	case sign.kind == 't' && p.first != nil && p.first != pool && p.first.Counted == nil && pool.Members == nil:
		p.hint(words.T("“t” counts only the dice just before it, and the count is added to the rest"), "")
	case p.chat == '!' && first.kind.compares() && !pool.Single():
		p.hint(words.T("the comparison counts the dice, though some tools compare their total"), p.asTotal(first, sign))
	}
}

// hintAtGoal is for a comparison of the total that has just been read.
func (p *parser) hintAtGoal(sign token) {
	switch {
	case sign.kind == 't':
		p.hint(words.T("“t” compares the total here, as it does not follow dice; some tools count dice with it wherever it stands"), "")
	case p.first == nil && sign.kind != vs && !p.allowNames:
		p.hint(words.T("the total stays the result, though some tools give 1 or 0 for a comparison"),
			p.splice(p.expr.start, p.previous.end, "if("+p.text[p.expr.start:p.previous.end]+", 1, 0)"))
	}
}
