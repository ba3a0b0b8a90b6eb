package roller

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// mostCampaignRolls keeps a long sheet from pushing the history out of reach.
const mostCampaignRolls = 8

// rolling is the id of the character whose rolls are on offer.
var rolling = ui.Local[string]{Name: "rolling"}

// campaignRolls offers those of a character in the current campaign.
func campaignRolls(v *ui.View, games ruleset.Games) g.Node {
	if len(games) == 0 {
		return nil
	}
	_, game := games.CurrentCampaign(v)
	party := v.List(game.Characters)
	if len(party) == 0 || game.Checks.Of == nil {
		return nil
	}
	character := party[max(slices.IndexFunc(party, func(c *save.Record) bool { return c.ID == rolling.Get(v) }), 0)]
	checks := game.Checks.Of(v, character)
	who := control.Choice[string]{Label: words.T("Whose rolls"), Key: "whose rolls", HideLabel: true, Value: character.ID, Set: rolling.Set}
	for _, other := range party {
		who.Options = append(who.Options, control.Option[string]{Value: other.ID, Label: other.Title()})
	}
	heading := words.T("{name}’s rolls", "name", character.Title())
	if game.Checks.CountsSuccesses {
		heading = words.N(game.Checks.Difficulty, "{name}’s rolls, and the chance of at least {count} success", "{name}’s rolls, and the chance of at least {count} successes", "name", character.Title())
	} else if game.Checks.Difficulty != 0 {
		heading = words.T("{name}’s rolls, and the chance to reach {total}", "name", character.Title(), "total", game.Checks.Difficulty)
	}
	buttons := g.Map(checks[:min(len(checks), mostCampaignRolls)], func(check ruleset.Check) g.Node {
		return control.Button{
			Label: check.Name, Key: "check " + character.ID + check.Name, Notes: []string{widget.Facts(check.Notes(game.Checks.Difficulty)...)},
			Refusal: check.Refusal, Repeats: true,
			Do: func(tx *ui.Tx) error {
				rolled, err := check.Roll(tx)
				state.Edit(tx).last = nil
				tx.Ask("top")
				title := words.Labelled(character.Title()+", "+check.Name, widget.Facts(numeral.Format(rolled.Total), rolled.Outcome))
				return tx.Tell(rules.Report{Title: title, Steps: rolled.Steps}, err)
			},
		}.Draw(v)
	})
	return g.If(len(checks) > 0 || len(party) > 1, widget.Section(heading, g.If(len(party) > 1, who.Menu(v)), widget.Grid(buttons)))
}
