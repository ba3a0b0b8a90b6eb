package own_test

import (
	"encoding/json"
	"maps"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// The fixture is what a browser stored, exported and shared after an evening of the starter game. It is never edited.
func TestRecordsOfVersion2StillOpen(t *testing.T) {
	read := func(name string) []byte {
		text, err := os.ReadFile("testdata/2/" + name)
		require.NoError(t, err)
		return text
	}
	var texts map[string]string
	require.NoError(t, json.Unmarshal(read("storage.json"), &texts))
	stored, imported, linked := open(t, lantern(t), "#/"), open(t, lantern(t), "#/backup"), open(t, lantern(t), "#/receive")
	maps.Copy(stored.Storage.Texts, texts)
	stored = stored.NewTab()
	imported.Choose("Import", read("backup.json"))
	assert.Equal(t, stored.Store.Backup(), imported.Store.Backup())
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
	}
	stored.Go("#/fight")
	assert.Regexp(t, "Prone.*5/9|5/9.*Prone", stored.Name("Slate crab"))
	assert.Contains(t, stored.Name("Deadfall"), "4/4")
	stored.Go("#/fights")
	assert.Contains(t, stored.Text(), "Won in 1 round")
	assert.Equal(t, texts, stored.Storage.Texts, "looking writes nothing")
}
