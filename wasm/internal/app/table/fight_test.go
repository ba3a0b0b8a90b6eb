package table_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// tap has a player tap, and waits for the GM's answer each time.
func (n *network) tap(player int, names ...string) {
	for _, name := range names {
		n.phones[player].Tap(name)
		n.settle()
	}
}

// lanternFight seats Wren against two slate crabs, on her turn.
func lanternFight(t *testing.T, change func(*sheet.Sheet)) *network {
	gm, ann := openLantern(t, "#/table", &change), openLantern(t, "#/new/lantern", &change)
	ann.Type("Name", "Wren")
	ann.Tap("Create")
	apptest.Seat(gm, ann)
	n := &network{t: t, phones: []*apptest.Phone{gm, ann}, cut: map[int]bool{}}
	gm.Go("#/lantern/foes")
	gm.Tap("Add Slate crab", "Add Slate crab", "To the fight", "Edit Wren")
	gm.Type("Initiative", "99")
	gm.Tap("Close", "Begin")
	n.settle()
	ann.Go("#/fight")
	n.settle()
	return n
}

func TestAFoeIsFallenOnlyWhenTheGameSaysThatItIsDown(t *testing.T) {
	description, err := os.ReadFile("../own/testdata/lantern.json")
	require.NoError(t, err)
	open := func(address string) *apptest.Phone {
		game, err := sheet.Load(string(description))
		require.NoError(t, err)
		game.Fight.Down = &sheet.Text{Value: "@might = 0"}
		return apptest.OpenSession(t, address, func(storage, tab save.Storage) *ui.Session {
			return app.New(app.Config{Storage: storage, Tab: tab, Dice: dice.Seeded(1), Clock: apptest.Clock, Own: game})
		})
	}
	gm, ann := open("#/table"), open("#/new/lantern")
	ann.Tap("Create")
	apptest.Seat(gm, ann)
	gm.Go("#/lantern/foes")
	gm.Tap("Add Slate crab", "Add Wick moth", "To the fight", "Begin", "Edit Slate crab")
	gm.Type("HP", "0")
	gm.Tap("Edit Wick moth", "Sheet")
	gm.Type("Might", "0")
	apptest.Relay(gm, ann)
	ann.Go("#/fight")
	assert.Regexp(t, "Slate crab (acting )?badly hurt", ann.Text())
	assert.Regexp(t, "Wick moth (acting )?fallen", ann.Text())
}

func TestTheFeedMarksWhatTheGMUndoes(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	bob := n.phones[2]
	n.startFight("Add Old Mudback")
	n.tap(1, "Energy Blade")
	n.tap(0, "Undo")
	assert.Contains(t, bob.Status(), "Taken back: Ann's Energy Blade")
	assert.Contains(t, bob.Text(), "At the table Taken back: Ann's Energy Blade")
	n.tap(0, "Redo")
	assert.Contains(t, bob.Status(), "Ann's Energy Blade")
	assert.Equal(t, 1, strings.Count(bob.Text(), "Ann's Energy Blade"), "the tray does not repeat the feed")
	assert.NotContains(t, bob.Text(), "Taken back")
}

func TestAfterTheGMReloadsOldRollsStayOld(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	bob := n.phones[2]
	n.phones[1].Go("#/dice?roll=3d6")
	n.settle()
	n.startFight("Add Old Mudback")
	n.tap(1, "Energy Blade")
	n.tap(2, "Dismiss")
	before := bob.Text()
	require.Regexp(t, "At the table Ann's Energy Blade.*Ann · 3d6", before)
	n.reload(0)
	n.settle()
	assert.Equal(t, before, bob.Text())
}

func TestTheGMsDamageReachesTheFeed(t *testing.T) {
	n := newTable(t, "Ann")
	n.startFight("Add Old Mudback")
	n.tap(0, "Edit Old Mudback", "Lower HP", "Lower HP", "Edit Ann", "Lower HP")
	n.tap(1, "Dismiss")
	assert.Contains(t, n.phones[1].Text(), "At the table Override: Ann's HP 11 → 10 Old Mudback loses 2 health")
	assert.NotRegexp(t, `\\"(70|69|68)\\"`, n.toPlayers.String())

	n = lanternFight(t, nil)
	n.phones[0].Tap("Damage")
	n.phones[0].Enter("Amount", "2")
	n.settle()
	assert.Regexp(t, `^Slate crab( 2)? takes 2 −2$`, n.phones[1].Status())
}

