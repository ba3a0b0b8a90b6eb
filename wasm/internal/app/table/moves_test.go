package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
)

func TestAMoveThatArrivesAfterTheGMHasPlayedItIsNotMadeAgain(t *testing.T) {
	n := lanternFight(t, func(s *sheet.Sheet) { s.Rolls = nil })
	gm, ann := n.phones[0], n.phones[1]
	n.connect(1, "down")
	n.tap(1, "Sling")
	n.tap(0, "Sling", "Deal")
	n.connect(1, "up")
	n.settle()
	assert.Contains(t, ann.Status(), "The GM played for Wren before that move arrived")
	assert.NotContains(t, gm.Text(), "Deal ")
	n.tap(1, "Sling")
	assert.Contains(t, gm.Text(), "Deal ")
}

func TestAPlayersEditToTheirSheetLeavesTheFightsUndoWhole(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann, bob := n.phones[0], n.phones[1], n.phones[2]
	n.startFight("Add Old Mudback")
	n.tap(1, "Energy Blade")
	bob.Go(n.sheets[2])
	n.tap(2, "Lower HP")
	n.tap(0, "Undo")
	assert.Contains(t, gm.Status(), "Undone: Ann's Energy Blade")
	assert.Contains(t, ann.Text(), "Your turn, Ann")
	assert.Contains(t, gm.Name("Bob"), "10/11")
	assert.Equal(t, "10", bob.Value("HP"))
}

// wardedLeap is a roll with one question for the player, and two that the target's numbers answer.
func wardedLeap(s *sheet.Sheet) {
	s.Rolls = []*sheet.Move{{
		Named: sheet.Named{ID: "leap", Label: "Leap"}, Dice: &sheet.Text{Value: "d20 >= (@gap + @guard + @ward)"},
		Ask: []*sheet.Field{
			{Named: sheet.Named{ID: "gap", Label: "Gap"}, Type: sheet.Number, Asked: true},
			{Named: sheet.Named{ID: "guard", Label: "Guard"}, Type: sheet.Number, Asked: true, Target: &sheet.Text{Value: "10"}},
			{Named: sheet.Named{ID: "ward", Label: "Warded"}, Type: sheet.Switch, Asked: true, Target: &sheet.Text{Value: "1"}},
		},
	}}
}

func TestAPlayerNeitherSeesNorSetsWhatAFoesNumbersAnswer(t *testing.T) {
	n := lanternFight(t, wardedLeap)
	gm, ann := n.phones[0], n.phones[1]
	n.tap(1, "Leap")
	assert.Contains(t, ann.Buttons(), "Roll 50%")
	assert.NotRegexp(t, "Guard|Warded", n.toPlayers.String())

	n.connect(1, "down")
	n.tap(1, "Roll 50%")
	move := *protocol.Kind.Only(ann.Store).Move
	move.Plan.Options = fight.Options{move.Plan.Page + " guard": "0"}
	n.cut[1] = false
	gm.Send(ui.Event{Type: "link", Key: "up 1"})
	sheet := ann.Store.Record(protocol.Kind.Only(ann.Store).Mine[0])
	n.forge(1, mirror.State{"move": protocol.Encode(move), string(sheet.Key()): sheet.Shared()})
	assert.Contains(t, gm.Status(), "against Gap 0 + Guard 10 + Warded 1 = 11")
}
