package psrc_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

func TestEveryTypeStartsWithItsKitAndSaves(t *testing.T) {
	weapons := map[psrc.Guild]string{psrc.Hunter: "Energy Blade", psrc.Ranger: "Energy Gun", psrc.Focus: "Fire Wand"}
	require.Len(t, psrc.Types(), 18)
	for _, kind := range psrc.Types() {
		c, _, err := psrc.NewCharacter("Cally", kind, dice.Given(6, 5, 4))
		require.NoError(t, err)
		assert.Equal(t, weapons[kind.Guild()], c.Fighter(nil).Actions()[0].Name)
		assert.Equal(t, []int{15, 1}, []int{c.Meseta, c.Resistance(psrc.Physical, nil).Value})
		assert.Equal(t, kind.Guild() == psrc.Focus, c.Knows("Zonde"))
		assert.Equal(t, kind, psrc.TypeOf(kind.Guild(), kind.Race(), kind.Female()))

		saved, err := json.Marshal(c)
		require.NoError(t, err)
		var loaded psrc.Character
		require.NoError(t, json.Unmarshal(saved, &loaded))
		require.NoError(t, loaded.Check())
		assert.Equal(t, c, loaded)
	}
}

func TestAStatExplainsItself(t *testing.T) {
	c := hero(t, "HUnewearl", psrc.MAG{DEF: 3})
	require.NoError(t, c.SetEffect(psrc.Effect{Condition: psrc.Zalure, Turns: 1, Amounts: [2]int{5, 2}}))
	want := rules.Total("EVP", "psrc/characters#evp",
		rules.Part{Value: 10}, rules.Part{Label: "DEF 3 × 100% (Newman)", Value: 3}, rules.Part{Label: "Zalure", Value: -2})
	want.Purpose = "Evasion: the total that an attack needs to hit you."
	assert.Equal(t, want, c.Stat(psrc.EVP))
	assert.Zero(t, c.Stat(psrc.DFP).Value)
}

func TestImpossibleCharactersAreNamed(t *testing.T) {
	for saved, want := range map[string]string{
		`{"type":"H"}`:                                "no type",
		`{"mag":{"pow":-1}}`:                          "POW is −1",
		`{"hp":11}`:                                   "HP is 11, but must be from 0 to 10",
		`{"hp":0}`:                                    "DOWN",
		`{"dead":true}`:                               "dead",
		`{"meseta":-1}`:                               "meseta",
		`{"gear":[{"kind":"blade","rank":4}]}`:        "rank",
		`{"gear":[{"kind":"wand","rank":1}]}`:         "element",
		`{"gear":[{"kind":"whip"}]}`:                  "whip",
		`{"techniques":["Foie","Foie"]}`:              "twice",
		`{"potions":{"Tea":1}}`:                       "Tea",
		`{"effects":[{"condition":"HOT","turns":1}]}`: "HOT dice",
	} {
		c := hero(t, "HUmar", psrc.MAG{})
		require.NoError(t, json.Unmarshal([]byte(saved), c))
		assert.ErrorContains(t, c.Check(), want, saved)
	}
}

func TestFeedingRaisesTheMaximumButNotHP(t *testing.T) {
	c := hero(t, "HUmar", psrc.MAG{POW: 3})
	require.NoError(t, c.SetPotions("Monomate", 2))
	feeding := c.Feeding(psrc.Potions()[0])
	assert.Equal(t, []string{"level 3 → 4", "ATP 4 → 6", "HP 13 → 14"}, feeding.Changes)
	assert.Equal(t, "1/2", feeding.Chance.String())
	for _, face := range []int{3, 4} {
		_, err := c.Feed("Monomate", dice.Given(face))
		require.NoError(t, err)
		assert.Equal(t, face, c.MAG.POW)
	}
	assert.Equal(t, 13, c.HP)
	_, err := c.Feed("Monomate", dice.Given(6))
	assert.ErrorContains(t, err, "has no Monomate")
}

func TestAFeneShortensWhatIsPicked(t *testing.T) {
	c := hero(t, "HUmar", psrc.MAG{})
	c.Effects = []psrc.Effect{{Condition: psrc.Cold, Turns: 2}, {Condition: psrc.Deband, Turns: 9}, {Condition: psrc.Jellen, Turns: 5}}
	require.NoError(t, c.SetPotions("Monofene", 2))
	_, err := c.Use("Monofene", c, nil, dice.Given(3))
	require.NoError(t, err)
	_, err = c.Use("Monofene", c, []psrc.Condition{psrc.Deband}, dice.Given(1))
	require.NoError(t, err)
	assert.Equal(t, []psrc.Effect{{Condition: psrc.Deband, Turns: 8}, {Condition: psrc.Jellen, Turns: 2}}, c.Effects)
}

