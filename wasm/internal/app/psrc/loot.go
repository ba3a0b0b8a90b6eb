package psrc

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func fightShareOut(v *ui.View, id string, f *fightRecord) shareOut {
	members := slices.DeleteFunc(everyone(v), func(s sheet) bool { return !f.Has(s.id) })
	return shareOut{f.loot, id, v, members.living(), func(tx *ui.Tx, change func(*loot)) {
		f := fights.Edit(tx, id)
		if change(&f.loot); f.Result != nil {
			f.Result.Drops = f.Rolled
		}
	}}
}

// eachDrop goes through the kinds of drop that are waiting. The potion is blank for gear.
func (l loot) eachDrop(visit func(name, caption, detail string, potion psrc.Potion)) {
	counts := map[string]int{}
	for _, name := range l.Drops {
		counts[name]++
	}
	offer := func(name, detail string, potion psrc.Potion) {
		if counts[name] > 0 {
			visit(name, fmt.Sprintf("%s ×%d", name, counts[name]), detail, potion)
		}
	}
	for _, own := range l.Homebrew {
		potion, _ := own.Potion()
		offer(own.Label(), (&brew{own}).Detail(), potion)
	}
	for _, potion := range psrc.Potions() {
		offer(potion.Name, describePotion(potion), potion)
	}
}

// playersLoot offers a fight's drops to one player's characters, through the GM's own buttons.
func playersLoot(v *ui.View, id string, takers []string) (drops []combat.Drop) {
	f, _ := fights.Get(v, id)
	o := fightShareOut(v, id, f)
	o.loot = o.untaken(id, v.List(characters))
	own := slices.DeleteFunc(o.members, func(s sheet) bool { return !slices.Contains(takers, s.id) })
	o.eachDrop(func(name, caption, detail string, potion psrc.Potion) {
		drop := combat.Drop{Name: caption, Detail: detail, Emblem: "flask"}
		claim := func(s sheet, label string, feeding bool) {
			button := o.dropButton(s, name, potion, feeding)
			offer := fight.Offer{Key: label + " " + name + " " + s.id, Label: label, Primary: !feeding, Notes: button.Notes[:min(len(button.Notes), 1)]}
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
