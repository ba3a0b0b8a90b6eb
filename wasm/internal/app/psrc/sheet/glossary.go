package sheet

import (
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Glossary explains the book's words, on a screen that is full of them.
func Glossary(v *ui.View) g.Node {
	return control.Fold(v, "glossary", "What the words mean", func() g.Node {
		items := g.Group{
			widget.Item("2d + 1", "Roll two six-sided dice, and add 1."),
			widget.Item("Meseta", "Money."),
			widget.Item("MAG", "The small living machine at your shoulder. Feed it potions to raise its POW, DEF, MIND or DEX, and your own numbers grow."),
		}
		for _, stat := range psrc.Stats() {
			items = append(items, widget.Item(stat.String(), stat.Purpose()))
		}
		for _, element := range psrc.Elements() {
			items = append(items, widget.Item(element.Resistance(), "Taken off "+strings.ToLower(element.String())+" damage."))
		}
		return items
	})
}
