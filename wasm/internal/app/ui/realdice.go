package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
)

// askForDice is the panel that takes the faces on the table, for an action that ran out of them.
func (v *View) askForDice(r run) g.Node { return v.facesPanel(r, v.stopWaiting(), v.session.resume) }

// FacesPanel is the same panel for an action that runs on another phone. Enter gives the action for the faces so far.
func (v *View) FacesPanel(short *dice.Shortage, faces []int, enter func(faces []int) Action, cancel Action) g.Node {
	return v.facesPanel(run{Faces: faces, Short: short}, v.OnTapAnytime("close", cancel), func(r run) {
		v.session.perform(attempt{action: enter(r.Faces)})
	})
}

func (v *View) facesPanel(r run, onDismiss g.Node, resume func(run)) g.Node {
	s, pad := v.session, widget.FacePad{Faces: r.Faces, Short: r.Short}
	press := func(entry string) {
		var err error
		if r.Faces, err = pad.Press(entry, s.Dice); err != nil {
			s.refuse(err)
		} else {
			resume(r)
		}
	}
	return v.panel(pad.Title(), onDismiss,
		g.If(r.Shown != nil, h.Div(h.Class("working-so-far"), widget.Report(rules.Report{Steps: r.Shown}))),
		pad.View(
			func(label string) g.Node { return v.on("tap", "face "+label, func(Event) { press(label) }) },
			func() g.Node { return v.on("submit", "face", func(event Event) { press(event.Value) }) },
		),
	)
}

// mostShownSteps keeps the faces' keys on the screen.
const mostShownSteps = 3

// stepsWithin returns the latest of the working that rests only on the first so many faces.
func stepsWithin(reports []rules.Report, faces int) (known []rules.Step) {
	var steps []rules.Step
	for _, report := range reports {
		steps = append(steps, report.Steps...)
	}
	for i, step := range steps {
		if faces -= len(step.Faces); faces < 0 {
			break
		}
		// A step with no dice may follow from some that are still to come.
		if len(step.Faces) > 0 {
			known = steps[:i+1]
		}
	}
	return known[max(len(known)-mostShownSteps, 0):]
}
