// Package fighttest is the one suite that every game's fights must pass.
package fighttest

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/rules/dice"
)

// A Prepared is a fight that has not begun, of two characters against two foes who have some way to attack.
type Prepared struct {
	// Open gives it afresh, as the app does for each tap.
	Open func() *fight.Fight
	// Saved is all that would be stored, and Check says why that would be refused.
	Saved   any
	Check   func() error
	Wording fight.Wording
	// Fell puts a fighter out of the fight, by hand.
	Fell func(who *fight.Fighter)
}

type game struct {
	*testing.T
	Prepared
	source *dice.Source
}

// Run tests a game, with a new fight for each test.
func Run(t *testing.T, prepare func(t *testing.T) Prepared) {
	for name, test := range map[string]func(game){
		"everyone has one turn a round":                  oneTurnEach,
		"only the actor acts":                            onlyTheActor,
		"coming back gives no second turn":               comingBack,
		"a timed condition ends with its bearer's turns": timedCondition,
		"a beaten side decides the result":               result,
		"the aim moves on from the fallen":               aim,
		"a player can do only what they are offered":     playersCommands,
		"random play is sound and keeps secrets":         randomPlay,
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(5) {
				g := game{t, prepare(t), dice.Seeded(seed)}
				g.do(fight.Command{Do: fight.StartRound})
				test(g)
			}
		})
	}
}

func (g game) do(c fight.Command) []fight.Event {
	g.Helper()
	events, err := g.Open().Apply(c, g.source)
	require.NoError(g, err, "%+v", c)
	require.NoError(g, g.Check())
	return events
}

func (g game) pass() (actor string) {
	actor = g.Open().Actor().ID
	g.do(fight.Command{Do: fight.EndTurn, Actor: actor})
	return actor
}

// partysTurn passes until one of the party is acting.
func (g game) partysTurn() *fight.Fighter {
	for g.Open().Actor().Foe {
		g.pass()
	}
	return g.Open().Actor()
}

func (g game) saved() string {
	text, err := json.Marshal(g.Saved)
	require.NoError(g, err)
	return string(text)
}

func oneTurnEach(g game) {
	for round := 1; round <= 3; round++ {
		require.Equal(g, round, g.Open().Round)
		assert.ElementsMatch(g, fight.IDs(g.Open().Fighters), []string{g.pass(), g.pass(), g.pass(), g.pass()})
	}
}

func onlyTheActor(g game) {
	f, before := g.Open(), g.saved()
	for _, who := range f.Fighters {
		if who != f.Actor() {
			_, err := f.Apply(fight.Command{Do: fight.EndTurn, Actor: who.ID}, g.source)
			require.ErrorContains(g, err, "turn")
		}
	}
	_, err := f.Apply(fight.Command{Do: fight.Act, Actor: f.Actor().ID, Action: "no such thing"}, g.source)
	require.Error(g, err)
	assert.Equal(g, before, g.saved())
}

func comingBack(g game) {
	leaver := g.partysTurn().ID
	round := g.Open().Round
	g.pass()
	g.do(fight.Command{Do: fight.Leave, Actor: leaver})
	g.do(fight.Command{Do: fight.Join, Targets: []string{leaver}})
	for g.Open().Round == round {
		assert.NotEqual(g, leaver, g.pass())
	}
	assert.Contains(g, []string{g.pass(), g.pass(), g.pass(), g.pass()}, leaver)
}

func timedCondition(g game) {
	bearer := g.Open().Actor().ID
	g.do(fight.Command{Do: fight.GiveCondition, Actor: bearer, Action: "Blessed", Number: 2})
	for _, left := range []string{"Blessed 2", "Blessed 1"} {
		require.Contains(g, g.Open().View().Acting().Conditions, left)
		for g.pass(); g.Open().Actor().ID != bearer; {
			g.pass()
		}
	}
	assert.Empty(g, g.Open().Actor().Conditions)
}

