package ui

import (
	"strings"
	"unicode"
)

// isolate keeps users' text from reordering the numbers around it, wherever in a sentence it stands.
// It wraps each run of right-to-left writing in <bdi>, and leaves out the characters that force a direction.
// A text box keeps exactly what was typed.
func isolate(html string) string {
	if !hasDirection(html) {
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
				text = wrapRuns(text)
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

// rightToLeft covers the blocks that Unicode sets aside for such scripts.
func rightToLeft(r rune) bool {
	return r >= 0x590 && (r <= 0x8FF || r >= 0xFB1D && r <= 0xFDFF || r >= 0xFE70 && r <= 0xFEFC ||
		r >= 0x10800 && r <= 0x10FFF || r >= 0x1E800 && r <= 0x1EFFF)
}

func forcesDirection(r rune) bool { return r >= 0x61C && unicode.Is(unicode.Bidi_Control, r) }
