package psrc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	logLength = 20
	// usualParty is the most characters who all join a first fight unasked.
	usualParty = 6
)

// A fight is the saved record of a combat.
type fight struct {
	Name string `json:"name"`
	psrc.Fight
	Log ui.Log `json:"log,omitempty"`
}

var fights = &save.Kind[fight]{
	Name: "psrc.fight", Noun: "fight", Screen: "#/psrc/fight/", Bin: true,
	Title: func(f *fight) *string { return &f.Name },
	Summary: func(f *fight) string {
		stage := "not begun"
		if f.Round > 0 {
			stage = fmt.Sprint("round ", f.Round)
		}
		return numeral.Count(len(f.Party), "character", "characters") + " against " +
			numeral.Count(len(f.Foes), "monster", "monsters") + " · " + stage
	},
	Check: func(f *fight) error {
		if err := f.Log.Check(logLength); err != nil {
			return err
		}
		for _, foe := range f.Foes {
			// The number that tells twins apart may follow a name of full length.
			unnumbered := foe.Monster
			unnumbered.Name = cmp.Or(strings.TrimSpace(strings.TrimRight(foe.Monster.Name, "0123456789")), foe.Monster.Name)
			if err := checkMonster(&unnumbered); err != nil {
				return err
			}
		}
		return cmp.Or(ui.CheckName(f.Name), f.Check())
	},
}

func fightRoutes() []ui.Route {
	return []ui.Route{
		ui.RecordRoute(fights, func(v *ui.View, id string, f *fight) ui.Page {
			if f.Round == 0 {
				return ui.Page{Redirect: rosterAddress(id)}
			}
			return openArena(v, id, f).page()
		}),
		ui.RecordRouteAt("psrc/fight/*/roster", fights, func(v *ui.View, id string, f *fight) ui.Page {
			return openArena(v, id, f).rosterPage()
		}),
		ui.RecordRouteAt("psrc/fight/*/monster/*", fights, foePage),
	}
}

func rosterAddress(id string) string { return fights.Screen + id + "/roster" }

// newFight starts with the mission's party, or if there are many characters, those of it who fought last.
func newFight(tx *ui.Tx) error {
	earlier, everyone := fights.All(tx), characters.All(tx)
	next := fight{Name: fmt.Sprint("Fight ", len(earlier)+1)}
	for _, c := range everyone {
		foughtLast := len(earlier) > 0 && earlier[len(earlier)-1].Value.Has(c.ID)
		present := !c.Value.Dead && !slices.Contains(missions.Only(tx).Absent, c.ID)
		if present && (foughtLast || len(everyone) <= usualParty) {
			if err := next.Join(c.ID); err != nil {
				return err
			}
		}
	}
	tx.Go(rosterAddress(fights.Add(tx, next)))
	return nil
}

// record says what happened, and keeps it in the log.
func (f *fight) record(tx *ui.Tx, report rules.Report, err error) error {
	f.Log.Add(report, logLength)
	return tx.Tell(report, err)
}

// An arena draws the parts of one fight's screens. What it holds is only read.
type arena struct {
	*fight
	v      *ui.View
	id     string
	battle *psrc.Battle
}

func openArena(v *ui.View, id string, f *fight) arena {
	return arena{f, v, id, f.Battle(func(id string) *psrc.Character {
		if c, found := characters.Get(v, id); found {
			return &c.Character
		}
		return nil
	}, house(v))}
}

// edit opens the fight and all of its characters for an action to change.
func (a arena) edit(tx *ui.Tx) (*fight, *psrc.Battle) {
	f := fights.Edit(tx, a.id)
	return f, f.Battle(func(id string) *psrc.Character {
		if _, found := characters.Get(tx, id); found {
			return &characters.Edit(tx, id).Character
		}
		return nil
	}, house(tx))
}

func (a arena) address() string { return fights.Screen + a.id }

func (a arena) party() []*psrc.Character {
	var party []*psrc.Character
	for _, f := range a.battle.Fighters {
		if f.Character != nil {
			party = append(party, f.Character)
		}
	}
	return party
}

func (a arena) startRound(tx *ui.Tx) error {
	f, battle := a.edit(tx)
	report, err := battle.StartRound(tx.Dice)
	revealTargets(tx)
	return f.record(tx, report, err)
}

func (a arena) leave(leaver *psrc.Fighter) ui.Action {
	return func(tx *ui.Tx) error {
		f := fights.Edit(tx, a.id)
		f.Leave(leaver.ID)
		return f.announce(tx, leaver.Name+" leaves the fight")
	}
}

// announce records a coming or going, unless the fight is still being set up.
func (f *fight) announce(tx *ui.Tx, news string) error {
	if f.Round == 0 {
		return nil
	}
	return f.record(tx, rules.Report{Title: news}, nil)
}
