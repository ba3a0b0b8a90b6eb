// Package fights holds the screens of fights, their monsters and their drops.
package fights

import (
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Battles is the engine with what it shows the players of a fight's drops.
var Battles = func() *combat.Game {
	game := *records.Engine
	game.Loot = playersLoot
	return &game
}()

// Routes lists a fight's screens.
func Routes() []ui.Route {
	// Each of a fight's screens is for the stages that it suits.
	unfinished := func(show func(fightView) ui.Page) func(*ui.View, string, *records.FightRecord) ui.Page {
		return func(v *ui.View, id string, f *records.FightRecord) ui.Page {
			if f.Result != nil {
				return ui.Page{Redirect: records.Fights.Screen + id}
			}
			return show(viewFight(v, id, f))
		}
	}
	return []ui.Route{
		ui.RecordRoute(records.Fights, func(v *ui.View, id string, f *records.FightRecord) ui.Page {
			switch {
			case f.Result != nil:
				return viewFight(v, id, f).finishedPage()
			case !f.Begun():
				return ui.Page{Redirect: rosterAddress(id)}
			}
			return viewFight(v, id, f).page()
		}),
		ui.RecordRouteAt("psrc/fight/*/roster", records.Fights, unfinished(fightView.rosterPage)),
		ui.RecordRouteAt("psrc/fight/*/monster/*", records.Fights, unfinished(fightView.foePage)),
		ui.RecordRouteAt("psrc/fight/*/drops", records.Fights, fightDropsPage),
	}
}

func rosterAddress(id string) string { return records.Fights.Screen + id + "/roster" }

// New starts a fight with no monsters in it yet.
func New(tx *ui.Tx) error {
	tx.Go(rosterAddress(records.Fights.Add(tx, records.FightRecord{Name: combat.NextName(tx, records.Fights, "Fight")})))
	return nil
}

// A fightView draws the parts of one fight's screens. What it holds is only read.
type fightView struct {
	*records.FightRecord
	v     *ui.View
	id    string
	state *fight.Fight
}

func viewFight(v *ui.View, id string, f *records.FightRecord) fightView {
	f = new(*f)
	f.SeatParty(v)
	return fightView{f, v, id, f.OpenIn(v)}
}

func (a fightView) address() string { return records.Fights.Screen + a.id }

func charactersOf(state *fight.Fight) (party []*psrc.Character) {
	for _, who := range state.Side(false) {
		party = append(party, psrc.BodyOf(who).Character)
	}
	return party
}

func startRound(id string) ui.Action {
	return func(tx *ui.Tx) error {
		combat.RevealTargets(tx, true)
		return Battles.Apply(tx, id, fight.Command{Do: fight.StartRound})
	}
}

// picking is a command that changes who of the party fights, which is then no longer filled in.
func (a fightView) picking(c fight.Command) ui.Action {
	return func(tx *ui.Tx) error {
		err := Battles.Apply(tx, a.id, c)
		records.Fights.Edit(tx, a.id).Picked = true
		return err
	}
}

func (a fightView) leave(id string) ui.Action {
	if a.IsFoe(id) {
		return Battles.Do(a.id, fight.Command{Do: fight.Leave, Actor: id})
	}
	return a.picking(fight.Command{Do: fight.Leave, Actor: id})
}
