package ysgarth

import (
	"errors"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/rules/ysgarth"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A list is one of the record's lists of named entries, with the panel that adds and edits them.
type list[T comparable] struct {
	// noun names an entry, and label its name's field.
	noun, label string
	entries     func(*ysgarth.Character) *[]T
	name        func(*T) *string
	// fields draws the rest of the draft.
	fields func(ui.Draft, *T) g.Node
	// renamed, if set, follows an entry to its new name, which is empty once it is removed.
	renamed func(c *ysgarth.Character, from, to string)
	draft   ui.Local[T]
}

func (l *list[T]) addButton(s sheet) g.Node {
	return s.Button(ui.Button{Label: "Add " + l.noun, Do: l.startAdding})
}

// card draws an entry, whose name opens its editor.
func (l *list[T]) card(s sheet, entry T, detail string, controls ...g.Node) g.Node {
	return h.Div(h.Class("card row wrap editable"),
		h.Button(h.Type("button"), h.Class("grow caption"), s.OnTap("edit "+l.noun+" "+*l.name(&entry), l.startEditing(entry)),
			h.Span(h.Class("unseen"), g.Text("Edit ")), h.B(g.Text(*l.name(&entry))), h.Small(g.Text(" "+detail))),
		g.Group(controls),
	)
}

// startAdding opens an empty form. It stays open after each entry, since they come by the dozen.
func (l *list[T]) startAdding(tx *ui.Tx) error {
	tx.Focus(l.label)
	return errors.Join(l.draft.Reset(tx), openPanel.Set(tx, func(s sheet) g.Node {
		add := func(tx *ui.Tx) error {
			entry, entries := l.draft.Get(tx), l.entries(s.edit(tx))
			*entries = append(*entries, entry)
			tx.Note("Added " + *l.name(&entry))
			return l.startAdding(tx)
		}
		return l.panel(s, "New "+l.noun, add, s.Button(ui.Button{Label: "Add", Style: ui.Primary}))
	}))
}

func (l *list[T]) startEditing(entry T) ui.Action {
	return func(tx *ui.Tx) error {
		return errors.Join(l.draft.Set(tx, entry), openPanel.Set(tx, func(s sheet) g.Node {
			save := func(tx *ui.Tx) error { return l.replace(s, entry, "Changed ", l.draft.Get(tx))(tx) }
			return l.panel(s, "Edit "+l.noun, save,
				s.Button(ui.Button{Label: "Remove", Style: ui.Danger, Do: l.replace(s, entry, "Removed ")}),
				s.Button(ui.Button{Label: "Save", Style: ui.Primary}),
			)
		}))
	}
}

// replace puts one entry, or none, in the place of the old.
// It finds that by value, because Undo or another tab may have moved it.
func (l *list[T]) replace(s sheet, old T, verb string, with ...T) ui.Action {
	return func(tx *ui.Tx) error {
		c := s.edit(tx)
		entries := l.entries(c)
		at := slices.Index(*entries, old)
		if at < 0 {
			return errors.New("that " + l.noun + " has changed since you opened it; close this and open it again")
		}
		*entries = slices.Replace(*entries, at, at+1, with...)
		var name string
		if len(with) > 0 {
			name = *l.name(&with[0])
		}
		if l.renamed != nil {
			l.renamed(c, *l.name(&old), name)
		}
		tx.Note(verb + *l.name(&old))
		return openPanel.Reset(tx)
	}
}

func (l *list[T]) panel(s sheet, heading string, submit ui.Action, buttons ...g.Node) g.Node {
	entry, draft := ui.DraftOf(s.View, &l.draft)
	return s.Panel(heading, openPanel.Reset, s.Form(submit, func() g.Node {
		return g.Group{
			draft.Text(ui.Text{Label: l.label, Required: true}, l.name(entry)),
			l.fields(draft, entry),
			ui.NarrowGrid(buttons...),
		}
	}))
}
