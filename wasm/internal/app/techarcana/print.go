package techarcana

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
)

// printout is the whole sheet on paper, with no controls.
func printout(c *ta.Character) g.Node {
	return widget.Printout(c.Notes,
		widget.Section("Numbers",
			printedNumbers(c.Health(), c.Actions(), c.Initiative(), c.Size().Reach(), c.Size().Move(), c.Experience(), c.Notoriety()),
			widget.Printed("Experience earned", strconv.Itoa(c.ExperienceEarned)),
			widget.Printed("Willpower", fmt.Sprintf("%d of %d", c.WillpowerLeft(), c.Willpower().Value)),
			widget.Printed("Wounds", describeWounds(c)),
		),
		widget.Section("Abilities", printedTraits(c, ta.Ability)),
		widget.Section("Capabilities", printedTraits(c, ta.Capability)),
		g.If(len(c.Weapons) > 0, widget.Section("Weapons", g.Map(c.Weapons, func(weapon ta.Weapon) g.Node {
			return widget.Printed(weapon.Name, widget.Facts(weaponDetail(&weapon), c.AttackPool(weapon, ta.Circumstances{}).Size()))
		}))),
		g.If(len(c.AllPowers()) > 0, widget.Section("Powers", g.Map(c.AllPowers(), func(power ta.Power) g.Node {
			return widget.Printed(power.Name, widget.Facts(power.Summary(), fmt.Sprint(c.UsesLeft(power), " left")))
		}))),
		widget.Section("Magic",
			widget.Printed("Disposition", label(c.Magic.Element)+" "+label(c.Magic.Condition)),
			printedNumbers(elementScores(c.Magic)...),
			widget.Printed("Arcane Points", fmt.Sprintf("%d of %d", c.Magic.Points, c.Magic.MaxPoints)),
			widget.Printed("Casting", c.CastPool(ta.Spell{}, ta.Circumstances{}).Size()),
		),
		g.If(len(c.Magic.Spells) > 0, widget.Section("Spells", g.Map(c.Magic.Spells, func(known ta.KnownSpell) g.Node {
			return widget.Printed(known.Name, widget.Facts(spellDetail(&known.Spell), known.Effect))
		}))),
	)
}

func printedNumbers(numbers ...rules.Number) g.Node {
	return g.Map(numbers, func(number rules.Number) g.Node { return widget.Printed(number.Name, numeral.Format(number.Value)) })
}

func printedTraits(c *ta.Character, kind ta.Kind) g.Node {
	return g.Map(c.Ratings(kind), func(rating ta.Rating) g.Node {
		return widget.Printed(rating.Name, widget.Facts(label(rating.Group), strconv.Itoa(c.Level(rating.Name))))
	})
}
