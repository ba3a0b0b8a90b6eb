package psrc

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/rules/dice"
)

// ChangeType also swaps what the guild gave: its techniques, and its weapon if the character still has that.
// Bought lists those of the guild's techniques that the character knew before the guild gave them, which therefore stay.
func (c *Character) ChangeType(kind Type, bought *[]string) error {
	old, _, _ := NewCharacter("", c.Type, dice.Seeded(0)) // The saved type has been checked.
	fresh, _, err := NewCharacter("", kind, dice.Seeded(0))
	if err != nil || kind.Guild() == c.Type.Guild() {
		return cmp.Or(err, c.SetType(kind))
	}
	if issued := slices.IndexFunc(c.Gear, func(gear Gear) bool { return gear.Issued }); issued >= 0 {
		fresh.Gear[0].Equipped = c.Gear[issued].Equipped
		c.Gear[issued] = fresh.Gear[0]
	}
	for _, given := range old.Techniques {
		if !slices.Contains(*bought, given) && !c.learnedFrom(given) {
			err = cmp.Or(err, c.SetKnown(given, false))
		}
	}
	*bought = nil
	for _, given := range fresh.Techniques {
		if c.Knows(given) {
			*bought = append(*bought, given)
		}
		err = cmp.Or(err, c.SetKnown(given, true))
	}
	return cmp.Or(err, c.SetType(kind))
}

// learnedFrom reports whether the character knows a technique that needs this one.
func (c *Character) learnedFrom(name string) bool {
	return slices.ContainsFunc(Techniques(), func(next Technique) bool { return next.Needs == name && c.Knows(next.Name) })
}

// HoldToRules mends what bringing two phones' changes together may have broken.
func (c *Character) HoldToRules() {
	within := func(n, most int) int { return min(max(n, 0), most) }
	mag := c.MAG
	for _, attribute := range Attributes() {
		mag = mag.With(attribute, within(mag.Score(attribute), MaxScore))
	}
	c.HP, c.TP, c.Meseta = max(c.HP, 0), max(c.TP, 0), within(c.Meseta, MaxMeseta)
	_ = c.SetMAG(mag) // It is in range.
	if c.Dead || c.Down() {
		c.Vitals = Vitals{}
	}
	effects := c.Effects
	c.Effects = nil
	for _, effect := range effects {
		_ = c.SetEffect(effect) // What is left of one that the other phone ended is dropped.
	}
	for potion, count := range c.Potions {
		if c.SetPotions(potion, within(count, MaxPotions)) != nil {
			delete(c.Potions, potion) // The other phone has dropped its copy of that homebrew.
		}
	}
	c.mendGear()
}

// mendGear gives homebrew the kind that it is like. Of two pieces equipped in one place, the later stays on.
func (c *Character) mendGear() {
	for i := range c.Gear {
		gear := &c.Gear[i]
		gear.Kind = cmp.Or(GearKind(gear.Homebrew.Like), gear.Kind)
		for j, earlier := range c.Gear[:i] {
			if gear.Equipped && (gear.Kind == earlier.Kind || gear.IsWeapon() && earlier.IsWeapon()) {
				c.Gear[j].Equipped = false
			}
		}
	}
}
