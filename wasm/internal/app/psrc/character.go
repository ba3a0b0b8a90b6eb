package psrc

import (
	"cmp"
	"fmt"

	"github.com/tableside/tableside/internal/numeral"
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
	Name: "psrc.character", Noun: "character", Screen: "#/psrc/character/", Bin: true,
	Title: func(c *character) *string { return &c.Name },
	Summary: func(c *character) string {
		return ui.Facts(string(c.Type), c.level(), c.health())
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
