package table_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func (n *network) wait(seconds int) {
	for range seconds {
		n.tick()
		n.settle()
	}
}

func TestNoSlipOfTheBracketsSendsALinksTarget(t *testing.T) {
	n := newTable(t, "Ann")
	writeCard(n.phones[0], "[[SECRET|The stranger]]", "[[ ]] then [[SECRET|one]]\nOpen [[ and kept\n[[SECRET|two]] [[SECRET|three [[SECRET|four]]\n[[SECRET|five]\n", nil)
	n.phones[0].Tap("Show to players")
	assert.Regexp(t, `The stranger.*then one.*and kept.*two three four.*five`, n.read(1, "#/story"))
	assert.Contains(t, n.read(1, "#/journal"), "Shown: The stranger")
	assert.NotContains(t, n.toPlayers.String(), "SECRET")
}

func TestACardForOnePlayerOutlastsTheirCharacter(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann := n.phones[0], n.phones[1]
	writeCard(gm, "Letter", "", nil)
	gm.Tap("More", "Show to Ann")
	n.settle()
	ann.Go("#/new/psrc")
	ann.Type("Name", "Cy")
	ann.Tap("Create")
	ann.Go("#/table")
	n.tap(1, "Who you bring", "Cy")
	ann.Go(n.sheets[1])
	n.tap(1, "Delete Ann")
	assert.Regexp(t, `Remove Bob\s*Cy\s*linked`, n.read(0, "#/table"))
	gm.Go("#/story")
	assert.Contains(t, n.read(1, "#/story"), "Letter")
	assert.NotContains(t, n.read(2, "#/story"), "Letter")
	gm.Tap("Take it back", "Show to Bob")
	assert.NotContains(t, n.read(1, "#/story"), "Letter")
}

func TestTheGMsOtherPhoneCanTakeACardBack(t *testing.T) {
	n := newTable(t, "Ann")
	writeCard(n.phones[0], "Letter", "", nil)
	n.phones[0].Tap("Show to players")
	n.settle()
	other := apptest.Open(t, "#/backup")
	other.Import(n.phones[0].Export())
	other.Go("#/table")
	other.Tap("Start a table")
	other.Send(ui.Event{Type: "link", Key: "ready"})
	n.connect(1, "down")
	n.phones[0] = other
	n.reload(1)
	n.connect(1, "up")
	assert.Contains(t, n.read(1, "#/story"), "Letter")
	other.Go("#/story")
	other.Tap("Letter", "More", "Take it back")
	assert.NotContains(t, n.read(1, "#/story")+n.read(1, "#/journal"), "Letter")
}

func TestAnUnseenFightThatIsReopenedAndShownReachesTheJournal(t *testing.T) {
	n := newTable(t, "Ann")
	gm := n.phones[0]
	n.startFight("Add Old Mudback")
	shown := gm.Address
	gm.Go("#/fights")
	gm.Tap("New fight", "Add Burr Tick", "Start the fight", "Options", "End the fight")
	n.settle()
	second := gm.Address
	gm.Undo()
	gm.Go(shown)
	gm.Tap("Options", "End the fight")
	gm.Go(second)
	n.tap(0, "Show this one")
	gm.Tap("End the fight")
	assert.Contains(t, n.read(1, "#/journal"), "Burr Tick")
}

func TestAPictureThatStopsHalfwayHoldsUpNoOther(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	writeCard(gm, "Map", "", apptest.JPEG("map", 30_000))
	gm.Tap("Show to players")
	for !strings.Contains(n.toPlayers.String(), " 10240 ") {
		n.collect()
		next := n.flying[0]
		n.flying = n.flying[1:]
		n.deliver(next)
	}
	gm.Tap("More", "Delete")
	writeCard(gm, "Face", "", apptest.JPEG("face", 10))
	gm.Tap("Show to players")
	n.wait(30)
	assert.Contains(t, slices.Collect(maps.Values(ann.Pictures)), apptest.JPEG("face", 10))
}

func TestAPictureThatTheGMGetsLateIsPassedOn(t *testing.T) {
	n := newTable(t, "Ann")
	gm := n.phones[0]
	writeCard(gm, "Map", "", apptest.JPEG("map", 10))
	gm.Tap("Show to players")
	clear(gm.Pictures)
	n.wait(3)
	writeCard(gm, "The same map", "", apptest.JPEG("map", 10))
	n.wait(8)
	assert.Len(t, n.phones[1].Pictures, 1)
}

func TestAPlayerOnANewPhoneGoesOnWithTheJournal(t *testing.T) {
	n := newTable(t, "Ann")
	for i := range 20 {
		writeEntry(n.phones[1], fmt.Sprint("Day ", i, ". ", strings.Repeat("word ", 390)))
	}
	n.settle()
	ann := apptest.Open(t, "#/backup")
	ann.Import(n.phones[1].Export())
	n.connect(1, "down")
	n.phones[0].Send(ui.Event{Type: "link", Key: "left 1"})
	n.join(ann)
	writeEntry(ann, "Next week")
	assert.Contains(t, n.read(0, "#/journal"), "Next week")
	ann.Tap("Remove “Day 3.")
	assert.NotContains(t, n.read(0, "#/journal")+n.read(2, "#/journal"), "Day 3.")
}

