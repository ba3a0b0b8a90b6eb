package techarcana

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (s sheet) magic() g.Node {
	v, c := s.v, s.value
	how, budget := s.circumstances(), c.SpellBudget()
	return widget.Columns(
		widget.Stack(
			g.If(c.Rank() == 0, widget.Hint("Magic comes with ranks of Arcane Lore. Raise it on the Build page.")),
			s.arcanePoints(),
			widget.Section(fmt.Sprintf("Spell book: %d of %d from ranks", budget.Spent, budget.Allowed.Value),
				g.Iff(len(c.Magic.Spells) > 0, func() g.Node { return s.modifiers(presenceMenu) }),
				s.eachSpell(func(known ta.KnownSpell) g.Node { return s.spell(known, how) }),
				spending(budget), library.AddButton(v, blankSpell),
			),
		),
		s.elements(),
	)
}

func (s sheet) arcanePoints() g.Node {
	v, magic := s.v, s.value.Magic
	setPoints := s.setNumber(func(c *ta.Character, points int) { c.Magic.Points = points })
	return g.Group{
		control.Number{Label: "Arcane Points", Value: magic.Points, Max: magic.MaxPoints, Set: setPoints}.Meter(v),
		beside(
			control.Number{Label: "Maximum, from your book", Value: magic.MaxPoints, Max: ta.MaxAmount,
				Set: s.setMaxPoints}.Field(v),
			control.Button{Label: "Refill", Of: "Arcane Points", Do: func(tx *ui.Tx) error {
				tx.Reset(characters.Key(s.id), "magic/points")
				return setPoints(tx, magic.MaxPoints)
			}}.Draw(v),
		),
	}
}

func (s sheet) setMaxPoints(tx *ui.Tx, most int) error {
	magic := &s.edit(tx).Magic
	resized := control.Resize(tx, "Arcane Points", control.Gauge{Now: magic.Points, Most: magic.MaxPoints}, func(old control.Gauge) control.Gauge {
		pool := ta.Magic{Points: old.Now, MaxPoints: old.Most}
		pool.SetMaxPoints(most)
		return control.Gauge{Now: pool.Points, Most: most}
	})
	magic.Points, magic.MaxPoints = resized.Now, resized.Most
	return nil
}

func (s sheet) eachSpell(draw func(ta.KnownSpell) g.Node) g.Node {
	return ui.Each(s.v, s.value.Magic.Spells, func(known ta.KnownSpell) string { return known.ID }, draw)
}

func (s sheet) spell(known ta.KnownSpell, how ta.Circumstances) g.Node {
	spell := known.Spell
	cast := s.roll(func(c *ta.Character, tx *ui.Tx) (fight.Event, error) { return c.Cast(spell, nil, how, tx.Dice) })
	return s.rollCard(spell.Name, widget.Facts(spellDetail(&spell), spell.Effect), s.value.CastPool(spell, how), library.EditButton(s.v, entry{Spell: spell}, ""),
		control.Button{Label: "Cast", Of: spell.Name, Refusal: s.value.CanCast(spell), Do: cast})
}

func (s sheet) disposition() g.Node {
	setElement := s.setText(func(c *ta.Character, element string) { c.Magic.Element = ta.Element(element) })
	setCondition := s.setText(func(c *ta.Character, condition string) { c.Magic.Condition = ta.Condition(condition) })
	return g.Group{
		choice("Your element", ta.Elements(), s.value.Magic.Element, setElement).Buttons(s.v),
		choice("Condition", ta.Conditions(), s.value.Magic.Condition, setCondition).Buttons(s.v),
	}
}

func elementScores(magic ta.Magic) (scores []rules.Number) {
	for _, element := range ta.Elements() {
		scores = append(scores, magic.Score(element))
	}
	return scores
}

func (s sheet) elements() g.Node {
	magic, budget := s.value.Magic, s.value.ElementBudget()
	return widget.Section(fmt.Sprintf("Elements at rank %d: %d of %d allotted", s.value.Rank(), budget.Spent, budget.Allowed.Value),
		control.Numbers(s.v, elementScores(magic)...),
		h.Div(h.Class("card trait-rows"), g.Map(ta.Elements(), func(element ta.Element) g.Node {
			return control.Number{Label: label(element) + " allotted", Value: magic.Allotted[element], Max: ta.MaxAllotment,
				Set: s.setNumber(func(c *ta.Character, points int) { c.Magic.Allot(element, points) })}.Stepper(s.v)
		})),
		spending(budget), s.disposition(),
	)
}
