package table

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// feedLength is how many of the latest rolls every phone shows, and mostNews how many can stand in the tray.
const feedLength, mostNews = 12, 3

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

// Rolled passes on a roll that is the table's business.
func (t *Table) Rolled(tx *ui.Tx, address string, report rules.Report) {
	switch own := Kind.Only(tx.Before()); {
	case !own.active() || own.HideRolls || !t.inTheOpen(tx, own, address):
		return
	case own.Joined:
		t.rolls = latest(t.rolls, rollOf(report))
	default:
		t.feed = latest(t.feed, rollOf(report))
	}
	t.changes++
}

// inTheOpen reports whether a roll was made on the dice screen, for a character at the table, or in the fight that the players see.
// Any other, as in notes, a table or another fight, could give a secret away.
func (t *Table) inTheOpen(tx *ui.Tx, own *seating, address string) bool {
	store := tx.Before()
	fights := t.fightsOf(store, own)
	for _, fight := range fights {
		if within(address, fight) {
			return fight == own.shown(fights) || combat.ResultOf(fight) != nil && !slices.Contains(own.Unshown, fight.Key())
		}
	}
	party := records(store, own.Mine)
	if game, err := t.gameOf(store, own); err == nil {
		party = store.ListIn(game.Characters, own.Campaign)
	}
	return address == "#/dice" || slices.ContainsFunc(party, func(record *save.Record) bool { return tx.Edits(record.Key()) || within(address, record) })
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
		if t.peer(id).state != nil { // What a phone rolled before it linked is no news.
			s.Show(r.report())
		}
	}
}

// announceEnd tells the players how the fight that they were watching has ended.
func (t *Table) announceEnd(v *ui.View, fight *running) {
	if last := v.Record(t.watched); last != nil && combat.ResultOf(last) != nil {
		t.feed = latest(t.feed, rollOf(rules.Report{Title: "The fight is over: " + strings.ToLower(combat.ResultOf(last).Verdict())}))
	}
	if t.watched = ""; fight != nil {
		t.watched = fight.Key()
	}
}

func feedList(feed []roll, most int) g.Node {
	var entries g.Group
	for _, r := range slices.Backward(feed[max(len(feed)-most, 0):]) {
		entries = append(entries, h.P(h.Span(h.Class(string(r.Tone)), g.Text(r.report().Title+" ")), widget.Faces(r.Faces)))
	}
	return g.If(entries != nil, widget.Section("At the table", h.Div(h.Class("card feed"), entries)))
}
