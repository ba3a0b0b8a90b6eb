package notation

import (
	"unicode"

	"github.com/tableside/tableside/internal/numeral"
)

// A kind of token is its one plain character, such as 'd' or '≥', or else one of the constants.
type kind rune

const (
	number kind = -1 - iota
	fraction
	tag
	openTag
	stray
	end

	kh
	kl
	dh
	dl
	ro
	rr
	cs
	vs
	doubleBang
)

func (k kind) compares() bool { return k == '<' || k == '≤' || k == '=' || k == '≥' || k == '>' }

type token struct {
	kind       kind
	start, end int
	value      int
}

// spell returns the keyword or symbol that begins with these characters, and whether it takes both.
func spell(first, second rune) (k kind, both bool) {
	if pair := paired([2]rune{first, second}); pair != stray {
		return pair, true
	}
	switch first {
	case 'x':
		return '*', false
	case '‼':
		return doubleBang, false
	case '¼', '½', '¾', '⅓', '⅔':
		return fraction, false
	case 'd', 'k', 'f', 'r', '+', '-', '*', '/', '(', ')', '%', '!', '=', '>', '<', '≥', '≤':
		return kind(first), false
	}
	return stray, false
}

func paired(characters [2]rune) kind {
	switch characters {
	case [2]rune{'k', 'h'}:
		return kh
	case [2]rune{'k', 'l'}:
		return kl
	case [2]rune{'d', 'h'}:
		return dh
	case [2]rune{'d', 'l'}:
		return dl
	case [2]rune{'r', 'o'}:
		return ro
	case [2]rune{'r', 'r'}:
		return rr
	case [2]rune{'c', 's'}:
		return cs
	case [2]rune{'v', 's'}:
		return vs
	case [2]rune{'!', '!'}:
		return doubleBang
	case [2]rune{'>', '='}:
		return '≥'
	case [2]rune{'<', '='}:
		return '≤'
	}
	return stray
}

// plain maps the look-alikes of books and phone keyboards to lower-case ASCII.
func plain(r rune) rune {
	switch r {
	case '×', '✕', '✖', '⨯', '∗', '⋅', '·':
		return '*'
	case '÷', '∕', '➗':
		return '/'
	case '➕', '﹢':
		return '+'
	case '➖', '⁃', '˗', '⁻', '₋', 'ー', 'ｰ':
		return '-'
	case '❗':
		return '!'
	case '【':
		return '['
	case '】':
		return ']'
	case '≧', '⩾':
		return '≥'
	case '≦', '⩽':
		return '≤'
	case '\uFE0E', '\uFE0F':
		return ' '
	}
	return unicode.ToLower(numeral.Plain(r))
}
