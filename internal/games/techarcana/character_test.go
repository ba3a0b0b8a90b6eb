package techarcana

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

func character(levels map[string]int) *Character {
	c := NewCharacter("Oru")
	for name, level := range levels {
		c.Rating(name).Points = level
	}
	return &c
}

func TestAbilityBudget(t *testing.T) {
	for name, test := range map[string]struct {
		levels  map[string]int
		house   rules.HouseRules
		warning string
	}{
		"the bonus in its group": {map[string]int{Strength: 7}, nil, ""},
		"one too many":           {map[string]int{Strength: 8}, nil, "Ability points: 1 over the budget of 12."},
		"the house rule":         {map[string]int{Strength: 8}, rules.HouseRules{"racial-points": "3"}, ""},
		"the bonus elsewhere": {
			map[string]int{Strength: 0, Agility: 0, Resolve: 9}, nil, "Ability points: 1 over the 10 allowed outside Physical.",
		},
	} {
		c := character(test.levels)
		assert.Equal(t, test.warning, c.PointBudget(Ability, test.house).Warning, name)
		assert.NoError(t, c.Check(), name)
	}
}

func TestATraitOfTheSameNameMoves(t *testing.T) {
	c := character(map[string]int{Resolve: 3})
	c.AddTrait(Trait{Entry{Name: "resolve"}, Capability, Social})
	assert.Equal(t, 3, c.PointBudget(Capability, nil).Spent)
	assert.Len(t, c.Traits, len(namedTraits()))
}

func TestTheBoostLastsASceneThreeTimesADay(t *testing.T) {
	c := character(nil)
	boost := c.AllPowers()[0]
	for range 3 {
		_, err := c.Use(boost)
		require.NoError(t, err)
		assert.Equal(t, []int{2, 1, 7, 3}, []int{c.Level(Strength), c.Level(Resolve), c.MaxHealth(), c.Actions().Value})
		require.ErrorContains(t, c.CanUse(boost), "already lasts")
		c.NewScene()
		assert.Equal(t, 1, c.Level(Strength))
	}
	require.ErrorContains(t, c.CanUse(boost), "no uses left until a new day")
	c.NewDay()
	assert.Equal(t, 3, c.UsesLeft(boost))
}

func TestASceneRestoresItsUses(t *testing.T) {
	c := character(nil)
	c.Powers = []Power{{Entry: Entry{Name: "Roar"}, Uses: 1, Per: Scene, Group: Social}}
	_, err := c.Use(c.Powers[0])
	require.NoError(t, err)
	require.Error(t, c.CanUse(c.Powers[0]))
	c.NewScene()
	assert.NoError(t, c.CanUse(c.Powers[0]))
}

func TestFromBruisesToDeath(t *testing.T) {
	c := character(nil)
	c.Wounds = Wounds{3, 4, 4}
	event := c.TakeDamage(Minor, 4, dice.Given(6))
	assert.Equal(t, Wounds{1, 0, 5}, c.Wounds)
	assert.Equal(t, "Oru takes 3 Minor", Wording.Report(event).Title)
	assert.Equal(t, []string{"difficulty +2", "−2 dice", "−1 action"}, c.Penalties())

	c.TakeDamage(Severe, 1, dice.Given())
	_, err := c.Attempt(Strength, "", Circumstances{}, dice.Seeded(1))
	require.ErrorContains(t, err, "Oru is incapacitated")
	for _, face := range []int{7, 8} {
		assert.True(t, c.NeedsStabilising())
		_, err = c.Stabilise(dice.Given(face))
		require.NoError(t, err)
	}
	assert.False(t, c.NeedsStabilising())

	c.TakeDamage(Severe, 4, dice.Given())
	assert.True(t, c.NeedsStabilising(), "a new Severe wound calls for a new roll")
	c.TakeDamage(Severe, 1, dice.Given())
	c.NewDay()
	assert.Equal(t, Dead, c.State())
}

func TestHealing(t *testing.T) {
	c := character(map[string]int{Endurance: 2})
	c.Wounds = Wounds{4, 3, 2}
	c.PassHour()
	assert.Equal(t, Wounds{2, 3, 2}, c.Wounds)
	c.NewDay()
	assert.Equal(t, Wounds{0, 1, 1}, c.Wounds)
}

