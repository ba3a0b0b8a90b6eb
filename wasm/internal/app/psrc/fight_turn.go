package psrc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A plan is what has been tapped so far in one turn.
type plan struct {
	// of names the turn, so that a plan never outlives it.
	of string
	// tapped holds the chosen targets, latest first.
	tapped             []string
	prepared, browsing bool
	// flipped holds where the player departs from the usual picks for a fene, which are the harmful effects.
	flipped []psrc.Condition
}

var (
	plans ui.Local[plan]
	// lastHit remembers whom each side attacked last, the players first.
	lastHit ui.Local[[2]string]
)

// A turn is an arena with the current fighter's plan.
type turn struct {
	arena
	plan
	// actor is nil when it is no one's turn. Otherwise there is at least one target.
	actor   *psrc.Fighter
	targets []*psrc.Fighter
}

func (a arena) turn() turn {
	t := turn{arena: a, actor: a.battle.Current()}
	if t.actor == nil {
		return t
	}
	t.of = fmt.Sprint(a.Round, " ", t.actor.ID)
	if saved := plans.Get(a.v); saved.of == t.of {
		t.plan = saved
	}
	for _, id := range t.tapped {
		if f := a.battle.Fighter(id); f != nil {
			t.targets = append(t.targets, f)
		}
	}
	if t.targets == nil {
		t.tapped, t.targets = nil, []*psrc.Fighter{t.likelyTarget()}
	}
	return t
}

func (t turn) side() int {
	if t.actor.Character == nil {
		return 1
	}
	return 0
}

// likelyTarget is where the buttons point before any tap, so that they always have a chance to show.
func (t turn) likelyTarget() *psrc.Fighter {
	if !t.actor.Down() && t.actor.Effect(psrc.Cold).Turns == 0 {
		last := t.battle.Fighter(lastHit.Get(t.v)[t.side()])
		for _, f := range append([]*psrc.Fighter{last}, t.battle.Fighters...) {
			if f != nil && f.Opposes(t.actor) && !f.Down() {
				return f
			}
		}
	}
	return t.actor
}

func (t turn) revise(change func(*plan)) ui.Action {
	return func(tx *ui.Tx) error {
		revised := t.plan
		change(&revised)
		return plans.Set(tx, revised)
	}
}

// aimAt picks a target, or drops one. Earlier picks stay if the actor has a technique that takes several.
func (t turn) aimAt(f *psrc.Fighter) ui.Action {
	if t.actor == nil || f.Character == nil && f.Down() && f.Opposes(t.actor) {
		return overriding.Becomes(f.ID)
	}
	aim := t.revise(func(p *plan) {
		most := 1
		for _, action := range t.actor.Actions() {
			if action.TP <= t.actor.TP && f.Opposes(t.actor) && !f.Opposes(t.targets[0]) {
				most = max(most, action.Targets)
			}
		}
		p.tapped, p.flipped = toggled(p.tapped, f.ID), nil
		p.tapped = p.tapped[:min(len(p.tapped), most)]
	})
	return func(tx *ui.Tx) error { return errors.Join(overriding.Reset(tx), aim(tx)) }
}

// toggled returns a new list without the item, or with it in front.
func toggled[T comparable](list []T, item T) []T {
	if at := slices.Index(list, item); at >= 0 {
		return slices.Concat(list[:at], list[at+1:])
	}
	return slices.Concat([]T{item}, list)
}

// suits reports whether an action belongs with the target: attacks for the other side, and help for one's own.
func (t turn) suits(action *psrc.Action) bool {
	return action.Hostile() == t.targets[0].Opposes(t.actor)
}

func (t turn) actions() g.Node {
	var names []string
	for _, target := range t.targets {
		names = append(names, t.call(target))
	}
	buttons := t.buttons(true)
	return g.Group{
		h.H2(h.Class("label turn"), h.Aria("live", "polite"), g.Text(t.actor.Name+", on "+strings.Join(names, " + "))),
		g.If(buttons == nil, ui.Hint("Nothing to use on this target. Tap another, or end the turn.")),
		buttons,
		ui.NarrowGrid(
			t.v.Toggle(ui.Button{Label: "Prepare", Notes: []string{"+1 to hit"}, Do: t.revise(func(p *plan) { p.prepared = !p.prepared })}, t.prepared),
			t.v.Button(ui.Button{Label: "Item", Notes: []string{"and more"}, Do: t.revise(func(p *plan) { p.browsing = true })}),
			t.v.Button(ui.Button{Label: "End turn", Notes: []string{"no action"}, Do: t.play(psrc.Order{})}),
		),
	}
}

