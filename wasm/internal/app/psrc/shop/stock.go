package shop

import (
	"slices"
	"sort"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func (s shop) weapons() g.Node {
	element := control.Choice[psrc.Element]{Label: "Element", HideLabel: true, Value: wandElement.Get(s.View), Set: wandElement.Set,
		Options: sheet.ElementOptions()[psrc.Fire:]}
	offers := map[psrc.GearKind]g.Group{}
	for _, weapon := range psrc.Weapons(element.Value) {
		offers[weapon.Kind] = append(offers[weapon.Kind], s.offer(weapon))
	}
	sections := g.Group{
		widget.Section("Blades", offers[psrc.Blade]),
		widget.Section("Guns", offers[psrc.Gun]),
		widget.Section("Wands", h.Div(h.Class("aisles"), element.Buttons(s.View)), offers[psrc.Wand]),
	}
	// The guilds and their weapons are in the same order, and the customer's own come first.
	own := slices.Index(psrc.Guilds(), s.Type.Guild())
	return slices.Concat(sections[own:own+1], g.Group{s.homebrew(records.WeaponNoun)}, sections[:own], sections[own+1:])
}

// homebrew offers the library's gear of one sort. What has no price can only be found.
func (s shop) homebrew(noun string) g.Node {
	var offers g.Group
	for _, b := range records.Library.Of(s.View, noun) {
		if gear, _ := b.Gear(); s.free || b.Price > 0 {
			offers = append(offers, s.View.About(b.ID, func() g.Node { return s.offer(gear) }))
		}
	}
	return g.If(offers != nil, widget.Section("Homebrew", offers))
}

func (s shop) armour() g.Node {
	order := armourOrder.Get(s.View)
	points := g.Map(psrc.Elements(), func(element psrc.Element) g.Node {
		return control.Number{
			Label: element.Resistance() + " (" + strings.ToLower(element.String()) + ")",
			Value: order.Resistances[element], Max: psrc.MaxScore, Live: true,
			Set: func(tx *ui.Tx, n int) error {
				armourOrder.Edit(tx).Resistances[element] = n
				return nil
			},
		}.Stepper(s.View)
	})
	return g.Group{
		widget.Section("Ready made", g.Map(psrc.StockArmor(), s.offer)), s.homebrew(records.ArmourNoun),
		widget.Section("Made to order", widget.Card(
			control.Choice[psrc.GearKind]{
				Label: "Worn as", HideLabel: true, Value: order.Kind,
				Options: []control.Option[psrc.GearKind]{{Value: psrc.Frame, Label: "Frame"}, {Value: psrc.Barrier, Label: "Barrier"}},
				Set: func(tx *ui.Tx, kind psrc.GearKind) error {
					armourOrder.Edit(tx).Kind = kind
					return nil
				},
			}.Buttons(s.View),
			h.Div(h.Class("grid points"), points),
			h.Div(h.Class("row wrap"), h.Aria("live", "polite"), widget.Caption(order.Name(), order.Summary()), s.buyButton(order, "to order")),
		)),
	}
}

func (s shop) offer(gear psrc.Gear) g.Node {
	detail := s.DescribeGear(gear)
	if s.owns(gear) {
		detail += " · owned"
	}
	return widget.Item(gear.Name(), detail, s.buyButton(gear, gear.Name()))
}

func (s shop) owns(gear psrc.Gear) bool {
	return slices.ContainsFunc(s.Gear, func(own psrc.Gear) bool { return own.Name() == gear.Name() && own.Resistances == gear.Resistances })
}

func (s shop) buyButton(gear psrc.Gear, of string) g.Node {
	acquire := func(get func(*ui.Tx, *records.CharacterRecord) error) ui.Action {
		return func(tx *ui.Tx) error {
			c := s.Edit(tx)
			if err := get(tx, c); err != nil {
				return err
			}
			got := &c.Gear[len(c.Gear)-1]
			got.ID = save.NewRowID()
			return s.Open("swap", got.ID)(tx)
		}
	}
	if s.free {
		return control.Button{Label: "Add", Of: of, Do: acquire(func(tx *ui.Tx, c *records.CharacterRecord) error {
			tx.Note(c.Name + " gains " + gear.Name())
			return c.AddGear(gear)
		})}.Draw(s.View)
	}
	buy := control.Button{
		Label: "Buy", Of: of, Notes: []string{numeral.Format(gear.Price())}, Refusal: s.CanBuy(gear, records.House(s.View)),
		Do: acquire(func(tx *ui.Tx, c *records.CharacterRecord) error { return tx.Tell(c.Buy(gear, records.House(tx))) }),
	}
	if s.CanEquip(gear) == nil && !s.owns(gear) {
		buy.Style = control.Primary
	}
	return buy.Draw(s.View)
}

func (s shop) lessons() g.Node {
	var ready, later, known g.Group
	techniques := psrc.Techniques()
	brewed := map[string]psrc.Homebrew{}
	// The character's own copy of a technique comes before the library's.
	copies := slices.Clone(s.Homebrew)
	for _, b := range records.Library.Of(s.View, records.TechniqueNoun) {
		copies = append(copies, b.Homebrew)
	}
	for _, h := range copies {
		if technique, is := h.Technique(); is && brewed[h.ID].Like == "" {
			techniques, brewed[h.ID] = append(techniques, technique), h
		}
	}
	if !s.free {
		// What is nearest within reach comes first.
		sort.SliceStable(techniques, func(i, j int) bool { return techniques[i].MST < techniques[j].MST })
	}
	for _, technique := range techniques {
		name, detail, lacks := technique.Name, records.DescribeTechnique(technique), s.Lacks(technique)
		key := technique.Key()
		own, isHomebrew := brewed[key]
		learn := control.Button{Label: "Learn", Of: name, Key: "learn " + key, Notes: []string{numeral.Format(technique.Price(s.Type.Guild()))}, Style: control.Primary,
			Do: func(tx *ui.Tx) error {
				if isHomebrew {
					return tx.Tell(s.Edit(tx).LearnHomebrew(own))
				}
				return tx.Tell(s.Edit(tx).Learn(name))
			}}
		switch {
		case s.free:
			knows := control.Switch{Label: name, Hint: detail, On: s.Knows(key), Set: func(tx *ui.Tx, on bool) error {
				if isHomebrew && on {
					return s.Edit(tx).AddHomebrew(own)
				}
				return s.Edit(tx).SetKnown(key, on)
			}}
			ready = append(ready, s.View.About(key, func() g.Node { return knows.Draw(s.View) }))
		case s.Knows(key):
			known = append(known, widget.Item(name, detail, sheet.RuleOf(name, technique.Rule())))
		case lacks == nil:
			ready = append(ready, widget.Item(name, detail, learn.Draw(s.View)))
		default:
			later = append(later, h.Div(h.Class("card"),
				widget.Row(widget.Caption(name, detail), learn.Draw(s.View, h.Aria("disabled", "true"))),
				h.P(h.Small(h.Class("bad"), g.Text("Needs "+strings.Join(lacks, ", "))))))
		}
	}
	if s.free {
		return ready
	}
	return g.Group{
		g.If(ready != nil, widget.Section("Ready to learn", ready)),
		g.If(later != nil, widget.Section("Not yet", later)),
		g.If(known != nil, widget.Section("Known", known)),
	}
}

func (s shop) belongings() g.Node {
	return g.Group{
		s.EachGear(func(gear psrc.Gear) g.Node {
			return widget.Item(gear.Name(), s.DescribeGear(gear), s.EquipButton(gear), s.SellButton(gear))
		}),
		widget.Hint("The shop buys weapons and armour. It neither buys nor sells potions."),
	}
}
