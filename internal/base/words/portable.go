package words

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Text that another phone will show is sent unworded: each message stands as its English and its arguments, between these marks.
// They are Unicode's noncharacters, which no keyboard types.
const opens, parts, closes = "\ufdd0", "\ufdd1", "\ufdd2"

// These stand where a message would, for what the receiver's language does to a value.
const asNumber, asDecimal, asPercent, asSentence, asCapital, asLabel, asDice = "#", ".", "%", "!", "^", "_", "?"

// unworded is the language in which every message stays as it was asked for.
var unworded = &Language{}

// speaker is the language that Portable has set aside.
var speaker = &english

// Portable runs a function whose words are for a phone that may speak another language. There, [Local] finishes them.
// Until then they may be joined to other text, but not cut or compared.
func Portable(run func()) {
	speaker = Current()
	defer Use(Use(unworded))
	run()
}

// PortableSentence is [Sentence] for another phone.
func PortableSentence(err error) string { return marked(asSentence, portableError(err)) }

// portableError leaves a cause that is not one of ours as it words itself.
func portableError(err error) string {
	ours, is := err.(*refusal) //nolint:errorlint // A wrapper has words of its own.
	if !is {
		return err.Error()
	}
	return markedMessage(ours.message, "", ours.args)
}

func marked(fields ...string) string { return opens + strings.Join(fields, parts) + closes }

// markedMessage has the message, its plural if any, and then names and values in turn.
func markedMessage(key, many string, args []any) string {
	fields := []string{key, many}
	for i := 0; i+1 < len(args); i += 2 {
		name, _ := args[i].(string)
		if count, isCount := args[i+1].(int); isCount && many != "" && name == "count" {
			fields = append(fields, name, strconv.Itoa(count))
		} else if cause, isError := args[i+1].(error); isError {
			fields = append(fields, name, portableError(cause))
		} else if message, isMessage := args[i+1].(Message); isMessage {
			fields = append(fields, name, marked(string(message), ""))
		} else {
			fields = append(fields, name, unworded.valueOf(name, args))
		}
	}
	return marked(fields...)
}

// IsPortable reports text that [Local] would change.
func IsPortable(text string) bool { return strings.Contains(text, opens) }

// Local puts into this phone's words whatever [Portable] left unworded in a text.
func Local(text string) string {
	const deepest = 20
	if !IsPortable(text) {
		return text
	}
	// Each message that is open has its fields so far. A sender may be faulty, so the result is held to a multiple of what was sent.
	open, room := [][]string{{""}}, 200*len(text)
	for text != "" && len(open) <= deepest && room > 0 {
		at := strings.IndexAny(text, opens+parts+closes)
		if at < 0 {
			at = len(text)
		}
		last := len(open) - 1
		fields := open[last]
		fields[len(fields)-1] += text[:at]
		_, size := utf8.DecodeRuneInString(text[at:])
		switch mark := text[at : at+size]; {
		case mark == opens:
			open = append(open, []string{""})
		case mark == parts && last > 0:
			open[last] = append(fields, "")
		case mark == closes && last > 0:
			open = open[:last]
			worded, outer := word(fields), open[last-1]
			outer[len(outer)-1] += worded
			room -= len(worded)
		}
		text = text[at+size:]
	}
	return open[0][0]
}

func word(fields []string) string {
	const mostPlaceholders, longestNumber = 10, 40
	if len(fields) < 2 || strings.Count(fields[0]+fields[1], "{") > mostPlaceholders {
		return ""
	}
	switch value := fields[1]; fields[0] {
	case asNumber:
		return Current().Grouped(Clip(value, longestNumber))
	case asDecimal:
		return Decimal(value)
	case asPercent:
		return Percent(value)
	case asSentence:
		return sentence(value)
	case asCapital:
		return Capital(value)
	case asLabel:
		return Label(value)
	case asDice:
		return Dice(value)
	}
	args := make([]any, len(fields)-2)
	for i, field := range fields[2:] {
		args[i] = field
	}
	if fields[1] != "" && len(fields) > 3 {
		count, _ := strconv.Atoi(fields[3]) // as above
		return Current().count(count, fields[0], fields[1], args[2:])
	}
	return Current().say(fields[0], args)
}
