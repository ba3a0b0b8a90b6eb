package move_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

func text(formula string) *sheet.Text { return &sheet.Text{Value: sheet.AsFormula(formula)} }

func named(pairs ...string) (all []sheet.Assignment) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, sheet.Assignment{Path: pair[0], To: text(pair[1])})
	}
	return all
}

func number(id, start string) *sheet.Field {
	return &sheet.Field{Named: sheet.Named{ID: id, Label: strings.ToUpper(id[:1]) + id[1:]}, Type: sheet.Number, Start: text(start)}
}

// gameWith has one sheet, with this roll.
func gameWith(t require.TestingT, m *sheet.Move) *sheet.Game {
	m.ID, m.Label = "move", "Move"
	game := &sheet.Game{
		Sheets: []*sheet.Sheet{{Named: sheet.Named{ID: "hero"}, Rolls: []*sheet.Move{m}, Fields: []*sheet.Field{
			{Named: sheet.Named{ID: "hp", Label: "HP"}, Type: sheet.Meter, Max: text("20")},
			number("level", "3"), number("armour", "15"), number("luck", "2"),
			{Named: sheet.Named{ID: "damage", Label: "Damage"}, Type: sheet.Dice, Start: &sheet.Text{Value: "1d8 + @level fire"}},
			{Named: sheet.Named{ID: "gear", Label: "Gear"}, Type: sheet.List, Columns: []*sheet.Field{number("wear", "1")}},
		}}},
		Fight: sheet.Fight{Conditions: []*sheet.Condition{{Name: "Blessed"}, {Name: "On fire", Add: named("armour", "-1", "hp.max", "-5")}}},
	}
	require.Empty(t, append(game.Check(), move.Check(game)...))
	return game
}

func body(game *sheet.Game, name string) *move.Body {
	return &move.Body{ID: name, Name: name, Reading: game.Sheets[0].Read(&sheet.Values{})}
}

func value(b *move.Body, id string) int {
	n, _ := b.Number(b.Sheet().Field(id))
	return n
}

func TestSettingATargetsColumnReadsTheRollersNumbers(t *testing.T) {
	rust := &sheet.Move{Targets: "one", Set: named("target.gear.wear", "@wear + @level")}
	game := gameWith(t, rust)
	hero := game.Sheets[0]
	gear := hero.Field("gear")
	target := &move.Body{ID: "Bo", Reading: hero.Read(&sheet.Values{Numbers: map[string]int{"level": 9}, Lists: map[string][]sheet.Row{"gear": {{ID: "a"}}}})}
	_, err := move.New(rust, body(game, "Ada"), nil, nil).Play([]*move.Body{target}, dice.Given())
	require.NoError(t, err)
	n, err := target.Rows(gear)[0].Number(gear.Columns[0])
	require.NoError(t, err)
	assert.Equal(t, 4, n)
}

func attack() *sheet.Move {
	return &sheet.Move{Targets: sheet.OneTarget, Rolled: named("die", "if(@luck > 2, 2d20kh1, d20)"), Outcomes: []*sheet.Outcome{
		{Name: "Critical", When: text("@die = 20"), Deal: text("@damage + dice(@damage)"), Give: []*sheet.Text{{Value: "on_fire"}}},
		{Name: "Hit", When: text("@die + @level + if(@blessed, 2, 0) >= @target.armour"), Deal: text("@damage")},
		{Name: "Miss", Set: named("luck", "@luck + 1")},
	}, After: []*sheet.Move{{Named: sheet.Named{ID: "again"}, Needs: text("@luck > 0"), Reroll: []*sheet.Text{{Value: "die"}}, Set: named("luck", "@luck - 1")}}}
}

func working(result *move.Result) (lines []string) {
	for _, step := range result.Steps {
		lines = append(lines, step.Text)
	}
	return lines
}

