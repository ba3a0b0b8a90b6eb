package notation

import (
	"unicode"

	"github.com/tableside/tableside/internal/base/numeral"
)

// A kind of token is its one plain character, such as 'd' or '≥', or else one of the constants.
type kind rune

const (
	number kind = -1 - iota
	fraction
	tag
	openTag
	name
	stray
	// comment is the "!" that starts a label in a chat.
	comment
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

	advantage
	disadvantage
	minimum
	maximum
	absolute
	floor
	ceil
	round
	choose
	// gather is "sum" or "count", of a list's name.
	gather

	// The rest also spell parts of ordinary words.
	mi
	ma
	sortUp
	sortDown
)

// keywords are the keywords of three letters or more, each before any that it starts with.
var keywords = [...]struct {
	spelling string
	kind     kind
}{
	{"advantage", advantage}, {"adv", advantage}, {"disadvantage", disadvantage}, {"disadv", disadvantage}, {"dis", disadvantage},
	{"min", minimum}, {"max", maximum}, {"abs", absolute}, {"floor", floor}, {"ceil", ceil}, {"round", round},
	{"sum", gather}, {"count", gather},
}

func (k kind) isFunction() bool { return choose <= k && k <= minimum }

func (k kind) mayBeProse() bool { return sortDown <= k && k <= mi || k == 't' || k == 'p' }

func (k kind) startsFactor() bool {
	return k == number || k == fraction || k == name || k == gather || k == 'd' || k == '(' || k == '{' || k == '-' || k.isFunction()
}

func (k kind) compares() bool { return k == '<' || k == '≤' || k == '=' || k == '≥' || k == '>' }

type token struct {
	kind       kind
	start, end int
	value      int
}

// single returns the keyword or symbol that one character spells.
func single(r rune) kind {
	switch r {
	case 's':
		return sortUp
	case '‼':
		return doubleBang
	case '¼', '½', '¾', '⅓', '⅔':
		return fraction
	case 'd', 'k', 'f', 'r', 'p', 't', 'x', '+', '-', '*', '/', '(', ')', '{', '}', ',', ':', ';', '%', '!', '=', '>', '<', '≥', '≤':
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
	case [2]rune{'d', 'h'}, [2]rune{'p', 'h'}:
		return dh
	case [2]rune{'d', 'l'}, [2]rune{'p', 'l'}:
		return dl
	case [2]rune{'r', 'o'}:
		return ro
	case [2]rune{'r', 'r'}:
		return rr
	case [2]rune{'c', 's'}:
		return cs
	case [2]rune{'v', 's'}:
		return vs
	case [2]rune{'m', 'i'}:
		return mi
	case [2]rune{'m', 'a'}:
		return ma
	case [2]rune{'s', 'a'}:
		return sortUp
	case [2]rune{'s', 'd'}:
		return sortDown
	case [2]rune{'i', 'f'}:
		return choose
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
	case '、':
		return ','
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
