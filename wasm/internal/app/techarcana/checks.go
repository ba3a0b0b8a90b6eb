package techarcana

import (
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// checks are each Ability, alone and with each Capability.
var checks = ruleset.Checks{Difficulty: ta.Half, CountsSuccesses: true, Of: func(_ *ui.View, record *save.Record) (all []ruleset.Check) {
	c := record.Value().(*ta.Character)
	add := func(name, ability, capability string) {
		all = append(all, ruleset.Check{
			Name: name, Refusal: c.CanAct(),
			Notes: func(successes int) []string {
				pool := c.TaskPool(ability, capability, ta.Circumstances{})
				return ruleset.DiceAndChance(pool.Size(), pool.Chance)(successes)
			},
			Roll: func(tx *ui.Tx) (ruleset.Rolled, error) {
				event, err := characters.Edit(tx, record.ID).Attempt(ability, capability, ta.Circumstances{}, tx.Dice)
				return ruleset.Rolled{Total: event.Number, Steps: event.Steps}, err
			},
		})
	}
	for _, ability := range c.Ratings(ta.Ability) {
		add(ability.Name, ability.Name, "")
		for _, capability := range c.Ratings(ta.Capability) {
			add(ability.Name+" + "+capability.Name, ability.Name, capability.Name)
		}
	}
	return all
}}
