package records

import (
	"cmp"
	"fmt"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// A StockParty stands in for characters who have no sheets yet. It is ours, not the book's.
// Its zero value is four characters of level 1.
type StockParty struct {
	Size  int `json:"size,omitempty"`
	Level int `json:"level,omitempty"`
}

// LargestStockParty is in characters.
const LargestStockParty = 8

// MemberCount is the Size, or its default.
func (p StockParty) MemberCount() int { return cmp.Or(p.Size, 4) }

// MemberLevel is the Level, or its default.
func (p StockParty) MemberLevel() int { return max(p.Level, 1) }

func (p StockParty) check() error {
	if p.Size < 0 || p.Size > LargestStockParty || p.Level < 0 || p.Level > psrc.MaxScore {
		return fmt.Errorf("a stock party has at most %d characters, of level %d at most", LargestStockParty, psrc.MaxScore)
	}
	return nil
}

// Members makes the characters, of mixed guilds and races.
func (p StockParty) Members() []*psrc.Character {
	members := make([]*psrc.Character, p.MemberCount())
	for i := range members {
		kind := psrc.TypeOf(psrc.Guilds()[i%3], psrc.Races()[(2*i+i/3)%3], i%2 == 1)
		members[i] = StockCharacter(fmt.Sprint("Stock ", i+1), kind, p.MemberLevel())
	}
	return members
}

// StockCharacter has half the level in each other attribute, and the best weapon and techniques that those allow.
// A Focus knows the lightning line and Resta. The frame improves at levels 6 and 12.
func StockCharacter(name string, kind psrc.Type, level int) *psrc.Character {
	// None of these can fail with a real type and scores in range.
	c, _, _ := psrc.NewCharacter(name, kind, dice.Seeded(0))
	half := max(level/2, 1)
	primary := map[psrc.Guild]psrc.Attribute{psrc.Hunter: psrc.POW, psrc.Ranger: psrc.DEX, psrc.Focus: psrc.MIND}[kind.Guild()]
	_ = c.SetMAG(psrc.MAG{POW: half, DEF: half, MIND: half, DEX: half}.With(primary, level))
	for _, weapon := range psrc.Weapons(psrc.Fire) {
		if weapon.Kind == c.Gear[0].Kind && weapon.Rank > 1 && c.CanEquip(weapon) == nil {
			weapon.Equipped = true
			c.Gear[0] = weapon
		}
	}
	c.Gear[1].Resistances = psrc.StockArmor()[min(level/6, 2)].Resistances
	for _, technique := range psrc.Techniques() {
		if kind.Guild() == psrc.Focus && technique.MST <= level && (technique.Element == psrc.Lightning || technique.Name == "Resta") {
			_ = c.SetKnown(technique.Name, true)
		}
	}
	c.Heal()
	return &c
}