func TestWillpower(t *testing.T) {
	c := character(nil)
	event, err := c.Oppose(2, dice.Given(8, 10, 7))
	require.NoError(t, err)
	assert.Equal(t, "Oru shakes it off, 2 against 2", Wording.Report(event).Title)
	event, err = c.Oppose(2, dice.Given(8, 1, 7))
	require.NoError(t, err)
	assert.Equal(t, "Oru gives way, 1 against 2", Wording.Report(event).Title)

	_, err = c.Attempt(Strength, "", Circumstances{Willpower: 2}, dice.Seeded(1))
	require.ErrorContains(t, err, "1 Willpower left today, and this takes 2")
	c.NewDay()
	assert.Equal(t, 3, c.WillpowerLeft())
}

func TestExperienceBuysLevelsOutsideTheBudget(t *testing.T) {
	c := character(map[string]int{Strength: 7, ArcaneLore: 10})
	c.ExperienceEarned = 40
	_, err := c.Raise(Strength)
	require.NoError(t, err)
	_, err = c.RaiseWillpower()
	require.NoError(t, err)
	_, err = c.Raise(Manipulation)
	require.NoError(t, err)
	assert.Equal(t, []int{8, 4, 15, 1}, []int{c.Level(Strength), c.Willpower().Value, c.Experience().Value, c.Notoriety().Value})
	assert.Empty(t, c.PointBudget(Ability, nil).Warning)

	_, err = c.Raise(Strength)
	require.ErrorContains(t, err, "costs 16 experience, and Oru has 15")
	_, err = c.Raise(ArcaneLore)
	assert.ErrorContains(t, err, "stops at 10")
}

func spell(name string, element Element) Spell {
	return Spell{Entry: Entry{Name: name}, Element: element, Cost: 2, Circle: 3, Actions: 3, Damage: Damage{Severity: Minor}}
}

func TestRanksGiveSpellsAndPoints(t *testing.T) {
	c := character(map[string]int{ArcaneLore: 1})
	for _, name := range []string{"Mist", "Rain", "Tide"} {
		assert.Empty(t, c.SpellBudget().Warning)
		_, err := c.Learn(KnownSpell{Spell: spell(name, Water)}, 0)
		require.NoError(t, err)
	}
	assert.Equal(t, "Spells from ranks: at least 1 must be of fire.", c.SpellBudget().Warning)

	c.ExperienceEarned = 5
	report, err := c.Learn(KnownSpell{spell("Spark", Fire), true}, 5)
	require.NoError(t, err)
	assert.Equal(t, "Circle 3 takes at least 9 days of study", report.Steps[0].Text)
	assert.Equal(t, 3, c.SpellBudget().Spent)

	c.Magic.Allot(Wind, 11)
	assert.Equal(t, "Elemental points: 1 over the budget of 10.", c.ElementBudget().Warning)
}

func TestAFailedSpellStillCosts(t *testing.T) {
	c := character(map[string]int{ArcaneLore: 1})
	c.Magic.SetMaxPoints(3)
	event, err := c.Cast(spell("Spark", Fire), nil, Circumstances{Presence: "lesser"}, dice.Given(6, 1))
	require.NoError(t, err)
	assert.Equal(t, "Failure: Spark", Wording.Report(event).Title)
	assert.ErrorContains(t, c.CanCast(spell("Spark", Fire)), "costs 2 Arcane Points, and Oru has 1")
}

func TestCheckNamesTheImpossible(t *testing.T) {
	for want, spoil := range map[string]func(*Character){
		"a name is missing":                          func(c *Character) { c.Name = " " },
		"the size cannot be “huge”":                  func(c *Character) { c.OwnSize = "huge" },
		"Strength: the level is −1":                  func(c *Character) { c.Traits[0].Points = -1 },
		"Arcane Lore: the level is 11":               func(c *Character) { c.Rating(ArcaneLore).Points = 11 },
		"two traits cannot both be named “strength”": func(c *Character) { c.Traits[1].Name = "strength" },
		"Minor is 5":                            func(c *Character) { c.Wounds.Minor = 5 },
		"experience spent is 1":                 func(c *Character) { c.ExperienceSpent = 1 },
		"an element cannot be “void”":           func(c *Character) { c.Magic.Allot("void", 1) },
		"Physical boost: the period cannot be ": func(c *Character) { c.Race.Power.Per = "" },
	} {
		c := character(nil)
		spoil(c)
		assert.ErrorContains(t, c.Check(), want)
	}
}
