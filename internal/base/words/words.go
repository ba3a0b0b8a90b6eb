package words

import (
	"cmp"
	"fmt"
	"strings"
)

// T is a message of the shared screens, with its arguments filled in. They come in pairs of a name and a value:
//
//	words.T("Delete {name}?", "name", character.Name)
//
// Every such word goes through T, N, In or Error, so that it can be translated. The message must therefore be a literal,
// and a whole sentence or label: other languages put their words in another order. It is never the key of a control.
func T(message string, args ...any) string { return Current().say(message, args) }

// In is T for English that has another meaning elsewhere. The context tells translators which is meant.
func In(context, message string, args ...any) string {
	return Current().say(context+ContextEnd+message, args)
}

// N is T for a message that depends on a count, which it names as {count}:
//
//	words.N(rounds, "Won in {count} round", "Won in {count} rounds")
func N(count int, one, many string, args ...any) string {
	return Current().count(count, one, many, args)
}

func (l *Language) count(count int, one, many string, args []any) string {
	args = append([]any{"count", count}, args...)
	switch forms := l.Messages[one]; {
	case l == unworded:
		return markedMessage(one, many, args)
	case len(forms) > 0:
		return l.fill(forms[min(l.form(count), len(forms)-1)], args)
	case count == 1:
		return l.fill(one, args)
	}
	return l.fill(many, args)
}

// Error is T for a refusal. It is put into words only when it is shown, and wraps any of its arguments that is an error.
func Error(message string, args ...any) error { return &refusal{message, args} }

type refusal struct {
	message string
	args    []any
}

func (r *refusal) Error() string { return Current().say(r.message, r.args) }

func (r *refusal) Unwrap() (causes []error) {
	for _, arg := range r.args {
		if cause, is := arg.(error); is {
			causes = append(causes, cause)
		}
	}
	return causes
}

// English words a refusal for the command, which speaks no other language.
func English(err error) string {
	if ours, is := err.(*refusal); is { //nolint:errorlint // A wrapper has words of its own.
		return english.say(ours.message, ours.args)
	}
	return err.Error()
}

// A Message is one that is declared before the user's language is known, such as the noun of a kind of record.
type Message string

// String puts it into words.
func (m Message) String() string { return Current().say(string(m), nil) }

// Within puts it into a language other than the one in use. Nil is English.
func (m Message) Within(language *Language) string {
	return cmp.Or(language, &english).say(string(m), nil)
}

// With puts it into words with arguments.
func (m Message) With(args ...any) string { return Current().say(string(m), args) }

// Clip keeps the start of a value that a message quotes, which may be of any length.
func Clip(value any, most int) string { return fmt.Sprintf("%.*s", most, fmt.Sprint(value)) }

func (l *Language) say(key string, args []any) string {
	if l == unworded {
		return markedMessage(key, "", args)
	} else if forms := l.Messages[key]; len(forms) > 0 {
		return l.fill(forms[0], args)
	}
	return l.fill(withoutContext(key), args)
}

func withoutContext(key string) string { return key[strings.Index(key, ContextEnd)+1:] }

// fill reads the message once, so braces in a value, such as a user's text, stay as they are.
func (l *Language) fill(message string, args []any) string {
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
		text.WriteString(before + l.valueOf(name, args))
		message = after
	}
}

func (l *Language) valueOf(name string, args []any) string {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] != name {
			continue
		}
		if n, isNumber := args[i+1].(int); isNumber {
			return l.Number(n)
		}
		return fmt.Sprint(args[i+1])
	}
	return "{" + name + "}"
}
