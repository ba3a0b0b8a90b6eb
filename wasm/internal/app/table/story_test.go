package table_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/mirror"
)

func writeCard(gm *apptest.Phone, title, text string, picture []byte) {
	gm.Go("#/story")
	gm.Tap("New card")
	gm.Type("Title", title)
	gm.Type("Text", text)
	gm.Type("Secret", "SECRET part")
	if picture != nil {
		gm.Choose("Picture", picture)
	}
	gm.Tap("Save")
}

func writeEntry(p *apptest.Phone, text string) {
	p.Go("#/journal")
	p.Type("Entry", text)
	p.Tap("Add")
}

// read is what a phone shows at an address, once all is quiet.
func (n *network) read(phone int, address string) string {
	n.settle()
	n.phones[phone].Go(address)
	return n.phones[phone].Text()
}

func TestAShownCardStaysWithThePlayersWithoutItsSecret(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm := n.phones[0]
	writeCard(gm, "SECRET villain", "SECRET plan", apptest.JPEG("hidden", 10))
	unshown := slices.Collect(maps.Keys(gm.Pictures))[0]
	writeCard(gm, "Relay", "A [[SECRET villain|stranger]] waits", apptest.JPEG("map", 10_000))
	assert.NotContains(t, n.read(1, "#/story"), "Relay")
	gm.Tap("Show to players")
	assert.Contains(t, n.read(1, "#/story"), "A stranger waits")
	assert.NotContains(t, n.phones[1].Buttons(), "New card")
	assert.Equal(t, [][]byte{apptest.JPEG("map", 10_000)}, slices.Collect(maps.Values(n.phones[2].Pictures)))

	gm.Undo()
	assert.NotContains(t, n.read(1, "#/story"), "Relay")
	gm.Tap("More", "Show to Bob")
	assert.NotContains(t, n.read(1, "#/story")+n.read(1, "#/journal"), "Relay")
	assert.Contains(t, n.read(2, "#/story"), "Relay")
	gm.Tap("Show to players")
	n.settle()
	gm.Tap("Delete")

	n.deliver(letter{1, 0, "picture " + unshown + " 0"})
	n.settle()
	assert.NotRegexp(t, "SECRET|"+unshown, n.toPlayers.String())
	n.connect(1, "down")
	n.reload(1)
	assert.Contains(t, n.read(1, "#/story"), "Relay")
	assert.Contains(t, n.read(1, "#/"), "Bob")
}

func TestAGuestKeepsWhatIsShown(t *testing.T) {
	n := newTable(t, "Ann")
	writeCard(n.phones[0], "Relay", "", nil)
	n.phones[0].Tap("Show to players")
	n.join(apptest.Open(t, "#/"))
	assert.Contains(t, n.read(2, "#/story"), "Relay")
}

func TestEveryoneWritesInOneJournal(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann := n.phones[0], n.phones[1]
	n.connect(1, "down")
	writeEntry(ann, "Written apart")
	writeEntry(gm, "Rain")
	n.connect(1, "up")
	for phone := range n.phones {
		text := n.read(phone, "#/journal")
		assert.Contains(t, text, "Rain")
		assert.Equal(t, 1, strings.Count(strings.ReplaceAll(text, "“Written", ""), "Written apart"), phone)
	}
	writeEntry(ann, "Oops")
	assert.Regexp(t, `Oops\s*Ann`, n.read(2, "#/journal"))
	ann.Undo()
	assert.NotContains(t, n.read(2, "#/journal")+n.read(0, "#/journal"), "Oops")

	gm.Tap("Remove “Written apart")
	assert.NotContains(t, n.read(1, "#/journal")+n.read(2, "#/journal"), "Written apart")
	gm.Undo()
	assert.Contains(t, n.read(1, "#/journal"), "Written apart")
	assert.Contains(t, n.read(2, "#/journal"), "Written apart")

	n.forge(2, mirror.State{"story": `{"items":[{}]}`})
	assert.Contains(t, n.read(0, "#/journal"), "Written apart")
}

