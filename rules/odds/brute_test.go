package odds_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// A census hands the roller every sequence of faces that it can ask for.
type census struct {
	expr    *dice.Expr
	chances map[int]*big.Rat
	// unseen is the chance of the sequences that were too unlikely to follow.
	unseen, success big.Rat
	rarest          *big.Rat
}

func takeCensus(expr *dice.Expr, rarest *big.Rat) *census {
	c := &census{expr: expr, chances: map[int]*big.Rat{}, rarest: rarest}
	c.follow(nil, big.NewRat(1, 1))
	return c
}

func (c *census) follow(faces []int, chance *big.Rat) {
	source := dice.Given(faces...)
	roll := c.expr.Roll(source)
	next, short := errors.AsType[*dice.Shortage](source.Err())
	switch {
	case short && chance.Cmp(c.rarest) < 0:
		c.unseen.Add(&c.unseen, chance)
	case short:
		var possible []int
		for face := next.Low; face <= next.High; face++ {
			possible = append(possible, face)
		}
		if next.Faces != nil {
			possible = *next.Faces
		}
		each := new(big.Rat).Quo(chance, big.NewRat(int64(len(possible)), 1))
		for _, face := range possible {
			c.follow(append(faces, face), each)
		}
	default:
		if c.chances[roll.Total] == nil {
			c.chances[roll.Total] = new(big.Rat)
		}
		c.chances[roll.Total].Add(c.chances[roll.Total], chance)
		if roll.Success {
			c.success.Add(&c.success, chance)
		}
	}
}

// check holds the odds to the census: exactly, unless some sequences went unseen.
func (c *census) check(t require.TestingT) {
	d, err := odds.Of(c.expr)
	require.NoError(t, err, c.expr)
	surplus := new(big.Rat)
	for _, chance := range d.Outcomes() {
		require.Positive(t, chance.Sign())
		surplus.Add(surplus, chance)
	}
	require.Equal(t, "1", surplus.RatString(), c.expr)
	for total, seen := range c.chances {
		require.GreaterOrEqual(t, d.Between(total, total).Cmp(seen), 0, "%s: total %d", c.expr, total)
		surplus.Sub(surplus, seen)
	}
	require.Equal(t, c.unseen.RatString(), surplus.RatString(), c.expr)
	if d.Success() != nil && c.unseen.Sign() == 0 {
		require.Equal(t, c.success.RatString(), d.Success().RatString(), c.expr)
	}
}

func smallPool(t *rapid.T) string {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "part") }
	return pick("", "0", "2", "3", "4", "(d2+1)", "(d3-1)") + pick("d2", "d3", "d4", "dF", "d{-2,1,1,5}") +
		pick("", "", "", "ro1", "ro>1", "rr1", "ro<2rr2", "rr2ro1", "mi2", "ma1ro1") + pick("", "", "!", "!", "!!", "!1", "!!<=1", "!p") +
		pick("", "", "", "mi2", "ma2") + smallCut(t)
}

func smallCut(t *rapid.T) string {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "part") }
	return pick("", "", "", "kh", "kl2", "kh2", "dl1", "dh1", "dl1dh1", "dh2dl1", "kh3kl1", "dl1kl2dl1", "dh1kh2", "k0") +
		pick("", "", "", "", "cs>=2", "cs=1", "cs<2", "cs>=2f1", "cs<=(d2)")
}

func TestOddsMatchBruteForce(t *testing.T) {
	expressions := rapid.Custom(func(t *rapid.T) *dice.Expr {
		form := rapid.SampledFrom([]string{
			"%s", "%s", "%s vs 3", "(%s)<2", "%s+d3", "d3-%s", "-%s/2", "%s*(d3-2)", "%s/(2*d2-3)", "7/(%s+30)", "10*%s+d2=21",
			"{%s,d3}CUT", "{d2+1,%s,d2!}CUT", "{%s}CUT", "{%s+2d3}CUT", "{d2!+%s}CUT", "%s vs d3", "(%s)<d4", "max(%s,d3)", "min(2,d4,%s)", "abs(%s-3)",
			"ceil(%s/2+d2/3)", "round(%s/(2*d2-3)/2)", "floor(max(%s/3,1/d2)*2)", "if(%s>=2,d2,-d3)", "ceil(if(d2=1,%s/2,1/3))", "d3+%s adv",
		}).Draw(t, "form")
		expr, _ := dice.Parse(fmt.Sprintf(strings.Replace(form, "CUT", smallCut(t), 1), smallPool(t)))
		return expr
	}).Filter(func(expr *dice.Expr) bool {
		if expr == nil {
			return false
		}
		_, err := odds.Of(expr)
		return !errors.Is(err, odds.ErrOrder)
	})
	for seed := range 900 {
		takeCensus(expressions.Example(seed), big.NewRat(1, 800)).check(t)
	}
}

// These have few enough sequences to follow each to its end, the twentieth explosion included.
func TestOddsMatchEverySequence(t *testing.T) {
	for _, text := range []string{
		"d6!", "2d3!", "2d3!!kh1", "2d3!!kl1", "2d2!cs=2", "2d3ro1!", "2d3!!cs>=7", "2dF!!<0dl1", "d66!", "d66ro<40",
		"2d66kh1", "2d66>=35", "5d6dl1dh1", "5d4kh3cs=3", "6d3kl4", "5d5kh3", "3d4ro<3kh2", "d20*d12/d4",
		"2d3!kh1", "3d2!kh2", "2d3!dl1", "2d3!pdh1", "3d2!dl1dh1", "2d3!kl2cs=3", "d666", "{d2!,d3!}kh1", "{3d3kh2+2d4}kh2", "(d2)d2!kh1",
		"{2d2!kh2}kl1", "{2d2!kh2+d3}>=2", "d3!p adv", "d20<=12 dis",
	} {
		t.Run(text, func(t *testing.T) {
			c := takeCensus(parse(t, text), new(big.Rat))
			assert.Zero(t, c.unseen.Sign())
			c.check(t)
		})
	}
}

// FuzzOdds checks that whatever the roller gives, the odds allow.
func FuzzOdds(f *testing.F) {
	for _, text := range []string{
		"4d6ro1!!kh3", "3dF!<0cs=1", "2d66rr>40dl1/(d2*2-3)", "5d4dl1dh1>=2",
		"{d8!p,d6+1,3}kh2>=(d4)f1", "{4d6kh2+(d2)d8!}dl1dh1", "(d4)d{-1,0,9}mi0", "if(d20>=11,ceil(d6/d4),max(1,abs(dF))) vs d6",
	} {
		f.Add(text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		expr, err := dice.Parse(text)
		if err != nil {
			return
		}
		if d, err := odds.Within(expr, 10*time.Millisecond); err == nil {
			total := expr.Roll(dice.Seeded(seed)).Total
			require.Positive(t, d.Between(total, total).Sign())
			require.Equal(t, "1", d.AtLeast(d.Min()).RatString())
			require.NotEmpty(t, d.Bars(10))
		}
	})
}
