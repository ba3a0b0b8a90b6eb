// Package roller is the dice screen: a box and keypad, live odds, favourites and a history.
package roller

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Route is the screen. It rolls the expression in a "roll" query as the user arrives.
func Route(games ruleset.Games) ui.Route {
	return ui.Route{Pattern: "dice", Show: func(v *ui.View) ui.Page { return show(v, games) }, Enter: rollHandedOver}
}

// Kinds are the records that the screen keeps.
var Kinds = []save.AnyKind{favourites, history}

// A tray is the screen's unsaved work. What is exported outlasts a reload.
type tray struct {
	Text string `json:"text"`
	// Rest is the end of the text that the keys type in front of.
	Rest string `json:"rest,omitempty"`
	// Fresh says that the text has just been rolled, so a new number starts over.
	Fresh    bool `json:"fresh,omitempty"`
	moreKeys bool
	// last is the latest attempt to roll, and attempts counts them all.
	last     *attempt
	attempts int
}

// An attempt is the rolls, or the refusal, of some text.
type attempt struct {
	text    string
	exprs   []*dice.Expr
	rolls   []dice.Roll
	refusal error
	// title gives the totals in a line.
	title string
}

// plotOf numbers the different rolls. A repeat shares its number, and so its colour and its plot.
func (a *attempt) plotOf(roll int) int {
	return len(slices.Compact(slices.Clone(a.exprs[:roll+1]))) - 1
}

const boxID = "dice"

var state = ui.Local[tray]{Name: "dice"}

func show(v *ui.View, games ruleset.Games) ui.Page {
	now := state.Get(v)
	forecast := ui.Memo(v, "forecast", now.Text, func() forecast { return foresee(now.Text) })
	return ui.Page{
		Title: words.T("Dice"), Tab: widget.DiceTab, Tools: control.RealDiceButton(v), Wide: true,
		Body: widget.Columns(
			widget.Stack(
				h.Div(h.Class("card dice-result"), v.Status(result(v, now)), forecast.view(v, now), forecast.hints(v)),
				favouriteButtons(v), campaignRolls(v, games),
			),
			h.Div(h.Class("stack dice-lists"), historyList(v), gameExamples(v), forecast.figures(v), favouriteEditor(v), help(v), deviceLinks(v)),
		),
		Dock: dock(v, now, forecast),
	}
}

// deviceLinks stands in for the party screen, on a site that has none.
func deviceLinks(v *ui.View) g.Node {
	return g.If(!v.Games, widget.Buttons(widget.Link(words.T("Roll log"), "#/log"), widget.Link(words.T("Backup"), "#/backup"), widget.Link(words.T("Settings"), "#/settings")))
}

func result(v *ui.View, now tray) g.Node {
	if now.last == nil {
		return nil
	}
	// A new id replaces the element, so that the same result twice is seen and heard twice.
	id := h.ID("roll-" + strconv.Itoa(now.attempts))
	if now.last.refusal != nil {
		return h.P(id, h.Class("problem"), g.Text(words.Sentence(now.last.refusal)))
	}
	last := now.last
	if len(last.rolls) == 1 {
		return h.Div(id, h.Class("dice-latest"), widget.Roll(last.rolls[0]), h.Small(g.Text(last.text)), v.JournalButton("dice", last.title))
	}
	rows := make(g.Group, len(last.rolls))
	for i, roll := range last.rolls {
		roll.Label = widget.Facts(shortened(last.exprs[i].String(), 24), roll.Label)
		rows[i] = h.Div(h.Class(widget.Tone(last.plotOf(i))), widget.Roll(roll))
	}
	return h.Div(id, h.Class("dice-latest dice-several"), rows, v.JournalButton("dice", last.title))
}

func dock(v *ui.View, now tray, forecast forecast) g.Node {
	if panel := favouritePanel(v); panel != nil {
		return panel
	} else if panel := movePanel(v); panel != nil {
		return panel
	}
	button := control.Button{Label: words.T("Roll"), Key: "roll", Repeats: true, Style: control.Primary}
	if forecast.chance != "" {
		button.Notes = []string{forecast.chance}
	}
	return h.Div(h.Class("stack dice-controls"),
		v.Form(roll(now.Text, ""), func() g.Node {
			return h.Div(h.Class("row"),
				h.Input(h.ID(boxID), h.Type("text"), h.Aria("label", words.T("Dice")), h.Value(now.Text), h.Placeholder("3"+words.DieLetter()+"+2 vs 15"),
					h.AutoComplete("off"), g.Attr("autocapitalize", "none"), g.Attr("autocorrect", "off"),
					g.Attr("spellcheck", "false"), g.Attr("enterkeyhint", "go"), v.OnInput("dice", write)),
				favouriteButton(v, now.Text),
				button.Draw(v),
			)
		}),
		keypad(v, now),
	)
}

// write puts text in the box. A refusal goes, as it was about other text.
func write(tx *ui.Tx, text string) error {
	now := state.Edit(tx)
	now.Text, now.Rest, now.Fresh = text, "", false
	if now.last != nil && now.last.refusal != nil {
		now.last = nil
	}
	return nil
}

// roll is the action that puts text in the box and rolls it. The name labels a roll that has no label.
func roll(text, name string) ui.Action {
	return func(tx *ui.Tx) error {
		now := state.Edit(tx)
		exprs, err := rolls.Parse(text)
		last := &attempt{text: text, exprs: exprs, refusal: err}
		now.Text, now.Rest, now.Fresh, now.last = text, "", err == nil, last
		now.attempts++
		tx.Ask("top")
		if err == nil {
			last.roll(tx, name)
		}
		return nil
	}
}

func (a *attempt) roll(tx *ui.Tx, name string) {
	var totals []string
	var steps []rules.Step
	for _, expr := range a.exprs {
		rolled := rolls.Shown(expr).Roll(tx.Dice)
		rolled.Label = cmp.Or(rolled.Label, name)
		a.rolls = append(a.rolls, rolled)
		totals = append(totals, strings.TrimSpace(numeral.Format(rolled.Total)+" "+rolled.Outcome))
		steps = append(steps, rules.Step{Text: shortened(rolled.Working(), max(longestLogged/len(a.exprs), 50))})
	}
	text := strings.TrimSpace(a.text)
	remember(tx, text, name, a.rolls)
	a.title = words.Labelled(widget.Facts(name, text), strings.Join(totals, ", "))
	tx.Log(rules.Report{Title: a.title, Steps: steps})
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
