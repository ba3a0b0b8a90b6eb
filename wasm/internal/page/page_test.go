package page_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/page"
)

func play(t *testing.T, request string, faces ...int) page.Answer {
	t.Helper()
	answer, err := page.Play(request, dice.Given(faces...))
	require.NoError(t, err)
	return answer
}

func TestADieShowsItsTotalAndExpression(t *testing.T) {
	answer := play(t, `{"roll": "2d+1", "title": null, "rows": []}`, 4, 6)
	assert.Contains(t, answer.Tray, ">11</b>")
	assert.Contains(t, answer.Tray, "<small>2d+1</small>")
	assert.NotContains(t, answer.Tray, "no row")
}

func TestATableGivesTheRolledRow(t *testing.T) {
	const table = `{"roll": "d6", "title": "Weather", "rows": [
		{"low": 1, "high": 3, "cells": ["", "Rain", "All day"]},
		{"low": 5, "high": 6, "cells": ["<b>Sun"]}]}`
	for face, want := range map[int]struct {
		row  int
		html string
	}{
		1: {0, "<b>Rain </b><p>All day </p>"},
		3: {0, "Weather · d6"},
		4: {-1, "The table has no row for 4."},
		5: {1, "&lt;b&gt;Sun"},
	} {
		answer := play(t, table, face)
		assert.Equal(t, want.row, answer.Row)
		assert.Contains(t, answer.Tray, want.html)
	}
}

func TestACalculatorFollowsHouseRules(t *testing.T) {
	for house, level := range map[string]string{`{}`: "5", `{"party-level": "nearest"}`: "6", `{"party-level": "sideways"}`: "5"} {
		answer := play(t, `{"calculator": "psrc/drops", "fields": {"levels.0": "5", "levels.1": "6"}, "house": `+house+`}`)
		assert.Contains(t, answer.Form, "<dt>Party Level</dt><dd>"+level+"</dd>", house)
		assert.Empty(t, answer.Tray)
	}
}

func TestACalculatorsRollGoesToTheTray(t *testing.T) {
	answer := play(t, `{"calculator": "psrc/check", "fields": {"bonus": "2", "difficulty": "12"}, "button": "roll"}`, 3, 3, 4)
	assert.Contains(t, answer.Tray, "Total: 12 · Success: Yes")
	assert.Contains(t, answer.Form, "<dt>Total</dt><dd>12</dd>")
}

func TestAFaultyRequestIsRefused(t *testing.T) {
	for _, request := range []string{`{`, `{"roll": "2d6+"}`, `{"calculator": "chess/castle"}`, `{"calculator": "psrc/castle"}`} {
		_, err := page.Play(request, dice.Seeded(1))
		assert.Error(t, err, request)
	}
}
