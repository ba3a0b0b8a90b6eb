package ui

import (
	"cmp"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A TableSync keeps the app in step with other phones.
type TableSync interface {
	// Hear takes a "link" event, and reports whether the screen may have changed.
	Hear(s *Session, key, value string) (redraw bool)
	// Rolled tells of a roll that the user has made, in which action, and at which address.
	Rolled(tx *Tx, address string, report rules.Report)
	// Reconcile follows every event, before the screen is drawn. It may change records, and reports whether the screen may have changed.
	Reconcile(s *Session) (redraw bool)
	// Sync follows every event. It returns what to send, and the frame's Table.
	Sync(s *Session) (effects []Effect, state string)
}

// TableSync is what keeps the app in step with other phones, or nil.
func (v *View) TableSync() TableSync { return v.session.TableSync }

// IsTyping reports whether the user's latest action was a keystroke in a field that they have not left.
func (s *Session) IsTyping() bool { return s.midKeystrokes }

// Look gives a view of one campaign's records, for reading outside a drawing.
func (s *Session) Look(campaign string) *View {
	s.Store.Prefer(campaign)
	return &View{Store: s.Store, session: s}
}

// Apply runs another phone's action in a campaign, whatever this one is in the middle of.
// Its reports are shown, and returned. Without dice of its own it rolls the app's.
func (s *Session) Apply(campaign string, info save.UndoInfo, source *dice.Source, action Action) ([]rules.Report, error) {
	s.Store.Prefer(campaign)
	before := s.Store.Revision()
	tx := &Tx{Change: s.Store.Begin(), Dice: cmp.Or(source, s.Dice), Now: s.Clock(), Foreign: info.Foreign, session: s, locals: map[localKey]any{}}
	err := s.recovering(func() error { return s.act(tx, action) })
	if len(tx.reports) > 0 {
		info.Label = stepLabel(tx.reports)
	}
	if err = cmp.Or(tx.Err(), tx.Dice.Err(), err); err == nil {
		err = s.recovering(func() error { return tx.Commit(info) })
	}
	if err != nil {
		return nil, err
	}
	if !info.Foreign {
		s.lastChoice = nil
	}
	// Other phones write all the time, so a question that lapsed for them could never be answered.
	if r := s.tabState.Waiting[s.path]; r != nil && r.question != nil && r.question.revision == before {
		r.question.revision = s.Store.Revision()
	}
	for _, report := range tx.logged {
		s.Store.Log(report)
	}
	if len(tx.reports) > 0 {
		s.show(tx.reports...)
	}
	return tx.reports, nil
}

// Look gives a view of the records as they were when the action began.
func (tx *Tx) Look() *View { return &View{Store: tx.session.Store, session: tx.session} }

// Show puts reports from another phone in the tray.
func (s *Session) Show(reports ...rules.Report) {
	if len(reports) > 0 {
		s.show(reports...)
	}
}

// Refuse shows why something that no tap asked for has failed.
func (s *Session) Refuse(err error) { s.refuse(err) }
