package psrc

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// giveButtons has a button for each character that something could be handed to, and one for somebody whose sheet is elsewhere.
func (s sheet) giveButtons(give func(tx *ui.Tx, from, to *psrc.Character) error) g.Node {
	button := func(name string, taker func(*ui.Tx) *psrc.Character) g.Node {
		return control.Button{Label: name, Of: "gets it", Do: ui.Closing(func(tx *ui.Tx) error {
			return give(tx, &s.edit(tx).Character, taker(tx))
		})}.Draw(s.v)
	}
	return widget.ButtonGroup("Give to", g.Group{
		s.friends().each(s.v, func(friend sheet) g.Node {
			return button(friend.Name, func(tx *ui.Tx) *psrc.Character { return &friend.edit(tx).Character })
		}),
		button("Another player", func(*ui.Tx) *psrc.Character { return &psrc.Character{Name: "another player", Type: s.Type} }),
	})
}

func (s sheet) purse() g.Node {
	return h.Div(h.Class("grid field-row screen-only"),
		control.Number{Label: "Meseta", Value: s.Meseta, Max: psrc.MaxMeseta, Set: func(tx *ui.Tx, amount int) error {
			s.edit(tx).Meseta = amount
			return nil
		}}.Field(s.v),
		control.Button{Label: "Gain, spend or give", Of: "meseta", Do: s.open("meseta", "")}.Draw(s.v),
	)
}

// mesetaAmount is kept as typed, so that a button never acts on a number other than the one in sight.
var mesetaAmount = ui.Local[string]{Name: "amount"}

func (s sheet) mesetaPanel(string) g.Node {
	withAmount := func(tx *ui.Tx, apply func(amount int) error) error {
		amount, err := numeral.Parse(mesetaAmount.Get(tx), 1, psrc.MaxMeseta)
		if err != nil {
			return fmt.Errorf("the amount %w", err)
		}
		*mesetaAmount.Edit(tx) = ""
		return apply(amount)
	}
	change := func(label string, sign int) g.Node {
		return control.Button{Label: label, Do: ui.Closing(func(tx *ui.Tx) error {
			return withAmount(tx, func(amount int) error { return tx.Tell(s.edit(tx).AddMeseta(sign * amount)) })
		})}.Draw(s.v)
	}
	return s.v.Panel(meseta(s.Meseta), ui.OpenPanel.Reset,
		h.Div(h.Class("field"), h.Label(h.For("meseta-amount"), g.Text("Amount")),
			h.Input(h.ID("meseta-amount"), g.Attr("inputmode", "numeric"), h.AutoComplete("off"),
				h.Value(mesetaAmount.Get(s.v)), s.v.OnInput("amount", mesetaAmount.Set))),
		widget.Grid(change("Gain", 1), change("Spend", -1)),
		s.giveButtons(func(tx *ui.Tx, from, to *psrc.Character) error {
			return withAmount(tx, func(amount int) error { return tx.Tell(from.GiveMeseta(to, amount)) })
		}),
	)
}
