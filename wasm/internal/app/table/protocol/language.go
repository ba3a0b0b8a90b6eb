package protocol

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// LanguagePart is the part of a player's state that names their language. The GM's phone sends it back,
// so that a player who changes theirs is sent a new state, and words it afresh.
const LanguagePart = "language"

// Language is this phone's, as that part holds it.
func Language() string { return Encode(cmp.Or(words.Current().Tag, "en")) }

// worded puts into this phone's words whatever another left unworded in the strings of some JSON.
func worded(text string) string {
	if !words.IsPortable(text) {
		return text
	}
	var out strings.Builder
	for start := strings.IndexByte(text, '"'); start >= 0; start = strings.IndexByte(text, '"') {
		end := start + 1
		for ; end < len(text) && text[end] != '"'; end++ {
			if text[end] == '\\' {
				end++
			}
		}
		end = min(end+1, len(text))
		quoted, value := text[start:end], ""
		if words.IsPortable(quoted) && json.Unmarshal([]byte(quoted), &value) == nil {
			quoted = Encode(words.Local(value))
		}
		out.WriteString(text[:start] + quoted)
		text = text[end:]
	}
	return out.String() + text
}
