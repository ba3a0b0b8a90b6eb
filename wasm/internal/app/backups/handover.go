package backups

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// These addresses end in a game's id.
const (
	PartyAddress = "#/party/"
	PackAddress  = "#/pack/"
)

// GameRoutes returns the screens that hand over a game's party, or a pack of its material.
func GameRoutes(game ui.Game, tables save.AnyKind) []ui.Route {
	game.Library = append(slices.Clone(game.Library), tables)
	return []ui.Route{
		{Pattern: "party/" + game.System.ID, Show: func(v *ui.View) ui.Page { return partyPage(v, game) }},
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

func partyPage(v *ui.View, game ui.Game) ui.Page {
	party := v.List(game.Characters)
	if len(party) == 0 {
		return ui.Missing("This campaign has no characters yet.")
	}
	records := v.WithNeeds(append(keysOf(party), ui.HouseRules(game.System).OnlyKey(v))...)
	return ui.Page{Title: "Hand the party back", Back: "#/", Body: g.Group{
		ways(v, "party", save.Contents{Records: records, HandOver: true}),
		ui.Hint("Each player scans the same code. Their phone takes its own characters and the house rules, and keeps what they changed meanwhile."),
	}}
}

// packed holds what has been chosen for a pack.
var packed = ui.Local[[]save.Key]{Name: "pack"}

func packPage(v *ui.View, game ui.Game) ui.Page {
	var offered, chosen []*save.Record
	for _, kind := range game.Library {
		offered = append(offered, v.List(kind)...)
	}
	if house := v.Record(ui.HouseRules(game.System).OnlyKey(v)); house != nil {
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
		label, noun := ui.Capital(record.Title()), record.Noun()
		if record.Title() == noun {
			noun = ""
		}
		return v.Switch(ui.Switch{Label: label, Hint: ui.Facts(noun, record.Summary()), On: on, Set: func(tx *ui.Tx, _ bool) error { return packed.Set(tx, others) }})
	})
	return ui.Page{Title: "Make a pack", Subtitle: game.System.ShortName, Back: "#/", Body: g.Group{
		ui.Hint("Choose what to pass on. Whoever imports it again after you have changed something gets the change."),
		g.If(offered == nil, h.P(g.Text("There is nothing of your own to pack yet: no monster, homebrew, table or house rule."))),
		g.If(len(offered) > 1, ui.Grid(
			v.Button(ui.Button{Label: "Choose all", Do: packed.Becomes(keysOf(offered))}), v.Button(ui.Button{Label: "Choose none", Do: packed.Reset}))),
		switches,
		g.Iff(chosen != nil, func() g.Node {
			return ui.Section("The pack", ways(v, "pack", save.Contents{Records: chosen, HandOver: true}))
		}),
	}}
}
