package merge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
)

// label names a cell in the game's words.
func (v *Version) label(path string) string {
	parent, part := split(path)
	name := cmp.Or(v.fields.at(path).Label, map[string]string{"name": words.T("The name")}[path], unescape(strings.TrimPrefix(part, rowMark)))
	if row := v.values(v.fields.at(path).NamedIn + "/" + rowMark + part + "/name"); len(row) > 0 {
		return unquote(row[0])
	}
	rowName := join(parent, "name")
	if within := v.fields.at(path).RowName; within != "" {
		rowName = join(rowOf(path), within)
	}
	if row := v.values(rowName); parent != "" && len(row) > 0 && rowName != path {
		return words.Labelled(unquote(row[0]), name)
	}
	return name
}

// A Question is something that merging could not settle. It stays in the record until one of its Answers is given.
type Question struct {
	Path, Text string
	// Answers are in words. The first is how things stand meanwhile.
	Answers []string
	// Amount is the path of the number that the answers decide, if they do. Each answer is then to be followed by what it makes that.
	Amount string
}

// A settler gives a question one of its answers.
type settler func(e editor, answer int)

// Questions lists what is unsettled: overlaps, resets that met another change, choices made on both sides, rows removed on both, and debts.
func (v *Version) Questions() (questions []Question) {
	for _, path := range slices.Sorted(maps.Keys(v.cells)) {
		if question, settle := v.question(path); settle != nil {
			questions = append(questions, question)
		}
	}
	return questions
}

// Answer settles a question, given the index of an answer.
func (v *Version) Answer(writer, path string, answer int) {
	if question, settle := v.question(path); answer < len(question.Answers) {
		e := v.begin(writer)
		settle(e, answer)
		e.tidy()
	}
}

// Shown is the number that the record's data holds at a path.
func (v *Version) Shown(path string) int { return number(v.shown.cells[path]) }

func (v *Version) question(path string) (Question, settler) {
	parent, part := split(path)
	switch {
	case !v.stands(rowOf(path)), isReceipt(path):
	case part == baseNote:
		return v.resetAndChanged(parent)
	case strings.HasPrefix(part, overlapNote):
		return v.bothOrOnce(path)
	case v.fields.IsStock(path) && v.amount(path).value < 0:
		a := v.amount(path)
		text := words.T("{label} is overspent by {value}. The next to come in pays that off.", "label", v.label(path), "value", -a.value)
		return Question{Path: path, Text: text, Answers: []string{words.T("Write off the debt")}},
			func(e editor, _ int) { e.correct(path, base{Resets: a.base.Resets, Disputed: a.disputed}) }
	case len(v.cells[path]) < 2 || v.fields.sums(path) || v.fields.quiet(path):
	case isRow(part):
		return v.removedTwice(path)
	case len(v.values(path)) > 1:
		values := v.values(path)
		question := Question{Path: path, Text: words.T("{label} was changed on two phones.", "label", v.label(path))}
		for _, value := range values {
			question.Answers = append(question.Answers, cmp.Or(v.fields.at(path).Words[unquote(value)], unquote(value), map[string]string{"true": words.T("Yes"), "false": words.T("No"), `""`: words.T("Nothing")}[value], value))
		}
		return question, func(e editor, answer int) { e.set(path, values[answer]) }
	}
	return Question{}, nil
}

func (v *Version) bothOrOnce(path string) (Question, settler) {
	o, open := v.overlap(path)
	if !open {
		return Question{}, nil
	}
	amount, _ := split(path)
	text := words.T("{label} was {was}. One phone wrote down {added} and another {added2}. If that was the same thing, tap Once.", "label", v.label(amount), "was", o.Was, "added", numeral.Signed(o.Sides[0].Added), "added2", numeral.Signed(o.Sides[1].Added))
	return Question{path, text, []string{words.T("Both"), words.T("Once")}, amount},
		func(e editor, answer int) {
			if answer == 0 {
				e.addOnce(bothReceipt(path), map[string]int{})
			} else {
				e.addOnce(o.onceReceipt(amount), map[string]int{amount: -o.Excess})
			}
		}
}

// resetAndChanged asks about an amount that one phone reset while another changed it, or reset it to something else.
func (v *Version) resetAndChanged(path string) (Question, settler) {
	a := v.amount(path)
	if a.disputed == 0 && a.rivals == nil {
		return Question{}, nil
	}
	set := cmp.Or(a.reset, &a.base).Value
	question := Question{Path: join(path, baseNote), Amount: path, Answers: []string{words.T("Keep it")}}
	values, resets := []int{a.value}, a.base.Resets
	var others []string
	if a.rivals == nil {
		others = []string{words.T("changed by {disputed}", "disputed", numeral.Signed(a.disputed))}
		question.Answers, values = append(question.Answers, words.T("Count the {disputed}", "disputed", numeral.Signed(a.disputed))), append(values, a.value+a.disputed)
	}
	for _, rival := range a.rivals {
		resets = slices.Concat(resets, rival.Resets)
		if value := a.value + a.disputed + rival.Value - set; !slices.Contains(values, value) {
			others = append(others, words.T("set to {value}", "value", rival.Value))
			question.Answers, values = append(question.Answers, words.T("Use the {value}", "value", rival.Value)), append(values, value)
		}
	}
	if others == nil {
		return Question{}, nil
	}
	question.Text = words.T("{label} was set to {set} on one phone, and {others} on another.", "label", v.label(path), "set", set, "others", strings.Join(others, words.T(" or ")))
	return question, func(e editor, answer int) { e.correct(path, base{Value: values[answer], Resets: resets}) }
}

// removedTwice asks about a row that brought a gain on one phone, and went some other way on another.
func (v *Version) removedTwice(path string) (Question, settler) {
	question := Question{Path: path, Answers: []string{words.T("Let both stand")}}
	var actions []string
	gains, occasion := []map[string]int{nil}, path
	for _, e := range v.cells[path] {
		if !isRemoval(e.Value) {
			continue
		}
		gone := decode[removal](e)
		actions, occasion = append(actions, "“"+cmp.Or(gone.Action, words.T("it is removed"))+"”"), occasion+fmt.Sprint(e.mark)
		if len(gone.Gains) > 0 {
			question.Answers, gains = append(question.Answers, words.T("Take back “{action}”", "action", gone.Action)), append(gains, gone.Gains)
		}
	}
	if len(actions) < 2 || len(gains) < 2 {
		return Question{}, nil
	}
	question.Text = words.T("One thing went two ways: {actions}.", "actions", strings.Join(actions, words.T(" and ")))
	return question, func(e editor, answer int) {
		e.set(path, plainRemoval)
		e.addOnce(receiptPath(occasion), negated(gains[answer]))
	}
}
