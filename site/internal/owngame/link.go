package owngame

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/branding"
	"github.com/tableside/tableside/site/internal/markdown"
)

// A linker finds in a rendered book what the file names.
type linker struct {
	*File
	book   *book.Book
	bodies map[*book.Page]*markdown.Body
	parsed map[*book.Page]*document
	// byAddress is filled when a table first links to another.
	byAddress map[string]*book.Page
	// columnReaders holds the reader of each list of a foe's sheet, and listings what each field's "listed" says.
	columnReaders map[*sheet.Field]*statReader
	listings      map[*sheet.Field]*listing
	// texts holds what the book says of each entry, for lookups.
	texts map[*sheet.Entry][]*html.Node
}

func (f *File) newLinker(b *book.Book, bodies map[*book.Page]*markdown.Body) *linker {
	return &linker{
		File: f, book: b, bodies: bodies, parsed: map[*book.Page]*document{},
		columnReaders: map[*sheet.Field]*statReader{}, listings: map[*sheet.Field]*listing{}, texts: map[*sheet.Entry][]*html.Node{},
	}
}

// A Count is how many entries a compendium has, or how many foes a sheet.
type Count struct {
	Kind    string
	Entries int
}

// NeedsBook reports a game whose sheets cannot be worked out from the file alone.
func (f *File) NeedsBook() bool {
	for field := range f.clues {
		if field.Lookup != nil || field.From != nil {
			return true
		}
	}
	return false
}

// Preview reads the entries and lookups alone, for a page whose calculator shows them before the rest is linked. Link reports any mistakes.
func (f *File) Preview(b *book.Book, bodies map[*book.Page]*markdown.Body) {
	quiet := *f
	quiet.Warnings, quiet.Counts = nil, nil
	quiet.newLinker(b, bodies).readEntries()
}

func (l *linker) readEntries() {
	for _, c := range l.Game.Compendiums {
		l.compendium(c)
	}
	for _, field := range slices.SortedFunc(maps.Keys(l.clues), func(a, b *sheet.Field) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.ID, b.ID)) }) {
		if field.Lookup != nil {
			l.lookup(field)
		}
	}
}

// Link finds the pages, tables, entries, foes and icon that the file names, and adds their buttons to the pages.
func (f *File) Link(b *book.Book, bodies map[*book.Page]*markdown.Body) error {
	l := f.newLinker(b, bodies)
	if f.name == "" {
		return nil
	}
	f.Game.Tables, f.Game.Direction = map[string]rolltable.Table{}, b.Home.Direction
	f.Game.Language = cmp.Or(f.Game.Language, b.Home.Language)
	l.address(f.start)
	f.Game.Start = f.start.String()
	l.readEntries()
	for _, c := range f.Game.Compendiums {
		l.address(c.Rule)
		l.fields(c.Fields)
	}
	for _, s := range f.Game.Sheets {
		l.address(s.Rule)
		l.fields(s.Fields)
		if s.Name != nil {
			l.fields([]*sheet.Field{s.Name})
		}
		for _, m := range slices.Concat(s.Rolls, s.Actions, s.Checks) {
			l.address(m.Rule)
			l.fields(m.Ask)
			for _, o := range m.Outcomes {
				l.passage(o)
			}
		}
		l.foes(s)
	}
	for _, c := range f.Game.Fight.Conditions {
		l.address(c.Rule)
	}
	for field := range f.clues {
		if field.Lookup != nil && f.mistakes == nil {
			l.address(field.Lookup.Page)
		}
	}
	f.Game.Pack()
	l.addButtons()
	l.makeIcons()
	return f.err()
}

func (l *linker) fields(fields []*sheet.Field) {
	for _, f := range fields {
		l.address(f.Rule)
		l.fields(f.Columns)
		l.checkStarts(f)
		for _, table := range f.Tables {
			l.table(f, table)
		}
	}
}

func (l *linker) resolve(link string) (book.Target, bool) {
	top := &book.Page{}
	if name, wiki := strings.CutPrefix(link, "[["); wiki {
		return l.book.ResolveWiki(top, strings.TrimSuffix(name, "]]"))
	}
	target, found := l.book.Resolve(top, link)
	return target, found && target.Page != top
}

// page finds the page that a link leads to, and the id that its fragment means. It returns nil after a mistake.
func (l *linker) page(t *sheet.Text) (*book.Page, string) {
	target, found := l.resolve(t.Value)
	if !found || target.Page == nil {
		name, _, _ := strings.Cut(t.Value, "#")
		l.fault(t.Line, "there is no page “%.200s”%s", name, l.likely(name))
		return nil, ""
	}
	if target.Fragment == "" {
		return target.Page, ""
	}
	body := l.bodies[target.Page]
	id := body.Anchor(target.Fragment)
	if id == "" {
		var headings []string
		for _, section := range body.Sections {
			if section.Anchor != "" {
				headings = append(headings, section.Anchor)
			}
		}
		l.fault(t.Line, "“%s” has no heading “%.200s”%s", target.Page.File, target.Fragment, sheet.Suggest(target.Fragment, "#", headings))
		return nil, ""
	}
	return target.Page, id
}

func (l *linker) likely(name string) string {
	if name != "" && l.book.LeadsToHidden(&book.Page{}, name) {
		return "; that file is private, a draft, or not in the book"
	}
	if len(l.mistakes) > mostMistakes {
		return ""
	}
	var files []string
	for _, page := range l.book.Pages {
		if page.File == "" && page.Path != "" {
			files = append(files, page.Path+"/")
		} else if !page.BuiltIn && page.File != "" {
			if files = append(files, page.File); strings.EqualFold(path.Base(page.File), path.Base(name)) {
				return "; did you mean “" + page.File + "”?"
			}
		}
	}
	return sheet.Suggest(name, "", files)
}

func addressOf(page *book.Page, id string) string {
	return strings.TrimSuffix(page.Address+"#"+book.Escape(id), "#")
}

// address turns a link into an address from the site's root.
func (l *linker) address(t *sheet.Text) {
	if t == nil {
		return
	}
	if page, id := l.page(t); page != nil {
		t.Value = addressOf(page, id)
	}
}

func (l *linker) makeIcons() {
	if l.icon == nil {
		return
	}
	target, _ := l.resolve(l.icon.Value)
	if target.Attachment == nil {
		l.fault(l.icon.Line, "there is no icon “%.200s” among the book's files", l.icon.Value)
		return
	}
	l.IconFile = target.Attachment.File()
	data, err := target.Attachment.Read()
	if err == nil {
		l.Icons, err = branding.Icons(target.Attachment.File(), data)
	}
	if err != nil {
		l.fault(l.icon.Line, "the icon “%s” %v", l.icon.Value, err)
	}
}

// addButtons puts each beside its name, once all that the pages say has been read.
func (l *linker) addButtons() {
	for page, d := range l.parsed {
		if len(d.buttons) == 0 {
			continue
		}
		for title, buttons := range d.buttons {
			for _, button := range buttons {
				if tagged("td", "th", "li")(title) {
					title.AppendChild(button)
				} else {
					title.Parent.InsertBefore(button, title.NextSibling)
				}
			}
		}
		var body bytes.Buffer
		for node := range d.root.ChildNodes() {
			_ = html.Render(&body, node) // It was parsed from HTML, and a Buffer takes everything.
		}
		l.bodies[page].HTML = body.Bytes()
	}
}
