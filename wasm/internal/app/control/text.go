package control

import (
	"cmp"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Text is a text box, which applies on every keystroke.
type Text struct {
	// Key is as for a Button.
	Key                       string
	Label, Value, Placeholder string
	// Required refuses empty text. Lines makes it a box for notes.
	Required, Lines bool
	// Limit is the most characters in a box for notes, if not NotesLength.
	Limit int
	// Next says that more is to be chosen below it, so Enter puts the keyboard away and does not submit its Form.
	Next bool
	// Decimal brings up the number pad, with its decimal mark.
	Decimal bool
	// Search makes it a search box, whose label is not shown. OnLeaving applies it on Enter or on leaving it, as a number is.
	Search, OnLeaving bool
	Set               func(*ui.Tx, string) error
}

// Draw draws a text box.
func (t Text) Draw(v *ui.View) g.Node {
	field := v.AddField(ui.Field{Key: cmp.Or(t.Key, t.Label), Label: t.Label, Value: t.Value, Required: t.Required, Writing: !t.OnLeaving, Lines: t.Lines})
	text, identity := v.FieldText(field)
	shared := g.Group{identity, g.Attr("dir", "auto"), g.If(t.Placeholder != "", h.Placeholder(t.Placeholder)), v.OnEntry(field, !t.OnLeaving, t.set)}
	// HTML drops the first line break in a textarea, so the text's own must come second.
	control := h.Textarea(shared, g.Text("\n"+text))
	if !t.Lines {
		control = h.Input(shared, h.Type(cmp.Or(widget.When(t.Search, "search"), "text")), h.AutoComplete("off"), h.Value(text), g.If(t.Decimal, g.Attr("inputmode", "decimal")),
			g.If(t.Next, g.Group{g.Attr("enterkeyhint", "done"), g.Attr("data-stays")}))
	}
	return h.Div(h.Class("field"), ui.LabelFor(field, g.If(t.Search, h.Class("unseen"))), control, v.FieldMessage(field))
}

func (t Text) set(tx *ui.Tx, text string) error {
	// Text that a merge has taken past the limit can still be changed, as long as it does not grow.
	limit := max(cmp.Or(t.Limit, save.NotesLength), utf8.RuneCountInString(t.Value))
	if !t.Lines {
		limit, text = save.NameLength, strings.TrimSpace(text)
	}
	if err := save.CheckEntry(t.Label, text, t.Required, limit); err != nil {
		return err
	}
	return t.Set(tx, text)
}
