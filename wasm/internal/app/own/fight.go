package own

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fightRecord is a saved fight.
type fightRecord struct {
	Name string `json:"name"`
	authored.Fight
	// OldSeats is how version 2 of the save format held the fighters.
	OldSeats []struct {
		ID         string        `json:"id"`
		Initiative *int          `json:"initiative,omitempty"`
		Acted      bool          `json:"acted,omitempty"`
		Conditions []string      `json:"conditions,omitempty"`
		Foe        *authored.Foe `json:"foe,omitempty"`
	} `json:"seats,omitempty"`
}

// seatOldOrder is the step from version 2, which sorted the fighters each time: by initiative, and otherwise the party first.
func (f *fightRecord) seatOldOrder(*merge.History, []byte) {
	for _, old := range f.OldSeats {
		seat := &fight.Seat{ID: old.ID, Initiative: old.Initiative, Acted: old.Acted}
		for _, name := range old.Conditions {
			seat.Conditions = append(seat.Conditions, fight.Condition{Name: name})
		}
		if f.Seats = append(f.Seats, seat); old.Foe != nil {
			f.putFoe(old.ID, old.Foe)
		}
	}
	place := func(seat *fight.Seat) []int {
		return []int{-*cmp.Or(seat.Initiative, new(-2*sheet.Largest)), map[bool]int{true: 1}[f.IsFoe(seat.ID)]}
	}
	slices.SortStableFunc(f.Seats, func(a, b *fight.Seat) int { return slices.Compare(place(a), place(b)) })
	f.OldSeats, f.FoesUp = nil, f.IsFoe(f.Turn)
}

func (f *fightRecord) putFoe(id string, foe *authored.Foe) {
	if f.Foes == nil {
		f.Foes = map[string]*authored.Foe{}
	}
	f.Foes[id] = foe
}

// like is the pattern for another such foe, as this one began.
func like(f *authored.Foe) *sheet.Foe {
	return &sheet.Foe{Name: numbering.Unnumbered(f.Name), Address: f.Page, Sheet: f.Sheet, Values: *cmp.Or(f.Fresh, &f.Values), Rolls: f.Rolls}
}

func (f *fightRecord) Reset() {
	f.Restart()
	f.ThisTurn = authored.ThisTurn{}
	for _, foe := range f.Foes {
		foe.Values, foe.Fresh = *cmp.Or(foe.Fresh, &foe.Values), nil
	}
}

func (f *fightRecord) IsFoe(id string) bool { return f.Foes[id] != nil }

// foes lists them in the order of their seats.
func (f *fightRecord) foes() (foes []*authored.Foe) {
	for _, seat := range f.Seats {
		if f.IsFoe(seat.ID) {
			foes = append(foes, f.Foes[seat.ID])
		}
	}
	return foes
}

func (f *fightRecord) FoeNames() []string {
	return kit.Texts(f.foes(), func(foe *authored.Foe) string { return foe.Name })
}

func (f *fightRecord) check() error {
	err := cmp.Or(f.CheckState(authored.MostFighters), combat.Check(f.Name, &f.State))
	if err != nil {
		return err
	} else if f.Rolled < 0 || f.Rolled > sheet.Largest || f.Moves < 0 || len(f.foes()) != len(f.Foes) {
		return words.Error("the fight has an impossible number")
	}
	for _, foe := range f.foes() {
		err = cmp.Or(err, save.CheckName(foe.Name), checkValues(&foe.Values, true), checkValues(cmp.Or(foe.Fresh, &foe.Values), true))
	}
	return err
}

func (o *game) fightKind() *save.Kind[fightRecord] {
	return &save.Kind[fightRecord]{
		Name: o.ID + ".fight", Noun: "fight", Screen: "#/" + o.ID + "/fight/", Bin: true, InCampaign: true,
		Title: func(f *fightRecord) *string { return &f.Name }, Summary: func(f *fightRecord) string { return combat.Summary(f) },
		Check: (*fightRecord).check, Upgrades: map[int]save.Upgrade[fightRecord]{2: (*fightRecord).seatOldOrder},
		Facts: func(f *fightRecord) []save.Fact {
			all := []save.Fact{{Label: words.T("State"), Text: combat.Summary(f)}}
			var typed []string
			for _, foe := range f.foes() {
				if all = append(all, save.Fact{Label: foe.Name, Text: stats(o.SheetOf(foe.Sheet).Read(&foe.Values), nil)}); foe.Page == "" {
					typed = append(typed, numbering.Unnumbered(foe.Name))
				}
			}
			if typed != nil {
				all = append(all, save.Fact{Label: words.T("Foes typed in"), Writing: true, Text: words.Tally(typed)})
			}
			return all
		},
	}
}

// joinEngine joins the fights to the engine.
func (o *game) joinEngine() *combat.Game {
	return &combat.Game{
		Fights: o.fights, Characters: o.characters, Wording: authored.Wording,
		Open: func(r save.Reader, id string) *fight.Fight {
			f, _ := o.fights.Get(r, id)
			return o.Open(&f.Fight, func(id string) (string, *sheet.Reading) {
				if c, found := o.characters.Get(r, id); found {
					return c.Name, c.read(o)
				}
				return "", nil
			}, nil)
		},
		Edit: func(tx *ui.Tx, id string, change func(*fight.Fight) error) error {
			f := o.Open(&o.fights.Edit(tx, id).Fight, func(id string) (string, *sheet.Reading) {
				if _, found := o.characters.Get(tx, id); !found {
					return "", nil
				}
				c := o.characters.Edit(tx, id)
				return c.Name, noteResets(tx, o.characters.Key(id), c.read(o))
			}, o.sharedEditor(tx))
			return change(f)
		},
	}
}

// stats words a sheet's first few numbers, but for one.
func stats(r *sheet.Reading, except *sheet.Field) string {
	const most = 8
	var parts []string
	for _, f := range r.Sheet().Fields {
		if (f.Counts() || f.Type == sheet.Derived) && !f.Hidden && f != except && len(parts) < most {
			parts = append(parts, f.Label+" "+r.Shown(f))
		}
	}
	return widget.Facts(parts...)
}

// joins reports a character who is in a new fight without being asked: one whose sheet has the fight's health.
func (o *game) joins(c *character) bool {
	return o.Fight.Health == nil || o.SheetOf(c.Sheet).Field(o.Fight.Health.Value) != nil
}

func (o *game) newFight(tx *ui.Tx) string {
	f := fightRecord{Name: combat.NextName(tx, o.fights, words.T("Fight"))}
	for _, c := range o.characters.All(tx) {
		if o.joins(c.Value) && len(f.Seats) < authored.MostFighters/2 {
			f.Seats = append(f.Seats, &fight.Seat{ID: c.ID})
		}
	}
	return o.fights.Add(tx, f)
}

// settle also seats a new character in the fights that have not begun.
func (o *game) settle(tx *ui.Tx) error {
	err := cmp.Or(o.battles.Settle(tx), o.settleConditions(tx))
	for _, c := range o.characters.All(tx) {
		if _, known := o.characters.Get(tx.Before(), c.ID); known || !o.joins(c.Value) {
			continue
		}
		for _, f := range o.fights.All(tx) {
			if !f.Value.Begun() && f.Value.Result == nil && len(f.Value.Seats) < authored.MostFighters/2 {
				err = cmp.Or(err, o.battles.Apply(tx, f.ID, fight.Command{Do: fight.Join, Targets: []string{c.ID}}))
			}
		}
	}
	return err
}
