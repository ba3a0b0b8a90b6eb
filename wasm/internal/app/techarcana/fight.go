package techarcana

import (
	"cmp"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/kit"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fightRecord is a saved fight.
type fightRecord struct {
	Name string `json:"name"`
	ta.Fight
	oldOrder
}

var fights = &save.Kind[fightRecord]{
	Name: "techarcana.fight", Noun: "fight", Screen: fightScreen, Bin: true, InCampaign: true,
	Title:   func(f *fightRecord) *string { return &f.Name },
	Summary: func(f *fightRecord) string { return combat.Summary(f) },
	Facts: func(f *fightRecord) []save.Fact {
		facts := []save.Fact{{Label: "State", Text: combat.Summary(f)}}
		for _, foe := range f.foes() {
			facts = append(facts, save.Fact{Label: foe.Name, Text: widget.Facts("health "+health(foe), describeWounds(foe))})
		}
		return facts
	},
	Upgrades: map[int]save.Upgrade[fightRecord]{1: (*fightRecord).giveFoesIDs, 2: (*fightRecord).seatOldOrder},
	Check:    func(f *fightRecord) error { return cmp.Or(combat.Check(f.Name, &f.State), f.Check()) },
	Needs: func(f *fightRecord) (keys []save.Key) {
		for _, seat := range f.Seats {
			if !f.IsFoe(seat.ID) {
				keys = append(keys, characters.Key(seat.ID))
			}
		}
		return keys
	},
}

// battles joins the fights to the engine.
var battles = &combat.Game{
	Fights: fights, Characters: characters, Wording: ta.Wording,
	Open: func(r save.Reader, id string) *fight.Fight {
		f, _ := fights.Get(r, id)
		return f.Open(func(id string) *ta.Character {
			c, _ := characters.Get(r, id)
			return c
		})
	},
	Edit: func(tx *ui.Tx, id string, change func(*fight.Fight) error) error {
		return change(fights.Edit(tx, id).Open(func(id string) *ta.Character {
			if _, found := characters.Get(tx, id); found {
				return characters.Edit(tx, id)
			}
			return nil
		}))
	},
}

func (f *fightRecord) Reset() {
	f.Restart()
	for _, m := range f.Members {
		if m.Turn = (ta.Turn{}); m.Foe != nil {
			m.Foe.Wounds, m.Foe.Stable, m.Foe.WillpowerSpent = ta.Wounds{}, false, 0
		}
	}
}

func (f *fightRecord) foes() (foes []*ta.Character) {
	for _, m := range f.Members {
		if m.Foe != nil {
			foes = append(foes, m.Foe)
		}
	}
	return foes
}

func (f *fightRecord) IsFoe(id string) bool { return f.Member(id) != nil && f.Member(id).Foe != nil }

func (f *fightRecord) FoeNames() []string {
	return kit.Texts(f.foes(), func(foe *ta.Character) string { return foe.Name })
}

// newFight prepares one, with the living of the party in it.
func newFight(tx *ui.Tx) error {
	const mostSeated = 20
	var party []ta.Member
	for _, c := range characters.All(tx) {
		if c.Value.State() != ta.Dead && len(party) < mostSeated {
			party = append(party, ta.Member{ID: c.ID})
		}
	}
	id := fights.Add(tx, fightRecord{Name: combat.NextName(tx, fights, "Fight")})
	tx.Go(fightScreen + id)
	return join(id, party...)(tx)
}

func join(id string, members ...ta.Member) ui.Action {
	return ui.Closing(func(tx *ui.Tx) error {
		c := fight.Command{Do: fight.Join}
		for _, m := range members {
			fights.Edit(tx, id).Enrol(m.ID, m.Foe)
			c.Targets = append(c.Targets, m.ID)
		}
		return battles.Apply(tx, id, c)
	})
}
