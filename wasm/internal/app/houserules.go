package app

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func houseRulings(system rules.System) []rules.Ruling {
	return slices.DeleteFunc(slices.Clone(system.Rulings), func(r rules.Ruling) bool { return len(r.Options) == 0 })
}

func houseRulesRoute(system rules.System, live *table.Table) ui.Route {
	return ui.Route{Pattern: "house-rules/" + system.ID, Show: func(v *ui.View) ui.Page {
		var refusal error
		if live.FollowsGM(v, v.CurrentCampaign(system.ID)) {
			refusal = words.Error("at a table, the GM sets the house rules")
		}
		return ui.Page{Title: words.T("House rules"), Subtitle: cmp.Or(v.Campaign(v.CurrentCampaign(system.ID)), &save.Campaign{Name: system.ShortName}).Name, Back: "#/", Body: g.Group{
			widget.Hint(words.T("The book is silent or of two minds here. Sheets, fights and odds all follow your choice.")),
			g.Map(houseRulings(system), func(ruling rules.Ruling) g.Node { return houseRule(v, system, ruling, refusal) }),
		}}
	}}
}

func houseRule(v *ui.View, system rules.System, ruling rules.Ruling, refusal error) g.Node {
	inForce := ruleset.House(v, system).Option(ruling)
	var options g.Group
	for i, option := range ruling.Options {
		button := control.Button{Label: option.Text, Key: ruling.ID + " " + option.ID, Refusal: refusal, Do: func(tx *ui.Tx) error {
			house := ruleset.HouseRules(system).EditOnly(tx)
			if *house == nil {
				*house = rules.HouseRules{}
			}
			(*house)[ruling.ID] = option.ID
			return nil
		}}
		if i == 0 {
			button.Notes = []string{words.T("default")}
		}
		options = append(options, button.Toggle(v, option.ID == inForce))
	}
	return widget.Section(ruling.Title, h.Div(h.Class("stack"), h.Role("group"), h.Aria("label", ruling.Title), options), widget.Hint(ruling.Reason))
}
