package psrc

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// orders sorts what the actor could do. Attacks suit the other side and help suits one's own; the rest waits behind a button.
func (t turn) orders() (suited, others []psrc.Order) {
	target := t.targets[0]
	for _, action := range t.actor.Actions() {
		aimed := t.order(&action, t.targets...)
		switch {
		case action.Hostile() == target.Opposes(t.actor):
			suited = append(suited, aimed)
		case action.Hostile() && target != t.actor:
			others = append(others, aimed)
		case !action.Hostile():
			others = append(others, t.order(&action, t.actor))
			// Only a deliberate tap offers a technique's help to the other side, and a potion never goes there.
			if t.Tapped != nil && action.Technique != nil && t.actor.Refusal(aimed) == nil {
				others = append(others, aimed)
			}
		}
	}
	return suited, others
}

// actions offers the orders that suit the target, or the others if the player has asked for them.
func (t turn) actions() g.Node {
	suited, others := t.orders()
	target := t.targets[0]
	browse := ui.OpenPanel.Becomes(ui.Opened{Name: othersPanel, What: t.Of})
	if t.browsing && others != nil {
		return t.v.Panel(t.actor.Name+": other actions", ui.OpenPanel.Reset,
			t.buttons(others), g.If(target.Opposes(t.actor), widget.Hint("To help an ally, tap that ally.")))
	}
	more := control.Button{Label: "Item", Notes: []string{"or support"}, Do: browse}
	if !target.Opposes(t.actor) {
		more = control.Button{Label: "Attack", Notes: []string{"this ally"}, Do: browse}
	} else if others == nil {
		more.Refusal = fmt.Errorf("%s has no potion, and no technique that helps", t.actor.Name)
	}
	waiting := target != t.actor && !target.Opposes(t.actor) && !target.Acted() && !target.Down()
	return g.Group{
		h.H2(h.Class("label turn"), h.Aria("live", "polite"), g.Text(t.actor.Name+", on "+t.call(t.targets))),
		g.If(suited == nil && !waiting, widget.Hint("Nothing to use on this target. Tap another, or end the turn.")),
		t.buttons(suited),
		g.If(waiting, control.Button{Label: "Let " + target.Name + " go first", Do: t.choose(target)}.Draw(t.v)),
		widget.NarrowGrid(
			control.Button{Label: "Prepare", Notes: []string{"+1 to hit"}, Do: t.revise(func(p *plan) { p.Prepared = !p.Prepared })}.Toggle(t.v, t.Prepared),
			g.If(others != nil || more.Refusal != nil, more.Draw(t.v)),
			control.Button{Label: "End turn", Notes: []string{"no action"}, Do: t.play(psrc.Order{})}.Draw(t.v),
		),
	}
}

func (t turn) call(targets []*psrc.Fighter) string {
	names := make([]string, len(targets))
	for i, target := range targets {
		if names[i] = target.Name; target == t.actor {
			names[i] = "self"
		}
	}
	return strings.Join(names, " + ")
}

func (t turn) buttons(orders []psrc.Order) g.Node {
	var buttons, picks g.Group
	// The first action that is allowed stands out.
	style := control.Primary
	for _, order := range orders {
		if order.Action.Potion != nil && order.Action.Cures() && picks == nil {
			picks = t.fenePicks(order)
		}
		for _, order := range variants(order) {
			button := orderButton(t.v, t.actor, order, t.play(order))
			if t.browsing || len(order.Targets) < len(t.targets) {
				button.Notes = append(button.Notes, "on "+t.call(order.Targets))
			}
			if !t.browsing && button.Refusal == nil {
				button.Style, style = style, ""
			}
			buttons = append(buttons, button.Draw(t.v))
		}
	}
	return g.If(buttons != nil, g.Group{h.Div(h.Class("grid narrow orders"), buttons), picks})
}

func (t turn) fenePicks(order psrc.Order) g.Group {
	effects := order.Targets[0].Effects
	if len(effects) == 0 {
		return nil
	}
	return g.Group{widget.Row(widget.Hint("A fene shortens"), g.Map(effects, func(effect psrc.Effect) g.Node {
		flip := t.revise(func(p *plan) { p.Flipped = toggled(p.Flipped, effect.Condition) })
		return control.Button{Label: string(effect.Condition), Do: flip}.Toggle(t.v, slices.Contains(order.Picks, effect.Condition))
	}))}
}
