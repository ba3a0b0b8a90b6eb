package protocol

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/save"
)

// FeedLength is how many of the latest entries every phone shows.
const FeedLength = 12

// A FeedEntry is one line of the feed: an event of the fight, or else a roll made on a sheet or the dice screen.
// A roll has a headline and dice, and no working, which could give away a foe's numbers.
type FeedEntry struct {
	ID    string     `json:"id"`
	Who   string     `json:"who,omitempty"`
	Title string     `json:"title,omitempty"`
	Tone  rules.Tone `json:"tone,omitempty"`
	Faces []int      `json:"faces,omitempty"`

	Event *fight.Event `json:"event,omitempty"`
	// Fight is the event's, and stays on the GM's phone. Undone marks one that has been taken back.
	Fight  save.Key `json:"fight,omitempty"`
	Undone bool     `json:"undone,omitempty"`
}

// RollOf makes an entry of a roll.
func RollOf(report rules.Report) FeedEntry {
	e := FeedEntry{ID: save.NewID(), Title: words.InEnglish(report.Title), Tone: report.Tone}
	for _, step := range report.Steps {
		e.Faces = append(e.Faces, step.Faces...)
	}
	return e.Bounded()
}

// mostFaces is how many dice of a roll, or of one group, are shown.
const mostFaces = 12

// Bounded keeps, of what another phone has sent, only a roll of a fair size.
func (e FeedEntry) Bounded() FeedEntry {
	return FeedEntry{ID: fmt.Sprintf("%.20s", e.ID), Who: e.Who, Title: fmt.Sprintf("%.200s", e.Title), Tone: e.Tone, Faces: e.Faces[:min(len(e.Faces), mostFaces)]}
}

// Report puts an entry into words. Each step is a group of dice, with its name.
func (e FeedEntry) Report(game ruleset.Game) rules.Report {
	// Some rolls name their roller already, as in "Ann: Monomate".
	if rest, named := strings.CutPrefix(e.Title, e.Who); named && strings.IndexAny(strings.TrimSpace(rest), ":：·,、") == 0 {
		e.Who = ""
	}
	report := rules.Report{Title: widget.Facts(e.Who, words.DiceInReport(words.Retell(e.Title))), Tone: e.Tone}
	if e.Faces != nil {
		report.Steps = []rules.Step{{Faces: e.Faces}}
	}
	if e.Event != nil && game.Combat != nil {
		report = game.Combat.Wording.Report(*e.Event)
		report.Steps = nil
		for _, step := range e.Event.Steps {
			report.Steps = append(report.Steps, rules.Step{Faces: step.Faces[:min(len(step.Faces), mostFaces)], Text: cmp.Or(words.DiceInReport(words.Retell(step.ForPlayer)), labelOf(step))})
		}
	}
	if e.Undone {
		return rules.Report{Title: words.T("Taken back: {event}", "event", report.Title)}
	}
	if report.Tone != rules.Good && report.Tone != rules.Bad {
		report.Tone = ""
	}
	return report
}

// labelOf names dice whose working is the GM's. A move's amount is labelled in English, and any other die by its author.
func labelOf(step rules.Step) string {
	for _, label := range []words.Message{words.Message("Damage"), words.Message("Healing")} {
		if target, is := strings.CutSuffix(step.Label, string(label)); is && (target == "" || strings.HasSuffix(target, " · ")) {
			return target + label.String()
		}
	}
	return step.Label
}

// Latest returns a new list of as many entries as the feed holds.
func Latest(entries []FeedEntry, more ...FeedEntry) []FeedEntry {
	entries = slices.Concat(entries, more)
	return entries[max(len(entries)-FeedLength, 0):]
}
