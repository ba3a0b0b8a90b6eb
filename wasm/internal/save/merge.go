package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/merge"
)

// version opens a record's history. That was checked as the record was read.
func (r *Record) version() *merge.Version {
	version, _ := merge.Open(r.kind.fields(), r.Data, r.History)
	return version
}

// Seen is the latest change that the record holds of each writer.
func (r *Record) Seen() map[string]int { return cmp.Or(r.History, &merge.History{}).Seen }

// Origin is the same for all copies of a record that can be merged.
func (r *Record) Origin() string {
	if r.History != nil {
		return r.History.Origin
	}
	return merge.OriginOf(r.Data)
}

// writerOf is the name under which this phone makes its next change to a record. No change's id may ever be used twice,
// so a copy that is imported gets a new name, and so does one that cannot be saved: its changes may reach
// another phone, and after a reload this one will not know that it made them.
func (s *Store) writerOf(r *Record) string {
	if r.Writer != "" && (s.failure == nil || s.unsavedWriters[r.Writer]) {
		return r.Writer
	}
	writer := NewRowID()
	if s.failure != nil {
		s.unsavedWriters[writer] = true
	}
	return writer
}

// rewritten makes the record that a changed history comes to, held to the game's rules. The sources are the other records that went into it.
func (s *Store) rewritten(r *Record, change func(writer string, version *merge.Version) *merge.Version, sources ...*Record) *Record {
	writer := s.writerOf(r)
	version := change(writer, r.version())
	record := settled(r, version, sources...)
	if record.Seen()[writer] > 0 {
		record.Writer = writer
	}
	return record
}

func settled(like *Record, version *merge.Version, sources ...*Record) *Record {
	data, sources := version.Data(), append([]*Record{like}, sources...)
	record, err := mended(data, sources)
	if err != nil {
		record = salvaged(data, sources)
	}
	record.History = version.History(record.Data)
	return record
}

func mended(data []byte, sources []*Record) (*Record, error) {
	like := sources[0]
	value, err := like.kind.decode(data)
	if err != nil {
		return nil, err
	}
	like.kind.mend(value, sources)
	return newRecord(like.kind, like.envelope, value)
}

// salvaged is for merged data that breaks a rule which the game cannot mend. It starts from one of the sources, the same one
// on every phone, and takes each merged field that it can. The history still holds the others.
func salvaged(data []byte, sources []*Record) *Record {
	start := slices.MinFunc(sources, func(a, b *Record) int { return bytes.Compare(a.Data, b.Data) })
	best := &Record{envelope: sources[0].envelope, kind: start.kind, value: start.value}
	best.Data = start.Data
	var merged, fields map[string]json.RawMessage
	_, _ = json.Unmarshal(data, &merged), json.Unmarshal(start.Data, &fields) // Both are objects.
	names := slices.Concat(slices.Sorted(maps.Keys(merged)), slices.Sorted(maps.Keys(fields)))
	// Most names stand twice, which gives a field that depends on a later one a second try.
	for _, name := range names {
		trial := maps.Clone(fields)
		if delete(trial, name); merged[name] != nil {
			trial[name] = merged[name]
		}
		text, _ := json.Marshal(trial) // Its parts are valid JSON.
		if record, err := mended(text, sources); err == nil {
			best, fields = record, trial
		}
	}
	return best
}

// following gives an edited record its history: that of the old one, and one change more.
func (s *Store) following(r, old *Record, intent merge.Intent) *Record {
	r.History, r.Writer, r.Edits, r.SetAside = old.History, old.Writer, old.Edits, old.SetAside
	if r.kind.fields() == nil || bytes.Equal(r.Data, old.Data) && intent.Resets == nil && intent.Occasion == "" {
		return r
	}
	var version *merge.Version
	if s.editedKey == old.Key() {
		version, _ = s.edited.Reopen(old.Data, old.History) // It was checked as the record was read.
	} else {
		version = old.version()
	}
	s.edited, s.editedKey = version, old.Key()
	intent.Shown = func(path string) (int, bool) { return old.kind.shown(old.value, merge.Names(path)) }
	if r.Writer = s.writerOf(old); version.Edit(r.Writer, r.Data, intent) {
		return settled(r, version)
	}
	r.History = version.History(r.Data)
	return r
}

// replayed is a record with the change from one of its versions to another made again, as a new change of its own.
func (s *Store) replayed(now, from, to *Record) *Record {
	record := s.rewritten(now, func(writer string, version *merge.Version) *merge.Version {
		version.Replay(writer, from.version(), to.version())
		return version
	}, to)
	if from.Binned != to.Binned {
		record.Binned = to.Binned
	}
	if from.Campaign != to.Campaign {
		record.Campaign = to.Campaign
	}
	return record
}

// A Merge is two versions of a record with a common history, of which theirs has something new.
type Merge struct {
	Mine, Theirs *Record
	// Result holds every change. What could not be settled is among its Questions.
	Result *Record
}

var errUnrelated = words.Error("the two versions have no history in common")

// mergeOf returns nil and no error if theirs has nothing new.
func (s *Store) mergeOf(mine, theirs *Record) (*Merge, error) {
	if mine.kind.fields() == nil || mine.Origin() != theirs.Origin() {
		return nil, errUnrelated
	}
	if !merge.Covers(mine.Seen(), theirs.Seen()) {
		return &Merge{mine, theirs, s.merged(mine, theirs)}, nil
	}
	// The same history with other values has been edited by hand. The data alone may also differ by each phone's rules.
	if merge.Covers(theirs.Seen(), mine.Seen()) && !bytes.Equal(mine.Data, theirs.Data) && !bytes.Equal(mine.version().Data(), theirs.version().Data()) {
		return nil, errUnrelated
	}
	return nil, nil
}

func (s *Store) merged(mine, theirs *Record) *Record {
	incoming, left := mine.withSetAside(theirs.version(), theirs.Seen())
	record := s.rewritten(mine, func(writer string, version *merge.Version) *merge.Version {
		return merge.Merge(writer, version, incoming)
	}, theirs)
	record.SetAside = left
	return record
}
