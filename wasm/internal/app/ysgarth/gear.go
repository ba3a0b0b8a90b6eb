package ysgarth

import (
	"cmp"
	"fmt"
	"math/big"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var gearList = &list[ysgarth.Item]{
	noun: "item", label: "Item",
	entries: func(c *ysgarth.Character) *[]ysgarth.Item { return &c.Gear },
	id:      func(it *ysgarth.Item) *string { return &it.ID },
	name:    func(it *ysgarth.Item) *string { return &it.Name },
	draft:   ui.Local[ysgarth.Item]{Name: "item", Lasts: true},
	fields: func(draft control.Draft, it *ysgarth.Item) g.Node {
		box := control.Text{Label: "Price when new", Placeholder: "if you know it", Decimal: true, Set: func(tx *ui.Tx, typed string) error {
			price, err := numeral.ParseHundredths(cmp.Or(typed, "0"), 0, ysgarth.MaxAmount)
			if err != nil {
				return fmt.Errorf("the price %w", err)
			}
			it.Price, it.Hundredths = price/ysgarth.Hundredths, price%ysgarth.Hundredths
			return draft.Keep(tx)
		}}
		if it.Cost() > 0 {
			box.Value = coins(whole(it.Cost()))
		}
		return box.Draw(draft.View)
	},
}

func coins(hundredths *big.Rat) string {
	return numeral.Decimal(new(big.Rat).Quo(hundredths, whole(ysgarth.Hundredths)), 4)
}

func (s sheet) gear() g.Node {
	return widget.Section("Gear", gearList.each(s, func(it ysgarth.Item) g.Node { return gearList.card(s, it, itemDetail(it)) }), gearList.addButton(s))
}

func itemDetail(it ysgarth.Item) string {
	if it.Cost() == 0 {
		return ""
	}
	low, high := ysgarth.Resale(it.Cost())
	return fmt.Sprintf("%s new · sells for %s to %s", coins(whole(it.Cost())), coins(low), coins(high))
}
