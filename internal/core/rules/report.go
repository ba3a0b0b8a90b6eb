package rules

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
)

// A Report says what an action did, and shows the working.
type Report struct {
	Title string `json:"title"`
	Tone  Tone   `json:"tone,omitempty"`
	Steps []Step `json:"steps,omitempty"`
}

// Retold gives a report that was kept as text in the language now in use.
func (r Report) Retold() Report {
	r.Title, r.Steps = words.Retell(r.Title), retold(r.Steps)
	return r
}

func retold(steps []Step) []Step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].Text = words.Retell(steps[i].Text)
	}
	return steps
}

// A Step is one line of working, with the dice that it rolled.
type Step struct {
	// Label names the dice, as "to hit" or "damage" does.
	Label string `json:"label,omitempty"`
	Faces []int  `json:"faces,omitempty"`
	Text  string `json:"text"`
}

// A Tone says whether a report is welcome to whoever acted. The zero value is neither.
type Tone string

// The tones of a report.
const (
	Good Tone = "good"
	Bad  Tone = "bad"
)
