package notation

import (
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/base/words"
)

// A Die has equally likely faces, from Low to High.
type Die struct {
	Low, High int
	// Digits is the number of d6 that a d66 or d666 reads as digits.
	Digits int
	// Faces ascend, and are nil unless the die has faces of its own.
	Faces []int
}

// Sides is the number of faces.
func (d *Die) Sides() int {
	switch {
	case d.Digits == 2:
		return 36
	case d.Digits == 3:
		return 216
	case d.Faces != nil:
		return len(d.Faces)
	}
	return d.High - d.Low + 1
}

// Face returns a face by its rank, from 0 for the lowest.
func (d *Die) Face(rank int) int {
	switch {
	case d.Digits > 0:
		return d.Low + rank/36*100 + rank/6%6*10 + rank%6
	case d.Faces != nil:
		return d.Faces[rank]
	}
	return d.Low + rank
}

// Matching returns the rank of the first face within a range, and how many faces are.
func (d *Die) Matching(r Range) (first, count int) {
	first = sort.Search(d.Sides(), func(rank int) bool { return d.Face(rank) >= r.Low })
	end := sort.Search(d.Sides(), func(rank int) bool { return d.Face(rank) > r.High })
	return first, end - first
}

func (d *Die) String() string {
	switch {
	case d.Faces != nil:
		return words.T("such die")
	case d.Low < 0:
		return "dF"
	}
	return words.DieLetter() + strconv.Itoa(d.High)
}

// localLetters stand for kość, Würfel, tärning, кубик and дайс.
const localLetters = "kwtкд"

func isOwnLetter(letter rune) bool { return strings.Map(plain, words.DieLetter()) == string(letter) }

// atDie reports a "d", or another language's letter for a die, as in 3k6, 2W6, 2T6 and 2д6. It makes that token a "d".
func (p *parser) atDie() bool {
	if k := p.token.kind; k != 'k' && k != 't' && k != stray {
		return k == 'd'
	}
	letter, after := p.peek(p.token.start)
	size, _ := p.peek(after)
	hasSize := isDigit(size) || size == '%'
	// The user's own letter is never in doubt, since that is how every die is shown to them. Straight after a count it needs no size, like "d".
	followsCount := p.previous.kind == number && p.previous.end == p.token.start && after == p.token.end && !unicode.IsLetter(size)
	if (hasSize || followsCount) && isOwnLetter(letter) && (p.first == nil || p.letter == letter) {
		p.token.kind, p.letter = 'd', letter
		return true
	} else if !hasSize || !strings.ContainsRune(localLetters, letter) {
		return false
	}
	count := p.previous
	hasCount := count.kind == number || count.kind == ')' || count.kind == name
	switch {
	case (letter == 't' || letter == 'k') && hasCount && p.first != nil && p.letter != letter, letter == 't' && hasCount && count.end < p.token.start:
		return false // "d20+5t10" has a target, and "4d6+2k3" means to keep
	case letter == 'k' && count.kind == number && count.end == p.token.start && p.numberAfter() < 6 && count.value >= p.numberAfter():
		p.refuse(p.token.start, words.T("this could be dice with so many sides, or d10s of which so many are kept"),
			p.splice(p.token.start, after, "d"), p.splice(p.token.start, after, "d10!!kh"))
		return false
	}
	p.token.kind, p.letter = 'd', letter
	return true
}

// numberAfter is the number that follows the current token, or 0.
func (p *parser) numberAfter() int {
	next := p.lexer
	next.next()
	return next.token.value
}

// die reads what follows the "d".
func (p *parser) die(die *Die) {
	die.Low, die.High = 1, 6
	size := p.token
	switch {
	case p.accept('%'):
		die.High = 100
	case p.accept('f'):
		die.Low, die.High = -1, 1
	case size.kind == '{':
		p.list('}', func() { die.Faces = append(die.Faces, p.face(p.token, p.fixed(words.Message("a face"), p.part))) })
		if len(die.Faces) > MaxOwnFaces {
			p.refuse(size.start, words.T("this is past the limit of {limit} faces of your own on a die", "limit", MaxOwnFaces))
		}
		slices.Sort(die.Faces)
		die.Low, die.High = die.Faces[0], die.Faces[len(die.Faces)-1]
	case size.kind == number && (size.value == 66 || size.value == 666):
		p.next()
		die.Low, die.High, die.Digits = size.value/6, size.value, 2+size.value/666
	case p.atAmount():
		switch sides := p.amount(words.Message("a die's size")); {
		case sides < 1:
			p.doubt(size.start, words.T("a die needs at least one side"), p.splice(size.start, size.start, "1"))
		case sides > MaxSides:
			p.doubt(size.start, words.T("this is past the limit of {limit} sides on a die", "limit", MaxSides))
		default:
			die.High = sides
		}
	}
}

// face refuses a value that is too large for a die to show.
func (p *parser) face(at token, value int) int {
	if max(value, -value) > MaxFace {
		p.doubt(at.start, words.T("this is past the limit of {limit} either way on a face", "limit", MaxFace))
		return 0
	}
	return value
}
