package search

import (
	"cmp"
	"slices"
	"strings"
)

// lineEnd is the piece that stands for the end of a block, row or cell.
const lineEnd = "\n"

// A code is any number of leading digits, then one final digit. The two ranges
// lie either side of the backslash, so that JSON escapes neither.
const (
	firstFinal, finals     = '#', '[' - '#' + 1
	firstLeading, leadings = ']', '~' - ']' + 1
)

// A dictionary numbers and counts the distinct pieces of a text.
type dictionary struct {
	numbers map[string]int32
	pieces  []string
	counts  []int
}

func newDictionary() *dictionary {
	return &dictionary{numbers: map[string]int32{}, pieces: []string{}}
}

// cut appends the numbers of text's pieces to numbers.
func (d *dictionary) cut(numbers []int32, text string) []int32 {
	newLine := true
	for end := 0; end < len(text); end++ {
		start := end
		for end < len(text) && text[end] > ' ' {
			end++
		}
		if end > start {
			if newLine && len(numbers) > 0 {
				numbers = append(numbers, d.count(lineEnd))
			}
			numbers = append(numbers, d.count(text[start:end]))
			newLine = false
		}
		if end < len(text) && (text[end] == '\n' || text[end] == '\t') {
			newLine = true
		}
	}
	return numbers
}

func (d *dictionary) count(piece string) int32 {
	number, known := d.numbers[piece]
	if !known {
		number = int32(len(d.pieces))
		d.numbers[piece] = number
		d.pieces = append(d.pieces, piece)
		d.counts = append(d.counts, 0)
	}
	d.counts[number]++
	return number
}

// rank returns the pieces, commonest first, and for each number the code of its place among them.
func (d *dictionary) rank() (pieces, codes []string) {
	order := make([]int, len(d.pieces))
	for number := range order {
		order[number] = number
	}
	slices.SortFunc(order, func(a, b int) int {
		if byCount := cmp.Compare(d.counts[b], d.counts[a]); byCount != 0 {
			return byCount
		}
		return strings.Compare(d.pieces[a], d.pieces[b]) // neighbours that look alike compress well
	})
	pieces, codes = make([]string, len(order)), make([]string, len(order))
	for place, number := range order {
		pieces[place], codes[number] = d.pieces[number], string(appendCode(nil, place))
	}
	return pieces, codes
}

func appendCode(codes []byte, n int) []byte {
	start := len(codes)
	codes = append(codes, byte(firstFinal+n%finals))
	for rest := n / finals; rest > 0; rest = (rest - 1) / leadings {
		codes = append(codes, byte(firstLeading+(rest-1)%leadings))
	}
	slices.Reverse(codes[start:])
	return codes
}

func encode(numbers []int32, codes []string) string {
	var text strings.Builder
	text.Grow(2 * len(numbers))
	for _, number := range numbers {
		text.WriteString(codes[number])
	}
	return text.String()
}
