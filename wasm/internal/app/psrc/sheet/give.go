package sheet

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// The sorts of gift.
const (
	mesetaGift = "meseta"
	potionGift = "potion"
	gearGift   = "gear"
)

// Give hands a gift over. With no one to take it, it only leaves the sheet.
func Give(tx *ui.Tx, gift ruleset.Gift) error {
	from := &records.Characters.Edit(tx, gift.From).Character
	to := &psrc.Character{Name: "someone on paper", Type: from.Type}
	if gift.To != "" {
		to = &records.Characters.Edit(tx, gift.To).Character
	}
	switch gift.Sort {
	case potionGift:
		return tx.Tell(from.GivePotion(to, gift.What))
	case gearGift:
		return tx.Tell(from.GiveGear(to, gearIndex(from, gift.What)))
	}
	return tx.Tell(from.GiveMeseta(to, gift.Amount))
}

// giveButtons offers everyone that something could be handed to. Away from a table, that may be someone with no sheet here.
func (s Sheet) giveButtons(what func(*ui.Tx) (ruleset.Gift, error)) g.Node {
	var here []ruleset.Friend
	for _, friend := range s.friends() {
		here = append(here, ruleset.Friend{ID: friend.ID, Name: friend.Name})
	}
	buttons, atTable := ruleset.GiveButtons(s.View, here, s.ID, Give, what)
	if !atTable {
		buttons = append(buttons, ruleset.GiveButton(s.View, s.ID, ruleset.Friend{Name: "Someone on paper"}, Give, what))
	}
	return widget.ButtonGroup("Give to", buttons)
}

func aGift(sort, what string) func(*ui.Tx) (ruleset.Gift, error) {
	return func(*ui.Tx) (ruleset.Gift, error) { return ruleset.Gift{Sort: sort, What: what}, nil }
}

func (s Sheet) purse() g.Node {
	return h.Div(h.Class("grid field-row screen-only"),
		control.Number{Label: "Meseta", Value: s.Meseta, Max: psrc.MaxMeseta, Set: func(tx *ui.Tx, amount int) error {
			s.Edit(tx).Meseta = amount
			return nil
		}}.Field(s.View),
		control.Button{Label: "Gain, spend or give", Of: "meseta", Do: s.Open("meseta", "")}.Draw(s.View),
	)
}

// mesetaAmount is kept as typed, so that a button never acts on a number other than the one in sight.
var mesetaAmount = ui.Local[string]{Name: "amount"}

func (s Sheet) mesetaPanel(string) g.Node {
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
			return withAmount(tx, func(amount int) error { return tx.Tell(s.Edit(tx).AddMeseta(sign * amount)) })
		})}.Draw(s.View)
	}
	return s.View.Panel(records.Meseta(s.Meseta), ui.OpenPanel.Reset,
		h.Div(h.Class("field"), h.Label(h.For("meseta-amount"), g.Text("Amount")),
			h.Input(h.ID("meseta-amount"), g.Attr("inputmode", "numeric"), h.AutoComplete("off"),
				h.Value(mesetaAmount.Get(s.View)), s.View.OnInput("amount", mesetaAmount.Set))),
		widget.Grid(change("Gain", 1), change("Spend", -1)),
		s.giveButtons(func(tx *ui.Tx) (ruleset.Gift, error) {
			gift := ruleset.Gift{Sort: mesetaGift}
			err := withAmount(tx, func(amount int) error {
				gift.Amount = amount
				return nil
			})
			return gift, err
		}),
	)
}
