package protocol

import (
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Format is how a phone stores what a table shares. Phones whose formats differ would misread each other's records, so they wait.
type Format struct {
	Version int `json:"version"`
	// Fields holds the ruleset.Game's StoredFields of each game that has any.
	Fields map[string]string `json:"fields,omitempty"`
}

// A Mismatch is how another phone's format differs from this one's.
type Mismatch int

// The ways in which two formats can stand.
const (
	Matching Mismatch = iota
	TheirsIsOlder
	TheirsIsNewer
	OtherFields
)

// Format is this phone's, for one game, or with none named for all.
func (t *Connection) Format(game string) Format {
	own := Format{Version: save.Version, Fields: map[string]string{}}
	for _, played := range t.Games {
		if played.StoredFields != "" && (game == "" || game == played.System.ID) {
			own.Fields[played.System.ID] = played.StoredFields
		}
	}
	return own
}

// Explain says who must update, given the name of the other phone's user.
func (m Mismatch) Explain(name string) string {
	switch m {
	case TheirsIsOlder:
		return words.T("Not linked: {name} has an older version of the app, and must update it. Nothing is lost meanwhile.", "name", name)
	case TheirsIsNewer:
		return words.T("Not linked: {name} has a newer version of the app. Update this phone. Nothing is lost meanwhile.", "name", name)
	default:
		return words.T("Not linked: {name} has another version of this game’s sheets. Both phones should update. Nothing is lost meanwhile.", "name", name)
	}
}
