package dice_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
