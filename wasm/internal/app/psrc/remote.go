package psrc

import (
	"errors"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// The offers that are no action of the character's.
const (
	prepareOffer = "prepare"
	passOffer    = "pass"
)

// remote lets a player take their turn from their own phone.
var remote = &combat.Remote{
	Scene: func(v *ui.View, id string) combat.Scene {
		t := remoteTurn(v, id, combat.Aiming{})
		scene := combat.Scene{Round: t.Round}
		for _, f := range t.state.Fighters {
			scene.Fighters = append(scene.Fighters, t.card(f))
		}
		return scene
	},
	Offers: func(v *ui.View, id string, aim combat.Aiming) (combat.Aiming, []combat.Offer) {
		t := remoteTurn(v, id, aim)
		var offers []combat.Offer
		for _, order := range t.remoteOrders() {
			button := orderButton(v, t.actor, order, nil)
			offer := combat.Offer{ID: orderKey(order), Label: button.Label, Notes: button.Notes}
			if len(order.Targets) < len(t.targets) || order.Targets[0] != t.targets[0] {
				offer.Notes = append(offer.Notes, "on "+t.call(order.Targets))
			}
			if button.Refusal != nil {
				offer.Refusal = words.Sentence(button.Refusal)
			}
			offers = append(offers, offer)
		}
		return combat.Aiming{Targets: idsOf(t.targets), Most: t.mostTargets(t.targets[0]), On: aim.On}, append(offers,
			combat.Offer{ID: prepareOffer, Label: "Prepare", Notes: []string{"+1 to hit"}, Switch: true},
			combat.Offer{ID: passOffer, Label: "End turn", Notes: []string{"no action"}})
	},
	Play: func(tx *ui.Tx, id string, aim combat.Aiming, offer string) error {
		t := remoteTurn(tx.Look(), id, aim)
		if offer == passOffer {
			return t.carryOut(tx, psrc.Order{})
		}
		for _, order := range t.remoteOrders() {
			if orderKey(order) == offer {
				return t.carryOut(tx, order)
			}
		}
		return errors.New("that is no longer possible")
	},
}

func remoteTurn(v *ui.View, id string, aim combat.Aiming) turn {
	f, _ := fights.Get(v, id)
	t := turn{fightView: viewFight(v, id, f)}
	if t.actor = t.state.Current(); t.actor == nil {
		return t
	}
	// A pick on the other side starts afresh.
	for _, id := range aim.Targets {
		if target := t.state.Fighter(id); target != nil && !slices.Contains(t.targets, target) {
			t.targets = append(slices.DeleteFunc(t.targets, target.Opposes), target)
		}
	}
	if t.targets == nil {
		t.targets = []*psrc.Fighter{t.likelyTarget("")}
	}
	t.targets = t.targets[max(len(t.targets)-t.mostTargets(t.targets[0]), 0):]
	t.Prepared = slices.Contains(aim.On, prepareOffer)
	return t
}

// remoteOrders are those that suit the target, and then any help for the actor that would not be wasted.
func (t turn) remoteOrders() (orders []psrc.Order) {
	suited, others := t.orders()
	for _, order := range suited {
		orders = append(orders, variants(order)...)
	}
	for _, order := range others {
		if !order.Action.Hostile() && t.actor.Refusal(order) == nil {
			orders = append(orders, variants(order)...)
		}
	}
	return orders
}

// publicFacts are what the players see of the mission.
func publicFacts(v *ui.View) []save.Fact {
	m := missions.Only(v)
	facts := []save.Fact{{Label: "Party purse", Text: meseta(m.Purse)}}
	if m.Accepted() {
		facts = append(facts, save.Fact{Label: m.title(), Text: m.whereabouts()})
	}
	return facts
}
