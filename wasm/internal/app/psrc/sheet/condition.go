package sheet

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// condition shows death, DOWN or the timed effects, each with its way out.
func (s Sheet) condition() g.Node {
	switch {
	case s.Dead:
		return h.Div(h.Class("card warning row wrap"),
			widget.Caption("Dead", "The MAG lives on, and can bond with a new host."), s.RespawnLink())
	case s.Down():
		return h.Div(h.Class("card warning stack"),
			widget.Row(widget.Caption("DOWN", "Only an atomizer or Reverser helps. Teleporting may kill."), RuleOf("DOWN", "psrc/conditions#down")),
			widget.Grid(g.Map(s.HeldPotions(), s.rescue), s.hospitalButton()))
	default:
		return g.Map(s.Effects, s.effect)
	}
}

func (s Sheet) rescue(potion psrc.Potion) g.Node {
	if s.CanUse(potion.Key(), &s.Character, nil) != nil {
		return nil
	}
	return control.Button{Label: potion.Name, Key: potion.Key(), Notes: []string{"from the MAG"}, Style: control.Primary, Do: s.use(potion, s.ID, nil)}.Draw(s.View)
}

// hospitalButton takes one character to the hospital, for a player whose GM keeps the mission.
func (s Sheet) hospitalButton() g.Node {
	button := control.Button{Label: "Teleport to the hospital", Notes: []string{"full HP and TP"}, Do: s.goHome}
	if s.Down() {
		button.Notes = []string{"survives " + numeral.Percent(s.Type.TeleportChance(), 0)}
	}
	return g.Iff(!s.Dead, func() g.Node { return button.Draw(s.View) })
}

func (s Sheet) effect(effect psrc.Effect) g.Node {
	name := string(effect.Condition)
	tick := control.Button{Label: "−1 turn", Repeats: true, Of: "of " + name, Do: func(tx *ui.Tx) error {
		c := s.Edit(tx)
		shorter := c.Effect(effect.Condition)
		shorter.Turns = max(shorter.Turns-1, 0)
		return c.SetEffect(shorter)
	}}
	if effect.Condition == psrc.Hot {
		tick = control.Button{Label: "Burn", Do: func(tx *ui.Tx) error { return tx.Tell(s.Edit(tx).Fighter(records.House(tx)).Burn(tx.Dice)) }}
	}
	return h.Div(h.Class("card on row wrap"),
		widget.Caption(name+" · "+numeral.Count(effect.Turns, "turn", "turns"), effect.Summary()),
		tick.Draw(s.View),
		control.Button{Label: "End", Of: name, Do: func(tx *ui.Tx) error {
			return s.Edit(tx).SetEffect(psrc.Effect{Condition: effect.Condition})
		}}.Draw(s.View),
	)
}

// RuleOf is one of many links called "Rule", which a screen reader can tell apart.
func RuleOf(name string, rule rules.Ref) g.Node {
	return h.A(h.Class("rule screen-only"), h.Href(rule.Address()), h.Aria("label", "Rule for "+name), g.Text("Rule"))
}
