package combat

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/numbering"
)

// emblemOf gives twins the same one.
func emblemOf(card fight.Card) g.Node {
	if card.Foe {
		card.Name = numbering.Unnumbered(card.Name)
	}
	return widget.FighterEmblem(card.Emblem, card.Name, card.Foe)
}

// EventCard draws an event large: who acted, the harm done, and each group of dice under its name. The report is its wording.
func (s Screen) EventCard(event fight.Event, report rules.Report) g.Node {
	actor := fight.Card{Who: event.Actor}
	if at := slices.IndexFunc(s.View.Cards, func(card fight.Card) bool { return card.ID == actor.ID }); at >= 0 {
		actor = s.View.Cards[at]
	}
	harm := 0
	for _, effect := range event.Effects {
		if effect.Kind == fight.Harmed {
			harm += effect.Amount
		}
	}
	title, targets := report.Title, g.Node(nil)
	if report.Breakdown != nil {
		title, targets, harm = report.Breakdown.Heading, widget.TargetLines(report.Breakdown), 0
	}
	critical := s.Game.Criticals[event.Grade]
	return h.Div(h.Class(widget.Classes("card event", string(report.Tone))),
		h.Div(h.Class("row"), g.If(actor.Name != "", emblemOf(actor)),
			h.P(h.Class("grow"), h.B(g.Text(title+" ")), g.If(critical != "", widget.Chip(critical))),
			g.If(harm > 0, h.B(h.Class("harm"), h.Aria("hidden", "true"), g.Text(numeral.Format(-harm)))),
		),
		targets,
		g.If(report.Steps != nil, h.Div(h.Class("row wrap"), g.Map(report.Steps, func(step rules.Step) g.Node {
			return h.Span(h.Class("dice-group"), h.Small(g.Text(step.Text+" ")), widget.Faces(step.Faces))
		}))),
		widget.Passages(report.Passages),
	)
}

// lookAtTarget describes the foe who was last tapped.
func (s Screen) lookAtTarget() g.Node {
	for _, card := range s.View.Cards {
		if tapped := s.Plan.Targets; len(tapped) > 0 && card.ID == tapped[len(tapped)-1] && card.Look != "" {
			return h.P(h.Class("look"), h.Small(h.B(g.Text(words.Lead(card.Name))), g.Text(card.Look)))
		}
	}
	return nil
}
