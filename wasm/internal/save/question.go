package save

import (
	"bytes"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/merge"
)

// Questions lists what merging has left for the user to settle. The caller must not change it.
func (r *Record) Questions() []merge.Question {
	if len(r.Seen()) < 2 {
		return nil
	}
	// Every drawing of a sheet asks, and the answer takes a merge for each choice.
	if r.questions == nil {
		r.questions = []merge.Question{}
		for _, question := range r.version().Questions() {
			if question.Amount == "" || r.addOutcomes(&question) {
				r.questions = append(r.questions, question)
			}
		}
	}
	return r.questions
}

// addOutcomes follows each answer with the number that it leads to. It reports false if the answer makes no difference.
func (r *Record) addOutcomes(question *merge.Question) (matters bool) {
	question.Answers = slices.Clone(question.Answers)
	for i := range question.Answers {
		version := r.version()
		version.Answer("trial", question.Path, i)
		outcome := settled(r, version)
		question.Answers[i] = words.Labelled(question.Answers[i], numeral.Format(version.Shown(question.Amount)))
		matters = matters || !bytes.Equal(outcome.Data, r.Data) || r.kind.fields().IsStock(question.Amount)
	}
	return matters
}

// Answer settles one of a record's questions.
func (c *Change) Answer(key Key, question merge.Question, answer int) {
	c.revise(key, func(writer string, version *merge.Version) { version.Answer(writer, question.Path, answer) })
}
