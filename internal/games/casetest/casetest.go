// Package casetest holds a game's calculators to a file of expected results.
package casetest

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

type expectation struct {
	Calculator string
	Inputs     map[string]json.RawMessage
	Faces      []int
	Want       map[string]json.RawMessage
}

// Run checks every line of testdata/cases.jsonl, and that each calculator accepts its own examples.
func Run(t *testing.T, system rules.System) {
	t.Helper()
	text, err := os.ReadFile("testdata/cases.jsonl")
	require.NoError(t, err)
	for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		var want expectation
		require.NoError(t, json.Unmarshal([]byte(line), &want))
		t.Run(fmt.Sprintf("%s line %d", want.Calculator, i+1), func(t *testing.T) { check(t, system, want) })
	}
	for _, calculator := range system.Calculators {
		t.Run(calculator.Name+" example", func(t *testing.T) { checkExample(t, calculator) })
	}
}

func check(t *testing.T, system rules.System, want expectation) {
	calculator, err := system.Calculator(want.Calculator)
	require.NoError(t, err)
	typed := map[string]string{}
	for name, value := range want.Inputs {
		typed[name] = strings.Trim(string(value), `"[]`)
	}
	result, err := calculator.Calculate(typed, dice.Given(want.Faces...), nil)
	require.NoError(t, err)
	plain := result.Plain()
	for name, value := range want.Want {
		require.Contains(t, plain, name)
		got, err := json.Marshal(plain[name])
		require.NoError(t, err)
		assert.JSONEq(t, string(value), string(got), name)
	}
}

func checkExample(t *testing.T, calculator rules.Calculator) {
	typed := map[string]string{}
	for _, in := range calculator.Inputs {
		if in.Example != "" {
			typed[in.Name] = in.Example
		}
	}
	result, err := calculator.Calculate(typed, dice.Seeded(1), nil)
	require.NoError(t, err)
	var declared []string
	for _, out := range calculator.Outputs {
		declared = append(declared, out.Name)
	}
	for name := range result.Values {
		assert.Contains(t, declared, name)
	}
}
