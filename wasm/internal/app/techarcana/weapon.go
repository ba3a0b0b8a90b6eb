package techarcana

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/fight"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankDamage = ta.Damage{Severity: ta.Moderate}

var blankWeapon = entry{Weapon: ta.Weapon{Ability: ta.Strength, Damage: blankDamage}}

// linkedWeapon finds a weapon's traits on a sheet, by id or else by name, and takes both from there.
func linkedWeapon(c *ta.Character, weapon ta.Weapon) ta.Weapon {
	find := func(id, name *string) {
		if rating := cmp.Or(ratingByID(c, *id), c.Rating(*name)); rating != nil {
			*id, *name = rating.ID, rating.Name
		}
	}
	find(&weapon.AbilityID, &weapon.Ability)
	find(&weapon.CapabilityID, &weapon.Capability)
	return weapon
}

// renameInWeapons follows a trait to its new name, among the entries.
func renameInWeapons(tx *ui.Tx, from string, to ta.Entry) {
	for _, e := range library.Of(tx, weaponNoun) {
		w := &e.Weapon
		for name, id := range map[*string]*string{&w.Ability: &w.AbilityID, &w.Capability: &w.CapabilityID} {
			if *name == from && from != to.Name {
				*id, *name = to.ID, to.Name
				saved := &entries.Edit(tx, w.ID).Weapon
				*saved = *w
				saved.ID = ""
			}
		}
	}
}

// weaponFields offers the owner's traits, or without an owner, all that are known.
func weaponFields(draft control.Draft, weapon *ta.Weapon, owner *sheet) g.Node {
	wielder := ta.NewCharacter("")
	if owner != nil {
		wielder = *owner.value
	} else {
		for _, e := range library.Of(draft.View, traitNoun) {
			wielder.AddTrait(e.Trait)
		}
		link(&wielder)
	}
	*weapon = linkedWeapon(&wielder, *weapon)
	return g.Group{
		widget.Grid(
			traitMenu(draft, &wielder, ta.Ability, &weapon.AbilityID, &weapon.Ability),
			traitMenu(draft, &wielder, ta.Capability, &weapon.CapabilityID, &weapon.Capability),
		),
		damageFields(draft, &weapon.Damage),
	}
}

func weaponDetail(w *ta.Weapon) string {
	return widget.Facts(strings.TrimSuffix(w.Ability+" + "+w.Capability, " + "), w.Damage.String())
}

func traitMenu(draft control.Draft, c *ta.Character, kind ta.Kind, id, name *string) g.Node {
	menu := control.Choice[ta.Entry]{Label: label(kind), Value: ta.Entry{ID: *id, Name: *name}, Set: func(tx *ui.Tx, trait ta.Entry) error {
		*id, *name = trait.ID, trait.Name
		return draft.Keep(tx)
	}}
	if kind == ta.Capability {
		menu.Options = []control.Option[ta.Entry]{{Label: "None"}}
	}
	for _, rating := range c.Ratings(kind) {
		menu.Options = append(menu.Options, control.Option[ta.Entry]{Value: rating.Entry, Label: rating.Name})
	}
	if !slices.ContainsFunc(menu.Options, func(option control.Option[ta.Entry]) bool { return option.Value == menu.Value }) {
		menu.Options = append(menu.Options, control.Option[ta.Entry]{Value: menu.Value, Label: *name})
	}
	return menu.Menu(draft.View)
}

func damageFields(draft control.Draft, damage *ta.Damage) g.Node {
	checked := control.Draft{View: draft.View, Keep: func(tx *ui.Tx) error { return cmp.Or(damage.Check(), draft.Keep(tx)) }}
	return widget.Grid(
		checked.Text(control.Text{Label: "Damage", Placeholder: "4, or d10+2"}, &damage.Roll),
		menu(draft, "Type of damage", ta.Severities(), &damage.Severity),
	)
}

func (s sheet) eachWeapon(draw func(ta.Weapon) g.Node) g.Node {
	return ui.Each(s.v, s.value.Weapons, func(weapon ta.Weapon) string { return weapon.ID }, draw)
}

func (s sheet) weapon(weapon ta.Weapon, how ta.Circumstances) g.Node {
	attack := s.roll(func(c *ta.Character, tx *ui.Tx) (fight.Event, error) { return c.Attack(weapon, nil, how, tx.Dice) })
	return s.rollCard(weapon.Name, weaponDetail(&weapon), s.value.AttackPool(weapon, how), library.EditButton(s.v, entry{Weapon: weapon}, ""),
		control.Button{Label: "Attack", Of: "with " + weapon.Name, Refusal: s.value.CanAct(), Do: attack})
}
