// Package authored holds the rules of a fight in an author's own game, which are read from its description.
package authored

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

// A Game is a description, with the odds that have been worked out so far.
type Game struct {
	*sheet.Game
	// chances is keyed by notation.
	chances map[string]sheet.Chance
}

// New readies a description for play.
func New(description *sheet.Game) *Game { return &Game{description, map[string]sheet.Chance{}} }

// SheetOf finds a record's sheet. For one that has left the file it gives a sheet with no fields, so that the record still opens.
func (o *Game) SheetOf(id string) *sheet.Sheet {
	return cmp.Or(o.Sheet(id), &sheet.Sheet{Named: sheet.Named{ID: id, Label: id}})
}

// Chance gives the odds of a roll.
func (o *Game) Chance(expr *dice.Expr) sheet.Chance {
	const mostKept = 5000
	// A chance is text, so each language has its own.
	key := words.Current().Tag + words.DieLetter() + expr.String()
	chance, known := o.chances[key]
	if !known {
		if chance = sheet.ChanceOf(expr); len(o.chances) == mostKept {
			clear(o.chances)
		}
		o.chances[key] = chance
	}
	return chance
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

// ChanceText words the odds of a roll, or is a dash for one that could not be worked out.
func (o *Game) ChanceText(expr *dice.Expr, err error) string {
	if err != nil {
		return sheet.Dash
	}
	return o.Chance(expr).String()
}

func (o *Game) isDown(r *sheet.Reading) bool {
	if test := cmp.Or(r.Sheet().Down, o.Fight.Down); test != nil {
		if n, err := r.Value(test); err == nil {
			return n > 0
		}
	}
	now, most := o.HealthOf(r)
	return now <= 0 && most > 0
}

// HasInitiative is false of a game whose sides take turns.
func (o *Game) HasInitiative() bool {
	return o.Fight.Initiative != nil || slices.ContainsFunc(o.Sheets, func(s *sheet.Sheet) bool { return s.Initiative != nil })
}

// MoveKey tells a roll from an action of the same id.
func MoveKey(s *sheet.Sheet, m *sheet.Move) string {
	if s.Action(m.ID) == m {
		return "action " + m.ID
	}
	return "roll " + m.ID
}
