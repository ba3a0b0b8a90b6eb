package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// This file must cut and fold words exactly as the script search/words.js does. Both are held to testdata/words.json.

var respelt = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i", "ς", "σ")

// foldWords returns a text's words without case, accents or apostrophes.
func foldWords(text string) (words []string) {
	for at := 0; at < len(text); {
		if end := wordEnd(text, at); end > at {
			words, at = append(words, fold(text[at:end])), end
		} else {
			_, size := utf8.DecodeRuneInString(text[at:])
			at += size
		}
	}
	return words
}

func wordEnd(text string, start int) int {
	if first, size := utf8.DecodeRuneInString(text[start:]); isUnspaced(first) {
		return len(text) - len(strings.TrimLeftFunc(text[start+size:], func(r rune) bool { return unicode.IsMark(r) || r == 'ﾞ' || r == 'ﾟ' }))
	}
	// An apostrophe stays inside "warden's", but parts "l'épée". So does a comma inside "1,000".
	end := letterEnd(text, start)
	if next, _ := utf8.DecodeRuneInString(text[end:]); end == start || isApostrophe(next) {
		return end
	}
	for joined := false; ; {
		next, size := utf8.DecodeRuneInString(text[end:])
		switch after := letterEnd(text, end); {
		case after > end:
			end = after
		case next == ',' && !joined && isDigits(text, end-1, end) && isDigits(text, end+1, end+4):
			end++
		case (isApostrophe(next) || next == '\u00ad') && letterEnd(text, end+size) > end+size:
			end, joined = end+size, true
		default:
			return end
		}
	}
}

// letterEnd returns the end of a letter or digit with its marks, or start if there is none.
func letterEnd(text string, start int) int {
	r, size := utf8.DecodeRuneInString(text[start:])
	if !unicode.IsLetter(r) && !unicode.IsNumber(r) || r == 'ʼ' || isUnspaced(r) {
		return start
	}
	return len(text) - len(strings.TrimLeftFunc(text[start+size:], func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsMark(r) }))
}

func isDigits(text string, start, end int) bool {
	return end <= len(text) && strings.Trim(text[start:end], "0123456789") == ""
}

func isApostrophe(r rune) bool { return strings.ContainsRune("'’‘ʼ`´", r) }

// isUnspaced reports a script that puts no space between words, so that each character counts as one.
func isUnspaced(r rune) bool {
	return r >= '\u0e00' && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

func fold(word string) string {
	lower := strings.ToLower(word)
	if !strings.ContainsFunc(lower, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }) {
		return lower
	}
	bare := strings.Map(func(r rune) rune {
		isAccent := r >= 0x300 && r <= 0x36f || r >= 0x591 && r <= 0x5c7 || r >= 0x64b && r <= 0x65f
		if isAccent || r == 'ʼ' || !unicode.In(r, unicode.L, unicode.N, unicode.M) {
			return -1
		}
		return r
	}, strings.ToLower(norm.NFKD.String(word)))
	return respelt.Replace(norm.NFC.String(bare))
}
