package words

import (
	"cmp"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"
)

const (
	// ContextEnd parts a message's context from its text in a key of [Language.Messages], as it does in gettext.
	ContextEnd = "\x04"
	// PluralCounts is the length of [Language.Plurals]. Every language treats a larger count as 100 plus its last two digits.
	PluralCounts = 200
)

// A Language is a catalogue of messages with a way to write numbers. The generator makes it, and the app fetches it as JSON.
// The zero value is English.
type Language struct {
	// Tag is as in "pt-BR". Direction is "rtl" for a language that runs from the right.
	Tag       string `json:"tag"`
	Direction string `json:"direction,omitempty"`
	// Group parts thousands, in numbers of at least GroupFrom digits. Decimal starts a fraction. Percent is as in "# %".
	Group     string `json:"group,omitempty"`
	GroupFrom int    `json:"groupFrom,omitempty"`
	Decimal   string `json:"decimal,omitempty"`
	Percent   string `json:"percent,omitempty"`
	// Plurals has a digit for each count from 0: the place of its form among a message's.
	Plurals string `json:"plurals,omitempty"`
	// Messages gives the forms of each translation by its English. One that depends on a count is under its singular.
	Messages map[string][]string `json:"messages"`
}

var (
	english Language
	current atomic.Pointer[Language]
)

// Use sets the language of the whole program, and returns the one before. Nil is English.
func Use(language *Language) (before *Language) { return current.Swap(language) }

// Current is the language in use.
func Current() *Language {
	if language := current.Load(); language != nil {
		return language
	}
	return &english
}

// IsEnglish reports any kind of English.
func (l *Language) IsEnglish() bool {
	return l.Tag == "" || l.Tag == "en" || strings.HasPrefix(l.Tag, "en-")
}

func (l *Language) form(count int) int {
	if count = max(count, -count); count >= PluralCounts {
		count = 100 + count%100
	}
	if count < 0 || count >= len(l.Plurals) {
		return 0
	}
	return int(l.Plurals[count] - '0')
}

// Number groups thousands and uses a true minus sign: −1,240.
func (l *Language) Number(n int) string { return l.Grouped(strconv.Itoa(n)) }

// Grouped is Number for one that is written already, and may have decimal places, as in "-1240.5".
func (l *Language) Grouped(number string) string {
	if l == unworded {
		return marked(asNumber, number)
	}
	number, negative := strings.CutPrefix(number, "-")
	digits, places, hasPlaces := strings.Cut(number, ".")
	if len(digits) >= l.GroupFrom {
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + cmp.Or(l.Group, ",") + digits[i:]
		}
	}
	if hasPlaces {
		digits += cmp.Or(l.Decimal, ".") + places
	}
	if negative {
		return "−" + digits
	}
	return digits
}

// Decimal writes a number such as "3.5" with the language's mark and nothing more, as a box for typing shows it.
func Decimal(number string) string {
	if Current() == unworded {
		return marked(asDecimal, number)
	}
	return strings.Replace(number, ".", cmp.Or(Current().Decimal, "."), 1)
}

// Percent puts the language's sign on a number.
func Percent(number string) string {
	if Current() == unworded {
		return marked(asPercent, number)
	}
	return strings.Replace(cmp.Or(Current().Percent, "#%"), "#", number, 1)
}

// dieLetterKey is that of the message below, which has to be spelled out for the catalogues.
const dieLetterKey = "the letter of a die, as in 3d6" + ContextEnd + "d"

// DieLetter is the "d" of "3d6".
func DieLetter() string { return In("the letter of a die, as in 3d6", "d") }

// Dice writes the dice in some notation with the language's letter: "3k6+2". The "d" that drops dice in "4d6d1" stays,
// and so does one after a bracket, where a "k" would keep dice.
func Dice(notation string) string {
	if Current() == unworded && notation != "" {
		return marked(asDice, notation)
	}
	return withLetter(notation, "d", DieLetter(), false)
}

// DiceInReport is [Dice] for a report, whose names stay as they were typed: "Droid d20: k20 (7)".
func DiceInReport(text string) string { return withLetter(text, "d", DieLetter(), true) }

// EnglishWithDiceOf is English, but for the die letter of another language. Both nil and a language whose letter is "d" give nil.
func EnglishWithDiceOf(l *Language) *Language {
	if l == nil || l.say(dieLetterKey, nil) == "d" {
		return nil
	}
	return &Language{Messages: map[string][]string{dieLetterKey: l.Messages[dieLetterKey]}}
}

// Notation undoes [Dice] for what is to be stored: "4k4" is four dice only on a Polish phone.
func Notation(typed string) string { return withLetter(typed, DieLetter(), "d", false) }

// endsName reports a die that follows a word, and has no faces after it as it would in a line of working.
func endsName(before, die string) bool {
	before, spaced := strings.CutSuffix(strings.TrimRight(before, "0123456789"), " ")
	last, _ := utf8.DecodeLastRuneInString(before)
	_, after, _ := strings.Cut(die, " ")
	return spaced && unicode.IsLetter(last) && !strings.HasSuffix(before, " vs") && !strings.HasPrefix(after, "(")
}

func withLetter(notation, old, letter string, hasNames bool) string {
	if letter == old {
		return notation
	}
	var text strings.Builder
	// A term starts after anything that is no letter or digit, and only its first letter can be a die's.
	atStart := true
	for at, r := range notation {
		if r == '#' && at > 0 && notation[at-1] == ' ' {
			return text.String() + notation[at:] // The label is the user's.
		}
		// A capital without a count is more often part of a name, as in R2-D2.
		hasCount := at > 0 && notation[at-1] >= '0' && notation[at-1] <= '9'
		next, isLetter := at+len(string(r)), strings.EqualFold(string(r), old) && (hasCount || r != 'D' && string(r) == old)
		if atStart && next < len(notation) && strings.IndexByte("0123456789%", notation[next]) >= 0 && isLetter && (!hasNames || !endsName(notation[:at], notation[at:])) {
			text.WriteString(letter)
		} else {
			text.WriteRune(r)
		}
		if !unicode.IsDigit(r) {
			atStart = !unicode.IsLetter(r) && !strings.ContainsRune("!%)}@_", r)
		}
	}
	return text.String()
}

// Label is an author's label as it stands inside a sentence. Only English is known to want it in lower case,
// and to read well with it whatever the word's gender or case, so translations set it apart as it is written.
func Label(label string) string {
	if Current() == unworded {
		return marked(asLabel, label)
	} else if Current().IsEnglish() {
		return strings.ToLower(label)
	}
	return label
}

// Offered lists the languages that every author's site has.
var Offered = []struct{ Tag, Name string }{
	{"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {"fr", "Français"}, {"pl", "Polski"}, {"pt", "Português"}, {"ja", "日本語"},
}
