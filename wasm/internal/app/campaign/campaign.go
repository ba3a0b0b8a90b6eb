// Package campaign holds the screens that every game's campaigns share: the list, and the GM's tables.
package campaign

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Address is that of the list.
const Address = "#/campaigns"

// screens draws the screens of some games' campaigns.
type screens struct{ ruleset.Games }

// Routes returns the package's screens.
func Routes(all ruleset.Games) []ui.Route {
	games := screens{all}
	routes := []ui.Route{
		{Pattern: "campaigns", Show: games.listPage},
		{Pattern: "campaigns/*", Show: switchPage, Enter: switchTo},
		{Pattern: "campaign/*", Show: games.managePage},
	}
	for _, game := range games.Games {
		routes = append(routes, ui.InCampaign(game.System.ID,
			ui.Route{Pattern: game.System.ID + "/tables", Show: func(v *ui.View) ui.Page { return tablesPage(v, game) }},
			ui.RecordRoute(Tables(game), func(v *ui.View, id string, own *OwnTable) ui.Page { return tablePage(v, game, id, own) }),
		)...)
	}
	return routes
}

var founding = ui.Local[save.Campaign]{Name: "campaign", Lasts: true}

func (games screens) listPage(v *ui.View) ui.Page {
	next, draft := control.DraftOf(v, &founding)
	game, _ := games.Find(next.Game)
	choice := control.Choice[string]{Label: words.T("Game"), Key: "game", Value: game.System.ID, Set: control.Setter(draft, &next.Game)}
	for _, game := range games.Games {
		choice.Options = append(choice.Options, control.Option[string]{Value: game.System.ID, Label: game.System.ShortName})
	}
	create := func(tx *ui.Tx) error {
		tx.SwitchCampaign(save.Campaigns.Add(tx, save.Campaign{Name: next.Name, Game: game.System.ID}))
		tx.Note(words.T("Started {name}", "name", next.Name))
		tx.Go("#/")
		return founding.Reset(tx)
	}
	return ui.Page{Title: words.T("Campaigns"), Back: "#/", Body: g.Group{
		ui.Each(v, v.Campaigns(), save.Entry[save.Campaign].Key, func(campaign save.Entry[save.Campaign]) g.Node { return games.row(v, campaign) }),
		widget.Section(words.T("Start another"), v.Form(create, func() g.Node {
			return g.Group{
				g.If(len(games.Games) > 1, choice.Buttons(v)),
				draft.Text(control.Text{Label: words.T("Name"), Key: "name", Required: true, Placeholder: words.T("Tuesday group")}, &next.Name),
				control.Button{Label: words.T("Create"), Key: "create", Style: control.Primary}.Draw(v),
			}
		})),
		widget.Hint(words.T("Each has its own party, house rules, fights, notes and journal.")),
	}}
}

func (games screens) row(v *ui.View, campaign save.Entry[save.Campaign]) g.Node {
	detail := games.describe(v, campaign.ID)
	if campaign.ID == v.CurrentCampaign("") {
		detail = widget.Facts(detail, words.T("current"))
	}
	return h.Div(h.Class("row"),
		h.Div(h.Class("grow"), widget.LinkCard(campaign.Value.Name, detail, Address+"/"+campaign.ID)),
		control.Button{Label: "⋯", Anytime: true, Do: func(tx *ui.Tx) error {
			tx.Go(save.Campaigns.Screen + campaign.ID)
			return nil
		}}.Draw(v, h.Aria("label", words.T("Manage {name}", "name", campaign.Value.Name))),
	)
}

func (games screens) describe(v *ui.View, id string) string {
	game, known := games.Find(v.Campaign(id).Game)
	if !known {
		return words.T("Of a game that this app lacks")
	}
	return widget.Facts(game.System.ShortName, words.N(len(v.ListIn(game.Characters, id)), "{count} character", "{count} characters"))
}

func switchTo(tx *ui.Tx) error {
	tx.SwitchCampaign(tx.Args[0])
	return nil
}

func switchPage(v *ui.View) ui.Page {
	if v.Campaign(v.Args[0]) == nil {
		return missing()
	}
	return ui.Page{Redirect: "#/"}
}

func missing() ui.Page {
	return ui.Missing(words.T("This campaign is not on this device, or has been deleted."))
}

func (games screens) managePage(v *ui.View) ui.Page {
	id := v.Args[0]
	campaign, key := v.Campaign(id), save.Campaigns.Key(id)
	if campaign == nil {
		return missing()
	}
	return ui.Page{Title: campaign.Name, Subtitle: games.describe(v, id), Back: Address, Body: g.Group{
		control.Text{Label: words.T("Name"), Key: "name", Value: campaign.Name, Required: true, Set: func(tx *ui.Tx, name string) error {
			tx.EditCampaign(id).Name = name
			return nil
		}}.Draw(v),
		widget.Grid(
			widget.Link(words.T("Export"), "#/share/"+string(key)),
			control.Button{Label: words.T("Delete"), Key: "delete", Of: campaign.Name, Style: control.Danger, Do: func(tx *ui.Tx) error {
				tx.EditCampaign(id)
				tx.Delete(key)
				tx.Note(words.T("Deleted {name}", "name", campaign.Name))
				tx.Replace(Address)
				return nil
			}}.Draw(v),
		),
		widget.Hint(words.T("Both take the whole campaign: its party, house rules, fights, notes and journal. The bin restores it whole.")),
		widget.Hint(words.T("To move a character to another campaign, choose it at the foot of the sheet.")),
	}}
}
