// Package ysgarth holds the nine rules of Ysgarth, sixth edition, that survive
// in our damaged copy, and a [Character] record that its player fills in.
//
// Results keep their fractions, because the book gives no rounding.
package ysgarth

import (
	"math/big"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// ID names the game in addresses, commands and saved records.
const ID = "ysgarth"

// Limits on what a player may enter. They are ours, and far above anything in play.
const (
	MaxScore  = 9_999      // a characteristic, level, rating or cost; hit points; Activity Points
	MaxAmount = 10_000_000 // a price, or a total of experience
)

// System describes the game.
func System() rules.System {
	return rules.System{
		ID: ID, Name: "Ysgarth", ShortName: "Ysgarth",
		About: "Old-school fantasy built on skills. You need the book: this is a sheet and a few calculators.",
		Calculators: []rules.Calculator{
			groupLimitsCalculator(), sizeCostCalculator(), startingExperienceCalculator(),
			contributionCalculator(), resistanceCalculator(),
			shieldCalculator(), outnumberedCalculator(),
			experienceCalculator(), resaleCalculator(),
		},
		Rulings: rulings(),
	}
}

func join(values []int, separator string) string {
	return strings.Join(kit.Texts(values, numeral.Format), separator)
}

func percentOf(value, percent int) *big.Rat { return big.NewRat(int64(value)*int64(percent), 100) }

// decimal is exact here: no fraction in these rules is finer than a percentage of a hundredth.
func decimal(value *big.Rat) string { return numeral.Decimal(value, 4) }

func score(name, label string, example int) rules.Input {
	return kit.Whole(name, label, 0, MaxScore, example)
}
