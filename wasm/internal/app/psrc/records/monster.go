package records

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	// MonstersAddress is that of the bestiary.
	MonstersAddress = "#/psrc/monsters"
	// BeastsHeading stands over the ready-made monsters.
	BeastsHeading = "Tableside's monsters, not from the book"
)

// Monsters is the kind of record that holds one of the GM's own.
var Monsters = &save.Kind[psrc.Monster]{
	Name: "psrc.monster", Noun: "monster", Screen: "#/psrc/monster/", Bin: true,
	Title:   func(m *psrc.Monster) *string { return &m.Name },
	Summary: DescribeMonster,
	Check:   checkMonster,
	Rows:    attackIDs,
	Needs:   func(m *psrc.Monster) []save.Key { return heldBrews(m) },
	Merge: declareHomebrew(merge.Fields{
		"name": {Label: "The name"}, "hp": {Label: "Max HP"}, "evp": {Label: "EVP"}, "dfp": {Label: "DFP"}, "ata": {Label: "ATA"},
		"mst": {Label: "MST"}, "lck": {Label: "LCK"}, "resistances": {Label: "The list of resistances"}, "techniques": {Sort: merge.Set},
	}, "homebrew/*/"),
	Facts: func(m *psrc.Monster) (facts []save.Fact) {
		for label, text := range map[string]any{
			"HP": m.HP, "EVP": m.EVP, "DFP": m.DFP, "ATA": m.ATA, "MST": m.MST, "LCK": m.LCK, "Attacks": m.Offence(), "Traits": m.Traits(),
		} {
			facts = append(facts, save.Fact{Label: label, Text: fmt.Sprint(text)})
		}
		slices.SortStableFunc(facts, func(a, b save.Fact) int { return cmp.Compare(a.Label, b.Label) })
		return facts
	},
}

func attackIDs(m *psrc.Monster) []*string {
	return save.RowIDs(m.Attacks, func(attack *psrc.Attack) *string { return &attack.ID })
}

func checkMonster(m *psrc.Monster) error {
	for _, attack := range m.Attacks {
		if err := save.CheckName(attack.Name); err != nil {
			return fmt.Errorf("for an attack, %w", err)
		}
	}
	return cmp.Or(save.CheckName(m.Name), checkCopies(m), m.Check())
}

// DescribeMonster gives a monster's numbers in a line.
func DescribeMonster(m *psrc.Monster) string {
	return widget.Facts(fmt.Sprint("HP ", m.HP), fmt.Sprint("EVP ", m.EVP), m.Offence(), m.Traits())
}

// NewAttack is an attack before it has been edited.
var NewAttack = psrc.Attack{Name: "Attack", Dice: 1}
