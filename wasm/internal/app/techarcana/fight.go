package techarcana

import (
	"cmp"
	"fmt"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fight is the saved record: the order, and what has happened.
type fight struct {
	ta.Fight
	combat.History
	// Prepared holds until initiative is rolled.
	Prepared bool `json:"prepared,omitempty"`
	// Done lists who has had their turn this round, so that a change of order neither skips nor repeats one.
	Done []string `json:"done,omitempty"`
	// Away holds the seats of characters who left this round, so that coming back gives nothing new.
	Away []ta.Seat `json:"away,omitempty"`
}

var fights = &save.Kind[fight]{
	Name: "techarcana.fight", Noun: "fight", Screen: fightScreen, Bin: true, InCampaign: true,
	Title:   func(f *fight) *string { return &f.Name },
	Summary: (*fight).summary,
	Facts: func(f *fight) []save.Fact {
		facts := []save.Fact{{Label: "State", Text: f.summary()}}
		for _, foe := range f.foes() {
			facts = append(facts, save.Fact{Label: foe.Name, Text: widget.Facts("health "+health(foe), describeWounds(foe))})
		}
		return facts
	},
	Rows: func(f *fight) []*string {
		return save.RowIDs(f.Seats, func(seat *ta.Seat) *string { return &seat.ID })
	},
	Upgrades: map[int]save.Upgrade[fight]{1: (*fight).upgrade},
	Check: func(f *fight) error {
		away := ta.Fight{Name: f.Name, Round: f.Round, Seats: f.Away}
		return cmp.Or(f.CheckHistory(), f.Check(), away.Check())
	},
	Needs: func(f *fight) (keys []save.Key) {
		for _, seat := range f.Seats {
			if seat.Foe == nil {
				keys = append(keys, characters.Key(seat.ID))
			}
		}
		return keys
	},
}

// upgrade gives ids to foes, whom the first version knew by name, and marks those above the turn as done.
func (f *fight) upgrade(*merge.History, []byte) {
	renamed := map[string]string{}
	for i, seat := range f.Seats {
		if seat.Foe != nil {
			renamed[seat.ID] = fixedID(i, seat.ID)
			upgrade(seat.Foe)
		}
	}
	current := f.Current()
	for i := range f.Seats {
		seat := &f.Seats[i]
		seat.ID, seat.Target = cmp.Or(renamed[seat.ID], seat.ID), cmp.Or(renamed[seat.Target], seat.Target)
		if i < current {
			f.Done = append(f.Done, seat.ID)
		}
	}
	f.Acting, f.Prepared = cmp.Or(renamed[f.Acting], f.Acting), len(f.Seats) == 0 && len(f.Log) == 0
}

func (f *fight) Begun() bool { return !f.Prepared }

func (f *fight) Has(id string) bool { return f.Index(id) >= 0 }

func (f *fight) Reset() {
	for i := range f.Seats {
		f.Seats[i].Turn = ta.Turn{}
	}
	for _, foe := range f.foes() {
		foe.Wounds, foe.Stable, foe.WillpowerSpent = ta.Wounds{}, false, 0
	}
	*f = fight{Fight: ta.Fight{Name: f.Name, Round: 1, Seats: f.Seats}, Prepared: true}
}

func (f *fight) foes() (foes []*ta.Character) {
	for _, seat := range f.Seats {
		if seat.Foe != nil {
			foes = append(foes, seat.Foe)
		}
	}
	return foes
}

func (f *fight) foeNames() (names []string) {
	for _, foe := range f.foes() {
		names = append(names, save.Unnumbered(foe.Name))
	}
	return names
}

func (f *fight) summary() string {
	foes := cmp.Or(words.Tally(f.foeNames()), "no foes")
	switch {
	case f.Result != nil:
		return widget.Facts(f.Result.Verdict(), foes)
	case f.Prepared:
		return widget.Facts("Not begun", foes)
	default:
		return widget.Facts(fmt.Sprint("Round ", f.Round), numeral.Count(len(f.Seats)-len(f.foes()), "character", "characters")+" against "+foes)
	}
}

// result is how the fight would end now. It is won or lost once only one side has anyone conscious.
func (f *fight) result(sheets ta.Sheets) journal.Result {
	result := journal.Result{Outcome: journal.Ended, Rounds: f.Round, Foes: f.foeNames()}
	var party, foes bool
	for _, seat := range f.Seats {
		switch c := seat.Fighter(sheets).Sheet; {
		case c == nil:
		case c.State() == ta.Conscious:
			party, foes = party || seat.Foe == nil, foes || seat.Foe != nil
		case seat.Foe == nil:
			result.Fallen = append(result.Fallen, c.Name)
		}
	}
	if party && !foes && result.Foes != nil {
		result.Outcome = journal.Won
	} else if !party && result.Fallen != nil {
		result.Outcome = journal.Lost
	}
	return result
}

// newFight prepares one, with the living of the party in it.
func newFight(tx *ui.Tx) error {
	const mostSeated = 20
	f := fight{Fight: ta.Fight{Name: combat.NextName(tx, fights, "Fight"), Round: 1}, Prepared: true}
	for _, c := range characters.All(tx) {
		if c.Value.State() != ta.Dead && len(f.Seats) < mostSeated {
			f.Seats = append(f.Seats, ta.Seat{ID: c.ID})
		}
	}
	tx.Go(fightScreen + fights.Add(tx, f))
	return nil
}

func savedSheets(r save.Reader) ta.Sheets {
	return func(id string) *ta.Character {
		c, _ := characters.Get(r, id)
		return c
	}
}
