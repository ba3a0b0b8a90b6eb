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

// single returns the keyword or symbol that one character spells.
func single(r rune) kind {
	switch r {
	case 'x':
		return '*'
	case '‼':
		return doubleBang
	case '¼', '½', '¾', '⅓', '⅔':
		return fraction
	case 'd', 'k', 'f', 'r', '+', '-', '*', '/', '(', ')', '%', '!', '=', '>', '<', '≥', '≤':
		return kind(r)
	}
	return stray
}

// paired returns the keyword or symbol that two characters spell.
func paired(first, second rune) kind {
	switch [2]rune{first, second} {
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
