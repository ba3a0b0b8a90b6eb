package markdown

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// TestWhatIsHiddenStaysSo puts any Markdown in any hidden element, in any block.
func TestWhatIsHiddenStaysSo(t *testing.T) {
	inner := []string{
		"plot", "\n\n# plot\n\n", "\n\n- plot\n- plot\n\n", "**plot**", "\n\n| plot |\n|-|\n| plot |\n\n", "![plot](plot.png)", "[[plot]]", "^[plot]", "`plot`", "$plot$",
		"\n\n```\nplot\n```\n\n", "\n\n> [!note] plot\n> plot\n\n", "<b>plot</b>", "<div>plot</div>", "<span>plot</span>", "<p>plot</p>", "<ul><li>plot</li></ul>",
		"<table><tr><td>plot</td></tr></table>", "\n\nplot\n: plot\n\n", "\n\n1. [ ] plot\n\n", "https://example.org/plot ", "<br>", "\n", "\n\n    plot\n\n",
	}
	rapid.Check(t, func(r *rapid.T) {
		tag := rapid.SampledFrom(strings.Fields("div span p b a h2 section li details figure x-y")).Draw(r, "tag")
		how := rapid.SampledFrom([]string{"hidden", `style="display:none"`, "class=lore"}).Draw(r, "how")
		pieces := rapid.SliceOfN(rapid.SampledFrom(inner), 1, 5).Draw(r, "pieces")
		before := rapid.SampledFrom([]string{"", "Text ", "- ", "> ", "## ", "<div>\n", "*a "}).Draw(r, "before")
		page := "<style>.lore{display:none}</style>\n\ninn\n\n" + before + "<" + tag + " " + how + ">" + strings.Join(pieces, "") + "</" + tag + ">\n"
		body, err := render(t, map[string]string{"page.md": page, "plot.png": ""})
		require.NoError(r, err)
		assert.Contains(r, string(body.HTML), "inn")
		assert.NotContains(r, string(body.HTML)+body.Contents, "plot", page)
		assert.Empty(r, body.Attachments)
		for _, section := range body.Sections {
			assert.NotContains(r, section.Heading+section.Text, "plot")
		}
	})
}
