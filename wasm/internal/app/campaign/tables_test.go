package campaign_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/find"
)

func addTable(p *apptest.Phone, name, text string) {
	p.Go("#/psrc/tables")
	p.Type("Name", name)
	p.Type("Paste a list or a table", text)
	p.Tap("Add the table")
}

func TestAPastedTableRollsAndChains(t *testing.T) {
	p := apptest.Open(t, "#/")
	p.UseRealDice()
	addTable(p, "Treasure", "A ring\nA <b>map</b>")
	addTable(p, "Woods", "d6\tFoe\n1-4\t2d4 goblins; roll on Treasure\n5-6\tA wolf")
	assert.Contains(t, p.Text(), "5-6 A wolf 33.3%")
	p.Tap("Roll d6")
	p.Faces(2, 3, 4, 2)
	assert.Regexp(t, "2d4 goblins; roll on Treasure 2d4 = 7 .*A <b>map</b>", p.Status())
	assert.Len(t, p.Store.Rolls(), 1)

	p.Tap("Again")
	p.Faces(1)
	assert.Regexp(t, "2d4 = 7 .*A ring", p.Status())
}

func TestATableAsksForItsBonusAndOneThatIsNoneIsKeptAsTyped(t *testing.T) {
	p := apptest.Open(t, "#/")
	p.UseRealDice()
	addTable(p, "Lone", "Just one line")
	assert.Contains(t, p.Status(), "needs at least two results")
	assert.Equal(t, "Just one line", p.Value("Paste a list or a table"))
	addTable(p, "Loot", "d6 + level\tFind\n1-6\tDust\n7+\tGold")
	p.Type("Level", "3")
	p.Tap("Roll d6")
	p.Faces(4)
	assert.Contains(t, p.Status(), "Gold")
}

func TestNotesHaveHeadingsAndDiceThatRoll(t *testing.T) {
	p := apptest.Open(t, "#/")
	p.UseRealDice()
	p.Go("#/notes")
	p.Type("Notes", "# Mine\nThe roof falls for 2d6+1, twice: 2d6+1.")
	assert.Empty(t, p.SharedKeys())
	p.Tap("2d6+1")
	p.Faces(3, 4)
	assert.Contains(t, p.Status(), "2d6+1: 8")

	p.Type("Notes", "# Mine\n"+strings.Repeat("Dark. ", 600)+"\n# Town\nd4 guards")
	assert.NotContains(t, p.Buttons(), "d4")
	p.Tap("Town")
	assert.Contains(t, p.Buttons(), "d4")
}

func TestSearchFindsOwnThingsInEveryCampaign(t *testing.T) {
	p, ann := twoGroups(t)
	addTable(p, "Woods", "Goblins\nThe mayor's dog")
	addresses := func(query string) (found []string) {
		for _, result := range find.Records(p.Store, query) {
			found = append(found, result.Address)
		}
		return found
	}
	assert.Equal(t, []string{ann}, addresses("an"))
	assert.Empty(t, addresses("ayor"))
	require.Len(t, addresses("MAYOR"), 2)
	p.Go(addresses("mayor did")[0])
	assert.Equal(t, "The mayor did it", p.Value("Notes"))
}
