package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// A Formula is dice notation with names in it, such as "2d6 + @bonus".
// Its form has been checked. A fault that depends on a name's value shows when it is filled and parsed.
type Formula struct {
	// Names lists each use of a name, from left to right.
	Names []Name
	// Rolls reports whether it has any dice.
	Rolls bool
	// IsCondition marks one that as a whole is an "and", an "or" or a "not".
	IsCondition bool
	// written is the text before its logic was rewritten, if it has any.
	text, written string
	expr          *Expr
}

// The functions that take a name and not a number, besides those of a list.
const (
	Has      = "has"
	Nth      = "nth"
	DiceOnly = "dice"
)

// A Name stands for a number: "@hp.max", or "sum(@gear.slots)".
type Name struct {
	// Path is what follows the "@", and Function is "sum", "count", "max", "min", one of the constants, or empty.
	Path, Function string
	// What a "has" looks for is the value of the name Sought, or else the words Quoted. For an "nth", Quoted is the formula of its place.
	Sought, Quoted string
	// Position is in characters from 1.
	Position int

	start, end int
	// bare marks a place where digits alone would mean the same as a bracket.
	bare bool
}

// ParseFormula reads one roll that may use names, fractions, "and", "or", "not" and "has".
func ParseFormula(text string) (*Formula, *Refusal) {
	formula, refusal := parseFormula(text)
	if refusal != nil && utf8.RuneCountInString(text) <= MaxLength {
		if formula, fault := parseLogic(text); formula != nil || fault != nil {
			return formula, fault
		}
	}
	return formula, refusal
}

func parseFormula(text string) (*Formula, *Refusal) {
	p := parser{lexer: lexer{text: text, fractions: true}, allowNames: true}
	expr, refusal := p.one()
	if refusal != nil {
		return nil, refusal
	}
	for i, name := range p.names {
		// A name that is all of a "max" or a "min" may be a list's column.
		before, opens := strings.CutSuffix(strings.TrimSpace(p.text[:name.start]), "(")
		before = strings.ToLower(strings.TrimSpace(before))
		word := before[max(len(before)-len("max"), 0):]
		if opens && name.Function == "" && (word == "max" || word == "min") && strings.HasPrefix(strings.TrimSpace(p.text[name.end:]), ")") {
			p.names[i].Function = word
		}
	}
	return &Formula{Names: p.names, Rolls: p.first != nil, text: p.text, expr: expr}, nil
}

// Fill returns notation for [ParseFilled], with each name's value in its place. Without fractions it is plain notation.
func (f *Formula) Fill(value func(Name) Fraction) string {
	return f.Spliced(func(i int) string { return f.Names[i].Notation(value(f.Names[i])) })
}

// Spliced returns the formula with other text in the place of each of its Names.
func (f *Formula) Spliced(textOf func(i int) string) string {
	var text strings.Builder
	done := 0
	for i, name := range f.Names {
		text.WriteString(f.text[done:name.start])
		text.WriteString(textOf(i))
		done = name.end
	}
	text.WriteString(f.text[done:])
	return text.String()
}

// Notation writes a value as it may stand in the name's place.
func (name Name) Notation(n Fraction) string {
	digits := strconv.Itoa(n.Over)
	if n.Under > 1 {
		digits += fractionSlash + strconv.Itoa(n.Under)
	}
	if !name.bare || n.Over < 0 || n.Under > 1 {
		return "(" + digits + ")"
	}
	return digits
}

// name reads one, and stands 1 in for its value.
func (p *parser) name(bare bool) operand {
	at := p.advance()
	if !p.allowNames {
		p.refuse(at.start, words.T("a name such as “{text}” has a value only on a character's sheet", "text", p.spelling(at)))
	}
	_, path := p.peek(at.start)
	p.unknown = true
	p.names = append(p.names, Name{
		Path: p.text[path:at.end], Position: utf8.RuneCountInString(p.text[:at.start]) + 1,
		// Before a "#", digits would be a repeat.
		start: at.start, end: at.end, bare: bare && (p.token.kind != end || p.token.start == len(p.text)),
	})
	node := p.constant(at, 1)
	node.name = len(p.names)
	return node
}

// gathered reads "sum" or "count" of a name.
func (p *parser) gathered() operand {
	word := p.advance()
	if open := p.open(); p.token.kind == name {
		node := p.name(false)
		p.close(open, ')')
		last := &p.names[len(p.names)-1]
		last.Function, last.start, last.end = strings.Map(plain, p.spelling(word)), word.start, p.previous.end
		return node
	}
	p.refuse(word.start, words.T("“{text}” takes the name of a list on a sheet, as in sum(@gear.slots)", "text", p.spelling(word)))
	return operand{Node: &Node{}}
}
