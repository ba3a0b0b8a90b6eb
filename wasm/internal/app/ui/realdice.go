package ui

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/dice"
)

// mostFaceButtons is the largest die whose faces each get a button; a larger one is typed.
const mostFaceButtons = 20

// askForDice is the panel that takes the faces on the table, for an action that ran out of them.
func (v *View) askForDice(r run) g.Node {
	s, short := v.session, r.Short
	resume := func(faces []int) {
		r.Faces = faces
		s.resume(r)
	}
	add := func(faces ...int) { resume(slices.Concat(r.Faces, faces)) }
	key := func(label string, do func()) g.Node {
		return h.Button(h.Type("button"), h.Class("button"), Repeats(), v.on("tap", "face "+label, func(Event) { do() }), g.Text(label))
	}
	var entry g.Group
	if faces := slices.Compact(facesOf(short)); len(faces) <= mostFaceButtons {
		for _, face := range faces {
			entry = append(entry, key(numeral.Format(face), func() { add(face) }))
		}
		columns := len(faces)
		if columns > 6 {
			columns = 5
		}
		entry = g.Group{h.Div(h.Class("face-keys"), h.Style("--columns:"+strconv.Itoa(columns)), entry)}
	} else {
		entry = g.Group{v.typedFace(short, add)}
	}
	return v.panel("Real dice: "+wanted(short), v.stopWaiting(),
		g.If(r.Shown != nil, widget.Report(rules.Report{Steps: r.Shown})),
		h.P(h.Class("row faces-so-far"), h.Aria("live", "polite"),
			h.Span(h.Class("unseen"), g.Text("Next: "+wanted(short)+". ")),
			h.Small(g.Text("So far")), widget.Faces(r.Faces)),
		entry,
		Grid(
			key("Take one back", func() { resume(r.Faces[:max(len(r.Faces)-1, 0)]) }),
			key("Roll these for me", func() {
				possible := facesOf(short)
				faces := s.Dice.Roll(short.Count, len(possible), "")
				for i, rank := range faces {
					faces[i] = possible[rank-1]
				}
				add(faces...)
			}),
		),
	)
}

func facesOf(short *dice.Shortage) (faces []int) {
	if short.Faces != nil {
		return slices.Clone(*short.Faces)
	}
	for face := short.Low; face <= short.High; face++ {
		faces = append(faces, face)
	}
	return faces
}

func wanted(short *dice.Shortage) string {
	count := strconv.Itoa(short.Count)
	needed := count + "d" + strconv.Itoa(short.High)
	if short.Faces != nil {
		needed = numeral.Count(short.Count, "die", "dice")
	} else if short.Low != 1 {
		needed = count + "dF"
	}
	_, err := dice.Parse(short.Purpose)
	rest, same := strings.CutPrefix(short.Purpose, needed)
	switch {
	case strings.Contains(needed, strings.TrimLeft(short.Purpose, "0123456789")):
		// Plain notation, such as "3d6", says nothing more as a purpose.
		return needed
	case err != nil:
		return needed + ", " + short.Purpose
	case same && strings.TrimLeft(rest, "0123456789") == rest:
		return short.Purpose
	}
	return needed + " for " + short.Purpose
}

func (v *View) typedFace(short *dice.Shortage, add func(...int)) g.Node {
	submit := v.on("submit", "face", func(event Event) {
		// Percentile dice show 100 as 00.
		if short.High == 100 && strings.TrimSpace(event.Value) == "00" {
			event.Value = "100"
		}
		if face, err := numeral.Parse(event.Value, short.Low, short.High); err != nil {
			v.session.refuse(errors.New("the face " + err.Error()))
		} else {
			add(face)
		}
	})
	return h.Form(h.Class("row"), submit,
		h.Input(h.ID("face-"+strconv.Itoa(short.Given)), h.Aria("label", "Face"), g.Attr("inputmode", "numeric"),
			h.AutoComplete("off"), h.Data("focus", "")),
		h.Button(h.Class("button go"), Repeats(), g.Text("Enter")),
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
