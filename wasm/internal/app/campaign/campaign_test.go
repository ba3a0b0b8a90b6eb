package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
)

func found(p *apptest.Phone, name string) {
	p.Go("#/campaigns")
	p.Type("Name", name)
	p.Tap("Create")
}

func enlist(p *apptest.Phone, name string) (sheet string) {
	p.Go("#/new/psrc")
	p.Type("Name", name)
	p.Tap("Create")
	return p.Address
}

// twoGroups has Ann in Monday, with notes and a house rule, and Bob in Friday, which is current.
func twoGroups(t *testing.T) (p *apptest.Phone, ann string) {
	p = apptest.Open(t, "#/")
	found(p, "Monday")
	ann = enlist(p, "Ann")
	p.Go("#/notes")
	p.Type("Notes", "The mayor did it")
	p.Go("#/house-rules/psrc")
	p.Tap("ARM is held")
	found(p, "Friday")
	enlist(p, "Bob")
	return p, ann
}

func capsArmour(p *apptest.Phone) bool {
	return ruleset.House(p.Store, psrc.System())["armor-cap"] == "printed"
}

func TestEachCampaignHasItsOwnPartyNotesAndRules(t *testing.T) {
	p, _ := twoGroups(t)
	p.Go("#/notes")
	assert.Empty(t, p.Value("Notes"))
	assert.False(t, capsArmour(p))
	p.Go("#/psrc/mission")
	assert.NotContains(t, p.Text(), "Ann")

	p.Tap("Party")
	assert.Regexp(t, "^Friday .*Bob", p.Text())
	assert.NotContains(t, p.Text(), "Ann")
	p.Tap("Friday", "Monday")
	p = p.NewTab()
	p.Tap("Notes")
	assert.Equal(t, "The mayor did it", p.Value("Notes"))
	assert.True(t, capsArmour(p))
}

func TestASheetFollowsItsOwnCampaignWhicheverIsCurrent(t *testing.T) {
	p, ann := twoGroups(t)
	p.Go(ann)
	p.Tap("Shop")
	p.Reload()
	assert.Contains(t, p.Text(), "meseta · Ann")
	assert.True(t, capsArmour(p))
	p.Tap("Party")
	assert.Regexp(t, "^Friday ", p.Text())
}

func TestAFirstCharacterOrNoteStartsACampaign(t *testing.T) {
	for name, start := range map[string]func(*apptest.Phone){
		"character": func(p *apptest.Phone) { enlist(p, "Ann") },
		"note":      func(p *apptest.Phone) { p.Go("#/notes"); p.Type("Notes", "Soon") },
	} {
		p := apptest.Open(t, "#/")
		start(p)
		enlist(p, "Bob")
		require.Len(t, p.NewTab().Store.Campaigns(), 1, name)
		p.Go("#/campaigns")
		assert.Equal(t, "Ragol's Curse", p.Name("Ragol's Curse"))
	}
}

func TestACampaignNeedsAName(t *testing.T) {
	p := apptest.Open(t, "#/campaigns")
	p.Tap("Create")
	assert.Contains(t, p.Text(), "Name needs some text")
	assert.Empty(t, p.Store.Campaigns())
}

func TestACampaignIsBinnedRestoredAndDestroyedWhole(t *testing.T) {
	p, ann := twoGroups(t)
	before := p.Backup()
	p.Go("#/campaigns")
	p.Tap("Manage Monday", "Delete", "Party")
	assert.NotContains(t, p.Text(), "Ann")
	p.Go(ann)
	assert.Contains(t, p.Text(), "Not here")

	p = p.NewTab()
	p.Go("#/bin")
	p.Tap("Restore Monday", "Party", "More", "Ann")
	assert.Equal(t, strings.Count(before, `"kind"`), strings.Count(p.Backup(), `"kind"`))

	p.Go("#/campaigns")
	p.Tap("Manage Monday", "Delete")
	p.Go("#/bin")
	p.Tap("Empty the bin", "Destroy")
	assert.NotRegexp(t, "Ann|mayor|armor-cap", p.Backup())
	assert.Contains(t, p.Backup(), "Bob")
}

