package backups

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/backup"
	"github.com/tableside/tableside/wasm/internal/save"
)

// These addresses end in a game's id.
const (
	PartyAddress = "#/party/"
	PackAddress  = "#/pack/"
)

// GameRoutes returns the screens that hand over a game's party, or a pack of its material.
func GameRoutes(game ruleset.Game, material ...save.AnyKind) []ui.Route {
	game.Library = slices.Concat(game.Library, material)
	return []ui.Route{
		{Pattern: "party/" + game.System.ID, Show: func(v *ui.View) ui.Page { return partyPage(v, game) }, Enter: handingBack.Reset},
		{Pattern: "pack/" + game.System.ID, Show: func(v *ui.View) ui.Page { return packPage(v, game) }},
	}
}

func keysOf(records []*save.Record) []save.Key {
	keys := make([]save.Key, len(records))
	for i, record := range records {
		keys[i] = record.Key()
	}
	return keys
}

// handingBack is the character whose code is on show.
var handingBack = ui.Local[save.Key]{Name: "handingBack"}

// partyPage has a code for each character, since a sheet and its notes are for its own player alone.
func partyPage(v *ui.View, game ruleset.Game) ui.Page {
	party := v.List(game.Characters)
	if len(party) == 0 {
		return ui.Missing(words.T("This campaign has no characters yet."))
	}
	who := control.Choice[save.Key]{Label: words.T("Whose player is scanning?"), Key: "whose player is scanning?", Value: handingBack.Get(v), Set: handingBack.Set}
	if len(party) == 1 {
		who.Value = party[0].Key()
	}
	code := widget.Hint(words.T("Tap a character, let their player scan the code, then tap the next. No code holds anyone else’s sheet."))
	for _, character := range party {
		who.Options = append(who.Options, control.Option[save.Key]{Value: character.Key(), Label: character.Title()})
		if character.Key() == who.Value {
			records := v.WithNeeds(character.Key(), ruleset.HouseRules(game.System).OnlyKey(v))
			code = widget.Section(words.T("For {name}’s player", "name", character.Title()),
				widget.Hint(words.T("They get this sheet, with its notes, and the house rules. Their phone keeps what they changed meanwhile.")),
				ways(v, character.Title(), backup.Contents{Records: records, HandOver: true}))
		}
	}
	return ui.Page{Title: words.T("Hand the party back"), Back: "#/", Body: g.Group{who.Buttons(v), code}}
}

// packed holds what has been chosen for a pack.
var packed = ui.Local[[]save.Key]{Name: "pack"}

func packPage(v *ui.View, game ruleset.Game) ui.Page {
	var offered, chosen []*save.Record
	for _, kind := range game.Library {
		offered = append(offered, v.List(kind)...)
	}
	if house := v.Record(ruleset.HouseRules(game.System).OnlyKey(v)); house != nil {
		offered = append(offered, house)
	}
	switches := ui.Each(v, offered, func(record *save.Record) string { return string(record.Key()) }, func(record *save.Record) g.Node {
		others := slices.DeleteFunc(slices.Clone(packed.Get(v)), func(key save.Key) bool { return key == record.Key() })
		on := len(others) < len(packed.Get(v))
		if on {
			chosen = append(chosen, record)
		} else {
			others = append(others, record.Key())
		}
		label, noun := words.Capital(record.Title()), record.Noun()
		if record.Title() == noun {
			noun = ""
		}
		return control.Switch{Label: label, Hint: widget.Facts(noun, record.Summary()), On: on, Set: func(tx *ui.Tx, _ bool) error { return packed.Set(tx, others) }}.Draw(v)
	})
	return ui.Page{Title: words.T("Make a pack"), Subtitle: game.System.ShortName, Back: "#/", Body: g.Group{
		widget.Hint(words.T("Choose what to pass on. A card goes with its secret. Whoever imports it again after you have changed something gets the change.")),
		g.If(offered == nil, h.P(g.Text(words.T("There is nothing of your own to pack yet: no card, monster, homebrew, table or house rule.")))),
		g.If(len(offered) > 1, widget.Grid(
			control.Button{Label: words.T("Choose all"), Key: "choose all", Do: packed.Becomes(keysOf(offered))}.Draw(v), control.Button{Label: words.T("Choose none"), Key: "choose none", Do: packed.Reset}.Draw(v))),
		switches,
		g.Iff(chosen != nil, func() g.Node {
			return widget.Section(words.T("The pack"), ways(v, words.T("pack"), backup.Contents{Records: chosen, HandOver: true}))
		}),
	}}
}
