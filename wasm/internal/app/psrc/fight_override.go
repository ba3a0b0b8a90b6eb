package psrc

import (
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// overrides is the GM's panel for one fighter.
func (a fightView) overrides(who *fight.Fighter) g.Node {
	v, f := a.v, psrc.BodyOf(who)
	vitals := func(tx *ui.Tx) *psrc.Vitals { return &editFoe(tx, a.id, f.ID).Vitals }
	hp := control.Number{Label: "HP", Value: f.HP, Max: f.Stat(psrc.HP), Set: func(tx *ui.Tx, hp int) error {
		editFoe(tx, a.id, f.ID).SetHP(hp)
		return nil
	}}
	var pools, more g.Node
	if f.Character == nil {
		pools, more = hp.Meter(v), widget.Link("Numbers", a.address()+"/monster/"+f.ID)
	} else {
		c, _ := characters.Get(v, f.ID)
		vitals = func(tx *ui.Tx) *psrc.Vitals { return &characters.Edit(tx, f.ID).Vitals }
		pools, more = sheet{character: c, v: v, id: f.ID}.meters(), widget.Link("Sheet", characters.Screen+f.ID)
	}
	effects := effectEditor{v, f.Vitals, vitals}
	return v.Panel(f.Name, ui.OpenPanel.Reset,
		widget.NarrowGrid(
			control.Button{Label: "Act now", Style: control.Primary, Do: ui.Closing(battles.Do(a.id, fight.Command{Do: fight.TakeTurn, Actor: f.ID}))}.Draw(v),
			more,
			control.Button{Label: "Leave", Style: control.Danger, Do: ui.Closing(a.leave(f.ID))}.Draw(v),
		),
		pools, effects.toggles(), effects.fields(),
		widget.Hint(fmt.Sprintf("ATA %d · MST %d · LCK %d · DFP %d · ARM %d",
			f.Stat(psrc.ATA), f.Stat(psrc.MST), f.Stat(psrc.LCK), f.Stat(psrc.DFP), f.Reduction(psrc.Physical)-f.Stat(psrc.DFP))),
	)
}

// editFoe opens a monster in a fight. If another tab has just removed it, the edit goes nowhere.
func editFoe(tx *ui.Tx, fightID, id string) *psrc.Foe {
	if foe := fights.Edit(tx, fightID).Foe(id); foe != nil {
		return foe
	}
	return &psrc.Foe{}
}

// foePage edits one monster of a fight, and leaves the monster that it was copied from alone.
func (a fightView) foePage() ui.Page {
	v, id, f := a.v, a.id, a.fightRecord
	foe := f.Foe(v.Args[1])
	if foe == nil {
		return ui.Page{Redirect: fights.Screen + id}
	}
	// A maximum that fell to a hurt monster's HP would make it unhurt, and heal it as it rose again.
	leastHP := 1
	if foe.HP < foe.Monster.HP {
		leastHP = foe.HP + 1
	}
	editor := monsterEditor{v, &foe.Monster, leastHP, func(tx *ui.Tx, change func(*psrc.Monster)) error {
		edited := editFoe(tx, id, foe.ID)
		monster := edited.Monster
		change(&monster)
		return edited.SetMonster(monster)
	}}
	return ui.Page{
		Title: foe.Monster.Name, Subtitle: "In " + f.Name, Back: fights.Screen + id, Tab: widget.FightTab,
		Body: g.Group{
			editor.fields(),
			control.Button{Label: "Keep in my monsters", Do: func(tx *ui.Tx) error {
				kept := foe.Monster
				kept.Name = save.Unnumbered(kept.Name)
				monsters.Add(tx, kept)
				tx.Note(kept.Name + " is now among your monsters")
				return nil
			}}.Draw(v),
		},
		Dock: a.forecast(),
	}
}
