package save

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// These are how many changed records, and how much text that was never read, one slice of Refresh takes in.
const refreshSlice, refreshBytes = 100, 4 * sliceBytes

// Refresh takes in whatever other tabs have written, and tries again to save what is unsaved.
func (s *Store) Refresh() { s.refreshUpTo(math.MaxInt) }

// RefreshSome is a slice of Refresh, and reports whether it was the last.
func (s *Store) RefreshSome() (done bool) { return s.refreshUpTo(refreshSlice) }

func (s *Store) refreshUpTo(limit int) (done bool) {
	// Another tab is halfway through a write, whose end brings another Refresh.
	if journal, _ := s.storage.Get(journalKey); journal != "" && s.failure == nil {
		return true
	}
	if done = s.reread(limit); done {
		s.redoLost()
		s.flush()
	}
	return done
}

// reread stops once it has taken in limit changes, and reports whether it got to the end.
func (s *Store) reread(limit int) bool {
	stored, err := s.storage.Starts(0)
	if s.readFailure = err; err != nil {
		return true
	}
	if limit == math.MaxInt {
		s.loadAll()
	} else if !s.loadUpTo(refreshBytes) {
		return false
	}
	keys := slices.Collect(maps.Keys(s.texts))
	for key := range stored {
		if _, known := s.texts[Key(key)]; !known && strings.Contains(key, "/") {
			keys = append(keys, Key(key))
		}
	}
	began := s.revision
	for _, key := range keys {
		if s.revision-began >= limit {
			return false
		}
		s.readFailure = cmp.Or(s.refresh(key), s.readFailure)
	}
	return true
}

// refresh rereads one key. Only a write need heed its error, as every write rereads its keys first.
func (s *Store) refresh(key Key) error {
	s.load(key)
	text, err := s.storage.Get(string(key))
	seen, unsaved := s.unsaved[key]
	if !unsaved {
		seen = s.texts[key]
	}
	if err != nil || text == seen {
		return err
	}
	switch ours := s.records[key]; {
	case ours == nil, text == s.texts[key]:
	case unsaved && text == "":
		s.unsaved[key] = ""
		return nil
	case unsaved:
		// Another tab's saved work wins the key, and our unsaved work lives on beside it.
		if duplicate := ours.duplicate(words.T("unsaved copy")); duplicate != nil {
			s.write(duplicate.Key(), duplicate.text(), duplicate)
		}
	case text == "" && ours.Binned == 0 && !ours.kind.describe().device:
		s.vanished[key] = ours
	}
	delete(s.unsaved, key)
	s.hold(key, text, nil)
	return nil
}

// Vanished returns the records that were cleared from storage while this tab had them.
// They are not written back unasked, because the user may have meant it.
func (s *Store) Vanished() []*Record {
	records := oldestFirst(s.vanished)
	// A kind without a bin also leaves storage by another tab's undo.
	if !slices.ContainsFunc(records, func(r *Record) bool { return r.kind.describe().bin }) {
		return nil
	}
	return records
}

// ForgetVanished lets go of the Vanished records.
func (s *Store) ForgetVanished() { clear(s.vanished) }
