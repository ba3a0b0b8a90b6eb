package ruleset

import (
	"math/big"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Checks are the rolls of a game's sheets that the GM can ask for.
type Checks struct {
	// Of lists a character's.
	Of func(v *ui.View, character *save.Record) []Check
	// Difficulty is the total that is usually asked for, or 0 where the roll itself says how it went.
	Difficulty int
	// CountsSuccesses marks a game whose totals are numbers of successes.
	CountsSuccesses bool
}

// A Check is one roll of one character.
type Check struct {
	Name string
	// Notes give the dice, and the chance of reaching a difficulty. That is 0 if it is hidden, or there is none.
	Notes   func(difficulty int) []string
	Refusal error
	Roll    func(tx *ui.Tx) (Rolled, error)
}

// Rolled is what came of a Check.
type Rolled struct {
	Total int
	// Outcome is the game's own word for it, if it has one.
	Outcome string
	Steps   []rules.Step
}

// DiceAndChance is a Check's Notes, from its dice and its chance of reaching a total.
func DiceAndChance(dice string, chance func(difficulty int) *big.Rat) func(int) []string {
	return func(difficulty int) []string {
		if difficulty == 0 {
			return []string{dice}
		}
		return []string{dice, numeral.Percent(chance(difficulty), 0)}
	}
}

// Success and Failure are the outcomes of a roll that has a goal of its own. They are stored in English, and worded when they are shown.
const (
	Success = "success"
	Failure = "failure"
)
