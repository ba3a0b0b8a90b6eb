package fights

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// feedingDrops sends a drop straight to the MAG of whoever takes it.
var feedingDrops = ui.Local[bool]{Name: "feeding"}

// A shareOut draws the screen that rolls some loot and hands it out.
type shareOut struct {
	records.Loot
	owner   string
	v       *ui.View
	members sheet.Party
	// change edits the loot.
	change func(*ui.Tx, func(*records.Loot))
}

// LooseDropsPage shares out the drops that belong to no fight.
func LooseDropsPage(v *ui.View) ui.Page {
	if len(records.Characters.All(v)) == 0 {
		return sheet.NobodyPage("Drops")
	}
	members := sheet.MissionParty(v)
	if v.Query.Has("party") {
		ids := strings.Split(v.Query.Get("party"), ",")
		members = slices.DeleteFunc(sheet.Everyone(v), func(s sheet.Sheet) bool { return !slices.Contains(ids, s.ID) })
	}
	page := shareOut{records.Missions.Only(v).Loot, v.CurrentCampaign(records.System.ID), v, members.Living(), func(tx *ui.Tx, change func(*records.Loot)) {
		records.Missions.EditOnly(tx).ChangeLoot(change)
	}}.page("Party Level", records.MissionAddress)
	page.Body = g.Group{page.Body, g.Iff(!v.Query.Has("party"), func() g.Node { return sheet.RollCall(v) })}
	return page
}

func fightDropsPage(v *ui.View, id string, f *records.FightRecord) ui.Page {
	return fightShareOut(v, id, f).page(f.Name+" · Party Level", records.Fights.Screen+id)
}

func (o shareOut) page(subtitle, back string) ui.Page {
	v := o.v
	o.Loot = o.Untaken(o.owner, v.List(records.Characters))
	level := psrc.PartyLevel(psrc.Levels(o.members.Read()), records.House(v))
	roll := control.Button{Label: "Roll drops", Style: control.Primary, Do: func(tx *ui.Tx) error {
		names, report := psrc.RollDrops(level.Value, tx.Dice)
		o.change(tx, func(l *records.Loot) { l.AddDrops(names...) })
		tx.Say(report)
		return nil
	}}
	fresh := !o.IsRolled()
	if !fresh {
		roll.Label, roll.Style = "Roll more drops", ""
	}
	leave := control.Button{Label: "Leave the rest", Style: control.Danger, Do: func(tx *ui.Tx) error {
		tx.Note("Left " + numeral.Count(len(o.Drops), "drop", "drops") + " behind")
		o.change(tx, func(l *records.Loot) { l.Drops = nil })
		return nil
	}}
	return ui.Page{Title: "Drops", Subtitle: fmt.Sprint(subtitle, " ", level.Value), Back: back, Dock: sheet.DrawPanel(v), Body: g.Group{
		g.Iff(fresh, func() g.Node {
			return g.Group{widget.Hint("Roll once after each fight, then share out the potions."), roll.Draw(v), dropTable(level.Value)}
		}),
		g.If(len(o.Rolled) > 0 && len(o.Drops) == 0, widget.Hint("All shared out: "+words.Tally(o.Rolled)+".")),
		g.Iff(len(o.Drops) > 0, o.handOut),
		o.members.Each(v, func(s sheet.Sheet) g.Node {
			return g.If(len(s.Potions) > 0, widget.Section(s.Name+" · "+s.Health(), s.Pack()))
		}),
		widget.Grid(widget.Link("Mission", records.MissionAddress), NextFightButton(v, "")),
		widget.Explain(level),
		widget.Grid(g.Iff(!fresh, func() g.Node { return roll.Draw(v) }), g.If(len(o.Drops) > 0, leave.Draw(v))),
		g.If(!fresh, dropTable(level.Value)), o.extras(),
	}}
}

