package combat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/save"
)

// AnyFight is a pointer to a game's fight record, which embeds a Story.
type AnyFight interface {
	FightHistory() *History
	// Begun is false while the fight is only prepared.
	Begun() bool
	// Has reports whether a character is in it.
	Has(id string) bool
	// Reset takes it back to before it began, with its foes unhurt.
	Reset()
}

// A History is what every game's fight keeps of what happened.
type History struct {
	Log Log `json:"log,omitempty"`
	// Result is set once the fight is over. Nothing that happens later changes it.
	Result *journal.Result `json:"result,omitempty"`
	// Next marks, among several prepared fights, the one that the fight tab shows.
	Next bool `json:"next,omitempty"`
}

// FightHistory gives the frame the part of a fight that is the same in every game.
func (s *History) FightHistory() *History { return s }

// CheckHistory refuses what no play could have written.
func (s *History) CheckHistory() error {
	if len(s.Log) > logLength {
		return fmt.Errorf("a fight's log holds at most %d entries", logLength)
	}
	if s.Result != nil {
		return s.Result.Check()
	}
	return nil
}

// A fight is saved again on every turn, so only its latest entries keep their working.
const (
	logLength     = 2000
	loggedInWhole = 50
)

// A Log is what has happened in a fight, oldest first.
type Log []rules.Report

// Add appends a report.
func (l *Log) Add(report rules.Report) {
	*l = append((*l)[max(len(*l)+1-logLength, 0):], report)
	if old := len(*l) - 1 - loggedInWhole; old >= 0 {
		(*l)[old].Steps = nil
	}
}

// A Lister is a View or a Tx.
type Lister interface {
	List(save.AnyKind) []*save.Record
}

// ResultOf is how a fight ended, or nil.
func ResultOf(fight *save.Record) *journal.Result {
	return fight.Value().(AnyFight).FightHistory().Result
}

// Sort divides fights into those in play, the latest played first; those prepared, in order; and those over, the latest first.
func Sort(fights []*save.Record) (playing, prepared, over []*save.Record) {
	for _, fight := range fights {
		switch {
		case ResultOf(fight) != nil:
			over = append(over, fight)
		case fight.Value().(AnyFight).Begun():
			playing = append(playing, fight)
		default:
			prepared = append(prepared, fight)
		}
	}
	slices.SortStableFunc(playing, func(a, b *save.Record) int { return cmp.Compare(b.Changed, a.Changed) })
	slices.Reverse(over)
	slices.SortStableFunc(over, func(a, b *save.Record) int { return cmp.Compare(ResultOf(b).At, ResultOf(a).At) })
	return playing, prepared, over
}

// InPlay is the fight of that kind that is being played, or nil.
func InPlay(l Lister, fights save.AnyKind) *save.Record {
	if playing, _, _ := Sort(l.List(fights)); playing != nil {
		return playing[0]
	}
	return nil
}

// CurrentFight is the one that the fight tab shows: in play, or else the one that is being set up. It may be nil.
func CurrentFight(l Lister, fights save.AnyKind) *save.Record {
	playing, prepared, _ := Sort(l.List(fights))
	if playing != nil || len(prepared) == 1 {
		return append(playing, prepared...)[0]
	}
	for _, fight := range slices.Backward(prepared) {
		if fight.Value().(AnyFight).FightHistory().Next {
			return fight
		}
	}
	return nil
}

// NextName names a new fight after one called name, so that no two of a campaign are alike.
func NextName(l Lister, fights save.AnyKind, name string) string {
	var taken []string
	for _, fight := range l.List(fights) {
		taken = append(taken, fight.Title())
	}
	return save.Numbered(name, taken)
}
