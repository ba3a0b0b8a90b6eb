package psrc

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A panel is something to do with one character, drawn under the thumb.
type panel struct {
	character string
	draw      func(sheet) g.Node
}

var sheetPanel ui.Local[panel]

func (s sheet) open(draw func(sheet) g.Node) ui.Action { return sheetPanel.Becomes(panel{s.id, draw}) }

// openPanel draws the panel that is open, if any, for its character as they now stand.
func openPanel(v *ui.View) g.Node {
	open := sheetPanel.Get(v)
	if c, found := characters.Get(v, open.character); found {
		return open.draw(sheet{c, v, open.character})
	}
	return nil
}

// closing is an action that also closes the panel.
func closing(action ui.Action) ui.Action {
	return func(tx *ui.Tx) error {
		*sheetPanel.Edit(tx) = panel{}
		return action(tx)
	}
}

// more is the button that opens a panel of less common things to do.
func (s sheet) more(of string, draw func(sheet) g.Node) g.Node {
	return s.v.Button(ui.Button{Label: "⋯", Do: s.open(draw)}, h.Aria("label", "More for "+of))
}
