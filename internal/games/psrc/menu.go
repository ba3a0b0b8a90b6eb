package psrc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// othersPage holds the actions that do not suit the target.
const othersPage = "other actions"

// A turn is a fighter's, with what has been tapped so far. It has at least one target.
type turn struct {
	actor   *Fighter
	targets []*Fighter
	plan    fight.Plan
	house   rules.HouseRules
}

func (b *battle) Menu(_ *fight.Fight, actor *fight.Fighter, aimed []*fight.Fighter, plan fight.Plan) fight.Menu {
	if actor == nil {
		return fight.Menu{}
	}
	t := turn{actor: BodyOf(actor), plan: plan, house: b.house}
	if aimed == nil || plan.Targets == nil && (t.actor.Down() || t.actor.has(Cold)) {
		aimed = []*fight.Fighter{actor}
	}
	menu := fight.Menu{MostTargets: 1}
	for _, action := range t.actor.actions {
		if action.TP <= t.actor.TP && aimed[0].Foe != actor.Foe {
			menu.MostTargets = max(menu.MostTargets, action.Targets)
		}
	}
	aimed = aimed[max(len(aimed)-menu.MostTargets, 0):]
	for _, who := range aimed {
		t.targets, menu.Targets = append(t.targets, BodyOf(who)), append(menu.Targets, who.ID)
	}
	if plan.Page == tasksPage && !actor.Foe {
		t.taskMenu(&menu)
		return menu
	}
	suited, others := t.orders()
	target, opposed := aimed[0], aimed[0].Foe != actor.Foe
	if menu.Panel = plan.Page == othersPage && others != nil; menu.Panel {
		menu.Heading = actor.Name + ": other actions"
		if t.offer(&menu, others); opposed {
			menu.Hint("To help an ally, tap that ally.")
		}
		return menu
	}
	menu.Heading = actor.Name + ", on " + t.call(t.targets)
	if t.offer(&menu, suited); target != actor && !opposed && !target.Acted && !target.Down() {
		menu.Add(fight.Flowing, fight.Offer{
			Key: "let " + target.ID, Label: "Let " + target.Name + " go first", GMOnly: true, Command: fight.Command{Do: fight.TakeTurn, Actor: target.ID},
		})
	} else if suited == nil {
		menu.Hint("Nothing to use on this target. Tap another, or end the turn.")
	}
	last := t.stances()
	more := fight.Offer{Key: othersPage, Label: "Item", Notes: []string{"or help"}, Opens: othersPage}
	if !opposed {
		more.Label, more.Notes = "Attack", []string{"this ally"}
	} else if others == nil {
		more.Refusal = actor.Name + " has no potion, and no technique that helps."
	}
	if others != nil || opposed {
		last = append(last, more)
	}
	if !actor.Foe {
		last = append(last, fight.Offer{Key: tasksPage, Label: "Task", Opens: tasksPage})
	}
	menu.Add(fight.Compact, append(last, t.lastOffer(actor))...)
	return menu
}

// orders sorts what the actor could do. Attacks suit the other side and help suits one's own; the rest waits behind a button.
func (t turn) orders() (suited, others []Order) {
	target := t.targets[0]
	for _, action := range t.actor.actions {
		aimed := t.order(&action, t.targets...)
		switch {
		case action.Hostile() == target.Opposes(t.actor):
			suited = append(suited, aimed)
		case action.Hostile() && target != t.actor:
			others = append(others, aimed)
		case !action.Hostile():
			others = append(others, t.order(&action, t.actor))
			// Only a deliberate tap offers a technique's help to the other side, and a potion never goes there.
			if t.plan.Targets != nil && action.Technique != nil && t.actor.Refusal(aimed) == nil {
				others = append(others, aimed)
			}
		}
	}
	return suited, others
}

// order aims an action at the latest of the targets, as many as it takes. They are resolved in the order that they were tapped.
func (t turn) order(action *Action, targets ...*Fighter) Order {
	order := Order{Action: action, Prepared: t.plan.Options[preparedOption] == "1", Targets: targets[max(len(targets)-action.Targets, 0):]}
	if action.Potion != nil && action.Cures() {
		order.Picks = []Condition{}
		for _, effect := range order.Targets[0].Effects {
			if chosen := t.plan.Options[feneOption(order, effect)]; chosen == "1" || chosen == "" && effect.Condition.Harmful() {
				order.Picks = append(order.Picks, effect.Condition)
			}
		}
	}
	return order
}

