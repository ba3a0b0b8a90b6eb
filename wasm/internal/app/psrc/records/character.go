package records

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

// CurrentTarget is the remembered target, or else one with the EVP that everyone starts from.
func (c *CharacterRecord) CurrentTarget() psrc.Target {
	if c.Target == nil {
		return psrc.Target{EVP: 10}
	}
	return *c.Target
}

// A CharacterRecord is the saved record of a sheet.
type CharacterRecord struct {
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

// Characters is the kind of record that holds a sheet.
var Characters = &save.Kind[CharacterRecord]{
	Name: "psrc.character", Noun: "character", Screen: "#/psrc/character/", Bin: true, InCampaign: true,
	Title: func(c *CharacterRecord) *string { return &c.Name },
	Summary: func(c *CharacterRecord) string {
		return widget.Facts(string(c.Type), c.LevelText(), c.Health())
	},
	Facts: (*CharacterRecord).facts,
	Mend:  (*CharacterRecord).mend,
	Needs: func(c *CharacterRecord) []save.Key { return heldBrews(c) },
	Merge: declareHomebrew(merge.Fields{
		"name": {Label: "The name"}, "type": {Label: "The type"}, "notes": {Sort: merge.Text}, "magName": {Label: "The MAG's name"},
		"hp": {Label: "HP", Sort: merge.Amount}, "tp": {Label: "TP", Sort: merge.Amount},
		"mag/pow": {Label: "POW", Sort: merge.Amount}, "mag/def": {Label: "DEF", Sort: merge.Amount},
		"mag/mind": {Label: "MIND", Sort: merge.Amount}, "mag/dex": {Label: "DEX", Sort: merge.Amount},
		"meseta": {Label: "Meseta", Sort: merge.Stock}, "potions/*": {Sort: merge.Stock, NamedIn: "homebrew"}, "techniques": {Sort: merge.Set},
		"effects": {Sort: merge.Quiet, Key: "condition"}, "target": {Sort: merge.Quiet},
		"bought": {Sort: merge.Set}, "respawns": {Sort: merge.Quiet}, "deadHost": {Sort: merge.Quiet},
	}, "homebrew/*/", "gear/*/homebrew/"),
	Sizes: func(c *CharacterRecord) []save.Size {
		return []save.Size{
			save.NotesSize(c.Notes), {Label: "the number of pieces of gear", Count: len(c.Gear), Most: psrc.MaxGear},
			{Label: "the number of homebrew potions and techniques", Count: len(c.Homebrew), Most: psrc.MaxCopies},
		}
	},
	Rows: func(c *CharacterRecord) []*string {
		return save.RowIDs(c.Gear, func(gear *psrc.Gear) *string { return &gear.ID })
	},
	Check: func(c *CharacterRecord) error {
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

// LevelText is as in "level 3".
func (c *CharacterRecord) LevelText() string { return fmt.Sprintf("level %d", c.Level().Value) }

// Caption gives the type and level, and says if the character has fallen.
func (c *CharacterRecord) Caption() string {
	return widget.Facts(string(c.Type), c.LevelText(), c.fallen())
}

// Health gives the HP, or else how the character has fallen.
func (c *CharacterRecord) Health() string {
	return cmp.Or(c.fallen(), fmt.Sprintf("HP %d/%d", c.HP, c.Stat(psrc.HP).Value))
}

func (c *CharacterRecord) fallen() string {
	switch {
	case c.Dead:
		return "dead"
	case c.Down():
		return "DOWN"
	}
	return ""
}

// Energy gives the TP.
func (c *CharacterRecord) Energy() string {
	return fmt.Sprintf("TP %d/%d", c.TP, c.Stat(psrc.TP).Value)
}

// Meseta writes an amount with its unit.
func Meseta(amount int) string { return numeral.Format(amount) + " meseta" }

func (c *CharacterRecord) facts() (facts []save.Fact) {
	add := func(label string, text any) { facts = append(facts, save.Fact{Label: label, Text: fmt.Sprint(text)}) }
	add("Type", c.Type)
	add("Health", c.Health())
	add("TP", c.TP)
	add("Effects", ListEffects(c.Effects))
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

// ListEffects gives each with its turns, as in "HOT 2, Zalure 1".
func ListEffects(effects []psrc.Effect) string { return strings.Join(psrc.Chips(effects), ", ") }

// mend holds a merged character to the rules.
func (c *CharacterRecord) mend([]*CharacterRecord) {
	c.Dead = c.Dead && c.DeadHost >= c.Respawns
	c.HoldToRules()
	for _, h := range copiesOn(c) {
		MendHomebrew(h)
	}
}

// Receive adds some homebrew or, if that is blank, one of the book's potions.
func (c *CharacterRecord) Receive(potion string, h psrc.Homebrew) error {
	if h.Like != "" {
		return c.AddHomebrew(h)
	}
	return c.SetPotions(potion, c.Potions[potion]+1)
}