// otherActions offers whatever does not suit the target.
func (t turn) otherActions() g.Node {
	buttons := t.buttons(false)
	return t.v.Panel(t.actor.Name+": other actions", t.revise(func(p *plan) { p.browsing = false }),
		buttons,
		g.If(buttons == nil, ui.Hint("There is nothing else to use.")),
		ui.Hint("To help an ally, tap that ally."),
	)
}

func (t turn) call(target *psrc.Fighter) string {
	if target == t.actor {
		return "self"
	}
	return target.Name
}

func (t turn) buttons(suiting bool) g.Node {
	var buttons, picks g.Group
	// The first action that is allowed stands out.
	style := ui.Primary
	for _, action := range t.actor.Actions() {
		if t.suits(&action) != suiting {
			continue
		}
		order := t.order(&action)
		if action.Potion != nil && action.Cures() && picks == nil {
			picks = t.fenePicks(order)
		}
		for _, order := range variants(order) {
			button := orderButton(t.actor, order, t.play(order))
			if !suiting {
				button.Notes = append(button.Notes, "on "+t.call(order.Targets[0]))
			} else if button.Refusal == nil {
				button.Style, style = style, ""
			}
			buttons = append(buttons, t.v.Button(button))
		}
	}
	if buttons == nil {
		return nil
	}
	return g.Group{h.Div(h.Class("grid narrow orders"), buttons), picks}
}

func (t turn) order(action *psrc.Action) psrc.Order {
	order := psrc.Order{Action: action, Prepared: t.prepared}
	// Only a deliberate tap sends a technique's help to the other side, and a potion never goes there.
	if !action.Hostile() && !t.suits(action) && (t.tapped == nil || action.Potion != nil) {
		order.Targets = []*psrc.Fighter{t.actor}
	} else {
		// Several targets are resolved in the order that they were tapped.
		order.Targets = slices.Clone(t.targets[:min(len(t.targets), action.Targets)])
		slices.Reverse(order.Targets)
	}
	if action.Potion != nil && action.Cures() {
		order.Picks = []psrc.Condition{}
		for _, effect := range order.Targets[0].Effects {
			if effect.Condition.Harmful() != slices.Contains(t.flipped, effect.Condition) {
				order.Picks = append(order.Picks, effect.Condition)
			}
		}
	}
	return order
}

func (t turn) fenePicks(order psrc.Order) g.Group {
	effects := order.Targets[0].Effects
	if len(effects) == 0 {
		return nil
	}
	return g.Group{ui.Row(ui.Hint("A fene shortens"), g.Map(effects, func(effect psrc.Effect) g.Node {
		flip := t.revise(func(p *plan) { p.flipped = toggled(p.flipped, effect.Condition) })
		return t.v.Toggle(ui.Button{Label: string(effect.Condition), Do: flip}, slices.Contains(order.Picks, effect.Condition))
	}))}
}

// play carries out an order that was drawn from the saved records, on their editable copies.
func (t turn) play(drawn psrc.Order) ui.Action {
	return func(tx *ui.Tx) error {
		f, battle := t.edit(tx)
		actor := battle.Current()
		if actor == nil || actor.ID != t.actor.ID {
			return fmt.Errorf("it is no longer %s's turn", t.actor.Name)
		}
		order, err := rebind(drawn, actor, func(target *psrc.Fighter) *psrc.Fighter { return battle.Fighter(target.ID) })
		if err != nil {
			return err
		}
		if order.Action != nil && order.Action.Hostile() {
			lastHit.Edit(tx)[t.side()] = order.Targets[0].ID
		}
		report, err := battle.Play(order, tx.Dice)
		if next := battle.Current(); next != nil && next.Opposes(actor) {
			tx.Ask("reveal", ".fighters:has(.targeted)")
		}
		return errors.Join(f.record(tx, report, err), plans.Reset(tx))
	}
}
