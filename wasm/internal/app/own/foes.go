package own

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/own/catalogue"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

func (o *game) foeAt(address string) *sheet.Foe {
	if at := slices.IndexFunc(o.Foes, func(f sheet.Foe) bool { return f.Address == address }); at >= 0 {
		return &o.Foes[at]
	}
	return nil
}

// enlist adds the foe of a page to the fight that the fight tab shows.
func (o *game) enlist(tx *ui.Tx, address string) error {
	ready := o.foeAt(address)
	if ready == nil {
		return words.Error("that foe is no longer in the book")
	}
	_, _, err := o.addFoe(tx, "", ready)
	return err
}

// addFoe adds one to a fight, or with none named, to the one that the fight tab shows. It returns the ids of both.
func (o *game) addFoe(tx *ui.Tx, id string, ready *sheet.Foe) (fightID, foeID string, err error) {
	if current := combat.CurrentFight(tx, o.fights); id == "" && current != nil {
		id = current.ID
	} else if id == "" {
		id = o.newFight(tx)
		o.fights.Edit(tx, id).Next = true
	}
	tx.SwitchCampaign(tx.Before().CurrentCampaign(o.ID))
	f, s := o.fights.Edit(tx, id), o.SheetOf(ready.Sheet)
	added := &authored.Foe{Name: clip(cmp.Or(ready.Name, s.Label), save.NameLength), Sheet: s.ID, Page: ready.Address, Rolls: ready.Rolls}
	if taken := f.FoeNames(); slices.ContainsFunc(taken, func(name string) bool { return numbering.Unnumbered(name) == numbering.Unnumbered(added.Name) }) {
		added.Name = numbering.Numbered(added.Name, taken)
	}
	// What its page leaves out is rolled by the app, so that a tap on a page never waits for real dice.
	maker := o.maker(dice.Seeded(uint64(tx.Now) + uint64(len(f.Seats))))
	if added.Values = maker.Foe(s, ready); f.Begun() {
		added.Fresh = new(added.Clone())
	}
	// This says more than the engine's event does: which fight, and the dice that made the foe.
	tx.Say(rules.Report{Title: words.T("{name} joins {fight}", "name", added.Name, "fight", f.Name), Steps: maker.Steps})
	foeID = save.NewID()
	f.putFoe(foeID, added)
	_, err = o.battles.ApplyQuietly(tx, id, fight.Command{Do: fight.Join, Targets: []string{foeID}})
	return id, foeID, err
}

// foeSheets are those marked for foes, or with none marked, all.
func (o *game) foeSheets() []*sheet.Sheet {
	if marked := slices.DeleteFunc(slices.Clone(o.Sheets), func(s *sheet.Sheet) bool { return !s.Foe }); len(marked) > 0 {
		return marked
	}
	return slices.DeleteFunc(slices.Clone(o.Sheets), func(s *sheet.Sheet) bool { return s.Shared })
}

// foesPage lists the book's foes, to add to a fight, which may be left unnamed.
func (o *game) foesPage(v *ui.View, fight string) ui.Page {
	if o.roster == nil {
		items, fields := make([]*catalogue.Item, len(o.Foes)), []*sheet.Field{}
		for i, ready := range o.Foes {
			items[i] = catalogue.NewItem(ready.Address, ready.Name, ready.Address, o.SheetOf(ready.Sheet).Read(&ready.Values))
		}
		for _, s := range o.foeSheets() {
			fields = append(fields, s.Fields...)
		}
		o.roster = catalogue.New(items, fields)
	}
	list := &browser{game: o, v: v, Catalogue: o.roster, name: "foes", label: words.T("Find"), prompt: words.N(len(o.Foes), "Search {count} foe", "Search {count} foes")}
	list.action = func(it *catalogue.Item, _ bool) g.Node {
		return control.Button{Label: words.T("Add"), Of: it.Name, Key: "add", Repeats: true, Do: func(tx *ui.Tx) error {
			_, _, err := o.addFoe(tx, fight, o.foeAt(it.Address))
			return err
		}}.Draw(v)
	}
	found := new(siftings.Get(v)[list.name]).Sift(list.Items)
	back := "#/fight"
	if fight != "" {
		back = o.fights.Screen + fight
	}
	return ui.Page{Title: words.T("Foes"), Subtitle: words.N(len(found), "{count} foe", "{count} foes"), Tab: widget.FightTab, Back: back, Dock: widget.Link(words.T("To the fight"), back), Body: g.Group{
		g.Iff(o.Foes != nil, list.draw),
		widget.Section(words.T("Type one in"), widget.Buttons(g.Map(o.foeSheets(), func(s *sheet.Sheet) g.Node {
			return control.Button{Label: words.T("New {sheet}", "sheet", words.Label(s.Label)), Key: "new " + s.ID, Do: func(tx *ui.Tx) error {
				fightID, foeID, err := o.addFoe(tx, fight, &sheet.Foe{Sheet: s.ID})
				tx.Replace(o.fights.Screen + fightID + "/" + foeID)
				return err
			}}.Draw(v)
		}))),
	}}
}
