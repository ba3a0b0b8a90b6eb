package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankRace = entry{Race: ta.Race{Size: ta.Medium, Group: ta.Physical, Power: blankPower.Power}}

func raceFields(draft control.Draft, race *ta.Race) g.Node {
	fields := g.Group{
		menu(draft, "Size of the race", ta.Sizes(), &race.Size),
		widget.Grid(draft.Stepper("Extra Ability points", 0, ta.MaxLevel, &race.Bonus), menu(draft, "To spend in", ta.Groups(), &race.Group)),
		draft.Text(control.Text{Label: "Name of its power, if it has one"}, &race.Power.Name),
	}
	if race.Power.Name != "" {
		fields = append(fields, powerFields(draft, &race.Power))
	}
	return fields
}

func raceDetail(race ta.Race, bonus int) string {
	detail := widget.Facts(label(race.Size), fmt.Sprintf("+%d %s points", bonus, label(race.Group)))
	if race.Power.Name != "" {
		detail = widget.Facts(detail, race.Power.Name+", "+race.Power.Summary())
	}
	return detail
}

func (s sheet) race() g.Node {
	c := s.value
	known := []ta.Race{ta.Xeluios()}
	for _, e := range library.Of(s.v, raceNoun) {
		known = append(known, e.Race)
	}
	held := slices.IndexFunc(known, func(race ta.Race) bool { return race.ID == c.Race.ID })
	if held < 0 {
		held, known = len(known), append(known, c.Race)
	}
	races := control.Choice[int]{Label: "Race", Value: held, Set: func(tx *ui.Tx, i int) error {
		return endingBoosts(tx, func(c *ta.Character) { c.SetRace(linkedRace(known[i])) }, s.edit(tx))
	}}
	for i, race := range known {
		races.Options = append(races.Options, control.Option[int]{Value: i, Label: race.Name})
	}
	size := choice("Size", ta.Sizes(), c.Size(), s.setText(func(c *ta.Character, size string) { c.OwnSize = ta.Size(size) }))
	for i, option := range ta.Sizes() {
		size.Options[i].Note = fmt.Sprintf("reach %d ft", option.Reach().Value)
	}
	return widget.Stack(
		beside(races.Menu(s.v), library.AddButton(s.v, blankRace)),
		widget.Hint(raceDetail(c.Race, c.Race.BonusPoints(ruleset.House(s.v, ta.System())))),
		size.Buttons(s.v),
	)
}
