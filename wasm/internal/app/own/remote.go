package own

import (
	"errors"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// remote lets a player take their turn from their own phone. A move that asks more than the target answers stays on their sheet.
func (o *game) remote() *ui.Remote {
	return &ui.Remote{
		Scene: func(v *ui.View, id string) ui.Scene {
			s := o.scene(v, id, "")
			seen := ui.Scene{Round: s.Round, InOrder: s.hasInitiative()}
			for _, one := range s.all {
				seen.Fighters = append(seen.Fighters, s.card(one))
			}
			return seen
		},
		Offers: func(v *ui.View, id string, aim ui.Aiming) (ui.Aiming, []ui.Offer) {
			s := o.scene(v, id, latest(aim))
			offers, _ := s.remoteOffers()
			if aim = (ui.Aiming{Most: 1}); s.target != nil {
				aim.Targets = []string{s.target.id()}
			}
			return aim, offers
		},
		Play: func(tx *ui.Tx, id string, aim ui.Aiming, offer string) error {
			_, commands := o.scene(tx.Look(), id, latest(aim)).remoteOffers()
			if c, offered := commands[offer]; offered {
				return o.do(id, c)(tx)
			}
			return errors.New("that is no longer possible")
		},
	}
}

func latest(aim ui.Aiming) string {
	if len(aim.Targets) == 0 {
		return ""
	}
	return aim.Targets[len(aim.Targets)-1]
}

func (s *scene) remoteOffers() (offers []ui.Offer, commands map[string]command) {
	if s.actor == nil {
		return nil, nil
	}
	commands = map[string]command{}
	add := func(offer ui.Offer, c command) { offers, commands[offer.ID] = append(offers, offer), c }
	if s.Rolled > 0 && s.target != nil {
		add(ui.Offer{ID: string(hurt), Label: s.dealing()}, command{Do: hurt, Target: s.target.id(), Amount: s.Rolled})
	}
	for _, one := range s.offers(s.actor) {
		if answers, complete := one.answers(s.target); complete {
			add(ui.Offer{ID: one.key, Label: one.Label, Notes: s.notes(one, answers)}, command{Do: use, Actor: s.Turn, What: one.key, Answers: answers})
		}
	}
	add(ui.Offer{ID: string(endTurn), Label: "End turn"}, command{Do: endTurn, Actor: s.Turn})
	return offers, commands
}
