package widget_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
)

// volley rolls two dice, adds a bonus and some extras, and may double the lot.
func volley(fields map[string]string) widget.CalculatorForm {
	return widget.CalculatorForm{Game: "test", Fields: fields, Calculator: rules.Calculator{
		Name: "volley", Title: "Volley",
		Inputs: []rules.Input{
			{Name: "bonus", Label: "Bonus", Min: -9, Max: 9, Example: "2"},
			{Name: "extras", Label: "Extra", Kind: rules.List, Max: 9, MinItems: 1, MaxItems: 3, Example: "1,4"},
			{Name: "doubled", Label: "Doubled", Kind: rules.Switch},
		},
		Outputs: []rules.Output{
			{Name: "added", Label: "Added"}, {Name: "chance", Label: "Chance", Chance: true},
			{Name: "total", Label: "Total", Rolled: true},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			added := call.Whole("bonus") + dice.Sum(call.List("extras"))
			faces := call.Dice.Roll(2, 6, "to hit")
			total := dice.Sum(faces) + added
			if call.Switch("doubled") {
				total *= 2
			}
			return rules.Result{
				Values: map[string]any{"added": added, "chance": big.NewRat(7, 12), "total": total},
				Steps:  []rules.Step{{Faces: faces, Text: "the working"}},
			}, nil
		},
	}}
}

func formHTML(form widget.CalculatorForm) string { return fmt.Sprint(form.View()) }

func TestCalculatorShowsTheChanceBeforeTheRoll(t *testing.T) {
	before := formHTML(volley(nil))
	assert.Contains(t, before, "<dt>Added</dt><dd>7</dd>")
	assert.Contains(t, before, "Roll<small> 58%</small>")
	assert.NotContains(t, before, "Total")
	assert.NotContains(t, before, "the working")

	after := formHTML(volley(nil).Press("roll", dice.Given(3, 5)))
	assert.Contains(t, after, "<dt>Total</dt><dd>15</dd>")
	assert.Contains(t, after, "the working")
}

func TestCalculatorPutsEachProblemBesideItsFieldAndKeepsTheRest(t *testing.T) {
	form := volley(map[string]string{"bonus": "<b>", "extras.0": "3", "extras.1": "12", "doubled": "true"}).Press("roll", dice.Seeded(1))
	require.Nil(t, form.Rolled)
	html := formHTML(form)
	assert.Contains(t, html, `value="&lt;b&gt;" aria-label="Bonus" aria-invalid="true" aria-describedby="problem-test-volley-bonus"`)
	assert.Contains(t, html, "Bonus must be a whole number")
	assert.Contains(t, html, "Extra has “12”")
	assert.Contains(t, html, `name="extras.0" value="3"`)
	assert.Contains(t, html, `aria-checked="true"`)
	assert.NotContains(t, html, "<dd>")
}

func TestCalculatorNeedsNoMinusOrCommaKey(t *testing.T) {
	form := volley(nil).Press("sign:bonus", nil)
	assert.Contains(t, formHTML(form), "<dt>Added</dt><dd>3</dd>")
	assert.Equal(t, "2", form.Press("sign:bonus", nil).Fields["bonus"])

	assert.Contains(t, formHTML(form), `name="extras.2" value=""`, "a spare box")
	form.Fields["extras.0"], form.Fields["extras.2"] = "", "9"
	assert.Contains(t, formHTML(form), "has a blank box before a filled one")
	assert.NotContains(t, formHTML(form), "<dt>Added</dt>")
}

func TestCalculatorAsksForRealDice(t *testing.T) {
	for _, test := range []struct{ first, second, want string }{
		{"", "", "Enter 2 more faces, 1 to 6 (to hit)"},
		{"6", "", "Enter 1 more face, 1 to 6 (to hit)"},
		{"6", "４", "<dt>Total</dt><dd>22</dd>"},
		{"6, 4", "", "<dt>Total</dt><dd>22</dd>"},
		{"6", "7", "impossible face"},
		{"6", "x", "whole number"},
		{"6", "1 1", "too many faces"},
	} {
		html := formHTML(volley(map[string]string{
			"bonus": "0", "extras.0": "1", "doubled": "true",
			"form:real": "true", "form:faces.0": test.first, "form:faces.1": test.second,
		}))
		assert.Contains(t, html, test.want)
		assert.Contains(t, html, "<dt>Chance</dt><dd>58.3%</dd>")
	}
}

func TestACalculatorReadsNumbersAsTheLanguageWritesThem(t *testing.T) {
	defer words.Use(words.Use(&words.Language{Tag: "de", Group: ".", Decimal: ","}))
	form := widget.CalculatorForm{Fields: map[string]string{"gold": "1.200", "gems.0": "2.000"}, Calculator: rules.Calculator{
		Inputs:  []rules.Input{{Name: "gold", Max: 9999}, {Name: "gems", Kind: rules.List, Max: 9999, MinItems: 1, MaxItems: 2}},
		Outputs: []rules.Output{{Name: "all", Label: "All"}},
		Run: func(call rules.Call) (rules.Result, error) {
			return rules.Result{Values: map[string]any{"all": call.Whole("gold") + call.List("gems")[0]}}, nil
		},
	}}
	assert.Contains(t, fmt.Sprint(form.View()), "<dd>3.200</dd>")

	words.Current().Messages = map[string][]string{"has “{text}”, but each entry {reason}": {"enthält „{text}“"}}
	form.Fields["gems.0"] = "viel"
	assert.Contains(t, fmt.Sprint(form.View()), "enthält „viel“")
}
