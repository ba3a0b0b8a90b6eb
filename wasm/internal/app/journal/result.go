package journal

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/save"
)

// ResultCard tells how something ended.
func ResultCard(heading string, result *Result, more ...g.Node) g.Node {
	tone := map[Outcome]string{Won: "good", Lost: "bad"}[result.Outcome]
	return h.Div(h.Class("card result"), h.B(h.Class(tone), g.Text(heading)),
		g.Map(result.Details(), func(fact save.Fact) g.Node { return h.P(h.Small(g.Text(words.Lead(fact.Label))), g.Text(fact.Text)) }),
		g.Group(more),
	)
}

// An Outcome is how a fight or a mission ended.
type Outcome string

// The outcomes. One that was called off, or whose game names no winner, has just Ended.
const (
	Won   Outcome = "won"
	Lost  Outcome = "lost"
	Ended Outcome = "ended"
)

// A Result is what is remembered of a fight or a mission. It holds names, since it outlasts those who bore them.
type Result struct {
	Outcome Outcome `json:"outcome,omitempty"`
	// At is in Unix milliseconds, and 0 where it is not known.
	At     int64    `json:"at,omitempty"`
	Rounds int      `json:"rounds,omitempty"`
	Pay    int      `json:"pay,omitempty"`
	Foes   []string `json:"foes,omitempty"`
	Fallen []string `json:"fallen,omitempty"`
	Drops  []string `json:"drops,omitempty"`
}

// Check refuses what no play could have written.
func (r *Result) Check() error {
	const latestTime, largest = 253402300800000, 1_000_000_000
	switch {
	case !slices.Contains([]Outcome{Won, Lost, Ended}, r.Outcome):
		return words.Error("“{outcome}” is no way to end", "outcome", words.Clip(r.Outcome, 40))
	case r.At < 0 || r.At > latestTime || min(r.Rounds, r.Pay) < 0 || max(r.Rounds, r.Pay) > largest:
		return words.Error("a result has an impossible number")
	}
	return nil
}

// Verdict words the outcome, as in "Won in 3 rounds".
func (r *Result) Verdict() string {
	if r.Rounds == 0 {
		return map[Outcome]string{Won: words.T("Won"), Lost: words.T("Lost"), Ended: words.T("Ended")}[r.Outcome]
	}
	return map[Outcome]string{
		Won:   words.N(r.Rounds, "Won in {count} round", "Won in {count} rounds"),
		Lost:  words.N(r.Rounds, "Lost in {count} round", "Lost in {count} rounds"),
		Ended: words.N(r.Rounds, "Ended in {count} round", "Ended in {count} rounds"),
	}[r.Outcome]
}

// Details lists the rest of what is known.
func (r *Result) Details() (facts []save.Fact) {
	for _, fact := range []save.Fact{
		{Label: words.T("Against"), Text: words.Tally(r.Foes)}, {Label: words.T("Fell"), Text: words.List(r.Fallen)},
		{Label: words.T("Drops"), Text: words.Tally(r.Drops)}, {Label: words.T("Pay"), Text: widget.When(r.Pay > 0, numeral.Format(r.Pay))},
	} {
		if fact.Text != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}
