package rolls

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
)

// outcome gives each roll's total and label, and then what each hint offers.
func outcome(t *testing.T, text string, faces ...int) (rolled string, hints []string) {
	exprs, err := Parse(text)
	require.NoError(t, err, text)
	source := dice.Given(faces...)
	var totals []string
	for _, expr := range exprs {
		roll := expr.Roll(source)
		totals = append(totals, strings.TrimSpace(fmt.Sprint(roll.Total, " ", roll.Label)))
		for _, hint := range Hints(expr) {
			hints = append(hints, hint.Other)
		}
	}
	require.NoError(t, source.Err(), text)
	return strings.Join(totals, "; "), hints
}

func TestARollMeansWhatItsWriterMeant(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  string
	}{
		{"/roll 2d8 ! Cold bite", []int{8, 3}, "11 Cold bite"},
		{"/roll 2d8 !soak", []int{8, 3}, "11 soak"},
		{"/roll d8 + 1 ! 2nd try, with advantage", []int{8}, "9 2nd try, with advantage"},
		{"/roll d8 ! 3rd try", []int{8}, "8 3rd try"},
		{"/roll d8! ! 🔥", []int{8, 1}, "9 🔥"},
		{"/roll d20 ! Hit; d8 ! Hurt", []int{20, 8}, "20 Hit; 8 Hurt"},
		{"/r d20 to hit; d8 bite; and claw", []int{20, 8}, "20 to hit; 8 bite; and claw"},
		{"/roll (Bite) d8+1 ! twice", []int{3}, "4 Bite: twice"},
		{"/roll 2 (Grit) 3d8 k2", []int{1, 2, 3, 4, 5, 6}, "5 Grit; 11 Grit"},
		{"/roll (d2) d6", []int{1, 5}, "5"},
		{"/r d20+5 Sleight of hand", []int{1}, "6 Sleight of hand"},
		{"3k6", []int{1, 2, 3}, "6"},
		{"2W6 + W4", []int{1, 2, 3}, "6"},
		{"2д6+к6", []int{1, 2, 3}, "6"},
		{"1T6+2T4", []int{1, 2, 3}, "6"},
		{"(1+1) W6kh1", []int{1, 5}, "5"},
		{"3k6k2", []int{1, 2, 3}, "5"},
		{"4d6k3", []int{1, 2, 3, 4}, "9"},
		{"3T6t5", []int{1, 5, 6}, "2"},
	} {
		got, hints := outcome(t, c.text, c.faces...)
		assert.Equal(t, c.want, got, c.text)
		assert.Empty(t, hints, c.text)
	}
}

func TestARollThatMayMeanSomethingElseSaysSo(t *testing.T) {
	for text, other := range map[string]string{
		"/roll 3 d8+1":       "/roll 3#d8+1",
		"/roll +d20":         "/roll d20 adv",
		"-d20 + 3":           "d20 dis + 3",
		"/roll 3 +d20":       "/roll 3#d20 adv",
		"/roll +d%":          "",
		"d8!>=4":             "d8! vs 4",
		"d8!=4":              "abs(d8 - 4) vs 1",
		"/roll 2d6 !":        "/roll 2d6 #",
		"/roll 2d6! Fire":    "/roll 2d6 # Fire",
		"/roll 4d3 fudge":    "",
		"/roll 2d6 fire + 3": "",
		"/r d20 then 2d6":    "",
		"d20+5t10":           "",
		"d6+3d10t7":          "",
		"2d8-2d6 d1":         "",
		"d10 dh":             "",
		"!r 4d6k3":           "",
		"!r 2d6>=5":          "!r 2d6 vs 5",
		"2 > 1":              "if(2 > 1, 1, 0)",
	} {
		exprs, err := Parse(text)
		require.NoError(t, err, text)
		if hints := Hints(exprs[0]); assert.Len(t, hints, 1, text) {
			assert.Equal(t, other, hints[0].Other, text)
		}
	}
}

func TestARefusalOffersWhatWasMeantOrNothing(t *testing.T) {
	for text, want := range map[string][]string{
		"/roll 3d8 e":        {"/roll 3d8!"},
		"/roll 3d10 c f1 t7": nil,
		"/roll 3 cpr":        nil,
		"/roll 4d10 t8 ie10": {"/roll 4d10!t8"},
		"3d8e8":              {"3d8!"},
		"3d8e6":              {"3d8!>=6", "3d8!6"},
		"4d6 ir2 + 1":        {"4d6rr<=2 + 1"},
		"4d6r2":              {"4d6ro<=2", "4d6rr2"},
		"5d6km3":             {"5d6dl1dh1"},
		"2d6 adv1":           {"3d6dl1"},
		"4d6 tl2":            {"4d6<=2"},
		"5d10s7":             {"5d10>=7"},
		"5d8cs":              {"5d8cs8"},
		"4d8-L":              {"4d8dl1"},
		"4d10 f1 t7":         {"4d10t7f1"},
		"(d8! d10!)k1":       {"{d8!,d10!}kh1"},
		"(d8, d10)kh1":       {"{d8,d10}kh1"},
		"(4d6)k3":            {"{4d6}kh3"},
		"d20 // 2":           {"d20 / 2"},
		"2d10<d6+2":          {"2d10<(d6+2)", "(2d10)<d6+2"},
		"5k3":                {"5d3", "5d10!!kh3"},
		"(Bite) d8":          {"d8 # Bite"},
		"2d6 ! Fire":         {"2d6 # Fire", "2d6 ! # Fire"},
		"d8+1 != 4":          {"abs(d8+1 - 4) vs 1"},
		"d8+1 !> 4":          nil,
		"d8+1 /= 4":          nil,
		"d8+1 ~= 4":          nil,
		"d8+1 not = 4":       nil,
		"d20+1 vs less 10":   nil,
		"4d6+2k3":            nil,
		"4cod":               nil,
		"(1, 2, 3)k3":        nil,
	} {
		_, err := Parse(text)
		var refusal *dice.Refusal
		if assert.ErrorAs(t, err, &refusal, text) {
			assert.Equal(t, want, refusal.Suggestions, text)
		}
	}
}
