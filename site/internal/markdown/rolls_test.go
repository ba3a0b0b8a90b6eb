package markdown

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var rollButtons = regexp.MustCompile(`class="(roll|button go)" data-roll="([^"]*)"`)

// In each case's buttons, a table's is in square brackets.
func TestWhatRolls(t *testing.T) {
	for name, c := range map[string]struct{ buttons, shows, hides, warns string }{
		"dice-local-letter":         {buttons: "2d6, 3d6+1, 3d6, 2d6+6, 2d6, d20, 2d6, [d6], [d6], [d6]", shows: ">Roll к6<"},
		"dice-number-first":         {buttons: "15+2d6, 10×d4 + d10 + 5, (2d6+6)×5, 100 - 2d10, 10 x 1d6, 1d4+4, -1d4, 1d4+9"},
		"dice-save-codes":           {},
		"dice-upper-d3":             {buttons: "D3, d3, D6, 2D3, D666, d666, D66, d66, D16, d16, d30, D30"},
		"table-dice-header":         {buttons: "[1d4]", shows: ">1d4</th>", hides: "dice:"},
		"table-false-roll":          {hides: "Chance"},
		"table-grid":                {buttons: "[d4; d2], [d100], [d100]", shows: ">Roll Barely: d100<"},
		"table-nested":              {buttons: "[1d6], [d3]", shows: `<span class="roll-on"><a href="#%5Eland">Roll on land</a>`},
		"table-one-column":          {buttons: "[d3]"},
		"table-two-dice":            {buttons: "[d4], [d%]", shows: `<tr data-low="1 31" data-high="0 70">`},
		"table-two-headers":         {buttons: "[d6], [d%]", shows: "<span>Circle</span>"},
		"dice-false-buttons":        {buttons: "d4, d10, d6, d4"},
		"dice-in-code-or-dead-link": {buttons: "1d4, d8", hides: "<a>", warns: "broken link"},
		"dice-plus-minus":           {buttons: "3d6 + -1, 3d6 + -1"},
		"obsidian-span-options": {buttons: "[d2], 1d20", shows: `data-column="Foe"><a href="#%5Efoes">Roll on foes</a></span></p>
<p><span class="roll-on" data-column="*">`, hides: ">1d20<", warns: "“#bird” does not roll"},
		"table-d00-tens":               {buttons: "[d10*10]", shows: `<td>Ash</td><td data-chance title="1/10">10%`},
		"table-die-from-other-section": {buttons: "1d4 - 1", warns: "this roll table has no button"},
		"table-open-bonus":             {buttons: "d6, [d6]", shows: `data-bonus="+ size of the port"`},
		"table-open-ends-russian":      {buttons: "[2d6], [2d6]", shows: `<tr data-low="2" data-high="4">`},
		"table-partial-roll":           {buttons: "1d6, [1d6]"},
		"table-sub-rows":               {buttons: "[d100], 1d4, 1d4", shows: `<td>Cork</td><td data-chance title="1/4">25%`},
		"bulleted-list":                {buttons: "1d6, [1d6], 2d2, [2d2]", shows: `<li data-low="3" data-high="6">3-6: Wolves`},
		"html-table":                   {buttons: "1d4, [d6], 2d6, 2d6", shows: "<th>Night</th>", hides: "Hidden"},
		"numbered-list":                {buttons: "[d3], 1d2", shows: `<li data-low="3" data-high="3">Three`},
	} {
		source, err := os.ReadFile("testdata/rolls/" + name + ".md")
		require.NoError(t, err)
		body, err := render(t, map[string]string{"page.md": string(source)})
		require.NoError(t, err)
		var buttons []string
		for _, button := range rollButtons.FindAllStringSubmatch(string(body.HTML), -1) {
			if button[1] != "roll" {
				button[2] = "[" + button[2] + "]"
			}
			buttons = append(buttons, button[2])
		}
		assert.Equal(t, c.buttons, strings.Join(buttons, ", "), name)
		assert.Contains(t, string(body.HTML), c.shows, name)
		if c.hides != "" {
			assert.NotContains(t, string(body.HTML), c.hides, name)
		}
		if c.warns == "" {
			assert.Empty(t, body.Warnings, name)
		} else if assert.Len(t, body.Warnings, 1, name) {
			assert.Contains(t, body.Warnings[0].Message, c.warns, name)
		}
	}
}
