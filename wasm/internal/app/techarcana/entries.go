package techarcana

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func shelves() []anyShelf { return []anyShelf{races, traits, weapons, powers, spells} }

var (
	blankPower  = ta.Power{Uses: 1, Per: ta.Day, Group: ta.Physical}
	blankDamage = ta.Damage{Severity: ta.Moderate}
)

var races = &shelf[ta.Race]{
	kind:   entryKind("race", func(r *ta.Race) *string { return &r.Name }, func(r *ta.Race) string { return raceDetail(*r, r.Bonus) }),
	draft:  ui.Local[ta.Race]{Initial: ta.Race{Size: ta.Medium, Group: ta.Physical, Power: blankPower}},
	entry:  func(r *ta.Race) *ta.Entry { return &r.Entry },
	copies: func(c *ta.Character) []*ta.Race { return []*ta.Race{&c.Race} },
	give: func(_ *ui.Tx, c *ta.Character, race ta.Race) error {
		c.SetRace(race)
		return nil
	},
	fields: func(f form[ta.Race], _ *ta.Character) g.Node {
		return g.Group{
			choice(f, "Size of the race", ta.Sizes(), func(r *ta.Race) *ta.Size { return &r.Size }).Buttons(f.v),
			ui.Grid(
				f.stepper("Extra Ability points", 0, ta.MaxLevel, func(r *ta.Race) *int { return &r.Bonus }),
				choice(f, "To spend in", ta.Groups(), func(r *ta.Race) *ta.Group { return &r.Group }).Menu(f.v),
			),
			f.text(ui.Text{Label: "Name of its power, if it has one"}, func(r *ta.Race) *string { return &r.Power.Name }),
			g.Iff(f.value.Power.Name != "", func() g.Node {
				return powerFields(inside(f, func(r *ta.Race) *ta.Power { return &r.Power }), nil)
			}),
		}
	},
}

func raceDetail(race ta.Race, bonus int) string {
	detail := facts(label(race.Size), fmt.Sprintf("+%d %s points", bonus, label(race.Group)))
	if race.Power.Name != "" {
		detail = facts(detail, race.Power.Name+", "+race.Power.Summary())
	}
	return detail
}

var traits = &shelf[ta.Trait]{
	kind:  entryKind("trait", func(t *ta.Trait) *string { return &t.Name }, func(t *ta.Trait) string { return label(t.Group) + " " + label(t.Kind) }),
	draft: ui.Local[ta.Trait]{Initial: ta.Trait{Kind: ta.Capability, Group: ta.Physical}},
	entry: func(t *ta.Trait) *ta.Entry { return &t.Entry },
	copies: func(c *ta.Character) []*ta.Trait {
		return pointers(c.Traits, func(r *ta.Rating) *ta.Trait { return &r.Trait })
	},
	give: func(_ *ui.Tx, c *ta.Character, trait ta.Trait) error {
		c.AddTrait(trait)
		return c.Rating(trait.Name).Check()
	},
	take: func(c *ta.Character, id string) {
		c.Traits = slices.DeleteFunc(c.Traits, func(r ta.Rating) bool { return r.ID == id })
	},
	fields: func(f form[ta.Trait], _ *ta.Character) g.Node {
		return ui.Grid(
			choice(f, "Kind", ta.Kinds(), func(t *ta.Trait) *ta.Kind { return &t.Kind }).Menu(f.v),
			choice(f, "Group", ta.Groups(), func(t *ta.Trait) *ta.Group { return &t.Group }).Menu(f.v),
		)
	},
	renamed: renameInWeapons,
	several: true,
}

func renameInWeapons(tx *ui.Tx, from, to string) error {
	for _, weapon := range weapons.all(tx) {
		for _, name := range []*string{&weapon.Ability, &weapon.Capability} {
			if *name != from {
				continue
			}
			*name = to
			if _, err := weapons.store(tx, weapon); err != nil {
				return err
			}
		}
	}
	return nil
}

