package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func recruit(p *apptest.Phone, name string) (address string) {
	p.Go("#/new/psrc")
	p.Type("Name", name)
	p.Tap("Create")
	return p.Address
}

func startCampaign(p *apptest.Phone, name string) {
	p.Go("#/campaigns")
	p.Type("Name", name)
	p.Tap("Create")
}

// twoCampaigns has Ann and Bob in Monday, and Cy in Tuesday, which is current.
func twoCampaigns(t *testing.T) (p *apptest.Phone, bob, cy string) {
	p = apptest.Open(t, "#/")
	startCampaign(p, "Monday")
	recruit(p, "Ann")
	bob = recruit(p, "Bob")
	startCampaign(p, "Tuesday")
	return p, bob, recruit(p, "Cy")
}

func TestUndoLeavesAFirstCampaignInPlace(t *testing.T) {
	p := apptest.Open(t, "#/")
	recruit(p, "Ann")
	recruit(p, "Bob")
	p.Go("#/campaigns")
	p.Tap("Manage")
	p.Type("Name", "Monday")
	p.Tap("Undo")
	assert.Contains(t, p.Status(), "Name: Ragol's Curse → Monday")
	assert.Equal(t, "Ragol's Curse", p.Value("Name"))

	p = apptest.Open(t, "#/")
	recruit(p, "Bob")
	ann := recruit(p, "Ann")
	startCampaign(p, "Tuesday")
	p.Go(ann)
	p.Type("Campaign", "Tuesday")
	p.Tap("Undo")
	assert.Equal(t, "Undone: Moved Ann to Tuesday", p.Status())
	p.Go("#/")
	assert.Contains(t, p.Text(), "Tuesday")
	p.Tap("More")
	assert.Regexp(t, "Curse B Bob .* Ann", p.Text())
	p.Go("#/bin")
	assert.Contains(t, p.Text(), "The bin is empty")
}

func TestUndoAfterARollOnlyClearsIt(t *testing.T) {
	for _, reload := range []bool{false, true} {
		p := apptest.Open(t, "#/")
		recruit(p, "Ann")
		p.Type("HP", "4")
		p.Tap("Athletic", "Athletic")
		if reload {
			p.Reload()
		}
		p.Tap("Undo")
		assert.Contains(t, p.Status(), "Cleared the roll")
		assert.Equal(t, "4", p.Value("HP"))
		p.Tap("Undo")
		assert.Equal(t, "Undone: a change to Ann (Health: HP 11/11 → HP 4/11)", p.Status())

		p.Go("#/dice")
		p.Enter("Dice", "7d1")
		p.Tap("Undo")
		assert.NotContains(t, p.Status(), "7")
		assert.Len(t, p.Store.Rolls(), 4, "the log hides no roll")
	}
}

func TestRedoOutlastsAReload(t *testing.T) {
	p := apptest.Open(t, "#/")
	recruit(p, "Ann")
	p.Type("HP", "4")
	p.Type("TP", "1")
	p.Tap("Undo", "Undo")
	p.Reload()
	p.Tap("Redo")
	p.Reload()
	p.Tap("Redo")
	assert.Equal(t, []string{"4", "1"}, []string{p.Value("HP"), p.Value("TP")})
}

func TestUndoAsksBeforeAnotherCampaignsWork(t *testing.T) {
	for _, screen := range []string{"#/psrc/mission", "#/notes", "#/house-rules/psrc"} {
		p, _, _ := twoCampaigns(t)
		p.Go("#/notes")
		p.Type("Notes", "The door is a mimic")
		p.Go("#/campaigns")
		p.Tap("Monday")
		p.Go(screen)
		p.Tap("Undo")
		assert.Contains(t, p.Text(), "Undo in another campaign? In Tuesday: a change to page of notes", screen)
		assert.Contains(t, p.Backup(), "mimic")
	}
}

func TestScreensKeepToTheirCampaign(t *testing.T) {
	p, bob, _ := twoCampaigns(t)
	p.Go(bob)
	assert.Contains(t, p.Text(), "Bob Monday ·")
	p.Tap("Shop")
	shop := p.Address
	p.Tap("Your homebrew", "Back")
	assert.Regexp(t, "^Shop Monday · .* · Bob", p.Text())

	p.Go("#/")
	p.Go(shop)
	p = p.NewTab()
	assert.Regexp(t, "^Shop Monday · .* · Bob", p.Text())
	p.Tap("Fight", "New fight in Ragol's Curse")
	assert.Regexp(t, "Monday.*Ann.*Bob", p.Text())
	p.Tap("Back")
	assert.Contains(t, p.Text(), "Fights Monday")

	p.Go("#/psrc/mission")
	assert.Contains(t, p.Text(), "Mission Tuesday", "an address that names none means the current one")
	assert.Contains(t, p.Address, "?in=")
	p.Go(strings.Replace(shop, "shop", "mission", 1))
	p.Tap("Journal")
	assert.Contains(t, p.Text(), "Journal Monday")
	p.Go("#/notes?in=gone")
	assert.Contains(t, p.Text(), "This campaign is not on this device")
}

