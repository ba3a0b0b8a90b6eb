// Package combat joins the fight engine to the app: it saves what a command does, and draws the one fight screen.
package combat

import (
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Game joins one game's saved fights to the engine.
type Game struct {
	Fights, Characters save.AnyKind
	Wording            fight.Wording
	// Open gives a fight to read, and Edit one that writes through to the records.
	Open func(r save.Reader, id string) *fight.Fight
	Edit func(tx *ui.Tx, id string, change func(*fight.Fight) error) error
	// Foes, if set, is the game's own heading for them. SideTurns words the party's turn and the foes', for a game that names the side.
	Foes      string
	SideTurns [2]string
	// Criticals gives the words that call out some grades of event.
	Criticals map[string]string
	// Loot, if set, lists what a finished fight has left for some characters to claim.
	Loot func(v *ui.View, id string, characters []string) []Drop
}

// Do is the action that applies a command.
func (game *Game) Do(id string, c fight.Command) ui.Action {
	return func(tx *ui.Tx) error { return game.Apply(tx, id, c) }
}

// Apply carries out a command in a saved fight, and says what happened.
func (game *Game) Apply(tx *ui.Tx, id string, c fight.Command) error {
	events, err := game.ApplyQuietly(tx, id, c)
	if c.Do == fight.Finish {
		tx.Ask("top")
	}
	// With real dice, what has happened so far shows while the rest are asked for.
	tx.Say(game.Wording.Reports(events)...)
	return err
}

// ApplyQuietly leaves it to the caller to say what happened. The log gets it all the same.
func (game *Game) ApplyQuietly(tx *ui.Tx, id string, c fight.Command) (events []fight.Event, err error) {
	err = game.Edit(tx, id, func(f *fight.Fight) error {
		if events, err = f.Apply(c, tx.Dice); err == nil && c.Do == fight.Finish {
			f.Result.At, f.Result.Foes = tx.Now, unnumbered(f.Result.Foes)
		}
		return err
	})
	if err == nil && c.Do == fight.Finish {
		game.archive(tx)
	}
	return events, err
}

// archive moves to the journal a finished fight that is now too old to keep whole.
func (game *Game) archive(tx *ui.Tx) {
	_, _, over := Sort(tx.List(game.Fights))
	// Those from the first release have no time, and stay as they were stored.
	over = slices.DeleteFunc(over, func(record *save.Record) bool { return StateOf(record).Result.At == 0 })
	for _, old := range over[min(len(over), journal.FightsKeptWhole):] {
		keepInJournal(tx, old)
		tx.Erase(old.Key())
	}
}

// Settle keeps the fights in line with the characters, whichever screen or phone changed those.
func (game *Game) Settle(tx *ui.Tx) error {
	playing, prepared, _ := Sort(tx.List(game.Fights))
	// A fight is never merged, so a line in its log for a player's own edit would bar Undo of every turn before it.
	if playing != nil && !tx.Foreign {
		if err := game.logOverrides(tx, playing[0]); err != nil {
			return err
		}
	}
	for _, record := range append(playing, prepared...) {
		for _, c := range game.comingsAndGoings(tx, record.Value().(Record)) {
			if _, err := game.ApplyQuietly(tx, record.ID, c); err != nil {
				return err
			}
		}
	}
	return nil
}

// comingsAndGoings unseats whoever is no longer in the campaign, and brings them back when they are.
func (game *Game) comingsAndGoings(tx *ui.Tx, record Record) (commands []fight.Command) {
	find := func(l Lister, id string) *save.Record {
		party := l.List(game.Characters)
		if at := slices.IndexFunc(party, func(c *save.Record) bool { return c.ID == id }); at >= 0 {
			return party[at]
		}
		return nil
	}
	for _, seat := range record.FightState().Seats {
		if record.IsFoe(seat.ID) || find(tx, seat.ID) != nil {
			continue
		}
		vanish := fight.Command{Do: fight.Vanish, Actor: seat.ID}
		if was := find(tx.Before(), seat.ID); was != nil {
			vanish.Action = was.Title()
		}
		commands = append(commands, vanish)
	}
	for _, seat := range record.FightState().Absent {
		if seat.Missing && find(tx, seat.ID) != nil {
			commands = append(commands, fight.Command{Do: fight.Join, Targets: []string{seat.ID}})
		}
	}
	return commands
}

// logOverrides writes in a fight's log what an action changed by hand, unless the action was a command, which has written there itself.
func (game *Game) logOverrides(tx *ui.Tx, record *save.Record) error {
	before := tx.Before().Record(record.Key())
	if before == nil || StateOf(before).Latest() != StateOf(record).Latest() || !StateOf(before).Begun() {
		return nil
	}
	effects := fight.Overrides(game.Open(tx.Before(), record.ID), game.Open(tx, record.ID))
	if effects == nil {
		return nil
	}
	var cause *rules.Report
	if reports := tx.Reports(); reports != nil {
		cause = &reports[0]
	}
	return game.Edit(tx, record.ID, func(f *fight.Fight) error {
		f.LogOverrides(effects, cause)
		return nil
	})
}
