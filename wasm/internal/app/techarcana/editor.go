package techarcana

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// entryPanel is the editor's. Its What is the entry's id, and is empty for a new one.
const entryPanel = "entry"

// editing is what the editor holds.
var editing = ui.Local[entry]{Name: "entry"}

func entriesPage(v *ui.View) ui.Page {
	var lists g.Group
	for _, blank := range []entry{blankRace, blankTrait, blankWeapon, blankPower, blankSpell} {
		items := eachEntry(v, entriesOf(v, blank.noun()), func(e entry) g.Node {
			return ui.Item(e.head().Name, e.detail(), editButton(v, e), v.DeleteButton(entries.Key(e.head().ID), ""))
		})
		lists = append(lists, ui.Section(label(blank.noun())+"s", items, addButton(v, blank)))
	}
	return ui.Page{Title: "Your entries", Subtitle: "TechArcana", Back: "#/", Wide: true, Dock: editor(v, nil), Body: g.Group{
		h.P(g.Text("The excerpt that we follow has no lists, so these come from your own book. "+
			"A change here reaches every sheet that has not changed its own copy. "),
			ui.RuleLink("What the excerpt lacks", "techarcana/not-covered")),
		ui.Columns(lists),
	}}
}

func eachEntry(v *ui.View, list []entry, draw func(entry) g.Node) g.Node {
	return ui.Each(v, list, func(e entry) string { return e.head().ID }, draw)
}

// openEditor opens an entry, or a blank one. A new one that was left half typed is taken up again.
func openEditor(e entry) ui.Action {
	return func(tx *ui.Tx) error {
		if draft := editing.Edit(tx); e.head().ID != "" || draft.head().ID != "" || *draft == (entry{}) || draft.noun() != e.noun() {
			*draft = e
		}
		return ui.OpenPanel.Set(tx, ui.Opened{Name: entryPanel, What: e.head().ID})
	}
}

func closeEditor(tx *ui.Tx) error { return cmp.Or(editing.Reset(tx), ui.OpenPanel.Reset(tx)) }

func addButton(v *ui.View, e entry) g.Node {
	return v.Button(ui.Button{Label: "Add a " + e.noun(), Do: openEditor(e)})
}

func editButton(v *ui.View, e entry) g.Node {
	return v.Button(ui.Button{Label: "Edit", Of: e.head().Name, Do: openEditor(e)})
}

// editor is the open panel, if any. What it adds goes to the owner, which may be nil.
func editor(v *ui.View, owner *sheet) g.Node {
	open := ui.OpenPanel.Get(v)
	e, draft := ui.DraftOf(v, &editing)
	if open.Name != entryPanel || *e == (entry{}) {
		return nil
	}
	return v.About(entryPanel+" "+open.What, func() g.Node {
		switch {
		case open.What == "":
			return e.addPanel(draft, owner)
		case owner == nil && savedEntry(v, open.What) != nil, owner != nil && e.heldBy(owner.value):
			return e.changePanel(draft, owner)
		}
		return nil
	})
}

func (e *entry) addPanel(draft ui.Draft, owner *sheet) g.Node {
	v, noun := draft.View, e.noun()
	add := func(tx *ui.Tx) error {
		e := editing.Get(tx)
		if err := cmp.Or(checkNotExcerpts(e.Trait.Name), e.store(tx)); err != nil {
			return err
		}
		if owner == nil {
			return closeEditor(tx)
		}
		editing.Edit(tx).head().Name = ""
		return owner.receive(e)(tx)
	}
	return v.Panel("Add a "+noun, ui.OpenPanel.Reset, v.Form(add, func() g.Node {
		return g.Group{
			g.Iff(owner != nil, func() g.Node { return owner.offers(noun) }), e.fields(draft, owner, true),
			v.Button(ui.Button{Label: "Add", Of: "the new " + noun, Style: ui.Primary}),
		}
	}))
}

// changePanel says whom a change will reach. From a saved sheet, it reaches others only by a button of its own.
func (e *entry) changePanel(draft ui.Draft, owner *sheet) g.Node {
	v, saved := draft.View, savedEntry(draft.View, e.head().ID)
	var others []string
	if saved != nil {
		for _, follower := range saved.followers(v.Store) {
			if owner == nil || follower.Value() != owner.value {
				others = append(others, follower.Title())
			}
		}
	}
	hasChoice := saved != nil && owner != nil && !owner.unsaved && (others != nil || !saved.followedBy(owner.value))
	own := e.noun() != traitNoun || !isExcerptsTrait(e.head().ID, saved, owner)
	buttons := g.Group{v.Button(ui.Button{Label: "Save", Style: ui.Primary})}
	reach := g.If(others != nil, ui.Hint("This also changes it for "+ui.Tally(others)+"."))
	if hasChoice {
		reach = ui.Hint("Save changes this sheet alone. Save for all also changes: " + ui.Tally(append([]string{"your entries"}, others...)) + ".")
		buttons = append(buttons, v.Button(ui.Button{Label: "Save for all", Do: saveChange(owner, own, true)}))
	}
	if owner != nil && own {
		buttons = append(buttons, v.Button(ui.Button{Label: "Take off this sheet", Style: ui.Danger, Anytime: true, Do: owner.takeOff(*e)}))
	}
	return v.Panel("Change a "+e.noun(), ui.OpenPanel.Reset, v.Form(saveChange(owner, own, saved != nil && !hasChoice), func() g.Node {
		return g.Group{e.fields(draft, owner, own), reach, ui.Buttons(buttons)}
	}))
}

