// Package book reads a folder of Markdown: its pages, their addresses and
// order, and what a link in one of them means. It does not read the Markdown itself.
package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/site/internal/parallel"
)

// A Book is a rulebook's pages and the files beside them.
type Book struct {
	// Title is the one in Jekyll's configuration, if there is one.
	Title string
	// Vault says that Obsidian keeps the folder.
	Vault    bool
	Home     *Page
	Pages    []*Page
	Warnings []Problem

	content fs.FS
	name    string
	baseURL string
	index   index
	// drafts finds the pages that their front matter leaves out.
	drafts index
}

// A Page is a Markdown file, or stands for a folder that has none.
type Page struct {
	// File is the path in the content folder, and is empty for a folder's stand-in.
	File string
	// Name is that of the file without its extension or, for an index, of its folder.
	Name string
	// Path is the address below rules/, without slashes at its ends or percent-encoding.
	Path string
	// Address leads from the site's root to the page.
	Address string
	// FilePath is the Path that the file's name gives, when a permalink has left it vacant.
	FilePath string
	// Source is the Markdown, with blank lines in place of front matter.
	Source []byte
	FrontMatter

	// Arrange sets these. Children leaves out unlisted pages.
	Parent, Previous, Next *Page
	Children               []*Page
	// Position is the page's place among its parent's Children.
	Position int
}

// Address leads from the site's root to the page with this Path.
func Address(pagePath string) string { return Escape(path.Join("rules", pagePath)) + "/" }

// Root leads from an address back to the site's root.
func Root(address string) string { return strings.Repeat("../", strings.Count(address, "/")) }

// Escape percent-encodes a path. The result needs no escaping in HTML.
func Escape(name string) string { return urlSpelling.Replace(url.QueryEscape(name)) }

var urlSpelling = strings.NewReplacer("+", "%20", "%2F", "/")

// A Problem is a fault at a place in the content.
type Problem struct {
	File    string
	Line    int // 0 for a fault of the whole file
	Message string
}

func (p Problem) Error() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Load reads the book in a folder with this name.
func Load(ctx context.Context, content fs.FS, name string) (*Book, error) {
	b := &Book{content: content, name: name}
	files, err := b.list(ctx)
	if err != nil {
		return nil, err
	}
	var texts, attachments []file
	for _, f := range b.applyConfiguration(files) {
		if isMarkdown(f.name) {
			texts = append(texts, f)
		} else {
			attachments = append(attachments, f)
		}
	}
	if err := checkSize(texts); err != nil {
		return nil, err
	}
	if err := b.readPages(ctx, texts); err != nil {
		return nil, err
	}
	if err := b.assignPaths(); err != nil {
		return nil, err
	}
	for _, page := range b.Pages {
		page.Address = Address(page.Path)
	}
	b.index = newIndex(b.Pages, attachments)
	return b, nil
}

func (b *Book) readPages(ctx context.Context, files []file) error {
	pages := make([]*Page, len(files))
	warnings := make([][]Problem, len(files))
	faults := make([]error, len(files))
	err := parallel.Each(ctx, len(files), func(i int) error {
		pages[i], warnings[i], faults[i] = b.readPage(files[i])
		return nil
	})
	if err = cmp.Or(err, errors.Join(faults...)); err != nil {
		return err
	}
	var drafts []*Page
	for i, page := range pages {
		b.Warnings = append(b.Warnings, warnings[i]...)
		if page.draft {
			drafts = append(drafts, page)
		} else {
			b.Pages = append(b.Pages, page)
		}
	}
	b.drafts = newIndex(drafts, nil)
	if len(b.Pages) == 0 {
		return errors.New("the content folder has no Markdown (.md) pages to publish")
	}
	return nil
}

func (b *Book) readPage(f file) (*Page, []Problem, error) {
	source, warnings, err := b.readText(f)
	if err != nil {
		return nil, nil, err
	}
	page := &Page{File: f.name, Name: path.Base(stem(f.name)), Source: source}
	ignored, err := page.readFrontMatter()
	return page, append(warnings, ignored...), err
}

func isMarkdown(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

// stem is a file's path without its extension, and with accents composed.
func stem(name string) string { return norm.NFC.String(strings.TrimSuffix(name, path.Ext(name))) }

// folderOf is path.Dir, but calls the top folder "".
func folderOf(name string) string { return name[:max(strings.LastIndexByte(name, '/'), 0)] }