func TestPendingDamageKeepsItsTargetOnEveryPhone(t *testing.T) {
	n := lanternFight(t, func(s *sheet.Sheet) { s.Rolls = nil })
	gm, ann := n.phones[0], n.phones[1]
	n.tap(1, "Slate crab 2", "Sling")
	assert.Regexp(t, `^Deal \d to Slate crab 2$`, ann.Name("Deal"))
	assert.Equal(t, ann.Name("Deal"), gm.NewTab().Name("Deal"))
	n.reload(1)
	n.settle()
	assert.Equal(t, gm.Name("Deal"), ann.Name("Deal"))
	n.tap(1, "Slate crab unhurt")
	assert.Regexp(t, `^Deal \d to Slate crab$`, gm.Name("Deal"))
	assert.Equal(t, gm.Name("Deal"), ann.Name("Deal"))
}

func TestAPlayerAnswersARollsQuestionInTheFight(t *testing.T) {
	n := lanternFight(t, func(s *sheet.Sheet) {
		s.Rolls = []*sheet.Move{{
			Named: sheet.Named{ID: "leap", Label: "Leap"}, Dice: &sheet.Text{Value: "d20 >= @gap"},
			Ask: []*sheet.Field{{Named: sheet.Named{ID: "gap", Label: "Gap"}, Type: sheet.Number, Asked: true}},
		}}
	})
	ann := n.phones[1]
	n.tap(1, "Leap")
	ann.Type("Gap", "16")
	assert.Equal(t, "16", ann.Value("Gap"))
	n.settle()
	n.tap(1, "Roll 25%")
	assert.Contains(t, n.phones[0].Status(), "against Gap 16")
	assert.Contains(t, ann.Status(), "Wren · Leap")
}

func TestAPlayerTakesBackOnlyTheirOwnLatestMove(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann, bob := n.phones[0], n.phones[1], n.phones[2]
	n.startFight("Add Old Mudback", "Add Burr Tick")
	n.tap(1, "Burr Tick", "Energy Blade")
	assert.NotContains(t, bob.Buttons(), "Take back my move")
	n.tap(1, "Take back my move")
	assert.Contains(t, gm.Status(), "Ann takes back: Ann's Energy Blade")
	assert.Contains(t, gm.Name("Burr Tick"), "3/3")
	assert.Contains(t, ann.Text(), "Ann, on Burr Tick")

	n.tap(1, "Move", "Energy Blade")
	n.tap(1, "Take back my move")
	assert.Contains(t, gm.Status(), "Ann takes back: Ann moves; Ann's Energy Blade")

	n.tap(1, "Move twice")
	late := ann.TapEvent("Take back my move")
	gm.Tap("End turn")
	ann.Send(late)
	n.settle()
	assert.Contains(t, ann.Status(), "ask the GM")
	assert.Contains(t, gm.Text(), "monsters' turn")
}

func TestACharacterIsBackInTheFightAfterAnUndoneDeletion(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, bob := n.phones[0], n.phones[2]
	n.startFight("Add Old Mudback")
	bob.Go(n.sheets[2])
	n.tap(2, "Delete")
	require.NotContains(t, gm.Buttons(), "Edit Bob")
	n.tap(2, "Undo")
	n.tap(1, "End turn")
	bob.Go("#/fight")
	assert.Contains(t, bob.Text(), "Your turn, Bob")
}

func TestReopeningAFightReplaysNoneOfIt(t *testing.T) {
	n := newTable(t, "Ann")
	ann := n.phones[1]
	n.startFight("Add Old Mudback")
	n.tap(1, "Energy Blade")
	n.tap(0, "Options", "End the fight")
	for count := range protocol.FeedLength {
		ann.Go(fmt.Sprintf("#/dice?roll=%dd6", count+1))
		n.settle()
	}
	ann.Go("#/fight")
	n.tap(0, "Reopen")
	assert.Equal(t, "The fight is reopened", ann.Status())
}
