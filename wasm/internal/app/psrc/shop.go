package psrc

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const (
	shopAddress = "#/psrc/shop"
	addAddress  = "#/psrc/add/"
)

// A shop offers its stock to one character. A free one serves loot, and a character copied from paper.
type shop struct {
	sheet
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

func enterShop(tx *ui.Tx) error {
	return ui.Closing(shopper.Becomes(cmp.Or(tx.Query.Get("for"), shopper.Get(tx))))(tx)
}

func shopPage(v *ui.View) ui.Page {
	customers := slices.DeleteFunc(everyone(v), func(s sheet) bool { return s.Dead && s.id != shopper.Get(v) })
	if len(customers) == 0 {
		return nobodyPage("Shop")
	}
	s := shop{sheet: customers[max(slices.IndexFunc(customers, func(s sheet) bool { return s.id == shopper.Get(v) }), 0)]}
	who := control.Choice[string]{Label: "Customer", HideLabel: true, Value: s.id, Set: func(tx *ui.Tx, id string) error {
		tx.Replace(shopAddress + "?for=" + id)
		return nil
	}}
	for _, customer := range customers {
		who.Options = append(who.Options, control.Option[string]{Value: customer.id, Label: customer.Name, Note: numeral.Format(customer.Meseta)})
	}
	var choice g.Node
	if len(customers) > 4 {
		choice = who.Menu(v)
	} else if len(customers) > 1 {
		choice = who.Buttons(v)
	}
	back := missionAddress
	if v.Query.Has("for") {
		back = characters.Screen + s.id
	}
	m := missions.Only(v)
	return ui.Page{Title: "Shop", Subtitle: meseta(s.Meseta) + " · " + s.Name, Back: back, Dock: drawPanel(v), Body: g.Group{
		choice,
		g.If(m.OnRagol && m.withParty(s.id), widget.Warning("The party is on Ragol, and the shops are on Pioneer 2.")),
		v.About(s.id, func() g.Node { return s.aisles(weaponAisle, armourAisle, techniqueAisle, sellingAisle) }),
		glossary(v),
	}}
}

func addPage(v *ui.View, id string, c *character) ui.Page {
	s := shop{sheet{c, v, id}, true}
	return ui.Page{Title: "Add", Subtitle: c.Name, Back: characters.Screen + id, Dock: drawPanel(v), Body: g.Group{
		widget.Hint("For what was found, or is copied from paper. Nothing here costs meseta."),
		s.aisles(weaponAisle, armourAisle, techniqueAisle),
	}}
}

func (s shop) aisles(offered ...aisle) g.Node {
	open := shopAisle.Get(s.v)
	stock := map[aisle]func() g.Node{weaponAisle: s.weapons, armourAisle: s.armour, techniqueAisle: s.lessons, sellingAisle: s.belongings}
	return g.Group{
		h.Div(h.Class("aisles"), control.Choice[aisle]{Label: "Aisle", HideLabel: true, Value: open, Options: control.Options(offered...), Set: shopAisle.Set}.Buttons(s.v)),
		stock[open](), g.If(open != sellingAisle, homebrewLink()),
	}
}
