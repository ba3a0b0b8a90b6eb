package campaign_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/find"
	"github.com/tableside/tableside/wasm/internal/app/journal"
)

func TestOpeningReadsOnlyTheCurrentCampaign(t *testing.T) {
	played, _ := apptest.Played(t, 2)
	one, twenty := played.WithCampaigns(1), played.WithCampaigns(20)
	one.Storage.BytesRead, twenty.Storage.BytesRead = 0, 0
	one.Reload()
	twenty.Reload()
	assert.Less(t, twenty.Storage.BytesRead, 2*one.Storage.BytesRead)
	assert.Len(t, twenty.Store.Campaigns(), 20)
}

func TestTheFirstScreenReadsOnlyTheEndOfTheJournal(t *testing.T) {
	p, _ := apptest.Played(t, 0)
	p.Go("#/journal")
	for i := range 160 {
		p.Type("Entry", fmt.Sprint("Entry ", i))
		p.Tap("Add")
	}
	p.Go("#/")
	p.Reload()
	assert.True(t, p.Store.HasUnread())
	assert.Contains(t, p.Text(), "Entry 157 Entry 158 Entry 159")
	assert.Len(t, journal.Entries(p.Store, "psrc", false), 160)
}

func TestACampaignThatHasNotBeenReadIsNeverMissed(t *testing.T) {
	played, sheet := apptest.Played(t, 1)
	otherSheet := sheet + "-2"
	otherKey := "psrc.character/" + path.Base(otherSheet)
	read := played.WithCampaigns(3)
	read.Settle()
	require.False(t, read.Store.HasUnread())
	whole := read.Backup()

	for name, check := range map[string]func(*testing.T, *apptest.Phone){
		"a backup": func(t *testing.T, p *apptest.Phone) { assert.Equal(t, whole, p.Backup()) },
		"an import of what is here": func(t *testing.T, p *apptest.Phone) {
			p.Import([]byte(whole))
			assert.Equal(t, whole, p.Backup())
		},
		"a merge": func(t *testing.T, p *apptest.Phone) {
			friend := played.WithCampaigns(3)
			friend.Go(otherSheet)
			friend.Type("Notes", "From a friend")
			p.Import(friend.Export())
			p.Go(otherSheet)
			assert.Equal(t, "From a friend", p.Value("Notes"))
			assert.Len(t, p.Store.Records(), len(read.Store.Records()))
		},
		"a search": func(t *testing.T, p *apptest.Phone) { assert.Len(t, find.Records(p.Store, "Ann"), 3) },
		"an address": func(t *testing.T, p *apptest.Phone) {
			p.Go(otherSheet)
			assert.Equal(t, "Ann", p.Value("Name"))
		},
		"damage": func(t *testing.T, p *apptest.Phone) {
			p.Storage.Texts[otherKey] = strings.TrimSuffix(p.Storage.Texts[otherKey], "}")
			p.Settle()
			assert.Contains(t, p.Alert(), "1 saved record is damaged")
		},
		"another tab's work": func(t *testing.T, p *apptest.Phone) {
			tab := p.NewTab()
			tab.Go(otherSheet)
			tab.Type("Notes", "From a tab")
			p.Go(otherSheet)
			p.Tap("Lower HP")
			assert.Equal(t, "From a tab", p.NewTab().Value("Notes"))
		},
		"cleared storage": func(t *testing.T, p *apptest.Phone) {
			p.Settle()
			clear(p.Storage.Texts)
			p.Store.Refresh()
			assert.Len(t, p.Store.Vanished(), len(read.Store.Records()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := played.WithCampaigns(3)
			require.True(t, p.Store.HasUnread())
			check(t, p)
		})
	}
}

func TestADamagedRecordThatHasNotBeenReadImpliesNoCampaign(t *testing.T) {
	p := apptest.Open(t, "#/new/psrc")
	p.Type("Name", "Ann")
	p.Tap("Create")
	key := "psrc.character/" + path.Base(p.Address)
	p.Storage.Texts[key] = strings.TrimSuffix(p.Storage.Texts[key], "}")
	p.Address = "#/table"
	p.Reload()
	assert.Empty(t, p.Store.Campaigns())
	p.Tap("Start a table")
	assert.Len(t, p.Store.Campaigns(), 1)
}

var storageFile = flag.String("write-storage", "", "a file for BenchmarkOpen to write its phones' storage to, for a browser to open")

// BenchmarkOpen opens a phone with 24 campaigns of 100 evenings, which nearly fill a browser's storage.
func BenchmarkOpen(b *testing.B) {
	light, _ := apptest.Played(b, 0)
	played, _ := apptest.Played(b, 100)
	full := played.WithCampaigns(24)
	for b.Loop() {
		full.NewTab()
	}
	if *storageFile != "" {
		text, err := json.Marshal(map[string]map[string]string{"light": light.Storage.Texts, "campaign": played.Storage.Texts, "full": full.Storage.Texts})
		require.NoError(b, err)
		require.NoError(b, os.WriteFile(*storageFile, text, 0o644))
	}
}
