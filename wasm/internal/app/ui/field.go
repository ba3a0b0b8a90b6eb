package ui

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/wasm/internal/save"
)

// The most characters in a name and in notes.
const (
	NameLength  = 100
	NotesLength = 20_000
)

type shownField struct {
	id, label, value string
	// writing marks text as against a number or a menu, and lines a box for notes.
	required, writing, lines bool
}

// field notes a field as drawn. Its id comes from its label and what it is About, so that it lasts from one drawing to the next.
func (v *View) field(field shownField) *shownField {
	name := strings.Join(strings.Fields(v.about+field.label), "-")
	v.fieldCount[name]++
	field.id = "field-" + name + "-" + strconv.Itoa(v.fieldCount[name])
	v.fields = append(v.fields, field)
	return &field
}

// Focus moves to the first field with this label, once the action succeeds.
func (tx *Tx) Focus(label string) { tx.focus = label }

// fieldText returns the text that a field shows, and the attributes that tie it to its message.
func (v *View) fieldText(field *shownField) (string, g.Node) {
	fault, faulty := v.session.problems()[field.id]
	if !faulty {
		return field.value, h.ID(field.id)
	}
	return fault.Typed, g.Group{h.ID(field.id),
		g.If(!fault.Quiet, g.Group{h.Aria("invalid", "true"), h.Aria("describedby", field.id+"-problem")})}
}

// message says why a field is refused, and offers the way out.
func (v *View) message(field *shownField) g.Node {
	s := v.session
	fault, faulty := s.problems()[field.id]
	if !faulty || fault.Quiet {
		return nil
	}
	return h.Div(h.Class("refused"),
		h.P(h.ID(field.id+"-problem"), h.Class("problem"), h.Aria("live", "assertive"), g.Text(fault.Message)),
		h.Button(h.Type("button"), h.Class("button"), g.Text("Put back"), h.Span(h.Class("unseen"), g.Text(" "+field.label)),
			v.on("tap", "put back "+field.label, func(Event) { delete(s.problems(), field.id) })),
	)
}

func labelFor(field *shownField, attributes ...g.Node) g.Node {
	return h.Label(h.For(field.id), g.Group(attributes), g.Text(field.label))
}

// Text is a text box, which applies on every keystroke.
type Text struct {
	Label, Value, Placeholder string
	// Required refuses empty text. Lines makes it a box for notes.
	Required, Lines bool
	// Limit is the most characters in a box for notes, if not NotesLength.
	Limit int
	// Next says that more is to be chosen below it, so Enter puts the keyboard away and does not submit its Form.
	Next bool
	// Decimal brings up the number pad, with its decimal mark.
	Decimal bool
	Set     func(*Tx, string) error
}

// Text draws a text box.
func (v *View) Text(t Text) g.Node {
	field := v.field(shownField{label: t.Label, value: t.Value, required: t.Required, writing: true, lines: t.Lines})
	text, identity := v.fieldText(field)
	shared := g.Group{identity, g.Attr("dir", "auto"), g.If(t.Placeholder != "", h.Placeholder(t.Placeholder)), v.onEntry(field, true, t.set)}
	// HTML drops the first line break in a textarea, so the text's own must come second.
	control := h.Textarea(shared, g.Text("\n"+text))
	if !t.Lines {
		control = h.Input(shared, h.Type("text"), h.AutoComplete("off"), h.Value(text), g.If(t.Decimal, g.Attr("inputmode", "decimal")),
			g.If(t.Next, g.Group{g.Attr("enterkeyhint", "done"), g.Attr("data-stays")}))
	}
	return h.Div(h.Class("field"), labelFor(field), control, v.message(field))
}

func (t Text) set(tx *Tx, text string) error {
	// Text that a merge has taken past the limit can still be changed, as long as it does not grow.
	limit := max(cmp.Or(t.Limit, NotesLength), utf8.RuneCountInString(t.Value))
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

// NotesSize is the Size of a record's notes.
func NotesSize(notes string) save.Size { return save.TextSize("the notes", notes, NotesLength) }

// CheckText refuses text that is too long.
func CheckText(label, text string, limit int) error { return checkText(label, text, false, limit) }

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
func (v *View) Form(submit Action, fields func() g.Node) g.Node {
	first := len(v.fields)
	body := fields()
	own, s := v.fields[first:], v.session
	name := "form"
	if len(own) > 0 {
		name = own[0].label
	}
	return h.Form(h.Class("stack"), g.Attr("novalidate"), v.on("submit", name, func(Event) {
		for _, field := range own {
			_, faulty := s.problems()[field.id]
			if err := checkText(field.label, field.value, field.required, math.MaxInt); !faulty && err != nil {
				s.problems()[field.id] = problem{Typed: field.value, Message: Sentence(err)}
			}
		}
		s.perform(attempt{action: submit})
	}), body)
}
