package fight

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
)

// MaxRound is where the count of rounds stops.
const MaxRound = 99_999

// largest is past any count or total that play can reach.
const largest = 1_000_000_000

// A fight is saved again on every turn, so only its latest events keep their dice and working.
const (
	logLength     = 2000
	loggedInWhole = 50
)

// A State is the part of a saved fight that is the same in every game. The fighters' numbers are the game's to keep.
type State struct {
	// Round is 0 until the fight begins.
	Round int `json:"round,omitempty"`
	// Turn is the id of whoever acts, and Turns counts the turns that have been given.
	Turn  string `json:"turn,omitempty"`
	Turns int    `json:"turns,omitempty"`
	// Seats are in the order of their turns. Absent holds those of characters who have left, so that coming back gives no second turn.
	Seats  []*Seat `json:"order,omitempty"`
	Absent []*Seat `json:"absent,omitempty"`
	// Where sides take turns, FoesFirst is this round's order, and FoesUp says whose turn it is.
	FoesFirst bool `json:"foesFirst,omitempty"`
	FoesUp    bool `json:"foesUp,omitempty"`
	// Aimed holds whom the party, and then the foes, last acted against.
	Aimed [2]string `json:"aimed,omitzero"`
	// Log has the oldest event first.
	Log []Event `json:"log,omitempty"`
	// Result is set once the fight is over.
	Result *Result `json:"result,omitempty"`
	// Next marks, among several prepared fights, the one to be played next.
	Next bool `json:"next,omitempty"`
}

// A Seat is one fighter's place in a fight.
type Seat struct {
	ID         string      `json:"id"`
	Acted      bool        `json:"acted,omitempty"`
	Initiative *int        `json:"initiative,omitempty"`
	Conditions []Condition `json:"conditions,omitempty"`
	// Started marks one whose turn has begun this round, in a game that does something then.
	Started bool `json:"started,omitempty"`
	// Targets are those of the fighter's latest action.
	Targets []string `json:"targets,omitempty"`
	// Missing marks an absent character whose sheet went away. They come back when it does.
	Missing bool `json:"missing,omitempty"`
}

// A Condition lasts for so many of its bearer's turns, or with none, until it is ended.
type Condition struct {
	Name  string `json:"name"`
	Turns int    `json:"turns,omitempty"`
}

// An Outcome is how a fight stands, or how it ended.
type Outcome string

// The outcomes. A fight that ends while both sides stand is Undecided.
const (
	Won       Outcome = "won"
	Lost      Outcome = "lost"
	Undecided Outcome = "ended"
)

// A Result is what is remembered of a fight. It holds names, since it outlasts those who bore them.
type Result struct {
	Outcome Outcome `json:"outcome"`
	// At is in Unix milliseconds, and 0 where it is not known.
	At     int64    `json:"at,omitempty"`
	Rounds int      `json:"rounds,omitempty"`
	Foes   []string `json:"foes,omitempty"`
	Fallen []string `json:"fallen,omitempty"`
	Drops  []string `json:"drops,omitempty"`
}

// FightState finds the State in any record that embeds one.
func (s *State) FightState() *State { return s }

// Begun is false while the fight is only prepared.
func (s *State) Begun() bool { return s.Round > 0 }

// Has reports whether someone has a seat.
func (s *State) Has(id string) bool { return placeOf(s.Seats, id) >= 0 }

// Place counts a seat's place in the order from 0.
func (s *State) Place(id string) int { return placeOf(s.Seats, id) }

func placeOf(seats []*Seat, id string) int {
	return slices.IndexFunc(seats, func(seat *Seat) bool { return seat.ID == id })
}

// Restart takes the fight back to before it began, with the same fighters.
func (s *State) Restart() {
	for _, seat := range s.Seats {
		*seat = Seat{ID: seat.ID}
	}
	*s = State{Seats: s.Seats, Turns: s.Turns}
}

// Latest is the Serial of the latest event.
func (s *State) Latest() int {
	if len(s.Log) == 0 {
		return 0
	}
	return s.Log[len(s.Log)-1].Serial
}

func (s *State) record(event Event) {
	event.Serial = s.Latest() + 1
	s.Log = append(s.Log[max(len(s.Log)+1-logLength, 0):], event)
	if old := len(s.Log) - 1 - loggedInWhole; old >= 0 {
		s.Log[old].Steps, s.Log[old].Passages = nil, nil
	}
}

// CheckState refuses what no play could have written.
func (s *State) CheckState(mostSeats int) error {
	if len(s.Log) > logLength {
		return words.Error("a fight's log holds at most {most} entries", "most", logLength)
	}
	if len(s.Seats) > mostSeats {
		return words.Error("a fight holds at most {most} fighters", "most", mostSeats)
	}
	if s.Round < 0 || s.Round > MaxRound {
		return words.Error("there is no round {round}", "round", s.Round)
	}
	numbers := []int{s.Turns}
	for _, event := range s.Log {
		numbers = append(numbers, event.Serial)
	}
	taken := map[string]bool{}
	for _, seat := range slices.Concat(s.Seats, s.Absent) {
		if seat == nil || seat.ID == "" || taken[seat.ID] {
			return words.Error("everyone in a fight needs an id of their own")
		}
		taken[seat.ID], numbers = true, append(numbers, *cmp.Or(seat.Initiative, new(0)))
		for _, condition := range seat.Conditions {
			numbers = append(numbers, condition.Turns)
		}
	}
	if slices.Max(numbers) > largest || slices.Min(numbers) < -largest {
		return words.Error("the fight has an impossible number")
	}
	return nil
}
