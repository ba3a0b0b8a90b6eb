package widget

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// A roll draws its dice as tiles, or else lists them as text on request, or else would stall the page.
const (
	mostTiles  = 40
	mostListed = 25_000
)

// Roll shows a total, its name, whether it met its goal, and every die.
func Roll(roll dice.Roll) g.Node {
	total, space := g.Text(numeral.Format(roll.Total)), g.Text(" ")
	headline := g.Group{h.B(h.Class("rolled-total"), total), space}
	if roll.Outcome != "" {
		headline = g.Group{h.B(h.Class("rolled-outcome"), g.Text(roll.Outcome)), space, h.B(total), space}
	}
	return h.Div(h.Class("rolled"), headline,
		g.If(roll.Goal != nil || roll.Label != "", h.Div(verdict(roll), g.If(roll.Label != "", h.Div(g.Text(roll.Label+" "))))),
		rolledDice(roll),
	)
}

// DieShape draws text on the outline of a die with this many sides.
func DieShape(sides int, text string) g.Node {
	return h.Span(h.Class("shape"), h.Data("sides", strconv.Itoa(sides)), g.Text(text))
}

func verdict(roll dice.Roll) g.Node {
	if roll.Goal == nil {
		return nil
	}
	word := h.B(h.Class("bad"), g.Text(words.T("Failure ")))
	if roll.Success {
		word = h.B(h.Class("good"), g.Text(words.T("Success ")))
	}
	return g.Group{word, h.Div(h.Small(g.Text(words.T("for {goal} ", "goal", roll.Goal.String()))))}
}

func rolledDice(roll dice.Roll) g.Node {
	count := 0
	for _, term := range roll.Terms {
		for _, die := range term.Dice {
			count += len(die.Rerolled()) + max(len(die.Added()), 1)
		}
	}
	if count > mostListed {
		return h.Small(g.Text(words.T("{count}, too many to list", "count", words.N(count, "{count} die", "{count} dice"))))
	}
	if count > mostTiles {
		return h.Details(h.Class("rolled-list"), h.Summary(g.Text(words.T("Show all {count}", "count", words.N(count, "{count} die", "{count} dice")))),
			h.P(h.TabIndex("0"), g.Text(roll.Working())))
	}
	var parts g.Group
	for _, term := range roll.Terms {
		parts = append(parts, arithmetic(term.Lead), g.If(len(roll.Terms) > 1 || len(term.Dice) == 0, h.Small(g.Text(words.Dice(term.Notation)+" "))))
		for _, die := range term.Dice {
			parts = append(parts, tiles(die, term.Sides))
		}
	}
	return h.Div(h.Class("rolled-dice"), parts, arithmetic(roll.Tail))
}

func arithmetic(text string) g.Node {
	text = strings.TrimSpace(text)
	return g.If(text != "", h.B(g.Text(text+" ")))
}

// tiles draws a die after the values that it replaced. Each mark is a shape, and also words.
func tiles(die dice.Die, sides int) g.Node {
	var nodes g.Group
	for _, value := range die.Rerolled() {
		nodes = append(nodes, h.Span(h.Class("die rerolled"), DieShape(sides, numeral.Format(value)), spoken(" "+words.T("rerolled")+", ")))
	}
	// The tile stands where a message names the die.
	classes, said := "die", ""
	if die.Exploded {
		classes, said = classes+" exploded", words.T("{die} exploded", "die", said)
	}
	if die.Dropped {
		classes, said = classes+" dropped", words.T("{die} dropped", "die", said)
	}
	if die.Counted {
		classes, said = classes+" counted", words.T("{die} counted", "die", said)
	}
	if die.Failed {
		classes, said = classes+" failed", words.T("{die} failed", "die", said)
	}
	tile := h.Span(h.Class(classes), DieShape(sides, numeral.Format(die.Value)), spoken(said+", "))
	var story []string
	for _, value := range die.Added() {
		story = append(story, numeral.Format(value))
	}
	if story == nil && die.Face() != die.Value {
		story = []string{words.T("was {face}", "face", die.Face())}
	}
	if story == nil {
		return append(nodes, tile)
	}
	return append(nodes, h.Span(h.Class("row"), tile, h.Small(g.Text("("+strings.Join(story, "+")+") "))))
}

func spoken(text string) g.Node { return h.Span(h.Class("unseen"), g.Text(text)) }
