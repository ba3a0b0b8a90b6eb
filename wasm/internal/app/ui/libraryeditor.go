package ui

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
)

// EntryPanel is the name of a Library's editor. Its What is the entry's id, and is empty for a new one.
const EntryPanel = "entry"

// Lists draws the entries, sort by sort. Each blank is what a new one of its sort starts as.
func (l *Library[E, P]) Lists(v *View, blanks ...E) g.Node {
	var lists g.Group
	for _, blank := range blanks {
		var items g.Group
		for _, e := range l.Of(v, P(&blank).Noun()) {
			id, name := l.identity(&e)
			items = append(items, v.About(id, func() g.Node {
				return Item(name, P(&e).Detail(), l.EditButton(v, e, ""), v.DeleteButton(l.Kind.Key(id), ""))
			}))
		}
		plural := strings.ReplaceAll(P(&blank).Noun(), " or ", "s and ") + "s"
		lists = append(lists, Section(Capital(plural), items, l.AddButton(v, blank)))
	}
	return Columns(lists)
}

// Enter opens the entry that an address names with "?at=ID", as a search result does.
func (l *Library[E, P]) Enter(tx *Tx) error {
	if id := tx.Query.Get("at"); l.Saved(tx, id) != nil && OpenPanel.Get(tx).What != id {
		return l.Open(*l.Saved(tx, id), "")(tx)
	}
	return nil
}

// Open opens the editor on an entry, or a blank one. One that was left half typed is taken up again.
// On a screen with several sheets, who says whose copy it is.
func (l *Library[E, P]) Open(e E, who string) Action {
	return func(tx *Tx) error {
		id, _ := l.identity(&e)
		return l.Drafts.Open(tx, Opened{Name: EntryPanel, Who: who, What: id}, e)
	}
}

// Close shuts the editor, and empties it.
func (l *Library[E, P]) Close(tx *Tx) error {
	err := l.Editing(tx).Reset(tx)
	return cmp.Or(err, OpenPanel.Reset(tx))
}

// AddButton opens the editor on a blank entry.
func (l *Library[E, P]) AddButton(v *View, blank E) g.Node {
	return v.Button(Button{Label: "Add a " + P(&blank).Noun(), Do: l.Open(blank, "")})
}

// EditButton opens the editor on an entry, or on someone's copy.
func (l *Library[E, P]) EditButton(v *View, e E, who string) g.Node {
	_, name := l.identity(&e)
	return v.Button(Button{Label: "Edit", Of: name, Do: l.Open(e, who)})
}

// An EntryForm is a game's part of the editor. Only Fields is needed.
type EntryForm struct {
	Fields func() g.Node
	// Refusal says why the entry cannot be saved as it stands.
	Refusal error
	// Sheet is the one that the editor is open on, and Edit opens it for change. An Unsaved one is still being made.
	Sheet   any
	Edit    func(*Tx) any
	Unsaved bool
	// Stored follows each saving in the library, when Editing has the entry's id. On a sheet, it takes over a new entry's editor.
	Stored Action
	// TakeOff removes the sheet's copy.
	TakeOff Action
}

// Editor draws the editor's panel for this drawing's copy of Editing, or nothing if it is not open.
func (l *Library[E, P]) Editor(v *View, e *E, form EntryForm) g.Node {
	var none E
	open := OpenPanel.Get(v)
	if open.Name != EntryPanel || *e == none {
		return nil
	}
	saved, noun := l.Saved(v, open.What), P(e).Noun()
	editor := entryEditor{EntryForm: form, v: v, noun: noun, library: l.Name, close: l.Close}
	editor.keep = func(tx *Tx, forAll bool) error {
		e := l.Editing(tx).Edit(tx)
		if err := cmp.Or(form.Refusal, P(e).Check()); err != nil {
			return err
		}
		if open.What != "" {
			if form.Sheet != nil {
				P(e).Update(form.Edit(tx))
			}
			_, name := l.identity(e)
			tx.Note("Changed " + name)
		}
		if !forAll {
			return nil
		}
		if err := l.store(tx, e); err != nil || form.Stored == nil {
			return err
		}
		return form.Stored(tx)
	}
	return v.About(EntryPanel+" "+open.What, func() g.Node {
		switch {
		case open.What == "":
			return editor.adding()
		case form.Sheet != nil && !P(e).HeldBy(form.Sheet), form.Sheet == nil && saved == nil:
			return nil
		case saved == nil:
			return editor.changing(nil)
		}
		return editor.changing(P(saved))
	})
}

type entryEditor struct {
	EntryForm
	v             *View
	noun, library string
	// keep puts the entry on the sheet, if that has a copy, and if it is for all, in the library.
	keep  func(tx *Tx, forAll bool) error
	close Action
}

func (e entryEditor) save(forAll, closes bool) Action {
	return func(tx *Tx) error {
		if err := e.keep(tx, forAll); err != nil || !closes {
			return err
		}
		return e.close(tx)
	}
}

func (e entryEditor) adding() g.Node {
	return e.v.Panel("Add a "+e.noun, OpenPanel.Reset, e.v.Form(e.save(true, e.Sheet == nil), func() g.Node {
		return g.Group{e.Fields(), e.v.Button(Button{Label: "Add", Of: "the new " + e.noun, Style: Primary})}
	}))
}

// changing says whom a change will reach. From a saved sheet, it reaches others only by a button of its own.
func (e entryEditor) changing(saved interface{ FollowedBy(sheet any) bool }) g.Node {
	v := e.v
	var others []string
	if saved != nil {
		for _, follower := range followers(v.Store, saved) {
			if follower.Value() != e.Sheet {
				others = append(others, follower.Title())
			}
		}
	}
	hasChoice := saved != nil && e.Sheet != nil && !e.Unsaved && (others != nil || !saved.FollowedBy(e.Sheet))
	buttons := g.Group{v.Button(Button{Label: "Save", Style: Primary})}
	reach := g.If(others != nil, Hint("This also changes it for "+Tally(others)+"."))
	if hasChoice {
		reach = Hint("Save changes this sheet alone. Save for all also changes: " + Tally(append([]string{e.library}, others...)) + ".")
		buttons = append(buttons, v.Button(Button{Label: "Save for all", Do: e.save(true, true)}))
	}
	if e.TakeOff != nil {
		buttons = append(buttons, v.Button(Button{Label: "Take off this sheet", Style: Danger, Anytime: true, Do: e.TakeOff}))
	}
	return v.Panel("Change a "+e.noun, e.close, v.Form(e.save(saved != nil && !hasChoice, true), func() g.Node {
		return g.Group{e.Fields(), reach, Buttons(buttons)}
	}))
}
