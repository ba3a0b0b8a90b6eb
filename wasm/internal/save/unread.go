package save

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Reading a full storage takes seconds on a phone, so Open looks only at how each text starts. A record is read
// when it, or its shelf, is first asked for, and ReadSome reads the rest while the app is idle.

const (
	// startLength holds a header as far as "binned", unless its ids are unusually long.
	startLength = 200
	// sliceBytes is how much text can be read without holding up a tap.
	sliceBytes = 16 << 10
	// skimBytes is how much of a shelf is enough for Skim.
	skimBytes = 6 << 10
)

// A stub is what the start of a record's text says of it.
type stub struct {
	shelf
	created, changed int64
	binned           bool
}

// stubOf reads a header as envelope.text writes it, far faster than decoding JSON would. It reports false for any other text,
// and for the records that every screen needs.
func (s *Store) stubOf(key Key, start string) (st stub, ok bool) {
	rest := strings.TrimPrefix(start, "{")
	field := func(name string) (value string) {
		if after, found := strings.CutPrefix(rest, name); found {
			value, rest, _ = strings.Cut(after, ",")
		}
		return strings.Trim(value, `"`)
	}
	version, _ := strconv.Atoi(field(`"version":`)) // Anything else is 0.
	name, id, campaign := field(`"kind":`), field(`"id":`), field(`"campaign":`)
	created, createdErr := strconv.ParseInt(field(`"created":`), 10, 64)
	changed, changedErr := strconv.ParseInt(field(`"changed":`), 10, 64)
	kind := s.kinds[name]
	if createdErr != nil || changedErr != nil || kind == nil || version < 1 || version > Version || key.Kind() != name || key.ID() != id || len(rest) < len(`"binned":`) {
		return st, false
	}
	d := kind.describe()
	if version == 1 && d.inCampaign {
		campaign = gameOf(name)
	}
	st = stub{shelf{name, campaign}, created, changed, strings.HasPrefix(rest, `"binned":`)}
	return st, !d.device && name != Campaigns.Name && d.inCampaign == validID(campaign)
}

// survey notes what is stored, and reads only what has no stub.
func (s *Store) survey() {
	starts, err := s.storage.Starts(startLength)
	s.readFailure = err
	for name, start := range starts {
		if key := Key(name); !strings.Contains(name, "/") {
			continue
		} else if st, ok := s.stubOf(key, start); ok {
			s.unread[key] = st
			s.unreadOn[st.shelf] = append(s.unreadOn[st.shelf], key)
		} else {
			s.readFailure = cmp.Or(s.refresh(key), s.readFailure)
		}
	}
	for _, keys := range s.unreadOn {
		slices.SortStableFunc(keys, func(a, b Key) int { return cmp.Compare(s.unread[a].changed, s.unread[b].changed) })
	}
}

// load reads a key if that has been put off. The revision changes only if it is not what its stub said.
func (s *Store) load(key Key) {
	// A record read halfway through another tab's write would not agree with those that were read before it.
	if _, unread := s.unread[key]; unread {
		if journal, _ := s.storage.Get(journalKey); journal != s.journal {
			s.settleJournal(journalPatience)
		}
	}
	st, unread := s.unread[key]
	if !unread {
		return
	}
	text, err := s.storage.Get(string(key))
	if err != nil {
		s.readFailure = err
		return
	}
	revision := s.revision
	s.hold(key, text, nil)
	if r := s.records[key]; r != nil && st == (stub{shelf{r.Kind, r.Campaign}, r.Created, r.Changed, r.Binned != 0}) {
		s.revision = revision
	}
}

// Stored returns the record at a key, even in the bin, or nil.
func (s *Store) Stored(key Key) *Record {
	s.load(key)
	return s.records[key]
}

// shelved lists a shelf's records outside the bin, oldest first.
func (s *Store) shelved(on shelf) []*Record {
	switch keys := s.unreadOn[on]; {
	case keys == nil:
	case on.kind == s.skimmed:
		for at, read := len(keys)-1, 0; at >= 0 && read < skimBytes; at-- {
			s.load(keys[at])
			read += len(s.texts[keys[at]])
		}
	default:
		for _, key := range keys {
			s.load(key)
		}
		if s.readFailure == nil {
			delete(s.unreadOn, on)
		}
	}
	return s.lists[on]
}

// Skim runs something that needs only the latest of a kind that grows without end. Meanwhile, lists of that kind hold
// the few records that were changed last, and any others that have been read. It must change nothing.
func (s *Store) Skim(kind AnyKind, run func()) {
	defer func() { s.skimmed = "" }()
	s.skimmed = kind.describe().name
	run()
}

// loadUpTo stops once it has read about this many bytes, and reports whether it got to the end.
func (s *Store) loadUpTo(limit int) bool {
	for key := range s.unread {
		if limit <= 0 {
			return false
		}
		s.load(key)
		limit -= len(s.texts[key])
	}
	return true
}

func (s *Store) loadAll() { s.loadUpTo(math.MaxInt) }

// HasUnread reports whether ReadSome has more to do.
func (s *Store) HasUnread() bool { return len(s.unread) > 0 && s.readFailure == nil }

// ReadSome reads a few of the records that nothing has asked for. So damage is found wherever it is,
// and this tab has a copy of everything if storage is cleared.
func (s *Store) ReadSome() { s.loadUpTo(sliceBytes) }
