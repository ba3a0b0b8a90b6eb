package move

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

// Called is a verdict's outcome, and then its marks.
func (v Verdict) Called() []string {
	return slices.DeleteFunc(slices.Concat([]string{v.Name}, v.Marks), func(name string) bool { return name == "" })
}

// Passages lists the text of each outcome that has come about.
func (r *Result) Passages() (all []rules.Passage) {
	for _, verdict := range r.Verdicts {
		if o := verdict.Outcome; o != nil && (o.Text != "" || o.Page != nil) {
			if passage := (rules.Passage{Text: o.Text, Address: o.Page.String()}); !slices.Contains(all, passage) {
				all = append(all, passage)
			}
		}
	}
	return all
}

// Noteworthy lists the changes that are worth a mention: each value once, and of a list, only the move's own row.
func (a *Attempt) Noteworthy(result *Result) (shown []Change) {
	for _, c := range result.Changes {
		if c.List != nil && (a.Row == nil || c.Row != a.Row.ID) {
			continue
		}
		if at := slices.IndexFunc(shown, func(other Change) bool { return other.Who == c.Who && other.Path == c.Path }); at >= 0 {
			shown[at].To = c.To
		} else {
			shown = append(shown, c)
		}
	}
	return slices.DeleteFunc(shown, func(c Change) bool { return c.From == c.To })
}

// Report words the result of a move that was made outside a fight.
func (a *Attempt) Report(result *Result) rules.Report {
	report, verdict := rules.Report{Title: a.RevisedTitle(a.Title(), result), Passages: result.Passages()}, result.Verdicts[0]
	for _, step := range result.Steps {
		report.Steps = append(report.Steps, rules.Step{Faces: step.Faces, Text: step.Text})
	}
	parts := verdict.Called()
	switch roll := result.Roll; {
	case verdict.Name != "":
	case roll != nil && roll.Outcome != "":
		parts = slices.Insert(parts, 0, words.Current().Number(roll.Total), roll.Outcome)
	case roll != nil && roll.Goal != nil && roll.Success:
		parts, report.Tone = slices.Insert(parts, 0, words.T("{roll}, success", "roll", roll.Total)), rules.Good
	case roll != nil && roll.Goal != nil:
		parts, report.Tone = slices.Insert(parts, 0, words.T("{roll}, failure", "roll", roll.Total)), rules.Bad
	case verdict.Outcome == nil && len(verdict.Dice) > 0:
		parts = slices.Insert(parts, 0, words.Current().Number(verdict.Dice[len(verdict.Dice)-1].Total))
	}
	if o := verdict.Outcome; o != nil && a.Targets != "" {
		parts = append(parts, sent(verdict)...)
	}
	report.Title = words.Labelled(report.Title, words.List(parts))
	var changes []string
	for _, c := range a.Noteworthy(result) {
		changes = append(changes, c.Label()+" "+c.Shown(c.From)+" → "+c.Shown(c.To))
	}
	for _, marked := range result.Marked {
		changes = append(changes, marked.String())
	}
	if changes != nil && len(parts) > 0 {
		report.Title += ". " + words.Capital(words.List(changes))
	} else {
		report.Title = words.Labelled(report.Title, words.List(changes))
	}
	return report
}

// sent words what a move would do to a target who is not at hand.
func sent(verdict Verdict) (parts []string) {
	if verdict.Outcome.Deal != nil {
		parts = append(parts, words.T("deals {amount}", "amount", verdict.Deal))
	}
	if verdict.Outcome.Heal != nil {
		parts = append(parts, words.T("heals {amount}", "amount", verdict.Heal))
	}
	for _, name := range verdict.Outcome.Give {
		parts = append(parts, words.T("gives {condition}", "condition", name.Value))
	}
	return parts
}

func (m Marked) String() string {
	if m.Ended {
		return words.T("no longer {condition}", "condition", m.Condition)
	}
	return words.T("now {condition}", "condition", m.Condition)
}
