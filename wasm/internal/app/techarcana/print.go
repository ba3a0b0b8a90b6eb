package techarcana

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// printout is the whole sheet on paper, with no controls.
func printout(c *ta.Character) g.Node {
	wounds := fmt.Sprintf("%d Minor, %d Moderate, %d Severe", c.Wounds.Minor, c.Wounds.Moderate, c.Wounds.Severe)
	return h.Div(h.Class("printout"),
		ui.Section("Numbers",
			printedNumbers(c.Health(), c.Actions(), c.Initiative(), c.Size().Reach(), c.Size().Move(), c.Experience(), c.Notoriety()),
			printed("Experience earned", strconv.Itoa(c.ExperienceEarned)),
			printed("Willpower", fmt.Sprintf("%d of %d", c.WillpowerLeft(), c.Willpower().Value)),
			printed("Wounds", facts(append([]string{wounds}, conditions(c)...)...)),
		),
		ui.Section("Abilities", printedTraits(c, ta.Ability)),
		ui.Section("Capabilities", printedTraits(c, ta.Capability)),
		printedList("Weapons", c.Weapons, func(weapon ta.Weapon) g.Node {
			return printed(weapon.Name, facts(weaponDetail(&weapon), poolSize(c.AttackPool(weapon, ta.Circumstances{}))))
		}),
		printedList("Powers", c.AllPowers(), func(power ta.Power) g.Node {
			return printed(power.Name, facts(power.Summary(), fmt.Sprint(c.UsesLeft(power), " left")))
		}),
		ui.Section("Magic",
			printed("Disposition", label(c.Magic.Element)+" "+label(c.Magic.Condition)),
			printedNumbers(elementScores(c.Magic)...),
			printed("Arcane Points", fmt.Sprintf("%d of %d", c.Magic.Points, c.Magic.MaxPoints)),
			printed("Casting", poolSize(c.CastPool(ta.Spell{}, ta.Circumstances{}))),
		),
		printedList("Spells", c.Magic.Spells, func(known ta.KnownSpell) g.Node {
			return printed(known.Name, facts(spellDetail(&known.Spell), known.Effect))
		}),
		g.If(c.Notes != "", ui.Section("Notes", h.P(g.Text(c.Notes)))),
	)
}

func printed(name, value string) g.Node {
	return h.P(h.Class("printed"), h.B(g.Text(name+" ")), h.Span(g.Text(value)))
}

func printedNumbers(numbers ...rules.Number) g.Node {
	return g.Map(numbers, func(number rules.Number) g.Node { return printed(number.Name, numeral.Format(number.Value)) })
}

func printedTraits(c *ta.Character, kind ta.Kind) g.Node {
	return g.Map(c.Ratings(kind), func(rating ta.Rating) g.Node {
		return printed(rating.Name, facts(label(rating.Group), strconv.Itoa(c.Level(rating.Name))))
	})
}

func printedList[T any](heading string, items []T, line func(T) g.Node) g.Node {
	return g.If(len(items) > 0, ui.Section(heading, g.Map(items, line)))
}
