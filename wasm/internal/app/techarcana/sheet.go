package techarcana

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A sheet draws the parts of a character: a saved one, one being made, or a foe.
type sheet struct {
	v *ui.View
	// id is that of a saved character's own sheet.
	id    string
	value *ta.Character
	edit  func(*ui.Tx) *ta.Character
	// fightID and seat are set in a fight.
	fightID, seat string
	// unsaved marks a character who is still being made.
	unsaved bool
}

// setNumber makes a field's Set from an edit of the character.
func (s sheet) setNumber(set func(*ta.Character, int)) func(*ui.Tx, int) error {
	return func(tx *ui.Tx, value int) error {
		set(s.edit(tx), value)
		return nil
	}
}

// setText is setNumber for a text or a choice.
func (s sheet) setText(set func(*ta.Character, string)) func(*ui.Tx, string) error {
	return func(tx *ui.Tx, text string) error {
		set(s.edit(tx), text)
		return nil
	}
}

func (s sheet) nameField(label string) g.Node {
	return control.Text{Label: label, Value: s.value.Name, Required: true, Next: true,
		Set: s.setText(func(c *ta.Character, name string) { c.Name = name })}.Draw(s.v)
}

// rule is the action that applies a rule to the character, and tells the result.
func (s sheet) rule(apply func(*ta.Character, *ui.Tx) (rules.Report, error)) ui.Action {
	return func(tx *ui.Tx) error {
		report, err := apply(s.edit(tx), tx)
		return tx.Tell(report, err)
	}
}

// roll is rule for one whose result is an event.
func (s sheet) roll(apply func(*ta.Character, *ui.Tx) (fight.Event, error)) ui.Action {
	return func(tx *ui.Tx) error {
		event, err := apply(s.edit(tx), tx)
		return tx.Tell(ta.Wording.Report(event), err)
	}
}

// rollOrCommand is roll on a lone sheet, and the same thing as a command in a fight.
func (s sheet) rollOrCommand(c fight.Command, apply func(*ta.Character, *ui.Tx) (fight.Event, error)) ui.Action {
	if s.fightID != "" {
		return battles.Do(s.fightID, c)
	}
	return s.roll(apply)
}

var sheetPart = ui.Local[string]{Name: "page", Initial: "Play"}

func sheetPage(v *ui.View, id string, c *ta.Character) ui.Page {
	s := sheet{v: v, id: id, value: c, edit: func(tx *ui.Tx) *ta.Character { return characters.Edit(tx, id) }}
	if v.Printing {
		return ui.Page{Title: c.Name, Subtitle: summary(c), Body: printout(c), Wide: true}
	}
	parts := control.Choice[string]{Label: "Page", HideLabel: true, Value: sheetPart.Get(v), Options: control.Options("Play", "Wounds", "Magic", "Build"),
		Set: func(tx *ui.Tx, name string) error { return cmp.Or(sheetPart.Set(tx, name), ui.OpenPanel.Reset(tx)) }}
	body := g.Group{parts.Buttons(v), s.condition()}
	switch parts.Value {
	case "Wounds":
		body = append(body, s.wounds())
	case "Magic":
		body = append(body, s.magic())
	case "Build":
		body = append(body, s.build(id))
	default:
		body = append(body, s.play())
	}
	dock := editor(v, &s)
	if dock == nil && c.NeedsStabilising() {
		dock = s.stabiliseButton(s.roll(func(c *ta.Character, tx *ui.Tx) (fight.Event, error) { return c.Stabilise(tx.Dice) })).Draw(v)
	}
	return ui.Page{
		Title: c.Name, Subtitle: fmt.Sprintf("Health %s · Willpower %d/%d", health(c), c.WillpowerLeft(), c.Willpower().Value),
		Body: body, Dock: dock, Wide: true,
	}
}

func (s sheet) play() g.Node {
	v, c := s.v, s.value
	how := s.circumstances()
	return widget.Columns(
		widget.Stack(
			control.Numbers(v, c.Health(), c.Actions(), c.Initiative(), c.Size().Reach(), c.Size().Move()),
			widget.Section("Roll: tap an Ability, then a Capability", s.roller(how, s.modifiers(focusMenu, targetMenu), s.attempt)),
		),
		widget.Stack(
			widget.Section("Weapons", s.eachWeapon(func(weapon ta.Weapon) g.Node { return s.weapon(weapon, how) }), library.AddButton(v, blankWeapon)),
			widget.Section("Willpower", s.willpower()),
			widget.Section("Powers", s.powers(true), library.AddButton(v, blankPower), s.time()),
			control.Text{Label: "Notes", Value: c.Notes, Lines: true, Set: s.setText(func(c *ta.Character, notes string) { c.Notes = notes })}.Draw(v),
			widget.Grid(s.initiativeButton(), control.RealDiceButton(v)),
		),
	)
}

func (s sheet) attempt(tx *ui.Tx, ability, capability string, how ta.Circumstances) error {
	event, err := s.edit(tx).Attempt(ability, capability, how, tx.Dice)
	return tx.Tell(ta.Wording.Report(event), err)
}

func (s sheet) initiativeButton() g.Node {
	return control.Button{Label: "Roll initiative", Notes: []string{fmt.Sprint("d10 + ", s.value.Initiative().Value)}, Repeats: true, Do: func(tx *ui.Tx) error {
		total, rolled := s.value.RollInitiative(tx.Dice)
		tx.Say(rules.Report{Title: fmt.Sprint("Initiative ", total), Steps: []rules.Step{rolled}})
		return nil
	}}.Draw(s.v)
}

var opposed = ui.Local[int]{Name: "opposed", Initial: ta.Full}

func (s sheet) willpower() g.Node {
	v, rating := s.v, s.value.Willpower().Value
	return g.Group{
		control.Number{Label: "Willpower", Value: s.value.WillpowerLeft(), Max: rating,
			Set: s.setNumber(func(c *ta.Character, left int) { c.WillpowerSpent = rating - left })}.Meter(v),
		beside(
			control.Number{
				Label: "Successes of a mental effect", Value: opposed.Get(v), Min: 1, Max: ta.MaxSuccesses, Live: true, Set: opposed.Set,
			}.Stepper(v),
			s.opposeButton(opposed.Get(v)).Draw(v),
		),
	}
}

func (s sheet) opposeButton(against int) control.Button {
	return control.Button{
		Label: "Oppose", Notes: []string{s.value.OpposePool().Percent(against) + " · 1 Willpower"}, Style: control.Primary, Repeats: true,
		Refusal: s.value.CanSpendWillpower(),
		Do:      s.rollOrCommand(ta.Opposing(s.seat, against), func(c *ta.Character, tx *ui.Tx) (fight.Event, error) { return c.Oppose(against, tx.Dice) }),
	}
}

func (s sheet) build(id string) g.Node {
	return widget.Columns(
		widget.Stack(s.experience(), s.race()),
		widget.Stack(s.points(ta.Ability), s.points(ta.Capability), s.traitButtons(), ruleset.Foot(s.v, characters, id, "#/")),
	)
}
