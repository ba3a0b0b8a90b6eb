package psrc

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/kit"
)

const maxFoes = 30

// A Fight is the saved state of a combat. Its characters are saved on their
// own, and only named here. [Fight.Open] brings the two together.
type Fight struct {
	fight.State
	Foes []Foe `json:"foes,omitempty"`
}

// A Foe is a monster in a fight, with its own copy of the numbers.
type Foe struct {
	ID string `json:"id"`
	// Acted is read from versions 1 and 2 of the save format. The seat holds it now.
	Acted   bool    `json:"acted,omitempty"`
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

// Is reports whether the monster has this name, with or without the number that tells it from its twins.
func (f *Foe) Is(name string) bool {
	rest, found := strings.CutPrefix(f.Monster.Name, name)
	return found && (rest == "" || strings.TrimRight(rest, "0123456789") == " ")
}

// Party lists the ids of the characters who have seats.
func (f *Fight) Party() (ids []string) {
	for _, seat := range f.Seats {
		if f.Foe(seat.ID) == nil {
			ids = append(ids, seat.ID)
		}
	}
	return ids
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

// Add makes a foe of a monster, ready to be seated by a [fight.Join].
func (f *Fight) Add(id string, monster Monster, from string) error {
	if len(f.Foes) >= maxFoes {
		return fmt.Errorf("a fight holds at most %d monsters", maxFoes)
	}
	f.Foes = append(f.Foes, Foe{ID: id, Monster: monster.clone(), Vitals: Vitals{HP: monster.HP}, From: from})
	return monster.Check()
}

// SeatAll gives a fight that has not begun these characters, in place of any others. Those past the limit stay out.
func (f *Fight) SeatAll(party []string) {
	f.Seats, f.Absent = nil, nil
	for _, id := range party[:min(len(party), maxParty)] {
		f.Seats = append(f.Seats, &fight.Seat{ID: id})
	}
	for _, foe := range f.Foes {
		f.Seats = append(f.Seats, &fight.Seat{ID: foe.ID})
	}
}

// Check reports the first impossible value.
func (f *Fight) Check() error {
	if err := f.CheckState(maxFoes + maxParty); err != nil {
		return err
	}
	faults := []error{kit.Within("the number of characters", len(f.Party()), 0, maxParty), kit.Within("the number of monsters", len(f.Foes), 0, maxFoes)}
	for i, foe := range f.Foes {
		if !f.Has(foe.ID) || f.Foe(foe.ID) != &f.Foes[i] {
			return fmt.Errorf("%.40s needs a seat of its own", foe.Monster.Name)
		}
		faults = append(faults, foe.Monster.Check(), foe.check(foe.Monster.HP, 0))
	}
	return cmp.Or(faults...)
}
