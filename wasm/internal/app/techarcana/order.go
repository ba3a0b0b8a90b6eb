package techarcana

import (
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/rules/dice"
)

// acting is the id of the seat whose turn it is, and empty if there is none.
func (f *fight) acting() string {
	if f.Prepared || len(f.Seats) == 0 {
		return ""
	}
	return f.Seats[f.Current()].ID
}

// start rolls everyone's initiative.
func (f *fight) start(sheets ta.Sheets, source *dice.Source) (rules.Report, error) {
	seats := f.Seats
	f.Seats, f.Prepared = nil, false
	report, err := f.join(seats, sheets, source)
	f.Done = nil
	f.callNext(sheets)
	return report, err
}

// join seats newcomers. Once the fight has begun they roll initiative, and one whose place has gone by waits for the next round.
func (f *fight) join(seats []ta.Seat, sheets ta.Sheets, source *dice.Source) (rules.Report, error) {
	report := rules.Report{Title: "Initiative"}
	if f.Prepared {
		f.Seats = append(f.Seats, seats...)
		return report, nil
	}
	f.Acting = f.acting()
	for _, seat := range seats {
		if at := slices.IndexFunc(f.Away, func(away ta.Seat) bool { return away.ID == seat.ID }); at >= 0 {
			seat = f.Away[at]
			f.Seats, f.Away = append(f.Seats, seat), slices.Delete(f.Away, at, at+1)
			f.SetInitiative(seat.ID, seat.Initiative, sheets)
			report.Steps = append(report.Steps, rules.Step{Text: fmt.Sprint("Back on the same total, ", seat.Initiative)})
			continue
		}
		rolled, err := f.Join(seat, sheets, source)
		if err != nil {
			return report, err
		}
		if report.Steps = append(report.Steps, rolled); f.Index(seat.ID) < f.Current() {
			f.Done = append(f.Done, seat.ID)
		}
	}
	return report, nil
}

// callNext gives the turn to the first in the order who has yet to have one. If there is no one, a new round begins.
func (f *fight) callNext(sheets ta.Sheets) {
	for _, seat := range f.Seats {
		if c := seat.Fighter(sheets).Sheet; c != nil && !slices.Contains(f.Done, seat.ID) && (c.State() == ta.Conscious || c.NeedsStabilising()) {
			f.Acting = seat.ID
			return
		}
	}
	if len(f.Seats) == 0 {
		f.Acting = ""
		return
	}
	f.Acting, f.Done, f.Away = f.Seats[len(f.Seats)-1].ID, nil, nil
	f.EndTurn(sheets)
	f.Log.Add(rules.Report{Title: fmt.Sprint("Round ", f.Round)})
}

func (f *fight) endTurn(sheets ta.Sheets) {
	if !slices.Contains(f.Done, f.acting()) {
		f.Done = append(f.Done, f.acting())
	}
	f.callNext(sheets)
}

// move swaps a seat with its neighbour. One who goes later in their own turn hands it on, and keeps what is left of theirs.
func (f *fight) move(id string, by int, sheets ta.Sheets) {
	f.Acting = f.acting()
	f.Move(id, by)
	if id == f.Acting && by > 0 && !slices.Contains(f.Done, id) {
		f.callNext(sheets)
	}
}

// leave takes someone out. If it was their turn, it passes on.
func (f *fight) leave(id string, sheets ta.Sheets) {
	at, wasActing := f.Index(id), f.acting() == id
	if at < 0 {
		return
	}
	if f.Seats[at].Foe == nil && !f.Prepared {
		f.Away = append(f.Away, f.Seats[at])
	}
	if f.Seats = slices.Delete(f.Seats, at, at+1); wasActing {
		f.callNext(sheets)
	}
}
