package table

import (
	"fmt"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// feedLength is how many of the latest rolls every phone shows, and mostNews how many can stand in the tray.
const feedLength, mostNews = 12, 3

// An entry is one line of the feed: an event of the fight, or else a roll made on a sheet or the dice screen.
// A roll has a headline and dice, and no working, which could give away a foe's numbers.
type entry struct {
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

func rollOf(report rules.Report) entry {
	e := entry{ID: save.NewID(), Title: report.Title, Tone: report.Tone}
	for _, step := range report.Steps {
		e.Faces = append(e.Faces, step.Faces...)
	}
	return e.bounded()
}

// mostFaces is how many dice of a roll, or of one group, are shown.
const mostFaces = 12

// bounded keeps, of what another phone has sent, only a roll of a fair size.
func (e entry) bounded() entry {
	return entry{ID: fmt.Sprintf("%.20s", e.ID), Who: e.Who, Title: fmt.Sprintf("%.200s", e.Title), Tone: e.Tone, Faces: e.Faces[:min(len(e.Faces), mostFaces)]}
}

// report puts an entry into words. Each step is a group of dice, with its name.
func (e entry) report(game ruleset.Game) rules.Report {
	report := rules.Report{Title: widget.Facts(e.Who, e.Title), Tone: e.Tone}
	if e.Faces != nil {
		report.Steps = []rules.Step{{Faces: e.Faces}}
	}
	if e.Event != nil && game.Combat != nil {
		report = game.Combat.Wording.Report(*e.Event)
		report.Steps = nil
		for _, step := range e.Event.Steps {
			report.Steps = append(report.Steps, rules.Step{Faces: step.Faces[:min(len(step.Faces), mostFaces)], Text: step.Label})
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

func latest(entries []entry, more ...entry) []entry {
	entries = slices.Concat(entries, more)
	return entries[max(len(entries)-feedLength, 0):]
}

// Rolled passes on a roll that is the table's business.
func (t *Table) Rolled(tx *ui.Tx, address string, report rules.Report) {
	if own := Kind.Only(tx.Before()); own.active() && !own.HideRolls && t.inTheOpen(tx, own, address) {
		t.rolls = latest(t.rolls, rollOf(report))
		t.changes++
	}
}

// inTheOpen reports whether a roll was made on the dice screen, for a character at the table, or for the drops of a fight that the players saw.
// Any other, as in notes or a roll table, could give a secret away. What is rolled in a fight reaches the feed as its events.
func (t *Table) inTheOpen(tx *ui.Tx, own *seating, address string) bool {
	store := tx.Before()
	for _, record := range t.fightsOf(store, own) {
		if within(address, record) {
			return address != record.Address() && combat.ResultOf(record) != nil && !slices.Contains(own.Unshown, record.Key())
		}
	}
	party := records(store, own.Mine)
	if game, err := t.gameOf(store, own); err == nil {
		party = store.ListIn(game.Characters, own.Campaign)
	}
	return address == "#/dice" || slices.ContainsFunc(party, func(record *save.Record) bool { return tx.Edits(record.Key()) || within(address, record) })
}

// hearRolls adds to the feed a player's rolls that are new. Which those are is saved, so that a reload brings none back.
func (t *Table) hearRolls(s *ui.Session, id string, rolls []entry) {
	rolls = latest(rolls)
	heard := Kind.Only(s.Store).Seats[id].Heard
	rolls = rolls[slices.IndexFunc(rolls, func(roll entry) bool { return roll.bounded().ID == heard })+1:]
	if len(rolls) == 0 {
		return
	}
	editSeating(s, func(_ *ui.Tx, own *seating) {
		for _, roll := range rolls {
			roll = roll.bounded()
			roll.Who = t.nameOf(s.Store, id)
			own.Feed, own.Seats[id].Heard = latest(own.Feed, roll), roll.ID
			if t.peer(id).state != nil { // What a phone rolled before it linked is no news.
				s.Show(roll.report(ruleset.Game{}))
			}
		}
	})
}

// updateFeed adds the GM's rolls and the shown fight's new events to the feed, and marks those that have been undone.
// It reads the fight's own log, so it is right whichever phone, tab or screen made the change.
func (t *Table) updateFeed(s *ui.Session, byPlayer bool) {
	own := Kind.Only(s.Store)
	feed, seen := latest(own.Feed, t.rolls...), map[save.Key]int{}
	fights := t.fightsOf(s.Store, own)
	shown := own.shown(fights)
	for _, record := range fights {
		key, state := record.Key(), combat.StateOf(record)
		if state.Result != nil && key != own.Shown && !slices.ContainsFunc(feed, func(e entry) bool { return e.Fight == key }) {
			continue
		}
		if feed = markUndone(feed, key, state); state.Latest() > 0 {
			seen[key] = state.Latest()
		}
		if record != shown && key != own.Shown {
			continue
		}
		for _, event := range state.Log[max(len(state.Log)-feedLength, 0):] {
			heard, visible := fight.Viewer{FoeHealth: true}.Hears(event)
			if event.Serial > own.Seen[key] && visible && isNews(event) && (byPlayer || !own.HideRolls || heard.Steps == nil) {
				feed = addEvent(feed, key, heard)
			}
		}
	}
	if t.rolls = nil; !maps.Equal(seen, own.Seen) || len(feed) > 0 && encode(feed) != encode(own.Feed) {
		editSeating(s, func(_ *ui.Tx, edited *seating) { edited.Feed, edited.Seen = feed, seen })
	}
}

// isNews leaves out what the fight screen shows by itself, and a character's roll on their sheet, which arrives as a roll.
func isNews(e fight.Event) bool {
	routine := []fight.Kind{fight.RoundBegan, fight.TurnEnded, fight.TookTurn, fight.Reordered}
	return !slices.Contains(routine, e.Kind) && (e.Title == "" || e.First().Target.Foe)
}

// markUndone also brings up to date an override that more taps have added to.
func markUndone(feed []entry, key save.Key, state *fight.State) []entry {
	for i, e := range feed {
		if e.Fight != key || e.Event == nil || e.Undone {
			continue
		}
		if at := len(state.Log) - 1 - (state.Latest() - e.Event.Serial); at >= len(state.Log) {
			feed[i].Undone = true
		} else if at >= 0 && e.Event.Kind == fight.Overridden {
			heard, _ := fight.Viewer{FoeHealth: true}.Hears(state.Log[at])
			feed[i].Event = &heard
		}
	}
	return feed
}

// addEvent gives one that is redone its old line back.
func addEvent(feed []entry, key save.Key, event fight.Event) []entry {
	for i, e := range feed {
		if e.Fight == key && encode(e.Event) == encode(event) {
			feed[i].Undone = false
			return feed
		}
	}
	return latest(feed, entry{ID: save.NewID(), Event: &event, Fight: key})
}

// feedFor is the feed as a player may see it.
func feedFor(viewer fight.Viewer, feed []entry) (seen []entry) {
	for _, e := range feed {
		if e.Event == nil {
			seen = append(seen, e.bounded())
		} else if event, visible := viewer.Hears(*e.Event); visible {
			seen = append(seen, entry{ID: e.ID, Event: &event, Undone: e.Undone})
		}
	}
	return seen
}

func feedList(game ruleset.Game, feed []entry, most int) g.Node {
	var lines g.Group
	for _, e := range slices.Backward(feed[max(len(feed)-most, 0):]) {
		report := e.report(game)
		lines = append(lines, h.P(h.Span(h.Class(string(report.Tone)), g.Text(report.Title+" ")), g.Map(report.Steps, func(step rules.Step) g.Node {
			return g.Group{g.If(step.Text != "", h.Small(g.Text(step.Text+" "))), widget.Faces(step.Faces)}
		})))
	}
	return g.If(lines != nil, widget.Section(words.T("At the table"), h.Div(h.Class("card feed"), lines)))
}