var weapons = &shelf[ta.Weapon]{
	kind:   entryKind("weapon", func(w *ta.Weapon) *string { return &w.Name }, weaponDetail),
	draft:  ui.Local[ta.Weapon]{Initial: ta.Weapon{Ability: ta.Strength, Damage: blankDamage}},
	entry:  func(w *ta.Weapon) *ta.Entry { return &w.Entry },
	copies: func(c *ta.Character) []*ta.Weapon { return pointers(c.Weapons, itself) },
	give: func(_ *ui.Tx, c *ta.Character, weapon ta.Weapon) error {
		c.Weapons = append(c.Weapons, weapon)
		return nil
	},
	take: func(c *ta.Character, id string) {
		c.Weapons = slices.DeleteFunc(c.Weapons, func(w ta.Weapon) bool { return w.ID == id })
	},
	fields: func(f form[ta.Weapon], c *ta.Character) g.Node {
		return g.Group{
			ui.Grid(
				traitMenu(inside(f, func(w *ta.Weapon) *string { return &w.Ability }), c, ta.Ability),
				traitMenu(inside(f, func(w *ta.Weapon) *string { return &w.Capability }), c, ta.Capability),
			),
			damageFields(inside(f, func(w *ta.Weapon) *ta.Damage { return &w.Damage })),
		}
	},
}

func weaponDetail(w *ta.Weapon) string {
	return facts(strings.TrimSuffix(w.Ability+" + "+w.Capability, " + "), w.Damage.String())
}

func traitMenu(f form[string], c *ta.Character, kind ta.Kind) g.Node {
	menu := ui.Choice[string]{Label: label(kind), Value: *f.value, Set: f.set}
	if kind == ta.Capability {
		menu.Options = []ui.Option[string]{{Label: "None"}}
	}
	for _, rating := range c.Ratings(kind) {
		menu.Options = append(menu.Options, ui.Options(rating.Name)...)
	}
	if !slices.ContainsFunc(menu.Options, func(option ui.Option[string]) bool { return option.Value == menu.Value }) {
		menu.Options = append(menu.Options, ui.Options(menu.Value)...)
	}
	return menu.Menu(f.v)
}

func damageFields(f form[ta.Damage]) g.Node {
	return ui.Grid(
		f.v.Text(ui.Text{Label: "Damage", Value: f.value.Roll, Placeholder: "4, or d10+2", Set: func(tx *ui.Tx, roll string) error {
			damage := f.edit(tx)
			damage.Roll = roll
			return damage.Check()
		}}),
		choice(f, "Type of damage", ta.Severities(), func(d *ta.Damage) *ta.Severity { return &d.Severity }).Menu(f.v),
	)
}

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

var spells = &shelf[ta.Spell]{
	kind:  entryKind("spell", func(s *ta.Spell) *string { return &s.Name }, spellDetail),
	draft: ui.Local[ta.Spell]{Initial: ta.Spell{Element: ta.Fire, Cost: 1, Circle: 1, Actions: 1, Damage: blankDamage}},
	entry: func(s *ta.Spell) *ta.Entry { return &s.Entry },
	copies: func(c *ta.Character) []*ta.Spell {
		return pointers(c.Magic.Spells, func(known *ta.KnownSpell) *ta.Spell { return &known.Spell })
	},
	give:  learn,
	terms: studyFields,
	take: func(c *ta.Character, id string) {
		c.Magic.Spells = slices.DeleteFunc(c.Magic.Spells, func(s ta.KnownSpell) bool { return s.ID == id })
	},
	fields: func(f form[ta.Spell], _ *ta.Character) g.Node {
		return g.Group{
			ui.Grid(
				choice(f, "Element", ta.Elements(), func(s *ta.Spell) *ta.Element { return &s.Element }).Menu(f.v),
				f.text(ui.Text{Label: "Range"}, func(s *ta.Spell) *string { return &s.Range }),
				f.stepper("Cost in Arcane Points", 0, ta.MaxAmount, func(s *ta.Spell) *int { return &s.Cost }),
				f.stepper("Casting actions", 1, ta.MaxLevel, func(s *ta.Spell) *int { return &s.Actions }),
				f.stepper("Circle", 1, ta.MaxLevel, func(s *ta.Spell) *int { return &s.Circle }),
			),
			ui.Hint(fmt.Sprintf("Learning it takes at least %d days.", f.value.StudyDays())),
			damageFields(inside(f, func(s *ta.Spell) *ta.Damage { return &s.Damage })),
			f.text(ui.Text{Label: "Effect", Lines: true}, func(s *ta.Spell) *string { return &s.Effect }),
		}
	},
}

func spellDetail(s *ta.Spell) string {
	return facts(fmt.Sprintf("%s, circle %d", label(s.Element), s.Circle), s.Range,
		numeral.Count(s.Cost, "point", "points"), countActions(s.Actions), s.Damage.String(), fmt.Sprintf("%d days to learn", s.StudyDays()))
}

func countActions(n int) string { return numeral.Count(n, "action", "actions") }
