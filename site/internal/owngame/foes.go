package owngame

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/input"
)

// foes reads those of a folder, of a page, or of a part of one.
func (l *linker) foes(s *sheet.Sheet, t *sheet.Text) {
	before, reader := len(l.Game.Foes), newStatReader(s)
	folder := strings.ToLower(strings.Trim(path.Clean("/"+strings.ReplaceAll(t.Value, `\`, "/")), "/")) + "/"
	inFolder := false
	for _, page := range l.book.Pages {
		if !page.BuiltIn && page.File != "" && (folder == "/" || strings.HasPrefix(strings.ToLower(page.File), folder)) {
			inFolder = true
			l.foesIn(reader, page, "", true)
		}
	}
	if !inFolder {
		page, id := l.page(t)
		if page == nil {
			return
		}
		l.foesIn(reader, page, id, false)
	}
	if len(l.Game.Foes) == before {
		l.warn(t.Line, "“%s” has no foes: no page or section there has a number beside a label of the sheet “%s”", t.Value, s.ID)
	}
}

// foesIn takes a page as one foe, unless it has several, or only introduces a folder.
func (l *linker) foesIn(reader *statReader, page *book.Page, id string, inFolder bool) {
	heading, nodes := l.document(page).part(id)
	// These are the front matter again.
	nodes = slices.DeleteFunc(nodes, func(node *html.Node) bool { return strings.HasSuffix(attribute(node, "class"), " facts") })
	whole := entry{name: page.Title, title: heading, matter: page.Fields, nodes: nodes}
	if heading != nil && id != "" {
		whole = under(heading)
	} else if id != "" && nodes != nil {
		whole.title, whole.id = nodes[0], id
	}
	first := whole
	first.nodes = opening(nodes)
	sections, own := slices.DeleteFunc(reader.sections(nodes), isPartOfAFoe), reader.hasStats(first)
	var found []entry
	switch {
	case inFolder && page.Children != nil:
	case inFolder && (own || len(sections) < 2):
		found, sections = reader.split(whole, 2), nil
	case len(sections) == 0 && reader.isFoe(reader.read(whole)):
		found = reader.split(whole, 1)
	case own && len(sections) > 0 && attribute(sections[0].title, "class") == "part":
		// Every foe has a level-one heading, and the first became the page's title.
		found = []entry{first}
	default:
		found = reader.listed(first.nodes, false)
	}
	for _, one := range sections {
		found = append(found, reader.split(one, 2)...)
	}
	// Among lines of statistics, a section with only one number, in a sentence, and no dice is advice.
	if slices.ContainsFunc(found, reader.hasStats) {
		found = slices.DeleteFunc(found, func(e entry) bool {
			return !reader.hasStats(e) && len(reader.read(e).Values.Numbers) == 1 && reader.rolls(e.nodes) == nil
		})
	}
	for _, one := range found {
		l.addFoe(reader, page, one, one.title == whole.title)
	}
}

// addFoe adds one to the game, and its button to its page.
func (l *linker) addFoe(reader *statReader, page *book.Page, e entry, whole bool) {
	d := l.document(page)
	if e.title == nil || d.foes[e.title] != nil {
		return
	}
	foe := reader.read(e)
	foe.Name, foe.Sheet, foe.Rolls = fmt.Sprintf("%.90s", e.name), reader.sheet.ID, reader.rolls(e.nodes)
	if len(foe.Values.Numbers)+len(foe.Values.Texts) == 0 {
		l.Warnings = append(l.Warnings, input.Problem{File: page.File, Line: 1,
			Message: "this foe has no number beside a label of the sheet “" + reader.sheet.ID + "”, so it takes the sheet's starts"})
	}
	button := &html.Node{Type: html.ElementNode, Data: "button"}
	button.AppendChild(&html.Node{Type: html.TextNode, Data: "Add to fight"})
	if e.id == "" && !whole {
		e.id = d.freshID("foe-" + strings.Join(strings.FieldsFunc(strings.ToLower(foe.Name), isNoLetter), "-"))
		button.Attr = []html.Attribute{{Key: "id", Val: e.id}}
	}
	foe.Address = addressOf(page, e.id)
	button.Attr = append(button.Attr, []html.Attribute{
		{Key: "type", Val: "button"}, {Key: "class", Val: "button go add-foe screen-only"}, {Key: "lang", Val: "en"},
		{Key: "data-foe", Val: foe.Address}, {Key: "data-name", Val: foe.Name},
	}...)
	d.foes[e.title], l.Game.Foes = button, append(l.Game.Foes, foe)
}

func isNoLetter(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
}

// rolls lists the dice in a foe's text, each with the words that lead to it.
func (r *statReader) rolls(nodes []*html.Node) (rolls []sheet.FoeRoll) {
	const most = 12
	add := func(label, dice string) {
		roll := sheet.FoeRoll{Label: cmp.Or(label, dice), Dice: dice}
		// The dice that give a meter its number are no move of the foe's.
		f := r.fields[plain(label)]
		if rolled := f != nil && f.Type == sheet.Meter || plain(label) == "hit dice"; !rolled && !slices.Contains(rolls, roll) && len(rolls) < most {
			rolls = append(rolls, roll)
		}
	}
	for _, node := range within(nodes, func(node *html.Node) bool {
		return node.Data == "pre" || has(node, "data-roll") && node.Parent.Data != "figcaption"
	}) {
		if node.Data != "pre" {
			add(leadTo(node), attribute(node, "data-roll"))
			continue
		}
		for line := range strings.Lines(text(node)) {
			for match := range dicetext.All(line, dicetext.Prose) {
				add(lastWords(line[:match.Start]), match.Expr)
			}
		}
	}
	return rolls
}

// leadTo is the bold words that open a button's block, or else the last few before it.
func leadTo(button *html.Node) string {
	before, node := "", button
	for ; node.Parent != nil && !isBlock(node) && node.Data != "td"; node = node.Parent {
		for earlier := node.PrevSibling; earlier != nil && len(before) < 400; earlier = earlier.PrevSibling {
			before = text(earlier) + before
		}
	}
	line := strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:])
	for _, bold := range within([]*html.Node{node}, tagged("strong", "b")) {
		if name := words(bold); name != "" && strings.HasPrefix(line, name) && !strings.Contains(line, "),") && !strings.ContainsAny(line[len(name):min(len(line), len(name)+3)], "0123456789") {
			return fmt.Sprintf("%.40s", strings.TrimRight(name, ".:"))
		}
	}
	// In a stat block, an entry's name stands above its description.
	if above := node.PrevSibling; above != nil && attribute(node.Parent, "class") == "group" && above.FirstChild != nil && above.FirstChild.Data == "b" {
		return fmt.Sprintf("%.40s", words(above))
	}
	return lastWords(line)
}

// lastWords names a roll by the end of the text before it, less any bonus or average.
func lastWords(line string) string {
	const mostWords = 3
	line = strings.TrimRight(strings.TrimRight(strings.TrimRight(line, " (["), "0123456789"), " :+-−")
	found := strings.Fields(line[strings.LastIndexAny(line, ",.;:)")+1:])
	found = found[max(len(found)-mostWords, 0):]
	if len(found) > 0 && slices.Contains([]string{"or", "and"}, found[0]) {
		found = found[1:]
	}
	return fmt.Sprintf("%.40s", strings.Join(found, " "))
}

// addButtons puts each foe's beside its name, once all that the pages say has been read.
func (l *linker) addButtons() {
	for page, d := range l.parsed {
		if len(d.foes) == 0 {
			continue
		}
		for title, button := range d.foes {
			if tagged("td", "th", "li")(title) {
				title.AppendChild(button)
			} else {
				title.Parent.InsertBefore(button, title.NextSibling)
			}
		}
		var body bytes.Buffer
		for node := range d.root.ChildNodes() {
			_ = html.Render(&body, node) // It was parsed from HTML, and a Buffer takes everything.
		}
		l.bodies[page].HTML = body.Bytes()
	}
}
