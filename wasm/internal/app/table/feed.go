package table

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// feedLength is how many of the latest rolls every phone shows.
const feedLength = 12

// A roll is one entry of the feed. It holds a headline and dice, and no working, which would give away a foe's numbers.
type roll struct {
	ID    string     `json:"id"`
	Who   string     `json:"who,omitempty"`
	Title string     `json:"title"`
	Tone  rules.Tone `json:"tone,omitempty"`
	Faces []int      `json:"faces,omitempty"`
}

func rollOf(report rules.Report) roll {
	r := roll{ID: save.NewID(), Title: report.Title, Tone: report.Tone}
	for _, step := range report.Steps {
		r.Faces = append(r.Faces, step.Faces...)
	}
	return r.bounded()
}

func (r roll) bounded() roll {
	r.ID, r.Title, r.Faces = fmt.Sprintf("%.20s", r.ID), fmt.Sprintf("%.200s", r.Title), r.Faces[:min(len(r.Faces), 12)]
	if r.Tone != rules.Good && r.Tone != rules.Bad {
		r.Tone = ""
	}
	return r
}

func (r roll) report() rules.Report {
	report := rules.Report{Title: r.Title, Tone: r.Tone}
	if r.Who != "" {
		report.Title = r.Who + " · " + r.Title
	}
	if r.Faces != nil {
		report.Steps = []rules.Step{{Faces: r.Faces}}
	}
	return report
}

func latest(rolls []roll, more ...roll) []roll {
	rolls = slices.Concat(rolls, more)
	return rolls[max(len(rolls)-feedLength, 0):]
}

// Rolled passes on the rolls of the dice screen, the sheets and the fights. Those in notes, tables and rules stay private.
func (t *Table) Rolled(store *save.Store, address string, report rules.Report) {
	own := Kind.Only(store)
	game, _, _ := strings.Cut(strings.TrimPrefix(address, "#/"), "/")
	_, ofGame := t.games.Find(game)
	switch {
	case !ofGame && address != "#/dice":
	case own.Joined:
		t.rolls = latest(t.rolls, rollOf(report))
	case own.Campaign != "" && !own.HideRolls && (!ofGame || store.InHand(game) == own.Campaign):
		t.feed = latest(t.feed, rollOf(report))
	}
	t.changes++
}

// hearRolls adds to the feed a player's rolls that are new since their last state.
func (t *Table) hearRolls(s *ui.Session, id string, rolls []roll) {
	var heard []roll
	_ = decode(t.peer(id).state, map[string]any{"rolls": &heard}) // It was read as it arrived.
	for _, r := range latest(rolls) {
		same := func(other roll) bool { return other.ID == r.ID }
		if r = r.bounded(); slices.ContainsFunc(heard, same) || slices.ContainsFunc(t.feed, same) {
			continue
		}
		r.Who = t.nameOf(s.Store, id)
		t.feed = latest(t.feed, r)
		s.Show(r.report())
	}
}

func feedList(feed []roll, most int) g.Node {
	var entries g.Group
	for _, r := range slices.Backward(feed[max(len(feed)-most, 0):]) {
		entries = append(entries, widget.Report(r.report()))
	}
	return g.If(entries != nil, ui.Section("At the table", ui.Card(entries)))
}
