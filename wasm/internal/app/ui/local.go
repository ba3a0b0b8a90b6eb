package ui

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
)

// A Local is a screen's unsaved work, such as a chosen target or a half-filled form.
// Each address has its own value, which is neither saved nor undone.
// Replace a slice or map inside it instead of changing it.
type Local[T any] struct {
	// Name keeps the value, as JSON, through a reload or an update. A Local without one is for what can be worked out again.
	Name    string
	Initial T
	// Lasts also keeps it through closing the app. It suits what the user has typed and not yet saved.
	Lasts bool

	// shared is the Initial of the Local that InPanel made this one from.
	shared *T
}

func (l *Local[T]) initial() *T { return cmp.Or(l.shared, &l.Initial) }

func (l *Local[T]) key() localKey {
	return localKey{initial: l.initial(), name: l.Name, lasts: l.Lasts}
}

// A localKey names a Local, by the address of its Initial, at one of the app's addresses.
type localKey struct {
	initial    any
	name, path string
	lasts      bool
}

// stored is the name that the value is kept under.
func (key localKey) stored() string { return key.name + " " + key.path }

// A Scope is a View or a Tx.
type Scope interface {
	scope() (session *Session, edited map[localKey]any)
}

func (v *View) scope() (*Session, map[localKey]any) { return v.session, nil }
func (tx *Tx) scope() (*Session, map[localKey]any)  { return tx.session, tx.locals }

// Get returns the value at this address.
func (l *Local[T]) Get(scope Scope) T { return *lookUp(scope, l.key()).(*T) }

// lookUp is outside the generic type, which is compiled again for every T.
func lookUp(scope Scope, key localKey) any {
	s, edited := scope.scope()
	key.path = s.path
	if value, found := edited[key]; found {
		return value
	}
	if _, found := s.locals[key]; !found {
		s.locals[key] = reflect.New(reflect.TypeOf(key.initial).Elem()).Interface()
		// What another version kept may no longer fit.
		if json.Unmarshal(s.keptLocal(key), s.locals[key]) != nil {
			s.locals[key] = key.initial
		}
	}
	return s.locals[key]
}

func editLocal(tx *Tx, key localKey) any {
	key.path = tx.session.path
	if _, found := tx.locals[key]; !found {
		value := reflect.ValueOf(lookUp(tx, key)).Elem()
		copied := reflect.New(value.Type())
		copied.Elem().Set(value)
		tx.locals[key] = copied.Interface()
	}
	return tx.locals[key]
}

// encode gives the JSON to keep of a value, which is nil for the initial one.
func (key localKey) encode(value any) []byte {
	if key.name == "" {
		return nil
	}
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	if initial, _ := json.Marshal(key.initial); bytes.Equal(text, initial) {
		return nil
	}
	return text
}

// Edit returns a copy of the value to change in place, which is kept if the action succeeds.
func (l *Local[T]) Edit(tx *Tx) *T { return editLocal(tx, l.key()).(*T) }

// Set replaces the value. It fits a field's Set.
func (l *Local[T]) Set(tx *Tx, value T) error {
	*l.Edit(tx) = value
	return nil
}

// Becomes is the action that sets the value.
func (l *Local[T]) Becomes(value T) Action {
	return func(tx *Tx) error { return l.Set(tx, value) }
}

// Reset is the action that goes back to the initial value.
func (l *Local[T]) Reset(tx *Tx) error { return l.Set(tx, *l.initial()) }
