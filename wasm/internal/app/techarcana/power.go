package techarcana

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankPower = entry{Power: ta.Power{Uses: 1, Per: ta.Day, Group: ta.Physical}}

func powerFields(draft control.Draft, power *ta.Power) g.Node {
	return widget.Grid(
		draft.Stepper("Uses", 1, ta.MaxLevel, &power.Uses), menu(draft, "In each", ta.Periods(), &power.Per),
		draft.Stepper("Boost for a scene", 0, ta.MaxLevel, &power.Boost), menu(draft, "To the Abilities of", ta.Groups(), &power.Group),
	)
}

func (s sheet) powers(editable bool) g.Node {
	return ui.Each(s.v, s.value.AllPowers(), func(power ta.Power) string { return power.ID }, func(power ta.Power) g.Node {
		return widget.Item(power.Name, power.Summary(),
			g.Iff(editable && power != s.value.Race.Power, func() g.Node { return library.EditButton(s.v, entry{Power: power}, "") }), s.useButton(power))
	})
}

func (s sheet) useButton(power ta.Power) g.Node {
	return control.Button{
		Label: "Use", Of: power.Name, Notes: []string{fmt.Sprint(s.value.UsesLeft(power), " left")}, Refusal: s.value.CanUse(power),
		Do: s.rule(func(c *ta.Character, _ *ui.Tx) (rules.Report, error) { return c.Use(power) }),
	}.Draw(s.v)
}

func (s sheet) time() g.Node {
	pass := func(name, note string, apply func(*ta.Character) rules.Report, noteResets func(*ui.Tx)) g.Node {
		return control.Button{Label: name, Notes: []string{note}, Do: func(tx *ui.Tx) error {
			noteResets(tx)
			return endingBoosts(tx, func(c *ta.Character) { tx.Say(apply(c)) }, s.edit(tx))
		}}.Draw(s.v)
	}
	// How far a rest heals depends on the wounds, but two phones that come to the same have had the same rest.
	key := characters.Key(s.id)
	return widget.Buttons(
		pass("New scene", "ends boosts", (*ta.Character).NewScene, func(tx *ui.Tx) { noteUsesBack(tx, s.id, perScene) }),
		pass("Rest an hour", "heals Minor", (*ta.Character).PassHour, func(tx *ui.Tx) { tx.Reset(key, "wounds/"+string(ta.Minor)) }),
		pass("New day", "heals, refills", (*ta.Character).NewDay, func(tx *ui.Tx) {
			noteUsesBack(tx, s.id, func(ta.Power) bool { return true })
			tx.Reset(key, "willpowerSpent")
			for _, severity := range ta.Severities() {
				tx.Reset(key, "wounds/"+string(severity))
			}
		}),
	)
}

// endingBoosts makes a change to each character, and asks first if it fells or kills any: a boost to Endurance is also health.
func endingBoosts(tx *ui.Tx, change func(*ta.Character), everyone ...*ta.Character) error {
	var fates []string
	for _, c := range everyone {
		before := c.State()
		if change(c); c.State() != before && c.State() != ta.Conscious && before != ta.Dead {
			fates = append(fates, fmt.Sprintf("Without it, %s is %s.", c.Name, c.State()))
		}
	}
	if fates == nil {
		return nil
	}
	return tx.Confirm("End the boost?", strings.Join(fates, " "), "End it anyway")
}
