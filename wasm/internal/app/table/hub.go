package table

import (
	"cmp"
	"errors"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A move is a player's command in a fight.
type move struct {
	// Number rises with each command. Turn is the one that it was made in.
	Number int           `json:"number"`
	Turn   string        `json:"turn"`
	Aim    combat.Aiming `json:"aim"`
	Offer  string        `json:"offer"`
	// Real says that the player rolls real dice, and Faces holds those so far.
	Real  bool  `json:"real,omitempty"`
	Faces []int `json:"faces,omitempty"`
}

// A reply says what came of a move. One that was played has neither a refusal nor dice that it is short of.
type reply struct {
	Number  int            `json:"number"`
	Refusal string         `json:"refusal,omitempty"`
	Short   *dice.Shortage `json:"short,omitempty"`
}

// A turnAim is where a player is aiming in one turn.
type turnAim struct {
	Turn string `json:"turn"`
	combat.Aiming
}

func (t *Table) gameOf(store *save.Store, own *seating) (ruleset.Game, error) {
	campaign := store.Campaign(own.Campaign)
	if campaign == nil {
		return ruleset.Game{}, errors.New("the table's campaign is no longer on the GM's phone")
	}
	game, _ := t.games.Find(campaign.Game)
	return game, nil
}

// hearPlayer takes in a player's characters and their move, and passes on their rolls.
func (t *Table) hearPlayer(s *ui.Session, id string, state mirror.State) error {
	var rolls []roll
	o, err := readOffer(s.Store, state)
	if err = cmp.Or(err, decode(state, map[string]any{"rolls": &rolls, "aim": &turnAim{}})); err != nil {
		return err
	}
	p := t.peer(id)
	p.offer = o
	t.seatCharacters(s, id)
	t.hearRolls(s, id, rolls)
	p.state = state
	t.playMove(s, id)
	return nil
}

// takeFromPlayer takes in whatever it now can of a player's offer.
func (t *Table) takeFromPlayer(s *ui.Session, id string) {
	t.seatCharacters(s, id)
	t.playMove(s, id)
}

func (t *Table) playMove(s *ui.Session, id string) {
	own, next := Kind.Only(s.Store), t.peers[id].offer.move
	if game, err := t.gameOf(s.Store, own); err == nil && next != nil && next.Number > own.Seats[id].Reply.Number {
		t.play(s, id, game, *next)
	}
}

// play carries out a move. Its reply is saved with its effects, so that it counts once.
func (t *Table) play(s *ui.Session, id string, game ruleset.Game, m move) {
	own := Kind.Only(s.Store)
	fight := shownFight(s.Look(own.Campaign), own, game)
	answer := func(r reply) ui.Action {
		return func(tx *ui.Tx) error {
			Kind.EditOnly(tx).Seats[id].Reply = r
			return nil
		}
	}
	var source *dice.Source
	if m.Real {
		source = dice.Given(m.Faces...)
	}
	err := errors.New("that turn has passed")
	if fight != nil && fight.turn == m.Turn && own.Seats[id].owns(fight.actor) {
		var reports []rules.Report
		reports, err = s.Apply(own.Campaign, save.Deed{Screen: fight.Address()}, source, func(tx *ui.Tx) error {
			return cmp.Or(game.Remote.Play(tx, fight.ID, m.Aim, m.Offer), answer(reply{Number: m.Number})(tx))
		})
		for _, report := range reports {
			t.feed = latest(t.feed, rollOf(report))
		}
	}
	if r := (reply{Number: m.Number}); err != nil {
		if !errors.As(err, &r.Short) {
			r.Refusal = words.Sentence(err)
		}
		_, _ = s.Apply(own.Campaign, save.Deed{Foreign: true}, nil, answer(r)) // It only notes the reply.
	}
}
