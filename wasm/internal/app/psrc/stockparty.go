package psrc

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A stockParty stands in for characters who have no sheets yet. It is ours, not the book's.
// Its zero value is four characters of level 1.
type stockParty struct {
	Size  int `json:"size,omitempty"`
	Level int `json:"level,omitempty"`
}

const largestStockParty = 8

func (p stockParty) size() int  { return cmp.Or(p.Size, 4) }
func (p stockParty) level() int { return max(p.Level, 1) }

func (p stockParty) check() error {
	if p.Size < 0 || p.Size > largestStockParty || p.Level < 0 || p.Level > psrc.MaxScore {
		return fmt.Errorf("a stock party has at most %d characters, of level %d at most", largestStockParty, psrc.MaxScore)
	}
	return nil
}

func (p stockParty) members() []*psrc.Character {
	members := make([]*psrc.Character, p.size())
	for i := range members {
		kind := psrc.TypeOf(psrc.Guilds()[i%3], psrc.Races()[(2*i+i/3)%3], i%2 == 1)
		members[i] = stockCharacter(fmt.Sprint("Stock ", i+1), kind, p.level())
	}
	return members
}

// stockCharacter has half the level in each other attribute, and the best weapon and techniques that those allow.
// A Focus knows the lightning line and Resta. The frame improves at levels 6 and 12.
func stockCharacter(name string, kind psrc.Type, level int) *psrc.Character {
	// None of these can fail with a real type and scores in range.
	c, _, _ := psrc.NewCharacter(name, kind, dice.Seeded(0))
	half := max(level/2, 1)
	primary := map[psrc.Guild]psrc.Attribute{psrc.Hunter: psrc.POW, psrc.Ranger: psrc.DEX, psrc.Focus: psrc.MIND}[kind.Guild()]
	_ = c.SetMAG(psrc.MAG{POW: half, DEF: half, MIND: half, DEX: half}.With(primary, level))
	for _, weapon := range psrc.Weapons(psrc.Fire) {
		if weapon.Kind == c.Gear[0].Kind && weapon.Rank > 1 && c.CanEquip(weapon) == nil {
			weapon.Equipped = true
			c.Gear[0] = weapon
		}
	}
	c.Gear[1].Resistances = psrc.StockArmor()[min(level/6, 2)].Resistances
	for _, technique := range psrc.Techniques() {
		if kind.Guild() == psrc.Focus && technique.MST <= level && (technique.Element == psrc.Lightning || technique.Name == "Resta") {
			_ = c.SetKnown(technique.Name, true)
		}
	}
	c.Heal()
	return &c
}

// onStock says that no one has been seated in a prepared fight, so it is judged against the stock party.
func (a fightView) onStock() bool { return !a.Begun() && len(a.Party()) == 0 }

// judged is the fight that monsters are fitted to, and that the forecast plays out.
func (a fightView) judged() *fight.Fight {
	if !a.onStock() {
		return a.state
	}
	standIn, members := a.Fight, map[string]*psrc.Character{}
	var party []string
	for _, c := range a.Stock.members() {
		party, members[c.Name] = append(party, c.Name), c
	}
	standIn.SeatAll(party)
	return standIn.Open(func(id string) *psrc.Character { return members[id] }, house(a.v))
}

func (a fightView) stockPicker() g.Node {
	stepper := func(label string, value, most int, field func(*stockParty) *int) g.Node {
		return control.Number{Label: label, Value: value, Min: 1, Max: most, Set: func(tx *ui.Tx, n int) error {
			*field(&fights.Edit(tx, a.id).Stock) = n
			return nil
		}}.Stepper(a.v)
	}
	return g.Group{
		widget.Hint("With no one seated, the forecast uses a stock party of Tableside's own making."),
		widget.Grid(
			stepper("Stock party's size", a.Stock.size(), largestStockParty, func(p *stockParty) *int { return &p.Size }),
			stepper("Stock party's level", a.Stock.level(), psrc.MaxScore, func(p *stockParty) *int { return &p.Level }),
		),
	}
}
