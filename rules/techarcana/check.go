package techarcana

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/numeral"
)

// Our limits on what can be entered. The book sets none, so they lie well past any table's needs.
const (
	MaxLevel      = 30
	MaxSuccesses  = 99
	MaxAllotment  = loreRanks * pointsPerRank
	MaxAmount     = 999
	MaxExperience = 99_999
	maxEntries    = 200
	maxNameLength = 200
	maxTextLength = 20_000
)

func within(name string, n, low, high int) error {
	if err := numeral.Within(n, low, high); err != nil {
		return fmt.Errorf("%s is %d, but %w", name, n, err)
	}
	return nil
}

func fits(name, text string, limit int) error {
	return within("the length of "+name, utf8.RuneCountInString(text), 0, limit)
}

func oneOf[T ~string](name string, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s cannot be “%.40s”", name, value)
	}
	return nil
}

// check reports a missing name, or else the first of the entry's faults.
func (e Entry) check(faults ...error) error {
	if strings.TrimSpace(e.Name) == "" {
		return errors.New("a name is missing")
	}
	if err := cmp.Or(fits("the name", e.Name, maxNameLength), cmp.Or(faults...)); err != nil {
		return fmt.Errorf("%.40s: %w", e.Name, err)
	}
	return nil
}

func (e Entry) name() string { return e.Name }

// checkList checks each entry, and that no two share the name that picks them.
func checkList[T interface {
	name() string
	Check() error
}](what string, list []T) error {
	if err := within("the number of "+what, len(list), 0, maxEntries); err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, entry := range list {
		if err := entry.Check(); err != nil {
			return err
		}
		name := strings.ToLower(entry.name())
		if seen[name] {
			return fmt.Errorf("two %s are named “%.40s”", what, entry.name())
		}
		seen[name] = true
	}
	return nil
}

// Check reports an impossible value.
func (t Trait) Check() error {
	return t.check(oneOf("the kind", t.Kind, Kinds()), oneOf("the group", t.Group, Groups()))
}

// Check reports an impossible value.
func (r Rating) Check() error {
	return cmp.Or(r.Trait.Check(), r.check(
		within("the number of levels bought", r.Bought, 0, r.Highest()), within("the level", r.Level(), r.Bought, r.Highest())))
}

// Check reports an impossible value.
func (r Race) Check() error {
	var power error
	if r.Power.Name != "" {
		power = r.Power.Check()
	}
	return r.check(oneOf("the size", r.Size, Sizes()), oneOf("the group", r.Group, Groups()), within("the bonus", r.Bonus, 0, MaxLevel), power)
}

// Check reports an impossible value.
func (p Power) Check() error {
	return p.check(within("the number of uses", p.Uses, 1, MaxLevel), oneOf("the period", p.Per, Periods()),
		within("the boost", p.Boost, 0, MaxLevel), oneOf("the group", p.Group, Groups()))
}

// Check reports an impossible value.
func (w Weapon) Check() error {
	return w.check(Entry{Name: w.Ability}.check(), fits("the Capability", w.Capability, maxNameLength), w.Damage.Check())
}

// Check reports an impossible value.
func (s Spell) Check() error {
	return s.check(oneOf("the element", s.Element, Elements()), within("the cost", s.Cost, 0, MaxAmount),
		within("the circle", s.Circle, 1, MaxLevel), within("the number of actions", s.Actions, 1, MaxLevel), s.Damage.Check(),
		fits("the range", s.Range, maxNameLength), fits("the effect", s.Effect, maxTextLength))
}

func (m Magic) check() error {
	for element, points := range m.Allotted {
		if err := cmp.Or(oneOf("an element", element, Elements()), within(string(element), points, 0, MaxAllotment)); err != nil {
			return err
		}
	}
	return cmp.Or(oneOf("the element", m.Element, Elements()), oneOf("the condition", m.Condition, Conditions()),
		within("the Arcane Point maximum", m.MaxPoints, 0, MaxAmount), within("the number of Arcane Points", m.Points, 0, m.MaxPoints),
		checkList("spells", m.Spells))
}

// Check reports an impossible value. A broken budget is not one.
func (c *Character) Check() error {
	faults := []error{
		c.Race.Check(), oneOf("the size", c.Size(), Sizes()), c.Magic.check(),
		checkList("traits", c.Traits), checkList("weapons", c.Weapons), checkList("powers", c.AllPowers()),
		within("Minor", c.Wounds.Minor, 0, woundsPerCarry-1), within("Moderate", c.Wounds.Moderate, 0, woundsPerCarry-1),
		within("Severe", c.Wounds.Severe, 0, MaxAmount),
		within("Willpower bought", c.WillpowerBought, 0, MaxLevel-baseWillpower),
		within("Willpower spent", c.WillpowerSpent, 0, c.Willpower().Value),
		within("experience earned", c.ExperienceEarned, 0, MaxExperience),
		within("experience spent", c.ExperienceSpent, 0, c.ExperienceEarned),
		within("the number of boosts", len(c.Boosted), 0, maxEntries), fits("the notes", c.Notes, maxTextLength),
	}
	for _, uses := range c.Used {
		faults = append(faults, within("a power's count of uses", uses, 0, MaxLevel))
	}
	return Entry{Name: c.Name}.check(faults...)
}
