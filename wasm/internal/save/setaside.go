package save

import (
	"encoding/json"
	"slices"

	"github.com/tableside/tableside/wasm/internal/merge"
)

// mostSetAside is how many versions a record keeps aside.
const mostSetAside = 3

// A setAside is a version that Undo has forgotten along with an import. It holds this phone's own edits since that import,
// and their undoing. Another phone may have had an edit without its undoing, so the version is merged back in if the import returns.
type setAside struct {
	// After is what the record had seen with the import.
	After   map[string]int  `json:"after"`
	History *merge.History  `json:"history"`
	Data    json.RawMessage `json:"data"`
}

// forgetting is a record taken from one of its versions to another, as if what lies between had never arrived.
// Reversing another phone's changes instead would undo them on that phone too.
func (s *Store) forgetting(now, from, to *Record) *Record {
	record := to.clone()
	// Changes under the old name are being forgotten, so the next needs a new one.
	record.Writer, record.Edits, record.SetAside = "", "", now.SetAside
	if !merge.Covers(from.Seen(), now.Seen()) {
		record.SetAside = append(slices.Clone(now.SetAside[max(len(now.SetAside)+1-mostSetAside, 0):]), setAside{from.Seen(), now.History, now.Data})
	}
	version, left := record.withSetAside(record.version(), record.Seen())
	if len(left) < len(record.SetAside) {
		record = settled(record, version)
		record.SetAside = left
	}
	return record
}

// withSetAside joins to a version those set aside whose import has been seen again. It also returns the others.
func (r *Record) withSetAside(version *merge.Version, seen map[string]int) (_ *merge.Version, left []setAside) {
	for _, aside := range r.SetAside {
		if !merge.Covers(seen, aside.After) {
			left = append(left, aside)
		} else if old, err := merge.Open(r.kind.fields(), aside.Data, aside.History); err == nil && aside.History != nil && aside.History.Origin == r.Origin() {
			version = merge.Join(version, old)
		}
	}
	return version, left
}