func TestACampaignTravelsWholeAndAlone(t *testing.T) {
	p, _ := twoGroups(t)
	p.Go("#/campaigns")
	p.Tap("Manage Monday", "Export", "Export the file")
	file := p.Effects[len(p.Effects)-1].Args[1]
	assert.NotContains(t, file, "Bob")

	friend := apptest.Open(t, "#/")
	enlist(friend, "Cy")
	friend.Go("#/backup")
	friend.Choose("Import", []byte(file))
	friend.Go("#/campaigns")
	friend.Tap("Monday")
	assert.Regexp(t, "^Monday .*Ann", friend.Text())
	friend.Tap("More")
	assert.Regexp(t, "Ragol's Curse C Cy", friend.Text())
	friend.Go("#/")
	assert.True(t, capsArmour(friend))
	friend.Tap("Notes")
	assert.Equal(t, "The mayor did it", friend.Value("Notes"))
}

func TestASharedCharacterJoinsTheCurrentCampaignWithoutItsSecrets(t *testing.T) {
	p, ann := twoGroups(t)
	p.Go(ann)
	p.Tap("Share")
	gm := apptest.Open(t, "#/")
	found(gm, "Sunday")
	gm.Go("#/receive")
	gm.Type("Paste the link here", p.Value("Link"))
	gm.Tap("Accept")
	gm.Go("#/campaigns")
	assert.Contains(t, gm.Text(), "Sunday Ragol's Curse · 1 character")
	assert.Len(t, gm.Store.Campaigns(), 1)
	assert.NotContains(t, gm.Backup(), "mayor")
}

func TestACharacterMovesOutOfOneCampaignAndItsFight(t *testing.T) {
	p, ann := twoGroups(t)
	p.Go(ann)
	p.Go("#/psrc/mission")
	p.Tap("Prepare a fight", "Grunt", "Start the fight")
	fight := p.Address
	p.Go(ann)
	p.Type("Campaign", "Friday")
	p.Go(fight)
	assert.NotContains(t, p.Buttons(), "Edit Ann")
	p.Go("#/campaigns")
	assert.Regexp(t, "Friday Ragol's Curse · 2 characters.*Monday Ragol's Curse · 0 characters", p.Text())
}

func TestTheSampleIsTriedAndThrownAway(t *testing.T) {
	p := apptest.Open(t, "#/")
	p.Tap("Try a sample", "Hounds at the ford", "Start the fight")
	assert.Contains(t, p.Text(), "Round 1 · players' turn")
	p.Tap("Party", "Done with the sample")
	assert.Contains(t, p.Text(), "Pick your game")
}

func TestTheJournalOutlastsItsFightsAndCopiesAsMarkdown(t *testing.T) {
	p := apptest.Open(t, "#/")
	enlist(p, "Ann")
	for evening := range 8 {
		p.PlayEvening(fmt.Sprint("*Caves* <", evening, ">"))
	}
	p.Go("#/fights")
	assert.Equal(t, journal.FightsKeptWhole, strings.Count(p.Text(), "Won in"))
	p.Go("#/journal")
	p.Tap("Copy as Markdown")
	journal := p.Effects[len(p.Effects)-1].Args[0]
	assert.Equal(t, 24, strings.Count(journal, "  - Against: Boss\n  - Drops: "))
	assert.Contains(t, journal, "# Ragol's Curse\n\n## 2 January 2030\n\n")
	assert.Contains(t, journal, "- **\\*Caves\\* \\<7>: mission completed**\n  - Pay: 1,500\n")
}

// BenchmarkEdit saves a change of HP beside one campaign of 100 evenings, and beside ten. It also gives the size of one.
func BenchmarkEdit(b *testing.B) {
	played, sheet := apptest.Played(b, 100)
	for _, campaigns := range []int{1, 10} {
		b.Run(fmt.Sprint(campaigns, " campaigns"), func(b *testing.B) {
			p := played.WithCampaigns(campaigns)
			p.Go(sheet)
			require.Len(b, p.Store.Campaigns(), campaigns)
			lower, raise := p.TapEvent("Lower HP"), p.TapEvent("Raise HP")
			for b.Loop() {
				p.Handle(lower)
				lower, raise = raise, lower
			}
			b.ReportMetric(float64(p.Storage.Size())/1000, "KB-stored")
		})
	}
}
