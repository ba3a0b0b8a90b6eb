package psrc

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// correct makes a change that may move the maximum of HP or TP. Taking the change back costs neither.
func (s sheet) correct(tx *ui.Tx, change func(*character) error) error {
	c := s.edit(tx)
	hp, tp := control.Gauge{Now: c.HP, Most: c.Stat(psrc.HP).Value}, control.Gauge{Now: c.TP, Most: c.Stat(psrc.TP).Value}
	if err := change(c); err != nil {
		return err
	}
	resize := func(stat psrc.Stat, before control.Gauge) int {
		most := c.Stat(stat).Value
		return control.Resize(tx, stat.String(), before, func(old control.Gauge) control.Gauge { return control.Gauge{Now: min(old.Now, most), Most: most} }).Now
	}
	c.HP, c.TP = resize(psrc.HP, hp), resize(psrc.TP, tp)
	return nil
}

// changeType also swaps what the guild gave: its techniques, and its weapon if the character still has that.
func (c *character) changeType(kind psrc.Type) error {
	old, _, _ := psrc.NewCharacter("", c.Type, dice.Seeded(0)) // The saved type has been checked.
	fresh, _, err := psrc.NewCharacter("", kind, dice.Seeded(0))
	if err != nil || kind.Guild() == c.Type.Guild() {
		return cmp.Or(err, c.SetType(kind))
	}
	if issued := slices.IndexFunc(c.Gear, func(gear psrc.Gear) bool { return gear.Issued }); issued >= 0 {
		fresh.Gear[0].Equipped = c.Gear[issued].Equipped
		c.Gear[issued] = fresh.Gear[0]
	}
	for _, given := range old.Techniques {
		if !slices.Contains(c.Bought, given) && !c.learnedFrom(given) {
			err = cmp.Or(err, c.SetKnown(given, false))
		}
	}
	c.Bought = nil
	for _, given := range fresh.Techniques {
		if c.Knows(given) {
			c.Bought = append(c.Bought, given)
		}
		err = cmp.Or(err, c.SetKnown(given, true))
	}
	return cmp.Or(err, c.SetType(kind))
}

// learnedFrom reports whether the character knows a technique that needs this one.
func (c *character) learnedFrom(name string) bool {
	return slices.ContainsFunc(psrc.Techniques(), func(next psrc.Technique) bool { return next.Needs == name && c.Knows(next.Name) })
}
