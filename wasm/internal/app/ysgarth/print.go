package ysgarth

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
)

// printout is the whole record on paper, with no controls.
func printout(c *ysgarth.Character) g.Node {
	var characteristics, skills, gear, experience g.Group
	for _, each := range c.Characteristics {
		characteristics = append(characteristics, widget.Printed(each.Name, characteristicDetail(each)))
	}
	for _, skill := range c.Skills {
		skills = append(skills, widget.Printed(skill.Name, fmt.Sprintf("%s · %d AP", skillDetail(skill), skill.Cost)))
	}
	for _, item := range c.Gear {
		gear = append(gear, widget.Printed(item.Name, itemDetail(item)))
	}
	for i, area := range ysgarth.Areas() {
		experience = append(experience, widget.Printed(area, numeral.Format(c.Experience[i])))
	}
	return widget.Printout(c.Notes,
		widget.Section("Counters",
			widget.Printed("HP", fmt.Sprintf("%s of %d", numeral.Format(c.HP), c.MaxHP)), widget.Printed("AP a round", strconv.Itoa(c.RoundAP))),
		widget.Section("Characteristics", characteristics), widget.Section("Experience", experience),
		widget.Section("Skills", skills), widget.Section("Gear", gear),
	)
}
