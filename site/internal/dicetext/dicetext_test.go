package dicetext

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func found(text string, bare bool) (exprs []string) {
	for match := range All(text, bare) {
		exprs = append(exprs, match.Expr)
	}
	return exprs
}

func TestDiceInText(t *testing.T) {
	for text, want := range map[string][]string{
		"Roll 2d6.":                        {"2d6"},
		"a club (d10), or D20 and d%":      {"d10", "D20", "d%"},
		"7 (2d6 + 3) fire, 1d4 − 1 cold":   {"2d6 + 3", "1d4 − 1"},
		"4d6kh3 or 4dF, then d66":          {"4d6kh3", "4dF", "d66"},
		"2d6 × 1,000 gp and 3d6x10gp":      {"2d6 × 1000", "3d6x10"},
		"d6+d8, d6/d8":                     {"d6+d8", "d6", "d8"},
		"1d6+STR; 1d8 + 2nd level":         {"1d6", "1d8"},
		"Take 1d6! Two d6s, a 1d4-hour":    {"1d6", "d6", "1d4"},
		"ダメージは2d6です":                       {"2d6"},
		"1d6 - dead men tell no tales":     {"1d6"},
		"and 3 dwarves, 2nd, add10, D&D":   nil,
		"a 3D map, 3d printing, 2d art":    nil,
		"room D6, areas D4, vitamin D3":    nil,
		"#3d6, 4d2f, 1.5d6, d20.png, a_d6": nil,
		"id6 d0 0d6 d1 d2024 5000d6":       nil,
	} {
		assert.Equal(t, want, found(text, false), text)
	}
}

func TestBareDice(t *testing.T) {
	assert.Equal(t, []string{"3d+2", "1d", "2d"}, found("3d+2 to hit, 1d potions, 2d, a 3D map, d, 2days", true))
}