func TestTheWorkingShowsOnlyTheBranchTakenWithNames(t *testing.T) {
	for _, c := range []struct {
		mine, theirs string
		faces        []int
		want         []string
	}{
		{"", "", []int{17, 4}, []string{"d20 (17) + Level 3 = 20 against Armour 15", "Damage: 1d8 (4) + Level 3 = 7"}},
		{"Blessed", "On fire", []int{8}, []string{"d20 (8) + Level 3 + Blessed 2 = 13 against Armour 14 (On fire −1)", "Luck 2 + 1 = 3"}},
		{"", "", []int{20, 4, 5}, []string{"d20 (20)", "Damage: 1d8 (4) + Level 3 + 1d8 (5) = 12"}},
	} {
		game := gameWith(t, attack())
		ada, ogre, source := body(game, "Ada"), body(game, "Ogre"), dice.Given(c.faces...)
		ada.SetCondition(c.mine, true)
		ogre.SetCondition(c.theirs, true)
		result, err := move.New(game.Sheets[0].Rolls[0], ada, nil, nil).Play([]*move.Body{ogre}, source)
		require.NoError(t, errors.Join(err, source.Err()))
		assert.Equal(t, c.want, working(result))
	}
}

func TestAFailureIsExplainedByItsTargetAndNotByAFumble(t *testing.T) {
	under := &sheet.Move{Rolled: named("die", "d20", "panic", "(@luck - 2)d6"), Outcomes: []*sheet.Outcome{
		{Name: "Success", When: text("@die <= @armour")}, {Name: "Fumble", When: text("@die = 20")}, {Name: "Failure"},
	}}
	result, err := move.New(under, body(gameWith(t, under), "Ada"), nil, nil).Play(nil, dice.Given(18))
	require.NoError(t, err)
	assert.Equal(t, []string{"d20 (18) against Armour 15"}, working(result))

	ladder := &sheet.Move{Rolled: named("hits", "2d6>=6"), Outcomes: []*sheet.Outcome{
		{Name: "Great", When: text("@hits >= 2")}, {Name: "Success", When: text("@hits = 1")}, {Name: "Failure"},
	}}
	result, err = move.New(ladder, body(gameWith(t, ladder), "Ada"), nil, nil).Play(nil, dice.Given(1, 2))
	require.NoError(t, err)
	assert.Contains(t, working(result), "Hits 0 against 1")
}

func TestPlayersGetTheWorkingWithoutAFoesNumbers(t *testing.T) {
	game := gameWith(t, attack())
	ada, ogre := body(game, "Ada"), body(game, "Ogre")
	ogre.Secret = true
	result, err := move.New(game.Sheets[0].Rolls[0], ada, nil, nil).Play([]*move.Body{ogre}, dice.Given(17, 4))
	require.NoError(t, err)
	assert.Equal(t, "d20 (17) + Level 3 = 20", result.Steps[0].ForPlayer)
	result, err = move.New(game.Sheets[0].Rolls[0], ogre, nil, nil).Play([]*move.Body{ada}, dice.Given(17, 4))
	require.NoError(t, err)
	assert.Empty(t, result.Steps[0].ForPlayer+result.Steps[1].ForPlayer)
}

func TestAnAreaRollsOnceAndSetsOnceForEachOutcome(t *testing.T) {
	game := gameWith(t, &sheet.Move{
		Targets: sheet.ManyTargets, Once: named("burn", "2d6"), Rolled: named("save", "d20"), Set: named("luck", "@luck - 1"),
		Outcomes: []*sheet.Outcome{{Name: "Saved", When: text("@save >= 13"), Deal: text("@burn / 2"), Set: named("luck", "@luck + 10")}, {Name: "Burnt", Deal: text("@burn"), Set: named("luck", "@luck + 100")}},
	})
	ada, targets, source := body(game, "Ada"), []*move.Body{body(game, "A"), body(game, "B"), body(game, "C")}, dice.Given(5, 6, 13, 2, 3)
	_, err := move.New(game.Sheets[0].Rolls[0], ada, nil, nil).Play(targets, source)
	require.NoError(t, errors.Join(err, source.Err()))
	assert.Equal(t, []int{15, 9, 9, 111}, []int{value(targets[0], "hp"), value(targets[1], "hp"), value(targets[2], "hp"), value(ada, "luck")})
}

