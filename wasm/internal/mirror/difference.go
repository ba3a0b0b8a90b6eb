package mirror

import (
	"strings"
	"unicode/utf8"
)

// A piece of a text is a stretch of an earlier one, followed by something new.
type piece struct {
	At     int    `json:"a,omitempty"`
	Length int    `json:"l,omitempty"`
	New    string `json:"t,omitempty"`
}

// shortestCopy is the least that takes fewer bytes to point to than to repeat.
const shortestCopy = 24

// difference writes a text in pieces of another, as far as it can.
func difference(base, text string) []piece {
	starts := stretches(base, text)
	pieces, written := []piece{{}}, 0
	for i := 0; i+shortestCopy <= len(text); i++ {
		at, found := starts[text[i:i+shortestCopy]]
		if !found {
			continue
		}
		start, end := i, i+shortestCopy
		for start > written && at > 0 && base[at-1] == text[start-1] {
			start, at = start-1, at-1
		}
		for end < len(text) && at+end-start < len(base) && base[at+end-start] == text[end] {
			end++
		}
		// What is new must be whole characters, to survive as JSON.
		for !utf8.RuneStart(text[start]) {
			start, at = start+1, at+1
		}
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end--
		}
		pieces[len(pieces)-1].New = text[written:start]
		pieces, written, i = append(pieces, piece{At: at, Length: end - start}), end, end-1
	}
	pieces[len(pieces)-1].New = text[written:]
	return pieces
}

// stretches notes where each short stretch of the base starts. What the two texts begin and end with needs
// only one each, since a match is followed as far as it goes.
func stretches(base, text string) map[string]int {
	head, tail, shorter := 0, 0, min(len(base), len(text))
	for head < shorter && base[head] == text[head] {
		head++
	}
	for tail < shorter-head && base[len(base)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	starts := map[string]int{}
	for at := min(len(base)-tail, len(base)-shortestCopy); at >= head; at -= shortestCopy {
		starts[base[at:at+shortestCopy]] = at
	}
	if head >= shortestCopy {
		starts[base[:shortestCopy]] = 0
	}
	return starts
}

func assemble(base string, pieces []piece, room int) (string, error) {
	var text strings.Builder
	for _, p := range pieces {
		if p.At < 0 || p.Length < 0 || p.At > len(base) || p.Length > len(base)-p.At {
			return "", ErrDamaged
		}
		if text.Len()+p.Length+len(p.New) > room {
			return "", ErrTooBig
		}
		text.WriteString(base[p.At : p.At+p.Length])
		text.WriteString(p.New)
	}
	return text.String(), nil
}
