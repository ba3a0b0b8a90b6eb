package techarcana

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankDamage = ta.Damage{Severity: ta.Moderate}

var blankWeapon = entry{Weapon: ta.Weapon{Ability: ta.Strength, Damage: blankDamage}}

// renameInWeapons follows a trait to its new name.
func renameInWeapons(tx *ui.Tx, from, to string) error {
	if from == to {
		return nil
	}
	for _, e := range entriesOf(tx, weaponNoun) {
		for _, name := range []*string{&e.Weapon.Ability, &e.Weapon.Capability} {
			if *name != from {
				continue
			}
			*name = to
			if err := e.store(tx); err != nil {
				return err
			}
		}
	}
	return nil
}

// weaponFields offers the owner's traits, or without an owner, all that are known.
func weaponFields(draft ui.Draft, weapon *ta.Weapon, owner *sheet) g.Node {
	wielder := ta.NewCharacter("")
	if owner != nil {
		wielder = *owner.value
	} else {
		for _, e := range entriesOf(draft.View, traitNoun) {
			wielder.AddTrait(e.Trait)
		}
	}
	return g.Group{
		ui.Grid(traitMenu(draft, &wielder, ta.Ability, &weapon.Ability), traitMenu(draft, &wielder, ta.Capability, &weapon.Capability)),
		damageFields(draft, &weapon.Damage),
	}
}

func weaponDetail(w *ta.Weapon) string {
	return ui.Facts(strings.TrimSuffix(w.Ability+" + "+w.Capability, " + "), w.Damage.String())
}

func traitMenu(draft ui.Draft, c *ta.Character, kind ta.Kind, part *string) g.Node {
	menu := ui.Choice[string]{Label: label(kind), Value: *part, Set: ui.Setter(draft, part)}
	if kind == ta.Capability {
		menu.Options = []ui.Option[string]{{Label: "None"}}
	}
	for _, rating := range c.Ratings(kind) {
		menu.Options = append(menu.Options, ui.Options(rating.Name)...)
	}
	if !slices.ContainsFunc(menu.Options, func(option ui.Option[string]) bool { return option.Value == menu.Value }) {
		menu.Options = append(menu.Options, ui.Options(menu.Value)...)
	}
	return menu.Menu(draft.View)
}

func damageFields(draft ui.Draft, damage *ta.Damage) g.Node {
	checked := ui.Draft{View: draft.View, Keep: func(tx *ui.Tx) error { return cmp.Or(damage.Check(), draft.Keep(tx)) }}
	return ui.Grid(
		checked.Text(ui.Text{Label: "Damage", Placeholder: "4, or d10+2"}, &damage.Roll),
		menu(draft, "Type of damage", ta.Severities(), &damage.Severity),
	)
}

func (s sheet) weapon(weapon ta.Weapon, how ta.Circumstances) g.Node {
	attack := s.rule(func(c *ta.Character, tx *ui.Tx) (rules.Report, error) { return c.Attack(weapon, nil, how, tx.Dice) })
	return s.rollCard(weapon.Name, weaponDetail(&weapon), s.value.AttackPool(weapon, how), editButton(s.v, entry{Weapon: weapon}),
		ui.Button{Label: "Attack", Of: "with " + weapon.Name, Refusal: s.value.CanAct(), Do: attack})
}
