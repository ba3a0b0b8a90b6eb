package psrc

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
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// dropsAddress is for drops that belong to no fight on this phone. It may end in "?party=ID,ID", for those who share them.
const dropsAddress = "#/psrc/drops"

// loot is the potions of one fight, or those of none.
type loot struct {
	// Rolled lists all that fell, and Drops those that have yet to be handed out.
	Rolled []string `json:"rolled,omitempty"`
	Drops  []string `json:"drops,omitempty"`
	// Batch tells these from the drops of any other roll.
	Batch string `json:"batch,omitempty"`
	// Homebrew holds a copy of each of those that the GM added, which the lists know by its Label.
	Homebrew []psrc.Homebrew `json:"homebrew,omitempty"`
}

// copyOf is blank for a drop from the book.
func (l loot) copyOf(name string) (found psrc.Homebrew) {
	for _, h := range l.Homebrew {
		if h.Label() == name {
			found = h
		}
	}
	return found
}

// add puts some homebrew among the drops.
func (l *loot) add(h psrc.Homebrew) {
	name := h.Label()
	l.Homebrew = append(slices.DeleteFunc(l.Homebrew, func(old psrc.Homebrew) bool {
		return old.Label() == name || !slices.Contains(l.Drops, old.Label())
	}), h)
	l.drop(name)
}

func (l *loot) drop(names ...string) {
	l.Rolled, l.Drops, l.Batch = append(l.Rolled, names...), append(l.Drops, names...), cmp.Or(l.Batch, save.NewRowID())
}

// occasion names the taking of the next drop of a name, the same on every phone. The owner is the id of the fight or campaign.
func (l loot) occasion(owner, name string) string {
	count := func(names []string) int {
		return len(slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other != name }))
	}
	return fmt.Sprint(merge.Sole, owner, " ", l.Batch, " ", name, " ", count(l.Rolled)-count(l.Drops))
}

// untaken leaves out the drops that these characters have taken on another phone.
func (l loot) untaken(owner string, takers []*save.Record) loot {
	for i := 0; i < len(l.Drops); i++ {
		if occasion := l.occasion(owner, l.Drops[i]); slices.ContainsFunc(takers, func(taker *save.Record) bool { return taker.Had(occasion) }) {
			l.Drops = slices.Concat(l.Drops[:i], l.Drops[i+1:])
			i--
		}
	}
	return l
}

// replace puts a new version in the place of a waiting drop. It keeps its old name if another drop has the new one.
func (l *loot) replace(old *psrc.Homebrew, h psrc.Homebrew) {
	if l.copyOf(h.Label()).Like != "" {
		h.Name = old.Name
	}
	for _, names := range [][]string{l.Rolled, l.Drops} {
		for i, name := range names {
			if name == old.Label() {
				names[i] = h.Label()
			}
		}
	}
	*old = h
}

// rolled reports whether the book's table has given any of the drops.
func (l loot) rolled() bool {
	return slices.ContainsFunc(slices.Concat(l.Rolled, l.Drops), func(name string) bool { return !strings.HasSuffix(name, psrc.HomebrewMark) })
}

func (l loot) checkLoot() (err error) {
	if max(len(l.Drops), len(l.Rolled)) > psrc.MaxPotions {
		err = fmt.Errorf("at most %d drops can wait to be handed out", psrc.MaxPotions)
	}
	for i, name := range slices.Concat(l.Rolled, l.Drops) {
		if own, marked := strings.CutSuffix(name, psrc.HomebrewMark); marked && (i < len(l.Rolled) || l.copyOf(name).Like != "") {
			err = cmp.Or(err, save.CheckName(own))
			continue
		}
		_, unknown := psrc.FindPotion(name)
		err = cmp.Or(err, unknown)
	}
	for _, h := range l.Homebrew {
		err = cmp.Or(err, (&brew{h}).Check())
	}
	return err
}

// feedingDrops sends a drop straight to the MAG of whoever takes it.
var feedingDrops = ui.Local[bool]{Name: "feeding"}

// A shareOut draws the screen that rolls some loot and hands it out.
type shareOut struct {
	loot
	owner   string
	v       *ui.View
	members party
	// change edits the loot.
	change func(*ui.Tx, func(*loot))
}

func looseDropsPage(v *ui.View) ui.Page {
	if len(characters.All(v)) == 0 {
		return nobodyPage("Drops")
	}
	members := missionParty(v)
	if v.Query.Has("party") {
		ids := strings.Split(v.Query.Get("party"), ",")
		members = slices.DeleteFunc(everyone(v), func(s sheet) bool { return !slices.Contains(ids, s.id) })
	}
	page := shareOut{missions.Only(v).loot, v.InHand(system.ID), v, members.living(), func(tx *ui.Tx, change func(*loot)) {
		missions.EditOnly(tx).changeLoot(change)
	}}.page("Party Level", missionAddress)
	page.Body = g.Group{page.Body, g.Iff(!v.Query.Has("party"), func() g.Node { return rollCall(v) })}
	return page
}

func fightDropsPage(v *ui.View, id string, f *fightRecord) ui.Page {
	return fightShareOut(v, id, f).page(f.Name+" · Party Level", fights.Screen+id)
}

