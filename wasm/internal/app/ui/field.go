package ui

import (
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Field is a box or menu as it was drawn. The package control draws them.
type Field struct {
	// ID is given by AddField. Key is a control's, and stands in for the Label in it.
	ID, Key, Label, Value string
	// Writing marks text as against a number or a menu, and Lines a box for notes.
	Required, Writing, Lines bool
}

// AddField notes a field as drawn. Its id comes from its key and what it is About, so that it lasts from one drawing to the next.
func (v *View) AddField(field Field) *Field {
	name := strings.Join(strings.Fields(v.about+field.Key), "-")
	v.fieldCount[name]++
	field.ID = "field-" + name + "-" + strconv.Itoa(v.fieldCount[name])
	v.fields = append(v.fields, field)
	return &field
}

// Focus moves to the first field with this label, once the action succeeds.
func (tx *Tx) Focus(label string) { tx.focus = label }

// FieldText returns the text that a field shows, and the attributes that tie it to its message.
func (v *View) FieldText(field *Field) (string, g.Node) {
	fault, faulty := v.session.problems()[field.ID]
	if !faulty {
		return field.Value, h.ID(field.ID)
	}
	return fault.Typed, g.Group{h.ID(field.ID),
		g.If(!fault.Quiet, g.Group{h.Aria("invalid", "true"), h.Aria("describedby", field.ID+"-problem")})}
}

// FieldMessage says why a field is refused, and offers the way out.
func (v *View) FieldMessage(field *Field) g.Node {
	s := v.session
	fault, faulty := s.problems()[field.ID]
	if !faulty || fault.Quiet {
		return nil
	}
	return h.Div(h.Class("refused"),
		h.P(h.ID(field.ID+"-problem"), h.Class("problem"), h.Aria("live", "assertive"), g.Text(fault.Message)),
		h.Button(h.Type("button"), h.Class("button"), g.Text(words.T("Put back")), h.Span(h.Class("unseen"), g.Text(" "+field.Label)),
			v.on("tap", "put back "+field.Key, func(Event) { delete(s.problems(), field.ID) })),
	)
}

// LabelFor draws a field's label.
func LabelFor(field *Field, attributes ...g.Node) g.Node {
	return h.Label(h.For(field.ID), g.Group(attributes), g.Text(field.Label))
}

// Form draws fields that are submitted together, by Enter or by a Button with no action.
func (v *View) Form(submit Action, fields func() g.Node) g.Node {
	first := len(v.fields)
	body := fields()
	own, s := v.fields[first:], v.session
	name := "form"
	if len(own) > 0 {
		name = own[0].Key
	}
	return h.Form(h.Class("stack"), g.Attr("novalidate"), v.on("submit", name, func(Event) {
		for _, field := range own {
			_, faulty := s.problems()[field.ID]
			if err := save.CheckEntry(field.Label, field.Value, field.Required, math.MaxInt); !faulty && err != nil {
				s.problems()[field.ID] = problem{Typed: field.Value, Message: words.Sentence(err)}
			}
		}
		s.perform(attempt{action: submit})
	}), body)
}
