package words

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
)

// T is a message of the shared screens, with its arguments filled in. They come in pairs of a name and a value:
//
//	words.T("Delete {name}?", "name", character.Name)
//
// Every such word goes through T, N or Error, so that it can be translated. The message must therefore be a literal,
// and a whole sentence or label: other languages put their words in another order. It is never the key of a control.
func T(message string, args ...any) string { return fill(message, args) }

// N is T for a message that depends on a count, which it names as {count}:
//
//	words.N(rounds, "Won in {count} round", "Won in {count} rounds")
func N(count int, one, many string, args ...any) string {
	message := many
	if count == 1 {
		message = one
	}
	return fill(message, append([]any{"count", count}, args...))
}

// Error is T for a refusal. It is put into words only when it is shown, and wraps any of its arguments that is an error.
func Error(message string, args ...any) error { return &refusal{message, args} }

type refusal struct {
	message string
	args    []any
}

func (r *refusal) Error() string { return fill(r.message, r.args) }

func (r *refusal) Unwrap() (causes []error) {
	for _, arg := range r.args {
		if cause, is := arg.(error); is {
			causes = append(causes, cause)
		}
	}
	return causes
}

// A Message is one that is declared before the user's language is known, such as the noun of a kind of record.
type Message string

// String puts it into words.
func (m Message) String() string { return T(string(m)) }

// Clip keeps the start of a value that a message quotes, which may be of any length.
func Clip(value any, most int) string { return fmt.Sprintf("%.*s", most, fmt.Sprint(value)) }

// fill reads the message once, so braces in a value, such as a user's text, stay as they are.
func fill(message string, args []any) string {
	if len(args) == 0 {
		return message
	}
	var text strings.Builder
	for {
		before, rest, _ := strings.Cut(message, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			return text.String() + message
		}
		text.WriteString(before + valueOf(name, args))
		message = after
	}
}

func valueOf(name string, args []any) string {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] != name {
			continue
		}
		if n, isNumber := args[i+1].(int); isNumber {
			return numeral.Format(n)
		}
		return fmt.Sprint(args[i+1])
	}
	return "{" + name + "}"
}
