package psrc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fight is the saved record of one.
type fight struct {
	Name string `json:"name"`
	psrc.Fight
	combat.History
	// Picked says that the GM has chosen who fights. Until then a prepared fight takes whoever is in the party.
	Picked bool `json:"picked,omitempty"`
	// Stock stands in for a party that has no sheets yet.
	Stock stockParty `json:"stock,omitzero"`
	// LeftAfterActing holds the round in which a character who left had acted, so that coming back gives no second turn.
	LeftAfterActing map[string]int `json:"leftAfterActing,omitempty"`
	loot
}

var fights = &save.Kind[fight]{
	Name: "psrc.fight", Noun: "fight", Screen: "#/psrc/fight/", Bin: true, InCampaign: true,
	Title:   func(f *fight) *string { return &f.Name },
	Summary: (*fight).summary,
	Facts: func(f *fight) []save.Fact {
		facts := []save.Fact{{Label: "State", Text: f.summary()}}
		for _, foe := range f.Foes {
			facts = append(facts, save.Fact{Label: foe.Monster.Name, Text: widget.Facts(fmt.Sprint(foe.HP, " left"), describeMonster(&foe.Monster))})
		}
		return facts
	},
	Rows: func(f *fight) (ids []*string) {
		for i := range f.Foes {
			ids = append(ids, attackIDs(&f.Foes[i].Monster)...)
		}
		return ids
	},
	Upgrades: map[int]save.Upgrade[fight]{1: func(f *fight, _ *merge.History, _ []byte) {
		f.Picked = true
		if f.Begun() && len(f.Foes) > 0 && !slices.ContainsFunc(f.Foes, func(foe psrc.Foe) bool { return !foe.Down() }) {
			f.Result = &journal.Result{Outcome: journal.Won, Rounds: f.Round, Foes: f.foeNames()}
		}
	}},
	Check: func(f *fight) error {
		err := cmp.Or(f.CheckHistory(), f.Stock.check(), f.checkLoot())
		for _, foe := range f.Foes {
			err = cmp.Or(err, checkMonster(&foe.Monster))
		}
		for _, round := range f.LeftAfterActing {
			if round < 0 || round > psrc.MaxRound {
				err = fmt.Errorf("there is no round %d", round)
			}
		}
		return cmp.Or(err, save.CheckName(f.Name), f.Check())
	},
}

func (f *fight) Begun() bool { return f.Round > 0 }

func (f *fight) Reset() {
	foes := f.Foes
	for i, foe := range foes {
		foes[i].Acted, foes[i].Vitals = false, psrc.Vitals{HP: foe.Monster.HP}
	}
	*f = fight{Name: f.Name, Fight: psrc.Fight{Foes: foes}, Stock: f.Stock}
}

func (f *fight) summary() string {
	foes := cmp.Or(words.Tally(f.foeNames()), "no monsters")
	switch {
	case f.Result != nil:
		return widget.Facts(f.Result.Verdict(), foes)
	case f.Begun():
		return widget.Facts(fmt.Sprint("Round ", f.Round), numeral.Count(len(f.Party), "character", "characters")+" against "+foes)
	default:
		return widget.Facts("Not begun", foes)
	}
}

func (f *fight) foeNames() (names []string) {
	for _, foe := range f.Foes {
		names = append(names, save.Unnumbered(foe.Monster.Name))
	}
	return names
}

