package widget_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

func rollOf(t *testing.T, text string, source *dice.Source) string {
	t.Helper()
	expr, err := dice.Parse(text)
	require.NoError(t, err)
	roll := expr.Roll(source)
	require.NoError(t, source.Err())
	return fmt.Sprint(widget.Roll(roll))
}

func oddsOf(t *testing.T, text string) *odds.Distribution {
	t.Helper()
	expr, err := dice.Parse(text)
	require.NoError(t, err)
	d, err := odds.Of(expr)
	require.NoError(t, err)
	return d
}

func TestRollMarksDiceInWords(t *testing.T) {
	html := rollOf(t, "3d6ro1!!kh2+1 vs 15 # <b>", dice.Given(1, 6, 2, 4, 3))
	for _, want := range []string{
		">14</b>", "Failure", "15 or more", "&lt;b&gt;", "(6+3)", "+1",
		`1</span><span class="unseen"> rerolled`, `9</span><span class="unseen"> exploded`, `2</span><span class="unseen"> dropped`,
	} {
		assert.Contains(t, html, want)
	}
}

func TestLargeRollListsItsDiceAsText(t *testing.T) {
	html := rollOf(t, "1000d6", dice.Seeded(1))
	assert.Contains(t, html, "Show all 1,000 dice")
	assert.Less(t, strings.Count(html, "<"), 20)
}

func TestChartMarksTheGoalAndTheRoll(t *testing.T) {
	html := fmt.Sprint(widget.Charts([]widget.Plot{{Odds: oddsOf(t, "3d+2 vs 15"), Rolled: []int{17}}}))
	assert.Equal(t, 16, strings.Count(html, "<i "))
	assert.Equal(t, 6, strings.Count(html, "wanted"))
	assert.Equal(t, 1, strings.Count(html, "came"))
	assert.Contains(t, html, "mean 12.5 · 15 or more 25.9% (7/27)")
	assert.Contains(t, html, "Chart of totals from 5 to 20.")
}

func TestWideChartIsBinned(t *testing.T) {
	d := oddsOf(t, "100d100 vs 101")
	html := fmt.Sprint(widget.Charts([]widget.Plot{{Odds: d}}))
	assert.InDelta(t, 46, strings.Count(html, "<i "), 10)
	assert.Contains(t, html, "&gt;99.9%")
	assert.Contains(t, html, ">≤4,0", "the thin tail is folded into the first bar")
	assert.Equal(t, strings.Count(html, "<i "), strings.Count(fmt.Sprint(widget.OddsTable(d)), `scope="row"`))
}

func TestACellThatIsOnlyDiceShowsThemOnce(t *testing.T) {
	result := rolltable.Result{Lines: []rolltable.Line{
		{Header: "Damage", Text: "d8", Dice: []rolltable.Rolled{{Label: "d8", Total: 1}}},
		{Header: "Worth", Text: "d6 coins", Dice: []rolltable.Rolled{{Label: "d6", Total: 4}}},
	}}
	assert.Equal(t, "Damage: d8 = 1\nWorth: d6 coins [d6 = 4]", widget.TableText(result))
	assert.Equal(t, 1, strings.Count(fmt.Sprint(widget.TableResult(result, nil)), "d8"))
}
