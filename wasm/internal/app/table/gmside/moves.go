package gmside

import (
	"errors"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func (t *GM) playMove(s *ui.Session, id string) {
	own, next := protocol.Kind.Only(s.Store), t.Peers[id].Offer.Move
	if game, err := t.GameOf(s.Store, own); err == nil && next != nil && next.Number > own.Seats[id].Reply.Number {
		t.play(s, id, game, *next)
	}
}

// play carries out a move. Its reply is saved with its effects, so that it counts once.
func (t *GM) play(s *ui.Session, id string, game ruleset.Game, m protocol.Move) {
	var err error
	switch t.UpdateFeed(s, false); {
	case m.TakeBack:
		err = t.takeBack(s, id)
	case m.Gift != ruleset.Gift{}:
		err = t.handOver(s, id, game, m)
	case m.Turn == protocol.LootTurn:
		err = t.claim(s, id, game, m)
	default:
		err = t.command(s, id, game, m)
	}
	if r := (protocol.Reply{Number: m.Number}); err != nil || m.TakeBack {
		if err != nil && !errors.As(err, &r.Short) {
			r.Refusal = words.PortableSentence(err)
		}
		protocol.EditSeating(s, func(_ *ui.Tx, own *protocol.Seating) { own.Seats[id].Reply = r })
	}
	t.UpdateFeed(s, true)
}

func (t *GM) command(s *ui.Session, id string, game ruleset.Game, m protocol.Move) error {
	own := protocol.Kind.Only(s.Store)
	record := own.ShownFight(t.FightsOf(s.Store, own))
	if record == nil || record.ID != m.Fight {
		return words.Error("that turn has passed")
	}
	command, err := own.Viewer(id).Command(game.Combat.Open(s.Look(own.Campaign), record.ID), m.Turn, m.Plan, m.Offer)
	if err != nil {
		return err
	}
	reports, err := s.Apply(own.Campaign, save.UndoInfo{Screen: record.Address()}, diceOf(m), func(tx *ui.Tx) error {
		protocol.Kind.EditOnly(tx).Seats[id].Reply = protocol.Reply{Number: m.Number}
		return game.Combat.Apply(tx, record.ID, command)
	})
	if err == nil && reports != nil {
		done := protocol.PlayedMove{Fight: record.Key(), Serial: combat.StateOf(s.Store.Record(record.Key())).Latest(), Step: s.Store.NextUndo().Label}
		protocol.EditSeating(s, func(_ *ui.Tx, own *protocol.Seating) { own.Seats[id].Played = done })
	}
	return err
}

// diceOf is nil for a player who lets the app roll.
func diceOf(m protocol.Move) *dice.Source {
	if m.Real {
		return dice.Given(m.Faces...)
	}
	return nil
}

// claim gives a player a drop. Claims are played one at a time, here alone, so two players never get the same one.
func (t *GM) claim(s *ui.Session, id string, game ruleset.Game, m protocol.Move) error {
	own := protocol.Kind.Only(s.Store)
	var ending combat.Ending
	record := own.EndedFight(t.FightsOf(s.Store, own))
	if record != nil && record.ID == m.Fight {
		ending = game.Combat.Ending(s.Look(own.Campaign), record, own.Viewer(id).Owns)
	}
	take, err := ending.Claimed(m.Offer)
	if err != nil {
		return err
	}
	reports, err := s.Apply(own.Campaign, save.UndoInfo{Screen: record.Address()}, diceOf(m), func(tx *ui.Tx) error {
		protocol.Kind.EditOnly(tx).Seats[id].Reply = protocol.Reply{Number: m.Number}
		return take(tx)
	})
	for _, report := range reports {
		t.Rolls = append(t.Rolls, protocol.RollOf(report))
	}
	return err
}

// takeBack is the GM's Undo, at a player's wish. Everyone sees in the feed that it was done.
func (t *GM) takeBack(s *ui.Session, id string) error {
	if !protocol.Kind.Only(s.Store).Seats[id].Played.IsLatest(s.Store) {
		return words.Error("more has happened since that move, so ask the GM to undo it")
	}
	step, err := s.Store.Undo()
	if err == nil {
		protocol.EditSeating(s, func(_ *ui.Tx, own *protocol.Seating) { own.Seats[id].Played = protocol.PlayedMove{} })
		s.Show(rules.Report{Title: words.T("{name} takes back: {move}", "name", words.Capital(t.NameOf(s.Store, id)), "move", step)})
	}
	return err
}
