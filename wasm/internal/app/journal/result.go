package journal

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
		g.Map(result.Details(), func(fact save.Fact) g.Node { return h.P(h.Small(g.Text(fact.Label+": ")), g.Text(fact.Text)) }),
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
	Outcome Outcome `json:"outcome"`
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
		return fmt.Errorf("“%.40s” is no way to end", r.Outcome)
	case r.At < 0 || r.At > latestTime || min(r.Rounds, r.Pay) < 0 || max(r.Rounds, r.Pay) > largest:
		return errors.New("a result has an impossible number")
	}
	return nil
}

// Verdict words the outcome, as in "Won in 3 rounds".
func (r *Result) Verdict() string {
	return words.Capital(string(r.Outcome)) + widget.When(r.Rounds > 0, " in "+numeral.Count(r.Rounds, "round", "rounds"))
}

// Details lists the rest of what is known.
func (r *Result) Details() (facts []save.Fact) {
	for _, fact := range []save.Fact{
		{Label: "Against", Text: words.Tally(r.Foes)}, {Label: "Fell", Text: strings.Join(r.Fallen, ", ")},
		{Label: "Drops", Text: words.Tally(r.Drops)}, {Label: "Pay", Text: widget.When(r.Pay > 0, numeral.Format(r.Pay))},
	} {
		if fact.Text != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}
