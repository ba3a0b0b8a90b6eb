// Package authored holds the rules of a fight in an author's own game, which are read from its description.
package authored

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
)

// A Game is a description, with the odds that have been worked out so far.
type Game struct {
	*sheet.Game
	Odds move.Cache
}

// New readies a description for play.
func New(description *sheet.Game) *Game { return &Game{Game: description} }

// SheetOf finds a record's sheet. For one that has left the file it gives a sheet with no fields, so that the record still opens.
func (o *Game) SheetOf(id string) *sheet.Sheet {
	if s := o.Sheet(id); s != nil {
		return s
	}
	return &sheet.Sheet{Named: sheet.Named{ID: id, Label: id}}
}

// HealthOf has a most of 0 on a sheet that has none. That of a meter which fills is the room left in it.
func (o *Game) HealthOf(r *sheet.Reading) (now, most int) {
	f := o.Health(r.Sheet())
	if f == nil {
		return 0, 0
	}
	now, _ = r.Number(f) // The sheet says why a number is missing.
	if f.Type != sheet.Meter && f.Max == nil {
		return now, max(now, 1)
	}
	if most, _ = r.Max(f); f.Fills() {
		now = most - now
	}
	return now, most
}

// isDown is given the health, which decides unless the game has a formula for it.
func (o *Game) isDown(r *sheet.Reading, now, most int) bool {
	if test := cmp.Or(r.Sheet().Down, o.Fight.Down); test != nil {
		if n, err := r.Value(test); err == nil {
			return n > 0
		}
	}
	return now <= 0 && most > 0
}

// HasInitiative is false of a game whose sides take turns.
func (o *Game) HasInitiative() bool {
	return o.Fight.Initiative != nil || slices.ContainsFunc(o.Sheets, func(s *sheet.Sheet) bool { return s.Initiative != nil })
}

// Deals reports a game with a move that deals damage. Its fights have a forecast, and its foes can play themselves.
func (o *Game) Deals() bool {
	return slices.ContainsFunc(o.Sheets, func(s *sheet.Sheet) bool { return slices.ContainsFunc(s.Moves(), (*sheet.Move).Deals) })
}
