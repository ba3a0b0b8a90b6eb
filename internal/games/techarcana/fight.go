package techarcana

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	maxSeats  = 60
	maxRounds = 99_999
)

// A Fight is an order of initiative, and a place in it.
type Fight struct {
	Name  string `json:"name"`
	Round int    `json:"round"`
	Seats []Seat `json:"seats,omitempty"`
	// Acting is the seat whose turn it is. Until anyone acts it is empty, and the top of the order is up.
	Acting string `json:"acting,omitempty"`
}

// A Seat is one place in the order. It holds a foe, or else its ID is that of a saved character.
type Seat struct {
	ID  string     `json:"id"`
	Foe *Character `json:"foe,omitempty"`
	Turn
}

// Sheets finds a saved character by id. It gives nil for one that is gone.
type Sheets func(id string) *Character

// Fighter is whoever has the seat. Its Sheet is nil if they are gone.
func (s *Seat) Fighter(sheets Sheets) Fighter {
	if s.Foe != nil {
		return Fighter{s.Foe, &s.Turn}
	}
	return Fighter{sheets(s.ID), &s.Turn}
}

// Index finds a seat by id, and is -1 if there is none.
func (f *Fight) Index(id string) int {
	return slices.IndexFunc(f.Seats, func(seat Seat) bool { return seat.ID == id })
}

// Seat finds a seat by id. For one who has just left, it is a seat outside the fight.
func (f *Fight) Seat(id string) *Seat {
	if i := f.Index(id); i >= 0 {
		return &f.Seats[i]
	}
	return &Seat{ID: id}
}

// Current is the index of the seat whose turn it is.
func (f *Fight) Current() int { return max(f.Index(f.Acting), 0) }

// Join rolls a newcomer's initiative, and seats them without disturbing the turn.
func (f *Fight) Join(seat Seat, sheets Sheets, source *dice.Source) (rules.Step, error) {
	c := seat.Fighter(sheets).Sheet
	if c == nil {
		return rules.Step{}, errors.New("that character is no longer here")
	}
	if len(f.Seats) == maxSeats {
		return rules.Step{}, fmt.Errorf("a fight holds at most %d fighters", maxSeats)
	}
	total, rolled := c.RollInitiative(source)
	seat.Initiative = total
	f.insert(seat, sheets)
	return rolled, nil
}

// insert passes only those who are behind, so that an order set by hand stays as it is.
func (f *Fight) insert(seat Seat, sheets Sheets) {
	place := len(f.Seats)
	for ; place > 0; place-- {
		if ahead := f.Seats[place-1].Fighter(sheets); ahead.Sheet != nil && !seat.Fighter(sheets).goesBefore(ahead) {
			break
		}
	}
	f.Seats = slices.Insert(f.Seats, place, seat)
}

// SetInitiative gives a fighter a new total, and the place that goes with it.
func (f *Fight) SetInitiative(id string, total int, sheets Sheets) {
	if i := f.Index(id); i >= 0 {
		seat := f.Seats[i]
		seat.Initiative = total
		f.Seats = slices.Delete(f.Seats, i, i+1)
		f.insert(seat, sheets)
	}
}

// Move swaps a seat with the one before (-1) or after (1), if there is one.
func (f *Fight) Move(id string, by int) {
	i := f.Index(id)
	if j := i + by; min(i, j) >= 0 && j < len(f.Seats) {
		f.Seats[i], f.Seats[j] = f.Seats[j], f.Seats[i]
	}
}

// Leave takes a fighter out. If it was their turn, it passes on.
func (f *Fight) Leave(id string, sheets Sheets) {
	if f.Acting == id {
		f.EndTurn(sheets)
	}
	if f.Acting == id {
		f.Acting = ""
	}
	f.Seats = slices.DeleteFunc(f.Seats, func(seat Seat) bool { return seat.ID == id })
}

// EndTurn passes to the next fighter with anything to do. Past the last, a new round begins.
func (f *Fight) EndTurn(sheets Sheets) {
	i := f.Current()
	for range f.Seats {
		if i++; i == len(f.Seats) {
			i = 0
			f.newRound()
		}
		f.Acting = f.Seats[i].ID
		if c := f.Seats[i].Fighter(sheets).Sheet; c != nil && (c.State() == Conscious || c.NeedsStabilising()) {
			return
		}
	}
}

func (f *Fight) newRound() {
	f.Round++
	for i := range f.Seats {
		f.Seats[i].newRound()
	}
}

// Check reports an impossible value.
func (f *Fight) Check() error {
	if err := cmp.Or(kit.Within("the round", f.Round, 1, maxRounds), kit.Within("the number of fighters", len(f.Seats), 0, maxSeats)); err != nil {
		return err
	}
	var faults []error
	for i, seat := range f.Seats {
		if seat.ID == "" || f.Index(seat.ID) != i {
			faults = append(faults, fmt.Errorf("fighter %d needs an id of their own", i+1))
		}
		if seat.Foe != nil {
			faults = append(faults, seat.Foe.Check())
		}
		faults = append(faults, seat.check())
	}
	return kit.Named(f.Name, faults...)
}