// saveChange puts the editor's entry on the owner's sheet, if any, and if it is for all, among the entries.
func saveChange(owner *sheet, named, forAll bool) ui.Action {
	return func(tx *ui.Tx) error {
		e := editing.Get(tx)
		err := e.check()
		if named {
			err = cmp.Or(err, checkNotExcerpts(e.Trait.Name))
		}
		if owner != nil {
			e.update(owner.edit(tx))
		}
		if forAll {
			err = cmp.Or(err, e.store(tx))
		}
		tx.Note("Changed " + e.head().Name)
		return cmp.Or(err, closeEditor(tx))
	}
}

// takeOff asks first if that would lose a trait's levels, or end a boost that the character depends on.
func (s sheet) takeOff(e entry) ui.Action {
	return func(tx *ui.Tx) error {
		c := s.edit(tx)
		if rating := ratingByID(c, e.head().ID); rating != nil && rating.Level() > 0 {
			detail := fmt.Sprintf("It is at level %d, and no experience comes back.", rating.Level())
			if err := tx.Confirm("Take off "+rating.Name+"?", detail, "Take it off"); err != nil {
				return err
			}
		}
		return cmp.Or(endingBoosts(tx, e.take, c), closeEditor(tx))
	}
}

// fields draws the entry. A trait's name comes last, so that Enter in it can add one after another.
func (e *entry) fields(draft ui.Draft, owner *sheet, named bool) g.Node {
	name := func() g.Node {
		return draft.Text(ui.Text{Label: label(e.noun()) + " name", Required: true, Next: e.noun() != traitNoun}, &e.head().Name)
	}
	switch e.noun() {
	case raceNoun:
		return g.Group{name(), raceFields(draft, &e.Race)}
	case traitNoun:
		return g.Group{
			g.If(!named, h.B(g.Text(e.Trait.Name))),
			ui.Grid(menu(draft, "Kind", ta.Kinds(), &e.Trait.Kind), menu(draft, "Group", ta.Groups(), &e.Trait.Group)), g.Iff(named, name),
		}
	case weaponNoun:
		return g.Group{name(), weaponFields(draft, &e.Weapon, owner)}
	case powerNoun:
		return g.Group{name(), powerFields(draft, &e.Power)}
	default:
		return g.Group{name(), spellFields(draft, &e.Spell)}
	}
}

// offers draws the saved entries that the character does not yet have, after any terms for taking them.
func (s sheet) offers(noun string) g.Node {
	var terms g.Node
	if noun == spellNoun {
		terms = studyFields(s.v)
	}
	spare := slices.DeleteFunc(entriesOf(s.v, noun), func(e entry) bool { return e.heldBy(s.value) || e.namesake(s.value) != nil })
	if len(spare) == 0 {
		return terms
	}
	return g.Group{terms, ui.Hint("Tap one of your entries, or fill in a new one below."), ui.Buttons(
		eachEntry(s.v, spare, func(e entry) g.Node {
			return s.v.Button(ui.Button{Label: e.head().Name, Of: "from your entries", Do: s.receive(e)})
		}),
		g.Iff(noun == traitNoun && len(spare) > 1, func() g.Node { return s.v.Button(ui.Button{Label: "All of these", Do: s.receive(spare...)}) }),
	)}
}

// receive gives entries of one sort to the character. Traits come by the dozen, so their panel stays open.
func (s sheet) receive(list ...entry) ui.Action {
	return func(tx *ui.Tx) error {
		var names []string
		for _, e := range list {
			// Two phones' entries may share a name, and then the first will do.
			if names != nil && e.namesake(s.edit(tx)) != nil {
				continue
			}
			if err := e.give(tx, s.edit(tx)); err != nil {
				return err
			}
			names = append(names, e.head().Name)
		}
		if list[0].noun() != traitNoun {
			return closeEditor(tx)
		}
		tx.Note("Added " + strings.Join(names, ", "))
		return nil
	}
}
