package site

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/internal/web/samplebook"
	"github.com/tableside/tableside/rules/dice"
)

var standInPages = map[string]map[string]string{
	"5e":    samplebook.FifthEdition,
	"cairn": {"resources/monsters/bandit.md": "# Bandit\n\n4 HP, 1 Armor, 12 STR, 12 DEX, 9 WIL, knives (d6+d6)\n"},
}

// example reads one of the examples with a stand-in for its book.
func example(t testing.TB, name string) *sheet.Game {
	file, err := os.ReadFile("../examples/" + name + "/tableside.yaml")
	require.NoError(t, err)
	game, _, err := Game(t.Context(), Options{Content: samplebook.StandIn(file, standInPages[name])})
	require.NoError(t, err)
	return game
}

// character has these inputs, as calc takes them.
func character(t testing.TB, game *sheet.Game, inputs map[string]string) *sheet.Reading {
	s := game.Sheets[0]
	typed, _, _, err := s.ReadForMove(s.Rolls[0], nil, inputs)
	require.NoError(t, err)
	values := typed.Values()
	for _, rows := range values.Lists {
		for i := range rows {
			rows[i].ID = strconv.Itoa(i)
		}
	}
	return s.Read(&values)
}

var fighter = map[string]string{
	"class": "Fighter", "race": "Human", "level": "2", "weapons": "Dagger,Longsword", "worn": "Breastplate",
	"str_base": "16", "dex_base": "14", "con_base": "12", "int_base": "10", "wis_base": "10", "cha_base": "10",
}

// skirmish is a fight that has not begun, of like characters against the book's first foe.
func skirmish(t testing.TB, name string, inputs map[string]string, party, foes int) *fight.Fight {
	game, saved := example(t, name), &authored.Fight{Foes: map[string]*authored.Foe{}}
	for i := range party + foes {
		id := strconv.Itoa(i)
		if saved.Seats = append(saved.Seats, &fight.Seat{ID: id}); i >= party {
			rows := 0
			maker := &sheet.Maker{Game: game, Dice: dice.Seeded(1), NewID: func() string { rows++; return strconv.Itoa(rows) }}
			foe := &game.Foes[0]
			saved.Foes[id] = &authored.Foe{Name: id, Sheet: foe.Sheet, Values: maker.Foe(game.Sheet(foe.Sheet), foe)}
		}
	}
	return authored.New(game).Open(saved, func(id string) (string, *sheet.Reading) { return id, character(t, game, inputs) }, nil)
}

// A soldier is a fighter of the simple simulations below, which share no code with the engine.
type soldier struct {
	foe, down           bool
	hp, strength, order int
	passed, failed      int
}

func standingOn(side bool, all []*soldier) []*soldier {
	return slices.DeleteFunc(slices.Clone(all), func(s *soldier) bool { return s.foe != side || s.down })
}

// simulate plays fights by the stated tactic. Turn is given the target, if the soldier is standing.
func simulate(fights int, muster func(d func(int) int) []*soldier, turn func(d func(int) int, s, target *soldier)) (win, fall float64) {
	random := rand.New(rand.NewPCG(7, 7))
	d := func(sides int) int { return 1 + random.IntN(sides) }
	for range fights {
		all, fell := muster(d), false
		for i := 0; len(standingOn(true, all)) > 0 && len(standingOn(false, all)) > 0; i++ {
			s := all[i%len(all)]
			targets := standingOn(!s.foe, all)
			target := slices.MinFunc(targets, func(a, b *soldier) int { return a.hp - b.hp })
			if s.foe {
				target = targets[d(len(targets))-1]
			}
			turn(d, s, target)
			fell = fell || target.down && !target.foe
		}
		if len(standingOn(false, all)) > 0 {
			win++
		}
		if fell {
			fall++
		}
	}
	return win / float64(fights), fall / float64(fights)
}

const comparedFights, agreement = 6000, 0.025

func agrees(t *testing.T, f *fight.Fight, win, fall float64) {
	simulation := f.Simulate(dice.Seeded(3))
	simulation.Run(comparedFights)
	got := simulation.Forecast()
	t.Logf("the forecast wins %.3f with falls in %.3f; the simple simulation, %.3f and %.3f", got.Win.Chance, got.Down.Chance, win, fall)
	assert.InDelta(t, 0.5, win, 0.4, "a fight that is nearly certain would prove little")
	assert.InDelta(t, win, got.Win.Chance, agreement)
	assert.InDelta(t, fall, got.Down.Chance, agreement)
}

func TestTheForecastOfACairnFightAgreesWithASimpleSimulation(t *testing.T) {
	win, fall := simulate(comparedFights, func(func(int) int) []*soldier {
		return []*soldier{{hp: 5, strength: 11}, {hp: 5, strength: 11}, {hp: 5, strength: 11},
			{foe: true, hp: 4, strength: 12}, {foe: true, hp: 4, strength: 12}, {foe: true, hp: 4, strength: 12}}
	}, func(d func(int) int, s, target *soldier) {
		damage := d(8) - 1
		if s.foe {
			damage = max(d(6), d(6))
		}
		if over := damage - target.hp; !s.down {
			if target.hp = max(target.hp-damage, 0); over > 0 {
				target.strength -= over
				target.down = target.strength <= 0 || d(20) > target.strength
			}
		}
	})
	agrees(t, skirmish(t, "cairn", map[string]string{"hp": "5", "hp.max": "5", "str": "11", "str.max": "11", "gear.damage": "d8"}, 3, 3), win, fall)
}

