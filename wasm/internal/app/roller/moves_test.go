package roller_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestEachGamesExampleGivesItsOwnResults(t *testing.T) {
	for _, c := range []struct {
		game, question, answer string
		faces                  []int
		want                   string
	}{
		{"Blades", "Number of dice", "3", []int{6, 2, 6}, "Critical"},
		{"Blades", "Number of dice", "2", []int{6, 5}, "Full success"},
		{"Blades", "Number of dice", "1", []int{4}, "Partial success"},
		{"Blades", "Number of dice", "0", []int{6, 6}, "Full success"},
		{"Blades", "Number of dice", "0", []int{6, 3}, "Bad outcome"},
		{"Ironsworn", "Adds", "5", []int{6, 10, 10}, "Miss, Match"},
		{"Ironsworn", "Adds", "0", []int{3, 4, 5}, "Weak hit"},
		{"Ironsworn", "Adds", "0", []int{3, 4, 4}, "Strong hit, Match"},
		{"Savage", "Modifier", "4", []int{1, 1}, "Critical failure"},
		{"Savage", "Modifier", "0", []int{1, 3}, "Failure"},
		{"Savage", "Modifier", "-1", []int{7, 2}, "Success"},
		{"Savage", "Modifier", "0", []int{2, 6, 2}, "One raise"},
		{"Savage", "Modifier", "0", []int{8, 4, 1}, "Two raises"},
		{"Call of", "Skill", "45", []int{1}, "Critical"},
		{"Call of", "Skill", "45", []int{9}, "Extreme success"},
		{"Call of", "Skill", "45", []int{22}, "Hard success"},
		{"Call of", "Skill", "45", []int{23}, "Regular success"},
		{"Call of", "Skill", "49", []int{96}, "Fumble"},
		{"Call of", "Skill", "50", []int{99}, "Failure"},
		{"Call of", "Skill", "120", []int{100}, "Fumble"},
		{"D&D attack", "Bonus", "20", []int{1}, "Miss"},
		{"D&D attack", "Bonus", "-9", []int{20}, "Critical hit"},
	} {
		p := apptest.Open(t, "#/dice")
		p.UseRealDice()
		p.Tap(c.game)
		p.Type(c.question, c.answer)
		p.Tap("Roll")
		p.Faces(c.faces...)
		assert.Regexp(t, "^[^:]+: "+c.want+" ", p.Status(), c)
	}
}

func TestAnExampleShowsItsChancesFirstAndKeepsItsNumbers(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Tap("Blades")
	p.Type("Number of dice", "2")
	p.Reload()
	assert.Contains(t, p.Text(), "Critical 3% Full success 28% Partial success 44% Bad outcome 25%")
	p.Tap("Roll", "Roll")
	assert.Len(t, p.Store.Rolls(), 2)
}
