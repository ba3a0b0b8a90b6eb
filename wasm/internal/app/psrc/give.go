package psrc

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// The sorts of gift.
const (
	mesetaGift = "meseta"
	potionGift = "potion"
	gearGift   = "gear"
)

// give hands a gift over. With no one to take it, it only leaves the sheet.
func give(tx *ui.Tx, gift ruleset.Gift) error {
	from := &characters.Edit(tx, gift.From).Character
	to := &psrc.Character{Name: "someone on paper", Type: from.Type}
	if gift.To != "" {
		to = &characters.Edit(tx, gift.To).Character
	}
	switch gift.Sort {
	case potionGift:
		return tx.Tell(from.GivePotion(to, gift.What))
	case gearGift:
		return tx.Tell(from.GiveGear(to, gearIndex(from, gift.What)))
	}
	return tx.Tell(from.GiveMeseta(to, gift.Amount))
}

// giveButtons has a button for each character that something could be handed to, on this phone or at its table.
func (s sheet) giveButtons(what func(*ui.Tx) (ruleset.Gift, error)) g.Node {
	button := func(name, to string, send func(*ui.Tx, ruleset.Gift) error) g.Node {
		return control.Button{Label: name, Of: "gets it", Key: "give to " + to, Do: ui.Closing(func(tx *ui.Tx) error {
			gift, err := what(tx)
			if gift.From, gift.To = s.id, to; err != nil {
				return err
			}
			return send(tx, gift)
		})}.Draw(s.v)
	}
	var elsewhere g.Group
	var atTable []string
	if table, has := s.v.TableSync().(ruleset.Friends); has {
		for _, friend := range table.FriendsOf(s.v, s.id) {
			atTable = append(atTable, friend.ID)
			elsewhere = append(elsewhere, button(friend.Name, friend.ID, func(tx *ui.Tx, gift ruleset.Gift) error { return table.SendGift(gift)(tx) }))
		}
	}
	// A copy of a friend's sheet on this phone would take the gift, and never pass it on.
	here := slices.DeleteFunc(s.friends(), func(friend sheet) bool { return slices.Contains(atTable, friend.id) })
	return widget.ButtonGroup("Give to", g.Group{
		g.Map(here, func(friend sheet) g.Node { return button(friend.Name, friend.id, give) }),
		elsewhere, g.Iff(elsewhere == nil, func() g.Node { return button("Someone on paper", "", give) }),
	})
}

func aGift(sort, what string) func(*ui.Tx) (ruleset.Gift, error) {
	return func(*ui.Tx) (ruleset.Gift, error) { return ruleset.Gift{Sort: sort, What: what}, nil }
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
