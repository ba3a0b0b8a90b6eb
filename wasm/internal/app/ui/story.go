package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/order"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/save"
)

// AnyFight is a pointer to a game's fight record, which embeds a Story.
type AnyFight interface {
	Told() *Story
	// Begun is false while the fight is only prepared.
	Begun() bool
	// Has reports whether a character is in it.
	Has(id string) bool
	// Reset takes it back to before it began, with its foes unhurt.
	Reset()
}

// A Story is what every game's fight keeps of what happened.
type Story struct {
	Log Log `json:"log,omitempty"`
	// Result is set once the fight is over. Nothing that happens later changes it.
	Result *Result `json:"result,omitempty"`
	// Next marks, among several prepared fights, the one that the fight tab shows.
	Next bool `json:"next,omitempty"`
}

// Told gives the frame the part of a fight that is the same in every game.
func (s *Story) Told() *Story { return s }

// CheckStory refuses what no play could have written.
func (s *Story) CheckStory() error {
	if len(s.Log) > logLength {
		return fmt.Errorf("a fight's log holds at most %d entries", logLength)
	}
	if s.Result != nil {
		return s.Result.check()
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

// An Outcome is how a fight or a mission ended.
type Outcome string

// The outcomes. One that was called off, or whose game names no winner, has just Ended.
const (
	Won   Outcome = "won"
	Lost  Outcome = "lost"
	Ended Outcome = "ended"
)

// A Result is what is remembered of a fight or a mission. It holds names, since it outlasts those who bore them.
type Result struct {
	Outcome Outcome `json:"outcome"`
	// At is in Unix milliseconds, and 0 where it is not known.
	At     int64    `json:"at,omitempty"`
	Rounds int      `json:"rounds,omitempty"`
	Pay    int      `json:"pay,omitempty"`
	Foes   []string `json:"foes,omitempty"`
	Fallen []string `json:"fallen,omitempty"`
	Drops  []string `json:"drops,omitempty"`
}

func (r *Result) check() error {
	const latestTime, largest = 253402300800000, 1_000_000_000
	switch {
	case !slices.Contains([]Outcome{Won, Lost, Ended}, r.Outcome):
		return fmt.Errorf("“%.40s” is no way to end", r.Outcome)
	case r.At < 0 || r.At > latestTime || min(r.Rounds, r.Pay) < 0 || max(r.Rounds, r.Pay) > largest:
		return errors.New("a result has an impossible number")
	}
	return nil
}

// Verdict words the outcome, as in "Won in 3 rounds".
func (r *Result) Verdict() string {
	return Capital(string(r.Outcome)) + when(r.Rounds > 0, " in "+numeral.Count(r.Rounds, "round", "rounds"))
}

// Details lists the rest of what is known.
func (r *Result) Details() (facts []save.Fact) {
	for _, fact := range []save.Fact{
		{Label: "Against", Text: Tally(r.Foes)}, {Label: "Fell", Text: strings.Join(r.Fallen, ", ")},
		{Label: "Drops", Text: Tally(r.Drops)}, {Label: "Pay", Text: when(r.Pay > 0, numeral.Format(r.Pay))},
	} {
		if fact.Text != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}

// Tally lists names, and counts those that repeat: "Grunt ×3, Boss".
func Tally(names []string) string {
	var distinct []string
	counts := map[string]int{}
	for _, name := range names {
		if counts[name]++; counts[name] == 1 {
			distinct = append(distinct, name)
		}
	}
	for i, name := range distinct {
		distinct[i] += when(counts[name] > 1, " ×"+strconv.Itoa(counts[name]))
	}
	return strings.Join(distinct, ", ")
}

// A Lister is a View or a Tx.
type Lister interface {
	List(save.AnyKind) []*save.Record
}

// ResultOf is how a fight ended, or nil.
func ResultOf(fight *save.Record) *Result { return fight.Value().(AnyFight).Told().Result }

// SortFights divides fights into those in play, the latest played first; those prepared, in order; and those over, the latest first.
func SortFights(fights []*save.Record) (playing, prepared, over []*save.Record) {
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
	order.By(playing, func(a, b *save.Record) int { return cmp.Compare(b.Changed, a.Changed) })
	slices.Reverse(over)
	order.By(over, func(a, b *save.Record) int { return cmp.Compare(ResultOf(b).At, ResultOf(a).At) })
	return playing, prepared, over
}

// InPlay is the fight of that kind that is being played, or nil.
func InPlay(l Lister, fights save.AnyKind) *save.Record {
	if playing, _, _ := SortFights(l.List(fights)); playing != nil {
		return playing[0]
	}
	return nil
}

// CurrentFight is the one that the fight tab shows: in play, or else the one that is being set up. It may be nil.
func CurrentFight(l Lister, fights save.AnyKind) *save.Record {
	playing, prepared, _ := SortFights(l.List(fights))
	if playing != nil || len(prepared) == 1 {
		return append(playing, prepared...)[0]
	}
	for _, fight := range slices.Backward(prepared) {
		if fight.Value().(AnyFight).Told().Next {
			return fight
		}
	}
	return nil
}

// Numbered follows a name with a number above any that it has among these: "Fight 3". A number that it had is dropped first.
func Numbered(name string, taken []string) string {
	name, highest := Unnumbered(name), 0
	for _, other := range taken {
		if Unnumbered(other) == name {
			n, _ := strconv.Atoi(strings.TrimSpace(other[len(name):]))
			highest = max(highest, n, 1)
		}
	}
	number := " " + strconv.Itoa(highest+1)
	return fmt.Sprintf("%.*s%s", NameLength-len(number), name, number)
}

// NumberTwins numbers each name that an earlier one has too, in any letter case, as when two phones both added it.
func NumberTwins(names []*string) {
	var taken []string
	for _, name := range names {
		for slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, *name) }) {
			*name = Numbered(*name, []string{*name})
		}
		taken = append(taken, *name)
	}
}

// Unnumbered is a name without the small number that tells twins apart.
func Unnumbered(name string) string {
	stem, numbered := strings.CutSuffix(strings.TrimRight(name, "0123456789"), " ")
	if digits := len(name) - len(stem) - 1; numbered && stem != "" && digits > 0 && digits <= 4 {
		return stem
	}
	return name
}

// FightName names a new fight after one called name, so that no two of a campaign are alike.
func FightName(l Lister, fights save.AnyKind, name string) string {
	var taken []string
	for _, fight := range l.List(fights) {
		taken = append(taken, fight.Title())
	}
	return Numbered(name, taken)
}
