package page_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/page"
)

func play(t *testing.T, request string) page.Answer {
	t.Helper()
	answer, err := page.Play(request, nil)
	require.NoError(t, err)
	return answer
}

func TestADieAsksForRealFacesAndIsLogged(t *testing.T) {
	const die = `{"roll": "2d+1", "realDice": true, "faces": [4]`
	assert.Contains(t, play(t, die+`}`).Question, "Real dice: 1d6")
	assert.Contains(t, play(t, die+`, "entry": "7"}`).Question, "The face must be from 1 to 6.")
	assert.Empty(t, play(t, die+`, "entry": "back"}`).Faces)
	assert.Empty(t, play(t, die+`}`).Log)
	answer := play(t, die+`, "entry": "6"}`)
	assert.Contains(t, answer.Tray, ">11</b>")
	assert.Equal(t, "2d+1: 11", answer.Log[0].Title)
}

func TestARollIsShownWithTheLanguagesLetterForADie(t *testing.T) {
	defer words.Use(words.Use(&words.Language{Messages: map[string][]string{"the letter of a die, as in 3d6\x04d": {"k"}}}))
	answer := play(t, `{"roll": "2d6", "realDice": true, "faces": [4, 2]}`)
	assert.Contains(t, answer.Tray, ">2k6<")
	assert.Equal(t, "2k6: 6", answer.Log[0].Title)
}

const weather = `{"parts": [{"table": "0"}], "realDice": true, "tables": {"0": {"caption": "Weather",
	"dice": [{"label": "d6 + wind", "expr": "d6", "bonus": "+ wind"}], "head": [{}, {"text": "Sky"}, {"text": "For"}], "rows": [
	{"totals": [{"low": 1, "high": 3}], "cells": [{}, {"text": "<b>Rain"}, {"text": "1d4 days"}]},
	{"totals": [{"low": 5, "high": 6}], "cells": [{}, {"text": "Storm", "marked": [{"text": "Storm", "table": "far"}]}]}]}}`

func TestATableAsksForWhatItLacksInTurn(t *testing.T) {
	assert.Equal(t, "0", play(t, `{"parts": [{"table": "0"}]}`).Needs)
	assert.Contains(t, play(t, weather+`}`).Question, "takes a bonus")
	assert.Contains(t, play(t, weather+`, "bonuses": {"wind": ""}}`).Question, "The bonus needs a whole number")

	const windy = weather + `, "bonuses": {"wind": "1"}`
	assert.Contains(t, play(t, windy+`}`).Question, "1d6")
	assert.Contains(t, play(t, windy+`, "faces": [1]}`).Question, "1d4")
	assert.Equal(t, "The table has no row for 4.", play(t, windy+`, "faces": [3]}`).Parts[0].Text)
	assert.Equal(t, "far", play(t, windy+`, "faces": [6]}`).Needs)

	rain := play(t, windy+`, "faces": [1, 3]}`)
	assert.Equal(t, "Sky: <b>Rain\nFor: 1d4 days [1d4 = 3]", rain.Parts[0].Text)
	assert.Contains(t, rain.Parts[0].HTML, "&lt;b&gt;Rain")
	assert.Equal(t, []page.Hit{{Table: "0", Column: -1}}, rain.Parts[0].Hits)
	assert.Equal(t, "Weather · d6 + wind = 2", rain.Log[0].Title)
}

func TestACalculatorFollowsHouseRules(t *testing.T) {
	for house, level := range map[string]string{`{}`: "5", `{"party-level": "nearest"}`: "6", `{"party-level": "sideways"}`: "5"} {
		answer := play(t, `{"calculator": "psrc/drops", "fields": {"levels.0": "5", "levels.1": "6"}, "house": `+house+`}`)
		assert.Contains(t, answer.Form, "<dt>Party Level</dt><dd>"+level+"</dd>", house)
		assert.Empty(t, answer.Tray)
	}
}

func TestACalculatorsRollGoesToTheTray(t *testing.T) {
	answer := play(t, `{"calculator": "psrc/check", "fields": {"bonus": "2", "difficulty": "12"}, "button": "roll", "realDice": true, "faces": [3, 3, 4]}`)
	assert.Contains(t, answer.Tray, "Total: 12 · Success: Yes")
	assert.Contains(t, answer.Form, "<dt>Total</dt><dd>12</dd>")
}

func TestAFaultyRequestIsRefused(t *testing.T) {
	for _, request := range []string{`{`, `{"roll": "2d6+"}`, `{"calculator": "chess/castle"}`, `{"calculator": "psrc/castle"}`} {
		_, err := page.Play(request, nil)
		assert.Error(t, err, request)
	}
}

func TestAPageSpeaksItsLanguageButABuiltInCalculatorStaysInEnglish(t *testing.T) {
	defer words.Use(words.Use(&words.Language{Tag: "pl", Messages: map[string][]string{
		"Yes": {"Tak"}, "the face {error}": {"ścianka {error}"},
	}}))
	assert.Contains(t, play(t, `{"calculator": "psrc/check", "fields": {"bonus": "2", "difficulty": "12"}, "button": "roll", "realDice": true, "faces": [3, 3, 4]}`).Tray, "Success: Yes")
	assert.Contains(t, play(t, `{"roll": "d100", "realDice": true, "entry": "101"}`).Question, ">Ścianka ")
}
