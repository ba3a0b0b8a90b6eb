package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/games/kit"
)

const maxFoes = 30

// A Fight is the saved state of a combat. Its characters are saved on their
// own, and only named here. [Fight.Battle] brings the two together.
type Fight struct {
	Party []Seat `json:"party,omitempty"`
	Foes  []Foe  `json:"foes,omitempty"`
	// Round is 0 until the fight begins.
	Round int `json:"round,omitempty"`
	// MonstersFirst is this round's initiative, and MonstersUp the side whose turn it is.
	MonstersFirst bool `json:"monstersFirst,omitempty"`
	MonstersUp    bool `json:"monstersUp,omitempty"`
	// Chosen is whoever was picked to act next, out of the listed order.
	Chosen string `json:"chosen,omitempty"`
}

// A Seat is someone's place in a fight.
type Seat struct {
	ID    string `json:"id"`
	Acted bool   `json:"acted,omitempty"`
}

// A Foe is a monster in a fight, with its own copy of the numbers.
type Foe struct {
	Seat
	Monster Monster `json:"monster"`
	Vitals
	// From is the id of what it was copied from, if that is known.
	From string `json:"from,omitempty"`
}

// SetHP overrides HP, within its range.
func (f *Foe) SetHP(hp int) { f.setHP(hp, f.Monster.HP) }

// SetMonster overrides the numbers. An unhurt monster stays unhurt.
func (f *Foe) SetMonster(monster Monster) error {
	if err := monster.Check(); err != nil {
		return err
	}
	if f.HP == f.Monster.HP {
		f.HP = monster.HP
	}
	f.Monster, f.HP = monster, min(f.HP, monster.HP)
	return nil
}

// Is reports whether the monster has this name, with or without the number that Add gave it.
func (f *Foe) Is(name string) bool {
	rest, found := strings.CutPrefix(f.Monster.Name, name)
	return found && (rest == "" || strings.TrimRight(rest, "0123456789") == " ")
}

// Has reports whether a character or monster is in the fight.
func (f *Fight) Has(id string) bool {
	return f.Foe(id) != nil || slices.ContainsFunc(f.Party, func(seat Seat) bool { return seat.ID == id })
}

// Foe finds a monster in the fight, or nil.
func (f *Fight) Foe(id string) *Foe {
	for i := range f.Foes {
		if f.Foes[i].ID == id {
			return &f.Foes[i]
		}
	}
	return nil
}

// Join adds a character, who acts when the players next have the turn.
func (f *Fight) Join(id string) error {
	if f.Has(id) {
		return nil
	}
	if len(f.Party) >= maxParty {
		return fmt.Errorf("a fight holds at most %d characters", maxParty)
	}
	f.Party = append(f.Party, Seat{ID: id})
	return nil
}

// Add brings in a monster, numbered if its name is taken.
func (f *Fight) Add(monster Monster) error {
	if err := monster.Check(); err != nil {
		return err
	}
	if len(f.Foes) >= maxFoes {
		return fmt.Errorf("a fight holds at most %d monsters", maxFoes)
	}
	foe := Foe{Monster: monster.clone(), Vitals: Vitals{HP: monster.HP}}
	for n := 2; slices.ContainsFunc(f.Foes, func(other Foe) bool { return other.Monster.Name == foe.Monster.Name }); n++ {
		foe.Monster.Name = fmt.Sprint(monster.Name, " ", n)
	}
	for n := 1; foe.ID == "" || f.Has(foe.ID); n++ {
		foe.ID = fmt.Sprint("monster-", n)
	}
	f.Foes = append(f.Foes, foe)
	return nil
}

// Leave takes a character or monster out. Everyone else keeps their place in the round.
func (f *Fight) Leave(id string) {
	f.Party = slices.DeleteFunc(f.Party, func(seat Seat) bool { return seat.ID == id })
	f.Foes = slices.DeleteFunc(f.Foes, func(foe Foe) bool { return foe.ID == id })
	if f.Chosen == id {
		f.Chosen = ""
	}
}

// Check reports the first impossible value.
func (f *Fight) Check() error {
	faults := []error{
		kit.Within("the round", f.Round, 0, MaxRound),
		kit.Within("the number of characters", len(f.Party), 0, maxParty), kit.Within("the number of monsters", len(f.Foes), 0, maxFoes),
	}
	seats := slices.Clone(f.Party)
	for _, foe := range f.Foes {
		seats = append(seats, foe.Seat)
		faults = append(faults, foe.Monster.Check(), foe.check(foe.Monster.HP, 0))
	}
	taken := map[string]bool{}
	for _, seat := range seats {
		if seat.ID == "" {
			return errors.New("everyone in a fight needs an id")
		}
		if taken[seat.ID] {
			return fmt.Errorf("“%.40s” is in the fight twice", seat.ID)
		}
		taken[seat.ID] = true
	}
	return cmp.Or(faults...)
}
