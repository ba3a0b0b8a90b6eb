package owngame

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/base/notation"
	wording "github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/book"
)

const longestEntryText = 600

// A part is a page, or the section or block of one that has this id.
type part struct {
	page     *book.Page
	id       string
	inFolder bool
}

func folderOf(t *sheet.Text) string {
	return strings.ToLower(strings.Trim(path.Clean("/"+strings.ReplaceAll(t.Value, `\`, "/")), "/")) + "/"
}

// parts lists the published pages of a folder, or else the one page or section that a link names.
func (l *linker) parts(t *sheet.Text) (parts []part, exists bool) {
	folder := folderOf(t)
	for _, page := range l.book.Pages {
		if !page.BuiltIn && page.File != "" && (folder == "/" || strings.HasPrefix(strings.ToLower(page.File), folder)) {
			parts = append(parts, part{page: page, inFolder: true})
		}
	}
	if parts != nil {
		return parts, true
	}
	page, id := l.page(t)
	if page == nil {
		return nil, false
	}
	return []part{{page: page, id: id}}, true
}

// whole is all of a part as one entry.
func (l *linker) whole(at part) entry {
	heading, nodes := l.document(at.page).part(at.id)
	// These are the front matter again.
	nodes = slices.DeleteFunc(nodes, func(node *html.Node) bool { return strings.HasSuffix(attribute(node, "class"), " facts") })
	whole := entry{name: l.bodies[at.page].Title, title: heading, matter: at.page.Fields, nodes: nodes}
	if heading != nil && at.id != "" {
		whole = under(heading)
	} else if at.id != "" && nodes != nil {
		whole.title, whole.id = nodes[0], at.id
	}
	return whole
}

// rank is a heading's level as it was written. A page has only one h1, so any other is an h2 of the class "part".
func rank(node *html.Node) int {
	if level(node) == 2 && attribute(node, "class") == "part" {
		return 1
	}
	return level(node)
}

// skips reports an entry that "except" names: by its title, a heading between it and what "pages" names, or its file.
func (s *source) skips(d *document, page *book.Page, e entry, named *sheet.Text) bool {
	if s.except == nil {
		return false
	}
	names := []string{e.name, e.subheading}
	_, fragment, _ := strings.Cut(named.Value, "#")
	inFolder := strings.HasPrefix(strings.ToLower(page.File), folderOf(named)) || folderOf(named) == "/"
	for _, heading := range d.above(e.title) {
		if slug(words(heading)) == slug(fragment) || level(heading) == 1 && !inFolder {
			break
		}
		names = append(names, words(heading))
	}
	file := strings.ToLower(page.File)
	for _, name := range []string{file, strings.TrimPrefix(file, folderOf(named)), path.Base(file)} {
		if names = append(names, name+"#"+e.id); inFolder || name == file {
			names = append(names, name, strings.TrimSuffix(name, path.Ext(name)))
		}
	}
	return slices.ContainsFunc(names, func(name string) bool {
		return name != "" && slices.ContainsFunc(s.except, func(pattern *regexp.Regexp) bool { return pattern.MatchString(sheet.Fold(name)) })
	})
}

// compendium reads one's entries, and gives each a button if a sheet can take it.
func (l *linker) compendium(c *sheet.Compendium) {
	from, reader := l.sources[&c.Named], l.newStatReader(c.Fields[1:], longestEntryText)
	reader.nameHeaders = reader.namesOf(c.Fields[0])
	tally, seen := l.newTally(reader, c.Named), map[*html.Node]bool{nil: true}
	var candidates []candidate
	var entries []*sheet.Entry
	for _, t := range from.pages {
		parts, exists := l.parts(t)
		before := len(candidates)
		for _, at := range parts {
			for _, found := range l.entriesIn(reader, at, from.shape) {
				if !seen[found.title] && found.name != "" && !from.skips(l.document(at.page), at.page, found.entry, t) {
					seen[found.title], candidates = true, append(candidates, found)
				}
			}
		}
		if exists && len(candidates) == before {
			l.warn(t.Line, "“%s” has no entries for “%s”", t.Value, c.ID)
		} else if len(candidates) > mostEntries {
			l.fault(t.Line, "“%s” has more than %d entries, which is the limit", c.ID, mostEntries)
			return
		}
	}
	if from.pages == nil {
		for _, given := range from.values {
			candidates = append(candidates, candidate{entry: entry{name: given.key}})
		}
	}
	given := l.givenValues(c, from)
	for _, one := range candidates {
		found, e := newFinding(), &sheet.Entry{}
		if one.page != nil {
			found, e.Place, e.Address = l.readWhole(reader, one), l.placeOf(one), l.addressFor(one)
		}
		name, _ := l.clues[c.Fields[0]].find(one.name)
		e.Name = strings.TrimSpace(fmt.Sprintf("%.90s", cmp.Or(name, one.name)))
		given.apply(reader, found, one.name, e.Name, e.Name+" ("+e.Place+")")
		tally.add(one, found)
		e.Values = []string{e.Name}
		for _, f := range c.Fields[1:] {
			e.Values = append(e.Values, found.cell(f))
		}
		entries, l.texts[e] = append(entries, e), one.nodes
	}
	c.SetEntries(entries)
	given.report(entries)
	tally.report()
	l.Counts = append(l.Counts, Count{c.ID, len(entries)})
	if l.isTaken(c) {
		l.addEntryButtons(c, candidates)
	}
}

// isTaken reports a compendium that some character's field is picked from.
func (l *linker) isTaken(c *sheet.Compendium) bool {
	return slices.ContainsFunc(l.Game.Sheets, func(s *sheet.Sheet) bool {
		return !s.Foe && slices.ContainsFunc(s.Fields, func(f *sheet.Field) bool { return f.Source() == c && !f.All })
	})
}

func (l *linker) addEntryButtons(c *sheet.Compendium, candidates []candidate) {
	for i, e := range c.Entries() {
		if one := candidates[i]; one.page != nil {
			button, d := l.newButton(wording.Message("Add to character"), "data-add", "#/"+l.Game.ID+"/add/"+c.ID+"?entry="+book.Escape(e.Key)), l.document(one.page)
			if one.cells != nil {
				// A table has no room for the words in every row.
				button.Attr = append(button.Attr, html.Attribute{Key: "aria-label", Val: button.FirstChild.Data})
				button.FirstChild.Data, button.Attr[1].Val = "+", "button add-row screen-only"
			}
			d.buttons[one.title] = append(d.buttons[one.title], button)
		}
	}
}

// addressFor gives an entry's address. One that has no id gets one.
func (l *linker) addressFor(c candidate) string {
	id := cmp.Or(c.id, attribute(c.title, "id"))
	if c.whole && c.id == "" {
		return c.page.Address
	} else if id == "" {
		d := l.document(c.page)
		id = d.freshID("entry-" + slug(c.name))
		c.title.Attr = append(c.title.Attr, html.Attribute{Key: "id", Val: id})
		d.buttons[c.title] = append(d.buttons[c.title], []*html.Node{}...) // This has the page written again.
	}
	return addressOf(c.page, id)
}

// placeOf tells an entry from others of its name: by its page, or if it is the page, by its file.
func (l *linker) placeOf(c candidate) string {
	if headings := l.document(c.page).above(c.title); headings != nil {
		return words(headings[len(headings)-1])
	}
	return strings.Join(strings.Fields(strings.TrimSuffix(c.page.File, path.Ext(c.page.File))), " ")
}

// cell is a value as an entry holds it.
func (f *finding) cell(field *sheet.Field) string {
	if n, is := f.fractions[field.ID]; is && field.Fraction {
		return n.String()
	} else if n, is := f.Values.Numbers[field.ID]; is {
		return strconv.Itoa(n)
	} else if on, is := f.Values.Switches[field.ID]; is {
		return map[bool]string{true: "1", false: "0"}[on]
	}
	return f.Values.Texts[field.ID]
}

// readWhole reads all that the book says of an entry or a foe: its own text, the headings above it, and the lists that name it.
func (l *linker) readWhole(reader *statReader, c candidate) *finding {
	found := reader.read(c.entry)
	for _, f := range reader.all {
		clue := l.clues[f]
		var headings []string
		if clue.headings {
			headings = append([]string{c.subheading}, texts(l.document(c.page).above(c.title))...)
		}
		if clue.listed != nil {
			headings = append(headings, l.listing(f).headingsOf(c)...)
		}
		var values []string
		for _, heading := range headings {
			if value, matches := clue.find(heading); matches && value != "" {
				values = append(values, strings.ReplaceAll(value, ",", map[bool]string{true: ";", false: ","}[f.Tags]))
			}
		}
		switch {
		case values == nil:
		case f.Tags:
			if clue.headings {
				slices.Reverse(values)
			}
			all := slices.Concat(sheet.SplitTags(found.Values.Texts[f.ID]), values)
			found.forget(f)
			reader.put(found, f, strings.Join(all, ", "))
		case f.Type == sheet.Switch:
			reader.put(found, f, "true")
		default:
			for _, value := range values {
				reader.put(found, f, value)
			}
		}
	}
	return found
}

// givenValues holds a compendium's "values", by the folded names of entries, and which of those have been met.
type givenValues struct {
	byName map[string]value
	cells  map[string]map[*sheet.Field]string
	met    map[string]bool
}

func (l *linker) givenValues(c *sheet.Compendium, from *source) givenValues {
	given := givenValues{map[string]value{}, map[string]map[*sheet.Field]string{}, map[string]bool{}}
	var known []string
	for _, f := range c.Fields[1:] {
		known = append(known, f.ID)
	}
	for _, one := range from.values {
		one.file = l.File
		name := sheet.Fold(one.key)
		given.byName[name], given.cells[name] = one, map[*sheet.Field]string{}
		for _, cell := range one.members() {
			f, text := fieldCalled(c.Fields[1:], cell.key), cell.joined()
			n, isNumber := notation.ParseFraction(text)
			_, isSwitch := sheet.SwitchWords[strings.ToLower(text)]
			switch rolled, _ := sheet.DiceIn(text); {
			case f == nil:
				cell.fault("“%s” has no field “%.60s”%s", c.ID, cell.key, sheet.Suggest(cell.key, "", known))
			case f.Type == sheet.Derived:
				cell.fault("“%s” is worked out, so it cannot be given a value", f.ID)
			case text == "":
				given.cells[name][f] = ""
			case f.Counts() && !isNumber, f.Type == sheet.Switch && !isSwitch, f.Type == sheet.Choice && f.Match(text) == "", f.Type == sheet.Dice && !rolled.Parses():
				cell.fault("“%s” is a %s, and cannot be “%.60s”", f.ID, f.Type, text)
			case f.Counts() && n.Under > 1 && !f.Fraction:
				cell.fault("“%s” is a whole number, and cannot be %s; give it “fraction: true”", f.ID, text)
			default:
				given.cells[name][f] = text
			}
		}
	}
	return given
}

// apply puts the file's values in the place of the book's. A later name is a closer one.
func (g givenValues) apply(reader *statReader, found *finding, names ...string) {
	for _, name := range names {
		name = sheet.Fold(name)
		for f, text := range g.cells[name] {
			if found.forget(f); f.Type == sheet.Dice {
				rolled, _ := sheet.DiceIn(text)
				found.Values.Texts[f.ID] = rolled.Value
			} else {
				reader.put(found, f, text)
			}
		}
		g.met[name] = true
	}
}

func (g givenValues) report(entries []*sheet.Entry) {
	var names []string
	for _, e := range entries {
		names = append(names, e.Key)
	}
	for name, one := range g.byName {
		if !g.met[name] {
			one.file.warn(one.line, "there is no entry “%.60s” to give these values to%s", one.key, sheet.Suggest(one.key, "", names))
		}
	}
}

// checkStarts sees that the entries which a choice or a list starts with are in the book.
func (l *linker) checkStarts(f *sheet.Field) {
	from := f.Source()
	if from == nil {
		return
	}
	if f.Start != nil && from.Entry(f.Start.Value) == nil {
		l.fault(f.Start.Line, "“%s” has no entry “%.60s”%s", from.ID, f.Start.Value, sheet.Suggest(f.Start.Value, "", f.OptionNames()))
	}
	for _, row := range f.Rows {
		if name := row[sheet.NameField]; name != nil && len(row) == 1 && from.Entry(name.Value) == nil {
			if near := sheet.Suggest(name.Value, "", f.OptionNames()); strings.Contains(near, "did you mean") {
				l.warn(name.Line, "“%s” has no entry “%.60s”, so that row is only a name%s", from.ID, name.Value, near)
			}
		}
	}
}
