package ui

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A run is one use of a control, with the answers that it has had so far.
// One that needs more waits, and then runs again from the start.
type run struct {
	Key   string `json:"key"`
	Value string `json:"value,omitempty"`
	// Faces are the real dice given so far, Shown what came of them, and Short the dice that are needed next.
	Faces []int          `json:"faces,omitempty"`
	Shown []rules.Step   `json:"shown,omitempty"`
	Short *dice.Shortage `json:"short,omitempty"`
	// Agreed says that the user has said yes to its question.
	Agreed bool `json:"agreed,omitempty"`

	question *question
	// resumed marks the run that was waiting, and retried one that met another tab's work.
	resumed, retried bool
	// overtaken marks an entry whose field another phone changed while it was being typed.
	overtaken bool
}

// arrivalKey is that of the action that a route runs as the user arrives.
const arrivalKey = ":arrive"

// An attempt is an action, and how it was asked for.
type attempt struct {
	action Action
	// anytime lets it go ahead while a field is refused, or real dice are half entered.
	anytime bool
	// entry is the text that it takes from a field, if any. A refusal is shown there.
	entry *entry
}

// dispatch hands a run to the control that now has its key, and reports whether there is one.
func (s *Session) dispatch(r run, file []byte) bool {
	handler := s.view.handlers[r.Key]
	if r.Key == arrivalKey {
		handler = s.arrive
	}
	if handler == nil {
		return false
	}
	s.run = r
	handler(Event{Value: r.Value, File: file})
	s.run = run{}
	return true
}

// resume runs the waiting action again, with more answers.
func (s *Session) resume(r run) {
	delete(s.tabState.Waiting, s.path)
	r.resumed, r.Short, r.question = true, nil, nil
	s.runAgain(r)
}

func (s *Session) runAgain(r run) {
	if !s.dispatch(r, nil) {
		s.refuse(words.Error("that is no longer on this screen, so nothing was done"))
	}
}

func (s *Session) perform(a attempt) {
	if !a.anytime && !s.run.resumed && s.heldBack() {
		return
	}
	s.preferCampaigns()
	_, args := s.route()
	tx := &Tx{
		Change: s.Store.Begin(), Dice: s.Dice, Args: args, Query: s.query, Now: s.Clock(),
		session: s, locals: map[localKey]any{},
	}
	if Settings.Only(s.Store).RealDice {
		tx.Dice = dice.Given(s.run.Faces...)
	}
	revision := s.Store.Revision()
	err := s.recovering(func() error { return s.act(tx, a.action) })
	stale := revision != s.Store.Revision()
	if r := s.run; stale && a.entry == nil && !a.anytime && !r.retried {
		// The action was drawn from records that another tab has since changed.
		s.draw()
		r.retried = true
		s.runAgain(r)
		return
	}
	if err = cmp.Or(tx.Err(), tx.Dice.Err(), err); s.waitFor(err, tx.reports) {
		return
	}
	if err == nil && stale && a.entry != nil {
		err = s.checkFresh(*a.entry.field)
	}
	if err == nil {
		if err = s.recovering(func() error { return s.commit(tx, a) }); err != nil && tx.ifNotSaved != nil {
			s.perform(attempt{action: tx.ifNotSaved, anytime: true})
		}
	}
	switch {
	case err == nil:
	case a.entry != nil:
		s.refuseEntry(a.entry, err)
	default:
		s.refuse(err)
	}
}

func (s *Session) act(tx *Tx, action Action) error {
	if err := action(tx); err != nil || s.Settle == nil {
		return err
	}
	return s.Settle(tx)
}

// heldBack points to whatever must be settled before another action: a refused field, or half-entered dice.
func (s *Session) heldBack() bool {
	if s.pointToProblem() {
		return true
	}
	if waiting := s.tabState.Waiting[s.path]; waiting != nil && len(waiting.Faces) > 0 {
		s.refuse(words.Error("enter the rest of the dice first, or close them"))
		return true
	}
	delete(s.tabState.Waiting, s.path)
	return false
}

// waitFor sets the run aside if it stopped for real dice or a question.
func (s *Session) waitFor(err error, reports []rules.Report) bool {
	r := s.run
	if !errors.As(err, &r.Short) && !errors.As(err, &r.question) {
		return false
	}
	r.Shown = stepsWithin(reports, len(r.Faces))
	s.tabState.Waiting[s.path] = &r
	s.show()
	return true
}

func (s *Session) commit(tx *Tx, a attempt) error {
	info := save.UndoInfo{Screen: cmp.Or(tx.address, "#/"+s.path), Rolled: len(tx.logged) > 0}
	if info.Rolled {
		info.Label = tx.logged[0].Title
		s.beforeRoll = s.localsBefore(tx)
	}
	if len(tx.reports) > 0 {
		info.Label = stepLabel(tx.reports)
	}
	if a.entry != nil {
		info.Run = s.typing.name
	}
	revision := s.Store.Revision()
	err := tx.Commit(info)
	if err == nil && (revision != s.Store.Revision() || tx.switchedTo != "") {
		err = s.saveCurrentCampaigns(tx)
	}
	if err != nil {
		return err
	}
	if a.entry != nil {
		s.acceptEntry(a.entry, tx.locals)
	}
	if s.lastChoice = nil; tx.choice != "" && len(tx.locals) > 0 {
		s.lastChoice = &choice{tx.choice, s.path, s.localsBefore(tx)}
	}
	if s.setLocals(tx.locals); !tx.onlyOpened {
		s.keepDrafts(tx.locals)
	}
	for _, report := range tx.logged {
		if s.Store.Log(report); s.TableSync != nil {
			s.TableSync.Rolled(tx, s.address(), report)
		}
	}
	// A refusal has been answered by the next success; a result stays until there is another.
	if len(tx.reports) > 0 || len(tx.logged) > 0 || s.refused || tx.clearsResult {
		s.show(tx.reports...)
	}
	s.effects, s.focus = append(s.effects, tx.effects...), tx.focus
	// The moment to ask is when there is first something to lose.
	if !s.askedToPersist && s.Store.CanUndo() && !s.Store.NextUndo().OnlyRolled {
		s.askedToPersist = true
		s.effects = append(s.effects, Effect{Name: "persist"})
	}
	if tx.replaces {
		s.tabState.forgetLast()
	}
	if tx.address != "" {
		s.navigate(tx.address)
	}
	return nil
}

// recovering turns a panic into a refusal, and notes it for the frame.
func (s *Session) recovering(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.fault = fmt.Sprint(cause)
			err = words.Error("a fault in the app stopped that, and nothing was changed ({cause})", "cause", cause)
		}
	}()
	return run()
}
