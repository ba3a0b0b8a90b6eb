package records

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Loot is the potions of one fight, or those of none.
type Loot struct {
	// Rolled lists all that fell, and Drops those that have yet to be handed out.
	Rolled []string `json:"rolled,omitempty"`
	Drops  []string `json:"drops,omitempty"`
	// Batch tells these from the drops of any other roll.
	Batch string `json:"batch,omitempty"`
	// Homebrew holds a copy of each of those that the GM added, which the lists know by its Label.
	Homebrew []psrc.Homebrew `json:"homebrew,omitempty"`
}

// CopyOf is blank for a drop from the book.
func (l Loot) CopyOf(name string) (found psrc.Homebrew) {
	for _, h := range l.Homebrew {
		if h.Label() == name {
			found = h
		}
	}
	return found
}

// AddDrop puts some homebrew among the drops.
func (l *Loot) AddDrop(h psrc.Homebrew) {
	name := h.Label()
	l.Homebrew = append(slices.DeleteFunc(l.Homebrew, func(old psrc.Homebrew) bool {
		return old.Label() == name || !slices.Contains(l.Drops, old.Label())
	}), h)
	l.AddDrops(name)
}

// AddDrops puts drops among those that wait to be handed out.
func (l *Loot) AddDrops(names ...string) {
	l.Rolled, l.Drops, l.Batch = append(l.Rolled, names...), append(l.Drops, names...), cmp.Or(l.Batch, save.NewRowID())
}

// DropOccasion names the taking of the next drop of a name, the same on every phone. The owner is the id of the fight or campaign.
func (l Loot) DropOccasion(owner, name string) string {
	count := func(names []string) int {
		return len(slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other != name }))
	}
	return fmt.Sprint(merge.Sole, owner, " ", l.Batch, " ", name, " ", count(l.Rolled)-count(l.Drops))
}

// Untaken leaves out the drops that these characters have taken on another phone.
func (l Loot) Untaken(owner string, takers []*save.Record) Loot {
	for i := 0; i < len(l.Drops); i++ {
		if occasion := l.DropOccasion(owner, l.Drops[i]); slices.ContainsFunc(takers, func(taker *save.Record) bool { return taker.Had(occasion) }) {
			l.Drops = slices.Concat(l.Drops[:i], l.Drops[i+1:])
			i--
		}
	}
	return l
}

// replace puts a new version in the place of a waiting drop. It keeps its old name if another drop has the new one.
func (l *Loot) replace(old *psrc.Homebrew, h psrc.Homebrew) {
	if l.CopyOf(h.Label()).Like != "" {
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

// IsRolled reports whether the book's table has given any of the drops.
func (l Loot) IsRolled() bool {
	return slices.ContainsFunc(slices.Concat(l.Rolled, l.Drops), func(name string) bool { return !strings.HasSuffix(name, psrc.HomebrewMark) })
}

func (l Loot) checkLoot() (err error) {
	if max(len(l.Drops), len(l.Rolled)) > psrc.MaxPotions {
		err = fmt.Errorf("at most %d drops can wait to be handed out", psrc.MaxPotions)
	}
	for i, name := range slices.Concat(l.Rolled, l.Drops) {
		if own, marked := strings.CutSuffix(name, psrc.HomebrewMark); marked && (i < len(l.Rolled) || l.CopyOf(name).Like != "") {
			err = cmp.Or(err, save.CheckName(own))
			continue
		}
		_, unknown := psrc.FindPotion(name)
		err = cmp.Or(err, unknown)
	}
	for _, h := range l.Homebrew {
		err = cmp.Or(err, (&Brew{h}).Check())
	}
	return err
}

func describePotion(potion psrc.Potion) string {
	return fmt.Sprintf("%s, or feeds %s", potion.Summary(), potion.Feeds())
}

// EachDrop goes through the kinds of drop that are waiting. The potion is blank for gear.
func (l Loot) EachDrop(visit func(name, caption, detail string, potion psrc.Potion)) {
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
		offer(own.Label(), (&Brew{own}).Detail(), potion)
	}
	for _, potion := range psrc.Potions() {
		offer(potion.Name, describePotion(potion), potion)
	}
}
