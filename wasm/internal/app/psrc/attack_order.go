package psrc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var potionNotes = [...]string{psrc.Mate: "%dd HP", psrc.Fluid: "%dd TP", psrc.Fene: "−%dd turns", psrc.Atomizer: "revives, %dd"}

// orderButton shows an order's chance on each target and its cost, or stands ready to say why it is refused.
func orderButton(v *ui.View, actor *psrc.Fighter, order psrc.Order, do ui.Action) control.Button {
	action := order.Action
	button := control.Button{Label: action.Name, Key: orderKey(order), Do: do, Refusal: actor.Refusal(order)}
	if action.Hostile() {
		chances, useful, house := make([]string, len(order.Targets)), false, house(v)
		for i, target := range order.Targets {
			hit, works := actor.Chance(action, target, order.Prepared, house)
			chances[i], useful = numeral.Percent(hit, 0), useful || works
		}
		if len(slices.Compact(slices.Clone(chances))) == 1 {
			chances = chances[:1]
		}
		button.Notes = append(button.Notes, strings.Join(chances, " "))
		if !useful {
			button.Notes = append(button.Notes, "no effect")
		}
	}
	switch {
	case action.Attack != nil:
		button.Notes = append(button.Notes, actor.Damage(action))
	case action.Potion != nil:
		button.Notes = append(button.Notes, fmt.Sprintf(potionNotes[action.Potion.Kind], action.Potion.Dice),
			fmt.Sprint(actor.Character.Potions[action.ID], " left"))
	case len(order.Picks) > 0:
		button.Label += " " + string(order.Picks[0])
	}
	var terms []string
	if action.TP > 0 {
		terms = append(terms, fmt.Sprint(action.TP, " TP"))
	}
	if action.Targets > 1 {
		terms = append(terms, fmt.Sprintf("%d of %d", len(order.Targets), action.Targets))
	}
	if terms != nil {
		button.Notes = append(button.Notes, strings.Join(terms, ", "))
	}
	return button
}

// orderKey says what an order does, and to whom.
func orderKey(order psrc.Order) string {
	key := []string{fmt.Sprint(order.Action.ID, order.Picks)}
	for _, target := range order.Targets {
		key = append(key, cmp.Or(target.ID, target.Name))
	}
	return strings.Join(key, " ")
}

// variants splits Anti into an order for each effect that it could end.
func variants(order psrc.Order) []psrc.Order {
	effects := order.Targets[0].Effects
	if order.Action.Technique == nil || !order.Action.Cures() || len(effects) == 0 {
		return []psrc.Order{order}
	}
	orders := make([]psrc.Order, len(effects))
	for i, effect := range effects {
		order.Picks = []psrc.Condition{effect.Condition}
		orders[i] = order
	}
	return orders
}

// rebind turns an order as it was drawn into one for fighters that may be changed.
func rebind(order psrc.Order, actor *psrc.Fighter, editable func(*psrc.Fighter) *psrc.Fighter) (psrc.Order, error) {
	if order.Action == nil {
		return order, nil
	}
	drawn := order.Targets
	order.Targets = make([]*psrc.Fighter, len(drawn))
	for i, target := range drawn {
		if order.Targets[i] = editable(target); order.Targets[i] == nil {
			return order, fmt.Errorf("%s is no longer here", target.Name)
		}
	}
	var err error
	order.Action, err = actor.Action(order.Action.ID)
	return order, err
}