func TestShopping(t *testing.T) {
	c, friend := hero(t, "RAmar", psrc.MAG{DEX: 5}), hero(t, "RAcast", psrc.MAG{DEX: 6})
	carbine := psrc.Weapons(psrc.Fire)[4]
	require.ErrorContains(t, c.CanBuy(carbine, nil), "3,994 more meseta")
	c.Meseta = 4000
	_, err := c.Buy(carbine, nil)
	require.NoError(t, err)
	require.ErrorContains(t, c.Equip(2, true), "needs ATA 6")

	_, err = c.GiveGear(friend, 2)
	require.NoError(t, err)
	require.NoError(t, friend.Equip(2, true))
	require.NoError(t, friend.Check())
	_, err = friend.Sell(2)
	require.NoError(t, err)
	_, err = friend.GiveMeseta(c, 406)
	require.NoError(t, err)
	assert.Equal(t, []int{406, 0}, []int{c.Meseta, friend.Meseta})
	_, err = friend.GiveMeseta(c, -5)
	assert.Error(t, err)
}

func TestLearningListsWhatIsLacking(t *testing.T) {
	c := caster(t)
	_, err := c.Learn("Gifoie")
	require.ErrorContains(t, err, "needs Foie and MST 7 and 794 more meseta")
	c.Meseta = 400
	_, err = c.Learn("Foie")
	require.NoError(t, err)
	assert.Equal(t, []string{"Zonde", "Foie"}, c.Techniques)
	assert.Zero(t, c.Meseta)
}

func TestTheHospitalHealsThoseWhoSurviveTheTrip(t *testing.T) {
	party := []*psrc.Character{hero(t, "HUcast", psrc.MAG{}), hero(t, "HUnewm", psrc.MAG{})}
	var mission psrc.Mission
	require.NoError(t, mission.Accept(party))
	_, err := mission.Depart(party, dice.Given())
	require.NoError(t, err)
	party[0].SetHP(0)
	party[1].SetHP(0)
	_, err = mission.Return(party, dice.Given(3, 4))
	require.NoError(t, err)
	assert.Equal(t, psrc.Vitals{HP: 10, TP: 5}, party[0].Vitals)
	assert.True(t, party[1].Dead)

	_, err = mission.Depart(party, dice.Given())
	require.NoError(t, err)
	_, err = mission.Nightfall(party)
	require.NoError(t, err)
	assert.True(t, party[0].Dead)
	assert.False(t, mission.Accepted())
}

func TestHouseRulesOutsideFights(t *testing.T) {
	assert.Equal(t, 2, psrc.PartyLevel([]int{2, 3}, nil).Value)
	assert.Equal(t, 3, psrc.PartyLevel([]int{2, 3}, rules.HouseRules{"party-level": "nearest"}).Value)

	c := caster(t, "Foie")
	party, mission := []*psrc.Character{c}, psrc.Mission{Levels: []int{1}}
	assert.Equal(t, 1000, mission.Payment(party, 2, nil).Pay)
	assert.Equal(t, 3000, mission.Payment(party, 2, rules.HouseRules{"commission": "completed"}).Pay)

	capped := rules.HouseRules{"armor-cap": "printed"}
	heavy := psrc.Gear{Kind: psrc.Barrier, Resistances: psrc.Resistances{psrc.Physical: 6}}
	c.Meseta = 6000
	require.ErrorContains(t, c.CanBuy(heavy, capped), "ARM 4")
	_, err := c.Buy(heavy, nil)
	require.NoError(t, err)
	assert.Equal(t, []int{7, 5}, []int{c.Fighter(nil).Reduction(psrc.Physical), c.Fighter(capped).Reduction(psrc.Physical)})

	c.Dead = true
	_, err = c.Respawn("Heir", "HUmar", dice.Seeded(1), nil)
	require.ErrorContains(t, err, "only with a Focus")
	_, err = c.Respawn("Heir", "FOmar", dice.Seeded(1), rules.HouseRules{"respawn-techniques": "kept"})
	require.NoError(t, err)
	assert.Equal(t, []string{"Zonde", "Foie"}, c.Techniques)
}

func TestAMissionOnRagolMustHaveBegun(t *testing.T) {
	require.NoError(t, (&psrc.Mission{Levels: []int{1}, Trips: 1, OnRagol: true}).Check())
	require.ErrorContains(t, (&psrc.Mission{Trips: 1, OnRagol: true}).Check(), "has a mission")
}
