package own

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// give hands over a gift whose Sort is a field's id, and whose What is a row's if that is a list.
func (o *game) give(tx *ui.Tx, gift ruleset.Gift) error {
	return o.editCharacter(tx, gift.From, func(from *sheet.Reading) error {
		at := slices.IndexFunc(from.Sheet().Fields, func(f *sheet.Field) bool { return f.ID == gift.Sort && f.CanBeGiven() })
		if at < 0 || gift.From == gift.To {
			return words.Error("that cannot be given")
		}
		f := from.Sheet().Fields[at]
		return o.editCharacter(tx, gift.To, func(to *sheet.Reading) (err error) {
			what := words.T("{amount} {field}", "amount", gift.Amount, "field", f.Label)
			if f.Type == sheet.List {
				what, err = from.GiveRow(f, gift.What, save.NewRowID(), to)
			} else {
				err = from.GiveAmount(f, gift.Amount, to)
			}
			tx.Note(words.T("{giver} gives {what} to {taker}", "giver", o.characters.Edit(tx, gift.From).Name, "what", what, "taker", o.characters.Edit(tx, gift.To).Name))
			return err
		})
	})
}

// A giftForm is a gift while it is being chosen. What is a field's id, and after a space a row's.
type giftForm struct {
	What   string `json:"what"`
	Amount int    `json:"amount"`
}

var giving = ui.Local[giftForm]{Name: "gift", Initial: giftForm{Amount: 1}}

// gifts is where a character's money and gear go to another.
func (s *subject) gifts(id string) g.Node {
	v := s.v
	form, draft := control.DraftOf(v, &giving)
	what := func(tx *ui.Tx) (ruleset.Gift, error) {
		field, row, _ := strings.Cut(form.What, " ")
		if field == "" {
			return ruleset.Gift{}, words.Error("choose what to give")
		}
		return ruleset.Gift{Sort: field, What: row, Amount: form.Amount}, giving.Reset(tx)
	}
	var here []ruleset.Friend
	for _, character := range v.List(s.characters) {
		here = append(here, ruleset.Friend{ID: character.ID, Name: character.Title()})
	}
	buttons, _ := ruleset.GiveButtons(v, here, id, s.give, what)
	if buttons == nil || !slices.ContainsFunc(s.Sheet().Fields, (*sheet.Field).CanBeGiven) {
		return nil
	}
	return control.Fold(v, "give", words.T("Give something"), func() g.Node {
		choice := control.Choice[string]{Label: words.T("What to give"), Key: "what to give", Value: form.What, Set: control.Setter(draft, &form.What)}
		choice.Options = []control.Option[string]{{Label: words.T("Choose…")}}
		for _, f := range s.Sheet().Fields {
			if !f.CanBeGiven() || !s.Shows(f.Named) {
				continue
			}
			if f.Type == sheet.Number {
				choice.Options = append(choice.Options, control.Option[string]{Value: f.ID, Label: f.Label})
				continue
			}
			for i, row := range s.Rows(f) {
				choice.Options = append(choice.Options, control.Option[string]{Value: f.ID + " " + row.ID, Label: row.RowName(i)})
			}
		}
		amount := control.Number{Label: words.T("How much"), Key: "how much", Value: form.Amount, Min: 1, Max: sheet.Largest, Live: true, Set: control.Setter(draft, &form.Amount)}
		return g.Group{
			choice.Menu(v), g.Iff(form.What != "" && !strings.Contains(form.What, " "), func() g.Node { return amount.Stepper(v) }),
			widget.ButtonGroup(words.T("Give to"), buttons),
		}
	})
}
