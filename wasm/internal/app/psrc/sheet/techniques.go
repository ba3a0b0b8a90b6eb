package sheet

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var showsAllTechniques = ui.Local[bool]{Name: "all techniques"}

// techniques has a card for each that the character knows, and then for those to learn.
func (s Sheet) techniques() g.Node {
	known := ui.Each(s.View, s.KnownTechniques(), psrc.Technique.Key, func(technique psrc.Technique) g.Node {
		cast := control.Button{Label: "Cast", Of: technique.Name, Notes: []string{fmt.Sprint(technique.TP, " TP")}, Style: control.Primary, Do: s.Open("cast", technique.Key())}
		return s.techniqueCard(technique, nil, cast.Draw(s.View), s.editCopy(s.CopyOf(technique.Key())))
	})
	if len(s.KnownTechniques()) == 0 {
		known = g.Group{widget.Hint("A technique is a psychic power, paid for with TP. " + s.Name + " knows none yet.")}
	}
	return g.Group{widget.Section("Techniques", known), g.Iff(!s.View.Printing, s.techniquesToLearn)}
}

func (s Sheet) techniquesToLearn() g.Node {
	filter := control.Choice[bool]{Label: "Show", HideLabel: true, Value: showsAllTechniques.Get(s.View), Set: showsAllTechniques.Set,
		Options: []control.Option[bool]{{Value: false, Label: "Within reach"}, {Value: true, Label: "All the rest"}}}
	var cards g.Group
	for _, technique := range psrc.Techniques() {
		inReach := technique.MST <= s.Stat(psrc.MST).Value && (technique.Needs == "" || s.Knows(technique.Needs))
		if s.Knows(technique.Key()) || !inReach && !filter.Value {
			continue
		}
		lacks := s.Lacks(technique)
		learn := control.Button{Label: "Learn", Of: technique.Name, Notes: []string{numeral.Format(technique.Price(s.Type.Guild()))},
			Do: func(tx *ui.Tx) error { return tx.Tell(s.Edit(tx).Learn(technique.Name)) }}
		cards = append(cards, s.techniqueCard(technique, lacks, g.Iff(lacks == nil, func() g.Node { return learn.Draw(s.View) })))
	}
	return widget.Section("Learn", filter.Buttons(s.View), cards,
		g.If(cards == nil, widget.Hint("Nothing new is within reach. Feeding the MAG fluids raises MIND, and with it MST.")))
}

func (s Sheet) techniqueCard(technique psrc.Technique, lacks []string, buttons ...g.Node) g.Node {
	return h.Div(h.Class("card row technique"), widget.Emblem(technique.Emblem(), ""),
		h.Div(h.Class("grow caption"), h.A(h.Href(technique.Rule().Address()), g.Text(technique.Name)),
			h.Small(g.Text(" "+technique.InNumbers(s.Stat(psrc.MST).Value))),
			g.If(lacks != nil, h.Small(h.Class("bad"), g.Text(" Needs "+strings.Join(lacks, ", "))))),
		g.Group(buttons))
}
