package psrc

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
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fight is the saved record of one.
type fightRecord struct {
	Name string `json:"name"`
	psrc.Fight
	// Picked says that the GM has chosen who fights. Until then a prepared fight takes whoever is in the party.
	Picked bool `json:"picked,omitempty"`
	// Stock stands in for a party that has no sheets yet.
	Stock stockParty `json:"stock,omitzero"`
	loot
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
func (f *fightRecord) seatOldOrder(*merge.History, []byte) {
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

var fights = &save.Kind[fightRecord]{
	Name: "psrc.fight", Noun: "fight", Screen: "#/psrc/fight/", Bin: true, InCampaign: true,
	Title:   func(f *fightRecord) *string { return &f.Name },
	Summary: func(f *fightRecord) string { return combat.Summary(f) },
	Facts: func(f *fightRecord) []save.Fact {
		facts := []save.Fact{{Label: "State", Text: combat.Summary(f)}}
		for _, foe := range f.Foes {
			facts = append(facts, save.Fact{Label: foe.Monster.Name, Text: widget.Facts(fmt.Sprint(foe.HP, " left"), describeMonster(&foe.Monster))})
		}
		return facts
	},
	Rows: func(f *fightRecord) (ids []*string) {
		for i := range f.Foes {
			ids = append(ids, attackIDs(&f.Foes[i].Monster)...)
		}
		return ids
	},
	Upgrades: map[int]save.Upgrade[fightRecord]{1: func(f *fightRecord, _ *merge.History, _ []byte) {
		f.Picked = true
		if f.Begun() && len(f.Foes) > 0 && !slices.ContainsFunc(f.Foes, func(foe psrc.Foe) bool { return !foe.Down() }) {
			f.Result = &fight.Result{Outcome: fight.Won, Rounds: f.Round, Foes: kit.Texts(f.FoeNames(), save.Unnumbered)}
		}
	}, 2: (*fightRecord).seatOldOrder},
	Check: func(f *fightRecord) error {
		err := cmp.Or(combat.Check(f.Name, &f.State), f.Stock.check(), f.checkLoot())
		for _, foe := range f.Foes {
			err = cmp.Or(err, checkMonster(&foe.Monster))
		}
		return cmp.Or(err, f.Check())
	},
}

// battles joins the fights to the engine.
var battles = &combat.Game{
	Fights: fights, Characters: characters, Wording: psrc.Wording, Foes: "Monsters", SideTurns: [2]string{"players' turn", "monsters' turn"},
	Criticals: map[string]string{psrc.LockOn: "Lock-on: double dice"},
	Open: func(r save.Reader, id string) *fight.Fight {
		f, _ := fights.Get(r, id)
		return f.open(r)
	},
	Loot: playersLoot,
	Edit: func(tx *ui.Tx, id string, change func(*fight.Fight) error) error {
		f := fights.Edit(tx, id)
		f.seatParty(tx)
		err := change(f.Open(func(id string) *psrc.Character {
			if _, found := characters.Get(tx, id); found {
				return &characters.Edit(tx, id).Character
			}
			return nil
		}, house(tx)))
		if f.Result != nil {
			f.noteEnding(tx)
		}
		return err
	},
}

// noteEnding fills in the game's part of a result.
func (f *fightRecord) noteEnding(tx *ui.Tx) {
	f.Result.Drops, f.Result.Fallen = f.Rolled, nil
	for _, who := range f.open(tx).Side(false) {
		// One who was seated dead fell somewhere else.
		if before, known := characters.Get(tx.Before(), who.ID); known && !before.Dead && who.Down() {
			f.Result.Fallen = append(f.Result.Fallen, who.Name)
		}
	}
}

func (f *fightRecord) Reset() {
	for i, foe := range f.Foes {
		f.Foes[i].Vitals = psrc.Vitals{HP: foe.Monster.HP}
	}
	f.Restart()
	f.SeatAll(nil)
	*f = fightRecord{Name: f.Name, Fight: f.Fight, Stock: f.Stock}
}

func (f *fightRecord) IsFoe(id string) bool { return f.Foe(id) != nil }

func (f *fightRecord) FoeNames() []string {
	return kit.Texts(f.Foes, func(foe psrc.Foe) string { return foe.Monster.Name })
}

func fightRoutes() []ui.Route {
	// Each of a fight's screens is for the stages that it suits.
	unfinished := func(show func(fightView) ui.Page) func(*ui.View, string, *fightRecord) ui.Page {
		return func(v *ui.View, id string, f *fightRecord) ui.Page {
			if f.Result != nil {
				return ui.Page{Redirect: fights.Screen + id}
			}
			return show(viewFight(v, id, f))
		}
	}
	return []ui.Route{
		ui.RecordRoute(fights, func(v *ui.View, id string, f *fightRecord) ui.Page {
			switch {
			case f.Result != nil:
				return viewFight(v, id, f).finishedPage()
			case !f.Begun():
				return ui.Page{Redirect: rosterAddress(id)}
			}
			return viewFight(v, id, f).page()
		}),
		ui.RecordRouteAt("psrc/fight/*/roster", fights, unfinished(fightView.rosterPage)),
		ui.RecordRouteAt("psrc/fight/*/monster/*", fights, unfinished(fightView.foePage)),
		ui.RecordRouteAt("psrc/fight/*/drops", fights, fightDropsPage),
	}
}

func rosterAddress(id string) string { return fights.Screen + id + "/roster" }

func newFight(tx *ui.Tx) error {
	tx.Go(rosterAddress(fights.Add(tx, fightRecord{Name: combat.NextName(tx, fights, "Fight")})))
	return nil
}

// seatParty fills a prepared fight with the living of the party, unless the GM has chosen.
func (f *fightRecord) seatParty(r save.Reader) {
	if f.Begun() || f.Picked {
		return
	}
	var party []string
	for _, c := range characters.All(r) {
		if !c.Value.Dead && missions.Only(r).withParty(c.ID) {
			party = append(party, c.ID)
		}
	}
	f.SeatAll(party)
}

// open brings a fight together with its characters, for reading.
func (f *fightRecord) open(r save.Reader) *fight.Fight {
	return f.Open(func(id string) *psrc.Character {
		if c, found := characters.Get(r, id); found {
			return &c.Character
		}
		return nil
	}, house(r))
}

// A fightView draws the parts of one fight's screens. What it holds is only read.
type fightView struct {
	*fightRecord
	v     *ui.View
	id    string
	state *fight.Fight
}

func viewFight(v *ui.View, id string, f *fightRecord) fightView {
	f = new(*f)
	f.seatParty(v)
	return fightView{f, v, id, f.open(v)}
}

func (a fightView) address() string { return fights.Screen + a.id }

func charactersOf(state *fight.Fight) (party []*psrc.Character) {
	for _, who := range state.Side(false) {
		party = append(party, psrc.BodyOf(who).Character)
	}
	return party
}

func startRound(id string) ui.Action {
	return func(tx *ui.Tx) error {
		combat.RevealTargets(tx, true)
		return battles.Apply(tx, id, fight.Command{Do: fight.StartRound})
	}
}

// picking is a command that changes who of the party fights, which is then no longer filled in.
func (a fightView) picking(c fight.Command) ui.Action {
	return func(tx *ui.Tx) error {
		err := battles.Apply(tx, a.id, c)
		fights.Edit(tx, a.id).Picked = true
		return err
	}
}

func (a fightView) leave(id string) ui.Action {
	if a.IsFoe(id) {
		return battles.Do(a.id, fight.Command{Do: fight.Leave, Actor: id})
	}
	return a.picking(fight.Command{Do: fight.Leave, Actor: id})
}
