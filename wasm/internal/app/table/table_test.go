package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
)

func TestEditsReachTheOtherPhoneInASmallMessage(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann, bob := n.phones[0], n.phones[1], n.phones[2]
	assert.Equal(t, []string{"linked", "linked"}, []string{gm.Table, ann.Table})
	ann.Go(n.sheets[1])
	ann.Type("Notes", strings.Repeat("A long line of what happened.\n", 200))
	ann.Tap("Lower HP")
	n.settle()
	n.largest = 0
	ann.Tap("Lower HP")
	n.settle()
	gm.Go(n.sheets[1])
	gm.Type("Meseta", "1300")
	n.settle()
	assert.Less(t, n.largest, 1000)
	assert.Equal(t, []string{"9", "1300"}, []string{gm.Value("HP"), ann.Value("Meseta")})
	assert.Contains(t, bob.Text(), "Ann HUmar · level 1 · HP 9/11")
	assert.Len(t, bob.Store.Records(), 1)

	ann.Tap("Undo")
	n.settle()
	assert.Equal(t, []string{"10", "1300"}, []string{gm.Value("HP"), gm.Value("Meseta")})
}

func TestALostLinkShowsAndBlocksNothing(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	n.connect(1, "down")
	for _, p := range n.phones {
		p.Go(n.sheets[1])
		p.Type("HP", "6")
	}
	assert.Equal(t, "apart", ann.Table)
	assert.Contains(t, ann.Text(), "Not linked to the GM")
	assert.Contains(t, gm.Text(), "0 of 1 phone linked")

	n.connect(1, "up")
	n.settle()
	assert.Equal(t, "1", gm.Value("HP"))
	ann.Tap("Once: 6")
	gm.Tap("Once: 6")
	n.settle()
	assert.Equal(t, []string{"6", "6"}, []string{gm.Value("HP"), ann.Value("HP")})
}

func TestAPlayerActsOnTheirOwnTurnAndOnlyOnce(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann, bob := n.phones[0], n.phones[1], n.phones[2]
	n.startFight("Add Old Mudback", "Add Burr Tick")
	assert.Contains(t, ann.Text(), "Your turn, Ann")
	assert.Contains(t, bob.Text(), "Ann's turn")
	assert.Equal(t, "Old Mudback unhurt", bob.Name("Old Mudback"))
	assert.NotContains(t, n.toPlayers.String(), `\"most\":70`)

	ann.Tap("Burr Tick")
	assert.Equal(t, "Energy Blade …", ann.Name("Energy Blade"), "the old target's chance")
	n.settle()
	ann.Tap("Energy Blade 84%")
	n.collect()
	again := slices.Clone(n.flying)
	n.settle()
	n.reload(0)
	n.flying = append(n.flying, again...)
	n.settle()
	gm.Tap("Log")
	assert.Equal(t, 1, strings.Count(gm.Text(), "Ann's Energy Blade"))
	assert.Contains(t, bob.Text(), "Your turn, Bob")
	assert.Contains(t, bob.Status(), "Ann's Energy Blade")

	bob.Tap("End turn")
	gm.Tap("End turn")
	n.settle()
	assert.Equal(t, "That turn has passed.", bob.Status())
	assert.Contains(t, gm.Text(), "Old Mudback, on")
}

func TestAPlayerRollsRealDiceInTheGMsFight(t *testing.T) {
	n := newTable(t, "Ann")
	ann := n.phones[1]
	ann.UseRealDice()
	n.startFight("Add Thicket Hound")
	ann.Tap("Energy Blade")
	for _, face := range []int{4, 4, 3, 5} {
		n.settle()
		ann.Faces(face)
	}
	n.settle()
	assert.Contains(t, ann.Status(), "6 damage to Thicket Hound")
	assert.Equal(t, "Thicket Hound acting badly hurt", ann.Name("Thicket Hound"))
}

func TestEveryoneSeesRollsButTheGMsHiddenOnes(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann, bob := n.phones[0], n.phones[1], n.phones[2]
	ann.Go("#/dice?roll=3d6")
	gm.Go("#/dice?roll=d20")
	gm.Go("#/table")
	gm.Tap("Hide my rolls")
	gm.Go("#/dice?roll=d12")
	n.settle()
	assert.Regexp(t, "Ann · 3d6: .*d20: ", bob.Text())
	assert.NotContains(t, bob.Text(), "d12")
}

