// Package campaign holds the screens that every game's campaigns share: the list, the GM's notes and tables, and the journal.
package campaign

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Address is that of the list.
const Address = "#/campaigns"

// Games are those that the app has, the default first.
type Games []ui.Game

// Routes returns the package's screens.
func (games Games) Routes() []ui.Route {
	routes := []ui.Route{
		{Pattern: "campaigns", Show: games.listPage},
		{Pattern: "campaigns/*", Show: switchPage, Enter: takeInHand},
		{Pattern: "campaign/*", Show: games.managePage},
	}
	routes = append(routes, ui.InCampaign("",
		ui.Route{Pattern: "notes", Show: func(v *ui.View) ui.Page {
			_, game := games.InHand(v)
			return notesPage(v, game)
		}},
		ui.Route{Pattern: "journal", Show: games.journalPage},
	)...)
	for _, game := range games {
		routes = append(routes, ui.InCampaign(game.System.ID,
			ui.RecordRoute(Notes(game), func(v *ui.View, _ string, _ *GMNotes) ui.Page { return notesPage(v, game) }),
			ui.Route{Pattern: game.System.ID + "/tables", Show: func(v *ui.View) ui.Page { return tablesPage(v, game) }},
			ui.RecordRoute(Tables(game), func(v *ui.View, id string, own *OwnTable) ui.Page { return tablePage(v, game, id, own) }),
		)...)
	}
	return routes
}

// Kinds are the records that the package keeps for a game.
func Kinds(game ui.Game) []save.AnyKind {
	if game.Fights == nil {
		return []save.AnyKind{Notes(game), Tables(game)}
	}
	return []save.AnyKind{Notes(game), Tables(game), ui.Journal(game.System.ID)}
}

// Find returns a game, and whether the app has it. If not, it returns the default.
func (games Games) Find(id string) (ui.Game, bool) {
	at := slices.IndexFunc(games, func(game ui.Game) bool { return game.System.ID == id })
	return games[max(at, 0)], at >= 0
}

// InHand returns the campaign in hand, and its game. With none, it returns the one that a first record would start.
func (games Games) InHand(v *ui.View) (*save.Campaign, ui.Game) {
	for _, campaign := range v.Campaigns() {
		if game, known := games.Find(campaign.Value.Game); known {
			return campaign.Value, game
		}
	}
	return &save.Campaign{Name: games[0].System.ShortName, Game: games[0].System.ID}, games[0]
}

var founding = ui.Local[save.Campaign]{Name: "campaign", Lasts: true}

func (games Games) listPage(v *ui.View) ui.Page {
	next, draft := ui.DraftOf(v, &founding)
	game, _ := games.Find(next.Game)
	choice := ui.Choice[string]{Label: "Game", Value: game.System.ID, Set: ui.Setter(draft, &next.Game)}
	for _, game := range games {
		choice.Options = append(choice.Options, ui.Option[string]{Value: game.System.ID, Label: game.System.ShortName})
	}
	create := func(tx *ui.Tx) error {
		tx.TakeInHand(save.Campaigns.Add(tx, save.Campaign{Name: next.Name, Game: game.System.ID}))
		tx.Note("Started " + next.Name)
		tx.Go("#/")
		return founding.Reset(tx)
	}
	return ui.Page{Title: "Campaigns", Back: "#/", Body: g.Group{
		ui.Each(v, v.Campaigns(), save.Entry[save.Campaign].Key, func(campaign save.Entry[save.Campaign]) g.Node { return games.row(v, campaign) }),
		ui.Section("Start another", v.Form(create, func() g.Node {
			return g.Group{
				g.If(len(games) > 1, choice.Buttons(v)),
				draft.Text(ui.Text{Label: "Name", Required: true, Placeholder: "Tuesday group"}, &next.Name),
				v.Button(ui.Button{Label: "Create", Style: ui.Primary}),
			}
		})),
		ui.Hint("Each has its own party, house rules, fights, notes and journal."),
	}}
}

func (games Games) row(v *ui.View, campaign save.Entry[save.Campaign]) g.Node {
	detail := games.describe(v, campaign.ID)
	if campaign.ID == v.InHand("") {
		detail = ui.Facts(detail, "in hand")
	}
	return h.Div(h.Class("row"),
		h.Div(h.Class("grow"), ui.LinkCard(campaign.Value.Name, detail, Address+"/"+campaign.ID)),
		v.Button(ui.Button{Label: "⋯", Anytime: true, Do: func(tx *ui.Tx) error {
			tx.Go(save.Campaigns.Screen + campaign.ID)
			return nil
		}}, h.Aria("label", "Manage "+campaign.Value.Name)),
	)
}

func (games Games) describe(v *ui.View, id string) string {
	game, known := games.Find(v.Campaign(id).Game)
	if !known {
		return "Of a game that this app lacks"
	}
	return ui.Facts(game.System.ShortName, numeral.Count(len(v.ListIn(game.Characters, id)), "character", "characters"))
}

func takeInHand(tx *ui.Tx) error {
	tx.TakeInHand(tx.Args[0])
	return nil
}

func switchPage(v *ui.View) ui.Page {
	if v.Campaign(v.Args[0]) == nil {
		return missing()
	}
	return ui.Page{Redirect: "#/"}
}

func missing() ui.Page {
	return ui.Missing("This campaign is not on this device, or has been deleted.")
}

func (games Games) managePage(v *ui.View) ui.Page {
	id := v.Args[0]
	campaign, key := v.Campaign(id), save.Campaigns.Key(id)
	if campaign == nil {
		return missing()
	}
	return ui.Page{Title: campaign.Name, Subtitle: games.describe(v, id), Back: Address, Body: g.Group{
		v.Text(ui.Text{Label: "Name", Value: campaign.Name, Required: true, Set: func(tx *ui.Tx, name string) error {
			tx.EditCampaign(id).Name = name
			return nil
		}}),
		ui.Grid(
			ui.Link("Export", "#/share/"+string(key)),
			v.Button(ui.Button{Label: "Delete", Of: campaign.Name, Style: ui.Danger, Do: func(tx *ui.Tx) error {
				tx.EditCampaign(id)
				tx.Delete(key)
				tx.Note("Deleted " + campaign.Name)
				tx.Replace(Address)
				return nil
			}}),
		),
		ui.Hint("Both take the whole campaign: its party, house rules, fights, notes and journal. The bin restores it whole."),
		ui.Hint("To move a character to another campaign, choose it at the foot of the sheet."),
	}}
}
