package dicetext

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func found(text string, style Style) (exprs []string) {
	for match := range All(text, style) {
		exprs = append(exprs, match.Expr)
	}
	return exprs
}

func TestDiceInText(t *testing.T) {
	for text, want := range map[string][]string{
		"Age 15+2d6, gold 10×d4 + d10 + 5.":                     {"15+2d6", "10×d4 + d10 + 5"},
		"(2d6+6)×5, 5 × (d6 + 1), (3d6×5)+10, (1d6)×10":         {"(2d6+6)×5", "5 × (d6 + 1)", "(3d6×5)+10", "(1d6)×10"},
		"Depth 100 - 2d10 feet, 10 x 1d6, 20-1d6":               {"100 - 2d10", "10 x 1d6", "20-1d6"},
		"1d4+4HD, 1d4+9hp, 1d6+2days, hurt -1d4":                {"1d4+4", "1d4+9", "1d6+2", "-1d4"},
		"3 - 2d6 wolves; 11-12 - 1d4 bears; level 9 - 1d6 rats": {"2d6", "1d4", "1d6"},
		"bite (1d6) × 2, 2 × claw (1d4), 7 (2d6) + 3 (1d6)":     {"1d6", "1d4", "2d6", "1d6"},
		"1d6/2, 1d8/2 levels, 1d8/19-20, 1/1d4, 3d6 ÷ 3":        {"1d6/2", "1d8", "1d8", "1d4", "3d6 ÷ 3"},
		"rats—1d6 of them, a mid-1d4 roll, 1d6 × 1 000":         {"1d6", "1d4", "1d6 × 1000"},
		"1d6 × 1.5, 1.5 × 1d6, 2d6×½, ½ × d8, 1d4 × 10k":        nil,
		"D3, D16, D30, D666 or d666, d00, d88":                  {"D3", "D16", "D30", "D666", "d666", "d100", "(d8*10+d8)"},
		"2k6, 3K6+1, 3к6 и 2д6+6, 2W6, 2T6":                     {"2d6", "3d6+1", "3d6", "2d6+6", "2d6", "2d6"},
		"k6, к6, д6, W20, T6":                                   {"d6", "d6", "d6", "d20", "d6"},
		"２Ｄ６＋１点":                                                {"2D6+1"},
		"Saves D12 W13 P14 B15 S16 (2)":                         nil,
		"SV D8 W10 P10; D10, W12, P13; D12/W13":                 nil,
		"WS3 S4 T4 W2, roll 5k3 or 6k4, 10k gold":               nil,
		"1d4+4 × 10, 1d4 + 4 × 10":                              {"(1d4+4) × 10", "1d4 + 4 × 10"},
		"3d6 + -1, 3d6+-1, 2d8 - −2, d6 + (-1), d6 + +1":        {"3d6 + -1", "3d6+-1", "2d8 - -2", "d6 + (-1)", "d6 + 1"},
		"1d6--2 of them, 1d6 +/- 1":                             {"1d6", "1d6"},
		"a die (d4 - d10), d4-d12, 1d4–1d8, 2d6-4d6":            {"d4", "d10", "d4", "d12", "1d4", "1d8", "2d6", "4d6"},
		"d6-d6, d20 - d4, d4 − d10":                             {"d6-d6", "d20 - d4", "d4 - d10"},
		"Roll d6 x d4, or 1d6 × 1d8 for the row and the column": {"d6", "d4", "1d6", "1d8"},
		"d6 x d10 gp, 2d6 × 1d4 wolves":                         {"d6 x d10", "2d6 × 1d4"},
		"Roll 2d6.":                                             {"2d6"},
		"a club (d10), or D20 and d%":                           {"d10", "D20", "d%"},
		"7 (2d6 + 3) fire, 1d4 − 1 cold":                        {"2d6 + 3", "1d4 - 1"},
		"4d6kh3 or 4dF, then d66":                               {"4d6kh3", "4dF", "d66"},
		"2d6 × 1,000 gp and 3d6x10gp":                           {"2d6 × 1000", "3d6x10"},
		"d6+d8, d6/d8":                                          {"d6+d8", "d6", "d8"},
		"1d6+STR; 1d8 + 2nd level":                              {"1d6", "1d8"},
		"Take 1d6! Two d6s, a 1d4-hour":                         {"1d6", "d6", "1d4"},
		"ダメージは2d6です":                                            {"2d6"},
		"1d6 - dead men tell no tales":                          {"1d6"},
		"and 3 dwarves, 2nd, add10, D&D":                        nil,
		"a 3D map, 3d printing, 2d art":                         nil,
		"room D6, areas D4, vitamin D3":                         nil,
		"#3d6, 4d2f, 1.5d6, d20.png, a_d6":                      nil,
		"id6 d0 0d6 d1 d2024 5000d6":                            nil,
	} {
		assert.Equal(t, want, found(text, Prose), text)
	}
}

func TestBareDice(t *testing.T) {
	assert.Equal(t, []string{"3d+2", "1d", "2d"}, found("3d+2 to hit, 1d potions, 2d, a 3D map, d, 2days", Bare))
}

func FuzzAll(f *testing.F) {
	for _, text := range []string{"(2d6+6)×5 - (1", "-d4 x2к6/2", "D12 W13, 1,000-２Ｄ６", "1k 2w 3d"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for style := range Header + 1 {
			done := 0
			for match := range All(text, style) {
				assert.True(t, done <= match.Start && match.Start < match.End && match.End <= len(text) && Valid(match.Expr))
				done = match.End
			}
		}
	})
}
