package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankPower = ta.Power{Uses: 1, Per: ta.Day, Group: ta.Physical}

var powers = &shelf[ta.Power]{
	kind:   entryKind("power", func(p *ta.Power) *string { return &p.Name }, (*ta.Power).Summary),
	draft:  ui.Local[ta.Power]{Initial: blankPower},
	entry:  func(p *ta.Power) *ta.Entry { return &p.Entry },
	copies: func(c *ta.Character) []*ta.Power { return pointers(c.Powers, itself) },
	give: func(_ *ui.Tx, c *ta.Character, power ta.Power) error {
		c.Powers = append(c.Powers, power)
		return nil
	},
	take: func(c *ta.Character, id string) {
		c.Powers = slices.DeleteFunc(c.Powers, func(p ta.Power) bool { return p.ID == id })
	},
	fields: powerFields,
}

func powerFields(f form[ta.Power], _ *ta.Character) g.Node {
	return ui.Grid(
		f.stepper("Uses", 1, ta.MaxLevel, func(p *ta.Power) *int { return &p.Uses }),
		choice(f, "In each", ta.Periods(), func(p *ta.Power) *ta.Period { return &p.Per }).Menu(f.v),
		f.stepper("Boost for a scene", 0, ta.MaxLevel, func(p *ta.Power) *int { return &p.Boost }),
		choice(f, "To the Abilities of", ta.Groups(), func(p *ta.Power) *ta.Group { return &p.Group }).Menu(f.v),
	)
}

func (s sheet) powers() g.Node {
	return g.Map(s.value.AllPowers(), func(power ta.Power) g.Node {
		return ui.Item(power.Name, power.Summary(),
			g.Iff(power.ID != "", func() g.Node { return powers.editButton(s.v, power) }), s.useButton(power))
	})
}

func (s sheet) useButton(power ta.Power) g.Node {
	return s.v.Button(ui.Button{
		Label: "Use", Of: power.Name, Notes: []string{fmt.Sprint(s.value.UsesLeft(power), " left")}, Refusal: s.value.CanUse(power),
		Do: s.rule(func(c *ta.Character, _ *ui.Tx) (rules.Report, error) { return c.Use(power) }),
	})
}

func (s sheet) time() g.Node {
	pass := func(name, note string, apply func(*ta.Character) rules.Report) g.Node {
		return s.v.Button(ui.Button{Label: name, Notes: []string{note}, Do: func(tx *ui.Tx) error { return tx.Tell(apply(s.edit(tx)), nil) }})
	}
	return options(
		pass("New scene", "ends boosts", (*ta.Character).NewScene),
		pass("Rest an hour", "heals Minor", (*ta.Character).PassHour),
		pass("New day", "heals, refills", (*ta.Character).NewDay),
	)
}
