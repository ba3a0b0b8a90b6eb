package ui

// A Local is a screen's passing state, such as a chosen target or a half-filled form.
// Each address has its own value, which lasts until a reload, and is neither saved nor undone.
// Replace a slice or map inside it instead of changing it.
type Local[T any] struct {
	Initial T
}

type localKey struct {
	local any
	path  string
}

// A Scope is a View or a Tx.
type Scope interface {
	local(local any) (value any, found bool)
}

func (v *View) local(local any) (any, bool) {
	value, found := v.session.locals[localKey{local, v.session.path}]
	return value, found
}

func (tx *Tx) local(local any) (any, bool) {
	key := localKey{local, tx.session.path}
	if value, found := tx.locals[key]; found {
		return value, true
	}
	value, found := tx.session.locals[key]
	return value, found
}

// Get returns the value at this address.
func (l *Local[T]) Get(scope Scope) T {
	if value, found := scope.local(l); found {
		return *value.(*T)
	}
	return l.Initial
}

// Edit returns a copy of the value to change in place, which is kept if the action succeeds.
func (l *Local[T]) Edit(tx *Tx) *T {
	key := localKey{l, tx.session.path}
	if _, found := tx.locals[key]; !found {
		value := l.Get(tx)
		tx.locals[key] = &value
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