func TestTheForecastOfA5eFightAgreesWithASimpleSimulation(t *testing.T) {
	const heroHP = 18
	win, fall := simulate(comparedFights, func(d func(int) int) (all []*soldier) {
		for i := range 10 {
			if i < 4 {
				all = append(all, &soldier{hp: heroHP, order: d(20) + 2})
			} else {
				all = append(all, &soldier{foe: true, hp: 15, order: d(20) + 1})
			}
		}
		slices.SortStableFunc(all, func(a, b *soldier) int { return b.order - a.order })
		return all
	}, func(d func(int) int, s, target *soldier) {
		roll, sides, armour := d(20), 8, 13
		if s.foe {
			sides, armour = 12, 16
		}
		switch {
		case s.down && (s.foe || s.passed >= 3 || s.failed >= 3):
		case s.down && roll == 20:
			s.down, s.hp = false, 1
		case s.down && roll >= 10:
			s.passed++
		case s.down:
			s.failed += 1 + 1/roll
		case roll+5 >= armour:
			if target.hp -= d(sides) + 3 + roll/20*d(sides); target.hp <= 0 {
				if target.down, target.passed, target.failed = true, 0, 0; -target.hp >= heroHP {
					target.failed = 3
				}
			}
		}
	})
	agrees(t, skirmish(t, "5e", fighter, 4, 6), win, fall)
}

func BenchmarkFights(b *testing.B) {
	f := skirmish(b, "5e", fighter, 4, 6)
	for b.Loop() {
		f.Simulate(dice.Seeded(1)).Run(1000)
	}
}

// exampleMoves are those that the benchmark sets beside icepool. Their chances were worked out with it.
var exampleMoves = []struct {
	name, game, move string
	inputs           map[string]string
	want             string
}{
	{"5e attack", "5e", "attack", map[string]string{"attack.lean": "Even"}, "[Critical 1/20 Hit 1/2 Miss 9/20]"},
	{"5e attack with advantage and Bless", "5e", "attack", map[string]string{"attack.lean": "Advantage", "blessed": "true"}, "[Critical 39/400 Hit 127/160 Miss 87/800]"},
	{"5e death save", "5e", "death_save", map[string]string{"blessed": "true"}, "[Back up 1/20 Two failures 1/20 Success 5/8 Failure 11/40]"},
	{"Ironsworn action", "ironsworn", "face_danger", map[string]string{"edge": "3"}, "[Strong hit 199/600 Weak hit 131/300 Miss 139/600 Match 1/10]"},
	{"Blades action of 3 dice", "blades", "action", map[string]string{"hunt": "3"}, "[Critical 2/27 Full success 25/72 Partial success 49/108 Bad outcome 1/8]"},
	{"Blades action of 6 dice", "blades", "action", map[string]string{"hunt": "4", "action.bonus": "2"},
		"[Critical 12281/46656 Full success 3125/7776 Partial success 931/2916 Bad outcome 1/64]"},
}

// readyExample gives a function that works out one's chances from the sheet's values.
func readyExample(t testing.TB, at int) func() (sheet.Chance, error) {
	one := exampleMoves[at]
	s, inputs := example(t, one.game).Sheets[0], map[string]string{}
	if maps.Copy(inputs, one.inputs); one.game == "5e" {
		maps.Copy(inputs, fighter)
	}
	m := s.Rolls[slices.IndexFunc(s.Rolls, func(m *sheet.Move) bool { return m.ID == one.move })]
	if m.Targets != "" {
		inputs["target.ac"], inputs["target.exposed"] = "15", "0"
	}
	values, answers, _, err := s.ReadForMove(m, move.Blank(m, s).TargetQuestions(nil), inputs)
	require.NoError(t, err)
	attempt := move.Each(m, &move.Body{Reading: values})[0].With(answers)
	return func() (sheet.Chance, error) { return attempt.Chances(nil, time.Second) }
}

func TestTheExamplesMovesHaveTheirChances(t *testing.T) {
	for i, one := range exampleMoves {
		chance, err := readyExample(t, i)()
		require.NoError(t, err)
		var got []any
		for _, share := range slices.Concat(chance.Outcomes, chance.Marks) {
			got = append(got, share.Name, share.Chance.RatString())
		}
		assert.Equal(t, one.want, fmt.Sprint(got), one.name)
	}
}

func BenchmarkChances(b *testing.B) {
	for i, one := range exampleMoves {
		b.Run(one.name, func(b *testing.B) {
			chances := readyExample(b, i)
			var err error
			for b.Loop() {
				_, err = chances()
			}
			require.NoError(b, err)
		})
	}
}
