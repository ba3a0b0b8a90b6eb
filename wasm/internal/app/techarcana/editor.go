package techarcana

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// editing is the shelf whose panel is open, if any.
var editing ui.Local[anyShelf]

func entriesPage(v *ui.View) ui.Page {
	return ui.Page{Title: "Your entries", Subtitle: "TechArcana", Back: "#/", Wide: true, Dock: editor(v, nil), Body: g.Group{
		h.P(g.Text("The excerpt that we follow has no lists, so these come from your own book. Changing one changes it on every sheet. "),
			ui.RuleLink("What the excerpt lacks", "techarcana/not-covered")),
		ui.Columns(g.Map(shelves(), func(s anyShelf) g.Node { return s.list(v) })),
	}}
}

// editor is the open panel, if any. What it adds goes to the owner, which may be nil.
func editor(v *ui.View, owner *sheet) g.Node {
	if open := editing.Get(v); open != nil {
		return open.panel(v, owner)
	}
	return nil
}

func (s *shelf[T]) list(v *ui.View) g.Node {
	return ui.Section(label(s.kind.Noun)+"s",
		g.Map(s.all(v), func(value T) g.Node {
			entry := s.entry(&value)
			return ui.Item(entry.Name, s.kind.Summary(&value), s.editButton(v, value), v.DeleteButton(s.kind.Key(entry.ID), ""))
		}),
		s.addButton(v),
	)
}

func (s *shelf[T]) open(value T) ui.Action {
	return func(tx *ui.Tx) error { return cmp.Or(s.draft.Set(tx, value), editing.Set(tx, s)) }
}

func (s *shelf[T]) addButton(v *ui.View) g.Node {
	return v.Button(ui.Button{Label: "Add a " + s.kind.Noun, Do: s.open(s.draft.Initial)})
}

func (s *shelf[T]) editButton(v *ui.View, value T) g.Node {
	return v.Button(ui.Button{Label: "Edit", Of: s.entry(&value).Name, Do: s.open(value)})
}

func (s *shelf[T]) panel(v *ui.View, owner *sheet) g.Node {
	draft := localForm(v, &s.draft)
	id := s.entry(draft.value).ID
	heading, submit := "Add a "+s.kind.Noun, ui.Button{Label: "Add", Of: "the new " + s.kind.Noun, Style: ui.Primary + ui.Grow}
	if id != "" {
		heading, submit.Label, submit.Of = "Change a "+s.kind.Noun, "Save", ""
	}
	offered := ta.NewCharacter("")
	if owner != nil {
		offered = *owner.value
	} else {
		for _, trait := range traits.all(v) {
			offered.AddTrait(trait)
		}
	}
	adding := id == "" && owner != nil
	return v.Panel(heading, editing.Reset, v.Form(s.submit(owner), func() g.Node {
		return g.Group{
			g.Iff(adding && s.terms != nil, func() g.Node { return s.terms(v) }),
			g.Iff(adding, func() g.Node { return s.saved(v, owner) }),
			draft.text(ui.Text{Label: label(s.kind.Noun) + " name", Required: true}, s.kind.Title),
			s.fields(draft, &offered),
			ui.Row(v.Button(submit), g.Iff(id != "" && owner != nil && s.take != nil, func() g.Node { return s.removeButton(v, owner, id) })),
		}
	}))
}

// saved offers the entries that the owner does not yet have.
func (s *shelf[T]) saved(v *ui.View, owner *sheet) g.Node {
	spare := slices.DeleteFunc(s.all(v), func(value T) bool { return s.copyOf(owner.value, s.entry(&value).ID) != nil })
	if len(spare) == 0 {
		return nil
	}
	return g.Group{
		ui.Hint("Tap one of your entries, or fill in a new one below."),
		options(
			g.Map(spare, func(value T) g.Node {
				return v.Button(ui.Button{Label: s.entry(&value).Name, Of: "from your entries", Do: s.hand(owner, value)})
			}),
			g.Iff(s.several && len(spare) > 1, func() g.Node { return v.Button(ui.Button{Label: "All of these", Do: s.hand(owner, spare...)}) }),
		),
	}
}

func (s *shelf[T]) hand(owner *sheet, values ...T) ui.Action {
	return func(tx *ui.Tx) error {
		for _, value := range values {
			if err := s.give(tx, owner.edit(tx), value); err != nil {
				return err
			}
		}
		if s.several {
			return nil
		}
		return editing.Reset(tx)
	}
}

func (s *shelf[T]) submit(owner *sheet) ui.Action {
	return func(tx *ui.Tx) error {
		draft := s.draft.Edit(tx)
		value, err := s.store(tx, *draft)
		switch {
		case err != nil:
			return err
		case owner == nil:
		case s.entry(draft).ID == "":
			s.entry(draft).Name = ""
			return s.hand(owner, value)(tx)
		default:
			// A character still being made is not among those that store updates.
			if held := s.copyOf(owner.edit(tx), s.entry(draft).ID); held != nil {
				*held = value
			}
		}
		return editing.Reset(tx)
	}
}

func (s *shelf[T]) removeButton(v *ui.View, owner *sheet, id string) g.Node {
	return v.Button(ui.Button{Label: "Take off this sheet", Style: ui.Danger, Do: func(tx *ui.Tx) error {
		s.take(owner.edit(tx), id)
		return editing.Reset(tx)
	}})
}
