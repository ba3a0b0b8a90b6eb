// Package games lists the games that Tableside ships.
//
// [Find] gives a game by its id, and the [rules.System] that it returns gives the
// calculators and rulings. A caller that goes this way need import no one game.
package games

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/games/ysgarth"
)

// All returns every game, in the order that lists show them.
func All() []rules.System {
	return []rules.System{
		psrc.System(),
		techarcana.System(),
		ysgarth.System(),
	}
}

// References returns every game with its tables and figures.
func References() []rules.Reference {
	return []rules.Reference{
		psrc.Reference(),
		techarcana.Reference(),
		ysgarth.Reference(),
	}
}

// Find returns the game with this id, in any letter case.
func Find(id string) (rules.System, error) {
	var ids []string
	for _, system := range All() {
		if strings.EqualFold(system.ID, id) {
			return system, nil
		}
		ids = append(ids, system.ID)
	}
	return rules.System{}, fmt.Errorf("there is no game “%s”; the games are %s", id, strings.Join(ids, ", "))
}
