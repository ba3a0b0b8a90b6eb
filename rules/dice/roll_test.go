package dice_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/rules/dice"
)

func parse(t *testing.T, text string) *dice.Expr {
	t.Helper()
	expr, err := dice.Parse(text)
	require.NoError(t, err, text)
	return expr
}

func TestRollRecordsEveryDie(t *testing.T) {
	for _, c := range []struct {
		text    string
		faces   []int
		total   int
		working string
	}{
		{" 4d6kh3+2 # strength", []int{1, 5, 3, 6}, 16, "4d6kh3 (1 dropped, 5, 3, 6)+2"},
		{"2d6!", []int{6, 6, 6, 1, 2}, 21, "2d6! (6 exploded, 6 exploded, 1, 6 exploded, 2)"},
		{"2d6!!kl1", []int{6, 6, 6, 1, 2}, 8, "2d6!!kl1 (13 exploded as 6 + 6 + 1 dropped, 8 exploded as 6 + 2)"},
		{"2d6rr<3", []int{1, 2, 2, 5, 3}, 8, "2d6rr<3 (1 rerolled to 2 rerolled to 5, 2 rerolled to 3)"},
		{"2d6ro1kh1", []int{1, 3, 5}, 5, "2d6ro1kh1 (1 rerolled to 5, 3 dropped)"},
		{"2d6kh1ro1", []int{1, 3}, 3, "2d6kh1ro1 (1 dropped, 3)"},
		{"d6ro1!", []int{1, 6, 1}, 7, "d6ro1! (1 rerolled to 6 exploded, 1)"},
		{"d6!ro1", []int{6, 1, 6}, 12, "d6!ro1 (6 exploded, 1 rerolled to 6)"},
		{"3d6kl2>=5", []int{6, 5, 1}, 1, "3d6kl2>=5 (6 dropped, 5 counted, 1)"},
		{"2d66!", []int{6, 6, 1, 2, 3, 4}, 112, "2d66! (66 exploded, 34, 12)"},
		{"-(d6[a]+d4)/2", []int{1, 2}, -2, "-(d6 (1)[a]+d4 (2))/2"},
		{"d6 vs 0d6", []int{3}, 3, "d6 (3)"},
		{"{d8!,d6!}kh1+1", []int{8, 1, 5}, 10, "{d8! (8 exploded, 1),d6! (5 dropped)}kh1+1"},
		{"{2d6+d8}kh2", []int{1, 6, 3}, 9, "{2d6 (1 dropped, 6)+d8 (3)}kh2"},
		{"(d4)d6sd", []int{2, 3, 6}, 9, "(d4 (2))d6sd (6, 3)"},
		{"2d10<(d6+2)", []int{2, 9, 6}, 1, "2d10 (2 counted, 9)<(d6 (6)+2)"},
		{"3d10>=8f1", []int{1, 8, 9}, 1, "3d10>=8f1 (1 failed, 8 counted, 9 counted)"},
		{"d6!p+d4mi2", []int{6, 6, 1, 1}, 13, "d6!p (6 exploded, 6 taken as 5 exploded, 1 taken as 0)+d4mi2 (1 taken as 2)"},
		{"if(2d6>=7,d8,d4)", []int{1, 5, 4}, 4, "if(2d6 (1, 5)>=7,d8,d4 (4))"},
		{"d6! adv", []int{6, 5, 1}, 7, "d6! (7 exploded as 6 + 1, 5 dropped) adv"},
		{"d20 vs d12+1", []int{6, 5}, 6, "d20 (6) vs d12 (5)+1"},
		{"d666+d{-3,7}", []int{1, 2, 3, -3}, 120, "d666 (123)+d{-3,7} (-3)"},
		{"7/-2", nil, -4, "7/-2"},
	} {
		source := dice.Given(c.faces...)
		roll := parse(t, c.text).Roll(source)
		require.NoError(t, source.Err(), c.text)
		assert.Equal(t, c.total, roll.Total, c.text)
		assert.Equal(t, c.working, roll.Working())
	}
}

func TestGoalAndLabel(t *testing.T) {
	roll := parse(t, "d6+1 > 4 ＃ Zoë's\x1baxe ").Roll(dice.Given(4))
	assert.Equal(t, 5, roll.Total)
	assert.True(t, roll.Success)
	assert.Equal(t, "5 or more", roll.Goal.String())
	assert.Equal(t, "Zoë's axe", roll.Label)
	assert.False(t, parse(t, "d6 vs 5").Roll(dice.Given(4)).Success)
}

func TestACountOfOneDieIsShownAsItsFace(t *testing.T) {
	expr := parse(t, "d%<=45")
	assert.Equal(t, 0, expr.Roll(dice.Given(84)).Total)
	shown := rolls.Shown(expr).Roll(dice.Given(84))
	assert.Equal(t, "d% (84)", shown.Working())
	assert.Equal(t, "45 or less", shown.Goal.String())
	assert.False(t, shown.Success)
	several := parse(t, "2d10<=4")
	assert.Same(t, several, rolls.Shown(several))
}