func TestALongStoryArrivesInSmallMessages(t *testing.T) {
	n := newTable(t, "Ann")
	n.connect(1, "down")
	for i := range 70 {
		writeCard(n.phones[0], fmt.Sprint("Card ", i, "."), strings.Repeat("word ", 3900), nil)
		n.phones[0].Tap("Show to players")
	}
	n.connect(1, "up")
	assert.Contains(t, n.read(1, "#/story"), "Card 69.")
	assert.Less(t, n.largest, 100<<10)
}

func TestEachPlayerAnswersARequestedRollOnce(t *testing.T) {
	n := newTable(t, "Ann", "Bob", "Cy")
	gm, ann := n.phones[0], n.phones[1]
	gm.Go("#/story")
	gm.Tap("Ask for a roll", "Technical", "Cy")
	gm.Type("Total to reach", "987")
	gm.Tap("Hide it", "Ask")
	assert.NotContains(t, n.read(3, "#/"), "asks for a roll")
	require.Contains(t, n.read(1, "#/dice"), "asks for a roll")
	ann.Tap("Technical Ann")
	n.reload(1)
	assert.Regexp(t, `Ann\s*\d+ · failure\s*Bob\s*waiting`, n.read(0, "#/story"))
	assert.NotContains(t, n.read(1, "#/"), "asks for a roll")
	gm.Tap("Roll Bob")
	assert.NotContains(t, n.read(2, "#/"), "asks for a roll")
	gm.Tap("To the journal")
	assert.Regexp(t, `Technical: Ann \d+; Bob \d+`, n.read(3, "#/journal"))
	assert.NotRegexp(t, `\b987\b|failure`, n.toPlayers.String())
}

func TestAGiftReachesANamedFriendWholeOrNotAtAll(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	ann, bob := n.phones[1], n.phones[2]
	give := func(amount string) {
		ann.Go(n.sheets[1])
		ann.Tap("Gain, spend or give")
		ann.Type("Amount", amount)
		assert.Equal(t, ann.Buttons(), ann.ButtonsExcept("Someone on paper"))
		ann.Tap("Bob gets it")
	}
	purses := func() []string {
		n.read(1, n.sheets[1])
		n.read(2, n.sheets[2])
		return []string{ann.Value("Meseta"), bob.Value("Meseta")}
	}
	give("300")
	n.reload(1)
	assert.Equal(t, []string{"700", "1300"}, purses())
	give("701")
	n.settle()
	assert.Contains(t, ann.Status(), "only 700")
	n.connect(1, "down")
	give("5")
	assert.Contains(t, ann.Status(), "Nothing was given")
	n.connect(1, "up")
	assert.Equal(t, []string{"700", "1300"}, purses())
	n.phones[0].Undo()
	assert.Equal(t, []string{"1000", "1000"}, purses())
}

func TestAFightThatEndedUnseenStaysOutOfThePlayersJournal(t *testing.T) {
	n := newTable(t, "Ann")
	gm := n.phones[0]
	n.startFight("Add Old Mudback")
	shown := gm.Address
	gm.Go("#/fights")
	gm.Tap("New fight", "Add Burr Tick")
	gm.Type("Name", "SECRET rehearsal")
	gm.Tap("Start the fight", "Options", "End the fight")
	n.settle()
	gm.Tap("Delete")
	gm.Go(shown)
	gm.Tap("Options", "End the fight")
	assert.Contains(t, n.read(0, "#/journal"), "SECRET rehearsal")
	assert.Contains(t, n.read(1, "#/journal"), "Old Mudback")
	assert.NotContains(t, n.toPlayers.String(), "SECRET")
	gm.Tap("Remove “Fight")
	assert.NotContains(t, n.read(1, "#/journal"), "Old Mudback")
}
