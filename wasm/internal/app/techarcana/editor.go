package techarcana

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func entriesPage(v *ui.View) ui.Page {
	return ui.Page{Title: "Your entries", Subtitle: "TechArcana", Back: "#/", Wide: true, Dock: editor(v, nil), Body: g.Group{
		h.P(g.Text("The excerpt that we follow has no lists, so these come from your own book. "+
			"A change here reaches every sheet that has not changed its own copy. "),
			widget.RuleLink("What the excerpt lacks", "techarcana/not-covered")),
		library.Lists(v, blankRace, blankTrait, blankWeapon, blankPower, blankSpell),
	}}
}

// editor is the open panel, if any. What it adds goes to the owner, which may be nil.
func editor(v *ui.View, owner *sheet) g.Node {
	e, draft := control.DraftOf(v, library.Editing(v))
	id := e.head().ID
	saved, isNew := library.Saved(v, id), ui.OpenPanel.Get(v).What == ""
	own := isNew || e.Noun() != traitNoun || !isExcerptsTrait(id, saved, owner)
	form := homebrew.EntryForm{
		Fields: func() g.Node {
			return g.Group{g.Iff(isNew && owner != nil, func() g.Node { return owner.offers(e.Noun()) }), e.fields(draft, owner, own)}
		},
		Stored: func(tx *ui.Tx) error {
			stored := library.Editing(tx).Get(tx)
			if saved != nil && e.Noun() == traitNoun {
				renameInWeapons(tx, saved.Trait.Name, stored.Trait.Entry)
			}
			if !isNew || owner == nil {
				return nil
			}
			*library.Editing(tx).Edit(tx).head() = ta.Entry{}
			return owner.receive(stored)(tx)
		},
	}
	if own {
		form.Refusal = checkNotExcerpts(e.Trait.Name)
	}
	if owner != nil {
		form.Sheet, form.Unsaved, form.Edit = owner.value, owner.unsaved, func(tx *ui.Tx) any { return owner.edit(tx) }
		if own {
			form.TakeOff = owner.takeOff(*e)
		}
	}
	return library.Editor(v, e, form)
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
		return cmp.Or(endingBoosts(tx, e.take, c), library.Close(tx))
	}
}

// fields draws the entry. A trait's name comes last, so that Enter in it can add one after another.
func (e *entry) fields(draft control.Draft, owner *sheet, named bool) g.Node {
	name := func() g.Node {
		return draft.Text(control.Text{Label: label(e.Noun()) + " name", Required: true, Next: e.Noun() != traitNoun}, &e.head().Name)
	}
	switch e.Noun() {
	case raceNoun:
		return g.Group{name(), raceFields(draft, &e.Race)}
	case traitNoun:
		return g.Group{
			g.If(!named, h.B(g.Text(e.Trait.Name))),
			widget.Grid(menu(draft, "Kind", ta.Kinds(), &e.Trait.Kind), menu(draft, "Group", ta.Groups(), &e.Trait.Group)), g.Iff(named, name),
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
	spare := slices.DeleteFunc(library.Of(s.v, noun), func(e entry) bool { return e.HeldBy(s.value) || e.namesake(s.value) != nil })
	if len(spare) == 0 {
		return terms
	}
	return g.Group{terms, widget.Hint("Tap one of your entries, or fill in a new one below."), widget.Buttons(
		ui.Each(s.v, spare, func(e entry) string { return e.head().ID }, func(e entry) g.Node {
			return control.Button{Label: e.head().Name, Of: "from your entries", Do: s.receive(e)}.Draw(s.v)
		}),
		g.Iff(noun == traitNoun && len(spare) > 1, func() g.Node { return control.Button{Label: "All of these", Do: s.receive(spare...)}.Draw(s.v) }),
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
		if list[0].Noun() != traitNoun {
			return library.Close(tx)
		}
		tx.Note("Added " + strings.Join(names, ", "))
		return nil
	}
}
