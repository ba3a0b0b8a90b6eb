package techarcana

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankDamage = ta.Damage{Severity: ta.Moderate}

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

func (s sheet) weapon(weapon ta.Weapon, how ta.Circumstances) g.Node {
	attack := s.rule(func(c *ta.Character, tx *ui.Tx) (rules.Report, error) { return c.Attack(weapon, nil, how, tx.Dice) })
	return s.rollCard(weapon.Name, weaponDetail(&weapon), s.value.AttackPool(weapon, how), weapons.editButton(s.v, weapon),
		ui.Button{Label: "Attack", Of: "with " + weapon.Name, Refusal: s.value.CanAct(), Do: attack})
}
