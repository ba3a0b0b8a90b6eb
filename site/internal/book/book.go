// Package book reads a folder of Markdown: its pages, their addresses and
// order, and what a link in one of them means. It does not read the Markdown itself.
package book

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/site/internal/dialect"
	"github.com/tableside/tableside/site/internal/parallel"
)

// A Source is where a book comes from. It needs Content, Games or both.
type Source struct {
	// Content is an author's folder.
	Content fs.FS
	// Name is that of the folder, and Path is where it is on disk, if it is.
	Name, Path string
	// Games holds the built-in games' pages.
	Games fs.FS
	// Language, if set, goes before that of the book's tool.
	Language string
}

// A Book is a rulebook's pages and the files beside them.
type Book struct {
	// Title is the one in the configuration of the book's tool, if there is one.
	Title string
	// Vault says that Obsidian keeps the folder.
	Vault    bool
	Home     *Page
	Pages    []*Page
	Warnings []Problem

	name    string
	project *dialect.Project
	index   index
	// hidden finds the files that are not published.
	hidden index
	// leftOut counts the pages among them.
	leftOut int
}

// A Page is a Markdown file, or stands for a folder or a part that has none.
type Page struct {
	// File is the path in the content folder, and is empty for a stand-in.
	File string
	// Name is that of the file without its extension or, for an index, of its folder.
	Name string
	// Path is the address below rules/, without slashes at its ends or percent-encoding.
	Path string
	// Address leads from the site's root to the page.
	Address string
	// Forwards lists the other Paths that lead on to the page.
	Forwards []string
	// Source is plain Markdown, without front matter, comments or the syntax of the book's tool.
	Source []byte
	// BuiltIn marks a page of the built-in games.
	BuiltIn bool
	FrontMatter
	// Fields is all of the front matter.
	Fields dialect.Fields

	// Arrange sets these. Children leaves out unlisted pages.
	Parent, Previous, Next *Page
	Children               []*Page
	// Position is the page's place among its parent's Children.
	Position int

	// filePath is the Path that the file's name gives.
	filePath string
	// rank is the page's place in the book's own contents, from 1.
	rank  int
	lines []int
}

// Line turns the number of a line of Source into that of the file.
func (p *Page) Line(inSource int) int {
	if len(p.lines) == 0 {
		return inSource
	}
	return p.lines[max(min(inSource, len(p.lines)), 1)-1]
}

// Address leads from the site's root to the page with this Path.
func Address(pagePath string) string { return Escape(path.Join("rules", pagePath)) + "/" }

// Root leads from an address back to the site's root.
func Root(address string) string { return strings.Repeat("../", strings.Count(address, "/")) }

// Escape percent-encodes a path. The result needs no escaping in HTML.
func Escape(name string) string { return urlSpelling.Replace(url.QueryEscape(name)) }

var urlSpelling = strings.NewReplacer("+", "%20", "%2F", "/")

// A Problem is a fault at a place in the content.
type Problem = dialect.Problem

func problem(file string, line int, message string) Problem {
	return Problem{File: file, Line: line, Message: message}
}

type leftOutKey struct{}

// CountingLeftOut returns a context in which Load sets count to the number of Markdown files that are not published.
func CountingLeftOut(ctx context.Context, count *int) context.Context {
	return context.WithValue(ctx, leftOutKey{}, count)
}

// Load reads a book. Its attachments can be read for as long as the source's folders can.
func Load(ctx context.Context, source Source) (*Book, error) {
	b := &Book{name: source.Name}
	var attachments []*Attachment
	if source.Games != nil {
		if _, err := b.read(ctx, Source{Content: source.Games}); err != nil {
			return nil, err
		}
		for _, page := range b.Pages {
			page.BuiltIn = true
		}
	}
	if source.Content != nil {
		b.Pages = slices.DeleteFunc(b.Pages, func(page *Page) bool { return page.File == "index.md" })
		var err error
		if attachments, err = b.read(ctx, source); err != nil {
			return nil, err
		}
	}
	if err := b.assignPaths(); err != nil {
		return nil, err
	}
	spellAttachments(attachments)
	b.index = newIndex(b.Pages, attachments)
	b.followContents()
	for _, page := range b.Pages {
		page.Address = Address(page.Path)
	}
	b.assignLanguages(source.Language)
	if count, wanted := ctx.Value(leftOutKey{}).(*int); wanted {
		*count = b.leftOut
	}
	return b, nil
}

