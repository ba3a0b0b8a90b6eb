package homebrew

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// EntryPanel is the name of a Library's editor. Its What is the entry's id, and is empty for a new one.
const EntryPanel = "entry"

// Lists draws the entries, sort by sort. Each blank is what a new one of its sort starts as.
func (l *Library[E, P]) Lists(v *ui.View, blanks ...E) g.Node {
	var lists g.Group
	for _, blank := range blanks {
		var items g.Group
		for _, e := range l.Of(v, P(&blank).Noun()) {
			id, name := l.identity(&e)
			items = append(items, v.About(id, func() g.Node {
				return widget.Item(name, P(&e).Detail(), l.EditButton(v, e, ""), manage.DeleteButton(v, l.Kind.Key(id), ""))
			}))
		}
		plural := strings.ReplaceAll(P(&blank).Noun(), " or ", "s and ") + "s"
		lists = append(lists, widget.Section(words.Capital(plural), items, l.AddButton(v, blank)))
	}
	return widget.Columns(lists)
}

// Enter opens the entry that an address names with "?at=ID", as a search result does.
func (l *Library[E, P]) Enter(tx *ui.Tx) error {
	if id := tx.Query.Get("at"); l.Saved(tx, id) != nil && ui.OpenPanel.Get(tx).What != id {
		return l.Open(*l.Saved(tx, id), "")(tx)
	}
	return nil
}

// Open opens the editor on an entry, or a blank one. One that was left half typed is taken up again.
// On a screen with several sheets, who says whose copy it is.
func (l *Library[E, P]) Open(e E, who string) ui.Action {
	return func(tx *ui.Tx) error {
		id, _ := l.identity(&e)
		return l.Drafts.Open(tx, ui.Opened{Name: EntryPanel, Who: who, What: id}, e)
	}
}

// Close shuts the editor, and empties it.
func (l *Library[E, P]) Close(tx *ui.Tx) error {
	err := l.Editing(tx).Reset(tx)
	return cmp.Or(err, ui.OpenPanel.Reset(tx))
}

// AddButton opens the editor on a blank entry.
func (l *Library[E, P]) AddButton(v *ui.View, blank E) g.Node {
	return control.Button{Label: words.T("Add a {noun}", "noun", P(&blank).Noun()), Key: "add " + P(&blank).Noun(), Do: l.Open(blank, "")}.Draw(v)
}

// EditButton opens the editor on an entry, or on someone's copy.
func (l *Library[E, P]) EditButton(v *ui.View, e E, who string) g.Node {
	_, name := l.identity(&e)
	return control.Button{Label: words.T("Edit"), Key: "edit", Of: name, Do: l.Open(e, who)}.Draw(v)
}

// An EntryForm is a game's part of the editor. Only Fields is needed.
type EntryForm struct {
	Fields func() g.Node
	// Refusal says why the entry cannot be saved as it stands.
	Refusal error
	// Sheet is the one that the editor is open on, and Edit opens it for change. An Unsaved one is still being made.
	Sheet   any
	Edit    func(*ui.Tx) any
	Unsaved bool
	// Stored follows each saving in the library, when Editing has the entry's id. On a sheet, it takes over a new entry's editor.
	Stored ui.Action
	// TakeOff removes the sheet's copy.
	TakeOff ui.Action
}

// Editor draws the editor's panel for this drawing's copy of Editing, or nothing if it is not open.
func (l *Library[E, P]) Editor(v *ui.View, e *E, form EntryForm) g.Node {
	var none E
	open := ui.OpenPanel.Get(v)
	if open.Name != EntryPanel || *e == none {
		return nil
	}
	saved, noun := l.Saved(v, open.What), P(e).Noun()
	editor := entryEditor{EntryForm: form, v: v, noun: noun, library: l.Name, close: l.Close}
	editor.keep = func(tx *ui.Tx, forAll bool) error {
		e := l.Editing(tx).Edit(tx)
		if err := cmp.Or(form.Refusal, P(e).Check()); err != nil {
			return err
		}
		if open.What != "" {
			if form.Sheet != nil {
				P(e).Update(form.Edit(tx))
			}
			_, name := l.identity(e)
			tx.Note(words.T("Changed {name}", "name", name))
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
	v             *ui.View
	noun, library string
	// keep puts the entry on the sheet, if that has a copy, and if it is for all, in the library.
	keep  func(tx *ui.Tx, forAll bool) error
	close ui.Action
}

func (e entryEditor) save(forAll, closes bool) ui.Action {
	return func(tx *ui.Tx) error {
		if err := e.keep(tx, forAll); err != nil || !closes {
			return err
		}
		return e.close(tx)
	}
}

func (e entryEditor) adding() g.Node {
	return e.v.Panel(words.T("Add a {noun}", "noun", e.noun), ui.OpenPanel.Reset, e.v.Form(e.save(true, e.Sheet == nil), func() g.Node {
		return g.Group{e.Fields(), control.Button{Label: words.T("Add"), Key: "add", Of: words.T("the new {noun}", "noun", e.noun), Style: control.Primary}.Draw(e.v)}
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
	buttons := g.Group{control.Button{Label: words.T("Save"), Key: "save", Style: control.Primary}.Draw(v)}
	reach := g.If(others != nil, widget.Hint(words.T("This also changes it for {others}.", "others", words.Tally(others))))
	if hasChoice {
		reach = widget.Hint(words.T("Save changes this sheet alone. Save for all also changes: {append}.", "append", words.Tally(append([]string{e.library}, others...))))
		buttons = append(buttons, control.Button{Label: words.T("Save for all"), Key: "save for all", Do: e.save(true, true)}.Draw(v))
	}
	if e.TakeOff != nil {
		buttons = append(buttons, control.Button{Label: words.T("Take off this sheet"), Key: "take off this sheet", Style: control.Danger, Anytime: true, Do: e.TakeOff}.Draw(v))
	}
	return v.Panel(words.T("Change a {noun}", "noun", e.noun), e.close, v.Form(e.save(saved != nil && !hasChoice, true), func() g.Node {
		return g.Group{e.Fields(), reach, widget.Buttons(buttons)}
	}))
}
