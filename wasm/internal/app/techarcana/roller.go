package techarcana

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A plan is what has been chosen on a sheet for the next roll.
type plan struct {
	ta.Circumstances
	// Ability is the id of the chosen one.
	Ability string
}

var plans = ui.Local[plan]{Name: "plan"}

// circumstances are the modifiers on screen, within the Willpower that is left.
func (s sheet) circumstances() ta.Circumstances {
	how := plans.Get(s.v).Circumstances
	how.Target, how.Presence = cmp.Or(how.Target, ta.Medium), cmp.Or(how.Presence, ta.Presences()[0])
	how.Willpower = min(how.Willpower, s.value.WillpowerLeft())
	return how
}

// spendingChoices clears, after a roll, the modifiers that were chosen for it alone. The target and the surroundings stay.
func (s sheet) spendingChoices(roll ui.Action) ui.Action {
	return func(tx *ui.Tx) error {
		next := plans.Edit(tx)
		next.Focus, next.Willpower, next.Modifier = 0, 0, 0
		return roll(tx)
	}
}

type modifierMenu func(control.Draft, *ta.Circumstances) g.Node

// modifiers draws some menus, and then the two that every roll has.
func (s sheet) modifiers(menus ...modifierMenu) g.Node {
	how := new(s.circumstances())
	draft := control.Draft{View: s.v, Keep: func(tx *ui.Tx) error {
		plans.Edit(tx).Circumstances = *how
		return nil
	}}
	var first g.Group
	for _, draw := range menus {
		first = append(first, draw(draft, how))
	}
	return h.Div(h.Class("options modifiers"), first,
		numberMenu(draft, "Will dice", 0, s.value.WillpowerLeft(), &how.Willpower),
		numberMenu(draft, "Difficulty ±", -ta.MostModifier, ta.MostModifier, &how.Modifier),
	)
}

func focusMenu(draft control.Draft, how *ta.Circumstances) g.Node {
	const mostFocus = 10
	return numberMenu(draft, "Focus", 0, mostFocus, &how.Focus)
}

func targetMenu(draft control.Draft, how *ta.Circumstances) g.Node {
	return menu(draft, "Target", ta.Sizes(), &how.Target)
}

func presenceMenu(draft control.Draft, how *ta.Circumstances) g.Node {
	return menu(draft, "Presence", ta.Presences(), &how.Presence)
}

func numberMenu(draft control.Draft, name string, low, high int, part *int) g.Node {
	menu := control.Choice[int]{Label: name, Value: *part, Set: control.Setter(draft, part)}
	for n := low; n <= high; n++ {
		text := numeral.Format(n)
		if low < 0 && n > 0 {
			text = numeral.Signed(n)
		}
		menu.Options = append(menu.Options, control.Option[int]{Value: n, Label: text})
	}
	return menu.Menu(draft.View)
}

// roller is the two taps of a roll: an Ability is chosen, and a Capability rolls.
func (s sheet) roller(how ta.Circumstances, modifiers g.Node, roll func(tx *ui.Tx, ability, capability string, how ta.Circumstances) error) g.Node {
	v, c := s.v, s.value
	abilities := c.Ratings(ta.Ability)
	if len(abilities) == 0 {
		return widget.Hint("Add an Ability on the Build page.")
	}
	ability := abilities[max(slices.IndexFunc(abilities, func(r ta.Rating) bool { return r.ID == plans.Get(v).Ability }), 0)].Name
	button := func(name, capability string) g.Node {
		pool := c.TaskPool(ability, capability, how)
		return control.Button{
			Label: name, Key: "roll with " + ability, Notes: []string{pool.Size(), pool.Chances()}, Refusal: c.CanAct(), Repeats: true,
			Do: s.spendingChoices(func(tx *ui.Tx) error { return roll(tx, ability, capability, how) }),
		}.Draw(v)
	}
	return g.Group{
		h.Div(h.Class("options abilities"), h.Role("group"), h.Aria("label", "Ability"), s.eachRating(abilities, func(r ta.Rating) g.Node {
			return control.Button{Label: r.Name, Key: "choose", Notes: []string{strconv.Itoa(c.Level(r.Name))}, Do: func(tx *ui.Tx) error {
				plans.Edit(tx).Ability = r.ID
				return nil
			}}.Toggle(v, r.Name == ability)
		})),
		modifiers,
		h.Div(h.Class("grid"), h.Role("group"), h.Aria("label", "Roll "+ability+" with"),
			s.eachRating(c.Ratings(ta.Capability), func(r ta.Rating) g.Node { return button(fmt.Sprint(r.Name, " ", r.Level()), r.Name) }),
			button(ability+" alone", ""),
		),
		widget.Hint(ta.ChanceKey),
		control.Fold(v, "why these numbers", "Why these numbers", func() g.Node {
			pool := c.TaskPool(ability, "", how)
			return g.Group{widget.Explain(c.Score(ability)), widget.Explain(pool.Dice), widget.Explain(pool.Difficulty)}
		}),
	}
}

// rollCard is a weapon or a spell, with its chances and the button that rolls it.
func (s sheet) rollCard(name, detail string, pool ta.Pool, more g.Node, roll control.Button) g.Node {
	roll.Style, roll.Notes, roll.Repeats, roll.Do = control.Primary, []string{pool.Percent(ta.Half)}, true, s.spendingChoices(roll.Do)
	return widget.Card(
		widget.Row(widget.Caption(name, pool.Size()), more, roll.Draw(s.v)),
		h.Div(
			widget.Hint(fmt.Sprintf("Half %s · full %s · exceptional %s", pool.Percent(ta.Half), pool.Percent(ta.Full), pool.Percent(ta.Exceptional))),
			widget.Hint(detail),
		),
	)
}
