package combat

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Record is a pointer to a game's saved fight, which embeds a fight.State.
type Record interface {
	FightState() *fight.State
	// IsFoe tells a foe's seat from a character's, and FoeNames lists the foes as they are numbered.
	IsFoe(id string) bool
	FoeNames() []string
	// Reset takes it back to before it began, with its foes unhurt.
	Reset()
}

// StateOf is the shared part of any game's fight.
func StateOf(record *save.Record) *fight.State { return record.Value().(Record).FightState() }

// Summary describes a fight in a line.
func Summary(record Record) string {
	state, foes := record.FightState(), cmp.Or(words.Tally(unnumbered(record.FoeNames())), words.T("no foes"))
	switch {
	case state.Result != nil:
		return widget.Facts(forJournal(state.Result).Verdict(), foes)
	case state.Begun():
		return words.N(len(state.Seats)-len(record.FoeNames()), "Round {round} · {count} character against {foes}", "Round {round} · {count} characters against {foes}",
			"round", state.Round, "foes", foes)
	default:
		return widget.Facts(words.T("Not begun"), foes)
	}
}

func unnumbered(names []string) (plain []string) {
	for _, name := range names {
		plain = append(plain, numbering.Unnumbered(name))
	}
	return plain
}

// Check refuses a name or a result that no play could have written.
func Check(name string, state *fight.State) error {
	if state.Result != nil {
		return cmp.Or(save.CheckName(name), forJournal(state.Result).Check())
	}
	return save.CheckName(name)
}

func forJournal(r *fight.Result) *journal.Result {
	if r == nil {
		return nil
	}
	return &journal.Result{Outcome: journal.Outcome(r.Outcome), At: r.At, Rounds: r.Rounds, Foes: r.Foes, Fallen: r.Fallen, Drops: r.Drops}
}

// keepInJournal leaves the entry of a finished fight that is about to go. It has the fight's id, so that the two are never both listed.
func keepInJournal(tx *ui.Tx, record *save.Record) {
	journal.Add(tx, record.Game(), journal.Entry{ID: record.ID, Name: record.Title(), Result: *ResultOf(record)})
}

// SeatedIn finds a fight in play that a character is in, or nil.
func SeatedIn(v *ui.View, character *save.Record) *save.Record {
	playing, _, _ := Sort(v.ListIn(&save.Kind[fight.State]{Name: character.Game() + ".fight"}, character.Campaign))
	for _, record := range playing {
		if StateOf(record).Has(character.ID) {
			return record
		}
	}
	return nil
}

// A Lister is a View or a Tx.
type Lister interface {
	List(save.AnyKind) []*save.Record
}

// ResultOf is how a fight ended, or nil.
func ResultOf(record *save.Record) *journal.Result {
	return forJournal(StateOf(record).Result)
}

// Sort divides fights into those in play, the latest played first; those prepared, in order; and those over, the latest first.
func Sort(fights []*save.Record) (playing, prepared, over []*save.Record) {
	for _, record := range fights {
		switch {
		case StateOf(record).Result != nil:
			over = append(over, record)
		case StateOf(record).Begun():
			playing = append(playing, record)
		default:
			prepared = append(prepared, record)
		}
	}
	slices.SortStableFunc(playing, func(a, b *save.Record) int { return cmp.Compare(b.Changed, a.Changed) })
	slices.Reverse(over)
	slices.SortStableFunc(over, func(a, b *save.Record) int { return cmp.Compare(StateOf(b).Result.At, StateOf(a).Result.At) })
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
	for _, record := range slices.Backward(prepared) {
		if StateOf(record).Next {
			return record
		}
	}
	return nil
}

// NextName names a new fight after one called name, so that no two of a campaign are alike.
func NextName(l Lister, fights save.AnyKind, name string) string {
	var taken []string
	for _, record := range l.List(fights) {
		taken = append(taken, record.Title())
	}
	return numbering.Numbered(name, taken)
}
