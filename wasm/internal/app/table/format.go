package table

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A format is how a phone stores what a table shares. Phones whose formats differ would misread each other's records, so they wait.
type format struct {
	Version int `json:"version"`
	// Fields holds the ui.Game's StoredFields of each game that has any.
	Fields map[string]string `json:"fields,omitempty"`
}

// A mismatch is how another phone's format differs from this one's.
type mismatch int

const (
	matching mismatch = iota
	theirsIsOlder
	theirsIsNewer
	otherFields
)

// format is this phone's, for one game, or with none named for all.
func (t *Table) format(game string) format {
	own := format{Version: save.Version, Fields: map[string]string{}}
	for _, played := range t.games {
		if played.StoredFields != "" && (game == "" || game == played.System.ID) {
			own.Fields[played.System.ID] = played.StoredFields
		}
	}
	return own
}

// checkFormat compares the format in a phone's state with this phone's. Only the table's game matters:
// the GM's phone knows which that is, and sends the fields of no other.
func (t *Table) checkFormat(id, game string, state mirror.State) error {
	var theirs format
	if err := decode(state, map[string]any{"format": &theirs}); err != nil {
		return err
	}
	found := matching
	for name, fields := range t.format(game).Fields {
		if cmp.Or(theirs.Fields[name], fields) != fields {
			found = otherFields
		}
	}
	if theirs.Version < save.Version {
		found = theirsIsOlder
	} else if theirs.Version > save.Version {
		found = theirsIsNewer
	}
	t.setMismatch(id, found)
	return nil
}

func (t *Table) setMismatch(id string, found mismatch) {
	p := t.peer(id)
	if found == p.mismatch {
		return
	}
	p.mismatch = found
	if t.changes++; found != matching {
		p.state, p.offer, p.refusals, p.requests = nil, nil, nil, nil
		t.player, t.wantsUpdate = player{rolls: t.rolls}, true
	}
}

// mismatched is the id of a phone at the table that this one cannot link with, or empty.
func (t *Table) mismatched(own *seating) string {
	for _, id := range slices.Sorted(maps.Keys(t.peers)) {
		if t.peers[id].mismatch != matching && (own.Joined || own.Seats[id] != nil) {
			return id
		}
	}
	return ""
}

// explain says who must update, given the name of the other phone's user.
func (m mismatch) explain(name string) string {
	return map[mismatch]string{
		theirsIsOlder: "Not linked: " + name + " has an older version of the app, and must update it.",
		theirsIsNewer: "Not linked: " + name + " has a newer version of the app. Update this phone.",
		otherFields:   "Not linked: " + name + " has another version of this game’s sheets. Both phones should update.",
	}[m] + " Nothing is lost meanwhile."
}
