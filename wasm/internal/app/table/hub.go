package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A move is a player's command in a fight.
type move struct {
	// Number rises with each command. Turn is the one that it was made in.
	Number int       `json:"number"`
	Turn   string    `json:"turn"`
	Aim    ui.Aiming `json:"aim"`
	Offer  string    `json:"offer"`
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
	ui.Aiming
}

func (t *Table) gameOf(store *save.Store, own *seating) (ui.Game, error) {
	campaign := store.Campaign(own.Campaign)
	if campaign == nil {
		return ui.Game{}, errors.New("the table's campaign is no longer on the GM's phone")
	}
	game, _ := t.games.Find(campaign.Game)
	return game, nil
}

// hearPlayer takes in a player's characters, and then their rolls and their move.
func (t *Table) hearPlayer(s *ui.Session, id string, state mirror.State) error {
	own := Kind.Only(s.Store)
	var rolls []roll
	var deleted []save.Key
	var next *move
	game, gameErr := t.gameOf(s.Store, own)
	characters, err := readRecords(s.Store, state)
	err = cmp.Or(gameErr, err, decode(state, map[string]any{"rolls": &rolls, "deleted": &deleted, "move": &next, "aim": &turnAim{}}))
	if err == nil {
		err = t.seatCharacters(s, id, game, characters, deleted)
	}
	t.refusals[id] = ""
	if err != nil {
		t.refusals[id] = ui.Sentence(err)
		return err
	}
	t.hearRolls(s, id, rolls)
	if next != nil && next.Number > Kind.Only(s.Store).Seats[id].Reply.Number {
		t.play(s, id, game, *next)
	}
	return nil
}

// mayBring refuses what is not a player's to send.
func mayBring(store *save.Store, own *seating, id string, game ui.Game, characters []*save.Record) error {
	switch {
	case own.Seats[id] == nil && len(own.Seats) >= mostPlayers:
		return fmt.Errorf("a table holds at most %d phones", mostPlayers+1)
	case len(characters) > mostCharacters:
		return fmt.Errorf("a phone can bring at most %d characters", mostCharacters)
	}
	for _, character := range characters {
		if !character.Is(game.Characters) {
			return fmt.Errorf("%s is not a character of %s", character.Title(), game.System.ShortName)
		}
		for other, seat := range own.Seats {
			if other != id && slices.Contains(seat.Characters, character.Key()) {
				return fmt.Errorf("%s is seated from another phone, which the GM must remove first", character.Title())
			}
		}
		if here := store.Record(character.Key()); here != nil && here.Campaign != own.Campaign {
			return fmt.Errorf("the GM has %s in another campaign", character.Title())
		}
	}
	return nil
}

func (t *Table) seatCharacters(s *ui.Session, id string, game ui.Game, characters []*save.Record, deleted []save.Key) error {
	own := Kind.Only(s.Store)
	if err := mayBring(s.Store, own, id, game, characters); err != nil {
		return err
	}
	_, err := s.Apply(own.Campaign, save.Deed{Foreign: true}, nil, func(tx *ui.Tx) error {
		edited := Kind.EditOnly(tx)
		if edited.Seats[id] == nil {
			edited.Seats = maps.Collect(maps.All(edited.Seats))
			edited.Seats[id] = &seat{}
		}
		seat, had := edited.Seats[id], edited.Seats[id].Characters
		for _, gone := range records(s.Store, had) {
			if slices.Contains(deleted, gone.Key()) {
				tx.Delete(gone.Key())
				tx.Note(gone.Title() + " was deleted by their player, and is in your bin")
			}
		}
		var incoming []*save.Record
		seat.Characters = nil
		for _, character := range characters {
			seat.Characters = append(seat.Characters, character.Key())
			if !slices.Contains(had, character.Key()) {
				tx.Note(character.Title() + " joins the table")
			} else if s.Store.Record(character.Key()) == nil {
				continue // The GM has deleted it, and only the GM's copy goes.
			}
			incoming = append(incoming, character.In(own.Campaign))
		}
		// The owner's version stands.
		return t.takeIn(tx, incoming, func(save.Conflict) bool { return true })
	})
	return err
}

func (t *Table) unseat(tx *ui.Tx, id string) {
	delete(Kind.EditOnly(tx).Seats, id)
	delete(t.peers, id)
	t.changes++
}

func (t *Table) noteLeaving(s *ui.Session, id string) {
	_, _ = s.Apply(Kind.Only(s.Store).Campaign, save.Deed{Foreign: true}, nil, func(tx *ui.Tx) error { // Freeing a seat cannot be refused.
		tx.Note(ui.Capital(t.nameOf(s.Store, id)) + " has left the table")
		t.unseat(tx, id)
		return nil
	})
}

// play carries out a move. Its reply is saved with its effects, so that it counts once.
func (t *Table) play(s *ui.Session, id string, game ui.Game, m move) {
	own := Kind.Only(s.Store)
	fight := fightInPlay(s.Look(own.Campaign), game)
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
			r.Refusal = ui.Sentence(err)
		}
		_, _ = s.Apply(own.Campaign, save.Deed{Foreign: true}, nil, answer(r)) // It only notes the reply.
	}
}

func (s *seat) owns(id string) bool {
	return slices.ContainsFunc(s.Characters, func(key save.Key) bool { return strings.HasSuffix(string(key), "/"+id) })
}
