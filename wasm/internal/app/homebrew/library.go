// Package homebrew keeps the GM's own entries, such as weapons and spells, and the copies of them on sheets.
package homebrew

import (
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Entry points to one thing that a user has made up, or typed in from a book.
// A sheet here is the value of any record, and most hold no copies.
type Entry[E any] interface {
	*E
	// Identity points to its id, which is empty in its own record, and its name.
	Identity() (id, name *string)
	// Noun names its sort, and Detail describes it in a line.
	Noun() string
	Detail() string
	Check() error
	// HeldBy reports whether a sheet has a copy, and FollowedBy whether it has one with no change of its own.
	HeldBy(sheet any) bool
	FollowedBy(sheet any) bool
	// Update replaces a sheet's copies.
	Update(sheet any)
}

// A Library is a game's entries. A sheet holds a copy of one, under its id.
// The copy follows every edit until it is changed on that sheet, and outlasts a deletion.
type Library[E comparable, P Entry[E]] struct {
	Kind *save.Kind[E]
	// Name is what the user calls it, as in "your entries".
	Name string
	// Drafts holds what is being typed in the editor: one for each entry, and for each sort of new one.
	Drafts *ui.Local[E]
}

// Editing is what the open editor holds.
func (l *Library[E, P]) Editing(scope ui.Scope) *ui.Local[E] { return l.Drafts.InPanel(scope) }

func (l *Library[E, P]) identity(e *E) (id, name string) {
	i, n := P(e).Identity()
	return *i, *n
}

func (l *Library[E, P]) withID(e E, id string) *E {
	own, _ := P(&e).Identity()
	*own = id
	return &e
}

// Saved gives a copy of an entry, with its id. It is nil if there is none.
func (l *Library[E, P]) Saved(r save.Reader, id string) *E {
	if e, found := l.Kind.Get(r, id); found {
		return l.withID(*e, id)
	}
	return nil
}

// Of gives copies of the entries of one sort, each with its id.
func (l *Library[E, P]) Of(r save.Reader, noun string) (list []E) {
	for _, record := range l.Kind.All(r) {
		if P(record.Value).Noun() == noun {
			list = append(list, *l.withID(*record.Value, record.ID))
		}
	}
	return list
}

// followers lists the sheets, of any campaign, that a change to an entry would reach.
func followers(store *save.Store, e interface{ FollowedBy(sheet any) bool }) (list []*save.Record) {
	for _, record := range store.Records() {
		if e.FollowedBy(record.Value()) && !store.InBin(record) {
			list = append(list, record)
		}
	}
	return list
}

// nameTaken lets an entry keep a name that it already shares, as after an import from another phone.
func (l *Library[E, P]) nameTaken(r save.Reader, e *E) (taken bool) {
	id, name := l.identity(e)
	for _, other := range l.Of(r, P(e).Noun()) {
		if otherID, otherName := l.identity(&other); strings.EqualFold(otherName, name) {
			if otherID == id {
				return false
			}
			taken = true
		}
	}
	return taken
}

// store saves an entry. A new one gets its id.
func (l *Library[E, P]) store(tx *ui.Tx, e *E) error {
	id, name := P(e).Identity()
	if l.nameTaken(tx, e) {
		return words.Error("you already have a {noun} named “{value}” in {name}; use that one, or another name", "noun", P(e).Noun(), "value", *name, "name", l.Name)
	}
	if l.Saved(tx, *id) == nil {
		*id = l.Kind.Add(tx, *l.withID(*e, ""))
	} else {
		*l.Kind.Edit(tx, *id) = *l.withID(*e, "")
	}
	return nil
}

// UpdateCopies passes on to the copies that follow an entry whatever an action has done to it,
// in the editor or by an import. It belongs in the game's Settle.
func (l *Library[E, P]) UpdateCopies(tx *ui.Tx) {
	for _, record := range tx.Before().List(l.Kind) {
		if !tx.Edits(record.Key()) {
			continue
		}
		old, now := l.Saved(tx.Before(), record.ID), l.Saved(tx, record.ID)
		if old == nil || now == nil || *old == *now {
			continue
		}
		for _, follower := range followers(tx.Before(), P(old)) {
			// The same action may have changed the copy too.
			if sheet := tx.EditValue(follower.Key()); P(old).FollowedBy(sheet) {
				P(now).Update(sheet)
			}
		}
	}
}
