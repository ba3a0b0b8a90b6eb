package fight

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tableside/tableside/rules/dice"
)

// SimulatedRounds is where a simulated fight is called off, and counted as not won.
const SimulatedRounds = 50

// A Tactician is Rules that can play by themselves, which gives their game a forecast.
type Tactician interface {
	Rules
	// Choose gives the actor's next command. It may roll the fight's Dice.
	Choose(f *Fight, actor *Fighter) Command
	// Sandbox returns the same rules over copies of the fighters, and a function that puts the copies back as they began.
	Sandbox() (copied Tactician, restore func())
	// Fingerprint differs whenever any of the fighters' numbers does.
	Fingerprint() string
}

// Fingerprint differs whenever something has changed that bears on the forecast.
func (f *Fight) Fingerprint() string {
	var text strings.Builder
	fmt.Fprint(&text, f.Begun(), f.Turn, f.FoesFirst, f.FoesUp, f.Rules.(Tactician).Fingerprint())
	for _, who := range f.Fighters {
		fmt.Fprint(&text, who.ID, who.Acted, who.Conditions)
	}
	return text.String()
}

// A Simulation plays a fight to its end many times, through the same commands as a real one.
type Simulation struct {
	start   State
	seats   []Seat
	order   []*Fighter
	copy    *Fight
	tactic  Tactician
	restore func()
	source  *dice.Source

	fights, wins, falls int
	lengths             [SimulatedRounds + 1]int
}

// A Forecast sums up the fights played so far.
type Forecast struct {
	Fights int
	// Win is the chance of winning, and Down that one of the party falls on the way.
	Win, Down Estimate
	// Rounds is the median of the rounds to play. Eight fights in ten take from Shortest to Longest.
	Shortest, Rounds, Longest int
}

// An Estimate is a chance measured by trial. With 95% confidence, the true chance is within Margin of it.
type Estimate struct {
	Chance, Margin float64
}

// Simulate readies a simulation of the fight as it stands, whose Rules must be a Tactician. It never changes the fight.
func (f *Fight) Simulate(source *dice.Source) *Simulation {
	s := &Simulation{source: source, start: State{Round: min(f.Round, 1), Turn: f.Turn, FoesFirst: f.FoesFirst, FoesUp: f.FoesUp}}
	s.tactic, s.restore = f.Rules.(Tactician).Sandbox()
	for _, who := range f.Fighters {
		s.seats, s.start.Seats = append(s.seats, *who.Seat), append(s.start.Seats, &Seat{ID: who.ID})
	}
	s.copy = Open(new(s.start), s.tactic)
	s.copy.Quiet, s.copy.Dice, s.order = true, source, slices.Clone(s.copy.Fighters)
	return s
}

// Run plays more fights. A caller that must stay responsive asks for a few at a time.
func (s *Simulation) Run(fights int) {
	for range fights {
		s.restore()
		*s.copy.State = s.start
		copy(s.copy.Fighters, s.order)
		for i, who := range s.order {
			seat := s.seats[i]
			seat.Conditions, seat.Targets = slices.Clone(seat.Conditions), who.Targets[:0]
			*who.Seat = seat
			s.copy.conditionsChanged(who)
		}
		if s.fights++; s.playOut() {
			s.falls++
		}
		if s.lengths[min(s.copy.Round, SimulatedRounds)]++; s.copy.Outcome() == Won {
			s.wins++
		}
	}
}

// playOut reports whether one of the party fell.
func (s *Simulation) playOut() (fell bool) {
	f, standing := s.copy, s.partyStanding()
	for f.Round <= SimulatedRounds && f.Contested() {
		command := Command{Do: StartRound}
		if actor := f.turnHolder(); actor != nil && f.Begun() {
			command = s.tactic.Choose(f, actor)
		}
		if _, err := f.Apply(command, s.source); err != nil {
			// A tactic that asks for the impossible loses its turn.
			if _, err = f.Apply(Command{Do: EndTurn, Actor: command.Actor}, s.source); err != nil {
				return fell
			}
		}
		if !fell {
			before := standing
			standing = s.partyStanding()
			fell = standing < before
		}
	}
	return fell
}

func (s *Simulation) partyStanding() (count int) {
	for _, who := range s.order {
		if !who.Foe && !who.Down() {
			count++
		}
	}
	return count
}

// Forecast reports on the fights played so far.
func (s *Simulation) Forecast() Forecast {
	if s.fights == 0 {
		return Forecast{}
	}
	return Forecast{
		Fights: s.fights, Win: estimate(s.wins, s.fights), Down: estimate(s.falls, s.fights),
		Shortest: s.length(10), Rounds: s.length(50), Longest: s.length(90),
	}
}

func (s *Simulation) length(percentile int) int {
	seen := 0
	for rounds, n := range s.lengths {
		if seen += n; seen*100 >= s.fights*percentile {
			return rounds
		}
	}
	return SimulatedRounds
}

// estimate takes the far end of Wilson's interval, which stays honest near 0% and 100%.
func estimate(times, trials int) Estimate {
	const z = 1.96
	n := float64(trials)
	chance := float64(times) / n
	centre := (chance + z*z/(2*n)) / (1 + z*z/n)
	spread := z / (1 + z*z/n) * math.Sqrt(chance*(1-chance)/n+z*z/(4*n*n))
	return Estimate{Chance: chance, Margin: math.Abs(centre-chance) + spread}
}
