// Package techarcana holds the rules of TechArcana, as far as its excerpt gives them.
//
// A [Character] saves a player's choices, and derives every number from them. It
// builds a [Pool] for each kind of roll, so the chance shown first and the roll
// itself cannot disagree. The excerpt has no lists, so a [Race], [Trait], [Power],
// [Weapon] or [Spell] is whatever a player enters from their own book.
package techarcana

import "github.com/tableside/tableside/internal/core/rules"

// ID names the game in addresses, commands and saved records.
const ID = "techarcana"

// System describes the game.
func System() rules.System {
	return rules.System{
		ID: ID, Name: "TechArcana", ShortName: "TechArcana",
		About: "Starfarers, firearms and elemental magic, played with handfuls of ten-sided dice.",
		Calculators: []rules.Calculator{
			statsCalculator(), rollCalculator(), damageCalculator(), resistCalculator(), woundsCalculator(),
			xpCalculator(), notorietyCalculator(), castCalculator(), elementsCalculator(),
		},
		Rulings: rulings,
	}
}
