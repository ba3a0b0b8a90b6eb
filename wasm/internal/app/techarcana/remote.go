package techarcana

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// remote lets a player take their turn from their own phone.
var remote = &combat.Remote{
	Scene: func(v *ui.View, id string) combat.Scene {
		f, _ := fights.Get(v, id)
		t, scene := fightView{v, id, f}.turn(), combat.Scene{Round: f.Round, InOrder: true}
		for _, c := range t.fighters() {
			scene.Fighters = append(scene.Fighters, t.card(c))
		}
		return scene
	},
	Offers: func(v *ui.View, id string, aim combat.Aiming) (combat.Aiming, []combat.Offer) {
		aim, buttons := remoteButtons(v, id, aim)
		var offers []combat.Offer
		for _, button := range buttons {
			offer := combat.Offer{ID: cmp.Or(button.Key, button.Label), Label: button.Label, Notes: button.Notes, Switch: button.Do == nil}
			if button.Refusal != nil {
				offer.Refusal, offer.Switch = words.Sentence(button.Refusal), false
			}
			offers = append(offers, offer)
		}
		return aim, offers
	},
	Play: func(tx *ui.Tx, id string, aim combat.Aiming, offer string) error {
		_, buttons := remoteButtons(tx.Look(), id, aim)
		for _, button := range buttons {
			switch {
			case cmp.Or(button.Key, button.Label) != offer || button.Do == nil:
			case button.Refusal != nil:
				return button.Refusal
			default:
				return button.Do(tx)
			}
		}
		return errors.New("that is no longer possible")
	},
}

// remoteButtons are the turn's, by the player's aim and not by what the GM has tapped. One with no action is a switch.
func remoteButtons(v *ui.View, id string, asked combat.Aiming) (combat.Aiming, []control.Button) {
	f, _ := fights.Get(v, id)
	t, aim := fightView{v, id, f}.turn(), combat.Aiming{Most: 1}
	c := t.actor
	if c == nil {
		return aim, nil
	}
	if c.value.NeedsStabilising() {
		return aim, []control.Button{t.stabiliseButton(), t.endTurnButton()}
	}
	t.target, t.remote = t.likelyTarget(), true
	for _, id := range asked.Targets {
		// The aim moves on from a target who has just been felled.
		if tapped := t.fighter(id); tapped != nil && (tapped.value.State() == ta.Conscious || id != c.state.Target) {
			t.target = tapped
		}
	}
	t.how = ta.Circumstances{Target: ta.Medium, Presence: ta.Presences()[0], Focus: c.state.Focus}
	if t.target != nil {
		aim.Targets, t.how.Target = []string{t.target.id}, t.target.value.Size()
	}
	on := func(button control.Button) bool {
		if slices.Contains(asked.On, button.Key) {
			aim.On = append(aim.On, button.Key)
			return true
		}
		return false
	}
	die := control.Button{Label: "+1 die", Key: "die", Notes: []string{willPrice}, Refusal: c.value.CanSpendWillpower()}
	task := control.Button{Label: "Other roll", Key: "task", Refusal: c.state.CanAct()}
	if die.Refusal == nil && on(die) {
		t.how.Willpower = 1
	}
	if on(task) {
		buttons, chosen := t.remoteTasks(asked.On)
		aim.On = append(aim.On, chosen)
		return aim, append(buttons, die, task)
	}
	buttons := append(t.attacks(), t.spells()...)
	return aim, append(append(buttons, t.lesserActions()...), die, task, t.endTurnButton())
}

// remoteTasks has a switch for each Ability, of which the latest that is on is chosen, and a roll for each Capability.
func (t turn) remoteTasks(on []string) (buttons []control.Button, chosen string) {
	c, ability, latest := t.actor.value, "", -2
	for _, rating := range c.Ratings(ta.Ability) {
		buttons = append(buttons, control.Button{Label: rating.Name, Key: rating.ID, Notes: []string{fmt.Sprint(c.Level(rating.Name))}})
		if at := slices.Index(on, rating.ID); at > latest {
			latest, ability, chosen = at, rating.Name, rating.ID
		}
	}
	for _, rating := range append(c.Ratings(ta.Capability), ta.Rating{}) {
		buttons = append(buttons, control.Button{
			Label: cmp.Or(rating.Name, ability+" alone"), Key: "roll " + rating.ID, Notes: []string{chances(c.TaskPool(ability, rating.Name, t.how))},
			Do: func(tx *ui.Tx) error { return t.attempt(tx, ability, rating.Name, t.how) },
		})
	}
	return buttons, chosen
}
