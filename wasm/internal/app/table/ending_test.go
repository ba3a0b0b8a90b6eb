package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAWaitingPlayerLinesUpATurnAndConfirmsIt(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	bob := n.phones[2]
	n.startFight("Add Old Mudback", "Add Rime Stalker")
	n.tap(2, "Rime Stalker", "Prepare", "Energy Blade")
	assert.Contains(t, bob.Text(), "A cave climber on stilt legs")
	assert.Contains(t, bob.Text(), "Plan ahead: Bob, on Rime Stalker")
	assert.Contains(t, bob.Text(), "Ann's turn")

	n.tap(1, "End turn")
	assert.Regexp(t, "Bob, on Rime Stalker.*lined up", bob.Text())
	n.tap(2, "Energy Blade")
	assert.Regexp(t, "Bob's Energy Blade: .*Rime Stalker.*repare", n.phones[0].Status())
	assert.NotContains(t, bob.Text(), "lined up")
}

func TestTwoWhoTapAtOnceNeverBothGetADrop(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann, bob := n.phones[0], n.phones[1], n.phones[2]
	n.startFight("Add Burr Tick")
	gm.Tap("Edit Burr Tick")
	gm.Type("HP", "0")
	gm.UseRealDice()
	gm.Tap("Drops", "Roll drops")
	gm.Faces(1, 3, 4)
	n.settle()
	assert.Regexp(t, "Victory.*Monomate ×1", ann.Text())

	ann.Tap("Take Monomate")
	bob.Tap("Take Monomate")
	n.settle()
	assert.Contains(t, ann.Text(), "Ann takes Monomate")
	assert.Contains(t, bob.Status(), "That drop has gone")
	ann.Tap("Ann's sheet", "Play")
	bob.Tap("Bob's sheet", "Play")
	assert.Contains(t, ann.Text(), "Monomate ×1")
	assert.NotContains(t, bob.Text(), "Monomate ×1")
}
