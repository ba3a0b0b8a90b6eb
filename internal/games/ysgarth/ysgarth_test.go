package ysgarth_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/casetest"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/rules/dice"
)

type typed = map[string]string

func calculate(t *testing.T, name string, inputs typed) (rules.Result, error) {
	t.Helper()
	calculator, err := ysgarth.System().Calculator(name)
	require.NoError(t, err)
	return calculator.Calculate(inputs, dice.Given(), nil)
}

func TestCases(t *testing.T) { casetest.Run(t, ysgarth.System()) }

func TestEdgesAndTheirWorking(t *testing.T) {
	for _, test := range []struct {
		name          string
		inputs        typed
		want, working string
	}{
		{"group-limits", typed{"maxima": "36,20"}, `{"max":84,"min":34}`, "Filled out to a group of 4, with 24 for each maximum not given"},
		{"group-limits", typed{"maxima": "30,19,24"}, `{"max":73,"min":"73/2"}`, "The highest three: 19 + 24 + 30 = 73"},
		{"group-limits", typed{"maxima": "30,12,24,36,20,24"}, `{"max":90,"min":28}`, "Half the lowest three: (12 + 20 + 24) ÷ 2 = 28"},
		{"size-cost", typed{"change": "0"}, `{"cost":0}`, "No change costs nothing"},
		{"size-cost", typed{"change": "4"}, `{"cost":10}`, "Each step costs one more: 1 + 2 + 3 + 4 = 10"},
		{"size-cost", typed{"change": "-30"}, `{"cost":465}`, "Not checked: the book holds a reduction to a quarter, but our copy does not say of what"},
		{"resistance", typed{"characteristic": "12", "ap": "14"}, `{"multiple":0,"spent":0,"rating":0}`, "Under 15 AP buys no multiple, so there is no roll"},
		{"shield", typed{"coverage": "50", "areas": "40,10"}, `{"fits":true,"left":0}`, "Shield 50 − 40 − 10 = 0"},
		{"outnumbered", typed{"defense": "70", "attack": "65", "shares": "50"}, `{"pool":100,"valid":true,"defense":[35],"attack":["65/2"]}`, "Foe 1: Defense 70 × 50% = 35, Attack 65 × 50% = 32.5"},
		{"outnumbered", typed{"defense": "70", "attack": "65", "shares": "101,0"}, `{"pool":175,"valid":false}`, "Not allowed: foe 1 has 101%, but a share runs from 0% to 100%"},
		{"outnumbered", typed{"defense": "70", "attack": "65", "shares": "100,76"}, `{"pool":175,"valid":false}`, "Not allowed: the shares add up to 176%, but the pool is 175%"},
		{"experience", typed{"award": "0,0,3", "totals": "9,9,9"}, `{"valid":false}`, "In the award (0, 0, 3), Physical has 3, over the limit of 2 (2 × the least, 0, which counts as 1)"},
		{"experience", typed{"award": "1,2,2", "totals": "7,2,2"}, `{"valid":true}`, "In the new totals (8, 4, 4), no area is over the limit of 8 (2 × the least, 4)"},
	} {
		t.Run(test.working, func(t *testing.T) {
			result, err := calculate(t, test.name, test.inputs)
			require.NoError(t, err)
			got, err := json.Marshal(result.Plain())
			require.NoError(t, err)
			assert.JSONEq(t, test.want, string(got))
			assert.Contains(t, result.Steps, rules.Step{Text: test.working})
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		name   string
		inputs typed
		want   string
	}{
		{"outnumbered", typed{"defense": "60", "attack": "60", "shares": "50,50,50,50,50"}, "shares takes 1 to 4 numbers, not 5"},
		{"outnumbered", typed{"defense": "60", "attack": "60", "shares": "-25,100"}, "shares has “-25”"},
		{"experience", typed{"award": "1,1", "totals": "0,0,0"}, "award takes 3 numbers, not 2"},
		{"resistance", typed{"characteristic": "12", "ap": "-15"}, "ap must be from 0"},
		{"resale", typed{"price": "99999999999999999999"}, "price must be from 0"},
	} {
		_, err := calculate(t, test.name, test.inputs)
		assert.ErrorContains(t, err, test.want)
	}
}

func TestEvenSharesUseTheWholePool(t *testing.T) {
	for foes, want := range map[int]ysgarth.Shares{1: {100}, 2: {90, 85}, 3: {85, 85, 80}, 4: {75, 75, 75, 75}} {
		shares := ysgarth.EvenShares(foes)
		assert.Equal(t, want, shares)
		assert.Zero(t, shares.Left())
	}
}
