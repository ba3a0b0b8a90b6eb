package words

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A roll's report is kept as text: in the roll log, the table's feed, a fight's working and the steps of undo.
// These functions know our messages in such text by their wording, and say them again in another language.

// reports are the messages that are looked for, the more exact first. No other is, since a user's "Sword of Doom" could pass for one.
var reports = []string{
	"{name} · {move}: {total}, success", "{name} · {move}: {total}, failure",
	"{roll}, success", "{roll}, failure", "{roll} · success", "{roll} · failure",
	"Damage: {working}", "Healing: {working}", "{working}, needing {goal}", "{working} against {goal}", "{number} or more", "{number} or less", "exactly {number}",
	"{field} {number}, from {dice}", "Initiative of {name}: {total}",
	"{name} takes {amount}", "{name} heals {amount}", "{name} ends the turn", "{name} takes the turn", "Round {round} begins",
}

// deeds are reports with no number to know them by. They are not looked for in a roll's headline or working, as in "Added damage: 7".
var deeds = []string{
	"{giver} gives {what} to {taker}", "{label} rolled again",
	"Made {name}", "Rolled {names}", "Added to {list}", "Added {name}", "Deleted {name}", "Removed a row of {list}",
}

// clauses stand anywhere in a report, between its brackets and commas. Those of a die's story are in order from the outermost.
var clauses = []string{
	"{die} failed", "{die} counted", "{die} dropped", "{die} as {faces}", "{die} exploded", "{face} rerolled to {die}", "{face} taken as {die}",
	"Highest die {value}", "Second highest {value}", "deals {amount}", "heals {amount}",
}

// ourRolls are the Dice tab's ready-made moves, and ourOutcomes their results, which an author's moves may name as well.
var (
	ourRolls    = []string{"D&D attack", "Call of Cthulhu", "Blades in the Dark", "Savage Worlds", "Ironsworn"}
	ourOutcomes = []string{
		"Critical hit", "outcome of a roll" + ContextEnd + "Hit", "outcome of a roll" + ContextEnd + "Miss", "Critical", "Fumble",
		"Extreme success", "Hard success", "Regular success", "Failure", "Full success", "Partial success", "Bad outcome", "Critical failure",
		"Three raises or more", "Two raises", "One raise", "Success", "Strong hit", "Weak hit", "two dice that are the same" + ContextEnd + "Match",
	}
)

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
	return withLetter(retell(text, from, &english), from.say(dieLetterKey, nil), "d", true)
}

// Recall gives a report that this phone worded before a change of language in the one now in use.
func Recall(text string) string {
	for _, from := range earlier {
		if from.Tag != Current().Tag {
			if told := retell(text, from, Current()); told != text {
				return told
			}
		}
	}
	return text
}

// Retell is [Recall] for a report that may also be in English.
func Retell(text string) string {
	if told := Recall(text); told != text || Current().Messages == nil {
		return told
	}
	return retell(text, &english, Current())
}

func retell(text string, from, to *Language) string {
	if parts := match(from.say("{label}: {text}", nil), text); parts != nil {
		if roll := among(ourRolls, parts["label"], from); roll != "" {
			const comma = "between the items of a list" + ContextEnd + ", "
			results := strings.Split(parts["text"], from.say(comma, nil))
			for i, result := range results {
				results[i] = cmp.Or(to.say(among(ourOutcomes, result, from), nil), result)
			}
			return to.say("{label}: {text}", []any{"label", to.say(roll, nil), "text", strings.Join(results, to.say(comma, nil))})
		}
	}
	for _, message := range reports {
		if parts := match(from.say(message, nil), text); parts != nil {
			if goal := parts["goal"]; len(goal) < longestClause && goal != "" {
				parts["goal"] = retell(goal, from, to)
			}
			parts["working"] = retellClauses(parts["working"], from, to)
			return to.sayParts(message, parts)
		}
	}
	// Where a move has several targets, each one's working starts with their name.
	if name, working, found := strings.Cut(text, " · "); found && strings.Count(working, " · ") < mostNames && isReport(working, from) {
		return name + " · " + retell(working, from, to)
	}
	for _, message := range deeds {
		// What a name starts or ends with must not make a deed of a report that needs no retelling.
		if parts := match(from.say(message, nil), text); parts != nil && !isReport(text, to) && !slices.ContainsFunc(parts.args(), isOfARoll) {
			return to.sayParts(message, parts)
		}
	}
	return retellClauses(text, from, to)
}

