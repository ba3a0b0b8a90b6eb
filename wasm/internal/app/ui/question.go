package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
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
	r := s.kept.Waiting[s.path]
	switch {
	case r == nil:
		return nil
	case r.Short != nil:
		return v.askForDice(*r)
	case r.question == nil || r.question.revision != s.Store.Revision():
		delete(s.kept.Waiting, s.path)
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
		delete(v.session.kept.Waiting, v.session.path)
		v.session.show()
	})
}

// Questions keeps in sight what merging two phones' changes has left to settle.
func (v *View) Questions(record *save.Record) g.Node {
	return g.Map(record.Questions(), func(question merge.Question) g.Node { return v.Question(record, question, "") })
}

// Question draws one of them. The heading, if any, says whose it is.
func (v *View) Question(record *save.Record, question merge.Question, heading string) g.Node {
	return QuestionCard(heading, question, func(i int, answer string) g.Node {
		return v.Button(Button{Label: answer, Key: fmt.Sprint(record.Key(), question.Path, i), Anytime: true, Do: func(tx *Tx) error {
			tx.Answer(record.Key(), question, i)
			tx.Note(Facts("Settled", record.Title(), answer))
			return nil
		}})
	})
}

// QuestionCard sets a question above a button for each answer.
func QuestionCard(heading string, question merge.Question, button func(index int, answer string) g.Node) g.Node {
	var buttons g.Group
	for i, answer := range question.Answers {
		buttons = append(buttons, button(i, answer))
	}
	return h.Div(h.Class("card warning stack screen-only"),
		h.P(g.If(heading != "", h.B(g.Text(heading+": "))), g.Text(Capital(question.Text))), Buttons(buttons))
}
