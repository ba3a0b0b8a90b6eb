package save

import (
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// A Fact is one thing that a record says, in the game's words: "Meseta" and "1,200", or "Saber" and "equipped".
type Fact struct {
	Label, Text string
	// Writing marks the user's free text, which search looks through.
	Writing bool `json:"-"`
}

// NotesFact is the Fact of a record's notes.
func NotesFact(text string) Fact { return Fact{Label: words.T("Notes"), Text: text, Writing: true} }

// A Difference is one fact that two versions disagree on. A missing one is empty.
type Difference struct {
	Label, Mine, Theirs string
	Writing             bool
}

// Differences lists what two versions disagree on. Facts are matched by label, wherever they stand.
func Differences(mine, theirs *Record) []Difference {
	var labels []string
	writing := map[string]bool{}
	texts := map[string]*[2][]string{}
	for side, record := range []*Record{mine, theirs} {
		for _, fact := range record.Facts() {
			if texts[fact.Label] == nil {
				labels, texts[fact.Label] = append(labels, fact.Label), &[2][]string{}
			}
			writing[fact.Label] = fact.Writing
			texts[fact.Label][side] = append(texts[fact.Label][side], fact.Text)
		}
	}
	var differences []Difference
	for _, label := range labels {
		if mine, theirs := strings.Join(texts[label][0], "; "), strings.Join(texts[label][1], "; "); mine != theirs {
			differences = append(differences, Difference{label, mine, theirs, writing[label]})
		}
	}
	return differences
}
