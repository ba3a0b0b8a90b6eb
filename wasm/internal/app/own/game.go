// Package own holds the screens of an author's own game, which are drawn from its description.
package own

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/own/catalogue"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

type game struct {
	*authored.Game
	characters *save.Kind[character]
	fights     *save.Kind[fightRecord]
	battles    *combat.Game
	library    *homebrew.Library[brew, *brew]
	shared     []*sharedSheet
	// roster holds the ready-made foes and catalogues each compendium's entries, once they have been listed.
	roster     *catalogue.Catalogue
	catalogues map[*sheet.Compendium]*catalogue.Catalogue
}

const (
	sharedIcon     = "M6 21V4M6 5h12l-3 4 3 4H6"
	compendiumIcon = "M5 6h14M5 12h14M5 18h9"
)

// Game is the part of the app for a description that has sheets.
func Game(description *sheet.Game) ruleset.Game {
	o := &game{Game: authored.New(description), catalogues: map[*sheet.Compendium]*catalogue.Catalogue{}}
	o.library = o.newLibrary()
	o.characters, o.fights = o.characterKind(), o.fightKind()
	o.battles = o.joinEngine()
	played := ruleset.Game{
		System: rules.System{ID: o.ID, Name: o.Title, ShortName: o.Title}, Calculators: func() []rules.Calculator { return o.System().Calculators },
		Characters: o.characters, Fights: o.fights,
		NewFight: func(tx *ui.Tx) error {
			tx.Go(o.fights.Screen + o.newFight(tx))
			return nil
		},
		Health: o.partyHealth, Caption: o.partyCaption, Places: o.places,
		Settle: func(tx *ui.Tx) error {
			o.library.UpdateCopies(tx)
			return o.settle(tx)
		},
		Kinds: []save.AnyKind{o.library.Kind}, Opened: o.readSharedFrom,
		Enlist: o.enlist, Combat: o.battles, StoredFields: storedFields(description),
		Routes: []ui.Route{
			{Pattern: "new/" + o.ID, Show: func(v *ui.View) ui.Page { return o.createPage(v, o.Sheets[0]) }},
			ui.RecordRoute(o.characters, o.characterPage),
			ui.RecordRoute(o.fights, o.fightPage),
			ui.RecordRouteAt(o.ID+"/fight/*/*", o.fights, o.foePage),
			ui.RecordRouteAt(o.ID+"/foes/*", o.fights, func(v *ui.View, id string, _ *fightRecord) ui.Page { return o.foesPage(v, id) }),
			{Pattern: o.ID + "/foes", Show: func(v *ui.View) ui.Page { return o.foesPage(v, "") }},
		},
	}
	for _, s := range o.Sheets {
		show := func(v *ui.View) ui.Page { return o.createPage(v, s) }
		if s.Shared {
			shared := o.newSharedSheet(s)
			o.shared, played.Shared = append(o.shared, shared), append(played.Shared, shared.kind)
			played.Routes = append(played.Routes, ui.Route{Pattern: strings.TrimPrefix(shared.address, "#/"), Show: shared.page})
			show = func(*ui.View) ui.Page { return ui.Page{Redirect: shared.address} }
		}
		played.Routes = append(played.Routes, ui.Route{Pattern: "new/" + o.ID + "/" + s.ID, Show: show})
	}
	if o.Compendiums != nil {
		played.Library = []save.AnyKind{o.library.Kind}
	}
	played.Routes = append(played.Routes,
		ui.Route{Pattern: o.ID + "/compendium", Show: o.compendiumsPage},
		ui.Route{Pattern: o.ID + "/compendium/*", Show: func(v *ui.View) ui.Page { return o.compendiumPage(v, v.Args[0]) }},
		ui.Route{Pattern: o.ID + "/add/*", Show: o.addPage},
		ui.RecordRoute(o.library.Kind, func(_ *ui.View, _ string, b *brew) ui.Page { return ui.Page{Redirect: o.compendiumAddress(b.Of)} }),
	)
	played.Checks.Of, played.Give = o.checksOf, o.give
	return played
}

func (o *game) maker(source *dice.Source) *sheet.Maker {
	return &sheet.Maker{Game: o.Game.Game, Dice: source, NewID: save.NewRowID}
}

// written marks what is in the author's language.
func (o *game) written(nodes ...g.Node) g.Node {
	return h.Div(h.Class("stack own"), g.If(o.Language != "", h.Lang(o.Language)), g.If(o.Direction == "rtl", h.Dir("rtl")), g.Group(nodes))
}

func ruleLink(named sheet.Named) g.Node {
	if named.Rule == nil {
		return nil
	}
	return h.A(h.Class("rule screen-only"), h.Href(named.Rule.Value), g.Text(words.T("Rule")), unseen(words.T(" for {label}", "label", named.Label)))
}

func unseen(text string) g.Node { return h.Span(h.Class("unseen"), g.Text(text)) }

func hint(named sheet.Named) g.Node {
	if named.Hint == "" {
		return nil
	}
	return widget.Hint(named.Hint)
}

const foesIcon widget.Icon = "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2-3.5 2-3.5-2zM9.5 10v2M14.5 10v2"

func (o *game) places() (all []ruleset.Place) {
	for _, shared := range o.shared {
		all = append(all, ruleset.Place{Name: shared.Label, Address: shared.address, Icon: sharedIcon})
	}
	if o.HasFights() {
		all = append(all, ruleset.Place{Name: words.T("Foes"), Address: "#/" + o.ID + "/foes", ForGM: true, Icon: foesIcon})
	}
	if o.Compendiums != nil {
		all = append(all, ruleset.Place{Name: words.T("Compendium"), Address: "#/" + o.ID + "/compendium", Icon: compendiumIcon})
	}
	return all
}
