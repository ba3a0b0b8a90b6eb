package psrc_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// give puts some homebrew on a sheet, and checks it.
func give(c *psrc.Character, h psrc.Homebrew) error {
	switch kind := psrc.GearKind(h.Like); kind {
	case psrc.Blade, psrc.Gun, psrc.Wand, psrc.Frame, psrc.Barrier:
		return c.AddGear(psrc.Gear{Kind: kind, Homebrew: h})
	}
	c.Homebrew = append(c.Homebrew, h)
	return c.Check()
}

func TestHomebrewWithTheBooksNumbersHasItsOddsAndForecast(t *testing.T) {
	mag := psrc.MAG{POW: 9, DEF: 3, MIND: 9, DEX: 3}
	book, own := hero(t, "HUmar", mag, "Gizonde", "Resta"), hero(t, "HUmar", mag)
	book.Gear, own.Gear = nil, nil
	require.NoError(t, book.AddGear(psrc.Gear{Kind: psrc.Wand, Rank: 1, Element: psrc.Ice}))
	require.NoError(t, book.AddGear(psrc.StockArmor()[1]))
	require.NoError(t, book.SetPotions("Dimate", 1))
	for _, h := range []psrc.Homebrew{
		{Like: "wand", Dice: 1, Element: psrc.Ice}, {Like: "frame", Resistances: psrc.Resistances{4}},
		{ID: "a", Like: "Zonde", Element: psrc.Lightning, Dice: 2, Targets: 2, TP: 4}, {ID: "b", Like: "Resta", Dice: 2, TP: 6},
		{ID: "c", Like: "Monomate", Dice: 2},
	} {
		h.Name = "Twin"
		require.NoError(t, give(own, h))
	}
	require.NoError(t, own.SetPotions("c", 1))
	require.NoError(t, own.Check())

	target := psrc.Target{EVP: 12, Android: true, Resistances: psrc.Resistances{1, 0, 2, 3}}.Fighter("it")
	theirs, ours := book.Fighter(nil), own.Fighter(nil)
	require.Len(t, ours.Actions(), 4)
	for i := range 2 {
		assert.Equal(t, "Twin (homebrew)", ours.Actions()[i].Name)
		assert.Equal(t, theirs.Odds(&theirs.Actions()[i], target, false, nil), ours.Odds(&ours.Actions()[i], target, false, nil))
	}
	foe := psrc.Monster{Name: "Bear", HP: 25, EVP: 12, ATA: 6, Attacks: []psrc.Attack{{Dice: 2, Bonus: 5}}}
	want := forecast(t, []*psrc.Character{book}, foe, 2)
	assert.Equal(t, want, forecast(t, []*psrc.Character{own}, foe, 2))
	own.Homebrew[0].Dice = 6
	assert.Greater(t, forecast(t, []*psrc.Character{own}, foe, 2).Win.Chance, want.Win.Chance)
}

func TestTheStrongestHomebrewLeavesEveryoneValid(t *testing.T) {
	for _, like := range psrc.Techniques() {
		h := psrc.Homebrew{ID: "a", Name: "Most", Like: like.Name, Element: psrc.Dark, TP: 1}
		h.Dice, h.Targets = h.MostDice(), psrc.MaxTargets
		assert.Equal(t, regexp.MustCompile(`\dd`).MatchString(like.Summary()), h.Dice > 0, "whether %s rolls dice", like.Name)
		for seed := range uint64(20) {
			mag := psrc.MAG{POW: 30, DEF: 30, MIND: 30, DEX: 30}
			caster, other := hero(t, "HUmar", mag), hero(t, "HUmar", mag)
			other.HP--
			require.NoError(t, other.SetEffect(psrc.Cold.Typical()))
			require.NoError(t, give(caster, h))
			actor := caster.Fighter(nil)
			action, err := actor.Action(h.ID)
			require.NoError(t, err)
			_, err = actor.Act(psrc.Order{Action: action, Targets: []*psrc.Fighter{other.Fighter(nil)}}, dice.Seeded(seed), nil)
			require.NoError(t, err)
			require.NoError(t, other.Check(), like.Name)
		}
	}
}

func TestImpossibleHomebrewIsRefused(t *testing.T) {
	for why, h := range map[string]psrc.Homebrew{
		"needs a name":                {ID: "a", Like: "gun", Dice: 1},
		"no gear, potion or techniqu": {ID: "a", Name: "X", Like: "Laser"},
		"the number of dice":          {ID: "a", Name: "X", Like: "Foie", Dice: 7, TP: 1, Targets: 1},
		"the number of targets":       {ID: "a", Name: "X", Like: "Foie", Dice: 1, TP: 1},
		"the TP cost":                 {ID: "a", Name: "X", Like: "Anti"},
		"needs an element":            {ID: "a", Name: "X", Like: "Megid", Dice: 1, TP: 1, Targets: 1},
		"at least one point":          {ID: "a", Name: "X", Like: "frame"},
		"the price":                   {ID: "a", Name: "X", Like: "gun", Dice: 1, Price: -1},
		"an id of its own":            {ID: "Dimate", Name: "X", Like: "Monomate", Dice: 1},
	} {
		assert.ErrorContains(t, give(hero(t, "HUmar", psrc.MAG{}), h), why)
	}
}
