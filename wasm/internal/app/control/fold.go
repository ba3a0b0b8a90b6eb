package control

import (
	"maps"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var openFolds = ui.Local[map[string]bool]{Name: "folds"}

// Fold hides something seldom needed under a heading. It is drawn only while open, or for printing.
func Fold(v *ui.View, key, heading string, body func() g.Node) g.Node {
	name := v.Subject() + key
	open := openFolds.Get(v)[name] || v.Printing
	on := v.OnTapAnytime
	if open {
		// Closing it would hide a refused field, and leave the old value to act.
		on = v.OnTap
	}
	toggle := on("fold "+key, func(tx *ui.Tx) error {
		folds := map[string]bool{}
		maps.Copy(folds, openFolds.Get(tx))
		folds[name] = !open
		return openFolds.Set(tx, folds)
	})
	return h.Section(h.Class("stack fold"),
		h.H2(h.Class("label"), h.Button(h.Type("button"), h.Aria("expanded", strconv.FormatBool(open)), toggle, g.Text(heading))),
		g.Iff(open, body),
	)
}
