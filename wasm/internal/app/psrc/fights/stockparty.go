package fights

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// onStock says that no one has been seated in a prepared fight, so it is judged against the stock party.
func (a fightView) onStock() bool { return !a.Begun() && len(a.Party()) == 0 }

// judged is the fight that monsters are fitted to, and that the forecast plays out.
func (a fightView) judged() *fight.Fight {
	if !a.onStock() {
		return a.state
	}
	standIn, members := a.Fight, map[string]*psrc.Character{}
	var party []string
	for _, c := range a.Stock.Members() {
		party, members[c.Name] = append(party, c.Name), c
	}
	standIn.SeatAll(party)
	return standIn.Open(func(id string) *psrc.Character { return members[id] }, records.House(a.v))
}

func (a fightView) stockPicker() g.Node {
	stepper := func(label string, value, most int, field func(*records.StockParty) *int) g.Node {
		return control.Number{Label: label, Value: value, Min: 1, Max: most, Set: func(tx *ui.Tx, n int) error {
			*field(&records.Fights.Edit(tx, a.id).Stock) = n
			return nil
		}}.Stepper(a.v)
	}
	return g.Group{
		widget.Hint("With no one seated, the forecast uses a stock party of Tableside's own making."),
		widget.Grid(
			stepper("Stock party's size", a.Stock.MemberCount(), records.LargestStockParty, func(p *records.StockParty) *int { return &p.Size }),
			stepper("Stock party's level", a.Stock.MemberLevel(), psrc.MaxScore, func(p *records.StockParty) *int { return &p.Level }),
		),
	}
}