func TestUndoMovesNoAnswerToAnotherRequest(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm := n.phones[0]
	gm.Go("#/story")
	for player, taps := range [][]string{{"Technical", "Technical Ann"}, {"Mental", "Mental Bob"}} {
		gm.Tap("Ask for a roll", taps[0], "Ask")
		n.read(player+1, "#/dice")
		n.tap(player+1, taps[1])
	}
	gm.Undo()
	assert.Regexp(t, `Technical against 11 Ann \d+ · \w+ Bob waiting Roll Bob \S+ \S+ To the journal`, n.read(0, "#/story"))
	assert.Contains(t, n.read(2, "#/dice"), "asks for a roll")
	gm.Tap("Redo")
	assert.Regexp(t, `Mental against 11 Ann waiting.*Bob \d+`, n.read(0, "#/story"))
}

func TestUndoRefundsNothingThatWasGivenAway(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	ann := n.phones[1]
	ann.Go(n.sheets[1])
	n.tap(1, "Shop", "Buy Energy Gun")
	ann.Go(n.sheets[1])
	n.tap(1, "More for Energy Gun", "Bob gets it")
	ann.Tap("Undo")
	assert.Contains(t, ann.Status(), "skipped")
	assert.Contains(t, n.read(1, n.sheets[1]), "level 1 · 0 meseta")
}

func TestAGiftIsNotLostBehindTheNextMove(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	ann := n.phones[1]
	n.startFight("Add Old Mudback")
	ann.Go(n.sheets[1])
	ann.Tap("Gain, spend or give")
	ann.Type("Amount", "300")
	ann.Tap("Bob gets it")
	n.collect()
	n.flying = nil
	ann.Go("#/fight")
	ann.Tap("End turn")
	assert.Contains(t, ann.Status(), "still on its way")
	n.wait(6)
	assert.Contains(t, n.read(2, n.sheets[2]), "1,300 meseta")
}

func TestAGiftIsNotMadeAgainAtANewSeat(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	ann := n.phones[1]
	ann.Go(n.sheets[1])
	ann.Tap("Gain, spend or give")
	ann.Type("Amount", "300")
	ann.Tap("Bob gets it")
	n.settle()
	n.connect(1, "down")
	n.phones[0].Send(ui.Event{Type: "link", Key: "left 1"})
	ann.Go(apptest.Invitation)
	ann.Tap("Join")
	n.connect(1, "up")
	n.read(1, n.sheets[1])
	assert.Equal(t, "700", ann.Value("Meseta"))
}

func TestACardThatIsShownAgainStaysShownOnTwoPhones(t *testing.T) {
	a, b := apptest.Open(t, "#/story"), apptest.Open(t, "#/story")
	writeCard(a, "Map", "", nil)
	a.Tap("Show to players")
	apptest.Exchange(a, b)
	a.Go("#/story")
	a.Tap("More", "Take it back")
	apptest.Exchange(a, b)
	a.Go("#/story")
	a.Tap("Show to players")
	writeCard(b, "Other", "", nil)
	b.Tap("Show to players")
	apptest.Exchange(a, b)
	a.Go("#/story")
	assert.NotContains(t, a.Text(), "Not shown")
}

func TestAGameWithNoFightsSharesItsStory(t *testing.T) {
	description, err := os.ReadFile("../own/testdata/lantern.json")
	require.NoError(t, err)
	open := func(address string) *apptest.Phone {
		game, err := sheet.Load(string(description))
		require.NoError(t, err)
		game.Fight, game.Foes = sheet.Fight{}, nil
		return apptest.OpenSession(t, address, func(storage, tab save.Storage) *ui.Session {
			return app.New(app.Config{Storage: storage, Tab: tab, Dice: dice.Seeded(1), Clock: apptest.Clock, Own: game})
		})
	}
	gm, ann := open("#/table"), open("#/new/lantern")
	ann.Type("Name", "Wren")
	ann.Tap("Create")
	apptest.Seat(gm, ann)
	n := &network{t: t, phones: []*apptest.Phone{gm, ann}, cut: map[int]bool{}}
	writeCard(gm, "Ferry", "Ask [[Wren]] or [[nobody]]", nil)
	gm.Tap("Show to players", "Ask for a roll", "Ask")
	writeEntry(ann, "We crossed")
	assert.Regexp(t, `asks for a roll.*Ferry|Ferry.*asks for a roll`, n.read(1, "#/story"))
	assert.Regexp(t, `We crossed.*Shown: Ferry|Shown: Ferry.*We crossed`, n.read(0, "#/journal"))
}
