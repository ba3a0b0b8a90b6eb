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
	return ui.Section("Gear", g.Map(s.c.Gear, func(item ysgarth.Item) g.Node {
		var detail string
		if item.Price > 0 {
			low, high := ysgarth.Resale(item.Price)
			detail = fmt.Sprintf("%s new · sells for %s to %s", numeral.Format(item.Price), decimal(low), decimal(high))
		}
		return gearList.card(s, item, detail)
	}), gearList.addButton(s))
}