func TestOnlyItsOwnerDeletesACharacter(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann, bob := n.phones[0], n.phones[1], n.phones[2]
	ann.Go(n.sheets[1])
	ann.Tap("Delete")
	gm.Go(n.sheets[2])
	gm.Tap("Delete")
	bob.Go(n.sheets[2])
	bob.Type("HP", "3")
	n.settle()
	gm.Go("#/bin")
	assert.Subset(t, gm.Buttons(), []string{"Restore Ann", "Restore Bob"})
	assert.Equal(t, "3", bob.Value("HP"))
}

func TestWhatIsNotAPlayersToSendChangesNothingAndIsReported(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm := n.phones[0]
	stranger := apptest.Open(t, "#/psrc/monsters")
	stranger.Tap("New monster")
	bob, monster := n.phones[2].Store.Records()[0], stranger.Store.Records()[0]
	before := gm.Backup()
	for why, state := range map[string]mirror.State{
		"seated from another phone": {string(bob.Key()): bob.Shared()},
		"is not a character":        {string(monster.Key()): monster.Shared()},
		"HP is":                     {string(bob.Key()): strings.Replace(bob.Shared(), `"hp":11`, `"hp":99`, 1)},
		"newer version":             {string(bob.Key()): strings.Replace(bob.Shared(), `"version":`, `"version":9`, 1)},
		"damaged":                   {"move": "[]"},
	} {
		n.forge(1, state)
		assert.Contains(t, gm.Text(), why)
		assert.Equal(t, before, gm.Backup())
	}
}

// FuzzPlayer gives the GM any state from the player whose turn it is.
func FuzzPlayer(f *testing.F) {
	n := newTable(f, "Ann")
	n.startFight("Add Old Mudback")
	ann := n.phones[1].Store.Records()[0]
	f.Add(ann.Shared(), `{"number":1,"turn":"","offer":"pass","real":true,"faces":[9]}`, `{"targets":["x"]}`, `[{"id":"a","title":"b"}]`)
	f.Fuzz(func(t *testing.T, character, move, plan, rolls string) {
		text := message(mirror.State{string(ann.Key()): character, "move": move, "plan": plan, "rolls": rolls})
		require.Empty(t, n.phones[0].Handle(ui.Event{Type: "link", Key: "message 1", Value: text}).Fault)
	})
}

// FuzzGM gives any state to a player who is looking at the fight.
func FuzzGM(f *testing.F) {
	n := newTable(f, "Ann")
	n.startFight("Add Old Mudback")
	ann := n.phones[1].Store.Records()[0]
	f.Add(ann.Shared(), `{"turn":"a","cards":[{"id":"x","acting":true,"maxHealth":3}],"menu":{"rows":[{"inputs":[{"min":3}],"offers":[{"key":"a","option":"b"},{"key":"a"}]}]}}`,
		`{"number":1,"short":{"Count":1,"Low":1,"High":6}}`, `[{"id":"a","title":"b","faces":[1]},{"event":{"kind":"attack"}}]`)
	f.Fuzz(func(t *testing.T, character, shown, reply, feed string) {
		text := message(mirror.State{string(ann.Key()): character, "fight": shown, "reply": reply, "feed": feed})
		require.Empty(t, n.phones[1].Handle(ui.Event{Type: "link", Key: "message gm", Value: text}).Fault)
	})
}

func TestAPlayersTypingIsSentEachSecondAndAsTheyStop(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	gm.Go(n.sheets[1])
	ann.Go(n.sheets[1])
	for _, step := range []struct {
		typed string
		then  func()
	}{
		{"The", n.tick},
		{"The ford", func() { ann.Type("Notes", "The ford") }},
		{"The ford is", func() { ann.Tap("Lower HP") }},
		{"The ford is deep", func() { ann.Send(ui.Event{Type: "leave"}) }},
	} {
		ann.Keystroke("Notes", step.typed)
		n.settle()
		assert.NotEqual(t, step.typed, gm.Value("Notes"))
		step.then()
		n.settle()
		assert.Equal(t, step.typed, gm.Value("Notes"))
	}
}
