package techarcana

import "github.com/tableside/tableside/internal/core/rules"

// A Size sets a creature's reach, and how hard it is to hit.
type Size string

// The sizes.
const (
	Small  Size = "small"
	Medium Size = "medium"
	Large  Size = "large"
)

// Sizes lists the sizes, smallest first.
func Sizes() []Size { return []Size{Small, Medium, Large} }

const reachesPerMove = 2

func (s Size) feet() int {
	switch s {
	case Small:
		return 2
	case Large:
		return 8
	default:
		return 5
	}
}

func (s Size) toHit() rules.Part {
	switch s {
	case Small:
		return part("Small target", 1)
	case Large:
		return part("Large target", -1)
	default:
		return rules.Part{}
	}
}

// Reach is how far a creature of this size can touch, in feet.
func (s Size) Reach() rules.Number {
	return rules.Total("Reach", "techarcana/characters#size", part(capital(s)+" size, in feet", s.feet()))
}

// Move is how far one action carries a creature of this size, in feet.
func (s Size) Move() rules.Number {
	return rules.Total("Move", "techarcana/combat#moving", part("twice the reach, in feet", reachesPerMove*s.feet()))
}
