package ui

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/rules/dice"
)

// An attempt is one run of an action.
type attempt struct {
	action Action
	// field is the field that the action sets, if any; its refusal is shown there.
	field *shownField
	// typed is the text that the field keeps if it is refused, and typing says that more may follow.
	typed  string
	typing bool
	// faces are the real dice given so far, and short is what the action needs next.
	faces []int
	short *dice.Shortage
}

func (s *Session) perform(a attempt) {
	s.waiting = nil
	tx := &Tx{
		Change: s.Store.Begin(), Dice: s.Dice, Query: s.query, Now: s.Clock(),
		session: s, locals: map[localKey]any{},
	}
	if Settings.Only(s.Store).RealDice {
		tx.Dice = dice.Given(a.faces...)
	}
	revision := s.Store.Revision()
	err := recovering(func() error { return a.action(tx) })
	err = cmp.Or(tx.Err(), tx.Dice.Err(), err)
	if errors.As(err, &a.short) {
		s.waiting = &a
		return
	}
	if err == nil && a.field != nil && revision != s.Store.Revision() {
		err = s.checkFresh(*a.field)
	}
	if err == nil {
		err = recovering(func() error { return s.commit(tx, a) })
	}
	switch {
	case err == nil:
	case a.field != nil:
		s.problems[a.field.id] = problem{a.typed, Sentence(err), a.typing && strings.TrimSpace(a.typed) == ""}
	default:
		s.refuse(err)
	}
}

// checkFresh refuses a field whose value another tab changed while this one showed the old.
func (s *Session) checkFresh(shown shownField) error {
	s.draw()
	for _, fresh := range s.view.fields {
		if fresh.id == shown.id && fresh.value != shown.value {
			return fmt.Errorf("another tab changed %s to “%.200s”; edit it again to replace that", shown.label, fresh.value)
		}
	}
	return nil
}

func (s *Session) commit(tx *Tx, a attempt) error {
	var label, run string
	if len(tx.reports) > 0 {
		label = tx.reports[0].Title
	}
	if a.typing {
		run = s.path + " " + a.field.id
	}
	if err := tx.Commit(label, run); err != nil {
		return err
	}
	maps.Copy(s.locals, tx.locals)
	if a.field != nil {
		delete(s.problems, a.field.id)
	}
	for _, report := range tx.logged {
		s.Store.Log(report)
	}
	// A refusal has been answered by the next success; a result stays until there is another.
	if len(tx.reports) > 0 || len(tx.logged) > 0 || s.refused {
		s.show(tx.reports...)
	}
	s.effects = append(s.effects, tx.effects...)
	// The moment to ask is when there is first something to lose.
	if s.Store.CanUndo() && !s.askedToPersist {
		s.askedToPersist = true
		s.effects = append(s.effects, Effect{Name: "persist"})
	}
	if tx.address != "" {
		s.navigate(tx.address)
	}
	return nil
}

func recovering(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault in the app stopped that, and nothing was changed (%v)", cause)
		}
	}()
	return run()
}

// Sentence words an error for the screen, with a capital and a full stop.
func Sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	text = string(unicode.ToUpper(first)) + text[size:]
	if strings.TrimRight(text, ".?!") == text {
		text += "."
	}
	return text
}
