package techarcana

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// editing is the entry whose panel is open, if any.
var editing ui.Local[entry]

func entriesPage(v *ui.View) ui.Page {
	var lists g.Group
	for _, blank := range []entry{blankRace, blankTrait, blankWeapon, blankPower, blankSpell} {
		var items g.Group
		for _, e := range entriesOf(v, blank.noun()) {
			items = append(items, ui.Item(e.head().Name, e.detail(), editButton(v, e), v.DeleteButton(entries.Key(e.head().ID), "")))
		}
		lists = append(lists, ui.Section(label(blank.noun())+"s", items, addButton(v, blank)))
	}
	return ui.Page{Title: "Your entries", Subtitle: "TechArcana", Back: "#/", Wide: true, Dock: editor(v, nil), Body: g.Group{
		h.P(g.Text("The excerpt that we follow has no lists, so these come from your own book. Changing one changes it on every sheet. "),
			ui.RuleLink("What the excerpt lacks", "techarcana/not-covered")),
		ui.Columns(lists),
	}}
}

func addButton(v *ui.View, e entry) g.Node {
	return v.Button(ui.Button{Label: "Add a " + e.noun(), Do: editing.Becomes(e)})
}

func editButton(v *ui.View, e entry) g.Node {
	return v.Button(ui.Button{Label: "Edit", Of: e.head().Name, Do: editing.Becomes(e)})
}

// editor is the open panel, if any. What it adds goes to the owner, which may be nil.
func editor(v *ui.View, owner *sheet) g.Node {
	e, draft := ui.DraftOf(v, &editing)
	if *e == (entry{}) {
		return nil
	}
	noun, isNew := e.noun(), e.head().ID == ""
	heading, submit := "Add a "+noun, ui.Button{Label: "Add", Of: "the new " + noun, Style: ui.Primary + ui.Grow}
	if !isNew {
		heading, submit.Label, submit.Of = "Change a "+noun, "Save", ""
	}
	var remove g.Node
	if !isNew && owner != nil && noun != raceNoun {
		remove = v.Button(ui.Button{Label: "Take off this sheet", Style: ui.Danger, Do: func(tx *ui.Tx) error {
			e.take(owner.edit(tx))
			return editing.Reset(tx)
		}})
	}
	return v.Panel(heading, editing.Reset, v.Form(submitEntry(owner), func() g.Node {
		var offers g.Node
		if isNew && owner != nil {
			offers = owner.offers(noun)
		}
		return g.Group{
			offers, draft.Text(ui.Text{Label: label(noun) + " name", Required: true}, &e.head().Name),
			e.fields(draft, owner), ui.Row(v.Button(submit), remove),
		}
	}))
}

// fields draws all of an entry but its name.
func (e *entry) fields(draft ui.Draft, owner *sheet) g.Node {
	switch e.noun() {
	case raceNoun:
		return raceFields(draft, &e.Race)
	case traitNoun:
		return ui.Grid(menu(draft, "Kind", ta.Kinds(), &e.Trait.Kind), menu(draft, "Group", ta.Groups(), &e.Trait.Group))
	case weaponNoun:
		return weaponFields(draft, &e.Weapon, owner)
	case powerNoun:
		return powerFields(draft, &e.Power)
	default:
		return spellFields(draft, &e.Spell)
	}
}

// offers draws the saved entries that the character does not yet have, after any terms for taking them.
func (s sheet) offers(noun string) g.Node {
	var terms g.Node
	if noun == spellNoun {
		terms = studyFields(s.v)
	}
	var spare []entry
	var buttons g.Group
	for _, e := range entriesOf(s.v, noun) {
		if !e.heldBy(s.value) {
			spare = append(spare, e)
			buttons = append(buttons, s.v.Button(ui.Button{Label: e.head().Name, Of: "from your entries", Do: s.receive(e)}))
		}
	}
	if spare == nil {
		return terms
	}
	if noun == traitNoun && len(spare) > 1 {
		buttons = append(buttons, s.v.Button(ui.Button{Label: "All of these", Do: s.receive(spare...)}))
	}
	return g.Group{terms, ui.Hint("Tap one of your entries, or fill in a new one below."), ui.Buttons(buttons)}
}

// receive gives entries of one sort to the character. Traits come by the dozen, so their panel stays open.
func (s sheet) receive(list ...entry) ui.Action {
	return func(tx *ui.Tx) error {
		var names []string
		for _, e := range list {
			if err := e.give(tx, s.edit(tx)); err != nil {
				return err
			}
			names = append(names, e.head().Name)
		}
		if list[0].noun() != traitNoun {
			return editing.Reset(tx)
		}
		tx.Note("Added " + strings.Join(names, ", "))
		return nil
	}
}

func submitEntry(owner *sheet) ui.Action {
	return func(tx *ui.Tx) error {
		e := editing.Get(tx)
		isNew := e.head().ID == ""
		if err := e.store(tx); err != nil {
			return err
		}
		switch {
		case owner == nil:
		case isNew:
			editing.Edit(tx).head().Name = ""
			return owner.receive(e)(tx)
		default:
			// A character still being made is not among those that store updates.
			e.update(owner.edit(tx))
		}
		return editing.Reset(tx)
	}
}
