package ysgarth

import (
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var skillList = &list[ysgarth.Skill]{
	noun: "skill", label: "Skill",
	entries: func(c *ysgarth.Character) *[]ysgarth.Skill { return &c.Skills },
	id:      func(skill *ysgarth.Skill) *string { return &skill.ID },
	draft:   ui.Local[ysgarth.Skill]{Name: "skill", Lasts: true},
	name:    func(skill *ysgarth.Skill) *string { return &skill.Name },
	fields: func(draft control.Draft, skill *ysgarth.Skill) g.Node {
		return widget.NarrowGrid(
			draft.Number("Level", 0, ysgarth.MaxScore, &skill.Level),
			draft.Number("Rating", 0, ysgarth.MaxScore, &skill.Rating),
			draft.Number("Cost in AP", 0, ysgarth.MaxScore, &skill.Cost),
		)
	},
	renamed: func(c *ysgarth.Character, from, to string) {
		for _, chosen := range []*string{&c.Stance.Defense, &c.Stance.Attack} {
			if *chosen == from {
				*chosen = to
			}
		}
	},
}

func (s sheet) skills() g.Node {
	return widget.Section("Skills", skillList.each(s, s.skill), g.If(len(s.c.Skills) > 0, chanceKey()), skillList.addButton(s))
}

func skillDetail(skill ysgarth.Skill) string {
	return fmt.Sprintf("level %d · rating %d", skill.Level, skill.Rating)
}

func (s sheet) skill(skill ysgarth.Skill) g.Node {
	return skillList.card(s, skill, skillDetail(skill),
		g.If(skill.Cost > 0, control.Button{
			Label: "Spend", Of: "on " + skill.Name, Notes: []string{fmt.Sprintf("%d AP", skill.Cost)},
			Refusal: s.c.Afford(skill.Name, skill.Cost),
			Do:      func(tx *ui.Tx) error { return tx.Tell(s.edit(tx).Spend(skill.Name, skill.Cost)) },
		}.Draw(s.View)),
		control.Button{
			Label: "d100", Of: "for " + skill.Name, Notes: []string{atMost(whole(skill.Rating))}, Style: control.Primary, Repeats: true,
			Do: plainRoll(skill.Name, whole(skill.Rating)),
		}.Draw(s.View),
	)
}
