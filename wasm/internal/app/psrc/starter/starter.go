// Package starter is The Silent Relay, an adventure of our own for one evening of Ragol's Curse.
package starter

import (
	_ "embed" // for the map

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
)

// Name is the adventure's, and its mission's.
const Name = "The Silent Relay"

//go:embed map.svg
var valleyMap string

const mapDrawing = "relay valley"

// Drawings are those that the cards show.
func Drawings() map[string]g.Node { return map[string]g.Node{mapDrawing: g.Raw(valleyMap)} }

// A Fight is a prepared one, which the cards link to by its name.
type Fight struct {
	Name     string
	Monsters []psrc.Monster
	// Prize, if it has a name, waits among the drops.
	Prize psrc.Homebrew
}

// Fights suit three characters of level 4.
func Fights() []Fight {
	hound := psrc.Monster{
		Name: "Moss Hound", HP: 12, EVP: 10, ATA: 1, LCK: 1, Attacks: []psrc.Attack{{Name: "Bite", Dice: 1, Bonus: 3}},
		Look: "Lean, green with moss, and bleeding from both ears. It keeps shaking its head.",
	}
	keeper := psrc.Monster{
		Name: "The Lineman", HP: 32, EVP: 11, ATA: 2, MST: 2, LCK: 1, DFP: 1, Android: true,
		Attacks: []psrc.Attack{{Name: "Cable whip", Dice: 1, Bonus: 4}}, Techniques: []string{"Zonde"},
		Look: "A repair machine on four long legs. Roots have grown through its chest, and they pulse in time with the hum.",
	}
	tick := psrc.Monster{
		Name: "Spark Tick", HP: 4, EVP: 9, Attacks: []psrc.Attack{{Name: "Nip", Dice: 1, Bonus: 2}},
		Look: "A fist-sized bug, swollen with stolen current.",
	}
	return []Fight{
		{Name: "Hounds at the ford", Monsters: []psrc.Monster{hound, hound, hound}},
		{Name: "The top of the mast", Monsters: []psrc.Monster{keeper, tick, tick}, Prize: psrc.Homebrew{
			ID: "linemans-shield", Name: "Lineman's Shield", Like: string(psrc.Barrier), Resistances: psrc.Resistances{psrc.Physical: 1, psrc.Lightning: 3},
		}},
	}
}
