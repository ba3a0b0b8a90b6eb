package ysgarth

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

var characters = &save.Kind[ysgarth.Character]{
	Name: "ysgarth.character", Noun: "character", Screen: "#/ysgarth/character/", Bin: true, InCampaign: true,
	Title: func(c *ysgarth.Character) *string { return &c.Name },
	Summary: func(c *ysgarth.Character) string {
		return fmt.Sprintf("HP %s of %d · %s", numeral.Format(c.HP), c.MaxHP, countSkills(c))
	},
	Facts: facts,
	Rows: func(c *ysgarth.Character) []*string {
		return slices.Concat(characteristicList.ids(c), skillList.ids(c), gearList.ids(c))
	},
	Check: (*ysgarth.Character).Check,
	Mend:  mend,
	Sizes: func(c *ysgarth.Character) []save.Size {
		list := func(of string, count int) save.Size {
			return save.Size{Label: "the number of " + of, Count: count, Most: 300}
		}
		return []save.Size{save.NotesSize(c.Notes), list("characteristics", len(c.Characteristics)), list("skills", len(c.Skills)), list("items", len(c.Gear))}
	},
	// Version 2 took the three totals of experience for one choice.
	Upgrades: map[int]save.Upgrade[ysgarth.Character]{2: func(_ *ysgarth.Character, history *merge.History, data []byte) {
		history.ChoicesToResets(data, func(path string) bool { return path == "experience" })
	}},
	Merge: merge.Fields{
		"name": {Label: "The name"}, "notes": {Sort: merge.Text}, "round": {Sort: merge.Quiet}, "stance": {Sort: merge.Quiet},
		"hp": {Label: "HP", Sort: merge.Amount}, "maxHP": {Label: "Maximum HP"},
		"ap": {Label: "AP", Sort: merge.Amount}, "roundAP": {Label: "AP a round"},
		"experience": {Sort: merge.Amounts}, "experience/0": experienceField(0), "experience/1": experienceField(1), "experience/2": experienceField(2),
		"characteristics/*/name": {Label: "A characteristic's name"}, "skills/*/name": {Label: "A skill's name"}, "gear/*/name": {Label: "An item's name"},
		"skills/*/cost": {Label: "cost in AP"}, "gear/*/hundredths": {Label: "hundredths in the price"},
	},
}

func experienceField(area int) merge.Field {
	return merge.Field{Label: ysgarth.Areas()[area] + " experience", Sort: merge.Amount, Optional: true}
}

func mend(c *ysgarth.Character, _ []*ysgarth.Character) {
	numbering.NumberTwins(save.RowIDs(c.Characteristics, characteristicList.name))
	numbering.NumberTwins(save.RowIDs(c.Skills, skillList.name))
	c.HoldToRules()
}

func countSkills(c *ysgarth.Character) string { return numeral.Count(len(c.Skills), "skill", "skills") }

func facts(c *ysgarth.Character) (all []save.Fact) {
	add := func(label, text string) { all = append(all, save.Fact{Label: label, Text: text}) }
	add("HP", fmt.Sprintf("%s of %d", numeral.Format(c.HP), c.MaxHP))
	add("AP", fmt.Sprintf("%s of %d", numeral.Format(c.AP), c.RoundAP))
	add("Round", strconv.Itoa(c.Round))
	for _, each := range c.Characteristics {
		add(each.Name, characteristicDetail(each))
	}
	for _, skill := range c.Skills {
		add(skill.Name, fmt.Sprintf("%s · %d AP", skillDetail(skill), skill.Cost))
	}
	for _, item := range c.Gear {
		add(item.Name, cmp.Or(itemDetail(item), "carried"))
	}
	for i, area := range ysgarth.Areas() {
		add(area+" experience", numeral.Format(c.Experience[i]))
	}
	var shares []string
	for _, share := range c.Stance.Shares {
		shares = append(shares, strconv.Itoa(share)+"%")
	}
	add("Defends with", c.Stance.Defense)
	add("Attacks with", c.Stance.Attack)
	add("Share for each foe", strings.Join(shares, ", "))
	return append(all, save.NotesFact(c.Notes))
}
