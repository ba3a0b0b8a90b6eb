package ysgarth

import (
	"errors"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A list is one of the record's lists of named entries, with the panel that adds and edits them.
type list[T any] struct {
	// noun names an entry and its panel, and label its name's field.
	noun, label string
	entries     func(*ysgarth.Character) *[]T
	id, name    func(*T) *string
	// fields draws the rest of the draft.
	fields func(control.Draft, *T) g.Node
	// renamed, if set, follows an entry to its new name, which is empty once it is removed.
	renamed func(c *ysgarth.Character, from, to string)
	// draft is the new entry. An edit has its own, in its panel.
	draft ui.Local[T]
}

func (l *list[T]) ids(c *ysgarth.Character) []*string { return save.RowIDs(*l.entries(c), l.id) }

// index finds an entry by id, and is -1 if it has gone.
func (l *list[T]) index(c *ysgarth.Character, id string) int {
	return slices.IndexFunc(*l.entries(c), func(entry T) bool { return *l.id(&entry) == id })
}

func (l *list[T]) each(s sheet, draw func(T) g.Node) g.Node {
	return ui.Each(s.View, *l.entries(s.c), func(entry T) string { return *l.id(&entry) }, draw)
}

func (l *list[T]) addButton(s sheet) g.Node {
	return control.Button{Label: "Add " + l.noun, Do: l.startAdding}.Draw(s.View)
}

// card draws an entry, whose name opens its editor.
func (l *list[T]) card(s sheet, entry T, detail string, controls ...g.Node) g.Node {
	return h.Div(h.Class("card row wrap editable"),
		h.Button(h.Type("button"), h.Class("grow caption"), s.OnTap("edit", l.startEditing(entry)),
			h.Span(h.Class("unseen"), g.Text("Edit ")), h.B(g.Text(*l.name(&entry))), h.Small(g.Text(" "+detail))),
		g.Group(controls),
	)
}

// startAdding opens the form, with any new entry that was left half typed.
func (l *list[T]) startAdding(tx *ui.Tx) error {
	tx.Focus(l.label)
	return ui.OpenPanel.Set(tx, ui.Opened{Name: l.noun})
}

func (l *list[T]) startEditing(entry T) ui.Action {
	return func(tx *ui.Tx) error {
		return l.draft.Open(tx, ui.Opened{Name: l.noun, What: *l.id(&entry)}, entry)
	}
}

// panel adds entries, or edits the one with that id for as long as the record has it.
func (l *list[T]) panel(s sheet, id string) g.Node {
	if id == "" {
		// It stays open after each entry, since they come by the dozen.
		add := func(tx *ui.Tx) error {
			entry, entries := l.draft.Get(tx), l.entries(s.edit(tx))
			*entries = append(*entries, entry)
			tx.Note("Added " + *l.name(&entry))
			tx.Focus(l.label)
			return l.draft.Reset(tx)
		}
		return l.form(s, "New "+l.noun, &l.draft, ui.OpenPanel.Reset, add, control.Button{Label: "Add", Style: control.Primary}.Draw(s.View))
	}
	if l.index(s.c, id) < 0 {
		return nil
	}
	draft := l.draft.InPanel(s.View)
	keep := func(tx *ui.Tx) error { return l.replace(s, id, "Changed ", draft.Get(tx))(tx) }
	return l.form(s, "Edit "+l.noun, draft, ui.Closing(draft.Reset), keep,
		control.Button{Label: "Remove", Style: control.Danger, Anytime: true, Do: l.replace(s, id, "Removed ")}.Draw(s.View),
		control.Button{Label: "Save", Style: control.Primary}.Draw(s.View),
	)
}

// replace puts one entry, or none, in the place of the one with that id.
func (l *list[T]) replace(s sheet, id, verb string, with ...T) ui.Action {
	return ui.Closing(func(tx *ui.Tx) error {
		c := s.edit(tx)
		entries, at := l.entries(c), l.index(c, id)
		if at < 0 {
			return errors.New("that " + l.noun + " is no longer on this record")
		}
		from, to := *l.name(&(*entries)[at]), ""
		*entries = slices.Replace(*entries, at, at+1, with...)
		if len(with) > 0 {
			to = *l.name(&with[0])
		}
		if l.renamed != nil {
			l.renamed(c, from, to)
		}
		tx.Note(verb + from)
		return l.draft.InPanel(s.View).Reset(tx)
	})
}

func (l *list[T]) form(s sheet, heading string, local *ui.Local[T], dismiss, submit ui.Action, buttons ...g.Node) g.Node {
	entry, draft := control.DraftOf(s.View, local)
	return s.Panel(heading, dismiss, s.Form(submit, func() g.Node {
		return g.Group{
			draft.Text(control.Text{Label: l.label, Required: true, Next: true}, l.name(entry)),
			l.fields(draft, entry),
			widget.NarrowGrid(buttons...),
		}
	}))
}
