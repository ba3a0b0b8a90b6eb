package roller

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// The history is bounded, so that it never crowds out a character.
const (
	mostRemembered = 20
	mostFaces      = 10
)

type rolls struct {
	// Rolls has the newest first.
	Rolls []pastRoll `json:"rolls"`
}

type pastRoll struct {
	Dice  string `json:"dice"`
	Total int    `json:"total"`
	// Success is nil unless the total was compared.
	Success *bool `json:"success,omitempty"`
	// Faces are the first dice, and More counts the rest.
	Faces []pastFace `json:"faces,omitempty"`
	More  int        `json:"more,omitempty"`
}

type pastFace struct {
	Value   int  `json:"value"`
	Dropped bool `json:"dropped,omitempty"`
}

var history = &save.Kind[rolls]{Name: "dice-history", Noun: "dice history", Device: true}

func remember(tx *ui.Tx, expr *dice.Expr, rolled dice.Roll) {
	entry := pastRoll{Dice: expr.String(), Total: rolled.Total}
	if rolled.Goal != nil {
		entry.Success = &rolled.Success
	}
	for _, term := range rolled.Terms {
		for _, die := range term.Dice {
			if len(entry.Faces) == mostFaces {
				entry.More++
			} else {
				entry.Faces = append(entry.Faces, pastFace{die.Value, die.Dropped})
			}
		}
	}
	past := history.EditOnly(tx)
	past.Rolls = append([]pastRoll{entry}, past.Rolls[:min(len(past.Rolls), mostRemembered-1)]...)
}

func historyList(v *ui.View) g.Node {
	past := history.Only(v).Rolls
	if len(past) == 0 {
		return nil
	}
	return ui.Section("Earlier · tap to roll again",
		h.Div(h.Class("dice-rows"), g.Map(past, func(entry pastRoll) g.Node {
			return h.Button(h.Type("button"), h.Class("card row wrap"), ui.Repeats(), v.OnTap("roll again "+entry.Dice, roll(entry.Dice, "")),
				h.Span(h.Class("grow"), g.Text(shortened(entry.Dice, 60)+" "), h.Small(entry.faces())),
				entry.verdict(), h.B(h.Span(h.Class("unseen"), g.Text(" gave ")), g.Text(numeral.Format(entry.Total))),
			)
		})),
	)
}

func (p pastRoll) faces() g.Node {
	var nodes g.Group
	for _, die := range p.Faces {
		face := g.Text(numeral.Format(die.Value))
		if die.Dropped {
			face = h.S(face, h.Span(h.Class("unseen"), g.Text(" dropped")))
		}
		nodes = append(nodes, face, g.Text(" "))
	}
	return append(nodes, g.If(p.More > 0, g.Text("and "+numeral.Format(p.More)+" more")))
}

func (p pastRoll) verdict() g.Node {
	switch {
	case p.Success == nil:
		return nil
	case *p.Success:
		return h.Small(h.Class("good"), g.Text(" Success"))
	}
	return h.Small(h.Class("bad"), g.Text(" Failure"))
}
