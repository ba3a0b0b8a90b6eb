package psrc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A character is the saved record of a sheet.
type character struct {
	psrc.Character
	Notes string `json:"notes,omitempty"`
	// Target is the last one whose numbers the player entered.
	Target *psrc.Target `json:"target,omitempty"`
}

var characters = &save.Kind[character]{
	Name: "psrc.character", Noun: "character", Screen: "#/psrc/character/", Bin: true, InCampaign: true,
	Title: func(c *character) *string { return &c.Name },
	Summary: func(c *character) string {
		return ui.Facts(string(c.Type), c.level(), c.health())
	},
	Facts: (*character).facts,
	Rows: func(c *character) []*string {
		return ui.RowIDs(c.Gear, func(gear *psrc.Gear) *string { return &gear.ID })
	},
	Check: func(c *character) error {
		if c.Target != nil {
			if err := c.Target.Check(); err != nil {
				return fmt.Errorf("the target's %w", err)
			}
		}
		return cmp.Or(ui.CheckName(c.Name), ui.CheckNotes(c.Notes), c.Check())
	},
}

func (c *character) level() string { return fmt.Sprintf("level %d", c.Level().Value) }

func (c *character) health() string {
	switch {
	case c.Dead:
		return "dead"
	case c.Down():
		return "DOWN"
	default:
		return fmt.Sprintf("HP %d/%d", c.HP, c.Stat(psrc.HP).Value)
	}
}

func (c *character) energy() string { return fmt.Sprintf("TP %d/%d", c.TP, c.Stat(psrc.TP).Value) }

func meseta(amount int) string { return numeral.Format(amount) + " meseta" }

func (c *character) facts() (facts []save.Fact) {
	add := func(label string, text any) { facts = append(facts, save.Fact{Label: label, Text: fmt.Sprint(text)}) }
	add("Type", c.Type)
	add("Health", c.health())
	add("TP", c.TP)
	add("Effects", listEffects(c.Effects))
	add("Meseta", numeral.Format(c.Meseta))
	for _, attribute := range psrc.Attributes() {
		add("MAG "+attribute.String(), c.MAG.Score(attribute))
	}
	for _, gear := range c.Gear {
		add(gear.Name(), ui.Facts(map[bool]string{true: "equipped", false: "carried"}[gear.Equipped], gear.Summary()))
	}
	for _, technique := range c.Techniques {
		add(technique, "known")
	}
	for _, potion := range slices.Sorted(maps.Keys(c.Potions)) {
		add(potion, c.Potions[potion])
	}
	add("Notes", c.Notes)
	return facts
}

// listEffects gives each with its turns, as in "HOT 2, Zalure 1".
func listEffects(effects []psrc.Effect) string { return strings.Join(effectChips(effects), ", ") }

func effectChips(effects []psrc.Effect) (chips []string) {
	for _, effect := range effects {
		chips = append(chips, fmt.Sprint(effect.Condition, " ", effect.Turns))
	}
	return chips
}

// changeType also swaps the guild's starting kit, if the character still has it.
func (c *character) changeType(kind psrc.Type) error {
	old, _, _ := psrc.NewCharacter("", c.Type, dice.Seeded(0))
	fresh, _, err := psrc.NewCharacter("", kind, dice.Seeded(0))
	issued := slices.IndexFunc(c.Gear, func(gear psrc.Gear) bool { return gear.Issued })
	if err == nil && issued >= 0 && kind.Guild() != c.Type.Guild() {
		fresh.Gear[0].Equipped = c.Gear[issued].Equipped
		c.Gear[issued] = fresh.Gear[0]
		// A starting technique that others were learned from stays.
		if slices.Equal(c.Techniques, old.Techniques) {
			c.Techniques = nil
		}
		for _, technique := range fresh.Techniques {
			err = cmp.Or(err, c.SetKnown(technique, true))
		}
	}
	return cmp.Or(err, c.SetType(kind))
}