func isOfARoll(part any) bool {
	text, _ := part.(string)
	return strings.ContainsAny(text, ":：·=→") || strings.HasSuffix(text, ")") && endsInNumber(text)
}

func isReport(text string, language *Language) bool {
	return slices.ContainsFunc(reports, func(message string) bool { return match(language.say(message, nil), text) != nil })
}

// among finds the message that a text is, or gives "".
func among(messages []string, text string, language *Language) string {
	for _, message := range messages {
		if language.say(message, nil) == text {
			return message
		}
	}
	return ""
}

const longestClause, mostNames = 100, 5

func retellClauses(text string, from, to *Language) string {
	var told strings.Builder
	for text != "" {
		end := strings.IndexAny(text, "(),、:：·")
		if end < 0 {
			end = len(text)
		}
		clause := strings.TrimSpace(text[:end])
		told.WriteString(strings.Replace(text[:end], clause, cmp.Or(retellClause(clause, from, to), clause), 1))
		_, size := utf8.DecodeRuneInString(text[end:])
		told.WriteString(text[end : end+size])
		text = text[end+size:]
	}
	return told.String()
}

// retellClause gives "" for text that is not wholly ours.
func retellClause(text string, from, to *Language) string {
	if isNumber(text) {
		return text
	} else if len(text) > longestClause {
		return ""
	}
	for _, message := range clauses {
		if parts := match(from.say(message, nil), text); parts != nil {
			die := parts["die"]
			if parts["die"] = retellClause(die, from, to); die == "" || parts["die"] != "" {
				return to.sayParts(message, parts)
			}
		}
	}
	return ""
}

// placeholders gives the text of each by its name.
type placeholders map[string]string

func (p placeholders) args() (args []any) {
	for name, value := range p {
		args = append(args, name, value)
	}
	return args
}

func (l *Language) sayParts(message string, parts placeholders) string {
	return l.say(message, parts.args())
}

// match gives the placeholders with which a message is a text, or nil.
func match(pattern, text string) (parts placeholders) {
	lead, pattern, _ := strings.Cut(pattern, "{")
	text, fits := strings.CutPrefix(text, lead)
	for fits && pattern != "" {
		name, rest, _ := strings.Cut(pattern, "}")
		between, next, more := strings.Cut(rest, "{")
		var value string
		if !more {
			value, fits = strings.CutSuffix(text, between)
			fits = fits && suits(name, value)
		} else {
			value, text, fits = cutFor(name, text, between)
		}
		if !fits {
			return nil
		} else if parts == nil {
			parts = placeholders{}
		}
		parts[name], pattern = value, next
	}
	return parts
}

// cutFor cuts a text at the first separator that leaves a value for a placeholder.
func cutFor(name, text, separator string) (value, rest string, found bool) {
	const mostTries = 5
	for end, tries := 0, 0; tries < mostTries; tries++ {
		at := strings.Index(text[end:], separator)
		if at < 0 {
			break
		}
		if value, end = text[:end+at], end+at+len(separator); suits(name, value) {
			return value, text[end:], true
		}
	}
	return "", "", false
}

// suits reports whether a text could be what we put in a placeholder.
func suits(name, text string) bool {
	switch name {
	case "number", "total", "amount", "round", "face", "faces", "value":
		return isNumber(text)
	case "roll", "working":
		return endsInNumber(text)
	case "goal", "dice":
		return strings.ContainsFunc(text, unicode.IsDigit)
	}
	return text != ""
}

func isNumber(text string) bool {
	return endsInNumber(text) && !strings.ContainsFunc(text, unicode.IsLetter)
}

// endsInNumber also takes the faces of dice, as in "2d20kh1 (17, 3 dropped)".
func endsInNumber(text string) bool {
	if strings.HasSuffix(text, ")") {
		return strings.ContainsFunc(text[strings.LastIndexByte(text, '(')+1:], unicode.IsDigit)
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsNumber(last)
}
