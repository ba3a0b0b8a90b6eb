package psrc

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A plan is what has been tapped so far in one turn.
type plan struct {
	// Of names the turn, so that a plan never outlives it.
	Of string
	// Tapped holds the chosen targets, the latest last.
	Tapped   []string
	Prepared bool
	// Flipped holds where the player departs from the usual picks for a fene, which are the harmful effects.
	Flipped []psrc.Condition
}

var (
	plans = ui.Local[plan]{Name: "plan"}
	// lastHit remembers whom each side attacked last, the players first.
	lastHit = ui.Local[[2]string]{Name: "last hit"}
)

// A turn is a fightView with the current fighter's plan.
type turn struct {
	fightView
	plan
	// actor is nil when it is no one's turn. Otherwise there is at least one target, the latest last.
	actor   *psrc.Fighter
	targets []*psrc.Fighter
	// browsing says that the panel of other actions is open.
	browsing bool
}

func (a fightView) turn() turn {
	t := turn{fightView: a, actor: a.state.Current()}
	if t.actor == nil {
		return t
	}
	t.Of = fmt.Sprint(a.Round, " ", t.actor.ID)
	if saved := plans.Get(a.v); saved.Of == t.Of {
		t.plan = saved
	}
	t.browsing = ui.OpenPanel.Get(a.v) == ui.Opened{Name: othersPanel, What: t.Of}
	for _, id := range t.Tapped {
		if f := a.state.Fighter(id); f != nil {
			t.targets = append(t.targets, f)
		}
	}
	if t.targets == nil {
		t.Tapped, t.targets = nil, []*psrc.Fighter{t.likelyTarget(lastHit.Get(a.v)[t.side()])}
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
func (t turn) likelyTarget(lastHit string) *psrc.Fighter {
	if !t.actor.Down() && t.actor.Effect(psrc.Cold).Turns == 0 {
		last := t.state.Fighter(lastHit)
		for _, f := range append([]*psrc.Fighter{last}, t.state.Fighters...) {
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
		return override(f)
	}
	return ui.Closing(t.revise(func(p *plan) {
		most := 1
		if !f.Opposes(t.targets[0]) {
			most = t.mostTargets(f)
		}
		p.Tapped, p.Flipped = combat.Aim(idsOf(t.targets), f.ID, most), nil
	}))
}

// mostTargets is how many on one fighter's side the actor could aim at.
func (t turn) mostTargets(side *psrc.Fighter) int {
	most := 1
	for _, action := range t.actor.Actions() {
		if action.TP <= t.actor.TP && side.Opposes(t.actor) {
			most = max(most, action.Targets)
		}
	}
	return most
}

func idsOf(fighters []*psrc.Fighter) (ids []string) {
	for _, f := range fighters {
		ids = append(ids, f.ID)
	}
	return ids
}

// toggled returns a new list without the item, or with it in front.
func toggled[T comparable](list []T, item T) []T {
	if at := slices.Index(list, item); at >= 0 {
		return slices.Concat(list[:at], list[at+1:])
	}
	return slices.Concat([]T{item}, list)
}

// order aims an action at the latest of the targets, as many as it takes. They are resolved in the order that they were tapped.
func (t turn) order(action *psrc.Action, targets ...*psrc.Fighter) psrc.Order {
	order := psrc.Order{Action: action, Prepared: t.Prepared, Targets: targets[max(len(targets)-action.Targets, 0):]}
	if action.Potion != nil && action.Cures() {
		order.Picks = []psrc.Condition{}
		for _, effect := range order.Targets[0].Effects {
			if effect.Condition.Harmful() != slices.Contains(t.Flipped, effect.Condition) {
				order.Picks = append(order.Picks, effect.Condition)
			}
		}
	}
	return order
}

func (t turn) play(drawn psrc.Order) ui.Action {
	return func(tx *ui.Tx) error {
		if drawn.Action != nil && drawn.Action.Hostile() {
			lastHit.Edit(tx)[t.side()] = drawn.Targets[0].ID
		}
		revealTargets(tx)
		return errors.Join(t.carryOut(tx, drawn), plans.Reset(tx), ui.OpenPanel.Reset(tx))
	}
}

// carryOut plays an order that was drawn from the saved records, on their editable copies.
func (t turn) carryOut(tx *ui.Tx, drawn psrc.Order) error {
	f, state := editFight(tx, t.id)
	actor := state.Current()
	if actor == nil || actor.ID != t.actor.ID {
		return fmt.Errorf("it is no longer %s's turn", t.actor.Name)
	}
	order, err := rebind(drawn, actor, func(target *psrc.Fighter) *psrc.Fighter { return state.Fighter(target.ID) })
	if err != nil {
		return err
	}
	report, err := state.Play(order, tx.Dice)
	return f.record(tx, report, err)
}

// revealTargets scrolls the side that is aimed at clear of the result and the buttons, whose heights change with every turn.
func revealTargets(tx *ui.Tx) { tx.Ask("reveal", ".fighters:has(.targeted)") }