// read adds a folder's published pages to the book, and returns its published attachments.
func (b *Book) read(ctx context.Context, source Source) ([]*Attachment, error) {
	folder := dialect.Folder{Content: source.Content, Above: above(source.Path), Name: source.Name}
	files, err := b.list(ctx, folder, ".", source.Path)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = f.name
	}
	if b.project, err = dialect.Open(folder, names); err != nil {
		return nil, err
	}
	for _, static := range b.project.Static {
		if strings.HasPrefix(static, "../") {
			more, _ := b.list(ctx, folder, static, "") // a project need not have one
			files = append(files, slices.DeleteFunc(more, file.isPage)...)
		}
	}
	if err := b.readPages(ctx, files); err != nil {
		return nil, err
	}
	b.Title, b.Vault, b.Warnings = b.project.Title, b.project.Vault, append(b.Warnings, b.project.Warnings...)
	return b.sortOut(files), nil
}

// isPublic judges a symbolic link by both of its ends.
func (b *Book) isPublic(f file) bool {
	return b.project.Judge(f.name) == dialect.Public && (f.real == f.name || b.project.Judge(f.real) != dialect.Private)
}

// sortOut returns the files that may be attachments, and notes those that are hidden.
func (b *Book) sortOut(files []file) (attachments []*Attachment) {
	var hiddenPages []*Page
	var hiddenFiles []*Attachment
	for _, f := range files {
		switch public := b.isPublic(f); {
		case !public && f.isPage():
			hiddenPages = append(hiddenPages, &Page{File: f.name, Path: stem(f.name)})
			if !dialect.IsContents(f.name) {
				b.leftOut++
			}
		case !public:
			hiddenFiles = append(hiddenFiles, &Attachment{file: f})
		case !f.isPage():
			attachments = append(attachments, &Attachment{file: f})
		}
	}
	b.hidden = newIndex(hiddenPages, hiddenFiles)
	return attachments
}

func (b *Book) readPages(ctx context.Context, files []file) error {
	files = slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !f.isPage() || !b.isPublic(f) })
	if err := checkSize(files); err != nil {
		return err
	}
	texts, faults := make([]*dialect.Page, len(files)), make([]error, len(files))
	err := parallel.Each(ctx, len(files), func(i int) error {
		data, err := files[i].read()
		if err == nil {
			texts[i], faults[i] = dialect.ReadPage(files[i].name, data)
		}
		return err
	})
	if err = cmp.Or(err, errors.Join(faults...)); err != nil {
		return err
	}
	b.project.Settle(texts)

	pages := make([]*Page, len(files))
	err = parallel.Each(ctx, len(files), func(i int) error {
		if !b.isPublic(files[i]) {
			return nil
		}
		text := texts[i]
		err := b.project.Rewrite(text)
		pages[i] = &Page{File: text.File, Name: path.Base(stem(text.File)), Source: text.Text, Fields: text.Fields, lines: text.Lines}
		text.Warnings = append(text.Warnings, pages[i].readFields(text.Fields)...)
		pages[i].oldAddresses = append(pages[i].oldAddresses, text.Addresses...)
		return err
	})
	before := len(b.Pages)
	for i, page := range pages {
		if page != nil {
			b.Pages, b.Warnings = append(b.Pages, page), append(b.Warnings, texts[i].Warnings...)
		}
	}
	if err == nil && len(b.Pages) == before {
		return errors.New("the content folder has no Markdown (.md) pages to publish")
	}
	return err
}

// stem is a file's path without its extension, and with accents composed.
func stem(name string) string { return norm.NFC.String(strings.TrimSuffix(name, path.Ext(name))) }

// folderOf is path.Dir, but calls the top folder "".
func folderOf(name string) string { return name[:max(strings.LastIndexByte(name, '/'), 0)] }
