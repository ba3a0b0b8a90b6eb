package widget

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

// Faces draws plain dice.
func Faces(faces []int) g.Node {
	if len(faces) == 0 {
		return nil
	}
	return h.Span(h.Class("faces"), g.Map(faces, func(face int) g.Node {
		// The space keeps a screen reader from running 4 and 5 together as 45.
		return g.Group{h.Span(h.Class("die"), g.Text(numeral.Format(face))), g.Text(" ")}
	}))
}

// working draws a line for each step.
func working(steps []rules.Step) g.Node {
	return g.Map(steps, func(step rules.Step) g.Node {
		return h.P(Faces(step.Faces), h.Span(g.Text(step.Text)))
	})
}

// Report draws what an action did, above its working.
func Report(report rules.Report) g.Node { return Reports([]rules.Report{report}) }

// Reports draws every headline before any working, so that none is out of sight.
func Reports(reports []rules.Report) g.Node {
	var headlines g.Group
	var steps []rules.Step
	var passages []rules.Passage
	for _, report := range reports {
		headlines, steps = append(headlines, headline(report)), append(steps, report.Steps...)
		passages = append(passages, report.Passages...)
	}
	// A long passage would push the dice out of sight.
	const shortPassage = 120
	if slices.ContainsFunc(passages, func(passage rules.Passage) bool { return len(passage.Text) > shortPassage }) {
		return h.Div(h.Class("report"), headlines, working(steps), Passages(passages))
	}
	return h.Div(h.Class("report"), headlines, Passages(passages), working(steps))
}

// Passages draws the book's words on a result, each with a link to the whole of them.
func Passages(passages []rules.Passage) g.Node {
	return g.Map(passages, func(passage rules.Passage) g.Node {
		// An imported fight's log could hold any address, so only one among the rules is linked.
		inBook := strings.HasPrefix(passage.Address, "rules/")
		return h.Div(h.Class("passage"), h.Dir("auto"), g.Text(passage.Text+" "), g.If(inBook, h.A(h.Href(passage.Address), g.Text(words.T("Open the page")))))
	})
}

// TargetLines draws a breakdown, all but its heading.
func TargetLines(breakdown *rules.Breakdown) g.Node {
	return g.Group{
		g.Map(breakdown.Lines, func(line rules.TargetLine) g.Node {
			return h.P(h.Class("target-line"), h.Span(g.Text(line.Text+" ")), g.If(line.Health != 0, h.B(g.Text(numeral.Signed(line.Health)))))
		}),
		g.If(breakdown.Rest != "", h.P(g.Text(breakdown.Rest))),
	}
}

func headline(report rules.Report) g.Node {
	if report.Breakdown != nil {
		return g.Group{h.B(h.Class(string(report.Tone)), g.Text(report.Breakdown.Heading)), TargetLines(report.Breakdown)}
	}
	return g.If(report.Title != "", h.B(h.Class(string(report.Tone)), g.Text(report.Title)))
}

// Bar draws how full something is. The figures must also stand beside it as text.
func Bar(value, full int) g.Node {
	share := 100 * min(max(value, 0), full) / max(full, 1)
	return h.Span(h.Class("bar"), h.Style("--share:"+strconv.Itoa(share)+"%"))
}
