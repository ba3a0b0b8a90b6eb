package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
)

// The most characters in a name and in notes.
const (
	NameLength  = 80
	NotesLength = 20_000
)

type shownField struct {
	id, label, value string
	required         bool
}

// A problem is a refused entry, which stays in its field until it is mended.
type problem struct {
	typed, message string
	// quiet holds the message back from a field that was only emptied on the way to new text.
	quiet bool
}

// field notes a field as drawn. Its id comes from its label, so that it lasts from one drawing to the next.
func (v *View) field(label, value string, required bool) *shownField {
	v.labels[label]++
	field := shownField{fieldID(label, v.labels[label]), label, value, required}
	v.fields = append(v.fields, field)
	return &field
}

func fieldID(label string, occurrence int) string {
	return "field-" + strings.Join(strings.Fields(label), "-") + "-" + strconv.Itoa(occurrence)
}

// Focus moves to the first field with this label, once the action succeeds.
func (tx *Tx) Focus(label string) { tx.Ask("focus", fieldID(label, 1)) }

// entry returns the text that a field shows, and the attributes that tie it to its message.
func (v *View) entry(field *shownField) (string, g.Node) {
	fault, faulty := v.session.problems[field.id]
	if !faulty {
		return field.value, h.ID(field.id)
	}
	return fault.typed, g.Group{h.ID(field.id),
		g.If(!fault.quiet, g.Group{h.Aria("invalid", "true"), h.Aria("describedby", field.id+"-problem")})}
}

func (v *View) message(field *shownField) g.Node {
	fault, faulty := v.session.problems[field.id]
	if !faulty || fault.quiet {
		return nil
	}
	return h.P(h.ID(field.id+"-problem"), h.Class("problem"), h.Aria("live", "assertive"), g.Text(fault.message))
}

// onEntry sends a field's text to set: on leaving it or on Enter, and if it is live, on every keystroke.
func (v *View) onEntry(field *shownField, live bool, set func(*Tx, string) error) g.Node {
	handler := func(typing bool) func(Event) {
		return func(event Event) {
			v.session.perform(attempt{
				action: func(tx *Tx) error { return set(tx, event.Value) },
				field:  field, typed: event.Value, typing: typing,
			})
		}
	}
	if live {
		return g.Group{v.on("input", handler(true)), v.on("change", handler(false))}
	}
	return v.on("change", handler(false))
}

func labelFor(field *shownField, attributes ...g.Node) g.Node {
	return h.Label(h.For(field.id), g.Group(attributes), g.Text(field.label))
}

// Text is a text box, which applies on every keystroke.
type Text struct {
	Label, Value, Placeholder string
	// Required refuses empty text. Lines makes it a box for notes.
	Required, Lines bool
	Set             func(*Tx, string) error
}

// Text draws a text box.
func (v *View) Text(t Text) g.Node {
	field := v.field(t.Label, t.Value, t.Required)
	text, identity := v.entry(field)
	shared := g.Group{identity, g.If(t.Placeholder != "", h.Placeholder(t.Placeholder)), v.onEntry(field, true, t.set)}
	// HTML drops the first line break in a textarea, so the text's own must come second.
	control := h.Textarea(shared, g.Text("\n"+text))
	if !t.Lines {
		control = h.Input(shared, h.Type("text"), h.AutoComplete("off"), h.Value(text))
	}
	return h.Div(h.Class("field"), labelFor(field), control, v.message(field))
}

func (t Text) set(tx *Tx, text string) error {
	limit := NotesLength
	if !t.Lines {
		limit, text = NameLength, strings.TrimSpace(text)
	}
	if err := checkText(t.Label, text, t.Required, limit); err != nil {
		return err
	}
	return t.Set(tx, text)
}

// CheckName refuses a record's name that its field would refuse.
func CheckName(name string) error { return checkText("the name", name, true, NameLength) }

// CheckNotes refuses a record's notes that their field would refuse.
func CheckNotes(notes string) error {
	return checkText("the text of the notes", notes, false, NotesLength)
}

func checkText(label, text string, required bool, limit int) error {
	switch length := utf8.RuneCountInString(text); {
	case required && strings.TrimSpace(text) == "":
		return errors.New(label + " needs some text")
	case length > limit:
		return fmt.Errorf("%s has %s characters, and takes at most %s", label, numeral.Format(length), numeral.Format(limit))
	}
	return nil
}

// Form draws fields that are submitted together, by Enter or by a Button with no action.
// It holds back while any of them has a problem.
func (v *View) Form(submit Action, fields func() g.Node) g.Node {
	first := len(v.fields)
	body := fields()
	own := v.fields[first:]
	s := v.session
	return h.Form(h.Class("stack"), g.Attr("novalidate"), v.on("submit", func(Event) {
		var blocking string
		for _, field := range own {
			fault, faulty := s.problems[field.id]
			if err := checkText(field.label, field.value, field.required, NotesLength); !faulty && err != nil {
				fault, faulty = problem{typed: field.value, message: Sentence(err)}, true
			}
			if faulty {
				s.problems[field.id] = problem{typed: fault.typed, message: fault.message}
				blocking = cmp.Or(blocking, field.id)
			}
		}
		if blocking == "" {
			s.perform(attempt{action: submit})
		} else {
			s.effects = append(s.effects, Effect{"focus", []string{blocking}})
		}
	}), body)
}