func TestARevisionTakesTheFirstResultBack(t *testing.T) {
	game := gameWith(t, attack())
	ada, ogre := body(game, "Ada"), []*move.Body{body(game, "Ogre")}
	a := move.New(game.Sheets[0].Rolls[0], ada, nil, nil)
	first, err := a.Play(ogre, dice.Given(20, 4, 5))
	require.NoError(t, err)
	require.True(t, ogre[0].Bears("On fire"))
	require.Equal(t, "Critical 5%, Hit 40%, Miss 55%", a.Revisions(new(first.Revisable()), ogre)[0].Chance.String())
	require.Equal(t, 8, value(ogre[0], "hp"), "offering a revision changes nothing")

	second, err := a.Revise(new(first.Revisable()), "again", ogre, dice.Given(2))
	require.NoError(t, err)
	assert.Equal(t, []any{20, false, 2}, []any{value(ogre[0], "hp"), ogre[0].Bears("On fire"), value(ada, "luck")})
	assert.Empty(t, a.Revisions(new(second.Revisable()), ogre), "each is used once")

	third, err := a.Play(ogre, dice.Given(15, 1))
	require.NoError(t, err)
	ogre[0].SetNumber(ogre[0].Sheet().Field("hp"), 3)
	assert.Empty(t, a.Revisions(new(third.Revisable()), ogre), "what it changed has changed again")
}

func TestAConditionsAdditionIsNeverStored(t *testing.T) {
	game := gameWith(t, &sheet.Move{Dice: text("d2"), Set: named("armour", "@armour + 1")})
	ada := body(game, "Ada")
	ada.SetCondition("On fire", true)
	assert.Equal(t, 15, value(ada, "hp"))
	_, err := move.New(game.Sheets[0].Rolls[0], ada, nil, nil).Play(nil, dice.Seeded(1))
	require.NoError(t, err)
	ada.SetCondition("On fire", false)
	assert.Equal(t, []int{16, 20}, []int{value(ada, "armour"), value(ada, "hp")})
}

func TestAMaximumThatAConditionLowersSetsNothingAside(t *testing.T) {
	game := gameWith(t, &sheet.Move{Dice: text("d2"), Set: named("hp", "@hp - 1")})
	ada := body(game, "Ada")
	ada.SetNumber(ada.Sheet().Field("hp"), 20)
	ada.SetCondition("On fire", true)
	assert.Empty(t, ada.Leftovers())
	_, err := move.New(game.Sheets[0].Rolls[0], ada, nil, nil).Play(nil, dice.Given(1))
	require.NoError(t, err)
	assert.Equal(t, 14, value(ada, "hp"))
	assert.Empty(t, ada.Leftovers())
}

func TestPastItsBudgetAMoveStillRolls(t *testing.T) {
	game := gameWith(t, &sheet.Move{Rolled: named("a", "d100", "b", "d100", "c", "d100", "e", "d100"), Outcomes: []*sheet.Outcome{{Name: "Yes", When: text("@a * @b > @c * @e")}, {Name: "No"}}})
	a := move.New(game.Sheets[0].Rolls[0], body(game, "Ada"), nil, nil)
	_, err := a.Chances(nil, sheet.ChanceBudget)
	require.ErrorIs(t, err, odds.ErrTooLarge)
	preview, err := a.Preview(nil)
	require.NoError(t, err)
	assert.Contains(t, preview.Chance(sheet.ChanceBudget).String(), "no odds")
	result, err := a.Play(nil, dice.Given(9, 9, 2, 3))
	require.NoError(t, err)
	assert.Equal(t, "Yes", result.Verdicts[0].Name)
}

// bruteForce plays a move with every run of faces, and adds up the chance of each outcome and mark.
func bruteForce(t require.TestingT, a *move.Attempt, faces []int, chance *big.Rat, sums map[string]*big.Rat) {
	source := dice.Given(faces...)
	result, err := a.Play(nil, source)
	require.NoError(t, err)
	if short, more := errors.AsType[*dice.Shortage](source.Err()); more {
		var next []int
		if short.Faces != nil {
			next = *short.Faces
		}
		for face := short.Low; face <= short.High && short.Faces == nil; face++ {
			next = append(next, face)
		}
		each := new(big.Rat).Quo(chance, big.NewRat(int64(len(next)), 1))
		for _, face := range next {
			bruteForce(t, a, append(slices.Clone(faces), face), each, sums)
		}
		return
	}
	for _, name := range result.Verdicts[0].Called() {
		sums[name] = new(big.Rat).Add(chance, cmp.Or(sums[name], new(big.Rat)))
	}
}

