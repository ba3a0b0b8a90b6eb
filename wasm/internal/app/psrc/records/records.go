// Package records says what the game saves, and how each kind of record is checked and merged.
package records

import (
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/save"
)

// The addresses of the screens that link to each other.
const (
	MissionAddress = "#/psrc/mission"
	ShopAddress    = "#/psrc/shop"
	AddAddress     = "#/psrc/add/"
	// DropsAddress is for drops that belong to no fight on this phone. It may end in "?party=ID,ID", for those who share them.
	DropsAddress = "#/psrc/drops"
)

// System is the game's rules.
var System = psrc.System()

// House returns the house rules of the current campaign.
func House(r save.Reader) rules.HouseRules { return ruleset.House(r, System) }
