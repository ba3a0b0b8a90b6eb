package psrc_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/find"
)

const homebrewPage = "#/psrc/homebrew"

// brew makes a piece of homebrew from pairs of a label and its value.
func brew(p *apptest.Phone, noun, name string, fields ...string) {
	p.Go(homebrewPage)
	p.Tap("Add a " + noun)
	p.Type("Homebrew name", name)
	for i := 0; i < len(fields); i += 2 {
		p.Type(fields[i], fields[i+1])
	}
	p.Tap("Add the new " + noun)
}

// outfitted has Ann, with one of each sort.
func outfitted(t *testing.T) (p *apptest.Phone, sheet string) {
	p = realDiceTable(t)
	sheet = enlist(p, "Ann", "HUmar", 1, 1, 2, 1)
	p.Type("Meseta", "20000")
	brew(p, "weapon", "Rime", "Element", "Ice", "Dice", "4")
	brew(p, "frame or barrier", "Aegis", "Works like", "Barrier", "EFR", "3")
	brew(p, "potion", "Elixir")
	brew(p, "technique", "Nova", "Targets", "2")
	p.Go(sheet)
	p.Tap("Shop", "Buy Rime (homebrew) 4,000", "Equip keep", "Armour", "Buy Aegis (homebrew) 2,000", "Techniques", "Learn Nova (homebrew)")
	p.Go(sheet)
	p.Tap("Add a potion", "Elixir (homebrew)", "Elixir (homebrew) ×1", "Close")
	return p, sheet
}

func handOver(from, to *apptest.Phone, sheet string) {
	from.Go(sheet)
	from.Tap("Share")
	to.Go(strings.TrimPrefix(from.Value("Link"), "https://example.test/table/"))
	from.Go(sheet)
}

func TestHomebrewOutlastsItsEntryAndFights(t *testing.T) {
	p, sheet := outfitted(t)
	p.Go(homebrewPage)
	p.Tap("Delete Rime", "Delete Aegis", "Delete Elixir", "Delete Nova")
	p.Go(sheet)
	p.Reload()
	p.Tap("Gear")
	assert.Subset(t, p.Buttons(), []string{"ARM 3", "EFR 3", "Equipped Rime (homebrew)"})
	p.Type("HP", "1")
	p.Tap("Use Elixir")
	p.Faces(1, 1, 1, 2)
	assert.Equal(t, "6", p.Value("HP"))

	designWolf(p)
	startFight(p, "Add Wolf")
	assert.Regexp(t, `^Nova \(homebrew\) \d+% 4 TP, 1 of 2$`, p.Name("Nova"))
	p.Tap("Rime (homebrew)")
	p.Faces(4, 4, 3, 1, 1, 1, 1)
	assert.Contains(t, p.Status(), "Ann's Rime (homebrew): 5 damage")
}

func TestAChangeReachesTheCopiesThatFollowIt(t *testing.T) {
	p, sheet := outfitted(t)
	designWolf(p)
	wolf := p.Address
	p.Tap("Nova (homebrew)")
	p.Go(sheet)
	p.Tap("Edit Nova")
	assert.Contains(t, p.Text(), "Save for all also changes: your homebrew, Wolf.")
	p.Type("Dice", "3")
	p.Tap("Save")

	p.Go(find.Records(p.Store, "nova")[0].Address)
	p.Type("Homebrew name", "Flare")
	p.Tap("Save", "Edit Elixir")
	p.Type("Homebrew name", "Tonic")
	p.Tap("Save", "Edit Aegis")
	p.Type("Works like", "Frame")
	p.Tap("Save")
	p.Go(wolf)
	assert.Contains(t, p.Buttons(), "Flare (homebrew)")
	p.Go(sheet)
	p.Tap("Techniques")
	assert.Contains(t, p.Text(), "Nova (homebrew) 3d6 damage to 2 foes")
	assert.Contains(t, p.Buttons(), "Cast Nova (homebrew) 4 TP")
	p.Tap("Play")
	assert.Contains(t, p.Text(), "Tonic (homebrew) ×2")
	p.Tap("Gear")
	assert.Subset(t, p.Buttons(), []string{"Equipped Aegis (homebrew)", "Equip Frame"})
}

func TestHomebrewTravelsAndMerges(t *testing.T) {
	gm, sheet := outfitted(t)
	player := realDiceTable(t)
	handOver(gm, player, sheet)
	player.Tap("Accept")
	assert.Len(t, find.Records(player.Store, "rime"), 1)
	player.Go(sheet)
	for _, p := range []*apptest.Phone{gm, player} {
		p.Tap("More for Elixir", "Raise Held", "Close")
	}
	gm.Tap("More for Elixir", "Edit Elixir")
	gm.Type("Homebrew name", "Tonic")
	gm.Tap("Save")
	handOver(gm, player, sheet)
	assert.Contains(t, player.Text(), "Tonic was 2")
	player.Tap("Accept")
	player.Go(sheet)
	assert.Contains(t, player.Text(), "Tonic (homebrew) ×4")

	friend := enlist(player, "Bob", "HUmar")
	player.Go(sheet)
	player.Tap("More for Tonic", "Bob gets it", "More for Rime", "Bob gets it")
	player.Go(friend)
	player.Tap("Play")
	assert.Contains(t, player.Buttons(), "Use Tonic (homebrew)")
	player.Tap("Gear")
	assert.Contains(t, player.Buttons(), "Equip Rime (homebrew)")
}

