package backups_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/backup"
	"github.com/tableside/tableside/wasm/internal/save"
)

func linkTo(p *apptest.Phone, address string) string {
	p.Go(address)
	if strings.Contains(address, "/character/") {
		p.Tap("Share")
	}
	return strings.TrimPrefix(p.Value("Link"), "https://example.test/table/")
}

// playerAndGM both have Cally, with 11 HP, 500 meseta and a line of notes.
func playerAndGM(t *testing.T) (player, gm *apptest.Phone, sheet string) {
	player, gm = withCally(t), apptest.Open(t, "#/")
	player.Type("Meseta", "500")
	player.Type("Notes", "Owes Rook")
	sheet = player.Address
	gm.Go(linkTo(player, sheet))
	gm.Tap("Accept")
	player.Go(sheet)
	return player, gm, sheet
}

func TestAHandOverKeepsBothPhonesWorkAndTellsOfIt(t *testing.T) {
	player, gm, sheet := playerAndGM(t)
	player.Type("Notes", "Owes Rook\nFound a key")
	player.Type("HP", "6")
	gm.Type("HP", "6")
	gm.Type("Meseta", "800")
	gm.Tap("Add without paying", "Add Energy Gun")
	link := linkTo(gm, sheet)

	player.Go(link)
	assert.Contains(t, player.Text(), "HP was 11. One phone wrote down −5 and another −5")
	assert.Contains(t, player.Text(), "Meseta 500 → 800 Energy Gun carried")
	assert.Contains(t, player.Text(), "Yours, kept Notes 1 new line")
	player.Tap("Once: 6", "Accept")
	assert.Equal(t, []string{"6", "800", "Owes Rook\nFound a key"}, []string{player.Value("HP"), player.Value("Meseta"), player.Value("Notes")})

	player.Go(link)
	assert.Contains(t, player.Text(), "It is on this device", "the same hand-over twice")
	gm.Go(linkTo(player, sheet))
	gm.Tap("Accept")
	assert.Equal(t, player.Store.Records()[0].Data, gm.Store.Records()[0].Data)
}

func TestUndoLeavesLaterWorkByOthersAndTravels(t *testing.T) {
	player, gm, sheet := playerAndGM(t)
	player.Type("Meseta", "400")
	gm.Go(linkTo(player, sheet))
	gm.Tap("Accept")
	gm.Type("HP", "3")
	other := player.NewTab()
	other.Go(linkTo(gm, sheet))
	other.Tap("Accept")

	player.Go(sheet)
	player.Tap("Undo")
	assert.Equal(t, []string{"3", "500"}, []string{player.Value("HP"), player.Value("Meseta")})
	gm.Go(linkTo(player, sheet))
	gm.Tap("Accept")
	assert.Equal(t, "500", gm.Value("Meseta"))
}

func TestWhatCannotBeMergedStaysInSightOnTheSheet(t *testing.T) {
	player, gm, sheet := playerAndGM(t)
	player.Type("Name", "Callie")
	player.Tap("More for Frame", "Sell")
	gm.Type("Name", "Calliope")
	gm.Tap("More for Frame", "Someone on paper")
	player.Go(linkTo(gm, sheet))
	player.Tap("Accept")
	player.Reload()
	assert.Contains(t, player.Text(), "One thing went two ways")
	player.Tap("Take back “Callie sells Frame”", "Calliope")
	assert.Equal(t, []string{"Calliope", "500"}, []string{player.Value("Name"), player.Value("Meseta")})
	assert.NotContains(t, player.Text(), "two phones")
}

// oldCally is a character as the first release stored it, with no history.
func oldCally(hp int, gear, notes string) []byte {
	return fmt.Appendf(nil, `{"format":"tableside-backup","version":1,"records":[{"version":1,"kind":"psrc.character","id":"c","created":1,"changed":1,
		"data":{"name":"Cally","type":"HUmar","mag":{"pow":1,"def":1,"mind":1,"dex":1},"hp":%d,"tp":6,"meseta":7,"gear":[%s],"notes":%q}}]}`, hp, gear, notes)
}

func TestTwoCopiesWithNoHistoryAreComparedInWords(t *testing.T) {
	const blade, gun = `{"kind":"blade","rank":1}`, `{"kind":"gun","rank":1}`
	for choice, binned := range map[string]string{"Take theirs": "Secret", "Keep mine": `"hp": 4`, "Accept": `"hp": 4`} {
		p := apptest.Open(t, "#/backup")
		p.Choose("Import", oldCally(9, blade+","+gun, "Secret"))
		p.Choose("Import", oldCally(4, gun, ""))
		assert.Contains(t, p.Text(), "Health HP 9/11 HP 4/11 Energy Blade carried · 1d + ATP none Notes Secret none")
		p.Tap(choice)
		bin := slices.DeleteFunc(p.Store.Records(), func(record *save.Record) bool { return record.Binned == 0 })
		require.Len(t, bin, 1, choice)
		assert.Contains(t, backup.Contents{Records: bin}.File(), binned, choice)
	}
}

