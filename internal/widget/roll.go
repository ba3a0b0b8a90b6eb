package widget

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/dice"
)

// A roll draws its dice as tiles, or else lists them as text on request, or else would stall the page.
const (
	mostTiles  = 40
	mostListed = 25_000
)

// Roll shows a total, whether it met its goal, and every die.
func Roll(roll dice.Roll) g.Node {
	return h.Div(h.Class("rolled"),
		h.B(h.Class("rolled-total"), g.Text(numeral.Format(roll.Total))), g.Text(" "),
		g.If(roll.Goal != nil || roll.Label != "", h.Div(verdict(roll), g.If(roll.Label != "", h.Div(g.Text(roll.Label+" "))))),
		rolledDice(roll),
	)
}

func verdict(roll dice.Roll) g.Node {
	if roll.Goal == nil {
		return nil
	}
	word := h.B(h.Class("bad"), g.Text("Failure "))
	if roll.Success {
		word = h.B(h.Class("good"), g.Text("Success "))
	}
	return g.Group{word, h.Div(h.Small(g.Text("for " + roll.Goal.String() + " ")))}
}

func rolledDice(roll dice.Roll) g.Node {
	count := 0
	for _, term := range roll.Terms {
		for _, die := range term.Dice {
			count += len(die.Rerolled()) + max(len(die.Added()), 1)
		}
	}
	if count > mostListed {
		return h.Small(g.Text(numeral.Count(count, "die", "dice") + ", too many to list"))
	}
	if count > mostTiles {
		return h.Details(h.Class("rolled-list"), h.Summary(g.Text("Show all "+numeral.Count(count, "die", "dice"))),
			h.P(h.TabIndex("0"), g.Text(roll.Working())))
	}
	var parts g.Group
	for _, term := range roll.Terms {
		parts = append(parts, arithmetic(term.Lead), g.If(len(roll.Terms) > 1 || len(term.Dice) == 0, h.Small(g.Text(term.Notation+" "))))
		for _, die := range term.Dice {
			parts = append(parts, tiles(die))
		}
	}
	return h.Div(h.Class("rolled-dice"), parts, arithmetic(roll.Tail))
}

func arithmetic(text string) g.Node {
	text = strings.TrimSpace(text)
	return g.If(text != "", h.B(g.Text(text+" ")))
}

// tiles draws a die after the values that it replaced. Each mark is a shape, and also words.
func tiles(die dice.Die) g.Node {
	var nodes g.Group
	for _, value := range die.Rerolled() {
		nodes = append(nodes, h.Span(h.Class("die rerolled"), g.Text(numeral.Format(value)), spoken(" rerolled, ")))
	}
	var marks []string
	if die.Exploded {
		marks = append(marks, "exploded")
	}
	if die.Dropped {
		marks = append(marks, "dropped")
	}
	if die.Counted {
		marks = append(marks, "counted")
	}
	marked := strings.TrimRight(" "+strings.Join(marks, " "), " ")
	tile := h.Span(h.Class("die"+marked), g.Text(numeral.Format(die.Value)), spoken(marked+", "))
	if die.Added() == nil {
		return append(nodes, tile)
	}
	added := make([]string, len(die.Added()))
	for i, value := range die.Added() {
		added[i] = numeral.Format(value)
	}
	return append(nodes, h.Span(h.Class("row"), tile, h.Small(g.Text("("+strings.Join(added, "+")+") "))))
}

func spoken(text string) g.Node { return h.Span(h.Class("unseen"), g.Text(text)) }
