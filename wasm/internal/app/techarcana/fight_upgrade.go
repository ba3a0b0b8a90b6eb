package techarcana

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/wasm/internal/merge"
)

// oldOrder is the turn order as versions 1 and 2 of the save format held it.
type oldOrder struct {
	OldSeats []oldSeat `json:"seats,omitempty"`
	Away     []oldSeat `json:"away,omitempty"`
	// With no one Acting, the top of the order was up.
	Acting   string   `json:"acting,omitempty"`
	Prepared bool     `json:"prepared,omitempty"`
	Done     []string `json:"done,omitempty"`
}

type oldSeat struct {
	ta.Member
	Initiative int    `json:"initiative,omitempty"`
	Target     string `json:"target,omitempty"`
}

// giveFoesIDs is the step from version 1, which knew foes by name, and took those above the turn as done.
func (f *fightRecord) giveFoesIDs(*merge.History, []byte) {
	renamed := map[string]string{}
	for i, seat := range f.OldSeats {
		if seat.Foe != nil {
			renamed[seat.ID] = fixedID(i, seat.ID)
			upgrade(seat.Foe)
		}
	}
	current := slices.IndexFunc(f.OldSeats, func(seat oldSeat) bool { return seat.ID == f.Acting })
	for i := range f.OldSeats {
		seat := &f.OldSeats[i]
		seat.ID, seat.Target = cmp.Or(renamed[seat.ID], seat.ID), cmp.Or(renamed[seat.Target], seat.Target)
		if i < current {
			f.Done = append(f.Done, seat.ID)
		}
	}
	f.Acting, f.Prepared = cmp.Or(renamed[f.Acting], f.Acting), len(f.OldSeats) == 0 && len(f.Log) == 0
}

// seatOldOrder is the step from version 2.
func (f *fightRecord) seatOldOrder(*merge.History, []byte) {
	convert := func(all []oldSeat) (seats []*fight.Seat) {
		for _, old := range all {
			seat := &fight.Seat{ID: old.ID, Acted: slices.Contains(f.Done, old.ID)}
			if !f.Prepared {
				seat.Initiative = &old.Initiative
			}
			if old.Target != "" {
				seat.Targets = []string{old.Target}
			}
			if f.Member(old.ID) == nil {
				seats, f.Members = append(seats, seat), append(f.Members, &old.Member)
			}
		}
		return seats
	}
	f.Seats = convert(f.OldSeats)
	if f.Absent, f.Turn = convert(f.Away), f.Acting; f.Prepared {
		f.Round, f.Turn = 0, ""
	} else if !f.Has(f.Turn) && len(f.Seats) > 0 {
		f.Turn = f.Seats[0].ID
	}
	f.oldOrder = oldOrder{}
}