func TestTheGMAddsHomebrewToTheDrops(t *testing.T) {
	p := realDiceTable(t)
	sheet := enlist(p, "Ann", "HUmar")
	brew(p, "weapon", "Relic", "Price", "0")
	brew(p, "potion", "Elixir")
	p.Go("#/psrc/shop")
	assert.NotContains(t, p.Text(), "Relic")
	p.Go("#/psrc/drops")
	p.Tap("Relic (homebrew) drops", "Elixir (homebrew) drops")
	assert.Contains(t, p.Buttons(), "Roll drops")
	p.Go(homebrewPage)
	p.Tap("Delete Relic", "Delete Elixir")
	p.Go("#/psrc/drops")
	p.Tap("Feed their MAG", "Ann gets Relic", "Ann feeds Elixir")
	p.Faces(1, 1, 1, 1)
	p.Go(sheet)
	p.Tap("Gear")
	assert.Contains(t, p.Buttons(), "Equip Relic (homebrew)")
	assert.Equal(t, "2", p.Value("POW"))
}

func TestBadHomebrewIsRefusedAndKept(t *testing.T) {
	p := realDiceTable(t)
	brew(p, "potion", "Elixir")
	for why, args := range map[string][]string{
		"already have a potion named “elixir”": {"potion", "elixir"},
		"Armour needs at least one point":      {"frame or barrier", "Rags", "ARM", "0"},
		"Homebrew name needs some text":        {"weapon", " "},
		"from 1 to 6":                          {"technique", "Pyre", "Works like", "Foie · HOT", "Dice", "7"},
	} {
		tab := p.NewTab()
		brew(tab, args[0], args[1], args[2:]...)
		assert.Contains(t, tab.Text(), why)
		assert.Equal(t, args[1], tab.Value("Homebrew name"))
		assert.Len(t, tab.Store.Records(), len(p.Store.Records()))
	}
}

func TestAPlayerAtATableGetsOnlyTheHomebrewThatTheyHold(t *testing.T) {
	gm, player := apptest.Open(t, "#/"), apptest.Open(t, "#/new/psrc")
	player.Tap("Create")
	sheet := player.Address
	player.Type("Meseta", "20000")
	apptest.Seat(gm, player)
	brew(gm, "weapon", "Rime", "Element", "Ice", "Dice", "4")
	brew(gm, "weapon", "Unseen")
	gm.Go(sheet)
	gm.Tap("Shop", "Buy Rime (homebrew) 4,000")
	apptest.Relay(gm, player)
	player.Go(sheet)
	assert.Contains(t, player.Text(), "Rime")
	assert.NotContains(t, player.Backup(), "Unseen")
}

func TestANewerPackUpdatesUnchangedCopiesOnSheetsAndInDrops(t *testing.T) {
	author, friend := realDiceTable(t), realDiceTable(t)
	send := func() {
		author.Go("#/pack/psrc")
		author.Tap("Choose all")
		friend.Go(strings.TrimPrefix(author.Value("Link"), "https://example.test/table/"))
	}
	brew(author, "weapon", "Rime")
	brew(author, "potion", "Elixir")
	send()
	friend.Tap("Accept")
	var sheets []string
	for _, name := range []string{"Ann", "Bob"} {
		sheets = append(sheets, enlist(friend, name, "HUmar"))
		friend.Tap("Add without paying", "Add Rime")
	}
	friend.Go(sheets[1])
	friend.Tap("More for Rime", "Edit Rime")
	friend.Type("Dice", "3")
	friend.Tap("Save")
	friend.Go("#/psrc/drops")
	friend.Tap("Rime (homebrew)")

	author.Go(homebrewPage)
	author.Tap("Edit Rime")
	author.Type("Dice", "4")
	author.Type("Homebrew name", "Frost")
	author.Tap("Save")
	send()
	assert.Contains(t, friend.Text(), "Dice 2d → 4d")
	assert.NotContains(t, friend.Text(), "new line")
	friend.Tap("Accept")
	for address, want := range map[string]string{sheets[0]: "Frost (homebrew) 4d", sheets[1]: "Rime (homebrew) 3d", "#/psrc/drops": "Frost (homebrew) ×1 Blade · 4d"} {
		friend.Go(address)
		assert.Contains(t, friend.Text(), want)
	}
}
