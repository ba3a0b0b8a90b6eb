package psrc

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// drawPanel draws the panel that is open for a character, if any.
func drawPanel(v *ui.View) g.Node {
	open := ui.OpenPanel.Get(v)
	c, found := characters.Get(v, open.Who)
	draw := map[string]func(sheet, string) g.Node{
		"gear": sheet.gearPanel, "swap": sheet.swapPanel, "potion": sheet.potionPanel,
		"add potion": sheet.addPotionPanel, "meseta": sheet.mesetaPanel, "cast": sheet.castPanel, homebrew.EntryPanel: sheet.homebrewPanel,
	}[open.Name]
	if !found || draw == nil {
		return nil
	}
	return v.About(open.Name+" "+open.Who+" "+open.What, func() g.Node { return draw(sheet{c, v, open.Who}, open.What) })
}

// open is the action that opens one of the character's panels, about something of theirs.
func (s sheet) open(panel, what string) ui.Action {
	return ui.OpenPanel.Becomes(ui.Opened{Name: panel, Who: s.id, What: what})
}

// more is the button that opens a panel of less common things to do.
func (s sheet) more(of string, open ui.Action) g.Node {
	return control.Button{Label: "⋯", Key: "more for " + of, Do: open}.Draw(s.v, h.Aria("label", "More for "+of))
}