func (o shareOut) page(subtitle, back string) ui.Page {
	v := o.v
	o.loot = o.untaken(o.owner, v.List(characters))
	level := psrc.PartyLevel(psrc.Levels(o.members.read()), house(v))
	roll := control.Button{Label: "Roll drops", Style: control.Primary, Do: func(tx *ui.Tx) error {
		names, report := psrc.RollDrops(level.Value, tx.Dice)
		o.change(tx, func(l *loot) { l.drop(names...) })
		tx.Say(report)
		return nil
	}}
	fresh := !o.rolled()
	if !fresh {
		roll.Label, roll.Style = "Roll more drops", ""
	}
	leave := control.Button{Label: "Leave the rest", Style: control.Danger, Do: func(tx *ui.Tx) error {
		tx.Note("Left " + numeral.Count(len(o.Drops), "drop", "drops") + " behind")
		o.change(tx, func(l *loot) { l.Drops = nil })
		return nil
	}}
	return ui.Page{Title: "Drops", Subtitle: fmt.Sprint(subtitle, " ", level.Value), Back: back, Dock: drawPanel(v), Body: g.Group{
		g.Iff(fresh, func() g.Node {
			return g.Group{widget.Hint("Roll once after each fight, then share out the potions."), roll.Draw(v), dropTable(level.Value)}
		}),
		g.If(len(o.Rolled) > 0 && len(o.Drops) == 0, widget.Hint("All shared out: "+words.Tally(o.Rolled)+".")),
		g.Iff(len(o.Drops) > 0, o.handOut),
		o.members.each(v, func(s sheet) g.Node {
			return g.If(len(s.Potions) > 0, widget.Section(s.Name+" · "+s.health(), s.pack()))
		}),
		widget.Grid(widget.Link("Mission", missionAddress), nextFightButton(v, "")),
		widget.Explain(level),
		widget.Grid(g.Iff(!fresh, func() g.Node { return roll.Draw(v) }), g.If(len(o.Drops) > 0, leave.Draw(v))),
		g.If(!fresh, dropTable(level.Value)), o.extras(),
	}}
}

// extras lets the GM add homebrew by choice, since the book's table has no place for it.
func (o shareOut) extras() g.Node {
	var buttons g.Group
	for _, noun := range []string{weaponNoun, armourNoun, potionNoun} {
		for _, b := range library.Of(o.v, noun) {
			name := b.Label()
			button := control.Button{Label: name, Of: "drops", Key: "drop " + b.ID, Do: func(tx *ui.Tx) error {
				tx.Note("Added " + name + " to the drops")
				o.change(tx, func(l *loot) { l.add(b.Homebrew) })
				return nil
			}}
			if slices.Contains(o.Drops, name) && o.copyOf(name).ID != b.ID {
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
	o.eachDrop(func(name, caption, detail string, potion psrc.Potion) {
		cards = append(cards, widget.Card(widget.Row(widget.Emblem("flask", ""), widget.Caption(caption, detail)),
			h.Div(h.Class("grid takers"), o.members.each(o.v, func(s sheet) g.Node { return o.dropButton(s, name, potion, mode.Value).Draw(o.v) }))))
	})
	return cards
}

func describePotion(potion psrc.Potion) string {
	return fmt.Sprintf("%s, or feeds %s", potion.Summary(), potion.Feeds())
}

func (o shareOut) dropButton(s sheet, name string, potion psrc.Potion, feeding bool) control.Button {
	button := control.Button{Of: "gets " + name, Do: func(tx *ui.Tx) error {
		tx.Note(s.Name + " takes " + name)
		return nil
	}}
	switch {
	case potion.Name == "":
	case feeding:
		button = s.feed(potion)
		button.Of, button.Notes = "feeds "+name, append(button.Notes, s.Feeding(potion).Changes...)
	default:
		button.Notes = []string{fmt.Sprintf("has %d", s.Potions[potion.Key()])}
	}
	then := button.Do
	button.Label, button.Do = s.Name, func(tx *ui.Tx) error {
		at := slices.Index(o.Drops, name)
		o.change(tx, func(l *loot) { l.Drops = slices.Concat(o.Drops[:at], o.Drops[at+1:]) })
		c, occasion := s.edit(tx), o.occasion(o.owner, name)
		tx.Once(characters.Key(s.id), occasion)
		err := c.receive(name, o.copyOf(name))
		if len(c.Gear) > len(s.Gear) {
			c.Gear[len(c.Gear)-1].ID = save.RowIDFor(occasion)
		}
		return cmp.Or(err, then(tx))
	}
	return button
}

// loseDrops leaves on Ragol whatever the party had not shared out.
func loseDrops(tx *ui.Tx) {
	missions.EditOnly(tx).loot = loot{}
	for _, f := range fights.All(tx) {
		if f.Value.Drops != nil {
			fights.Edit(tx, f.ID).Drops = nil
		}
	}
}

// forgetTakenDrops follows an import, whose characters may have taken drops that are still waiting here.
func forgetTakenDrops(tx *ui.Tx) {
	takers := tx.List(characters)
	if !slices.ContainsFunc(takers, func(taker *save.Record) bool { return tx.Imports(taker.Key()) }) {
		return
	}
	if m := missions.Only(tx); len(m.Drops) > 0 {
		missions.EditOnly(tx).changeLoot(func(l *loot) { *l = l.untaken(tx.Before().InHand(system.ID), takers) })
	}
	for _, f := range fights.All(tx) {
		if left := f.Value.untaken(f.ID, takers); len(left.Drops) < len(f.Value.Drops) {
			fights.Edit(tx, f.ID).Drops = left.Drops
		}
	}
}

// changeLoot edits the drops of no fight, which leave no trace once all are handed out.
func (m *mission) changeLoot(change func(*loot)) {
	if change(&m.loot); len(m.Drops) == 0 {
		m.Drops, m.Rolled, m.Batch = nil, nil, ""
	}
}
