package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// A question stops an action until the user agrees. It lapses when the screen is left or this phone changes a record.
type question struct {
	heading, detail, yes string
	revision             int
}

func (q *question) Error() string { return q.heading }

// Confirm asks before something drastic. Return its error: once the user taps yes,
// the action runs again and Confirm returns nil.
func (tx *Tx) Confirm(heading, detail, yes string) error {
	return tx.session.confirm(heading, detail, yes)
}

func (s *Session) confirm(heading, detail, yes string) error {
	if s.run.Agreed {
		return nil
	}
	return &question{heading, detail, yes, s.Store.Revision()}
}

// waitingPanel asks for whatever the waiting action needs. It is nil if none waits.
func (v *View) waitingPanel() g.Node {
	s := v.session
	r := s.tabState.Waiting[s.path]
	switch {
	case r == nil:
		return nil
	case r.Short != nil:
		return v.askForDice(*r)
	case r.question == nil || r.question.revision != s.Store.Revision():
		delete(s.tabState.Waiting, s.path)
		return nil
	}
	return v.panel(r.question.heading, v.stopWaiting(),
		g.If(r.question.detail != "", h.P(g.Text(r.question.detail))),
		h.Button(h.Type("button"), h.Class("button danger"), g.Text(r.question.yes), v.on("tap", "agree", func(Event) {
			r.Agreed = true
			s.resume(*r)
		})),
	)
}

func (v *View) stopWaiting() g.Node {
	return v.on("tap", "stop waiting", func(Event) {
		delete(v.session.tabState.Waiting, v.session.path)
		v.session.show()
	})
}
