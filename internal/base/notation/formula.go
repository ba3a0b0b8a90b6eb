package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Formula is dice notation with names in it, such as "2d6 + @bonus".
// Its form has been checked. A fault that depends on a name's value shows when it is filled and parsed.
type Formula struct {
	// Names lists each use of a name, from left to right.
	Names []Name
	// Rolls reports whether it has any dice.
	Rolls bool
	text  string
}

// A Name stands for a number: "@hp.max", or "sum(@gear.slots)".
type Name struct {
	// Path is what follows the "@", and Function is "sum", "count", "max", "min" or empty.
	Path, Function string
	// Position is in characters from 1.
	Position int

	start, end int
	// bare marks a place where digits alone would mean the same as a bracket.
	bare bool
}

// ParseFormula reads one roll that may use names.
func ParseFormula(text string) (*Formula, *Refusal) {
	p := parser{lexer: lexer{text: text}, allowNames: true}
	expr := p.checked()
	if p.refusal != nil {
		return nil, p.refusal
	}
	if expr.next != nil || expr.times > 1 {
		return nil, severalRolls()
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
	return &Formula{Names: p.names, Rolls: p.first != nil, text: p.text}, nil
}

// Fill returns plain notation, with each name's value in its place.
func (f *Formula) Fill(value func(Name) int) string {
	var text strings.Builder
	done := 0
	for _, name := range f.Names {
		digits := strconv.Itoa(value(name))
		if !name.bare || digits[0] == '-' {
			digits = "(" + digits + ")"
		}
		text.WriteString(f.text[done:name.start] + digits)
		done = name.end
	}
	return text.String() + f.text[done:]
}

// name reads one, and stands 1 in for its value.
func (p *parser) name(bare bool) operand {
	at := p.advance()
	if !p.allowNames {
		p.refuse(at.start, "a name such as “"+p.spelling(at)+"” has a value only on a character's sheet")
	}
	_, path := p.peek(at.start)
	p.unknown = true
	p.names = append(p.names, Name{
		Path: p.text[path:at.end], Position: utf8.RuneCountInString(p.text[:at.start]) + 1,
		// Before a "#", digits would be a repeat.
		start: at.start, end: at.end, bare: bare && (p.token.kind != end || p.token.start == len(p.text)),
	})
	return p.constant(at, 1)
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
	p.refuse(word.start, "“"+p.spelling(word)+"” takes the name of a list on a sheet, as in sum(@gear.slots)")
	return operand{Node: &Node{}}
}
