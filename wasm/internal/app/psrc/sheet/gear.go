package sheet

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (s Sheet) gear() g.Node {
	var resistances []rules.Number
	for _, element := range psrc.Elements() {
		resistances = append(resistances, s.Resistance(element, records.House(s.View)))
	}
	return widget.Section("Gear",
		s.EachGear(func(gear psrc.Gear) g.Node {
			return widget.Item(gear.Name(), s.DescribeGear(gear), s.EquipButton(gear), s.more(gear.Name(), s.Open("gear", gear.ID)))
		}),
		control.Numbers(s.View, resistances...),
		widget.Grid(widget.Link("Shop", records.ShopAddress+"?for="+s.ID), widget.Link("Add without paying", records.AddAddress+s.ID)),
	)
}

// DescribeGear says in a line what a piece of gear does for the character.
func (s Sheet) DescribeGear(gear psrc.Gear) string {
	if s.CanEquip(gear) == nil {
		return gear.Summary()
	}
	stat, score := gear.Needs()
	return fmt.Sprintf("%s · needs %s %d to equip", gear.Summary(), stat, score)
}

// EachGear draws something for every piece that the character has.
func (s Sheet) EachGear(draw func(psrc.Gear) g.Node) g.Node {
	return ui.Each(s.View, s.Gear, func(gear psrc.Gear) string { return gear.ID }, draw)
}

// gearIndex is where the gear with an id stands, or -1.
func gearIndex(c *psrc.Character, id string) int {
	return slices.IndexFunc(c.Gear, func(gear psrc.Gear) bool { return gear.ID == id })
}

func (s Sheet) onGear(gear psrc.Gear, act func(tx *ui.Tx, c *records.CharacterRecord, index int) error) ui.Action {
	return ui.Closing(func(tx *ui.Tx) error {
		c := s.Edit(tx)
		return act(tx, c, gearIndex(&c.Character, gear.ID))
	})
}

// EquipButton puts a piece of gear on, or takes it off.
func (s Sheet) EquipButton(gear psrc.Gear) g.Node {
	button := control.Button{Label: "Equipped", Of: gear.Name(), Do: s.onGear(gear, func(_ *ui.Tx, c *records.CharacterRecord, index int) error {
		return c.Equip(index, !gear.Equipped)
	})}
	if !gear.Equipped {
		button.Label, button.Refusal = "Equip", s.CanEquip(gear)
	}
	return button.Toggle(s.View, gear.Equipped)
}

// SellButton sells a piece of gear to the shop.
func (s Sheet) SellButton(gear psrc.Gear) g.Node {
	return control.Button{Label: "Sell", Of: gear.Name(), Notes: []string{numeral.Signed(gear.Resale())},
		Do: s.onGear(gear, func(tx *ui.Tx, c *records.CharacterRecord, index int) error { return tx.Tell(c.Sell(index)) })}.Draw(s.View)
}

func (s Sheet) gearPanel(id string) g.Node {
	at := gearIndex(&s.Character, id)
	if at < 0 {
		return nil
	}
	gear := s.Gear[at]
	rule := rules.Ref("psrc/equipment#armor")
	if gear.IsWeapon() {
		rule = "psrc/equipment#weapons"
	}
	return s.View.Panel(gear.Name(), ui.OpenPanel.Reset,
		s.giveButtons(aGift(gearGift, id)),
		widget.NarrowGrid(
			s.SellButton(gear),
			control.Button{Label: "Discard", Style: control.Danger, Do: s.onGear(gear, func(tx *ui.Tx, c *records.CharacterRecord, index int) error {
				tx.Note(c.Name + " discards " + gear.Name())
				return c.RemoveGear(index)
			})}.Draw(s.View),
			s.editCopy(gear.Homebrew), RuleOf(gear.Name(), rule),
		),
	)
}

// swapPanel offers to put on new gear in place of the old.
func (s Sheet) swapPanel(id string) g.Node {
	at := gearIndex(&s.Character, id)
	if at < 0 {
		return nil
	}
	gear := s.Gear[at]
	old, taken := s.InPlaceOf(gear)
	if !taken || s.CanEquip(gear) != nil {
		return nil
	}
	return s.View.Panel("Equip "+gear.Name()+"?", ui.OpenPanel.Reset, widget.Grid(
		control.Button{Label: "Equip", Notes: []string{"keep " + old.Name()}, Style: control.Primary,
			Do: s.onGear(gear, func(tx *ui.Tx, c *records.CharacterRecord, index int) error {
				tx.Note(c.Name + " equips " + gear.Name())
				return c.Equip(index, true)
			})}.Draw(s.View),
		control.Button{Label: "Equip and sell", Notes: []string{old.Name() + " " + numeral.Signed(old.Resale())},
			Do: s.onGear(gear, func(tx *ui.Tx, c *records.CharacterRecord, index int) error {
				sold := gearIndex(&c.Character, old.ID)
				if err := c.Equip(index, true); err != nil {
					return err
				}
				return tx.Tell(c.Sell(sold))
			})}.Draw(s.View),
	))
}
