package odds_test

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

func parse(t *testing.T, text string) *dice.Expr {
	t.Helper()
	expr, err := dice.Parse(text)
	require.NoError(t, err)
	return expr
}

func solve(t *testing.T, text string) *odds.Distribution {
	t.Helper()
	d, err := odds.Of(parse(t, text))
	require.NoError(t, err, text)
	return d
}

func listed(d *odds.Distribution) map[int]string {
	chances := map[int]string{}
	for total, chance := range d.Outcomes() {
		chances[total] = chance.RatString()
	}
	return chances
}

// Each pair takes two different methods to numbers too large for brute force.
func TestMethodsAgree(t *testing.T) {
	for text, same := range map[string]string{
		"{15d8+15d8}kh12": "30d8kh12",
		"{9d6+9d6}dl3dh4": "18d6dl3dh4",
		"(d1+29)d10>=8f1": "30d10>=8f1",
		"(d2*20)d20+d2":   "if(d2=1,20d20,40d20)+d2",
		"(d2-1)d30!":      "(d2-1)*d30!",
		"(d1+4)d6!":       "5d6!",
		"{d12!,d6!}kl1":   "{d12!,d6!,999}dh2",
		"90d6":            "40d6+50d6",
		"40d8ro<3":        "15d8ro<3+25d8ro<3",
		"6d4!":            "d4!!+5d4!",
		"30d10kl12":       "132-30d10kh12",
		"25d6rr1kh9":      "25d5kh9+9",
		"12d66kh12":       "12d6*10+12d6",
		"40d6rr3>=5":      "40d5>=4",
		"40d10!!cs>=8":    "40d10>=8",
		"d100/d1":         "d10*10+d10-10",
	} {
		assert.Equal(t, listed(solve(t, same)), listed(solve(t, text)), text)
	}
}

func TestWindowsAddUpToTheWholePool(t *testing.T) {
	mean := new(big.Rat)
	for _, text := range []string{"30d8kh10", "30d8dh10dl10", "30d8kl10"} {
		mean.Add(mean, solve(t, text).Mean())
	}
	assert.Equal(t, "135", mean.RatString())
}

func TestLargeExpressionsWork(t *testing.T) {
	for _, text := range []string{
		"1000d6", "100d100", "d10000+d10000", "1000d10>=8", "1000d20kh1", "200d10kh100", "10d10!!kh5", "20d6!!kh10",
		"100d6ro1kh50", "50d6!", "d1000!", "100d6+100d8", "d100*d100", "d6*1000000000000+d6", "100d10!cs>=8",
		"1000d10!!cs>=8", "100d10!kh10", "10d6!dl1", "6d6!dl1dh1", "(d100)d6", "(10d10)d10>=8", "(2d6+3)d10!kh3", "3d{0,1,1000000}",
		"max(d10000,d10000)", "{10d6+10d8+10d10}kh15", "{d6!,d8!,d10!,d12!}kh2", "ceil(d100/d100)", "100d10<(d10)",
	} {
		d := solve(t, text)
		assert.Equal(t, "1", d.AtLeast(d.Min()).RatString(), text)
	}
}

func TestRefusals(t *testing.T) {
	for want, texts := range map[error][]string{
		odds.ErrTooLarge: {
			"1000d10000", "1000d100", "1000d10000kh500", "1000d10000!!kh500", "1000d6!", "d10000*d10000", "d10000!>1",
			"1000d10000dl1dh1", "1000d100!kh500", "(d900)d10000", "500d100!dl9dh9", "{500d1000+500d999}kh400",
			"round(d10000/d10000)", "900d10000<(d10000)", "{20d20kh9+d6}kh3", strings.Repeat("d100*", 6) + "d100",
		},
		odds.ErrOrder: {"{4d6!kh3+2d8}kh2", "d6!ro1", "4d6kh3!", "4d6kh3rr1", "d6!!!"},
	} {
		for _, text := range texts {
			_, err := odds.Of(parse(t, text))
			require.ErrorIs(t, err, want, text)
			assert.ErrorContains(t, err, "the roll itself still works")
		}
	}
}

func TestWithinKeepsToItsBudget(t *testing.T) {
	_, err := odds.Within(parse(t, "20d6+4"), time.Millisecond)
	require.NoError(t, err)
	_, err = odds.Within(parse(t, "1000d6"), time.Millisecond)
	assert.ErrorIs(t, err, odds.ErrTooLarge)
}

func TestSum(t *testing.T) {
	d := odds.Sum(3, 6)
	assert.Equal(t, "1/2", d.AtLeast(11).RatString())
	assert.Equal(t, "1/54", d.Between(0, 4).RatString())
	assert.Equal(t, "0", d.Between(9, 8).RatString())
	assert.Equal(t, map[int]string{0: "1"}, listed(odds.Sum(0, 6)))
}

func TestBars(t *testing.T) {
	assert.Equal(t, []odds.Bar{{10, 10, 0.5}, {20, 20, 0.5}}, solve(t, "d2*10").Bars(50))
	assert.Equal(t, []odds.Bar{{1, 4, 0.4}, {5, 8, 0.4}, {9, 10, 0.2}}, solve(t, "d10").Bars(3))
	for _, text := range []string{"5", "d6!", "100d6", "d66", "-d20*d20", "d2*9007199254740+d6", "100d6kh1"} {
		d := solve(t, text)
		bars, sum := d.Bars(20), 0.0
		for _, bar := range bars {
			sum += bar.Chance
		}
		assert.LessOrEqual(t, len(bars), 20, text)
		assert.InDelta(t, 1, sum, 1e-9, text)
		assert.Equal(t, []int{d.Min(), d.Max()}, []int{bars[0].Low, bars[len(bars)-1].High}, text)
	}
}
