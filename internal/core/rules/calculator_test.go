package rules

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
)

var echo = Calculator{
	Name: "echo",
	Inputs: []Input{
		{Name: "size", Min: -2, Max: 9},
		{Name: "cold", Kind: Switch},
		{Name: "item", Kind: Choice, Choices: []string{"Moon Atomizer", "Monomate"}, Example: "Monomate", Optional: true},
		{Name: "levels", Kind: List, Max: 9, MinItems: 1, MaxItems: 3, Example: "1", Optional: true},
	},
	Run: func(call Call) (Result, error) {
		return Result{Values: map[string]any{
			"size": call.Whole("size"), "cold": call.Switch("cold"), "item": call.Choice("item"), "levels": call.List("levels"),
			"face": call.Dice.Roll(1, 6, "luck")[0],
		}}, nil
	},
}

func TestCalculateReadsInputsAsTyped(t *testing.T) {
	result, err := echo.Calculate(map[string]string{"SIZE": "−2", "item": "moon-atomizer", "levels": "2, 2 3"}, dice.Given(4), nil)
	require.NoError(t, err)
	assert.Equal(t, map[string]any{"size": -2, "cold": false, "item": "Moon Atomizer", "levels": []int{2, 2, 3}, "face": 4}, result.Values)
}

func TestCalculateNamesWhatItRefuses(t *testing.T) {
	type typed = map[string]string
	for _, c := range []struct {
		inputs typed
		faces  []int
		want   string
	}{
		{typed{}, nil, "echo is missing size. Its inputs are:\n  size: −2 to 9\n  cold: true or false"},
		{typed{"size": "1", "sise": "1"}, nil, "no input “sise”"},
		{typed{"size": "1", "Size": "2"}, nil, "size is given twice"},
		{typed{"size": "10"}, nil, "size must be from −2 to 9"},
		{typed{"size": "1", "cold": "maybe"}, nil, "choose from true, false"},
		{typed{"size": "1", "levels": "1,2,3,4"}, nil, "takes 1 to 3 numbers, not 4"},
		{typed{"size": "1", "levels": "1,x"}, nil, "levels has “x”"},
		{typed{"size": "1"}, nil, "too few faces"},
		{typed{"size": "1"}, []int{1, 2}, "too many faces"},
		{typed{"size": "1"}, []int{7}, "impossible face"},
	} {
		_, err := echo.Calculate(c.inputs, dice.Given(c.faces...), nil)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestPlainKeepsFractionsExact(t *testing.T) {
	result := Result{Values: map[string]any{"half": big.NewRat(2, 4), "list": []*big.Rat{big.NewRat(4, 2), big.NewRat(-1, 3)}}}
	assert.Equal(t, map[string]any{"half": "1/2", "list": []any{big.NewInt(2), "-1/3"}}, result.Plain())
}

func TestHouseRules(t *testing.T) {
	rounding := Ruling{ID: "rounding", Options: []Option{{ID: "down"}, {ID: "nearest"}}}
	system := System{ID: "game", Rulings: []Ruling{{ID: "fixed"}, rounding}}
	assert.Equal(t, "down", HouseRules(nil).Option(rounding))

	house, err := system.HouseRules(map[string]string{"Rounding": "NEAREST"})
	require.NoError(t, err)
	assert.Equal(t, "nearest", house.Option(rounding))

	_, err = system.HouseRules(map[string]string{"rounding": "up"})
	require.ErrorContains(t, err, "choose from down, nearest")
	_, err = system.HouseRules(map[string]string{"fixed": "up"})
	require.ErrorContains(t, err, "no house rule “fixed”; it has rounding")
}

func TestAClampedNumberStillSumsItsParts(t *testing.T) {
	number := Total("EVP", "game/stats#evp", Part{"", 10}, Part{"Curse", -13}).Clamp(0, 99, "the floor")
	assert.Equal(t, Total("EVP", "game/stats#evp", Part{"", 10}, Part{"Curse", -13}, Part{"the floor", 3}), number)
	assert.Equal(t, "rules/game/stats/#evp", number.Rule.Address())
}
