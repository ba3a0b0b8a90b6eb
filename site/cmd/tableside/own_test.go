package main

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNewWritesAGameThatCalcReads(t *testing.T) {
	game := filepath.Join(t.TempDir(), "my game")
	output(t, "new", game)
	assert.Contains(t, refusal(t, "new", game), "is not empty")
	assert.JSONEq(t, `{"aim": 1, "armour": 0, "bonus": -1, "burden": 0, "hp.max": 18, "load": 3, "oil.max": 4, "worn": 1, "todo": ["Choose 1 more: Charms"], "rolls": {
		"explore": "2d6 + (-1) - 0 - 0: 6- Lost, 7-9 Slow, 10+ Swift", "strike": "d20 + 1 vs 10", "might": "(d20) <= 8", "wits": "(d20) <= 9"}}`,
		output(t, "calc", "--content", game, "lantern", "delver", "level=2", "calling=Guard", "might=8", "wits=9", "gear.slots=1,2", "--json"))
	assert.Contains(t, refusal(t, "calc", "--content", game, "lantern", "delver"), "missing might, wits")
	assert.Contains(t, output(t, "calc", "--content", game), "gear.slots")
}
