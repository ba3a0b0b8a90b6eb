package techarcana

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/games/kit"
)

// Our limits on what can be entered. The book sets none, so they lie well past any table's needs.
const (
	MaxLevel      = 30
	MaxSuccesses  = 99
	MaxAllotment  = loreRanks * pointsPerRank
	MaxAmount     = 999
	MaxExperience = 99_999
)

func oneOf[T ~string](name string, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s cannot be “%.40s”", name, value)
	}
	return nil
}

// Check reports an impossible value.
func (t Trait) Check() error {
	return kit.Named(t.Name, oneOf("the kind", t.Kind, Kinds()), oneOf("the group", t.Group, Groups()))
}

// Check reports an impossible value.
func (r Rating) Check() error {
	return cmp.Or(r.Trait.Check(), kit.Named(r.Name,
		kit.Within("the number of levels bought", r.Bought, 0, r.Highest()), kit.Within("the level", r.Level(), r.Bought, r.Highest())))
}

// Check reports an impossible value.
func (r Race) Check() error {
	var power error
	if r.Power.Name != "" {
		power = r.Power.Check()
	}
	return kit.Named(r.Name, oneOf("the size", r.Size, Sizes()), oneOf("the group", r.Group, Groups()), kit.Within("the bonus", r.Bonus, 0, MaxLevel), power)
}

// Check reports an impossible value.
func (p Power) Check() error {
	return kit.Named(p.Name, kit.Within("the number of uses", p.Uses, 1, MaxLevel), oneOf("the period", p.Per, Periods()),
		kit.Within("the boost", p.Boost, 0, MaxLevel), oneOf("the group", p.Group, Groups()))
}

// Check reports an impossible value.
func (w Weapon) Check() error {
	return kit.Named(w.Name, kit.Named(w.Ability), kit.Fits("the Capability", w.Capability, kit.NameLength), w.Damage.Check())
}

// Check reports an impossible value.
func (s Spell) Check() error {
	return kit.Named(s.Name, oneOf("the element", s.Element, Elements()), kit.Within("the cost", s.Cost, 0, MaxAmount),
		kit.Within("the circle", s.Circle, 1, MaxLevel), kit.Within("the number of actions", s.Actions, 1, MaxLevel), s.Damage.Check(),
		kit.Fits("the range", s.Range, kit.NameLength))
}

func (m Magic) check() error {
	for element, points := range m.Allotted {
		if err := cmp.Or(oneOf("an element", element, Elements()), kit.Within(string(element), points, 0, MaxAllotment)); err != nil {
			return err
		}
	}
	return cmp.Or(oneOf("the element", m.Element, Elements()), oneOf("the condition", m.Condition, Conditions()),
		kit.Within("the Arcane Point maximum", m.MaxPoints, 0, MaxAmount), kit.Within("the number of Arcane Points", m.Points, 0, m.MaxPoints))
}

// Check reports an impossible value. A broken budget is not one.
func (c *Character) Check() error {
	faults := []error{
		c.Race.Check(), oneOf("the size", c.Size(), Sizes()), c.Magic.check(), c.checkLists(),
		kit.Within("Minor", c.Wounds.Minor, 0, woundsPerCarry-1), kit.Within("Moderate", c.Wounds.Moderate, 0, woundsPerCarry-1),
		kit.Within("Severe", c.Wounds.Severe, 0, MaxAmount),
		kit.Within("Willpower bought", c.WillpowerBought, 0, MaxLevel-baseWillpower),
		kit.Within("Willpower spent", c.WillpowerSpent, 0, c.Willpower().Value),
		kit.Within("experience earned", c.ExperienceEarned, 0, MaxExperience),
		kit.Within("experience spent", c.ExperienceSpent, 0, c.ExperienceEarned),
	}
	for _, uses := range c.Used {
		faults = append(faults, kit.Within("a power's count of uses", uses, 0, MaxLevel))
	}
	return kit.Named(c.Name, faults...)
}

// checkLists checks each entry, and that no two in a list share the name that picks them.
func (c *Character) checkLists() error {
	var faults []error
	traits, weapons, powers, spells := kit.Names{}, kit.Names{}, kit.Names{}, kit.Names{}
	for _, rating := range c.Traits {
		faults = append(faults, rating.Check(), traits.Add("traits", rating.Name))
	}
	for _, weapon := range c.Weapons {
		faults = append(faults, weapon.Check(), weapons.Add("weapons", weapon.Name))
	}
	for _, power := range c.AllPowers() {
		faults = append(faults, power.Check(), powers.Add("powers", power.Name))
	}
	for _, spell := range c.Magic.Spells {
		faults = append(faults, spell.Check(), spells.Add("spells", spell.Name))
	}
	return cmp.Or(faults...)
}
