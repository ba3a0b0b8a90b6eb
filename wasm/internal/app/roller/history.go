package roller

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// The history is bounded, so that it never crowds out a character.
const (
	mostRemembered = 20
	mostFaces      = 10
)

type pastRolls struct {
	// Rolls has the newest first.
	Rolls []pastRoll `json:"rolls"`
}

type pastRoll struct {
	Dice  string `json:"dice"`
	Total int    `json:"total"`
	// Name is a favourite's, and Outcome the total's. Others are the totals after the first, of several rolls.
	Name    string `json:"name,omitempty"`
	Outcome string `json:"outcome,omitempty"`
	Others  []int  `json:"others,omitempty"`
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

var history = &save.Kind[pastRolls]{Name: "dice-history", Noun: words.Message("dice history"), Device: true}

func remember(tx *ui.Tx, text, name string, rolled []dice.Roll) {
	entry := pastRoll{Dice: text, Name: name, Total: rolled[0].Total}
	for _, other := range rolled[1:] {
		entry.Others = append(entry.Others, other.Total)
	}
	if len(rolled) == 1 {
		entry.detail(rolled[0])
	}
	past := history.EditOnly(tx)
	past.Rolls = append([]pastRoll{entry}, past.Rolls[:min(len(past.Rolls), mostRemembered-1)]...)
}

func (p *pastRoll) detail(rolled dice.Roll) {
	if p.Outcome = rolled.Outcome; rolled.Goal != nil {
		p.Success = &rolled.Success
	}
	for _, term := range rolled.Terms {
		for _, die := range term.Dice {
			if len(p.Faces) == mostFaces {
				p.More++
			} else {
				p.Faces = append(p.Faces, pastFace{die.Value, die.Dropped})
			}
		}
	}
}

func historyList(v *ui.View) g.Node {
	past := history.Only(v).Rolls
	if len(past) == 0 {
		return nil
	}
	taps := map[string]g.Node{}
	return widget.Section(words.T("Earlier · tap to roll again"),
		h.Div(h.Class("dice-rows"), g.Map(past, func(entry pastRoll) g.Node {
			totals := []string{numeral.Format(entry.Total)}
			for _, total := range entry.Others {
				totals = append(totals, numeral.Format(total))
			}
			// The same roll may be listed many times, and each does the same.
			again := "again " + entry.Name + "|" + entry.Dice
			if taps[again] == nil {
				taps[again] = v.OnTap(again, roll(entry.Dice, entry.Name))
			}
			return h.Button(h.Type("button"), h.Class("card row wrap"), ui.Repeats(), taps[again],
				h.Span(h.Class("grow"), g.Text(widget.Facts(entry.Name, shortened(entry.Dice, 60))+" "), h.Small(entry.faces())),
				entry.verdict(), h.B(h.Span(h.Class("unseen"), g.Text(" "+words.T("gave")+" ")), g.Text(strings.Join(totals, ", "))),
			)
		})),
	)
}

func (p pastRoll) faces() g.Node {
	var nodes g.Group
	for _, die := range p.Faces {
		face := g.Text(numeral.Format(die.Value))
		if die.Dropped {
			face = h.S(face, h.Span(h.Class("unseen"), g.Text(words.T("{die} dropped", "die", ""))))
		}
		nodes = append(nodes, face, g.Text(" "))
	}
	return append(nodes, g.If(p.More > 0, g.Text(words.T("and {more} more", "more", p.More))))
}

func (p pastRoll) verdict() g.Node {
	switch {
	case p.Outcome != "":
		return h.Small(g.Text(" " + p.Outcome))
	case p.Success == nil:
		return nil
	case *p.Success:
		return h.Small(h.Class("good"), g.Text(" "+words.T("Success")))
	}
	return h.Small(h.Class("bad"), g.Text(" "+words.T("Failure")))
}
