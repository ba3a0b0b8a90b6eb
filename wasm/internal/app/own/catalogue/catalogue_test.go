package catalogue

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
)

func TestAFilterIgnoresLetterCase(t *testing.T) {
	game, err := sheet.Load(`{"ID": "g", "Sheets": [{"ID": "spell", "Fields": [{"ID": "school", "Type": "text"}]}]}`)
	require.NoError(t, err)
	spell := game.Sheets[0]
	var items []*Item
	for _, school := range []string{"Fire", "fire", "Ice"} {
		items = append(items, NewItem(school, school, "", spell.Read(&sheet.Values{Texts: map[string]string{"school": school}})))
	}
	assert.Equal(t, []string{"Fire", "Ice"}, New(items, spell.Fields).Facets["school"])
	assert.Len(t, (&Sifting{Only: map[string]string{"school": "Fire"}}).Sift(items), 2)
}
