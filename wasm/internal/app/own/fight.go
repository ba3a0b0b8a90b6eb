package own

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	mostFighters = 200
	lastRound    = 9999
)

// A fight is the saved record of one.
type fight struct {
	Name string `json:"name"`
	combat.History
	// Round is 0 until it begins. Turn is the id of whoever acts.
	Round int    `json:"round,omitempty"`
	Turn  string `json:"turn,omitempty"`
	Seats []seat `json:"seats,omitempty"`
	// Rolled is the total that was last rolled this turn, until it is dealt as damage.
	Rolled int `json:"rolled,omitempty"`
}

// A seat is a place in a fight: a foe's, or else that of the character with its id.
type seat struct {
	ID         string   `json:"id"`
	Initiative *int     `json:"initiative,omitempty"`
	Acted      bool     `json:"acted,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
	Foe        *foe     `json:"foe,omitempty"`
}

// A foe is a copy, so that a change to the book leaves a fight as it is.
type foe struct {
	Name  string `json:"name"`
	Sheet string `json:"sheet"`
	// Page is the address that it came from.
	Page string `json:"page,omitempty"`
	sheet.Values
	// Fresh is how it stood as the fight began.
	Fresh *sheet.Values   `json:"fresh,omitempty"`
	Rolls []sheet.FoeRoll `json:"rolls,omitempty"`
}

// like is the pattern for another such foe, as this one began.
func (f *foe) like() *sheet.Foe {
	return &sheet.Foe{Name: save.Unnumbered(f.Name), Address: f.Page, Sheet: f.Sheet, Values: *cmp.Or(f.Fresh, &f.Values), Rolls: f.Rolls}
}

func (f *fight) Begun() bool        { return f.Round > 0 }
func (f *fight) Has(id string) bool { return f.seat(id) != nil }

func (f *fight) Reset() {
	f.Round, f.Turn, f.Rolled = 0, "", 0
	for i, s := range f.Seats {
		if f.Seats[i] = (seat{ID: s.ID, Foe: s.Foe}); s.Foe != nil && s.Foe.Fresh != nil {
			s.Foe.Values, s.Foe.Fresh = *s.Foe.Fresh, nil
		}
	}
}

func (f *fight) seat(id string) *seat {
	if at := slices.IndexFunc(f.Seats, func(s seat) bool { return s.ID == id }); at >= 0 {
		return &f.Seats[at]
	}
	return nil
}

func (f *fight) foeNames() (names []string) {
	for _, s := range f.Seats {
		if s.Foe != nil {
			names = append(names, s.Foe.Name)
		}
	}
	return names
}

func (f *fight) summary() string {
	var foes []string
	for _, name := range f.foeNames() {
		foes = append(foes, save.Unnumbered(name))
	}
	switch {
	case f.Result != nil:
		return widget.Facts(f.Result.Verdict(), words.Tally(foes))
	case f.Begun():
		return widget.Facts("Round "+numeral.Format(f.Round), words.Tally(foes))
	}
	return cmp.Or(words.Tally(foes), "No foes yet")
}

func (f *fight) check() error {
	if len(f.Seats) > mostFighters {
		return errors.New("a fight holds at most " + numeral.Format(mostFighters) + " fighters")
	}
	if f.Round < 0 || f.Round > lastRound || f.Rolled < 0 || f.Rolled > sheet.Largest {
		return errors.New("the fight has an impossible number")
	}
	err := cmp.Or(save.CheckName(f.Name), f.CheckHistory())
	for i, s := range f.Seats {
		if f.seat(s.ID) != &f.Seats[i] {
			return errors.New("two fighters have one id")
		}
		if s.Foe != nil {
			err = cmp.Or(err, save.CheckName(s.Foe.Name), checkValues(&s.Foe.Values, true), checkValues(cmp.Or(s.Foe.Fresh, &s.Foe.Values), true))
		}
	}
	return err
}

func (o *game) fightKind() *save.Kind[fight] {
	return &save.Kind[fight]{
		Name: o.ID + ".fight", Noun: "fight", Screen: "#/" + o.ID + "/fight/", Bin: true, InCampaign: true,
		Title: func(f *fight) *string { return &f.Name }, Summary: (*fight).summary, Check: (*fight).check,
		Facts: func(f *fight) []save.Fact {
			all := []save.Fact{{Label: "State", Text: f.summary()}}
			var typed []string
			for _, s := range f.Seats {
				if s.Foe == nil {
					continue
				}
				if all = append(all, save.Fact{Label: s.Foe.Name, Text: stats(o.sheetOf(s.Foe.Sheet).Read(&s.Foe.Values), nil)}); s.Foe.Page == "" {
					typed = append(typed, save.Unnumbered(s.Foe.Name))
				}
			}
			if typed != nil {
				all = append(all, save.Fact{Label: words.T("Foes typed in"), Writing: true, Text: words.Tally(typed)})
			}
			return all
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

// A fighter is a seat with whoever is in it.
type fighter struct {
	*seat
	*sheet.Reading
	name string
	down bool
}

func (f *fighter) id() string { return f.seat.ID }

// fighters lists a fight's in the order of their turns: by initiative, and otherwise the party first.
func (o *game) fighters(r save.Reader, f *fight) (all []*fighter) {
	for i := range f.Seats {
		one := &fighter{seat: &f.Seats[i]}
		if one.Foe != nil {
			one.name, one.Reading = one.Foe.Name, o.sheetOf(one.Foe.Sheet).Read(&one.Foe.Values)
		} else if c, here := o.characters.Get(r, one.id()); here {
			one.name, one.Reading = c.Name, c.read(o)
		} else {
			continue
		}
		one.down, all = o.isDown(one.Reading), append(all, one)
	}
	place := func(one *fighter) (initiative, side int) {
		if initiative = -2 * sheet.Largest; one.Initiative != nil {
			initiative = *one.Initiative
		}
		if one.Foe != nil {
			side = 1
		}
		return -initiative, side
	}
	slices.SortStableFunc(all, func(a, b *fighter) int {
		aFirst, aSide := place(a)
		bFirst, bSide := place(b)
		return cmp.Or(cmp.Compare(aFirst, bFirst), aSide-bSide)
	})
	return all
}

func called(all []*fighter, id string) *fighter {
	if at := slices.IndexFunc(all, func(one *fighter) bool { return one.id() == id }); at >= 0 {
		return all[at]
	}
	return nil
}

func (o *game) isDown(r *sheet.Reading) bool {
	if test := cmp.Or(r.Sheet().Down, o.Fight.Down); test != nil {
		if n, err := r.Value(test); err == nil {
			return n > 0
		}
	}
	now, most := o.health(r)
	return now <= 0 && most > 0
}

func (o *game) hasInitiative() bool {
	return o.Fight.Initiative != nil || slices.ContainsFunc(o.Sheets, func(s *sheet.Sheet) bool { return s.Initiative != nil })
}

// outcome is Ended while both sides stand.
func outcome(all []*fighter) journal.Outcome {
	beaten := func(foes bool) bool {
		side := slices.DeleteFunc(slices.Clone(all), func(one *fighter) bool { return (one.Foe != nil) != foes })
		return len(side) > 0 && !slices.ContainsFunc(side, func(one *fighter) bool { return !one.down })
	}
	if beaten(false) {
		return journal.Lost
	} else if beaten(true) {
		return journal.Won
	}
	return journal.Ended
}

// joins reports a character who is in a new fight without being asked: one whose sheet has the fight's health.
func (o *game) joins(c *character) bool {
	return o.Fight.Health == nil || o.sheetOf(c.Sheet).Field(o.Fight.Health.Value) != nil
}

func (o *game) newFight(tx *ui.Tx) string {
	f := fight{Name: combat.NextName(tx, o.fights, "Fight")}
	for _, c := range o.characters.All(tx) {
		if o.joins(c.Value) && len(f.Seats) < mostFighters/2 {
			f.Seats = append(f.Seats, seat{ID: c.ID})
		}
	}
	return o.fights.Add(tx, f)
}

// settle seats a new character in the fights that have not begun, and unseats one who has gone.
func (o *game) settle(tx *ui.Tx) error {
	party := o.characters.All(tx)
	for _, f := range o.fights.All(tx) {
		if f.Value.Result != nil {
			continue
		}
		for _, c := range party {
			if _, known := o.characters.Get(tx.Before(), c.ID); !known && !f.Value.Begun() && !f.Value.Has(c.ID) && o.joins(c.Value) && len(f.Value.Seats) < mostFighters/2 {
				edited := o.fights.Edit(tx, f.ID)
				edited.Seats = append(edited.Seats, seat{ID: c.ID})
			}
		}
		for _, s := range slices.Clone(f.Value.Seats) {
			if s.Foe == nil && !slices.ContainsFunc(party, func(c save.Entry[character]) bool { return c.ID == s.ID }) {
				o.play(tx, f.ID).unseat(s.ID)
			}
		}
	}
	return nil
}
