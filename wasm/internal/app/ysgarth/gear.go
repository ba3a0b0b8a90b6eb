package ysgarth

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// An item is a piece of gear, with what its price has beyond whole coins.
type item struct {
	ysgarth.Item
	Hundredths int `json:"hundredths,omitempty"`
}

const hundred = 100

var gearList = &list[item]{
	noun: "item", label: "Item",
	entries: func(c *character) *[]item { return &c.Gear },
	id:      func(it *item) *string { return &it.ID },
	name:    func(it *item) *string { return &it.Name },
	draft:   ui.Local[item]{Name: "item", Lasts: true},
	fields: func(draft control.Draft, it *item) g.Node {
		box := control.Text{Label: "Price when new", Placeholder: "if you know it", Decimal: true, Set: func(tx *ui.Tx, typed string) error {
			price, err := parsePrice(typed)
			it.Price, it.Hundredths = price/hundred, price%hundred
			return cmp.Or(err, draft.Keep(tx))
		}}
		if it.price() > 0 {
			box.Value = coins(whole(it.price()))
		}
		return box.Draw(draft.View)
	},
}

// price is in hundredths.
func (it item) price() int { return it.Price*hundred + it.Hundredths }

// parsePrice gives hundredths. A comma that groups no thousands is a decimal mark, which is all that some keypads have.
func parsePrice(typed string) (int, error) {
	typed = strings.Map(numeral.Plain, typed)
	before, places := typed, ""
	if at := strings.LastIndexAny(typed, ".,"); at >= 0 && (typed[at] == '.' || len(typed)-at != len(",000") || typed[0] == '0') {
		before, places = typed[:at], strings.TrimRight(typed[at+1:], "0")
	}
	price, err := numeral.Parse(cmp.Or(before, "0"), 0, ysgarth.MaxAmount)
	if err != nil || len(places) > 2 || strings.Trim(places, "0123456789") != "" || strings.HasPrefix(typed, "-") {
		return 0, fmt.Errorf("a price is from 0 to %s, with at most two decimal places", numeral.Format(ysgarth.MaxAmount))
	}
	hundredths, err := strconv.Atoi((places + "00")[:2])
	return price*hundred + hundredths, err
}

func coins(hundredths *big.Rat) string {
	return numeral.Decimal(new(big.Rat).Quo(hundredths, whole(hundred)), 4)
}

func (s sheet) gear() g.Node {
	return widget.Section("Gear", gearList.each(s, func(it item) g.Node { return gearList.card(s, it, itemDetail(it)) }), gearList.addButton(s))
}

func itemDetail(it item) string {
	if it.price() == 0 {
		return ""
	}
	low, high := ysgarth.Resale(it.price())
	return fmt.Sprintf("%s new · sells for %s to %s", coins(whole(it.price())), coins(low), coins(high))
}
