// Package save keeps the user's records: one versioned JSON text to a storage key.
//
// A [Kind] gives typed access to a [Store]. Edits gather in a [Change], which
// is checked and written whole or not at all, and can be undone. Text that
// cannot be read is kept and reported, never overwritten. docs/save-format.md
// gives the format.
package save

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/rolllog"
)

// Storage is one site's part of the browser's localStorage. An absent key reads as "".
type Storage interface {
	// Starts gives every key, with up to this many characters of its text.
	Starts(length int) (map[string]string, error)
	Get(key string) (string, error)
	// Set stores text, or removes the key if the text is empty.
	Set(key, text string) error
}

// A Clock gives the time in Unix milliseconds. A time.Time in a struct would
// link its parsing and formatting into the WebAssembly.
type Clock func() int64

// A Store holds the records in memory, in step with its Storage.
type Store struct {
	// NameOfGame names a campaign that has no record of its own.
	NameOfGame func(game string) string

	storage Storage
	clock   Clock
	kinds   map[string]AnyKind

	records map[Key]*Record
	faults  map[Key]error
	texts   map[Key]string
	// unread holds the records that have yet to be read, and unreadOn their keys by shelf, the last changed last.
	unread   map[Key]stub
	unreadOn map[shelf][]Key
	// skimmed names the kind that Skim has been given.
	skimmed string
	// unsaved holds, for each key whose text is not yet written, what storage had.
	unsaved map[Key]string
	// unsavedWriters holds the writers' names that were made while storage was failing.
	unsavedWriters map[string]bool
	// destroyed holds the unsaved deletions that the user asked for, which are never one half of a larger action.
	destroyed map[Key]bool
	// lists holds each kind's records outside the bin, oldest first.
	lists map[shelf][]*Record
	// oldestCampaigns is worked out from the lists, as they were at the revision campaignsAt. Campaigns has the preferred ones first.
	oldestCampaigns, campaigns []Entry[Campaign]
	campaignsAt                int
	preferred                  []string
	// vanished holds the records that left storage without passing through the bin.
	vanished map[Key]*Record
	// edited is the version that the latest edit left of the record at editedKey, which speeds the next.
	edited    *merge.Version
	editedKey Key

	// failure is that of the last write, and readFailure that of the last Refresh.
	failure, readFailure error

	lastStamp  int64
	revision   int
	undo, redo []step
	recent     []recentEdit
	// keptUndo holds the steps before those in undo, from before the page was left.
	keptUndo string
	// journal is the last one seen of another tab, and journalSeen when.
	journal     string
	journalSeen int64
}

// Open loads a Store. It works even if the storage does not; see Failure.
func Open(storage Storage, clock Clock, kinds ...AnyKind) *Store {
	s := &Store{
		storage: storage, clock: clock, campaignsAt: -1, kinds: map[string]AnyKind{Campaigns.Name: Campaigns},
		NameOfGame: func(game string) string { return game },
		records:    map[Key]*Record{}, faults: map[Key]error{}, texts: map[Key]string{},
		unsaved: map[Key]string{}, unsavedWriters: map[string]bool{}, destroyed: map[Key]bool{},
		lists: map[shelf][]*Record{}, vanished: map[Key]*Record{}, unread: map[Key]stub{}, unreadOn: map[shelf][]Key{},
	}
	for _, kind := range kinds {
		s.kinds[kind.describe().name] = kind
	}
	s.survey()
	s.settleJournal(0)
	return s
}

// hold puts a key's text in memory, reading it unless its record is given.
func (s *Store) hold(key Key, text string, record *Record) {
	s.revision++
	s.relist(s.records[key], false)
	delete(s.records, key)
	delete(s.faults, key)
	delete(s.texts, key)
	delete(s.unread, key)
	if text == "" {
		return
	}
	s.texts[key] = text
	delete(s.vanished, key)
	var err error
	if record == nil {
		record, err = s.read([]byte(text))
	}
	if err == nil && record.Key() != key {
		err = words.Error("it is stored under another record's key")
	}
	if err != nil {
		s.faults[key] = err
		return
	}
	s.records[key] = record
	s.relist(record, true)
}

