package save

import (
	"maps"
	"slices"

	"github.com/tableside/tableside/wasm/internal/rolllog"
)

// A move is one key's text before and after a change.
type move struct {
	Key           Key
	Before, After string
	// Whole marks a change that came from another phone.
	Whole bool `json:",omitempty"`
	// Added marks a record that was new.
	Added bool `json:",omitempty"`
	// before and after hold those texts' records where they are known, so that undo need not read them again.
	before, after *Record
}

// write changes a key in memory, for the next flush to store.
func (s *Store) write(key Key, text string, record *Record) {
	s.load(key)
	if _, unsaved := s.unsaved[key]; !unsaved {
		s.unsaved[key] = s.texts[key]
	}
	s.hold(key, text, record)
}

// save writes the moves that it is given. If storage refuses them, it asks for them again:
// changes that are not saved must be made under other names, as writerOf says.
func (s *Store) save(prepare func() ([]move, error)) ([]move, error) {
	wasSaving, recent := s.failure == nil, slices.Clone(s.recent)
	moves, err := prepare()
	if err != nil {
		return nil, err
	}
	for _, m := range moves {
		if s.faults[m.Key] != nil && m.after != nil {
			s.write(m.Key+Key("-damaged-"+digest(m.Before)), m.Before, nil)
		}
		s.write(m.Key, m.After, m.after)
	}
	s.flush()
	if !wasSaving || s.failure == nil || slices.ContainsFunc(moves, func(m move) bool { return s.texts[m.Key] != m.After }) {
		return moves, nil
	}
	s.takeBack(moves)
	s.recent = recent
	return s.save(prepare)
}

func (s *Store) takeBack(moves []move) {
	for _, m := range reversed(moves) {
		s.write(m.Key, m.After, m.after)
	}
}

// flush stores everything unsaved, or none of it.
func (s *Store) flush() {
	if len(s.unsaved) == 0 && s.failure == nil {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(s.unsaved)) {
		if err := s.refresh(key); err != nil {
			s.failure = err
			return
		}
	}
	if s.failure = s.store(s.unsavedMoves()); s.failure != nil && s.freeRoom() {
		s.failure = s.store(s.unsavedMoves())
	}
	if s.failure == nil {
		clear(s.unsaved)
		clear(s.unsavedWriters)
		clear(s.destroyed)
	}
}

func (s *Store) unsavedMoves() []move {
	var moves []move
	for _, key := range slices.Sorted(maps.Keys(s.unsaved)) {
		if s.unsaved[key] != s.texts[key] {
			moves = append(moves, move{Key: key, Before: s.unsaved[key], After: s.texts[key]})
		}
	}
	return moves
}

// freeRoom drops the roll log, which must never cost anyone a character, and
// carries out deletions, which would otherwise wait behind the writes that need their room.
func (s *Store) freeRoom() (freed bool) {
	for _, m := range s.unsavedMoves() {
		if m.After == "" && s.destroyed[m.Key] && s.storage.Set(string(m.Key), "") == nil {
			delete(s.unsaved, m.Key)
			freed = true
		}
	}
	return rolllog.Drop(s.storage) || freed
}

func (s *Store) store(moves []move) error {
	if len(moves) > 1 {
		return s.applyJournaled(moves)
	}
	// An earlier failure may have left a journal, which this write outdates.
	if s.failure != nil {
		moves = append(moves, move{Key: journalKey})
	}
	return s.apply(moves)
}

func (s *Store) apply(moves []move) error {
	for _, m := range moves {
		if err := s.storage.Set(string(m.Key), m.After); err != nil {
			return err
		}
	}
	return nil
}

func reversed(moves []move) []move {
	back := make([]move, len(moves))
	for i, m := range moves {
		back[len(moves)-1-i] = move{m.Key, m.After, m.Before, m.Whole, m.Added, m.after, m.before}
	}
	return back
}
