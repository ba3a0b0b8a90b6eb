package psrc

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A character is the saved record of a sheet.
type character struct {
	psrc.Character
	Notes   string `json:"notes,omitempty"`
	MAGName string `json:"magName,omitempty"`
	// Target is the last one whose numbers the player entered.
	Target *psrc.Target `json:"target,omitempty"`
	// Bought lists those of the guild's starting techniques that were known before a change of type brought them.
	Bought []string `json:"bought,omitempty"`
	// Respawns counts the MAG's earlier hosts.
	Respawns int `json:"respawns,omitempty"`
	// DeadHost is what Respawns was at the latest death, so that news of that death cannot kill the next host.
	DeadHost int `json:"deadHost,omitempty"`
}

const mostRespawns = 1_000_000

var characters = &save.Kind[character]{
	Name: "psrc.character", Noun: "character", Screen: "#/psrc/character/", Bin: true, InCampaign: true,
	Title: func(c *character) *string { return &c.Name },
	Summary: func(c *character) string {
		return widget.Facts(string(c.Type), c.level(), c.health())
	},
	Facts: (*character).facts,
	Mend:  (*character).mend,
	Needs: func(c *character) []save.Key { return heldBrews(c) },
	Merge: declareHomebrew(merge.Fields{
		"name": {Label: "The name"}, "type": {Label: "The type"}, "notes": {Sort: merge.Text}, "magName": {Label: "The MAG's name"},
		"hp": {Label: "HP", Sort: merge.Amount}, "tp": {Label: "TP", Sort: merge.Amount},
		"mag/pow": {Label: "POW", Sort: merge.Amount}, "mag/def": {Label: "DEF", Sort: merge.Amount},
		"mag/mind": {Label: "MIND", Sort: merge.Amount}, "mag/dex": {Label: "DEX", Sort: merge.Amount},
		"meseta": {Label: "Meseta", Sort: merge.Stock}, "potions/*": {Sort: merge.Stock, NamedIn: "homebrew"}, "techniques": {Sort: merge.Set},
		"effects": {Sort: merge.Quiet, Key: "condition"}, "target": {Sort: merge.Quiet},
		"bought": {Sort: merge.Set}, "respawns": {Sort: merge.Quiet}, "deadHost": {Sort: merge.Quiet},
	}, "homebrew/*/", "gear/*/homebrew/"),
	Sizes: func(c *character) []save.Size {
		return []save.Size{
			save.NotesSize(c.Notes), {Label: "the number of pieces of gear", Count: len(c.Gear), Most: psrc.MaxGear},
			{Label: "the number of homebrew potions and techniques", Count: len(c.Homebrew), Most: psrc.MaxCopies},
		}
	},
	Rows: func(c *character) []*string {
		return save.RowIDs(c.Gear, func(gear *psrc.Gear) *string { return &gear.ID })
	},
	Check: func(c *character) error {
		if c.Target != nil {
			if err := c.Target.Check(); err != nil {
				return fmt.Errorf("the target's %w", err)
			}
		}
		if err := cmp.Or(numeral.Within(c.Respawns, 0, mostRespawns), numeral.Within(c.DeadHost, 0, mostRespawns)); err != nil {
			return fmt.Errorf("the number of respawns %w", err)
		}
		return cmp.Or(save.CheckName(c.Name), save.CheckName(cmp.Or(c.MAGName, "MAG")), checkCopies(c), c.Check())
	},
}

func (c *character) level() string { return fmt.Sprintf("level %d", c.Level().Value) }

func (c *character) caption() string { return widget.Facts(string(c.Type), c.level(), c.fallen()) }

func (c *character) health() string {
	return cmp.Or(c.fallen(), fmt.Sprintf("HP %d/%d", c.HP, c.Stat(psrc.HP).Value))
}

func (c *character) fallen() string {
	switch {
	case c.Dead:
		return "dead"
	case c.Down():
		return "DOWN"
	}
	return ""
}

func (c *character) energy() string { return fmt.Sprintf("TP %d/%d", c.TP, c.Stat(psrc.TP).Value) }

func meseta(amount int) string { return numeral.Format(amount) + " meseta" }

func (c *character) facts() (facts []save.Fact) {
	add := func(label string, text any) { facts = append(facts, save.Fact{Label: label, Text: fmt.Sprint(text)}) }
	add("Type", c.Type)
	add("Health", c.health())
	add("TP", c.TP)
	add("Effects", listEffects(c.Effects))
	add("The MAG's name", c.MAGName)
	add("Meseta", numeral.Format(c.Meseta))
	for _, attribute := range psrc.Attributes() {
		add("MAG "+attribute.String(), c.MAG.Score(attribute))
	}
	for _, gear := range c.Gear {
		add(gear.Name(), widget.Facts(map[bool]string{true: "equipped", false: "carried"}[gear.Equipped], gear.Summary()))
	}
	for _, technique := range c.KnownTechniques() {
		add(technique.Name, widget.Facts("known", c.describeCopy(technique.Key())))
	}
	for _, potion := range c.HeldPotions() {
		add(potion.Name, widget.Facts(fmt.Sprint(c.Potions[potion.Key()]), c.describeCopy(potion.Key())))
	}
	return append(facts, save.NotesFact(c.Notes))
}

// listEffects gives each with its turns, as in "HOT 2, Zalure 1".
func listEffects(effects []psrc.Effect) string { return strings.Join(psrc.Chips(effects), ", ") }

// mend holds a merged character to the rules.
func (c *character) mend([]*character) {
	c.Dead = c.Dead && c.DeadHost >= c.Respawns
	c.HoldToRules()
	for _, h := range copiesOn(c) {
		mendHomebrew(h)
	}
}
