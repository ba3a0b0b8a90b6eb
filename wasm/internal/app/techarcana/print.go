package techarcana

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// printout is the whole sheet on paper, with no controls.
func printout(c *ta.Character) g.Node {
	return ui.Printout(c.Notes,
		ui.Section("Numbers",
			printedNumbers(c.Health(), c.Actions(), c.Initiative(), c.Size().Reach(), c.Size().Move(), c.Experience(), c.Notoriety()),
			ui.Printed("Experience earned", strconv.Itoa(c.ExperienceEarned)),
			ui.Printed("Willpower", fmt.Sprintf("%d of %d", c.WillpowerLeft(), c.Willpower().Value)),
			ui.Printed("Wounds", describeWounds(c)),
		),
		ui.Section("Abilities", printedTraits(c, ta.Ability)),
		ui.Section("Capabilities", printedTraits(c, ta.Capability)),
		g.If(len(c.Weapons) > 0, ui.Section("Weapons", g.Map(c.Weapons, func(weapon ta.Weapon) g.Node {
			return ui.Printed(weapon.Name, ui.Facts(weaponDetail(&weapon), poolSize(c.AttackPool(weapon, ta.Circumstances{}))))
		}))),
		g.If(len(c.AllPowers()) > 0, ui.Section("Powers", g.Map(c.AllPowers(), func(power ta.Power) g.Node {
			return ui.Printed(power.Name, ui.Facts(power.Summary(), fmt.Sprint(c.UsesLeft(power), " left")))
		}))),
		ui.Section("Magic",
			ui.Printed("Disposition", label(c.Magic.Element)+" "+label(c.Magic.Condition)),
			printedNumbers(elementScores(c.Magic)...),
			ui.Printed("Arcane Points", fmt.Sprintf("%d of %d", c.Magic.Points, c.Magic.MaxPoints)),
			ui.Printed("Casting", poolSize(c.CastPool(ta.Spell{}, ta.Circumstances{}))),
		),
		g.If(len(c.Magic.Spells) > 0, ui.Section("Spells", g.Map(c.Magic.Spells, func(known ta.KnownSpell) g.Node {
			return ui.Printed(known.Name, ui.Facts(spellDetail(&known.Spell), known.Effect))
		}))),
	)
}

func printedNumbers(numbers ...rules.Number) g.Node {
	return g.Map(numbers, func(number rules.Number) g.Node { return ui.Printed(number.Name, numeral.Format(number.Value)) })
}

func printedTraits(c *ta.Character, kind ta.Kind) g.Node {
	return g.Map(c.Ratings(kind), func(rating ta.Rating) g.Node {
		return ui.Printed(rating.Name, ui.Facts(label(rating.Group), strconv.Itoa(c.Level(rating.Name))))
	})
}
