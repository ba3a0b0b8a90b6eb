package own

import (
	"errors"

	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// remote lets a player take their turn from their own phone. A move that asks more than the target answers stays on their sheet.
func (o *game) remote() *combat.Remote {
	return &combat.Remote{
		Scene: func(v *ui.View, id string) combat.Scene {
			s := o.scene(v, id, "")
			seen := combat.Scene{Round: s.Round, InOrder: s.hasInitiative()}
			for _, one := range s.all {
				seen.Fighters = append(seen.Fighters, s.card(one))
			}
			return seen
		},
		Offers: func(v *ui.View, id string, aim combat.Aiming) (combat.Aiming, []combat.Offer) {
			s := o.scene(v, id, latest(aim))
			offers, _ := s.remoteOffers()
			if aim = (combat.Aiming{Most: 1}); s.target != nil {
				aim.Targets = []string{s.target.id()}
			}
			return aim, offers
		},
		Play: func(tx *ui.Tx, id string, aim combat.Aiming, offer string) error {
			_, commands := o.scene(tx.Look(), id, latest(aim)).remoteOffers()
			if c, offered := commands[offer]; offered {
				return o.do(id, c)(tx)
			}
			return errors.New("that is no longer possible")
		},
	}
}

func latest(aim combat.Aiming) string {
	if len(aim.Targets) == 0 {
		return ""
	}
	return aim.Targets[len(aim.Targets)-1]
}

func (s *scene) remoteOffers() (offers []combat.Offer, commands map[string]command) {
	if s.actor == nil {
		return nil, nil
	}
	commands = map[string]command{}
	add := func(offer combat.Offer, c command) { offers, commands[offer.ID] = append(offers, offer), c }
	if s.Rolled > 0 && s.target != nil {
		add(combat.Offer{ID: string(hurt), Label: s.dealing()}, command{Do: hurt, Target: s.target.id(), Amount: s.Rolled})
	}
	for _, one := range s.offers(s.actor) {
		if answers, complete := one.answers(s.target); complete {
			add(combat.Offer{ID: one.key, Label: one.Label, Notes: s.notes(one, answers)}, command{Do: use, Actor: s.Turn, What: one.key, Answers: answers})
		}
	}
	add(combat.Offer{ID: string(endTurn), Label: "End turn"}, command{Do: endTurn, Actor: s.Turn})
	return offers, commands
}
