package sheet

import (
	"math/big"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Checks are the four tasks.
var Checks = ruleset.Checks{Difficulty: taskTarget.Initial, Of: func(_ *ui.View, record *save.Record) (all []ruleset.Check) {
	c := record.Value().(*records.CharacterRecord)
	for _, task := range psrc.Tasks() {
		chance := func(difficulty int) *big.Rat { return c.TaskChance(task, difficulty, false) }
		all = append(all, ruleset.Check{
			Name: task.Name, Notes: ruleset.DiceAndChance("3d6"+numeral.Signed(c.Stat(task.Stat).Value), chance), Refusal: c.CanAttempt(task),
			Roll: func(tx *ui.Tx) (ruleset.Rolled, error) {
				total, step := c.RollTask(task, tx.Dice)
				return ruleset.Rolled{Total: total, Steps: []rules.Step{step}}, nil
			},
		})
	}
	return all
}}
