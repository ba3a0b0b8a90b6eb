package ysgarth

import (
	"fmt"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// checks are a plain d100 beside each characteristic and skill.
var checks = ruleset.Checks{Of: func(_ *ui.View, record *save.Record) (all []ruleset.Check) {
	add := func(name string, rating int) {
		all = append(all, ruleset.Check{
			Name: name, Notes: func(int) []string { return []string{atMost(whole(rating))} },
			Roll: func(tx *ui.Tx) (ruleset.Rolled, error) {
				steps := ysgarth.PlainRoll(tx.Dice, name, whole(rating)).Steps
				return ruleset.Rolled{Total: steps[0].Faces[0], Outcome: fmt.Sprint("rating ", rating), Steps: steps}, nil
			},
		})
	}
	c := record.Value().(*ysgarth.Character)
	for _, characteristic := range c.Characteristics {
		add(characteristic.Name, characteristic.Value)
	}
	for _, skill := range c.Skills {
		add(skill.Name, skill.Rating)
	}
	return all
}}