func result(g game) {
	for _, foe := range g.Open().Side(true) {
		require.Equal(g, fight.Undecided, g.Open().Outcome())
		g.Fell(foe)
	}
	finish, err := g.Open().Menu(fight.Plan{}).Offered("finish", "", fight.Plan{})
	require.NoError(g, err)
	g.do(finish)
	assert.Equal(g, fight.Won, g.Open().Result.Outcome)
	assert.Len(g, g.Open().Result.Foes, 2)
	_, err = g.Open().Apply(fight.Command{Do: fight.StartRound}, g.source)
	require.ErrorContains(g, err, "over")
	g.do(fight.Command{Do: fight.Reopen})
	assert.Nil(g, g.Open().Result)
}

func aim(g game) {
	g.partysTurn()
	foes := g.Open().Side(true)
	plan := fight.Plan{Targets: []string{foes[1].ID}}
	assert.Equal(g, plan.Targets, g.Open().Menu(plan).Targets)
	g.Fell(foes[1])
	assert.Equal(g, []string{foes[0].ID}, g.Open().Menu(plan).Targets)
}

func playersCommands(g game) {
	actor := g.partysTurn()
	f, owner := g.Open(), fight.Viewer{Owns: []string{actor.ID}}
	g.Fell(f.Side(true)[0])
	_, err := owner.Command(f, f.TurnKey(), fight.Plan{}, "end turn")
	require.NoError(g, err)
	_, err = owner.Command(f, "an earlier turn", fight.Plan{}, "end turn")
	require.Error(g, err)
	_, err = fight.Viewer{}.Command(f, f.TurnKey(), fight.Plan{}, "end turn")
	require.Error(g, err)
	g.Fell(f.Side(true)[1])
	_, err = owner.Command(f, f.TurnKey(), fight.Plan{}, "finish")
	require.Error(g, err)
}

// randomPlay taps whatever the menu offers, on anyone.
func randomPlay(g game) {
	pick := func(n int) int { return g.source.Roll(1, n, "")[0] - 1 }
	var plan fight.Plan
	acts := 0
	for range 300 {
		f, before := g.Open(), g.saved()
		if !f.Contested() {
			break
		}
		plan.Targets, plan.AimedAt = []string{f.Fighters[pick(len(f.Fighters))].ID}, f.Latest()
		var offers []fight.Offer
		for _, row := range f.Menu(plan).Rows {
			offers = append(offers, slices.DeleteFunc(row.Offers, func(offer fight.Offer) bool { return offer.Refusal != "" })...)
		}
		require.Equal(g, before, g.saved(), "a menu changes nothing")
		g.keepsSecrets(f)
		if offers == nil {
			plan = fight.Plan{}
			continue
		}
		switch offer := offers[pick(len(offers))]; {
		case offer.Option != "":
			plan.Options = fight.Options{offer.Option: offer.Value}
		case offer.Opens != "":
			plan.Page = offer.Opens
		default:
			for _, event := range g.do(offer.Command) {
				require.NotEmpty(g, g.Wording.Report(event).Title)
				require.Empty(g, event.Title, "an event is data")
			}
			if plan = (fight.Plan{}); offer.Command.Do == fight.Act {
				acts++
			}
		}
	}
	assert.Positive(g, acts)
}

func (g game) keepsSecrets(f *fight.Fight) {
	player := fight.Viewer{Owns: fight.IDs(f.Side(false))}
	for _, card := range player.Sees(f, fight.Plan{}).Cards {
		if card.Foe {
			require.Equal(g, []any{0, 0, "", ""}, []any{card.Health, card.MaxHealth, card.Stats, card.Note})
			require.Equal(g, f.Fighter(card.ID).Down(), card.Wounds == fight.Fallen)
		}
	}
	heard, _ := player.Hears(f.Log[len(f.Log)-1])
	for _, step := range heard.Steps {
		require.Empty(g, step.Text)
	}
	for _, effect := range heard.Effects {
		require.False(g, effect.Target.Foe && effect.From+effect.To != "", "%+v", effect)
	}
}
