package fights

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func fightShareOut(v *ui.View, id string, f *records.FightRecord) shareOut {
	members := slices.DeleteFunc(sheet.Everyone(v), func(s sheet.Sheet) bool { return !f.Has(s.ID) })
	return shareOut{f.Loot, id, v, members.Living(), func(tx *ui.Tx, change func(*records.Loot)) {
		f := records.Fights.Edit(tx, id)
		if change(&f.Loot); f.Result != nil {
			f.Result.Drops = f.Rolled
		}
	}}
}

// playersLoot offers a fight's drops to one player's characters, through the GM's own buttons.
func playersLoot(v *ui.View, id string, takers []string) (drops []combat.Drop) {
	f, _ := records.Fights.Get(v, id)
	o := fightShareOut(v, id, f)
	o.Loot = o.Untaken(id, v.List(records.Characters))
	own := slices.DeleteFunc(o.members, func(s sheet.Sheet) bool { return !slices.Contains(takers, s.ID) })
	o.EachDrop(func(name, caption, detail string, potion psrc.Potion) {
		drop := combat.Drop{Name: caption, Detail: detail, Emblem: "flask"}
		claim := func(s sheet.Sheet, label string, feeding bool) {
			button := o.dropButton(s, name, potion, feeding)
			offer := fight.Offer{Key: label + " " + name + " " + s.ID, Label: label, Primary: !feeding, Notes: button.Notes[:min(len(button.Notes), 1)]}
			if len(own) > 1 {
				offer.Notes = append([]string{s.Name}, offer.Notes...)
			}
			drop.Claims = append(drop.Claims, combat.Claim{Offer: offer.RefusedBy(button.Refusal), Do: button.Do})
		}
		for _, s := range own {
			if potion.Name == "" {
				drop.Emblem = "shield"
			} else {
				claim(s, "Feed", true)
			}
			claim(s, "Take", false)
		}
		drops = append(drops, drop)
	})
	return drops
}

// dropTable is the one that a party of this level rolls on.
func dropTable(level int) g.Node {
	return widget.Section(fmt.Sprint("What drops at Party Level ", level), widget.Card(g.Map(psrc.DropTable(level), func(row psrc.DropRow) g.Node {
		return widget.Row(widget.Caption(row.Potion.Name, row.Potion.Summary()), h.Span(g.Text(" on "+row.Totals+" ")))
	})))
}
