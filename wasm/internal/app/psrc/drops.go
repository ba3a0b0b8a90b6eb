package psrc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// dropsAddress may end in "?party=ID,ID", for those who fought.
const dropsAddress = "#/psrc/drops"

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
		return tx.Tell(report, nil)
	}}
	if len(waiting) > 0 {
		roll.Label, roll.Style = "Roll more drops", ""
	}
	return ui.Page{Title: "Drops", Subtitle: fmt.Sprintf("Party Level %d", level.Value), Back: missionAddress, Body: g.Group{
		g.If(len(waiting) == 0, v.Button(roll)),
		g.If(len(waiting) > 0, ui.Section("Tap a name to hand it over", g.Map(psrc.Potions(), members.dropCard(v, waiting)))),
		g.Map(members, func(s sheet) g.Node {
			return g.If(len(s.Potions) > 0, ui.Section(s.Name, s.pack(s.feedButton)))
		}),
		g.If(len(waiting) > 0, ui.Grid(v.Button(roll), v.Button(ui.Button{Label: "Leave the rest", Style: ui.Danger, Do: func(tx *ui.Tx) error {
			tx.Note("Left " + numeral.Count(len(waiting), "drop", "drops") + " behind")
			missions.EditOnly(tx).Drops = nil
			return nil
		}}))),
		ui.Explain(level),
		ui.Grid(ui.Link("Mission", missionAddress), ui.Link("Drop tables", "rules/psrc/drops/")),
		g.Iff(!v.Query.Has("party"), func() g.Node { return rollCall(v) }),
	}}
}

// dropCard offers one sort of waiting potion to each member, with their chance if they feed it.
func (p party) dropCard(v *ui.View, waiting []string) func(psrc.Potion) g.Node {
	counts := map[string]int{}
	for _, name := range waiting {
		counts[name]++
	}
	return func(potion psrc.Potion) g.Node {
		if counts[potion.Name] == 0 {
			return nil
		}
		legend := fmt.Sprintf("%s, or feeds %s", potion.Summary(), potion.Feeds())
		return ui.Card(ui.Caption(fmt.Sprintf("%s ×%d", potion.Name, counts[potion.Name]), ""), buttonGroup(legend, g.Map(p, func(s sheet) g.Node {
			return v.Button(ui.Button{
				Label: s.Name, Of: "gets " + potion.Name, Notes: []string{"feed " + numeral.Percent(s.Feeding(potion).Chance, 0)},
				Do: func(tx *ui.Tx) error { return s.takeDrop(tx, potion.Name) },
			})
		})))
	}
}

func (s sheet) takeDrop(tx *ui.Tx, name string) error {
	m := missions.EditOnly(tx)
	at := slices.Index(m.Drops, name)
	if at < 0 {
		return errors.New("that drop has already been handed out")
	}
	m.Drops = slices.Delete(m.Drops, at, at+1)
	tx.Note(s.Name + " takes " + name)
	return s.edit(tx).addPotion(name)
}
