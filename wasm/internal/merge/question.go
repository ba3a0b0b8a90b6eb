package merge

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/order"
)

// label names a cell in the game's words.
func (v *Version) label(path string) string {
	parent, part := split(path)
	name := cmp.Or(v.fields.at(path).Label, unescape(strings.TrimPrefix(part, rowMark)))
	if row := v.values(v.fields.at(path).NamedIn + "/" + rowMark + part + "/name"); len(row) > 0 {
		return unquote(row[0])
	}
	if row := v.values(join(parent, "name")); parent != "" && len(row) > 0 && part != "name" {
		return unquote(row[0]) + ": " + name
	}
	return name
}

// An Overlap is an amount that two sides changed the same way, perhaps for the same reason.
type Overlap struct {
	Path, Label string
	// Was is the amount before either change.
	Was, Mine, Theirs int
	// corrections is how often the amount had been counted once before.
	corrections int
}

// corrector is the writer under whose name every phone counts an amount once.
func corrector(path string) string { return "=" + strings.ReplaceAll(path, " ", "_") }

// Counted reports whether a version that has seen these changes has had the overlap counted once, on any phone.
func (o Overlap) Counted(seen map[string]int) bool { return seen[corrector(o.Path)] > o.corrections }

// Both is the amount with both changes.
func (o Overlap) Both() int { return o.Was + o.Mine + o.Theirs }

// Once is the amount with only the larger.
func (o Overlap) Once() int {
	if o.Mine < 0 {
		return o.Was + min(o.Mine, o.Theirs)
	}
	return o.Was + max(o.Mine, o.Theirs)
}

// Overlaps lists those of two related versions.
func Overlaps(mine, theirs *Version) (overlaps []Overlap) {
	joined := Join(mine, theirs)
	for _, path := range order.Keys(joined.cells) {
		if !mine.fields.sums(path) {
			continue
		}
		both := joined.sum(path)
		o := Overlap{Path: path, Label: joined.label(path), Mine: both - theirs.sum(path), Theirs: both - mine.sum(path)}
		o.corrections = joined.seen[corrector(path)]
		if o.Was = both - o.Mine - o.Theirs; min(o.Mine, o.Theirs) > 0 || max(o.Mine, o.Theirs) < 0 {
			overlaps = append(overlaps, o)
		}
	}
	return overlaps
}

// CountOnce corrects a joined version for an overlap. Every phone writes the correction under the same mark,
// so making it on two of them still makes it once.
func (v *Version) CountOnce(o Overlap) {
	if o.Counted(v.seen) {
		return
	}
	writer := corrector(o.Path)
	v.seen[writer]++
	editor{v, mark{writer, v.seen[writer]}}.add(o.Path, o.Once()-o.Both())
}

// A Question is something that merging could not settle. It stays in the record until one of its Answers is given.
type Question struct {
	Path, Text string
	// Answers are in words. The first is how things stand meanwhile.
	Answers []string
}

// Questions lists what is unsettled: choices made on both sides, rows removed on both, and debts.
func (v *Version) Questions() (questions []Question) {
	for _, path := range order.Keys(v.cells) {
		if question, _ := v.question(path); question.Answers != nil {
			questions = append(questions, question)
		}
	}
	return questions
}

// Answer settles a question, given the index of an answer.
func (v *Version) Answer(writer, path string, answer int) {
	if question, settle := v.question(path); answer < len(question.Answers) {
		settle(v.begin(writer), answer)
	}
}

func (v *Version) question(path string) (Question, func(e editor, answer int)) {
	parent, part := split(path)
	values := v.values(path)
	switch {
	case v.fields.at(path).Sort == Stock && v.sum(path) < 0:
		text := v.label(path) + " is overspent by " + strconv.Itoa(-v.sum(path)) + ". The next to come in pays that off."
		return Question{path, text, []string{"Write off the debt"}}, func(e editor, _ int) { e.add(path, -v.sum(path)) }
	case len(v.cells[path]) < 2 || v.fields.sums(path) || v.fields.quiet(path):
	case isRow(part):
		return v.removedTwice(path)
	case len(values) > 1 && (!isRow(parent[strings.LastIndexByte(parent, '/')+1:]) || v.values(parent) != nil):
		question := Question{Path: path, Text: v.label(path) + " was changed on two phones."}
		for _, value := range values {
			question.Answers = append(question.Answers, cmp.Or(v.fields.at(path).Words[unquote(value)], unquote(value), map[string]string{"true": "Yes", "false": "No", `""`: "Nothing"}[value], value))
		}
		return question, func(e editor, answer int) { e.set(path, values[answer]) }
	}
	return Question{}, nil
}

// removedTwice asks about a row that brought a gain on one phone, and went some other way on another.
func (v *Version) removedTwice(path string) (Question, func(e editor, answer int)) {
	question := Question{Path: path, Answers: []string{"Let both stand"}}
	var deeds []string
	gains := []map[string]int{nil}
	for _, e := range v.cells[path] {
		var gone removal
		if !isRemoval(e.Value) || json.Unmarshal([]byte(e.Value), &gone) != nil {
			continue
		}
		deeds = append(deeds, "“"+cmp.Or(gone.Deed, "it is removed")+"”")
		if len(gone.Gains) > 0 {
			question.Answers, gains = append(question.Answers, "Take back “"+gone.Deed+"”"), append(gains, gone.Gains)
		}
	}
	if len(deeds) < 2 || len(gains) < 2 {
		return Question{}, nil
	}
	question.Text = "One thing went two ways: " + strings.Join(deeds, " and ") + "."
	return question, func(e editor, answer int) {
		e.set(path, "{}")
		for amount, gain := range gains[answer] {
			if v.fields.sums(amount) && max(gain, -gain) <= largest {
				e.add(amount, -gain)
			}
		}
	}
}
