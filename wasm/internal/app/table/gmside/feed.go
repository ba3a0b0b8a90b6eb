package gmside

import (
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// hearRolls adds to the feed a player's rolls that are new. Which those are is saved, so that a reload brings none back.
func (t *GM) hearRolls(s *ui.Session, id string, rolls []protocol.FeedEntry) {
	rolls = protocol.Latest(rolls)
	heard := protocol.Kind.Only(s.Store).Seats[id].Heard
	rolls = rolls[slices.IndexFunc(rolls, func(roll protocol.FeedEntry) bool { return roll.Bounded().ID == heard })+1:]
	if len(rolls) == 0 {
		return
	}
	protocol.EditSeating(s, func(_ *ui.Tx, own *protocol.Seating) {
		for _, roll := range rolls {
			roll = roll.Bounded()
			roll.Who = t.NameOf(s.Store, id)
			own.Feed, own.Seats[id].Heard = protocol.Latest(own.Feed, roll), roll.ID
			if t.Peer(id).State != nil { // What a phone rolled before it linked is no news.
				s.Show(roll.Report(ruleset.Game{}))
			}
		}
	})
}

// UpdateFeed adds the GM's rolls and the shown fight's new events to the feed, and marks those that have been undone.
// It reads the fight's own log, so it is right whichever phone, tab or screen made the change.
func (t *GM) UpdateFeed(s *ui.Session, byPlayer bool) {
	own := protocol.Kind.Only(s.Store)
	feed, seen := protocol.Latest(own.Feed, t.Rolls...), map[save.Key]int{}
	fights := t.FightsOf(s.Store, own)
	shown := own.ShownFight(fights)
	for _, record := range fights {
		key, state := record.Key(), combat.StateOf(record)
		if feed = markUndone(feed, key, state); state.Latest() > 0 {
			seen[key] = state.Latest()
		}
		if record != shown && key != own.Shown {
			continue
		}
		for _, event := range state.Log[max(len(state.Log)-protocol.FeedLength, 0):] {
			heard, visible := fight.Viewer{FoeHealth: true}.Hears(event)
			if event.Serial > own.Seen[key] && visible && isNews(event) && (byPlayer || !own.HideRolls || heard.Steps == nil) {
				feed = addEvent(feed, key, heard)
			}
		}
	}
	if t.Rolls = nil; !maps.Equal(seen, own.Seen) || len(feed) > 0 && protocol.Encode(feed) != protocol.Encode(own.Feed) {
		protocol.EditSeating(s, func(_ *ui.Tx, edited *protocol.Seating) { edited.Feed, edited.Seen = feed, seen })
	}
}

// isNews leaves out what the fight screen shows by itself, and a character's roll on their sheet, which arrives as a roll.
func isNews(e fight.Event) bool {
	routine := []fight.Kind{fight.RoundBegan, fight.TurnEnded, fight.TookTurn, fight.Reordered}
	return !slices.Contains(routine, e.Kind) && (e.Title == "" || e.First().Target.Foe)
}

// markUndone also brings up to date an override that more taps have added to.
func markUndone(feed []protocol.FeedEntry, key save.Key, state *fight.State) []protocol.FeedEntry {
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
func addEvent(feed []protocol.FeedEntry, key save.Key, event fight.Event) []protocol.FeedEntry {
	for i, e := range feed {
		if e.Fight == key && protocol.Encode(e.Event) == protocol.Encode(event) {
			feed[i].Undone = false
			return feed
		}
	}
	return protocol.Latest(feed, protocol.FeedEntry{ID: save.NewID(), Event: &event, Fight: key})
}

// feedFor is the feed as a player may see it.
func feedFor(viewer fight.Viewer, feed []protocol.FeedEntry) (seen []protocol.FeedEntry) {
	for _, e := range feed {
		if e.Event == nil {
			seen = append(seen, e.Bounded())
		} else if event, visible := viewer.Hears(*e.Event); visible {
			seen = append(seen, protocol.FeedEntry{ID: e.ID, Event: &event, Undone: e.Undone})
		}
	}
	return seen
}
