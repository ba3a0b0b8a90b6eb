package owngame

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/sheet"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/dialect"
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

// foesIn takes a page as one foe, unless its sections are foes of their own, or it only introduces a folder.
func (l *linker) foesIn(reader *statReader, page *book.Page, id string, inFolder bool) {
	heading, nodes := l.document(page).part(id)
	name, matter := page.Title, page.Fields
	if heading != nil && id != "" {
		name, matter = words(heading), dialect.Fields{}
	}
	sections := slices.DeleteFunc(reader.sections(nodes), isPartOfAFoe)
	own := reader.isFoe(reader.read(matter, opening(nodes)))
	switch whole := reader.read(matter, nodes); {
	case inFolder && page.Children != nil:
	case inFolder && (own || len(sections) < 2), len(sections) == 0 && reader.isFoe(whole):
		if l.addFoe(reader, page, id, name, whole, nodes); len(whole.Numbers)+len(whole.Texts) == 0 {
			l.Warnings = append(l.Warnings, dialect.Problem{File: page.File, Line: 1,
				Message: "this foe has no number beside a label of the sheet “" + reader.sheet.ID + "”, so it takes the sheet's starts"})
		}
		return
	case own && len(sections) > 0 && attribute(sections[0], "class") == "part":
		// Every foe has a level-one heading, and the first became the page's title.
		l.addFoe(reader, page, id, name, reader.read(matter, opening(nodes)), opening(nodes))
	}
	for _, heading := range sections {
		nodes := section(heading)
		l.addFoe(reader, page, attribute(heading, "id"), words(heading), reader.read(dialect.Fields{}, nodes), nodes)
	}
}

// opening is what stands before the first heading.
func opening(nodes []*html.Node) []*html.Node {
	if at := slices.IndexFunc(nodes, func(node *html.Node) bool { return level(node) > 0 }); at >= 0 {
		return nodes[:at]
	}
	return nodes
}

// sections finds the headings that each have one foe under them.
func (r *statReader) sections(nodes []*html.Node) (headings []*html.Node) {
	for i := 0; i < len(nodes); i++ {
		if level(nodes[i]) == 0 {
			continue
		}
		heading, under := nodes[i], section(nodes[i])
		i += len(under)
		inner := r.sections(under)
		switch {
		case r.isFoe(r.read(dialect.Fields{}, opening(under))):
			headings = append(append(headings, heading), slices.DeleteFunc(inner, isPartOfAFoe)...)
		case len(inner) == 1 && isPartOfAFoe(inner[0]):
			headings = append(headings, heading)
		default:
			headings = append(headings, inner...)
		}
	}
	return headings
}

func isPartOfAFoe(heading *html.Node) bool {
	return slices.Contains([]string{"stats", "statistics", "stat block", "statblock", "attributes", "abilities", "actions", "traits", "combat"}, strings.ToLower(words(heading)))
}

func (l *linker) addFoe(reader *statReader, page *book.Page, id, name string, values sheet.Values, nodes []*html.Node) {
	foe := sheet.Foe{Name: fmt.Sprintf("%.90s", name), Address: addressOf(page, id), Sheet: reader.sheet.ID, Values: values, Rolls: reader.rolls(nodes)}
	if l.buttons[page] == nil {
		l.buttons[page] = map[string]sheet.Foe{}
	}
	if _, taken := l.buttons[page][id]; !taken {
		l.buttons[page][id] = foe
		l.Game.Foes = append(l.Game.Foes, foe)
	}
}

// rolls lists the dice in a foe's text, each with the words that lead to it.
func (r *statReader) rolls(nodes []*html.Node) (rolls []sheet.FoeRoll) {
	const most = 12
	for _, button := range within(nodes, func(node *html.Node) bool { return has(node, "data-roll") && node.Parent.Data != "figcaption" }) {
		roll := sheet.FoeRoll{Dice: attribute(button, "data-roll")}
		roll.Label = cmp.Or(leadTo(button), roll.Dice)
		// The dice that gave a meter its number have been rolled already.
		f := r.fields[plain(roll.Label)]
		if rolled := f != nil && f.Type == sheet.Meter || plain(roll.Label) == "hit dice"; !rolled && !slices.Contains(rolls, roll) && len(rolls) < most {
			rolls = append(rolls, roll)
		}
	}
	return rolls
}

// leadTo is the bold words that open a button's block, or else the last few before it.
func leadTo(button *html.Node) string {
	const mostWords = 3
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
	line = strings.TrimRight(strings.TrimRight(strings.TrimRight(line, " (["), "0123456789"), " :")
	found := strings.Fields(line[strings.LastIndexAny(line, ",.;:)")+1:])
	found = found[max(len(found)-mostWords, 0):]
	if len(found) > 0 && slices.Contains([]string{"or", "and"}, found[0]) {
		found = found[1:]
	}
	return fmt.Sprintf("%.40s", strings.Join(found, " "))
}

// addButtons puts "Add to fight" under each foe's heading.
func (l *linker) addButtons() {
	for page, foes := range l.buttons {
		body := l.bodies[page]
		for id, foe := range foes {
			start := 0
			if id != "" {
				start = max(bytes.Index(body.HTML, []byte(` id="`+html.EscapeString(id)+`"`)), 0)
			}
			end := headingEnd.FindIndex(body.HTML[start:])
			if end == nil {
				end = []int{0, len(body.HTML) - start}
			}
			body.HTML = slices.Insert(body.HTML, start+end[1], fmt.Appendf(nil,
				`<button type="button" class="button go add-foe screen-only" lang="en" data-foe="%s" data-name="%s">Add to fight</button>`,
				html.EscapeString(foe.Address), html.EscapeString(foe.Name))...)
		}
	}
}

var headingEnd = regexp.MustCompile(`</h[1-6]>`)
