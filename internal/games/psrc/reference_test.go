package psrc

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
)

func TestTablesPrintTheRules(t *testing.T) {
	byID := map[string]rules.Table{}
	for _, table := range Reference().Tables {
		require.NotContains(t, byID, table.ID)
		byID[table.ID] = table
		for _, cells := range table.Rows {
			assert.Len(t, cells, len(table.Columns), table.ID)
		}
	}
	for id, want := range map[string][]string{
		"types":        {"Newman, female", "HUnewearl, RAnewearl, FOnewearl"},
		"guilds":       {"Focus", "MIND", "Fire Wand", "Zonde"},
		"guild-shares": {"ATP: POW ×", "150%", "100%", "34%"},
		"race-shares":  {"TP: 5 + MIND ×", "100%", "200%", "34%"},
		"mag":          {"DEF", "DFP, EVP", "atomizers", "—"},
		"weapons":      {"Cane, any element", "2d + MST", "MST 6", "4,000"},
		"armor":        {"Dibarrier", "barrier", "2", "2,000"},
		"gifoie":       {"Price for a Focus", "800 meseta"},
		"difficulties": {"Routine: 11", "50%", "84%", "98%", "100%"},
		"chances":      {"10", "62.5%", "18", "0.5%"},
		"teleport":     {"Android", "+2", "67%"},
		"feeding":      {"6", "0%", "58%", "91%"},
		"drops-1":      {"6", "Moon Atomizer"},
		"drops-2":      {"10", "Difene"},
		"drops-3":      {"12", "Trifluid"},
		"aid-potions":  {"2, 7, 11", "Monomate, Dimate, Trimate", "HP", "POW"},
	} {
		assert.Contains(t, byID[id].Rows, want, id)
	}
	assert.Equal(t, "Party Level 6–11", byID["drops-2"].Title)
}

func TestFiguresQuoteTheRules(t *testing.T) {
	assert.Subset(t, Reference().Figures, map[string]string{
		"evp":       "10 + DEF × 50% (Human), 100% (Newman), 34% (Android)",
		"gifoie-tp": "8", "gifoie-targets": "2", "megid-dice": "5d", "resale": "10%", "pay-list": "150%, 100%, 50%",
	})
}
