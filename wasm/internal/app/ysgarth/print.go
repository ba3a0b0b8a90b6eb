package ysgarth

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/ysgarth"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// printout is the whole record on paper, with no controls.
func printout(c *character) g.Node {
	var characteristics, skills, gear, experience g.Group
	for _, each := range c.Characteristics {
		characteristics = append(characteristics, ui.Printed(each.Name, characteristicDetail(each)))
	}
	for _, skill := range c.Skills {
		skills = append(skills, ui.Printed(skill.Name, fmt.Sprintf("%s · %d AP", skillDetail(skill), skill.Cost)))
	}
	for _, item := range c.Gear {
		gear = append(gear, ui.Printed(item.Name, itemDetail(item)))
	}
	for i, area := range ysgarth.Areas() {
		experience = append(experience, ui.Printed(area, numeral.Format(c.Experience[i])))
	}
	return ui.Printout(c.Notes,
		ui.Section("Counters",
			ui.Printed("HP", fmt.Sprintf("%s of %d", numeral.Format(c.HP), c.MaxHP)), ui.Printed("AP a round", strconv.Itoa(c.RoundAP))),
		ui.Section("Characteristics", characteristics), ui.Section("Experience", experience),
		ui.Section("Skills", skills), ui.Section("Gear", gear),
	)
}
