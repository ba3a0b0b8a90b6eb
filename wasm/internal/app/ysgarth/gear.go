package ysgarth

import (
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/ysgarth"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var gearList = &list[ysgarth.Item]{
	noun: "item", label: "Item",
	entries: func(c *ysgarth.Character) *[]ysgarth.Item { return &c.Gear },
	name:    func(item *ysgarth.Item) *string { return &item.Name },
	fields: func(draft ui.Draft, item *ysgarth.Item) g.Node {
		return draft.Number("Price when new, or 0", 0, ysgarth.MaxAmount, &item.Price)
	},
}

func (s sheet) gear() g.Node {
	return ui.Section("Gear", g.Map(s.c.Gear, func(item ysgarth.Item) g.Node { return gearList.card(s, item, itemDetail(item)) }), gearList.addButton(s))
}

func itemDetail(item ysgarth.Item) string {
	if item.Price == 0 {
		return ""
	}
	low, high := ysgarth.Resale(item.Price)
	return fmt.Sprintf("%s new · sells for %s to %s", numeral.Format(item.Price), decimal(low), decimal(high))
}