// shadow lets a device's record work, in memory alone, while a newer version's has its key.
func (s *Store) shadow(record *Record) {
	s.revision++
	s.relist(s.records[record.Key()], false)
	s.records[record.Key()] = record
	s.relist(record, true)
}

func (s *Store) relist(record *Record, present bool) {
	if record == nil || record.Binned != 0 {
		return
	}
	on := shelf{record.Kind, record.Campaign}
	list := s.lists[on]
	at, _ := slices.BinarySearchFunc(list, record, byAge)
	if present {
		s.lists[on] = slices.Insert(list, at, record)
	} else {
		s.lists[on] = slices.Delete(list, at, at+1)
	}
}

func oldestFirst(records map[Key]*Record) []*Record {
	list := slices.Collect(maps.Values(records))
	slices.SortStableFunc(list, byAge)
	return list
}

func byAge(a, b *Record) int {
	return cmp.Or(cmp.Compare(a.Created, b.Created), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Kind, b.Kind))
}

func (s *Store) value(key Key) any {
	if record := s.Record(key); record != nil {
		return record.value
	}
	return nil
}

func (s *Store) list(kind AnyKind) []*Record { return s.shelved(s.shelfFor(kind)) }

// Record returns the record at a key, or nil if there is none outside the bin.
func (s *Store) Record(key Key) *Record {
	if record := s.Stored(key); record != nil && !s.InBin(record) {
		return record
	}
	return nil
}

// List returns a kind's records outside the bin, oldest first, which the caller must not change.
func (s *Store) List(kind AnyKind) []*Record { return s.list(kind) }

// ListIn is List for any campaign.
func (s *Store) ListIn(kind AnyKind, campaign string) []*Record {
	return s.shelved(shelf{kind.describe().name, campaign})
}

// Records returns everything but the device's own records, the bin included, oldest first.
func (s *Store) Records() []*Record {
	s.loadAll()
	return slices.DeleteFunc(oldestFirst(s.records), (*Record).IsDeviceOnly)
}

// An Unreadable is stored text that is damaged, or comes from a newer version.
type Unreadable struct {
	Key   Key    `json:"key"`
	Text  string `json:"text"`
	Cause error  `json:"-"`
}

// Unreadables lists the stored text that could not be read.
func (s *Store) Unreadables() []Unreadable {
	s.loadAll()
	return s.UnreadablesSoFar()
}

// UnreadablesSoFar is Unreadables among what has been read.
func (s *Store) UnreadablesSoFar() []Unreadable {
	var list []Unreadable
	for _, key := range slices.Sorted(maps.Keys(s.faults)) {
		list = append(list, Unreadable{key, s.texts[key], s.faults[key]})
	}
	return list
}

// Log logs a roll, unless the records themselves cannot be saved.
func (s *Store) Log(report rules.Report) {
	if s.failure == nil {
		rolllog.Add(s.storage, rolllog.Roll{At: s.clock(), Report: report})
	}
}

// Rolls returns the log, newest first.
func (s *Store) Rolls() []rolllog.Roll { return rolllog.Read(s.storage) }

// Kinds names the kinds of record that the store reads.
func (s *Store) Kinds() []string { return slices.Sorted(maps.Keys(s.kinds)) }

// Fault says why the text at a key cannot be read, or is nil.
func (s *Store) Fault(key Key) error {
	s.load(key)
	return s.faults[key]
}

// Failure says why work is not being saved, or is nil.
func (s *Store) Failure() error { return cmp.Or(s.failure, s.readFailure) }

// Revision changes whenever any record does.
func (s *Store) Revision() int { return s.revision }

// stamp never repeats, so that records made together keep their order.
func (s *Store) stamp() int64 {
	s.lastStamp = max(s.clock(), s.lastStamp+1)
	return s.lastStamp
}
