package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games"
)

// A testCase is one line of the cases that the rules are tested with.
type testCase struct {
	Expr, Refused, Calculator string
	Inputs                    map[string]json.RawMessage
	Faces                     json.RawMessage
	Total                     *float64
	Odds, Want, Roll          map[string]any
	Hint                      bool
}

func eachCase(t *testing.T, file string, check func(*testing.T, testCase)) {
	text, err := os.ReadFile("../../../" + file)
	require.NoError(t, err)
	for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		var c testCase
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		t.Run(fmt.Sprint(file, ":", i+1), func(t *testing.T) { check(t, c) })
	}
}

// object runs a command with the case's faces, and checks that its JSON holds what is wanted.
func (c testCase) object(t *testing.T, want map[string]any, args ...string) {
	if c.Faces != nil {
		args = append(args, "--faces", strings.Trim(string(c.Faces), "[]"))
	}
	assert.NotEmpty(t, output(t, args...))
	var got map[string]any
	require.NoError(t, json.Unmarshal([]byte(output(t, append(args, "--json")...)), &got))
	assertHolds(t, got, want)
	if c.Hint {
		assert.NotEmpty(t, got["hints"])
	}
}

// assertHolds lets an object have more keys than are wanted, at any depth.
func assertHolds(t *testing.T, got, want any) {
	require.IsType(t, want, got)
	switch want := want.(type) {
	case map[string]any:
		for key, value := range want {
			assertHolds(t, got.(map[string]any)[key], value)
		}
	case []any:
		require.Len(t, got, len(want))
		for i, value := range want {
			assertHolds(t, got.([]any)[i], value)
		}
	default:
		assert.Equal(t, want, got)
	}
}

func TestDiceCases(t *testing.T) {
	for _, file := range []string{"cases.jsonl", "other-dice.jsonl"} {
		eachCase(t, "rules/odds/testdata/"+file, func(t *testing.T, c testCase) {
			switch {
			case c.Refused != "":
				assert.NotEmpty(t, refusal(t, "roll", c.Expr))
				assert.NotEmpty(t, refusal(t, "odds", c.Expr, "--json"))
			case c.Total != nil:
				c.object(t, map[string]any{"total": *c.Total}, "roll", c.Expr)
			case c.Roll != nil:
				c.object(t, c.Roll, "roll", c.Expr)
			default:
				c.object(t, c.Odds, "odds", c.Expr)
			}
		})
	}
}

func TestGameCases(t *testing.T) {
	for _, game := range games.All() {
		eachCase(t, "internal/games/"+game.ID+"/testdata/cases.jsonl", func(t *testing.T, c testCase) {
			args := []string{"calc", game.ID, c.Calculator}
			for name, value := range c.Inputs {
				args = append(args, name+"="+strings.Trim(string(value), `"[]`))
			}
			c.object(t, c.Want, args...)
		})
	}
}
