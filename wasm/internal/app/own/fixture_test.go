package own_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fixture is what was stored, exported and shared after an evening of the starter game. A released one is never edited.
func TestRecordsOfEveryVersionOpen(t *testing.T) {
	if *writeFixture {
		writeNewestFixture(t)
	}
	for version := 2; version <= save.Version; version++ {
		t.Run(strconv.Itoa(version), func(t *testing.T) { opensWhole(t, version) })
	}
}

var writeFixture = flag.Bool("write-fixture", false, "write the fixture of the unreleased format again")

// writeNewestFixture plays on from the fixture before it, on two phones.
func writeNewestFixture(t *testing.T) {
	phones := []*apptest.Phone{openFixture(t, save.Version-1), openFixture(t, save.Version-1)}
	for _, phone := range phones {
		phone.Tap("Wren", "Raise Lamp oil", "Rope")
		phone.Type("Slots", "3")
		phone.Tap("Done", "Lower Lamp oil")
	}
	apptest.Exchange(phones...)
	phone := open(t, lantern(t), "#/")
	phone.Import(phones[0].Export())
	phone.Go("#/lantern/compendium/charms")
	phone.Tap("Add your own")
	phone.Type("Name", "Moth wing")
	phone.Type("Callings", "Guard")
	phone.Tap("Add the new")
	phone.Go("#/lantern/shared/company")
	phone.Type("Mules", "2")
	phone.Go("#/")
	phone.Tap("Wren", "Charms", "Add Charms", "Add Moth wing", "Add Cold nail", "Done", "Cold nail", "Change what the book gives")
	phone.Type("Weight", "3/4")
	phone.Tap("Done")
	wren := phone.Address
	missInASecondCampaign(phone)
	phone.Go(wren)
	phone.Tap("Share")
	phone.WriteFixture(fmt.Sprint("testdata/", save.Version))
}

// missInASecondCampaign leaves a fight in which a bleeding character has missed, and may still roll again.
func missInASecondCampaign(phone *apptest.Phone) {
	phone.Go("#/campaigns")
	phone.Type("Name", "Second night")
	phone.Tap("Create")
	phone.UseRealDice()
	phone.Go("#/new/lantern")
	phone.Type("Name", "Moss")
	phone.Tap("Create")
	phone.Faces(4, 4, 5, 3, 3, 3, 2, 3, 8)
	phone.Tap("Conditions", "Bleeding")
	enlist(phone, "slate-crab")
	phone.Go("#/fight")
	phone.Tap("Begin")
	phone.Faces(20, 3)
	phone.Tap("Spear")
	phone.Faces(3)
	phone.Go("#/campaigns")
	phone.Tap("Lantern")
}

func openFixture(t *testing.T, version int) *apptest.Phone {
	text, err := os.ReadFile(fmt.Sprintf("testdata/%d/storage.json", version))
	require.NoError(t, err)
	phone := open(t, lantern(t), "#/")
	require.NoError(t, json.Unmarshal(text, &phone.Storage.Texts))
	return phone.NewTab()
}

func TestCopiesFromVersion2AreMergedInVersion3(t *testing.T) {
	a, b := openFixture(t, 2), openFixture(t, 2)
	for _, phone := range []*apptest.Phone{a, b} {
		phone.Tap("Wren", "Lower Hit points", "Rope")
		phone.Type("Slots", "3")
	}
	apptest.Exchange(a, b)
	assert.Equal(t, []string{"17", "5"}, []string{a.Value("Hit points"), a.Value("Slots")})
	assert.NotContains(t, a.Text(), "No longer")
}

func opensWhole(t *testing.T, version int) {
	read := func(name string) []byte {
		text, err := os.ReadFile(fmt.Sprint("testdata/", version, "/", name))
		require.NoError(t, err)
		return text
	}
	var texts map[string]string
	require.NoError(t, json.Unmarshal(read("storage.json"), &texts))
	stored, imported, linked := open(t, lantern(t), "#/"), open(t, lantern(t), "#/backup"), open(t, lantern(t), "#/receive")
	maps.Copy(stored.Storage.Texts, texts)
	stored = stored.NewTab()
	imported.Choose("Import", read("backup.json"))
	assert.Equal(t, stored.Backup(), imported.Backup())
	linked.Type("Paste the link here", string(read("link.txt")))
	linked.Tap("Accept")

	for _, phone := range []*apptest.Phone{stored, imported, linked} {
		phone.Go("#/")
		phone.Tap("Wren")
		require.Empty(t, phone.Alert())
		assert.Equal(t, []string{"19", "14", "3"}, []string{phone.Value("Hit points"), phone.Value("Might"), phone.Value("Lamp oil")})
		assert.Contains(t, phone.Value("Notes"), "Afraid of moths")
		assert.Regexp(t, "Guard · Level 2 .* Rope", phone.Text())
		assert.NotContains(t, phone.Text(), "No longer")
		if version >= 3 {
			phone.Tap("Charms")
			assert.Regexp(t, "Moth wing.*Cold nail.*Weight 3/4", phone.Text())
		}
	}
	if version >= 3 {
		stored.Tap("Company")
		assert.Equal(t, "2", stored.Value("Mules"))
	}
	stored.Go("#/fight")
	assert.Regexp(t, "Prone.*5/9|5/9.*Prone", stored.Name("Slate crab"))
	assert.Contains(t, stored.Name("Deadfall"), "4/4")
	stored.Go("#/fights")
	assert.Contains(t, stored.Text(), "Won in 1 round")
	assert.Equal(t, texts, stored.Storage.Texts, "looking writes nothing")

	stored.Go("#/fight")
	stored.Tap("End turn", "End turn", "Log")
	assert.Regexp(t, "Wren's turn (Lantern · )?Round 2", stored.Text())
	assert.Contains(t, stored.Text(), "Slate crab is Prone")

	if version >= 3 {
		stored.Go("#/campaigns")
		stored.Tap("Second night")
		stored.Go("#/fight")
		assert.Regexp(t, "Bleeding 3 .*6/7", stored.Name("Moss"))
		stored.Tap("Flare the lamp")
		stored.Faces(12, 6)
		assert.Contains(t, stored.Status(), "Slate crab: Hit, takes 6")
	}
}
