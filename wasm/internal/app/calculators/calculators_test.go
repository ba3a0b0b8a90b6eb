package calculators_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestEveryCalculatorIsListedAndAnswersItsExample(t *testing.T) {
	for _, system := range games.All() {
		phone := apptest.Open(t, "#/calc/"+system.ID)
		for _, calculator := range system.Calculators {
			phone.Tap(calculator.Title)
			assert.Equal(t, "#/calc/"+system.ID+"/"+calculator.Name, phone.Address)
			if calculator.Outputs[0].Rolled {
				phone.Tap("Roll")
			}
			assert.Contains(t, phone.Text(), calculator.Outputs[0].Label, calculator.Name)
			phone.Tap("Back")
		}
	}
}

func TestABadValueIsExplainedAndTheRestIsKept(t *testing.T) {
	phone := apptest.Open(t, "#/calc/ysgarth/outnumbered")
	phone.Type("Attack", "80")
	phone.Type("Defense", "70000")
	assert.Contains(t, phone.Text(), "Defense must be from 0 to 9,999")
	assert.Equal(t, "80", phone.Value("Attack"))

	phone.Type("Defense", "60")
	phone.Type("Share for each foe (%): Foe 3", "50")
	assert.Contains(t, phone.Text(), "Defense by foe 60, 45, 30 Attack by foe 80, 60, 40")
}

func TestTheSignButtonMakesANegativeNumber(t *testing.T) {
	phone := apptest.Open(t, "#/calc/ysgarth/size-cost")
	phone.Type("Change in Size", "5")
	phone.Tap("Change the sign")
	assert.Equal(t, "-5", phone.Value("Change in Size"))
	assert.Contains(t, phone.Text(), "Starting points 15")
}

func TestACalculatorFollowsHouseRules(t *testing.T) {
	phone := apptest.Open(t, "#/calc/psrc/drops")
	phone.Type("Levels 1", "3")
	phone.Tap("Roll")
	assert.Contains(t, phone.Text(), "Party Level 2 Potions")

	phone.Go("#/house-rules/psrc")
	phone.Tap("Round to the nearest")
	phone.Go("#/calc/psrc/drops")
	assert.Contains(t, phone.Text(), "Party Level 3")
	assert.NotContains(t, phone.Text(), "Potions")
}

func TestARollTakesRealDiceAndIsLogged(t *testing.T) {
	phone := apptest.Open(t, "#/calc/psrc/check")
	phone.Tap("Real dice", "Roll")
	phone.Faces(6, 6, 6)
	assert.Contains(t, phone.Status(), "Success: Yes")
	phone.Go("#/log")
	assert.Contains(t, phone.Text(), "6 6 6")
}

func TestAThousandsCommaDoesNotSplitAListsEntry(t *testing.T) {
	phone := apptest.Open(t, "#/calc/ysgarth/shield")
	phone.Type("Body areas 1", "1,200")
	assert.Contains(t, phone.Text(), "Cover left −1,150")
}
