package owngame

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/markdown"
)

// FuzzFoes reads any rendered page as a page of foes.
func FuzzFoes(f *testing.F) {
	for _, body := range []string{
		`<p>5 HP, STR: 12 (+1 STR), Kind: a; Bite: d4, <button data-roll="d6">d6</button></p><pre>HP 2d6+1 STR/HP 1/2</pre>`,
		`<h2 id="a">Rat</h2><p>It has 1 HP.</p><h3>Stats</h3><p><strong>Wolf</strong> HP – 5</p><ul><li><b>Bat:</b> 1 HP</li></ul>`,
		`<blockquote><h2>Rat</h2>HP 1</blockquote><div class="callout stats"><div><b>Bat</b></div><div>hp 2</div></div>`,
		`<table><tr><th>Foe</th><th>HP</th></tr><tr><td>Rat</td><td>1</td></tr><tr><td>Bat</td><td>d4</td></tr></table>`,
	} {
		f.Add(body, len(body)%2 == 0)
	}
	f.Fuzz(func(t *testing.T, body string, inFolder bool) {
		file, err := read(withFields("hp: {type: meter}", "str: {}", "kind: {type: text}", "bite: {type: dice}", "flies: {type: switch}"))
		require.NoError(t, err)
		page, s := &book.Page{}, file.Game.Sheets[0]
		l := file.newLinker(nil, map[*book.Page]*markdown.Body{page: {HTML: []byte("<h1>Foes</h1>" + body)}})
		reader, at := l.newStatReader(s.Fields, longestFoeText), part{page: page, inFolder: inFolder}
		for _, found := range l.foesIn(reader, at) {
			reader.withoutAdvice([]candidate{found})
			l.addFoe(s, l.newTally(reader, s.Named), found)
		}
		for _, shape := range append(entryShapes, "") {
			for _, found := range l.entriesIn(reader, at, shape) {
				l.readWhole(reader, found)
			}
		}
		l.addButtons()
		for _, foe := range file.Game.Foes {
			for _, n := range (&sheet.Maker{Game: &file.Game, Dice: dice.Seeded(1)}).Foe(s, &foe).Numbers {
				assert.LessOrEqual(t, max(n, -n), sheet.Largest)
			}
		}
	})
}
