package owngame

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/sheet"
)

// A tally notes which fields the book gives, to warn of those that it seems not to.
type tally struct {
	*linker
	reader  *statReader
	of      sheet.Named
	entries int
	given   map[*sheet.Field]int
	// lacking holds, for each field, the entries without it. rounded holds those that give a fraction for a whole number.
	lacking, rounded map[*sheet.Field][]candidate
	example          map[*sheet.Field]sheet.Fraction
}

func (l *linker) newTally(reader *statReader, of sheet.Named) *tally {
	return &tally{
		linker: l, reader: reader, of: of, given: map[*sheet.Field]int{},
		lacking: map[*sheet.Field][]candidate{}, rounded: map[*sheet.Field][]candidate{}, example: map[*sheet.Field]sheet.Fraction{},
	}
}

func (t *tally) add(c candidate, found *finding) {
	t.entries++
	for _, f := range t.reader.all {
		if found.has(f) {
			t.given[f]++
		} else {
			t.lacking[f] = append(t.lacking[f], c)
		}
		if n, is := found.fractions[f.ID]; is && !f.Fraction {
			t.rounded[f], t.example[f] = append(t.rounded[f], c), cmp.Or(t.example[f], n)
		}
	}
}

func (t *tally) report() {
	isFoe := t.Game.Sheet(t.of.ID) != nil && t.Game.Sheet(t.of.ID).Line == t.of.Line
	for _, f := range t.reader.all {
		if rounded := t.rounded[f]; rounded != nil {
			t.warn(f.Line, "“%s” is a whole number, but %s gives it as %s (%s in all), which is rounded down; add “fraction: true”",
				f.ID, rounded[0].page.File, t.example[f], numeral.Count(len(rounded), "entry", "entries"))
		}
		// These are what happens to a foe in play, or what is rolled for it.
		inPlay := isFoe && (f.Type == sheet.Switch || f.Fills() || f.Tables != nil || f.Counts() && strings.Contains(f.Start.String(), "@"))
		if inPlay || len(t.lacking[f]) == 0 {
			continue
		}
		var near []string
		var count int
		// Looking is slow, and other words matter only if they could be in more entries than the label is.
		if t.clues[f].byLabel() && t.given[f] < len(t.lacking[f]) {
			near, count = t.nearWords(f)
		}
		switch advice := "; the nearest words there are “" + strings.Join(near, "”, “") + "”, which its “aliases” can name"; {
		case t.reader.withheld[f] != "":
			t.warn(f.Line, "“%s” is not read from the key “%s”, which sounds private, since anyone can read the app's data; rename the key if it is public", f.ID, t.reader.withheld[f])
		case t.given[f] == 0 && !t.clues[f].byLabel():
			t.warn(f.Line, "no entry of “%s” gives “%s”: check its “match”, “listed” or “headings”", t.of.ID, f.ID)
		case t.given[f] == 0 && near != nil:
			t.warn(f.Line, "no entry of “%s” gives “%s” (%s)%s", t.of.ID, f.ID, f.Label, advice)
		case t.given[f] == 0:
			t.warn(f.Line, "no entry of “%s” gives “%s” (%s); give it “aliases” or a “match”, or “read: false” if the book is not meant to", t.of.ID, f.ID, f.Label)
		case count > t.given[f] && t.clues[f].byLabel():
			t.warn(f.Line, "only %d of the %d entries of “%s” give “%s” (%s)%s", t.given[f], t.entries, t.of.ID, f.ID, f.Label, advice)
		}
	}
}

// labelLike matches a word beside a number or before a colon.
var labelLike = regexp.MustCompile(`\d[ \x{a0}]*([\pL\pM]+)|([\pL\pM]+)[ \x{a0}]*[:\t\d]`)

// nearWords lists the words most like a field's label in the entries that lack it, the commonest first, and how many entries have that one.
func (t *tally) nearWords(f *sheet.Field) (near []string, commonest int) {
	const most, sample = 3, 1000
	counts, names, judged := map[string]int{}, t.reader.namesOf(f), map[string]bool{}
	for _, c := range t.lacking[f][:min(len(t.lacking[f]), sample)] {
		found := slices.Clone(c.headers)
		for key := range c.matter.All() {
			found = append(found, key)
		}
		for _, match := range labelLike.FindAllStringSubmatch(text(c.nodes...), -1) {
			found = append(found, cmp.Or(match[1], match[2]))
		}
		slices.Sort(found)
		for _, word := range slices.Compact(found) {
			if _, known := judged[word]; !known {
				judged[word] = len([]rune(word)) > 1 && t.reader.fields[plain(word)] == nil && strings.Contains(sheet.Suggest(word, "", names), "did you mean")
			}
			if judged[word] {
				counts[word]++
			}
		}
	}
	near = slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	if near == nil {
		return nil, 0
	}
	return near[:min(len(near), most)], counts[near[0]]
}
