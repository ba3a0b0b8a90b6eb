package ysgarth

import (
	"math/big"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// plainRoll is the action that rolls a d100 beside a rating.
func plainRoll(name string, rating *big.Rat) ui.Action {
	return func(tx *ui.Tx) error {
		tx.Say(ysgarth.PlainRoll(tx.Dice, name, rating))
		return nil
	}
}

func whole(n int) *big.Rat { return big.NewRat(int64(n), 1) }

func decimal(r *big.Rat) string { return numeral.Decimal(r, 2) }

func chance(rating *big.Rat) string { return numeral.Percent(ysgarth.ChanceAtMost(rating), 0) }

// atMost is the note on a d100's button: "≤55: 55%".
func atMost(rating *big.Rat) string { return "≤" + decimal(rating) + ": " + chance(rating) }

func chanceKey() g.Node {
	return widget.Hint("Each chance is of rolling the rating or less. Your book says what succeeds.")
}
