package dice

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
)

// A Source supplies faces: random ones, or those that someone rolled on the table.
//
// A fault in given faces does not interrupt a rule. The Source goes on with
// arbitrary faces, and whoever gave the faces asks Err and discards the result.
type Source struct {
	random *rand.Rand
	manual bool
	given  []int
	used   int
	fault  error
}

// Random returns a Source seeded by the system.
func Random() *Source {
	return &Source{random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
}

// Seeded returns a Source that repeats its faces for the same seed.
func Seeded(seed uint64) *Source {
	return &Source{random: rand.New(rand.NewPCG(seed, 0))}
}

// Given returns a Source that yields exactly these faces, in order.
func Given(faces ...int) *Source {
	source := Seeded(0)
	source.manual, source.given = true, faces
	return source
}

// Roll rolls count dice. The purpose, such as "to hit", is shown to someone asked for real dice.
func (s *Source) Roll(count, sides int, purpose string) []int {
	faces := make([]int, count)
	for i := range faces {
		faces[i] = s.face(count-i, 1, sides, purpose)
	}
	return faces
}

// Sum adds faces.
func Sum(faces []int) int {
	total := 0
	for _, face := range faces {
		total += face
	}
	return total
}

// Err reports given faces that were too few (a *Shortage), too many or impossible.
// Call it once all rolling is done.
func (s *Source) Err() error {
	if s.fault == nil && s.used < len(s.given) {
		return fmt.Errorf("too many faces: %d given, but the roll takes %d", len(s.given), s.used)
	}
	return s.fault
}

// reading reports whether faces still come from those given.
func (s *Source) reading() bool { return s.manual && s.fault == nil }

// face yields the first of the faces that are wanted now.
func (s *Source) face(wanted, low, high int, purpose string) int {
	if s.reading() {
		s.fault = s.checkNext(wanted, low, high, purpose)
	}
	if !s.reading() {
		return low + s.random.IntN(high-low+1)
	}
	s.used++
	return s.given[s.used-1]
}

// ownFace is face for a die with faces of its own, which ascend.
func (s *Source) ownFace(wanted int, faces []int, purpose string) int {
	switch {
	case !s.reading():
	case s.used == len(s.given):
		s.fault = &Shortage{
			Given: s.used, Count: wanted, Low: faces[0], High: faces[len(faces)-1], Purpose: purpose, Faces: new(slices.Clone(faces)),
		}
	case !slices.Contains(faces, s.given[s.used]):
		s.fault = fmt.Errorf("impossible face: number %d is %d, but its die shows only %v", s.used+1, s.given[s.used], faces)
	default:
		s.used++
		return s.given[s.used-1]
	}
	return faces[s.random.IntN(len(faces))]
}

func (s *Source) checkNext(wanted, low, high int, purpose string) error {
	if s.used == len(s.given) {
		return &Shortage{Given: s.used, Count: wanted, Low: low, High: high, Purpose: purpose}
	}
	if face := s.given[s.used]; face < low || face > high {
		return fmt.Errorf("impossible face: number %d is %d, but its die shows %d to %d", s.used+1, face, low, high)
	}
	return nil
}

// A Shortage says which dice a roll needed next when the given faces ran out.
type Shortage struct {
	Given     int
	Count     int
	Low, High int
	Purpose   string
	// Whose is for a caller that makes several rolls, to say which this is.
	Whose string
	// Faces lists a die's own faces, lowest first and with any repeats, and is nil for one that shows
	// each of Low to High. It is a pointer so that shortages can be compared.
	Faces *[]int
}

func (s *Shortage) Error() string {
	text := fmt.Sprintf("too few faces: %d given, and the roll next needs %s from %d to %d",
		s.Given, numeral.Count(s.Count, "face", "faces"), s.Low, s.High)
	if s.Purpose != "" {
		text += " (" + s.Purpose + ")"
	}
	return text
}