// extras lets the GM add homebrew by choice, since the book's table has no place for it.
func (o shareOut) extras() g.Node {
	var buttons g.Group
	for _, noun := range []string{records.WeaponNoun, records.ArmourNoun, records.PotionNoun} {
		for _, b := range records.Library.Of(o.v, noun) {
			name := b.Label()
			button := control.Button{Label: name, Of: "drops", Key: "drop " + b.ID, Do: func(tx *ui.Tx) error {
				tx.Note("Added " + name + " to the drops")
				o.change(tx, func(l *records.Loot) { l.AddDrop(b.Homebrew) })
				return nil
			}}
			if slices.Contains(o.Drops, name) && o.CopyOf(name).ID != b.ID {
				button.Refusal = fmt.Errorf("another %s is waiting, so hand that out first", name)
			}
			buttons = append(buttons, button.Draw(o.v))
		}
	}
	return g.If(buttons != nil, widget.Section("Add homebrew",
		widget.Hint("Tableside's addition: the book's table drops only its own potions. Tap what else the party finds."), widget.Grid(buttons)))
}

// handOut offers each waiting drop to each member.
func (o shareOut) handOut() g.Node {
	mode := control.Choice[bool]{Label: "Tap a name below to", Value: feedingDrops.Get(o.v), Set: feedingDrops.Set,
		Options: []control.Option[bool]{{Value: false, Label: "Hand it over"}, {Value: true, Label: "Feed their MAG"}}}
	cards := g.Group{mode.Buttons(o.v)}
	o.EachDrop(func(name, caption, detail string, potion psrc.Potion) {
		cards = append(cards, widget.Card(widget.Row(widget.Emblem("flask", ""), widget.Caption(caption, detail)),
			h.Div(h.Class("grid takers"), o.members.Each(o.v, func(s sheet.Sheet) g.Node { return o.dropButton(s, name, potion, mode.Value).Draw(o.v) }))))
	})
	return cards
}

func (o shareOut) dropButton(s sheet.Sheet, name string, potion psrc.Potion, feeding bool) control.Button {
	button := control.Button{Of: "gets " + name, Do: func(tx *ui.Tx) error {
		tx.Note(s.Name + " takes " + name)
		return nil
	}}
	switch {
	case potion.Name == "":
	case feeding:
		button = s.FeedButton(potion)
		button.Of, button.Notes = "feeds "+name, append(button.Notes, s.Feeding(potion).Changes...)
	default:
		button.Notes = []string{fmt.Sprintf("has %d", s.Potions[potion.Key()])}
	}
	then := button.Do
	button.Label, button.Do = s.Name, func(tx *ui.Tx) error {
		at := slices.Index(o.Drops, name)
		o.change(tx, func(l *records.Loot) { l.Drops = slices.Concat(o.Drops[:at], o.Drops[at+1:]) })
		c, occasion := s.Edit(tx), o.DropOccasion(o.owner, name)
		tx.Once(records.Characters.Key(s.ID), occasion)
		err := c.Receive(name, o.CopyOf(name))
		if len(c.Gear) > len(s.Gear) {
			c.Gear[len(c.Gear)-1].ID = save.RowIDFor(occasion)
		}
		return cmp.Or(err, then(tx))
	}
	return button
}

// LoseDrops leaves on Ragol whatever the party had not shared out.
func LoseDrops(tx *ui.Tx) {
	records.Missions.EditOnly(tx).Loot = records.Loot{}
	for _, f := range records.Fights.All(tx) {
		if f.Value.Drops != nil {
			records.Fights.Edit(tx, f.ID).Drops = nil
		}
	}
}

// ForgetTakenDrops follows an import, whose characters may have taken drops that are still waiting here.
func ForgetTakenDrops(tx *ui.Tx) {
	takers := tx.List(records.Characters)
	if !slices.ContainsFunc(takers, func(taker *save.Record) bool { return tx.Imports(taker.Key()) }) {
		return
	}
	if m := records.Missions.Only(tx); len(m.Drops) > 0 {
		records.Missions.EditOnly(tx).ChangeLoot(func(l *records.Loot) { *l = l.Untaken(tx.Before().CurrentCampaign(records.System.ID), takers) })
	}
	for _, f := range records.Fights.All(tx) {
		if left := f.Value.Untaken(f.ID, takers); len(left.Drops) < len(f.Value.Drops) {
			records.Fights.Edit(tx, f.ID).Drops = left.Drops
		}
	}
}
