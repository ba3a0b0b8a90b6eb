package fights

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A monsterEditor draws the fields of a saved monster, or of one in a fight.
type monsterEditor struct {
	v       *ui.View
	monster *psrc.Monster
	// leastHP is the lowest that its maximum may be set.
	leastHP int
	change  func(*ui.Tx, func(*psrc.Monster)) error
}

// setter makes a field's Set from the way to that field.
func setter[T any](e monsterEditor, field func(*psrc.Monster) *T) func(*ui.Tx, T) error {
	return func(tx *ui.Tx, value T) error {
		return e.change(tx, func(m *psrc.Monster) { *field(m) = value })
	}
}

func (e monsterEditor) number(label string, low, high int, field func(*psrc.Monster) *int) g.Node {
	return control.Number{Label: label, Value: *field(e.monster), Min: low, Max: high, Set: setter(e, field)}.Field(e.v)
}

func (e monsterEditor) text(label string, field func(*psrc.Monster) *string) g.Node {
	return control.Text{Label: label, Value: *field(e.monster), Required: true, Set: setter(e, field)}.Draw(e.v)
}

func (e monsterEditor) does(change func(*psrc.Monster)) ui.Action {
	return func(tx *ui.Tx) error { return e.change(tx, change) }
}

func (e monsterEditor) fields() g.Node {
	score := func(label string, field func(*psrc.Monster) *int) g.Node {
		return e.number(label, 0, psrc.MaxScore, field)
	}
	return g.Group{
		e.text("Name", func(m *psrc.Monster) *string { return &m.Name }),
		sheet.Thirds(
			e.number("Max HP", e.leastHP, psrc.MaxMonsterHP, func(m *psrc.Monster) *int { return &m.HP }),
			score("EVP", func(m *psrc.Monster) *int { return &m.EVP }),
			score("DFP", func(m *psrc.Monster) *int { return &m.DFP }),
			score("ATA", func(m *psrc.Monster) *int { return &m.ATA }),
			score("MST", func(m *psrc.Monster) *int { return &m.MST }),
			score("LCK", func(m *psrc.Monster) *int { return &m.LCK }),
		),
		control.Text{Label: "What the players see", Value: e.monster.Look, Set: setter(e, func(m *psrc.Monster) *string { return &m.Look })}.Draw(e.v),
		e.attacks(),
		widget.Section("Resistances",
			sheet.Thirds(g.Map(psrc.Elements(), func(element psrc.Element) g.Node {
				return score(element.Resistance(), func(m *psrc.Monster) *int { return &m.Resistances[element] })
			})),
			control.Switch{Label: "Android", Hint: "Lightning techniques do double damage.", On: e.monster.Android,
				Set: setter(e, func(m *psrc.Monster) *bool { return &m.Android })}.Draw(e.v),
		),
		widget.Section("Techniques", widget.Hint("A monster spends no TP."), sheet.Thirds(g.Map(psrc.Techniques(), func(technique psrc.Technique) g.Node {
			flip := e.does(func(m *psrc.Monster) { m.Techniques = sheet.Toggled(m.Techniques, technique.Name) })
			return control.Button{Label: technique.Name, Do: flip}.Toggle(e.v, slices.Contains(e.monster.Techniques, technique.Name))
		})), e.homebrew()),
	}
}

// homebrew offers the techniques of that sort that the monster has, and then the rest of the library's.
func (e monsterEditor) homebrew() g.Node {
	var toggles g.Group
	held := e.monster.Homebrew
	offer := func(h psrc.Homebrew, has bool, after []psrc.Homebrew) {
		flip := e.does(func(m *psrc.Monster) { m.Homebrew = after })
		toggles = append(toggles, control.Button{Label: h.Label(), Key: h.ID, Do: flip}.Toggle(e.v, has))
	}
	for i, h := range held {
		offer(h, true, slices.Concat(held[:i], held[i+1:]))
	}
	for _, b := range records.Library.Of(e.v, records.TechniqueNoun) {
		if !b.HeldBy(e.monster) {
			offer(b.Homebrew, false, append(slices.Clone(held), b.Homebrew))
		}
	}
	return g.If(toggles != nil, widget.Grid(toggles))
}

func (e monsterEditor) attacks() g.Node {
	cards := ui.Each(e.v, e.monster.Attacks, func(attack psrc.Attack) string { return attack.ID }, func(attack psrc.Attack) g.Node {
		same := func(other psrc.Attack) bool { return other.ID == attack.ID }
		// If another tab has just removed it, the edit goes nowhere.
		in := func(m *psrc.Monster) *psrc.Attack {
			if at := slices.IndexFunc(m.Attacks, same); at >= 0 {
				return &m.Attacks[at]
			}
			return new(attack)
		}
		element := control.Choice[psrc.Element]{Label: "Element", Value: attack.Element, Options: sheet.ElementOptions(),
			Set: setter(e, func(m *psrc.Monster) *psrc.Element { return &in(m).Element })}
		remove := e.does(func(m *psrc.Monster) { m.Attacks = slices.DeleteFunc(m.Attacks, same) })
		label := fmt.Sprint("Attack ", slices.IndexFunc(e.monster.Attacks, same)+1)
		return widget.Card(
			widget.Grid(e.text(label, func(m *psrc.Monster) *string { return &in(m).Name }), element.Menu(e.v)),
			sheet.Thirds(
				e.number("Dice", 1, psrc.MaxDice, func(m *psrc.Monster) *int { return &in(m).Dice }),
				e.number("Bonus", -psrc.MaxScore, psrc.MaxScore, func(m *psrc.Monster) *int { return &in(m).Bonus }),
				control.Button{Label: "Remove", Of: attack.Name, Style: control.Danger, Do: remove}.Draw(e.v),
			),
		)
	})
	add := e.does(func(m *psrc.Monster) { m.Attacks = append(m.Attacks, records.NewAttack) })
	return widget.Section("Attacks", cards, control.Button{Label: "Add an attack", Do: add}.Draw(e.v))
}
