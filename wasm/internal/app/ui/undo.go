package ui

import (
	"errors"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/save"
)

func (s *Session) undo(Event) {
	if waiting := s.tabState.Waiting[s.path]; waiting != nil && waiting.Short != nil {
		// The roll that is waiting for real dice is the last thing that was done.
		delete(s.tabState.Waiting, s.path)
		s.show(rules.Report{Title: words.T("Cleared the roll")})
		return
	}
	if last := s.lastChoice; s.canUndoChoice() {
		s.lastChoice = nil
		s.setLocals(last.before)
		s.show(rules.Report{Title: words.T("Undone: {action}", "action", last.label)})
		return
	}
	step := s.Store.NextUndo()
	if step.OnlyRolled {
		s.takeStep(s.Store.Undo, rules.Report{Title: words.T("Cleared the roll"), Steps: []rules.Step{{Text: words.T("It changed nothing, and stays in the roll log.")}}})
		s.setLocals(s.beforeRoll)
	} else if !s.asksFirst(step, words.T("Undo on another screen?"), words.T("Undo in another campaign?"), words.T("Undo it")) {
		s.takeStep(s.Store.Undo, rules.Report{Title: words.T("Undone: {action}", "action", words.Recall(step.Label))})
	}
}

func (s *Session) redo(Event) {
	if step := s.Store.NextRedo(); !s.asksFirst(step, words.T("Redo on another screen?"), words.T("Redo in another campaign?"), words.T("Redo it")) {
		s.takeStep(s.Store.Redo, rules.Report{Title: words.T("Redone: {action}", "action", words.Recall(step.Label))})
	}
}

func (s *Session) takeStep(take func() (string, error), done rules.Report) {
	delete(s.tabState.Waiting, s.path)
	clear(s.problems())
	s.typing = typing{}
	if _, err := take(); err != nil {
		s.refuse(err)
	} else {
		s.show(done)
	}
}

// asksFirst asks one of two questions about a step that this screen does not show, and reports whether the answer has yet to come.
func (s *Session) asksFirst(step save.StepInfo, otherScreen, otherCampaign, yes string) bool {
	s.preferCampaigns()
	heading, detail, shown := otherScreen, words.Recall(step.Label), s.shownCampaign()
	if s.path == "" && !s.showsAny(step.Screens) {
		shown = s.Store.CurrentCampaign("")
	}
	if shown != "" && step.Campaigns != nil && !slices.Contains(step.Campaigns, shown) {
		if other := s.Store.Campaign(step.Campaigns[0]); other != nil {
			heading, detail = otherCampaign, words.T("In {campaign}: {action}", "campaign", other.Name, "action", words.Recall(step.Label))
		}
	} else if s.showsAny(step.Screens) {
		return false
	}
	return s.waitFor(s.confirm(heading, words.Sentence(errors.New(detail)), yes), nil)
}

// showsAny reports whether one of these screens is on show, or a screen within one.
func (s *Session) showsAny(screens []string) bool {
	here := s.address()
	return slices.ContainsFunc(screens, func(screen string) bool {
		screen, _, _ = strings.Cut(screen, "?")
		return screen == here || screen == s.view.besideAddress || strings.HasPrefix(here, screen+"/")
	})
}

// A choice is an action that saved nothing, but that Undo can take back. See [Tx.MakeUndoable].
type choice struct {
	label, path string
	before      map[localKey]any
}

func (s *Session) canUndoChoice() bool { return s.lastChoice != nil && s.lastChoice.path == s.path }

// localsBefore is the unsaved work that an action is about to replace, for Undo to put back.
func (s *Session) localsBefore(tx *Tx) map[localKey]any {
	before := map[localKey]any{}
	for key := range tx.locals {
		before[key] = s.locals[key]
	}
	return before
}

// stepLabel names an action by its first report. If the dice come only in a later one, as when a move leads to an attack, that is named too.
func stepLabel(reports []rules.Report) string {
	if at := slices.IndexFunc(reports, rules.Report.HasDice); at > 0 {
		return reports[0].Title + "; " + reports[at].Title
	}
	return reports[0].Title
}
