package app_test

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fixture is a numbered folder of testdata: what one version of the formats stored, exported and shared.
type fixture string

// fixtures lists them, oldest first.
func fixtures(t *testing.T) (all []fixture) {
	folders, err := os.ReadDir("testdata")
	require.NoError(t, err)
	for i := range folders {
		all = append(all, fixture(strconv.Itoa(i+1)))
	}
	return all
}

func newestFixture(t *testing.T) fixture { return fixtures(t)[len(fixtures(t))-1] }

func (f fixture) read(t *testing.T, name string) []byte {
	text, err := os.ReadFile(filepath.Join("testdata", string(f), name))
	require.NoError(t, err)
	return text
}

func (f fixture) stored(t *testing.T) (texts map[string]string) {
	require.NoError(t, json.Unmarshal(f.read(t, "storage.json"), &texts))
	return texts
}

func openOn(t *testing.T, texts map[string]string) *apptest.Phone {
	phone := apptest.Open(t, "#/")
	maps.Copy(phone.Storage.Texts, texts)
	return phone.NewTab()
}

// commonScreens show records without being any one record's.
var commonScreens = []string{
	"#/", "#/bin", "#/backup", "#/dice", "#/log", "#/settings", "#/fights", "#/psrc/mission", "#/psrc/shop", "#/psrc/drops",
	"#/campaigns", "#/notes", "#/journal", "#/psrc/monsters", "#/house-rules/psrc", "#/techarcana/entries", "#/house-rules/techarcana",
}

func everyScreen(phone *apptest.Phone) []string {
	screens := slices.Clone(commonScreens)
	for _, record := range phone.Store.Records() {
		if !phone.Store.InBin(record) && record.Address() != "" {
			screens = append(screens, record.Address(), "#/share/"+string(record.Key()))
		}
	}
	return screens
}

func requireEveryScreen(t *testing.T, phone *apptest.Phone) {
	for _, screen := range everyScreen(phone) {
		phone.Go(screen)
		phone.Send(ui.Event{Type: "print", Value: "start"})
		require.Empty(t, phone.Alert(), screen)
		require.NotContains(t, phone.Text(), "Not here", screen)
	}
}

func campaignIn(t *testing.T, text string) string {
	var record struct{ Campaign string }
	require.NoError(t, json.Unmarshal([]byte(text), &record))
	return record.Campaign
}

// originIn is the origin that a record had when it was stored.
func originIn(t *testing.T, text string) string {
	var record struct {
		History struct{ Origin string }
		Data    json.RawMessage
	}
	require.NoError(t, json.Unmarshal([]byte(text), &record))
	return cmp.Or(record.History.Origin, merge.OriginOf(record.Data))
}

func TestEveryVersionOpensWhole(t *testing.T) {
	for _, f := range fixtures(t) {
		t.Run(string(f), func(t *testing.T) {
			stored := openOn(t, f.stored(t))
			requireEveryScreen(t, stored)
			assert.NotEmpty(t, stored.Store.Rolls())
			assert.Equal(t, f.stored(t), stored.Storage.Texts, "looking writes nothing")

			imported := apptest.Open(t, "#/backup")
			imported.Choose("Import", f.read(t, "backup.json"))
			require.Empty(t, imported.Alert())
			assert.Equal(t, stored.Backup(), imported.NewTab().Backup())
			for _, record := range stored.Store.Records() {
				if campaign := campaignIn(t, f.stored(t)[string(record.Key())]); campaign != "" {
					assert.Equal(t, campaign, record.Campaign, "%s stays in its campaign", record.Key())
					if !strings.HasSuffix(record.Kind, ".fight") {
						assert.Equal(t, originIn(t, f.stored(t)[string(record.Key())]), record.Origin(), "%s still merges with its other copies", record.Key())
					}
				}
			}

			stored.Go("#/receive")
			stored.Type("Paste the link here", string(f.read(t, "link.txt")))
			assert.Contains(t, stored.Text(), "It is on this device")
		})
	}
}

// A failure here means that a format has changed: docs/save-format.md says what to do.
func TestTheNewestFixtureIsTodaysFormatOfEveryKind(t *testing.T) {
	if *writeFixture {
		writeNewestFixture(t)
	}
	f := newestFixture(t)
	phone := openOn(t, f.stored(t))
	assert.JSONEq(t, string(f.read(t, "backup.json")), phone.Backup())
	held := map[string]bool{}
	for key := range f.stored(t) {
		held[save.Key(key).Kind()] = true
	}
	for _, kind := range phone.Store.Kinds() {
		assert.Contains(t, held, kind)
	}
}

func TestAFightOfEveryVersionKeepsItsLogAndPlaysOn(t *testing.T) {
	for _, f := range fixtures(t) {
		phone, played := openOn(t, f.stored(t)), 0
		if ui.Settings.Only(phone.Store).RealDice {
			phone.UseRealDice() // It is a switch, which this turns off.
		}
		for _, record := range phone.Store.Records() {
			if !strings.HasSuffix(record.Kind, ".fight") || phone.Store.InBin(record) {
				continue
			}
			state := combat.StateOf(record)
			if !state.Begun() || state.Result != nil {
				continue
			}
			phone.Go(record.Address())
			for range state.Seats {
				phone.Tap("End turn")
			}
			now := combat.StateOf(phone.Store.Record(record.Key()))
			assert.Greater(t, now.Round, state.Round, record.Key())
			assert.Equal(t, state.Log, now.Log[:len(state.Log)])
			phone.Tap("Log")
			for _, old := range state.Log {
				assert.Contains(t, phone.Text(), old.Title)
			}
			played++
		}
		assert.Positive(t, played, "version %s", f)
	}
}
