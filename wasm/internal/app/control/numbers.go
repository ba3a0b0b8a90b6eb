package control

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var explained = ui.Local[string]{Name: "explained"}

// Numbers draws derived numbers as tiles. Tapping one shows its parts and a link to its rule.
func Numbers(v *ui.View, numbers ...rules.Number) g.Node {
	open := slices.IndexFunc(numbers, func(n rules.Number) bool { return n.Name == explained.Get(v) })
	tiles := make(g.Group, len(numbers))
	for i, number := range numbers {
		tiles[i] = h.Button(h.Type("button"), h.Class("card tile"), h.Aria("expanded", strconv.FormatBool(i == open)),
			v.OnTapAnytime("explain "+number.Name, explained.Becomes(widget.When(i != open, number.Name))),
			h.Small(g.Text(number.Name+" ")), h.B(g.Text(numeral.Format(number.Value))),
		)
	}
	return h.Div(h.Class("numbers"),
		h.Div(h.Class("tiles"), tiles),
		h.Div(h.Aria("live", "polite"), g.Iff(open >= 0, func() g.Node { return widget.Explain(numbers[open]) })),
	)
}