func TestChancesOfManyDiceAgreeWithTheirOdds(t *testing.T) {
	for _, c := range []struct{ rolled, when, alone string }{
		{"40d6", "@a > 150", "(40d6) > 150"}, {"30d6", "nth(@a, 1) > 5", "(30d6kh1) > 5"}, {"70d2", "nth(@a, 70) > 1", "(70d2kl1) > 1"},
	} {
		m := &sheet.Move{Rolled: named("a", c.rolled, "b", "40d6"), Outcomes: []*sheet.Outcome{{Name: "Yes", When: text(c.when + " and @b >= 130")}, {Name: "No"}}}
		chance, err := move.New(m, body(gameWith(t, m), "Ada"), nil, nil).Chances(nil, time.Second)
		require.NoError(t, err)
		want := big.NewRat(1, 1)
		for _, part := range []string{c.alone, "(40d6) >= 130"} {
			expr, err := dice.Parse(part)
			require.NoError(t, err)
			d, err := odds.Of(expr)
			require.NoError(t, err)
			want.Mul(want, d.Success())
		}
		assert.Equal(t, want.String(), chance.Outcomes[0].Chance.String(), c.rolled)
	}
}

func TestChancesAgreeWithBruteForce(t *testing.T) {
	rolled := []string{
		"d4", "2d3", "3d3kh2", "3d3kl2", "4d2dl1dh1", "2d3 + @level", "min(4, d3 + 2)", "3d3>=2", "(2d3) >= 4", "2d3ro1", "2d3mi2kh1", "2dF", "d2 + d3",
		"{d2,d3,d2}kh2", "(d2)d2", "if(d2 = 1, d3, 2d2)", "0d6", "(@level)d2kh(@luck)", "2d2 / 2", "d2 vs d3",
		"3d{0,1,1,5}kh2", "3d3>=3f1", "2d3ro1kl1", "2d4mi2ma3", "4 - 2d2", "2 * 3d2dh1", "d3 - d2", "abs(2dF)", "3d3kh2>=2",
		"if(@luck > 5, 2d3, 1)", "if(@luck > 0, 2, 2d3)", "0 * 2d3", "if(2d2 > 2, 1, 4)", "max(d3, 2)", "2d3: 3- Low, 4+ High", "2d3 vs 4", "d3 >= 2", "2d2 vs 3", "round(2d3 / 4)", "3d2kh2kl1",
		"d10", "2d4", "d{1,5,6,12}", "d2!!", "5",
	}
	dependent := []string{"if(@a > 2, d3, 0)", "@a + 1", "if(@a > 3, 2, 5)", "(min(2, max(0, @a)))d2", "nth(@a, 1) + d2"}
	rapid.Check(t, func(t *rapid.T) {
		m := &sheet.Move{Once: named("a", rapid.SampledFrom(rolled).Draw(t, "a")), Rolled: named("b", rapid.SampledFrom(slices.Concat(rolled[:len(rolled)-2], dependent, dependent)).Draw(t, "b"))}
		operand := rapid.SampledFrom([]string{"@a", "@b", "nth(@a, 1)", "nth(@a, 2)", "nth(@b, @luck)", "nth(@b, 1)", "@a + @b", "@b / 2", "@a - @b", "@b + @b - @a", "9 - @a", "min(@a, 3)", "@a * @b", "if(@b > 2, 1, @a)", "@a - @a", "@level", "1", "2", "4", "2.5"})
		comparison := func() string {
			return operand.Draw(t, "left") + rapid.SampledFrom([]string{" = ", " > ", " <= "}).Draw(t, "sign") + operand.Draw(t, "right")
		}
		condition := func() *sheet.Text {
			return text(comparison() + rapid.SampledFrom([]string{"", " and " + comparison(), " or not " + comparison()}).Draw(t, "more"))
		}
		m.Outcomes = []*sheet.Outcome{{Name: "First", When: condition()}, {Name: "Second", When: condition()}, {Name: "Last"}}
		m.Marks = []sheet.Assignment{{Path: "Mark", To: condition()}}
		a := move.New(m, body(gameWith(t, m), "Ada"), nil, nil)
		chance, err := a.Chances(nil, time.Second)
		require.NoError(t, err)
		want := map[string]*big.Rat{}
		a.Quiet = rapid.IntRange(0, 9).Draw(t, "quiet") > 0
		bruteForce(t, a, nil, big.NewRat(1, 1), want)
		for _, share := range slices.Concat(chance.Outcomes, chance.Marks) {
			require.Equal(t, fmt.Sprint(cmp.Or(want[share.Name], new(big.Rat))), fmt.Sprint(share.Chance), share.Name)
		}
	})
}
