package words

import (
	"slices"
	"strings"
	"unicode"
)

// A roll's report is kept as text: in the roll log, the table's feed, a fight's working and the steps of undo.
// These functions know our messages in such text by their wording, and say them again in another language.

// reports are the messages that are looked for, the more exact first. No other is, since a user's "Sword of Doom" could pass for one.
var reports = []string{
	"{name} · {move}: {total}, success", "{name} · {move}: {total}, failure",
	"{roll}, success", "{roll}, failure", "{roll} · success", "{roll} · failure",
	"{working}, needing {goal}", "{number} or more", "{number} or less", "exactly {number}",
	"{field} {number}, from {dice}", "Initiative of {name}: {total}", "{giver} gives {what} to {taker}",
	"{name} takes {amount}", "{name} heals {amount}", "{name} ends the turn", "{name} takes the turn", "Round {round} begins",
	"{label} rolled again", "Made {name}", "Rolled {names}", "Added to {list}", "Added {name}", "Deleted {name}", "Removed a row of {list}",
}

// numeric names the placeholders that hold only a number.
const numeric = " number total amount round "

// earlier holds the languages besides English that this phone's stored text may be in.
var earlier []*Language

// Remember tells [Retell] of a language that was in use.
func Remember(language *Language) {
	earlier = append(slices.DeleteFunc(earlier, func(other *Language) bool { return other.Tag == language.Tag }), language)
}

// InEnglish gives a report that this phone worded in the form that any phone can [Retell].
func InEnglish(text string) string {
	from := Current()
	if from == unworded {
		from = speaker
	}
	if from.Messages == nil {
		return text
	}
	text, _ = retell(text, from, &english)
	return withLetter(text, from.say(dieLetterKey, nil), "d")
}

// Retell gives a report that was worded earlier, or in English, in the language in use.
func Retell(text string) string {
	to := Current()
	for _, from := range earlier {
		if from.Tag != to.Tag {
			if told, known := retell(text, from, to); known {
				return told
			}
		}
	}
	if to.Messages != nil {
		text, _ = retell(text, &english, to)
	}
	return text
}

func retell(text string, from, to *Language) (told string, known bool) {
	for _, message := range reports {
		args := match(from.say(message, nil), text)
		if args == nil {
			continue
		}
		for i := 0; i < len(args); i += 2 {
			if goal, _ := args[i+1].(string); args[i] == "goal" && len(goal) < 40 {
				args[i+1], _ = retell(goal, from, to)
			}
		}
		return to.say(message, args), true
	}
	return text, false
}

// match gives the arguments with which a message is a text, or nil.
func match(pattern, text string) (args []any) {
	lead, pattern, _ := strings.Cut(pattern, "{")
	text, fits := strings.CutPrefix(text, lead)
	for fits && pattern != "" {
		name, rest, _ := strings.Cut(pattern, "}")
		between, next, more := strings.Cut(rest, "{")
		var value string
		if more {
			value, text, fits = strings.Cut(text, between)
		} else {
			value, fits = strings.CutSuffix(text, between)
		}
		fits = fits && value != "" && (!strings.Contains(numeric, " "+name+" ") || !strings.ContainsFunc(value, unicode.IsLetter))
		args, pattern = append(args, name, value), next
	}
	if !fits {
		return nil
	}
	return args
}
