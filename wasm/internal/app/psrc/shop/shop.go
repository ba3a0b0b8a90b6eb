// Package shop sells gear and techniques to a character, or adds them for nothing.
package shop

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A shop offers its stock to one character. A free one serves loot, and a character copied from paper.
type shop struct {
	sheet.Sheet
	free bool
}

type aisle string

const (
	weaponAisle    aisle = "Weapons"
	armourAisle    aisle = "Armour"
	techniqueAisle aisle = "Techniques"
	sellingAisle   aisle = "Sell"
)

var (
	shopper     = ui.Local[string]{Name: "shopper"}
	shopAisle   = ui.Local[aisle]{Name: "aisle", Initial: weaponAisle}
	wandElement = ui.Local[psrc.Element]{Name: "element", Initial: psrc.Fire}
	armourOrder = ui.Local[psrc.Gear]{Name: "armour", Lasts: true, Initial: psrc.Gear{Kind: psrc.Frame}}
)

// Enter opens the shop for the character that the address names, or else the last customer.
func Enter(tx *ui.Tx) error {
	return ui.Closing(shopper.Becomes(cmp.Or(tx.Query.Get("for"), shopper.Get(tx))))(tx)
}

// Page is the shop.
func Page(v *ui.View) ui.Page {
	customers := slices.DeleteFunc(sheet.Everyone(v), func(s sheet.Sheet) bool { return s.Dead && s.ID != shopper.Get(v) })
	if len(customers) == 0 {
		return sheet.NobodyPage("Shop")
	}
	s := shop{Sheet: customers[max(slices.IndexFunc(customers, func(s sheet.Sheet) bool { return s.ID == shopper.Get(v) }), 0)]}
	who := control.Choice[string]{Label: "Customer", HideLabel: true, Value: s.ID, Set: func(tx *ui.Tx, id string) error {
		tx.Replace(records.ShopAddress + "?for=" + id)
		return nil
	}}
	for _, customer := range customers {
		who.Options = append(who.Options, control.Option[string]{Value: customer.ID, Label: customer.Name, Note: numeral.Format(customer.Meseta)})
	}
	var choice g.Node
	if len(customers) > 4 {
		choice = who.Menu(v)
	} else if len(customers) > 1 {
		choice = who.Buttons(v)
	}
	back := records.MissionAddress
	if v.Query.Has("for") {
		back = records.Characters.Screen + s.ID
	}
	m := records.Missions.Only(v)
	return ui.Page{Title: "Shop", Subtitle: records.Meseta(s.Meseta) + " · " + s.Name, Back: back, Dock: sheet.DrawPanel(v), Body: g.Group{
		choice,
		g.If(m.OnRagol && m.WithParty(s.ID), widget.Warning("The party is on Ragol, and the shops are on Pioneer 2.")),
		v.About(s.ID, func() g.Node { return s.aisles(weaponAisle, armourAisle, techniqueAisle, sellingAisle) }),
		sheet.Glossary(v),
	}}
}

// AddPage offers the shop's stock for nothing.
func AddPage(v *ui.View, id string, c *records.CharacterRecord) ui.Page {
	s := shop{sheet.New(c, v, id), true}
	return ui.Page{Title: "Add", Subtitle: c.Name, Back: records.Characters.Screen + id, Dock: sheet.DrawPanel(v), Body: g.Group{
		widget.Hint("For what was found, or is copied from paper. Nothing here costs meseta."),
		s.aisles(weaponAisle, armourAisle, techniqueAisle),
	}}
}

func (s shop) aisles(offered ...aisle) g.Node {
	open := shopAisle.Get(s.View)
	stock := map[aisle]func() g.Node{weaponAisle: s.weapons, armourAisle: s.armour, techniqueAisle: s.lessons, sellingAisle: s.belongings}
	return g.Group{
		h.Div(h.Class("aisles"), control.Choice[aisle]{Label: "Aisle", HideLabel: true, Value: open, Options: control.Options(offered...), Set: shopAisle.Set}.Buttons(s.View)),
		stock[open](), g.If(open != sellingAisle, sheet.HomebrewLink()),
	}
}
