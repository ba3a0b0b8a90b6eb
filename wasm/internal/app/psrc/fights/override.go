package fights

import (
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/numbering"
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
		c, _ := records.Characters.Get(v, f.ID)
		vitals = func(tx *ui.Tx) *psrc.Vitals { return &records.Characters.Edit(tx, f.ID).Vitals }
		pools, more = sheet.New(c, v, f.ID).Meters(), widget.Link("Sheet", records.Characters.Screen+f.ID)
	}
	effects := sheet.EffectEditor{View: v, Vitals: f.Vitals, Edit: vitals}
	return v.Panel(f.Name, ui.OpenPanel.Reset,
		widget.NarrowGrid(
			control.Button{Label: "Act now", Style: control.Primary, Do: ui.Closing(Battles.Do(a.id, fight.Command{Do: fight.TakeTurn, Actor: f.ID}))}.Draw(v),
			more,
			control.Button{Label: "Leave", Style: control.Danger, Do: ui.Closing(a.leave(f.ID))}.Draw(v),
		),
		pools, effects.Toggles(), effects.Fields(),
		widget.Hint(fmt.Sprintf("ATA %d · MST %d · LCK %d · DFP %d · ARM %d",
			f.Stat(psrc.ATA), f.Stat(psrc.MST), f.Stat(psrc.LCK), f.Stat(psrc.DFP), f.Reduction(psrc.Physical)-f.Stat(psrc.DFP))),
	)
}

// editFoe opens a monster in a fight. If another tab has just removed it, the edit goes nowhere.
func editFoe(tx *ui.Tx, fightID, id string) *psrc.Foe {
	if foe := records.Fights.Edit(tx, fightID).Foe(id); foe != nil {
		return foe
	}
	return &psrc.Foe{}
}

// foePage edits one monster of a fight, and leaves the monster that it was copied from alone.
func (a fightView) foePage() ui.Page {
	v, id, f := a.v, a.id, a.FightRecord
	foe := f.Foe(v.Args[1])
	if foe == nil {
		return ui.Page{Redirect: records.Fights.Screen + id}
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
		Title: foe.Monster.Name, Subtitle: "In " + f.Name, Back: records.Fights.Screen + id, Tab: widget.FightTab,
		Body: g.Group{
			editor.fields(),
			control.Button{Label: "Keep in my monsters", Do: func(tx *ui.Tx) error {
				kept := foe.Monster
				kept.Name = numbering.Unnumbered(kept.Name)
				records.Monsters.Add(tx, kept)
				tx.Note(kept.Name + " is now among your monsters")
				return nil
			}}.Draw(v),
		},
		Dock: a.forecast(),
	}
}
