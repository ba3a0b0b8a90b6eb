package save

import "strings"

// A Fact is one thing that a record says, in the game's words: "Meseta" and "1,200", or "Saber" and "equipped".
type Fact struct {
	Label, Text string
}

// These label the Facts that search looks through: a record's free text, and the names of foes that no page has.
const (
	Writing = "Notes"
	OwnFoes = "Foes typed in"
)

// A Difference is one fact that two versions disagree on. A missing one is empty.
type Difference struct {
	Label, Mine, Theirs string
}

// Differences lists what two versions disagree on. Facts are matched by label, wherever they stand.
func Differences(mine, theirs *Record) []Difference {
	var labels []string
	texts := map[string]*[2][]string{}
	for side, record := range []*Record{mine, theirs} {
		for _, fact := range record.Facts() {
			if texts[fact.Label] == nil {
				labels, texts[fact.Label] = append(labels, fact.Label), &[2][]string{}
			}
			texts[fact.Label][side] = append(texts[fact.Label][side], fact.Text)
		}
	}
	var differences []Difference
	for _, label := range labels {
		if mine, theirs := strings.Join(texts[label][0], "; "), strings.Join(texts[label][1], "; "); mine != theirs {
			differences = append(differences, Difference{label, mine, theirs})
		}
	}
	return differences
}
