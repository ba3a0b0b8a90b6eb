package techarcana

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/rules/dice"
)

func TestChancesMatchEveryPossibleRoll(t *testing.T) {
	for difficulty := easiest; difficulty <= hardest; difficulty++ {
		pool := fixedPool("", "", part("", 3), difficulty)
		var atLeast [6]int64
		for n := range 1000 {
			successes, _ := pool.roll(dice.Given(n%10+1, n/10%10+1, n/100+1))
			for reached := range successes + 1 {
				atLeast[reached]++
			}
		}
		for successes, rolls := range atLeast {
			assert.Equal(t, big.NewRat(rolls, 1000).String(), pool.Chance(successes).String(), "%d at %d", successes, difficulty)
		}
	}
}

func TestTaskPools(t *testing.T) {
	for name, test := range map[string]struct {
		ability, capability, health int
		how                         Circumstances
		dice, difficulty            int
	}{
		"no levels still roll a die":         {0, 0, 5, Circumstances{}, 1, 8},
		"wounds never take the last die":     {1, 0, 1, Circumstances{}, 1, 9},
		"Willpower adds to that last die":    {1, 0, 1, Circumstances{Willpower: 1}, 2, 9},
		"difficulty stops at 10":             {0, 2, 3, Circumstances{Target: Small}, 2, 10},
		"the range applies after modifiers":  {9, 0, 3, Circumstances{Target: Small, Modifier: 1}, 9, 3},
		"focus and a Large target both ease": {2, 1, 5, Circumstances{Target: Large, Focus: 2}, 3, 3},
	} {
		pool := taskPool(part("A", test.ability), part("C", test.capability), test.how, test.health)
		assert.Equal(t, []int{test.dice, test.difficulty}, []int{pool.Dice.Value, pool.Difficulty.Value}, name)
	}
}

func TestWorkingNamesEachPart(t *testing.T) {
	pool := taskPool(part(Strength, 3), part("Climb", 2), Circumstances{Target: Small, Focus: 1}, 4)
	assert.Equal(t, "Dice 5 = 3 (Strength) + 2 (Climb)", explain(pool.Dice).Text)
	assert.Equal(t, "Difficulty 6 = 8 − 3 (Strength) + 1 (Small target) − 1 (focus) + 1 (wounds)", explain(pool.Difficulty).Text)
}

func TestDamageByGrade(t *testing.T) {
	for successes, want := range []int{0, 3, 5, 5, 6, 7} {
		assert.Equal(t, want, damageDealt(5, successes).Value, "%d successes", successes)
	}
}
