package ui

import (
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/base/words"
)

// isolate keeps users' text from reordering the numbers around it, wherever in a sentence it stands.
// It wraps each run of right-to-left writing in <bdi>, and leaves out the characters that force a direction.
// In a language that runs from the right it is the other way about: each run of numbers or dice is wrapped, so that "7 → 4" stays so.
// A text box keeps exactly what was typed.
func isolate(html string) string {
	wrap := wrapRuns
	if words.Current().Direction == "rtl" {
		wrap = wrapNumbers
	} else if !hasDirection(html) {
		return html
	}
	var out strings.Builder
	for html != "" {
		// Text and attributes are escaped, so every "<" and ">" is a tag's own.
		tag, rest, _ := strings.Cut(html, ">")
		text, _, _ := strings.Cut(rest, "<")
		html = rest[len(text):]
		out.WriteString(tag + ">")
		if !strings.HasPrefix(tag, "<textarea") {
			text = strings.Join(strings.FieldsFunc(text, forcesDirection), "")
			if !strings.HasPrefix(tag, "<option") && !strings.HasPrefix(tag, "<text") {
				text = wrap(text)
			}
		}
		out.WriteString(text)
	}
	return out.String()
}

func hasDirection(text string) bool {
	for _, r := range text {
		if r > unicode.MaxLatin1 && (rightToLeft(r) || forcesDirection(r)) {
			return true
		}
	}
	return false
}

func wrapRuns(text string) string {
	var out strings.Builder
	for {
		start := strings.IndexFunc(text, rightToLeft)
		if start < 0 {
			return out.String() + text
		}
		const between = " -\u200c\u200d"
		rest := strings.TrimLeftFunc(text[start:], func(r rune) bool { return rightToLeft(r) || strings.ContainsRune(between, r) })
		run := strings.TrimRight(text[start:len(text)-len(rest)], between)
		out.WriteString(text[:start] + "<bdi>" + run + "</bdi>")
		text = text[start+len(run):]
	}
}

func wrapNumbers(text string) string {
	// A sum with labels reads from the right term by term, so that each number stays beside its label.
	isLabelledSum := strings.Contains(text, " = ") && hasDirection(text)
	var out strings.Builder
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return rightToLeft(r) || r == '·' })
		if end < 0 {
			end = len(text)
		}
		sign := ""
		for _, spaced := range []string{" + ", " - ", " * ", " / ", " = ", " → "} {
			// An arrow that touches a word of the sentence runs from the right too.
			at := strings.Index(text[:end], spaced)
			if at >= 0 && (isLabelledSum && spaced != " → " || spaced == " → " && (at == 0 || at+len(spaced) == end)) {
				end, sign = at, spaced
			}
		}
		// The marks at its ends belong to the sentence around it, and so does a bracket whose other half is there.
		edges := " :,.?"
		if strings.Count(text[:end], "(") != strings.Count(text[:end], ")") {
			edges += "()"
		}
		if run := strings.Trim(text[:end], edges); strings.ContainsAny(run, "0123456789") {
			out.WriteString(strings.Replace(text[:end], run, `<bdi dir="ltr">`+run+"</bdi>", 1))
		} else {
			out.WriteString(text[:end])
		}
		rest := strings.TrimLeftFunc(text[end+len(sign):], func(r rune) bool { return rightToLeft(r) || r == '·' })
		out.WriteString(strings.Replace(text[end:len(text)-len(rest)], "→", "←", 1))
		text = rest
	}
	return out.String()
}

// rightToLeft covers the blocks that Unicode sets aside for such scripts.
func rightToLeft(r rune) bool {
	return r >= 0x590 && (r <= 0x8FF || r >= 0xFB1D && r <= 0xFDFF || r >= 0xFE70 && r <= 0xFEFC ||
		r >= 0x10800 && r <= 0x10FFF || r >= 0x1E800 && r <= 0x1EFFF)
}

func forcesDirection(r rune) bool { return r >= 0x61C && unicode.Is(unicode.Bidi_Control, r) }
