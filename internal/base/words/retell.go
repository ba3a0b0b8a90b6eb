package words

import (
	"slices"
	"strings"
	"unicode"
)

// A roll's report is kept as text: in the roll log, the table's feed, a fight's working and the steps of undo.
// These functions know our messages in such text by their wording, and say them again in another language.

// ours names the placeholders that hold more of our own words. Any other may hold a user's, which must stay as they are.
const ours = " roll working goal reason why event action die "

// earlier holds the languages besides English that this phone's stored text may be in.
var earlier []*Language

// Remember tells [Retell] of a language that was in use.
func Remember(language *Language) {
	earlier = append(slices.DeleteFunc(earlier, func(other *Language) bool { return other.Tag == language.Tag }), language)
}

// InEnglish gives a report that was just worded in the form that any phone can [Retell].
func InEnglish(text string) string {
	if from := Current(); from.Messages != nil {
		text, _ = retell(text, from, &english, 0)
		return withLetter(text, DieLetter(), "d")
	}
	return text
}

// Retell gives a report that was worded earlier, or in English, in the language in use.
func Retell(text string) string {
	to := Current()
	for _, from := range earlier {
		if from.Tag != to.Tag {
			if told, known := retell(text, from, to, 0); known {
				return told
			}
		}
	}
	if to != &english {
		text, _ = retell(text, &english, to, 0)
	}
	return text
}

// retell takes the message that accounts for the most of a text. One without placeholders is not tried, as a user may have typed it.
func retell(text string, from, to *Language, depth int) (told string, known bool) {
	const deepest = 4
	catalogue := from.Messages
	if from == &english {
		catalogue = to.Messages
	}
	var bestKey string
	var best []any
	most := 0
	for key, forms := range catalogue {
		pattern := withoutContext(key)
		if len(forms) != 1 || !strings.Contains(key, "{") || strings.Contains(key, "{count}") {
			continue
		} else if from != &english {
			pattern = forms[0]
		}
		// Ties go by the key, since a map has no order.
		if args, letters := match(pattern, text); letters > most || letters == most && letters > 0 && key < bestKey {
			bestKey, best, most = key, args, letters
		}
	}
	if most == 0 {
		return text, false
	}
	for i := 0; i < len(best) && depth < deepest; i += 2 {
		if name, _ := best[i].(string); strings.Contains(ours, " "+name+" ") {
			value, _ := best[i+1].(string)
			best[i+1], _ = retell(value, from, to, depth+1)
		}
	}
	return to.say(bestKey, best), true
}

// match gives the arguments with which a message is a text, and how many letters the message has of its own: 0 if it is not that text.
func match(pattern, text string) (args []any, letters int) {
	lead, pattern, _ := strings.Cut(pattern, "{")
	text, fits := strings.CutPrefix(text, lead)
	own := lead
	for fits && pattern != "" {
		name, rest, _ := strings.Cut(pattern, "}")
		between, next, more := strings.Cut(rest, "{")
		var value string
		if more {
			value, text, fits = strings.Cut(text, between)
		} else {
			value, fits = strings.CutSuffix(text, between)
		}
		if fits = fits && value != ""; fits {
			args, own, pattern = append(args, name, value), own+between, next
		}
	}
	for _, r := range own {
		if fits && unicode.IsLetter(r) {
			letters++
		}
	}
	return args, letters
}
