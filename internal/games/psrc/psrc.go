// Package psrc holds the rules of Phantasy Star: Ragol's Curse.
//
// A [Character] saves choices alone, and derives each attribute from its [MAG].
// A method that changes one returns a report of what happened, or an error that
// says why not and leaves everything as it was.
//
// Characters and monsters fight as a [Fighter], a view that writes through to
// their own HP, TP, effects and potions. A [Fight] adds rounds and turns.
//
// Every die has six sides, and every fraction rounds down.
package psrc

import "github.com/tableside/tableside/internal/core/rules"

// Limits on what a character or monster may hold. They are ours, and far above what play reaches.
const (
	MaxScore   = 99 // a MAG attribute, a resistance, a monster's attribute or an effect's turns
	MaxDice    = 12 // an attack's damage dice
	MaxMeseta  = 99_999_999
	MaxPotions = 999 // of each name
)

// System describes the game.
func System() rules.System {
	return rules.System{
		ID:          "psrc",
		Name:        "Phantasy Star: Ragol's Curse",
		ShortName:   "Ragol's Curse",
		About:       "Hunters with blades, guns and techniques explore a planet whose colony has vanished. Quick to learn.",
		Calculators: calculators(),
		Rulings:     rulings(),
	}
}
