package ysgarth

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const resistPanel = "resist"

var characteristicList = &list[ysgarth.Characteristic]{
	noun: "characteristic", label: "Characteristic",
	entries: func(c *ysgarth.Character) *[]ysgarth.Characteristic { return &c.Characteristics },
	id:      func(c *ysgarth.Characteristic) *string { return &c.ID },
	name:    func(c *ysgarth.Characteristic) *string { return &c.Name },
	draft:   ui.Local[ysgarth.Characteristic]{Name: "characteristic", Lasts: true, Initial: ysgarth.Characteristic{Active: true}},
	fields: func(draft control.Draft, c *ysgarth.Characteristic) g.Node {
		return h.Div(h.Class("beside-switch"), draft.Number("Value", 0, ysgarth.MaxScore, &c.Value), draft.Switch("Active", "Resists with AP", &c.Active))
	},
}

func (s sheet) characteristics() g.Node {
	return widget.Section("Characteristics",
		g.If(len(s.c.Characteristics) > 0, g.Group{
			widget.NarrowGrid(characteristicList.each(s, func(each ysgarth.Characteristic) g.Node {
				open := ui.OpenPanel.Becomes(ui.Opened{Name: resistPanel, What: each.ID})
				return h.Button(h.Type("button"), h.Class("card tile"), s.OnTap("open", open),
					h.Small(g.Text(each.Name+" ")), h.B(g.Textf("%d", each.Value)))
			})),
			widget.Hint("Tap one to resist with it, roll or edit."),
		}),
		characteristicList.addButton(s),
	)
}

// resistance is the panel of one characteristic, for as long as the record has it.
func (s sheet) resistance(id string) g.Node {
	at := characteristicList.index(s.c, id)
	if at < 0 {
		return nil
	}
	with := s.c.Characteristics[at]
	hint := "It is not marked active, and our copy does not say how such a characteristic resists."
	var multiples g.Group
	if with.Active {
		hint = fmt.Sprintf("Buy a rating and roll a d100. You have %d AP.", s.c.AP)
		for multiple := 1; multiple <= ysgarth.MaxMultiple; multiple++ {
			multiples = append(multiples, s.multipleButton(with, multiple))
		}
	}
	return s.Panel(fmt.Sprintf("%s %d", with.Name, with.Value), ui.OpenPanel.Reset,
		widget.Hint(hint),
		g.If(with.Active, h.Div(h.Class("grid slim"), multiples)),
		chanceKey(),
		widget.Row(
			control.Button{Label: "Plain d100", Notes: []string{atMost(whole(with.Value))}, Style: control.Grow, Repeats: true,
				Do: plainRoll(with.Name, whole(with.Value))}.Draw(s.View),
			control.Button{Label: "Edit", Of: with.Name, Style: control.Grow, Do: characteristicList.startEditing(with)}.Draw(s.View),
			widget.RuleLink("Rule", "ysgarth/skills#resistance"),
		),
	)
}

func (s sheet) multipleButton(with ysgarth.Characteristic, multiple int) g.Node {
	rating, cost := with.Resistance(multiple)
	return control.Button{
		Label:   fmt.Sprintf("×%d", multiple),
		Notes:   []string{fmt.Sprintf("= %d", rating), fmt.Sprintf("%d AP", cost), chance(whole(rating))},
		Refusal: s.c.Afford(fmt.Sprintf("%s × %d", with.Name, multiple), cost),
		Do:      ui.Closing(func(tx *ui.Tx) error { return tx.Tell(s.edit(tx).Resist(tx.Dice, with, multiple)) }),
	}.Draw(s.View)
}

func characteristicDetail(c ysgarth.Characteristic) string {
	if c.Active {
		return fmt.Sprint("active · ", c.Value)
	}
	return strconv.Itoa(c.Value)
}
