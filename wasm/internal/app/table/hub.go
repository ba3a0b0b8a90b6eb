package table

import (
	"cmp"
	"errors"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A move is a player's tap in a fight. The GM's phone finds the command that it stands for.
type move struct {
	// Number rises with each move. Fight and Turn are those that it was made in.
	Number int        `json:"number"`
	Fight  string     `json:"fight,omitempty"`
	Turn   string     `json:"turn"`
	Plan   fight.Plan `json:"plan,omitzero"`
	Offer  string     `json:"offer"`
	// TakeBack asks instead for the player's last move to be undone.
	TakeBack bool `json:"takeBack,omitempty"`
	// OldAim is read from version 2 of the save format, and has no use.
	OldAim any `json:"aim,omitempty"`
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

// played is how a move that was played can be known again: by the fight's latest event, and the name of its step of undo.
type played struct {
	Fight  save.Key `json:"fight"`
	Serial int      `json:"serial"`
	Step   string   `json:"step"`
}

// isLatest reports whether nothing has been done since, so that Undo would take back this move and no other.
func (p played) isLatest(store *save.Store) bool {
	record := store.Record(p.Fight)
	return record != nil && combat.StateOf(record).Latest() == p.Serial && store.NextUndo().Label == p.Step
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
	var rolls []entry
	o, err := readOffer(s.Store, state)
	if err = cmp.Or(err, decode(state, map[string]any{"rolls": &rolls, "plan": &combat.TurnPlan{}})); err != nil {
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
	var err error
	if t.updateFeed(s, false); m.TakeBack {
		err = t.takeBack(s, id)
	} else {
		err = t.command(s, id, game, m)
	}
	if r := (reply{Number: m.Number}); err != nil || m.TakeBack {
		if err != nil && !errors.As(err, &r.Short) {
			r.Refusal = words.Sentence(err)
		}
		editSeating(s, func(_ *ui.Tx, own *seating) { own.Seats[id].Reply = r })
	}
	t.updateFeed(s, true)
}

func (t *Table) command(s *ui.Session, id string, game ruleset.Game, m move) error {
	own := Kind.Only(s.Store)
	record := own.shown(t.fightsOf(s.Store, own))
	if record == nil || record.ID != m.Fight {
		return words.Error("that turn has passed")
	}
	command, err := own.viewer(id).Command(game.Combat.Open(s.Look(own.Campaign), record.ID), m.Turn, m.Plan, m.Offer)
	if err != nil {
		return err
	}
	var source *dice.Source
	if m.Real {
		source = dice.Given(m.Faces...)
	}
	reports, err := s.Apply(own.Campaign, save.Deed{Screen: record.Address()}, source, func(tx *ui.Tx) error {
		Kind.EditOnly(tx).Seats[id].Reply = reply{Number: m.Number}
		return game.Combat.Apply(tx, record.ID, command)
	})
	if err == nil && reports != nil {
		done := played{record.Key(), combat.StateOf(s.Store.Record(record.Key())).Latest(), reports[0].Title}
		editSeating(s, func(_ *ui.Tx, own *seating) { own.Seats[id].Played = done })
	}
	return err
}

// takeBack is the GM's Undo, at a player's wish. Everyone sees in the feed that it was done.
func (t *Table) takeBack(s *ui.Session, id string) error {
	if !Kind.Only(s.Store).Seats[id].Played.isLatest(s.Store) {
		return words.Error("more has happened since that move, so ask the GM to undo it")
	}
	step, err := s.Store.Undo()
	if err == nil {
		editSeating(s, func(_ *ui.Tx, own *seating) { own.Seats[id].Played = played{} })
		s.Show(rules.Report{Title: words.T("{name} takes back: {move}", "name", words.Capital(t.nameOf(s.Store, id)), "move", step)})
	}
	return err
}
