package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/tableside/tableside/wasm/internal/merge"
)

// An Upgrade brings a kind's value from one version of the format to the next. It must give the same result on every phone.
// The history is for one that changes how a field is merged, and the data is as that history knows it.
type Upgrade[T any] func(value *T, history *merge.History, data []byte)

// upgrades holds the step from each version to the next. A record takes every step from its own version on.
var upgrades = map[int]func(*Record){
	1: addCampaignAndRowIDs,
	2: upgradeMergedValue,
}

// upgraded makes a record of a value that an earlier version stored.
func upgraded(kind AnyKind, header envelope, value any) (*Record, error) {
	record := &Record{envelope: header, kind: kind, value: value}
	for ; record.Version < Version; record.Version++ {
		upgrades[record.Version](record)
	}
	return newRecord(kind, record.envelope, value)
}

// addCampaignAndRowIDs is the step from version 1, whose records join a campaign that has their game's id.
func addCampaignAndRowIDs(r *Record) {
	if r.Campaign = ""; r.kind.describe().inCampaign {
		r.Campaign = gameOf(r.Kind)
	}
	r.kind.upgrade(r.Version, r.value, &merge.History{}, r.Data)
	nameRows(r.kind, r.ID, r.value)
}

// upgradeMergedValue is the step from version 2, most of which is left to each kind. Copies of a record that no one has edited
// know each other by their data, so where that changes, a history has to remember what it was.
func upgradeMergedValue(r *Record) {
	// Version 2 may have sent changes under this name that it could not save.
	r.Writer = ""
	nameRows(r.kind, r.ID, r.value)
	before, _ := json.Marshal(r.value) // It has just been decoded.
	history := cmp.Or(r.History, &merge.History{Origin: merge.OriginOf(before)})
	r.kind.upgrade(r.Version, r.value, history, before)
	if after, _ := json.Marshal(r.value); !bytes.Equal(before, after) && r.kind.fields() != nil {
		r.History = history
	}
}

// nameRows gives an id to each row that has none, the same on every phone.
func nameRows(kind AnyKind, record string, value any) {
	for i, id := range kind.rowsOf(value) {
		*id = cmp.Or(*id, RowIDFor(record+" "+strconv.Itoa(i)))
	}
}
