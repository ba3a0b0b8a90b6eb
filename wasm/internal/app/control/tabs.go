package control

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// OpenTab is the name of the one that is showing.
var OpenTab = ui.Local[string]{Name: "tab"}

// Tabs draws a row of tabs over the open one, which starts as the first.
func Tabs(v *ui.View, names []string, body func(name string) g.Node) g.Node {
	open := names[max(slices.Index(names, OpenTab.Get(v)), 0)]
	return g.Group{
		h.Div(h.Class("sheet-tabs"), h.Role("tablist"), g.Map(names, func(name string) g.Node {
			return h.Button(h.Type("button"), h.Role("tab"), h.Aria("selected", strconv.FormatBool(name == open)), v.OnTap("tab "+name, OpenTab.Becomes(name)), g.Text(name))
		})),
		h.Div(h.Class("stack"), h.Role("tabpanel"), h.Aria("label", open), body(open)),
	}
}
