package backups

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/backup"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An arrival is a file or link on its way in.
type arrival struct {
	backup.Contents
	fault error
	// parts is set for a file, and tooLarge once storage has refused all of it.
	parts    []*part
	tooLarge bool
}

var (
	importing ui.Local[arrival]
	// answers holds the answers that the user has chosen in a preview, by questionKey.
	answers ui.Local[map[string]int]
)

// shownAtOnce is the most records that a preview tells of.
const shownAtOnce = 10

// take stores all of a plan that needs no choice between versions.
func take(tx *ui.Tx, plan save.Plan) rules.Report {
	tx.MustFit()
	for _, record := range plan.New {
		tx.Take(record)
	}
	var merged []*save.Record
	for _, m := range plan.Merges {
		tx.Merge(m)
		for _, question := range m.Result.Questions() {
			if answer, chosen := answers.Get(tx)[questionKey(m, question)]; chosen {
				tx.Answer(m.Mine.Key(), question, answer)
			}
		}
		merged = append(merged, m.Result)
	}
	*answers.Edit(tx) = nil
	report := rules.Report{Title: words.T("Nothing new to add")}
	if len(plan.New)+len(merged) > 0 {
		report = rules.Report{Title: widget.Facts(
			widget.When(len(plan.New) > 0, words.T("Imported {names}", "names", titles(plan.New))),
			widget.When(len(merged) > 0, words.T("Updated {names}", "names", titles(merged))),
		), Tone: rules.Good}
	}
	noteCount(&report, len(plan.Same), words.N(len(plan.Same), "{count} record was here already.", "{count} records were here already."))
	noteCount(&report, len(plan.Held), words.N(len(plan.Held), "{count} record is here from a newer version, and stays.", "{count} records are here from a newer version, and stay."))
	return report
}

func noteCount(report *rules.Report, count int, text string) {
	if count > 0 {
		report.Steps = append(report.Steps, rules.Step{Text: text})
	}
}

func titles(records []*save.Record) string {
	if len(records) > 4 {
		return words.N(len(records), "{count} record", "{count} records")
	}
	names := make([]string, len(records))
	for i, record := range records {
		names[i] = record.Title()
	}
	return words.List(names)
}

// accept takes an arrival with its defaults. Of two versions that cannot be merged, the one here stays,
// unless the other was handed over to replace it.
func accept(tx *ui.Tx, in arrival) {
	plan := tx.Before().Plan(in.Records)
	if in.HandOver {
		for _, conflict := range plan.Conflicts {
			plan.New = append(plan.New, conflict.Theirs)
		}
		plan.Conflicts = nil
	}
	report := take(tx, plan)
	for _, picture := range save.PicturesOf(in.Records) {
		if jpeg := in.Pictures[picture.Hash]; jpeg != nil {
			tx.KeepPicture(picture, jpeg)
		}
	}
	for _, conflict := range plan.Conflicts {
		tx.Decline(conflict)
	}
	noteCount(&report, len(plan.Conflicts), words.N(len(plan.Conflicts), "{count} record differs: yours stays, and theirs is in the bin.", "{count} records differ: yours stay, and theirs are in the bin."))
	noteCount(&report, in.Unreadable, words.N(in.Unreadable, "{count} damaged or newer record stays in the file: keep the file.", "{count} damaged or newer records stay in the file: keep the file."))
	tx.Say(report)
}

// changes tells what accepting a plan would do to the records that are here.
func changes(v *ui.View, in arrival, plan save.Plan) g.Node {
	return g.Group{
		ui.Each(v, plan.Merges[:min(len(plan.Merges), shownAtOnce)], func(m save.Merge) string { return string(m.Mine.Key()) },
			func(m save.Merge) g.Node { return mergeCard(v, m) }),
		g.If(len(plan.Merges) > shownAtOnce, widget.Hint(words.N(len(plan.Merges)-shownAtOnce, "{count} more record is merged in the same way.", "{count} more records are merged in the same way."))),
		conflicts(v, plan),
		g.If(len(plan.Conflicts) > 0 && in.HandOver, widget.Hint(words.T("Accept takes theirs wherever you have not chosen."))),
		g.If(len(plan.Conflicts) > 0 && !in.HandOver, widget.Hint(words.T("Accept keeps yours wherever you have not chosen."))),
	}
}

func questionKey(m save.Merge, question merge.Question) string {
	return string(m.Mine.Key()) + " " + question.Path
}

func mergeCard(v *ui.View, m save.Merge) g.Node {
	theirs, mine := save.Differences(m.Mine, m.Result), save.Differences(m.Theirs, m.Result)
	// What both changed is told once, among theirs.
	mine = slices.DeleteFunc(mine, func(d save.Difference) bool {
		return !strings.Contains(d.Theirs, "\n") && slices.ContainsFunc(theirs, func(other save.Difference) bool { return other.Label == d.Label })
	})
	return widget.Section(m.Mine.Title(),
		g.Map(m.Result.Questions(), func(question merge.Question) g.Node {
			key := questionKey(m, question)
			return manage.QuestionCard("", question, func(i int, answer string) g.Node {
				chosen := maps.Collect(maps.All(answers.Get(v)))
				current, answered := chosen[key]
				chosen[key] = i
				return control.Button{Label: answer, Key: fmt.Sprint(question.Path, " ", i), Do: answers.Becomes(chosen)}.Toggle(v, answered && current == i)
			})
		}),
		g.If(len(m.Result.Questions()) > 0, widget.Hint(words.T("You can answer later, on either phone. Until then the first answer stands."))),
		told(words.T("From the other phone"), theirs), told(words.T("Yours, kept"), mine),
	)
}

// told lists changes, each from a Difference's Mine to its Theirs.
func told(heading string, differences []save.Difference) g.Node {
	return g.If(len(differences) > 0, h.Div(h.Class("card told"), h.Small(g.Text(heading)), g.Map(differences, func(d save.Difference) g.Node {
		return h.P(h.Class("row"), h.Span(h.Class("grow"), g.Text(d.Label+" ")), h.B(g.Text(Change(d.Mine, d.Theirs))))
	})))
}

// longestQuoted is the most of a text that is told as it stands.
const longestQuoted = 40

// Change words how a fact has changed.
func Change(from, to string) string {
	if !strings.Contains(from+to, "\n") {
		from, to = differingParts(from, to), differingParts(to, from)
	}
	switch {
	case strings.Contains(from+to, "\n") || len(from)+len(to) > 2*longestQuoted:
		old := strings.Split(from, "\n")
		if added := slices.DeleteFunc(strings.Split(to, "\n"), func(line string) bool { return slices.Contains(old, line) }); len(added) > 0 {
			return words.N(len(added), "{count} new line", "{count} new lines")
		}
		return words.T("shortened")
	case from == "":
		return to
	default:
		return from + " → " + cmp.Or(to, words.T("none"))
	}
}

// differingParts is a line of facts without those that another has too.
func differingParts(line, other string) string {
	const separator = " · "
	shared := strings.Split(other, separator)
	return widget.Facts(slices.DeleteFunc(strings.Split(line, separator), func(part string) bool { return slices.Contains(shared, part) })...)
}