func TestACopyKeptOnAnotherPhoneDoesNotComeBackAsADuplicate(t *testing.T) {
	mine, theirs := apptest.Open(t, "#/backup"), apptest.Open(t, "#/backup")
	mine.Choose("Import", oldCally(9, "", ""))
	theirs.Choose("Import", oldCally(4, "", ""))
	theirs.Choose("Import", mine.Export())
	theirs.Tap("Keep both")
	mine.Choose("Import", theirs.Export())
	mine.Tap("Accept", "Party")
	assert.NotContains(t, mine.Text(), "imported")
}

func TestAMissingFieldIsNotReadAsZero(t *testing.T) {
	for field, file := range map[string]string{"hp": `"hp":9,`, "dex": `,"dex":1`, "meseta": `"meseta":7,`} {
		p := apptest.Open(t, "#/backup")
		p.Choose("Import", bytes.Replace(oldCally(9, "", ""), []byte(file), nil, 1))
		assert.Contains(t, p.Alert(), "“"+field+"” is missing")
	}
}

func TestTwoPastedLinksBothArrive(t *testing.T) {
	one, two := withCally(t), withCally(t)
	p := apptest.Open(t, "#/receive")
	p.Type("Paste the link here", "https://example.test/"+linkTo(one, one.Address)+"\nand https://example.test/"+linkTo(two, two.Address))
	p.Tap("Accept")
	assert.Len(t, p.Store.Records(), 2)
}

func TestALinkForABinnedCharacterBringsItBack(t *testing.T) {
	p := withCally(t)
	sheet := p.Address
	link := linkTo(p, sheet)
	p.Go(sheet)
	p.Type("HP", "3")
	p.Tap("Delete")
	p.Go(link)
	p.Tap("Accept")
	assert.Equal(t, "3", p.Value("HP"))
}

func TestEachPlayerGetsBackOnlyTheirOwnWithTheHouseRules(t *testing.T) {
	player, gm, sheet := playerAndGM(t)
	gm.Type("Meseta", "900")
	gm.Go("#/new/psrc")
	gm.Tap("Create")
	gm.Go("#/house-rules/psrc")
	gm.Tap("ARM is held")
	player.Go("#/house-rules/psrc")
	player.Tap("Round to the nearest")

	gm.Go("#/party/psrc")
	assert.NotContains(t, gm.Buttons(), "Copy the link", "no one's is shown until the GM says whose")
	gm.Tap("Cally")
	assert.Contains(t, gm.Text(), "For Cally’s player")
	link := strings.TrimPrefix(gm.Value("Link"), "https://example.test/table/")
	empty := apptest.Open(t, link)
	empty.Tap("Accept")
	assert.Contains(t, empty.Backup(), "Cally")
	assert.NotContains(t, empty.Backup(), "New HUmar")

	player.Go(link)
	player.Tap("Accept")
	assert.Equal(t, sheet, player.Address)
	assert.Equal(t, "900", player.Value("Meseta"))
	assert.Equal(t, rules.HouseRules{"armor-cap": "printed"}, ruleset.House(player.Store, psrc.System()))
	assert.NotContains(t, player.Backup(), "New HUmar")
}

func TestAPackHoldsOnlyWhatWasChosenAndANewerOneUpdatesIt(t *testing.T) {
	gm, friend := withCally(t), withCally(t)
	for _, name := range []string{"Secret boss", "Wolf"} {
		gm.Go("#/psrc/monsters")
		gm.Tap("New monster")
		gm.Type("Name", name)
	}
	wolf := gm.Address
	gm.Go("#/house-rules/psrc")
	gm.Tap("ARM is held")
	gm.Go("#/pack/psrc")
	gm.Tap("Wolf", "Set of house rules")
	older := linkTo(gm, "#/pack/psrc")
	friend.Go(older)
	friend.Tap("Accept")
	assert.NotContains(t, friend.Backup(), "Secret")
	assert.Len(t, friend.Store.Campaigns(), 1)

	gm.Go(wolf)
	gm.Type("Max HP", "40")
	gm.Go("#/house-rules/psrc")
	gm.Tap("No cap")
	friend.Go(linkTo(gm, "#/pack/psrc"))
	friend.Tap("Accept")
	assert.Equal(t, "40", friend.Value("Max HP"))
	assert.Equal(t, "none", ruleset.House(friend.Store, psrc.System())["armor-cap"])
	friend.Go(older)
	assert.NotContains(t, friend.Buttons(), "Accept")
}
