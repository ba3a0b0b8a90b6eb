package mirror

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/quick"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnyTextIsRebuiltFromItsDifference(t *testing.T) {
	require.NoError(t, quick.Check(func(head, middle, tail, added string) bool {
		base, text := head+middle+tail, tail+added+head+middle
		encoded, _ := json.Marshal(difference(base, text))
		var pieces []piece
		require.NoError(t, json.Unmarshal(encoded, &pieces))
		rebuilt, err := assemble(base, pieces, Limit)
		return err == nil && rebuilt == text
	}, &quick.Config{MaxCount: 500}))
}

func TestBothEndsCatchUpHoweverBadTheLinkWas(t *testing.T) {
	for seed := range uint64(200) {
		random, ends := rand.New(rand.NewPCG(seed, 0)), []*End{New(), New()}
		shown, seen := []State{{"a": "0"}, {"a": "0"}}, []State{nil, nil}
		var flying [2][]string
		deliver := func(to, which int, again bool) {
			state, err := ends[to].Hear(flying[to][which])
			require.NoError(t, err)
			if state != nil {
				seen[to] = state
			}
			if !again {
				flying[to] = slices.Delete(flying[to], which, which+1)
			}
		}
		for step := range 260 {
			side, calm := step%2, step >= 200
			switch choice := random.IntN(10); {
			case calm:
				for len(flying[side]) > 0 {
					deliver(side, 0, false)
				}
				ends[side].Tick()
			case choice < 3:
				shown[side] = State{fmt.Sprint(random.IntN(3)): strings.Repeat("long, ", 9) + fmt.Sprint(step)}
			case choice == 3 && random.IntN(5) == 0:
				ends[side], seen[side] = New(), nil
			case choice == 4:
				ends[side].Tick()
			case len(flying[side]) > 0:
				deliver(side, random.IntN(len(flying[side])), choice == 5)
			}
			ends[side].Show(shown[side])
			if text := ends[side].Next(); text != "" && (calm || random.IntN(5) > 0) {
				flying[1-side] = append(flying[1-side], text)
			}
		}
		require.Equal(t, []State{shown[1], shown[0]}, seen, "seed %d", seed)
		require.True(t, ends[0].InStep() && ends[1].InStep(), "seed %d", seed)
		require.Empty(t, flying[0], "seed %d: all goes quiet", seed)
	}
}

func TestABadMessageIsRefusedInWords(t *testing.T) {
	for text, want := range map[string]error{
		"Dear diary":                 ErrDamaged,
		`{"v":3,"from":[]}`:          ErrNewer,
		strings.Repeat(" ", Limit+1): ErrTooBig,
		`{"v":2,"from":"x","n":1,"changes":{"a":[{"a":5,"l":5}]}}`: ErrDamaged,
	} {
		_, err := New().Hear(text)
		assert.ErrorIs(t, err, want)
	}
}

func FuzzHear(f *testing.F) {
	first := `{"v":2,"from":"x","n":1,"changes":{"a":[{"t":"some text"}]}}`
	f.Add(`{"v":2,"from":"x","n":2,"base":1,"changes":{"a":[{"a":2,"l":3,"t":"!"}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		end := New()
		end.Show(State{"b": "ours"})
		_, err := end.Hear(first)
		require.NoError(t, err)
		state, _ := end.Hear(text)
		require.LessOrEqual(t, len(state["a"]), Limit)
		require.NotEmpty(t, end.Next())
	})
}

func TestAnAnswerWaitsForTheTickAndALostStateIsSentAgain(t *testing.T) {
	gm, player := New(), New()
	pass := func(from, to *End) State {
		state, err := to.Hear(from.Next())
		require.NoError(t, err)
		return state
	}
	gm.Show(State{"hp": "9"})
	pass(gm, player)
	pass(player, gm)

	for _, hp := range []string{"8", "7"} {
		gm.Show(State{"hp": hp})
		assert.Equal(t, hp, pass(gm, player)["hp"])
		assert.Empty(t, player.Next())
	}
	gm.Tick()
	player.Tick()
	assert.Empty(t, gm.Next())
	pass(player, gm)

	gm.Show(State{"hp": "6"})
	require.NotEmpty(t, gm.Next(), "this one is lost")
	gm.Tick()
	gm.Tick()
	assert.Equal(t, "6", pass(gm, player)["hp"])
}
