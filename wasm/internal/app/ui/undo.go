package ui

import (
	"errors"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/save"
)

// undoOrRedo is the handler of the Undo or Redo button. It asks before a step that was taken out of sight of this screen.
func (s *Session) undoOrRedo(verb, done string, next func() save.StepInfo, step func() (string, error)) func(Event) {
	return func(Event) {
		if waiting := s.tabState.Waiting[s.path]; waiting != nil && waiting.Short != nil {
			// The roll that is waiting for real dice is the last thing that was done.
			delete(s.tabState.Waiting, s.path)
			s.show(rules.Report{Title: "Cleared the roll"})
			return
		}
		info := next()
		if heading, detail := s.outOfSight(info); heading != "" && s.waitFor(s.confirm(verb+heading, words.Sentence(errors.New(detail)), verb+" it"), nil) {
			return
		}
		delete(s.tabState.Waiting, s.path)
		clear(s.problems())
		s.typing = typing{}
		switch what, err := step(); {
		case err != nil:
			s.refuse(err)
		case info.OnlyRolled:
			s.setLocals(s.beforeRoll)
			s.show(rules.Report{Title: "Cleared the roll", Steps: []rules.Step{{Text: "It changed nothing, and stays in the roll log."}}})
		default:
			s.show(rules.Report{Title: done + ": " + what})
		}
	}
}

// outOfSight ends the question to ask about a step that this screen does not show, and describes the step. Both are empty if it does.
func (s *Session) outOfSight(step save.StepInfo) (heading, detail string) {
	if step.OnlyRolled {
		return "", ""
	}
	s.preferCampaigns()
	shown := s.shownCampaign()
	if s.path == "" && !s.showsAny(step.Screens) {
		shown = s.Store.InHand("")
	}
	if shown != "" && step.Campaigns != nil && !slices.Contains(step.Campaigns, shown) {
		if other := s.Store.Campaign(step.Campaigns[0]); other != nil {
			return " in another campaign?", "In " + other.Name + ": " + step.Label
		}
	} else if s.showsAny(step.Screens) {
		return "", ""
	}
	return " on another screen?", step.Label
}

// showsAny reports whether one of these screens is on show, or a screen within one.
func (s *Session) showsAny(screens []string) bool {
	here := s.address()
	return slices.ContainsFunc(screens, func(screen string) bool {
		screen, _, _ = strings.Cut(screen, "?")
		return screen == here || screen == s.view.besideAddress || strings.HasPrefix(here, screen+"/")
	})
}

// noteRoll remembers the work in hand that a roll is about to replace, for Undo to put back.
func (s *Session) noteRoll(tx *Tx) {
	s.beforeRoll = map[localKey]any{}
	for key := range tx.locals {
		s.beforeRoll[key] = s.locals[key]
	}
}
