package psrc

import (
	"maps"
	"math"
	"slices"

	"github.com/tableside/tableside/rules/dice"
)

// simulatedRounds is where a simulated fight is called off, and counted as not won.
const simulatedRounds = 50

// A Simulation plays a battle to its end many times, through the same rules as a real one.
type Simulation struct {
	start, copy *Battle
	tactic      tactic
	fights      int
	wins, falls int
	lengths     [simulatedRounds + 1]int
}

// A Forecast sums up the fights played so far.
type Forecast struct {
	Fights int
	// Win is the chance of winning, and Down that a character goes DOWN on the way.
	Win, Down Estimate
	// Rounds is the median of the rounds to play. Eight fights in ten take from Shortest to Longest.
	Shortest, Rounds, Longest int
}

// An Estimate is a chance measured by trial. With 95% confidence, the true chance is within Margin of it.
type Estimate struct {
	Chance, Margin float64
}

// Simulate readies a simulation from the battle as it stands. It never changes the battle.
func (b *Battle) Simulate(source *dice.Source) *Simulation {
	s := &Simulation{start: b.blank(), copy: b.blank()}
	s.start.copyState(b)
	s.tactic = tactic{scene: &scene{source: source, house: b.house}, battle: s.copy}
	return s
}

// blank has the battle's fighters, with state of their own.
func (b *Battle) blank() *Battle {
	twin := &Battle{fight: &Fight{}, house: b.house}
	for _, f := range b.Fighters {
		fighter := *f
		fighter.Vitals, fighter.acted, fighter.potions = &Vitals{}, new(false), map[string]int{}
		if f.Character != nil {
			fighter.Character = &Character{Dead: f.dead()}
		}
		twin.Fighters = append(twin.Fighters, &fighter)
	}
	return twin
}

func (b *Battle) copyState(from *Battle) {
	*b.fight = *from.fight
	for i, f := range b.Fighters {
		original := from.Fighters[i]
		f.HP, f.TP, f.Effects, *f.acted = original.HP, original.TP, slices.Clone(original.Effects), *original.acted
		maps.Copy(f.potions, original.potions)
	}
}

// Run plays more fights. A caller that must stay responsive asks for a few at a time.
func (s *Simulation) Run(fights int) {
	b, scene := s.copy, s.tactic.scene
	before := max(s.start.fight.Round-1, 0)
	for range fights {
		b.copyState(s.start)
		b.fight.Round, scene.felled = b.fight.Round-before, false
		if b.Current() == nil {
			b.advance(scene)
		}
		for actor := b.Current(); actor != nil && b.fight.Round <= simulatedRounds; actor = b.Current() {
			b.play(scene, actor, s.tactic.order(actor))
		}
		s.fights++
		s.lengths[min(b.fight.Round, simulatedRounds)]++
		if b.Outcome() == Won {
			s.wins++
		}
		if scene.felled {
			s.falls++
		}
	}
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
	return simulatedRounds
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
