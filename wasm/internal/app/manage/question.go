package manage

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Questions keeps in sight what merging two phones' changes has left to settle.
func Questions(v *ui.View, record *save.Record) g.Node {
	return g.Map(record.Questions(), func(question merge.Question) g.Node { return Question(v, record, question, "") })
}

// Question draws one of them. The heading, if any, says whose it is.
func Question(v *ui.View, record *save.Record, question merge.Question, heading string) g.Node {
	return QuestionCard(heading, question, func(i int, answer string) g.Node {
		return control.Button{Label: answer, Key: fmt.Sprint(record.Key(), question.Path, i), Anytime: true, Do: func(tx *ui.Tx) error {
			tx.Answer(record.Key(), question, i)
			tx.Note(widget.Facts(words.T("Settled"), record.Title(), answer))
			return nil
		}}.Draw(v)
	})
}

// QuestionCard sets a question above a button for each answer.
func QuestionCard(heading string, question merge.Question, button func(index int, answer string) g.Node) g.Node {
	var buttons g.Group
	for i, answer := range question.Answers {
		buttons = append(buttons, button(i, answer))
	}
	return h.Div(h.Class("card warning stack screen-only"),
		h.P(g.If(heading != "", h.B(g.Text(words.Lead(heading)))), g.Text(words.Capital(question.Text))), widget.Buttons(buttons))
}
