package techarcana

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A shelf keeps one kind of thing that players type in from their own book.
// A character holds copies, which follow every edit and outlast a deletion.
type shelf[T any] struct {
	kind  *save.Kind[T]
	draft ui.Local[T]
	entry func(*T) *ta.Entry
	// fields draws all but the name, and offers the traits of a character.
	fields func(form[T], *ta.Character) g.Node
	// copies points to those that a character holds.
	copies func(*ta.Character) []*T
	give   func(*ui.Tx, *ta.Character, T) error
	// take is nil for what a character cannot be without.
	take func(c *ta.Character, id string)
	// terms, if set, draws the fields that give reads.
	terms func(*ui.View) g.Node
	// renamed, if set, mends whatever refers to an entry by its name.
	renamed func(tx *ui.Tx, from, to string) error
	// several keeps the panel open after adding, for what comes in long lists.
	several bool
}

// anyShelf is a shelf of any type.
type anyShelf interface {
	records() save.AnyKind
	keysOf(*ta.Character) []save.Key
	panel(*ui.View, *sheet) g.Node
	list(*ui.View) g.Node
}

func entryKind[T interface{ Check() error }](noun string, name func(*T) *string, detail func(*T) string) *save.Kind[T] {
	return &save.Kind[T]{
		Name: ta.ID + "." + noun, Noun: noun, Screen: entriesScreen + "?at=", Bin: true, Summary: detail,
		Title: name,
		Check: func(value *T) error { return (*value).Check() },
	}
}

func (s *shelf[T]) records() save.AnyKind { return s.kind }

func (s *shelf[T]) keysOf(c *ta.Character) (keys []save.Key) {
	for _, held := range s.copies(c) {
		if id := s.entry(held).ID; id != "" {
			keys = append(keys, s.kind.Key(id))
		}
	}
	return keys
}

func entriesOf(c *ta.Character) (keys []save.Key) {
	for _, shelf := range shelves() {
		keys = append(keys, shelf.keysOf(c)...)
	}
	return keys
}

// all returns copies of the entries, each with its id.
func (s *shelf[T]) all(r save.Reader) (values []T) {
	for _, record := range s.kind.All(r) {
		value := *record.Value
		s.entry(&value).ID = record.ID
		values = append(values, value)
	}
	return values
}

func (s *shelf[T]) copyOf(c *ta.Character, id string) *T {
	for _, held := range s.copies(c) {
		if s.entry(held).ID == id {
			return held
		}
	}
	return nil
}

// nameTaken lets an entry keep a name that it already shares, as after an import from another phone.
func (s *shelf[T]) nameTaken(r save.Reader, entry ta.Entry) (taken bool) {
	for _, other := range s.kind.All(r) {
		if strings.EqualFold(s.entry(other.Value).Name, entry.Name) {
			if other.ID == entry.ID {
				return false
			}
			taken = true
		}
	}
	return taken
}

// store saves an entry, updates every character's copy, and returns it with its id.
func (s *shelf[T]) store(tx *ui.Tx, value T) (T, error) {
	entry := *s.entry(&value)
	if s.nameTaken(tx, entry) {
		return value, fmt.Errorf("your entries already have a %s named “%s”; use that one, or another name", s.kind.Noun, entry.Name)
	}
	record := value
	s.entry(&record).ID = ""
	if entry.ID == "" {
		s.entry(&value).ID = s.kind.Add(tx, record)
		return value, nil
	}
	if old, kept := s.kind.Get(tx, entry.ID); kept {
		if was := s.entry(old).Name; was != entry.Name && s.renamed != nil {
			if err := s.renamed(tx, was, entry.Name); err != nil {
				return value, err
			}
		}
		*s.kind.Edit(tx, entry.ID) = record
	}
	for _, holder := range characters.All(tx) {
		if s.copyOf(holder.Value, entry.ID) != nil {
			*s.copyOf(characters.Edit(tx, holder.ID), entry.ID) = value
		}
	}
	return value, nil
}

func pointers[H, T any](held []H, part func(*H) *T) []*T {
	list := make([]*T, len(held))
	for i := range held {
		list[i] = part(&held[i])
	}
	return list
}

func itself[T any](value *T) *T { return value }