func TestNamedOutcomes(t *testing.T) {
	for text, names := range map[string]map[int]string{
		"d20: 6- Miss, 7–9 Yes, but, 10+ Hit # move":          {1: "Miss", 9: "Yes, but", 20: "Hit"},
		"d%: 01-05 Crit, 96-00 Fumble":                        {5: "Crit", 50: "", 100: "Fumble"},
		"d6: 1, 3, 5 Odd, 2 or less Two":                      nil,
		"d6: 1, 3, 5 Odd, 6 = Six":                            {3: "Odd", 4: "", 6: "Six"},
		"d6-4: -3--1 Bad, 0 to 1 Fair, ≥2 Good":               {1: "Bad", 5: "Fair", 6: "Good"},
		"d8: 2 - Miss, 3 - 5 - Mixed, 6 +1 ongoing, 7 + Hit,": {1: "Miss", 4: "Mixed", 6: "+1 ongoing", 8: "Hit"},
		"d8: up to 1 A, 2/3 B, 4 or 5 Orcs, 6. D, 7 and up E": {1: "A", 3: "B", 5: "Orcs", 6: "D", 8: "E"},
		"d%: 1-50% Low":                      {50: "Low"},
		"d6: 3- 1 wound, 4 or more 2 wounds": {1: "1 wound", 6: "2 wounds"},
	} {
		expr, err := dice.Parse(text)
		require.Equal(t, names == nil, err != nil, text)
		for face, name := range names {
			assert.Equal(t, name, expr.Roll(dice.Given(face)).Outcome, text)
		}
	}
}

func TestSeveralRolls(t *testing.T) {
	for text, want := range map[string][]string{
		"d20+5; 2d6 # axe; 2: x": {"d20+5|", "2d6|axe; 2: x"},
		"d4;2 # d6 # stats":      {"d4|", "d6|stats", "d6|stats"},
		"/r 2 4d6 k3 Stats":      {"4d6 k3|Stats", "4d6 k3|Stats"},
		"2#4":                    {"2#4|4"},
		"2 # d6 apples":          {"2 # d6 apples|d6 apples"},
		"/r d20 (stealth)":       {"/r d20 (stealth)|(stealth)"},
		"1+2#d6":                 {"1+2#d6|d6"},
		"/r d20 round 2":         {"/r d20 round 2|round 2"},
		"/r 2d6 max damage":      {"/r 2d6 max damage|max damage"},
	} {
		exprs, err := rolls.Parse(text)
		require.NoError(t, err, text)
		var got []string
		for _, expr := range exprs {
			got = append(got, expr.String()+"|"+expr.Roll(dice.Seeded(1)).Label)
		}
		assert.Equal(t, want, got)
	}
}

func TestHintsOfferTheOtherReading(t *testing.T) {
	for text, other := range map[string]string{
		"12d6>5": "12d6>=5", "2d6ro<3": "2d6ro<=3", "6x4d6kh3": "6#4d6kh3", "2d6x-1": "2d6!-1", "d20cs>=19+5": "d20+5",
	} {
		hints := rolls.Hints(parse(t, text))
		require.Len(t, hints, 1, text)
		assert.Equal(t, other, hints[0].Other)
	}
	assert.Empty(t, rolls.Hints(parse(t, "2d6x10+5d10cs>=8 > 3")))
}

func TestADieExplodesTwentyTimesAtMost(t *testing.T) {
	for _, text := range []string{"d6!", "d6!!", "d6!6!6"} {
		source := dice.Given(slices.Repeat([]int{6}, 21)...)
		assert.Equal(t, 126, parse(t, text).Roll(source).Total, text)
		assert.NoError(t, source.Err(), text)
	}
}

func TestEndlessLookingRollsStaySmall(t *testing.T) {
	roll := parse(t, "50d10000!>1"+strings.Repeat("!>1rr>1rr<10000", 10)).Roll(dice.Seeded(1))
	assert.Len(t, roll.Terms[0].Dice, 50*21)
	assert.Equal(t, 50*21*10000, roll.Total)
	assert.Less(t, len(roll.Terms[0].Dice[0].Rerolled()), 50)
}

func TestStubbornRerollsStayFair(t *testing.T) {
	seen := map[int]int{}
	for _, die := range parse(t, "1000d10000rr>4").Roll(dice.Seeded(1)).Terms[0].Dice {
		seen[die.Value]++
	}
	assert.InDeltaMapValues(t, map[int]int{1: 250, 2: 250, 3: 250, 4: 250}, seen, 50)
}

func TestGivenFaces(t *testing.T) {
	for want, faces := range map[string][]int{
		"too few faces: 1 given, and the roll next needs 3 faces from 1 to 6 (2d66)": {1},
		"too many faces: 6 given, but the roll takes 5":                              {1, 2, 3, 4, 0, 1},
		"impossible face: number 5 is 2, but its die shows -1 to 1":                  {1, 2, 3, 4, 2},
	} {
		source := dice.Given(faces...)
		parse(t, "2d66+dF").Roll(source)
		assert.EqualError(t, source.Err(), want)
	}
}

func TestSeededRollsRepeat(t *testing.T) {
	seeded, random := dice.Seeded(7).Roll(40, 6, ""), dice.Random().Roll(40, 6, "")
	assert.Equal(t, seeded, dice.Seeded(7).Roll(40, 6, ""))
	assert.NotEqual(t, random, dice.Random().Roll(40, 6, ""))
}