func TestWhoSharesAMissionsPay(t *testing.T) {
	p, bob, cy := twoCampaigns(t)
	recruit(p, "Di")
	p.Go("#/psrc/mission")
	p.Tap("Accept a mission")
	p.Go(bob)
	p.Type("Campaign", "Tuesday")
	p.Go(cy)
	p.Tap("Delete")
	p.Go("#/bin")
	p.Tap("Restore Cy")
	p.Go("#/psrc/mission")
	assert.Contains(t, p.Buttons(), "Take along Bob")
	assert.NotContains(t, p.Buttons(), "Take along Cy")
	assert.Contains(t, p.Name("Collect the pay"), "750 each")
}

func TestLosingTheLastOneStandingDoesNotEndTheFight(t *testing.T) {
	for _, leave := range []func(*apptest.Phone){
		func(p *apptest.Phone) { p.Tap("Delete", "Delete and leave") },
		func(p *apptest.Phone) { p.Type("Campaign", "Other") },
	} {
		p := apptest.OpenSampleFight(t)
		fight := p.Address
		startCampaign(p, "Other")
		for _, name := range []string{"Rook", "Ione", "Cally"} {
			p.Go("#/")
			if p.Tap("More", name); name != "Cally" {
				p.Type("HP", "0")
			}
		}
		leave(p)
		p.Go(fight)
		assert.NotContains(t, p.Text(), "Lost")
		assert.Contains(t, p.Text(), "Round 1")
	}
}

func TestADeletedFightKeepsItsJournalEntry(t *testing.T) {
	p := apptest.OpenSampleFight(t)
	p.Tap("Options", "End the fight")
	entries := func() int {
		p.Go("#/journal")
		return strings.Count(p.Text(), "Hounds at the ford: ")
	}
	p.Tap("Delete")
	assert.Equal(t, 1, entries())
	p.Go("#/bin")
	p.Tap("Restore Hounds at the ford")
	assert.Equal(t, 1, entries())
}

func TestTheSampleTakesNoRealCharacterWithIt(t *testing.T) {
	friend, p := apptest.Open(t, "#/"), apptest.Open(t, "#/sample")
	recruit(friend, "Ann")
	p.Import(friend.Export())
	p.Go("#/")
	p.Tap("Done with the sample")
	assert.Contains(t, p.Status(), "Kept Ann")
	assert.Regexp(t, "Party A Ann", p.Text())
	assert.NotContains(t, p.Text(), "Rook")

	p.Go("#/bin")
	assert.Contains(t, p.Text(), "holds Cally, Rook, Ione · mission, card ×8, fight ×2")
	p.Tap("Empty the bin")
	assert.Contains(t, p.Text(), "The campaign The Silent Relay holds Cally, Rook, Ione · mission, card ×8, fight ×2.")
}

func TestAnImportCanLeaveSomeOut(t *testing.T) {
	full, bob, cy := twoCampaigns(t)
	for i, sheet := range []string{bob, cy} {
		full.Go(sheet)
		full.Type("Notes", strings.Repeat(fmt.Sprint(i), 15_000))
	}
	names := func(p *apptest.Phone) string {
		p.Go("#/")
		first := p.Text()
		p.Go("#/more/psrc")
		return first + p.Text()
	}

	p := apptest.Open(t, "#/backup")
	p.Tap("Choose campaigns")
	p.Choose("Import", full.Export())
	p.Tap("Monday", "Accept")
	assert.Contains(t, p.Status(), "3 records were left out")
	assert.Contains(t, names(p), "Cy")
	assert.NotContains(t, names(p), "Bob")

	p = apptest.Open(t, "#/backup")
	p.Storage.Quota = 25_000
	p.Choose("Import", full.Export())
	require.Contains(t, p.Text(), "This does not all fit")
	require.Empty(t, p.Store.Records())
	p.Tap("The largest in Monday", "Bob", "Accept")
	assert.Empty(t, p.Alert())
	assert.Regexp(t, "Ann.*Cy|Cy.*Ann", names(p))
}

func TestUndoWhileRealDiceAreAskedForOnlyClosesThem(t *testing.T) {
	p := apptest.Open(t, "#/")
	recruit(p, "Ann")
	p.UseRealDice()
	p.Type("HP", "4")
	p.Tap("Athletic", "Undo")
	assert.Equal(t, "4", p.Value("HP"))
	assert.NotContains(t, p.Text(), "Real dice:")
}