func feneOption(order Order, effect Effect) string {
	return "fene " + order.Targets[0].ID + " " + string(effect.Condition)
}

// offer adds a button for each order. On the first page, the first that is allowed stands out.
func (t turn) offer(menu *fight.Menu, orders []Order) {
	var offers, picks []fight.Offer
	primary := !menu.Panel
	for _, order := range orders {
		if order.Action.Potion != nil && order.Action.Cures() && picks == nil {
			for _, effect := range order.Targets[0].Effects {
				picks = append(picks, fight.Switch(feneOption(order, effect), string(effect.Condition), slices.Contains(order.Picks, effect.Condition)))
			}
		}
		for _, order := range order.Variants() {
			offer := t.actor.Offer(order, t.house)
			if t.moves() {
				offer.Command.Options[preparedOption] = moving
			}
			if menu.Panel || len(order.Targets) < len(t.targets) {
				offer.Notes = append(offer.Notes, "on "+t.call(order.Targets))
			}
			if offer.Refusal == "" {
				offer.Primary, primary = primary, false
			}
			offers = append(offers, offer)
		}
	}
	if menu.Add(fight.Actions, offers...); picks != nil {
		menu.Rows = append(menu.Rows, fight.Row{Hint: "A fene shortens", Offers: picks})
	}
}

func (t turn) call(targets []*Fighter) string {
	return strings.Join(kit.Texts(targets, func(target *Fighter) string {
		if target == t.actor {
			return "self"
		}
		return target.Name
	}), " + ")
}

var potionNotes = [...]string{Mate: "%dd HP", Fluid: "%dd TP", Fene: "−%dd turns", Atomizer: "revives, %dd"}

// Offer shows an order's chance on each target and its cost, and says if it is refused.
func (f *Fighter) Offer(order Order, house rules.HouseRules) fight.Offer {
	action := order.Action
	offer := fight.Offer{Label: action.Name, Key: order.Key(), Command: order.Command(f)}.RefusedBy(f.Refusal(order))
	if action.Hostile() {
		chances, useful := make([]string, len(order.Targets)), false
		for i, target := range order.Targets {
			hit, works := f.Chance(action, target, order.Prepared, house)
			chances[i], useful = numeral.Percent(hit, 0), useful || works
		}
		if len(slices.Compact(slices.Clone(chances))) == 1 {
			chances = chances[:1]
		}
		offer.Notes = append(offer.Notes, strings.Join(chances, " "))
		if !useful {
			offer.Notes = append(offer.Notes, "no effect")
		}
	}
	switch {
	case action.Attack != nil:
		offer.Notes = append(offer.Notes, f.Damage(action))
	case action.Potion != nil:
		offer.Notes = append(offer.Notes, fmt.Sprintf(potionNotes[action.Potion.Kind], action.Potion.Dice),
			fmt.Sprint(f.Character.Potions[action.ID], " left"))
	case len(order.Picks) > 0:
		offer.Label += " " + string(order.Picks[0])
	}
	var terms []string
	if action.TP > 0 {
		terms = append(terms, fmt.Sprint(action.TP, " TP"))
	}
	if action.Targets > 1 {
		terms = append(terms, fmt.Sprintf("%d of %d", len(order.Targets), action.Targets))
	}
	if terms != nil {
		offer.Notes = append(offer.Notes, strings.Join(terms, ", "))
	}
	return offer
}

// Key says what an order does, and to whom.
func (order Order) Key() string {
	key := []string{fmt.Sprint(order.Action.ID, order.Picks)}
	for _, target := range order.Targets {
		key = append(key, cmp.Or(target.ID, target.Name))
	}
	return strings.Join(key, " ")
}

// Variants splits Anti into an order for each effect that it could end.
func (order Order) Variants() []Order {
	effects := order.Targets[0].Effects
	if order.Action.Technique == nil || !order.Action.Cures() || len(effects) == 0 {
		return []Order{order}
	}
	orders := make([]Order, len(effects))
	for i, effect := range effects {
		order.Picks = []Condition{effect.Condition}
		orders[i] = order
	}
	return orders
}
