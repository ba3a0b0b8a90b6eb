package ui

import (
	"bytes"
	"encoding/json"
)

// A Local is a screen's work in hand, such as a chosen target or a half-filled form.
// Each address has its own value, which is neither saved nor undone.
// Replace a slice or map inside it instead of changing it.
type Local[T any] struct {
	// Name keeps the value, as JSON, through a reload or an update. A Local without one is for what can be worked out again.
	Name    string
	Initial T
}

type anyLocal interface {
	// encode gives the Local's name, and the JSON to keep, which is nil for the initial value.
	encode(value any) (name string, text []byte)
}

type localKey struct {
	local anyLocal
	path  string
}

// A Scope is a View or a Tx.
type Scope interface {
	scope() (session *Session, edited map[localKey]any)
}

func (v *View) scope() (*Session, map[localKey]any) { return v.session, nil }
func (tx *Tx) scope() (*Session, map[localKey]any)  { return tx.session, tx.locals }

// Get returns the value at this address.
func (l *Local[T]) Get(scope Scope) T {
	s, edited := scope.scope()
	key := localKey{l, s.path}
	if value, found := edited[key]; found {
		return *value.(*T)
	}
	if _, found := s.locals[key]; !found {
		value := new(T)
		// What another version kept may no longer fit.
		if json.Unmarshal(s.kept.Locals[l.Name+" "+s.path], value) != nil {
			*value = l.Initial
		}
		s.locals[key] = value
	}
	return *s.locals[key].(*T)
}

func (l *Local[T]) encode(value any) (string, []byte) {
	if l.Name == "" {
		return "", nil
	}
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	if initial, _ := json.Marshal(&l.Initial); bytes.Equal(text, initial) {
		return l.Name, nil
	}
	return l.Name, text
}

// Edit returns a copy of the value to change in place, which is kept if the action succeeds.
func (l *Local[T]) Edit(tx *Tx) *T {
	key := localKey{l, tx.session.path}
	if _, found := tx.locals[key]; !found {
		tx.locals[key] = new(l.Get(tx))
	}
	return tx.locals[key].(*T)
}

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
func (l *Local[T]) Reset(tx *Tx) error { return l.Set(tx, l.Initial) }
