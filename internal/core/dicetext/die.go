package dicetext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

const (
	// usualSizes are those that another language's letter may have, and capitalSizes those of a lone D.
	usualSizes   = " 2 3 4 6 8 10 12 20 30 66 100 666 % "
	capitalSizes = usualSizes + "00 14 16 24 44 88 1000 "
	// digitSizes are read digit by digit, as a d66 is.
	digitSizes = " 44 88 444 888 "

	placeWords = " area areas cell cells door doors figure figures fig. hex hexes level levels location locations map maps " +
		"module modules page pages room rooms section sections square squares table tables vitamin vitamins zone zones "
	// units may touch the dice, as in 2d6gp.
	units = " s cp sp ep gp pp hp hd xp ft m km mi lb lbs kg "
)

// isDieLetter takes in kość and kostka, кубик and дайс, Würfel and tärning, and the letter of the language in use.
func isDieLetter(r rune) bool {
	switch r {
	case 'd', 'D', 'k', 'K', 'к', 'К', 'д', 'Д', 'w', 'W', 't', 'T':
		return true
	}
	return words.Current().Messages != nil && unicode.IsLetter(r) && strings.EqualFold(string(r), words.DieLetter())
}

// A die is one term, such as 4d6kh3, in its parts.
type die struct {
	count, size, keep string
	letter            rune
	end               int
}

// most is the highest that the die rolls, or 0 if it has no plain size.
func (d die) most() int {
	count, _ := strconv.Atoi(d.count)
	size, _ := strconv.Atoi(d.size)
	return max(count, 1) * size
}

// spell reads what has the form of a die.
func (r reader) spell(start int) (d die, ok bool) {
	var size int
	d.count, d.end = r.take(start, isDigit)
	if d.letter, size = r.at(d.end); !isDieLetter(d.letter) {
		return d, false
	}
	d.size, d.end = r.take(d.end+size, isDigit)
	if char, size := r.at(d.end); d.size == "" && (char == '%' || char == 'F') {
		d.size, d.end = string(char), d.end+size
	}
	for _, keep := range []string{"kh", "kl", "dh", "dl", "k"} {
		if strings.HasPrefix(r.text[d.end:], keep) && !strings.HasPrefix(r.text[d.end:], "km") && !strings.HasPrefix(r.text[d.end:], "kg") {
			d.keep, d.end = r.take(d.end+len(keep), isDigit)
			d.keep = keep + d.keep
			break
		}
	}
	return d, !strings.HasPrefix(d.count, "0") && d.count+d.size != ""
}

// die reads a die that the text means as one.
func (r reader) die(start int) (sum, bool) {
	d, ok := r.spell(start)
	if !ok || !r.isMeant(d) || !r.endsDie(d.end) {
		return sum{}, false
	}
	// In a script such as Hebrew, a count may touch the word before it, but a bare letter there is that word's last.
	if last, _ := utf8.DecodeLastRuneInString(r.text[:start]); d.count == "" && unicode.IsLetter(last) && !isWordPart(d.letter) {
		return sum{}, false
	}
	if d.count == "" && d.letter != 'd' && r.style != Header && (among(placeWords, r.wordBefore(start)) || r.amongCodes(start, d)) {
		return sum{}, false
	}
	return sum{expr: d.notation(), end: d.end, rolls: true, terms: 1}, true
}

func (r reader) isMeant(d die) bool {
	switch {
	case d.letter|0x20 != 'd':
		// In "5k3" and "6k4", dice are rolled and some of them kept, except where every die is written so.
		keeps := d.letter|0x20 == 'k' && len(d.size) == 1 && d.size < "6" && d.count >= d.size && words.DieLetter() != "k"
		return among(usualSizes, d.size) && !keeps && (d.count != "" || r.style == Header || d.size != "2" && d.size != "3")
	case d.size == "":
		return r.style == Header || r.style == Bare && d.letter == 'd'
	case d.count != "" || d.size == "00" || d.size == "000":
		return true
	case d.letter == 'D' && r.style != Header:
		return among(capitalSizes, d.size)
	}
	return d.size != "1" && d.size[0] != '0' && (len(d.size) < 3 || among(" 100 120 200 666 1000"+digitSizes, d.size))
}

func (d die) notation() string {
	letter := "d"
	if d.letter == 'D' {
		letter = "D"
	}
	switch {
	case d.size == "00" || d.size == "000":
		return d.count + letter + "1" + d.size
	case among(digitSizes, d.size) && (d.count == "" || d.count == "1"):
		digit := "d" + d.size[:1]
		return "(" + strings.Repeat(digit+"*100+", len(d.size)-2) + digit + "*10+" + digit + ")"
	}
	return d.count + letter + d.size + d.keep
}

// endsDie rules out the start of a longer word, or of a file's name.
func (r reader) endsDie(end int) bool {
	if word, _ := r.take(end, isWordPart); word != "" {
		_, multiplies := r.operator(end)
		return multiplies && (word == word[:1] || isDigit(rune(word[1]))) || among(units, strings.ToLower(word))
	}
	next, _ := r.at(end + 1)
	return !r.is(end, ".") || !isDigit(next) && !unicode.IsLower(next)
}

// amongCodes reports one of a row of codes, such as the saving throws "D12 W13 P14" or the profile "S4 T4 W2".
func (r reader) amongCodes(start int, d die) bool {
	const reach = 24
	before, after := r.text[max(0, start-reach):start], r.text[d.end:min(len(r.text), d.end+reach)]
	isGap := func(char rune) bool { return unicode.IsSpace(char) || strings.ContainsRune(",/;|", char) }
	earlier, later := strings.FieldsFunc(before, isGap), strings.FieldsFunc(after, isGap)
	for side, words := range [][]string{earlier, later} {
		for i := range min(len(words), 2) {
			word := strings.Trim(words[[]int{len(words) - 1 - i, i}[side]], "().")
			letters := strings.TrimRight(word, "0123456789")
			if letters == word || letters == "" || utf8.RuneCountInString(letters) > 2 || strings.TrimFunc(letters, unicode.IsUpper) != "" {
				break
			}
			// "W6, T6" lists dice, though each has another letter.
			other, ok := reader{text: word}.spell(0)
			listed := ok && r.isMeant(other) && (strings.HasSuffix(before, ", ") || strings.HasPrefix(after, ","))
			if letters != string(d.letter) && !listed {
				return true
			}
		}
	}
	return false
}
