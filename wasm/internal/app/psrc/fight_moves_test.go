package psrc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func loneFight(t *testing.T, monsters ...string) *apptest.Phone {
	p := apptest.Open(t, "#/new/psrc")
	p.Enter("Name", "Cally")
	p.Go("#/fights")
	p.Tap("New fight")
	p.Tap(monsters...)
	p.Tap("Start the fight")
	return p
}

func TestMovingGivesUpPrepare(t *testing.T) {
	p := loneFight(t, "Add Old Mudback")
	p.Tap("Prepare")
	assert.Contains(t, p.Text(), "Energy Blade 74%")
	p.Tap("Move")
	assert.Contains(t, p.Text(), "Energy Blade 63%")
	p.Tap("Energy Blade")
	assert.Contains(t, p.Status(), "Cally moves Cally's Energy Blade")
	p.Tap("Move", "Move twice")
	assert.Contains(t, p.Status(), "Old Mudback moves twice")
	assert.Contains(t, p.Text(), "Round 2")
}

func TestATaskTakesATurnInAFight(t *testing.T) {
	p := loneFight(t, "Add Old Mudback")
	p.UseRealDice()
	p.Tap("Prepare", "Task", "Technical")
	p.Faces(3, 3, 4)
	assert.Contains(t, p.Status(), "Cally's Technical task: success")
	assert.Contains(t, p.Text(), "monsters' turn")
}

func TestOneTapPlaysEveryMonsterAndOneUndoTakesItBack(t *testing.T) {
	p := loneFight(t, "Add Burr Tick", "Add Burr Tick")
	assert.NotContains(t, p.Buttons(), "Play the monsters")
	p.Tap("End turn")
	p.UseRealDice()
	p.Tap("Play the monsters")
	p.Faces(1, 1, 1)
	p.Faces(4, 4, 3)
	p.Faces(5)
	assert.Regexp(t, "Burr Tick's Nip: misses Cally Burr Tick 2's Nip: 3 damage to Cally", p.Status())
	assert.Contains(t, p.Text(), "Round 2 · players' turn")
	p.Tap("Undo")
	assert.Regexp(t, "Round 1 · monsters' turn.*11/11.*Burr Tick, on Cally", p.Text())
}

func TestANewLevelIsAnnouncedAndGoesInTheJournal(t *testing.T) {
	p := apptest.Open(t, "#/new/psrc")
	p.Enter("Name", "Cally")
	p.Tap("Add a potion", "Monomate", "Close")
	p.UseRealDice()
	p.Tap("Feed Monomate")
	p.Faces(6)
	assert.Contains(t, p.Status(), "Cally reaches level 2!")
	p.Tap("Dismiss")
	p.Go("#/journal")
	assert.Contains(t, p.Text(), "Cally reaches level 2!")
}