func fightRoutes() []ui.Route {
	// Each of a fight's screens is for the stages that it suits.
	unfinished := func(show func(fightView) ui.Page) func(*ui.View, string, *fight) ui.Page {
		return func(v *ui.View, id string, f *fight) ui.Page {
			if f.Result != nil {
				return ui.Page{Redirect: fights.Screen + id}
			}
			return show(viewFight(v, id, f))
		}
	}
	return []ui.Route{
		ui.RecordRoute(fights, func(v *ui.View, id string, f *fight) ui.Page {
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
	tx.Go(rosterAddress(fights.Add(tx, fight{Name: combat.NextName(tx, fights, "Fight")})))
	return nil
}

// seatParty fills a prepared fight with the living of the party, unless the GM has chosen.
func (f *fight) seatParty(r save.Reader) {
	if f.Begun() || f.Picked {
		return
	}
	f.Party = nil
	for _, c := range characters.All(r) {
		if !c.Value.Dead && missions.Only(r).withParty(c.ID) {
			_ = f.Join(c.ID) // Those past the limit stay out.
		}
	}
}

// stateIn brings a fight together with its characters, for reading.
func (f *fight) stateIn(r save.Reader) *psrc.Battle {
	return f.Battle(func(id string) *psrc.Character {
		if c, found := characters.Get(r, id); found {
			return &c.Character
		}
		return nil
	}, house(r))
}

// record says what happened, and keeps it in the log. Whoever falls to a burn as the next round begins gets a headline too.
func (f *fight) record(tx *ui.Tx, report rules.Report, err error) error {
	reports := []rules.Report{report}
	for _, step := range report.Steps {
		if name, _, burns := strings.Cut(step.Text, " burns: "); burns && strings.HasSuffix(step.Text, "; DOWN") {
			reports = append(reports, rules.Report{Title: name + " burns, and is DOWN", Tone: rules.Bad})
		}
	}
	for _, report := range reports {
		f.Log.Add(report)
	}
	tx.Say(reports...)
	return err
}

// announce records a coming or going, unless the fight is still being set up.
func (f *fight) announce(tx *ui.Tx, news string) error {
	if !f.Begun() {
		return nil
	}
	return f.record(tx, rules.Report{Title: news}, nil)
}

// unseat takes someone out of the fight.
func (f *fight) unseat(id string) {
	if slices.Contains(f.Party, psrc.Seat{ID: id, Acted: true}) {
		if f.LeftAfterActing == nil {
			f.LeftAfterActing = map[string]int{}
		}
		f.LeftAfterActing[id] = f.Round
	}
	f.Leave(id)
}

// A fightView draws the parts of one fight's screens. What it holds is only read.
type fightView struct {
	*fight
	v     *ui.View
	id    string
	state *psrc.Battle
}

func viewFight(v *ui.View, id string, f *fight) fightView {
	f = new(*f)
	f.seatParty(v)
	return fightView{f, v, id, f.stateIn(v)}
}

// editFight opens a fight and all of its characters for an action to change.
func editFight(tx *ui.Tx, id string) (*fight, *psrc.Battle) {
	f := fights.Edit(tx, id)
	f.seatParty(tx)
	return f, f.Battle(func(id string) *psrc.Character {
		if _, found := characters.Get(tx, id); found {
			return &characters.Edit(tx, id).Character
		}
		return nil
	}, house(tx))
}

func (a fightView) address() string { return fights.Screen + a.id }

func charactersOf(state *psrc.Battle) (party []*psrc.Character) {
	for _, f := range state.Fighters {
		if f.Character != nil {
			party = append(party, f.Character)
		}
	}
	return party
}

func startRound(id string) ui.Action {
	return func(tx *ui.Tx) error {
		f, state := editFight(tx, id)
		report, err := state.StartRound(tx.Dice)
		revealTargets(tx)
		return f.record(tx, report, err)
	}
}

func (a fightView) join(c save.Entry[character]) ui.Action {
	return func(tx *ui.Tx) error {
		f, _ := editFight(tx, a.id)
		if err := f.Join(c.ID); err != nil {
			return err
		}
		f.Picked, f.Party[len(f.Party)-1].Acted = true, f.Begun() && f.LeftAfterActing[c.ID] == f.Round
		return f.announce(tx, c.Value.Name+" joins the fight")
	}
}

func (a fightView) leave(leaver *psrc.Fighter) ui.Action {
	return func(tx *ui.Tx) error {
		f, _ := editFight(tx, a.id)
		f.Picked = f.Picked || leaver.Character != nil
		f.unseat(leaver.ID)
		return cmp.Or(f.announce(tx, leaver.Name+" leaves the fight"), skipFrozen(tx, a.id))
	}
}

// skipFrozen passes a turn that a departure has handed to someone who is COLD and can do nothing with it.
func skipFrozen(tx *ui.Tx, id string) error {
	f, state := editFight(tx, id)
	next := state.Current()
	if next == nil || next.Effect(psrc.Cold).Turns == 0 ||
		slices.ContainsFunc(next.Actions(), func(action psrc.Action) bool { return !action.Hostile() && action.TP <= next.TP }) {
		return nil
	}
	report, err := state.Play(psrc.Order{}, tx.Dice)
	report.Title = next.Name + " is COLD and loses the turn"
	return f.record(tx, report, err)
}

// finish ends a fight as it stands.
func finish(tx *ui.Tx, id string) {
	f := fights.Edit(tx, id)
	state := f.stateIn(tx)
	result := journal.Result{Outcome: journal.Ended, Rounds: f.Round, Foes: f.foeNames(), Drops: f.Rolled}
	if outcome := state.Outcome(); outcome == psrc.Won && len(f.Foes) > 0 {
		result.Outcome = journal.Won
	} else if outcome == psrc.Lost && len(f.Party) > 0 {
		result.Outcome = journal.Lost
	}
	for _, fighter := range state.Fighters {
		// One who was seated dead fell somewhere else.
		if before, known := characters.Get(tx.Before(), fighter.ID); known && !before.Dead && fighter.Down() {
			result.Fallen = append(result.Fallen, fighter.Name)
		}
	}
	combat.Finish(tx, fights, id, result)
}
