package save

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A Kind declares one sort of record, whose data is a T.
type Kind[T any] struct {
	// Name is "GAME.NOUN", or a bare word for the app's own records. It never changes.
	Name string
	// Noun is what people call such a record, in lower case.
	Noun string
	// Title points to the record's name, if it has one.
	Title func(*T) *string
	// Summary describes the record in a line.
	Summary func(*T) string
	// Screen, followed by a record's id, is the address that shows it.
	Screen string
	// Check refuses impossible values. It sees whatever is loaded, imported or about to be saved.
	Check func(*T) error
	// Needs lists the records that must travel with this one.
	Needs func(*T) []Key
	// Migrations lead from version 1 to 2, from 2 to 3, and so on to the current one.
	Migrations []func(json.RawMessage) (json.RawMessage, error)
	// Bin keeps a deleted record until it is restored or destroyed.
	Bin bool
	// Device marks what belongs to this phone, and so stays out of undo and backups.
	Device bool
}

// An Entry is a record's id and value.
type Entry[T any] struct {
	ID    string
	Value *T
}

// A Reader is a Store, or a Change with its edits so far.
type Reader interface {
	value(key Key) any
	list(kind string) []*Record
}

// A Writer is a Change, or something that embeds one.
type Writer interface {
	Reader
	change() *Change
}

// only is the id of a kind's record when there is just one.
const only = "only"

// Key is the key of the record with this id.
func (k *Kind[T]) Key(id string) Key { return Key(k.Name + "/" + id) }

// OnlyKey is the key of the kind's one record.
func (k *Kind[T]) OnlyKey() Key { return k.Key(only) }

// Get returns a record, which the caller must not change.
func (k *Kind[T]) Get(r Reader, id string) (*T, bool) {
	value, found := r.value(k.Key(id)).(*T)
	return value, found
}

// All returns the kind's records, oldest first, which the caller must not change.
func (k *Kind[T]) All(r Reader) []Entry[T] {
	records := r.list(k.Name)
	entries := make([]Entry[T], len(records))
	for i, record := range records {
		entries[i] = Entry[T]{record.ID, record.value.(*T)}
	}
	return entries
}

// Only returns the kind's one record, or a zero value, which the caller must not change.
func (k *Kind[T]) Only(r Reader) *T {
	if value, found := k.Get(r, only); found {
		return value
	}
	return new(T)
}

// Edit returns a copy of a record to change in place. If the record is gone, the whole change fails.
func (k *Kind[T]) Edit(w Writer, id string) *T {
	c := w.change()
	if value := c.edit(k.Key(id)); value != nil {
		return value.(*T)
	}
	c.fault = fmt.Errorf("that %s is no longer here", k.Noun)
	return new(T)
}

// EditOnly is Edit for the kind's one record, which starts as a zero value.
func (k *Kind[T]) EditOnly(w Writer) *T {
	if _, found := k.Get(w, only); !found {
		w.change().put(k, only, new(T))
	}
	return k.Edit(w, only)
}

// Add makes a record, and returns its id.
func (k *Kind[T]) Add(w Writer, value T) string {
	id := newID()
	w.change().put(k, id, &value)
	return id
}

// Delete removes a record, to the bin if the kind has one.
func (k *Kind[T]) Delete(w Writer, id string) { w.change().Delete(k.Key(id)) }

// AnyKind is a *Kind of any type.
type AnyKind interface {
	describe() description
	decode(version int, data json.RawMessage) (any, error)
	check(value any) error
	nameOf(value any) *string
	summaryOf(value any) string
	needsOf(value any) []Key
}

type description struct {
	name, noun, screen string
	version            int
	bin, device        bool
}

func (k *Kind[T]) describe() description {
	return description{k.Name, k.Noun, k.Screen, len(k.Migrations) + 1, k.Bin, k.Device}
}

func (k *Kind[T]) decode(version int, data json.RawMessage) (any, error) {
	for _, migrate := range k.Migrations[version-1:] {
		var err error
		if data, err = migrate(data); err != nil {
			return nil, err
		}
	}
	// An unknown field would be dropped by the next edit, so it is refused instead.
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	value := new(T)
	if err := decoder.Decode(value); err != nil {
		return nil, explainJSON(err, data)
	}
	return value, nil
}

func (k *Kind[T]) check(value any) error {
	if k.Check == nil {
		return nil
	}
	return k.Check(value.(*T))
}

func (k *Kind[T]) nameOf(value any) *string {
	if k.Title == nil {
		return nil
	}
	return k.Title(value.(*T))
}

func (k *Kind[T]) summaryOf(value any) string {
	if k.Summary == nil {
		return ""
	}
	return k.Summary(value.(*T))
}

func (k *Kind[T]) needsOf(value any) []Key {
	if k.Needs == nil {
		return nil
	}
	return k.Needs(value.(*T))
}
