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
	// Passages are the book's words on what has happened.
	Passages []Passage `json:"passages,omitempty"`
	// Breakdown, if set, is drawn in place of the Title, and says the same.
	Breakdown *Breakdown `json:"-"`
}

// HasDice reports whether anything was rolled.
func (r Report) HasDice() bool {
	return slices.ContainsFunc(r.Steps, func(step Step) bool { return len(step.Faces) > 0 })
}

// A Breakdown gives the result of an action on several targets, a line for each. Rest has whatever else it changed.
type Breakdown struct {
	Heading string
	Lines   []TargetLine
	Rest    string
}

// A TargetLine says how it went for one target, and by how much their health changed.
type TargetLine struct {
	Text   string
	Health int
}

// A Passage is some of a book's text. Address, if set, leads from the site's root to the whole of it.
type Passage struct {
	Text    string `json:"text"`
	Address string `json:"address,omitempty"`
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
	// ForPlayer is as much of the text as the players may see, where the rest is the GM's.
	ForPlayer string `json:"forPlayer,omitempty"`
}

// A Tone says whether a report is welcome to whoever acted. The zero value is neither.
type Tone string

// The tones of a report.
const (
	Good Tone = "good"
	Bad  Tone = "bad"
)
