package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// dropsAddress may end in "?party=ID,ID", for those who fought.
const dropsAddress = "#/psrc/drops"

var (
	// dropsRolled lasts for one visit, and keeps a fight's drops from being rolled twice by mistake.
	dropsRolled ui.Local[bool]
	// feedingDrops sends a drop straight to the MAG of whoever takes it.
	feedingDrops ui.Local[bool]
)

func dropsPage(v *ui.View) ui.Page {
	if len(characters.All(v)) == 0 {
		return nobodyPage("Drops")
	}
	members := missionParty(v)
	if v.Query.Has("party") {
		ids := strings.Split(v.Query.Get("party"), ",")
		members = slices.DeleteFunc(everyone(v), func(s sheet) bool { return !slices.Contains(ids, s.id) })
	}
	members = members.living()
	level := psrc.PartyLevel(psrc.Levels(members.read()), house(v))
	waiting := missions.Only(v).Drops

	roll := ui.Button{Label: "Roll drops", Style: ui.Primary, Do: func(tx *ui.Tx) error {
		names, report := psrc.RollDrops(level.Value, tx.Dice)
		m := missions.EditOnly(tx)
		m.Drops = append(m.Drops, names...)
		tx.Say(report)
		return dropsRolled.Set(tx, true)
	}}
	fresh := len(waiting) == 0 && !dropsRolled.Get(v)
	if !fresh {
		roll.Label, roll.Style = "Roll more drops", ""
	}
	leave := ui.Button{Label: "Leave the rest", Style: ui.Danger, Do: func(tx *ui.Tx) error {
		tx.Note("Left " + numeral.Count(len(waiting), "drop", "drops") + " behind")
		missions.EditOnly(tx).Drops = nil
		return nil
	}}
	return ui.Page{Title: "Drops", Subtitle: fmt.Sprintf("Party Level %d", level.Value), Back: missionAddress, Dock: openPanel(v), Body: g.Group{
		g.If(fresh, g.Group{ui.Hint("Roll once after each fight, then share out the potions."), v.Button(roll)}),
		g.If(len(waiting) > 0, members.handOut(v, waiting)),
		g.Map(members, func(s sheet) g.Node { return g.If(len(s.Potions) > 0, ui.Section(s.Name+" · "+s.health(), s.pack())) }),
		ui.Grid(ui.Link("Mission", missionAddress), v.Button(ui.Button{Label: "New fight", Do: newFight})),
		ui.Explain(level),
		g.If(!fresh, ui.Grid(v.Button(roll), g.If(len(waiting) > 0, v.Button(leave)))),
		g.Iff(!v.Query.Has("party"), func() g.Node { return rollCall(v) }),
	}}
}

// handOut offers each waiting potion to each member.
func (p party) handOut(v *ui.View, waiting []string) g.Node {
	counts := map[string]int{}
	for _, name := range waiting {
		counts[name]++
	}
	mode := ui.Choice[bool]{Label: "Tap a name below to", Value: feedingDrops.Get(v), Set: feedingDrops.Set,
		Options: []ui.Option[bool]{{Value: false, Label: "Hand it over"}, {Value: true, Label: "Feed their MAG"}}}
	return g.Group{mode.Buttons(v), g.Map(psrc.Potions(), func(potion psrc.Potion) g.Node {
		if counts[potion.Name] == 0 {
			return nil
		}
		return ui.Card(
			ui.Caption(fmt.Sprintf("%s ×%d", potion.Name, counts[potion.Name]), fmt.Sprintf("%s, or feeds %s", potion.Summary(), potion.Feeds())),
			h.Div(h.Class("grid takers"), g.Map(p, func(s sheet) g.Node { return v.Button(s.dropButton(potion, mode.Value)) })))
	})}
}

func (s sheet) dropButton(potion psrc.Potion, feeding bool) ui.Button {
	button := ui.Button{Of: "gets " + potion.Name, Notes: []string{fmt.Sprintf("has %d", s.Potions[potion.Name])}, Do: func(tx *ui.Tx) error {
		tx.Note(s.Name + " takes " + potion.Name)
		return nil
	}}
	if feeding {
		button = s.feed(potion)
		button.Of, button.Notes = "feeds "+potion.Name, append(button.Notes, s.Feeding(potion).Changes...)
	}
	then := button.Do
	button.Label, button.Do = s.Name, func(tx *ui.Tx) error {
		m := missions.EditOnly(tx)
		at := slices.Index(m.Drops, potion.Name)
		if at < 0 {
			return errors.New("that drop has already been handed out")
		}
		m.Drops = slices.Delete(m.Drops, at, at+1)
		return cmp.Or(s.edit(tx).addPotion(potion.Name), then(tx))
	}
	return button
}
