package records

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A FightRecord is the saved record of one.
type FightRecord struct {
	Name string `json:"name"`
	psrc.Fight
	// Picked says that the GM has chosen who fights. Until then a prepared fight takes whoever is in the party.
	Picked bool `json:"picked,omitempty"`
	// Stock stands in for a party that has no sheets yet.
	Stock StockParty `json:"stock,omitzero"`
	Loot
	oldOrder
}

// oldOrder is the turn order as versions 1 and 2 of the save format held it.
type oldOrder struct {
	OldParty []struct {
		ID    string `json:"id"`
		Acted bool   `json:"acted,omitempty"`
	} `json:"party,omitempty"`
	MonstersFirst   bool           `json:"monstersFirst,omitempty"`
	MonstersUp      bool           `json:"monstersUp,omitempty"`
	Chosen          string         `json:"chosen,omitempty"`
	LeftAfterActing map[string]int `json:"leftAfterActing,omitempty"`
}

// seatOldOrder is the step from version 2.
func (f *FightRecord) seatOldOrder(*merge.History, []byte) {
	for _, seat := range f.OldParty {
		f.Seats = append(f.Seats, &fight.Seat{ID: seat.ID, Acted: seat.Acted})
	}
	for i, foe := range f.Foes {
		f.Seats, f.Foes[i].Acted = append(f.Seats, &fight.Seat{ID: foe.ID, Acted: foe.Acted}), false
	}
	for _, id := range slices.Sorted(maps.Keys(f.LeftAfterActing)) {
		if f.LeftAfterActing[id] == f.Round && !f.Has(id) {
			f.Absent = append(f.Absent, &fight.Seat{ID: id, Acted: true})
		}
	}
	f.Turn, f.FoesFirst, f.FoesUp, f.oldOrder = f.Chosen, f.MonstersFirst, f.MonstersUp, oldOrder{}
}

// Fights is the kind of record that holds a fight.
var Fights = &save.Kind[FightRecord]{
	Name: "psrc.fight", Noun: "fight", Screen: "#/psrc/fight/", Bin: true, InCampaign: true,
	Title:   func(f *FightRecord) *string { return &f.Name },
	Summary: func(f *FightRecord) string { return combat.Summary(f) },
	Facts: func(f *FightRecord) []save.Fact {
		facts := []save.Fact{{Label: "State", Text: combat.Summary(f)}}
		for _, foe := range f.Foes {
			facts = append(facts, save.Fact{Label: foe.Monster.Name, Text: widget.Facts(fmt.Sprint(foe.HP, " left"), DescribeMonster(&foe.Monster))})
		}
		return facts
	},
	Rows: func(f *FightRecord) (ids []*string) {
		for i := range f.Foes {
			ids = append(ids, attackIDs(&f.Foes[i].Monster)...)
		}
		return ids
	},
	Upgrades: map[int]save.Upgrade[FightRecord]{1: func(f *FightRecord, _ *merge.History, _ []byte) {
		f.Picked = true
		if f.Begun() && len(f.Foes) > 0 && !slices.ContainsFunc(f.Foes, func(foe psrc.Foe) bool { return !foe.Down() }) {
			f.Result = &fight.Result{Outcome: fight.Won, Rounds: f.Round, Foes: kit.Texts(f.FoeNames(), numbering.Unnumbered)}
		}
	}, 2: (*FightRecord).seatOldOrder},
	Check: func(f *FightRecord) error {
		err := cmp.Or(combat.Check(f.Name, &f.State), f.Stock.check(), f.checkLoot())
		for _, foe := range f.Foes {
			err = cmp.Or(err, checkMonster(&foe.Monster))
		}
		return cmp.Or(err, f.Check())
	},
}

// Engine applies commands to the fights.
var Engine = &combat.Game{
	Fights: Fights, Characters: Characters, Wording: psrc.Wording, Foes: "Monsters", SideTurns: [2]string{"players' turn", "monsters' turn"},
	Criticals: map[string]string{psrc.LockOn: "Lock-on: double dice"},
	Open: func(r save.Reader, id string) *fight.Fight {
		f, _ := Fights.Get(r, id)
		return f.OpenIn(r)
	},
	Edit: func(tx *ui.Tx, id string, change func(*fight.Fight) error) error {
		f := Fights.Edit(tx, id)
		f.SeatParty(tx)
		err := change(f.Open(func(id string) *psrc.Character {
			if _, found := Characters.Get(tx, id); found {
				return &Characters.Edit(tx, id).Character
			}
			return nil
		}, House(tx)))
		if f.Result != nil {
			f.noteEnding(tx)
		}
		return err
	},
}

// noteEnding fills in the game's part of a result.
func (f *FightRecord) noteEnding(tx *ui.Tx) {
	f.Result.Drops, f.Result.Fallen = f.Rolled, nil
	for _, who := range f.OpenIn(tx).Side(false) {
		// One who was seated dead fell somewhere else.
		if before, known := Characters.Get(tx.Before(), who.ID); known && !before.Dead && who.Down() {
			f.Result.Fallen = append(f.Result.Fallen, who.Name)
		}
	}
}

// Reset takes the fight back to before its first round, with the same monsters.
func (f *FightRecord) Reset() {
	for i, foe := range f.Foes {
		f.Foes[i].Vitals = psrc.Vitals{HP: foe.Monster.HP}
	}
	f.Restart()
	f.SeatAll(nil)
	*f = FightRecord{Name: f.Name, Fight: f.Fight, Stock: f.Stock}
}

// IsFoe reports whether a fighter is one of the monsters.
func (f *FightRecord) IsFoe(id string) bool { return f.Foe(id) != nil }

// FoeNames lists the monsters' names.
func (f *FightRecord) FoeNames() []string {
	return kit.Texts(f.Foes, func(foe psrc.Foe) string { return foe.Monster.Name })
}

// SeatParty fills a prepared fight with the living of the party, unless the GM has chosen.
func (f *FightRecord) SeatParty(r save.Reader) {
	if f.Begun() || f.Picked {
		return
	}
	var party []string
	for _, c := range Characters.All(r) {
		if !c.Value.Dead && Missions.Only(r).WithParty(c.ID) {
			party = append(party, c.ID)
		}
	}
	f.SeatAll(party)
}

// OpenIn brings a fight together with its characters, for reading.
func (f *FightRecord) OpenIn(r save.Reader) *fight.Fight {
	return f.Open(func(id string) *psrc.Character {
		if c, found := Characters.Get(r, id); found {
			return &c.Character
		}
		return nil
	}, House(r))
}
