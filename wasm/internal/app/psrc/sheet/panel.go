package sheet

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// DrawPanel draws the panel that is open for a character, if any.
func DrawPanel(v *ui.View) g.Node {
	open := ui.OpenPanel.Get(v)
	c, found := records.Characters.Get(v, open.Who)
	draw := map[string]func(Sheet, string) g.Node{
		"gear": Sheet.gearPanel, "swap": Sheet.swapPanel, "potion": Sheet.potionPanel,
		"add potion": Sheet.addPotionPanel, "meseta": Sheet.mesetaPanel, "cast": Sheet.castPanel, homebrew.EntryPanel: Sheet.homebrewPanel,
	}[open.Name]
	if !found || draw == nil {
		return nil
	}
	return v.About(open.Name+" "+open.Who+" "+open.What, func() g.Node { return draw(New(c, v, open.Who), open.What) })
}

// Open is the action that opens one of the character's panels, about something of theirs.
func (s Sheet) Open(panel, what string) ui.Action {
	return ui.OpenPanel.Becomes(ui.Opened{Name: panel, Who: s.ID, What: what})
}

// more is the button that opens a panel of less common things to do.
func (s Sheet) more(of string, open ui.Action) g.Node {
	return control.Button{Label: "⋯", Key: "more for " + of, Do: open}.Draw(s.View, h.Aria("label", "More for "+of))
}
