// Package roller is the dice screen: a box and keypad, live odds, favourites and a history.
package roller

import (
	"cmp"
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Route is the screen. It rolls the expression in a "roll" query as the user arrives.
var Route = ui.Route{Pattern: "dice", Show: show, Enter: rollHandedOver}

// Kinds are the records that the screen keeps.
var Kinds = []save.AnyKind{favourites, history}

// A tray is the screen's passing state.
type tray struct {
	text string
	// last is the latest attempt to roll, and attempts counts them all.
	last     *attempt
	attempts int
	// fresh says that the text has just been rolled, so a new number starts over.
	fresh    bool
	moreKeys bool
}

// An attempt is a roll or a refusal of some text.
type attempt struct {
	text    string
	roll    dice.Roll
	refusal error
}

const boxID = "dice"

var state ui.Local[tray]

func show(v *ui.View) ui.Page {
	now := state.Get(v)
	forecast := ui.Memo(v, "forecast", now.text, func() forecast { return foresee(now.text) })
	return ui.Page{
		Title: "Dice", Tab: widget.DiceTab, Tools: v.RealDiceButton(), Wide: true,
		Body: ui.Columns(
			ui.Stack(
				h.Div(h.Class("card dice-result"), v.Status(result(now)), forecast.view(v, now)),
				favouriteButtons(v),
			),
			h.Div(h.Class("stack dice-lists"), historyList(v), forecast.figures(v), favouriteEditor(v), help(v), deviceLinks(v)),
		),
		Dock: dock(v, now, forecast),
	}
}

// deviceLinks stands in for the party screen, on a site that has none.
func deviceLinks(v *ui.View) g.Node {
	return g.If(!v.Games, ui.Buttons(ui.Link("Roll log", "#/log"), ui.Link("Backup", "#/backup"), ui.Link("Settings", "#/settings")))
}

func result(now tray) g.Node {
	if now.last == nil {
		return nil
	}
	// A new id replaces the element, so that the same result twice is seen and heard twice.
	id := h.ID("roll-" + strconv.Itoa(now.attempts))
	if now.last.refusal != nil {
		return h.P(id, h.Class("problem"), g.Text(ui.Sentence(now.last.refusal)))
	}
	return h.Div(id, h.Class("dice-latest"), widget.Roll(now.last.roll), h.Small(g.Text(now.last.text)))
}

func dock(v *ui.View, now tray, forecast forecast) g.Node {
	if panel := favouritePanel(v, now.text); panel != nil {
		return panel
	}
	button := ui.Button{Label: "Roll", Repeats: true, Style: ui.Primary}
	if forecast.chance != "" {
		button.Notes = []string{forecast.chance}
	}
	return h.Div(h.Class("stack dice-controls"),
		v.Form(roll(now.text, ""), func() g.Node {
			return h.Div(h.Class("row"),
				h.Input(h.ID(boxID), h.Type("text"), h.Aria("label", "Dice"), h.Value(now.text), h.Placeholder("3d+2 vs 15"),
					h.AutoComplete("off"), g.Attr("autocapitalize", "none"), g.Attr("autocorrect", "off"),
					g.Attr("spellcheck", "false"), g.Attr("enterkeyhint", "go"), v.OnInput("dice", write)),
				favouriteButton(v, now.text),
				v.Button(button),
			)
		}),
		keypad(v, now),
	)
}

// write puts text in the box. A refusal goes, as it was about other text.
func write(tx *ui.Tx, text string) error {
	now := state.Edit(tx)
	now.text, now.fresh = text, false
	if now.last != nil && now.last.refusal != nil {
		now.last = nil
	}
	return nil
}

// roll is the action that puts text in the box and rolls it. The name labels a roll that has no label.
func roll(text, name string) ui.Action {
	return func(tx *ui.Tx) error {
		now := state.Edit(tx)
		expr, err := dice.Parse(text)
		now.text, now.fresh, now.last = text, err == nil, &attempt{text: text, refusal: err}
		now.attempts++
		tx.Ask("top")
		if err == nil {
			rolled := expr.Roll(tx.Dice)
			rolled.Label = cmp.Or(rolled.Label, name)
			now.last.roll = rolled
			remember(tx, expr, rolled)
			tx.Log(rules.Report{
				Title: expr.String() + ": " + numeral.Format(rolled.Total),
				Steps: []rules.Step{{Text: shortened(rolled.Working(), longestLogged)}},
			})
		}
		return nil
	}
}

// longestLogged keeps one huge roll from pushing all others out of the log.
const longestLogged = 300

func shortened(text string, limit int) string {
	if short := fmt.Sprintf("%.*s", limit, text); short != text {
		return short + "…"
	}
	return text
}

func rollHandedOver(tx *ui.Tx) error {
	if !tx.Query.Has("roll") {
		return nil
	}
	// Without its query, the address can be reloaded and not roll again.
	tx.Replace("#/dice")
	return roll(tx.Query.Get("roll"), "")(tx)
}
