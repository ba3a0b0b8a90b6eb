// Package book reads a folder of Markdown: its pages, their addresses and
// order, and what a link in one of them means. It does not read the Markdown itself.
package book

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/site/internal/dialect"
	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/outline"
	"github.com/tableside/tableside/site/internal/parallel"
	"github.com/tableside/tableside/site/internal/publish"
)

// A Source is where a book comes from. It needs Content, Games or both.
type Source struct {
	// Content is an author's folder.
	Content *input.Folder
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
	// Decision says which of the content's files are public, and why the others are not.
	Decision *publish.Decision
	// Sheets holds the style sheets that single pages have or link to.
	Sheets hidden.Sheets

	styles struct {
		sync.Once
		hidden.Styles
	}

	name    string
	project *outline.Project
	index   index
	// hidden finds the files that are not published.
	hidden index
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
	// Fields is all of the front matter, and Facts the part of it that is shown.
	Fields, Facts input.Fields
	// Style is a style sheet of the page's that is not in its Source.
	Style string
	// HasMarkdownInHTML says that the page's tool reads Markdown within any element.
	HasMarkdownInHTML bool
	// Includes lists the other files whose text is in its Source.
	Includes []string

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

// Label is what navigation calls the page: its name in the book's own contents, or else its title.
func (p *Page) Label() string { return cmp.Or(p.label, p.Title) }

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
type Problem = input.Problem

func problem(file string, line int, message string) Problem {
	return Problem{File: file, Line: line, Message: message}
}

// Load reads a book. Its attachments can be read for as long as the source's folders can.
func Load(ctx context.Context, source Source) (*Book, error) {
	b := &Book{}
	var attachments []*Attachment
	if source.Games != nil {
		if _, err := b.read(ctx, input.NewFolder(source.Games, "", "")); err != nil {
			return nil, err
		}
		for _, page := range b.Pages {
			page.BuiltIn = true
		}
	}
	if source.Content != nil {
		b.Pages = slices.DeleteFunc(b.Pages, func(page *Page) bool { return page.File == "index.md" })
		var err error
		if attachments, err = b.read(ctx, source.Content); err != nil {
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
	return b, nil
}

// read adds a folder's published pages to the book, and returns its published attachments.
func (b *Book) read(ctx context.Context, folder *input.Folder) (attachments []*Attachment, err error) {
	if b.Decision, err = publish.Decide(ctx, folder); err != nil {
		return nil, err
	}
	var texts []*outline.Page
	var faults []error
	var hiddenPages []*Page
	var hiddenFiles []*Attachment
	for _, f := range b.Decision.Files {
		switch public := f.Standing == publish.Public; {
		case public && f.IsPage():
			text, err := b.Decision.Page(f.Name)
			texts, faults = append(texts, &outline.Page{Page: text}), append(faults, err)
		case public:
			attachments = append(attachments, &Attachment{file: f})
		case f.IsPage():
			hiddenPages = append(hiddenPages, &Page{File: f.Name, Path: stem(f.Name)})
		default:
			hiddenFiles = append(hiddenFiles, &Attachment{file: f})
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	b.project = outline.Read(b.Decision, texts)
	b.name, b.Title, b.Vault, b.hidden = folder.Name, b.project.Title, b.Decision.Vault, newIndex(hiddenPages, hiddenFiles)
	b.Warnings = slices.Concat(b.Warnings, b.Decision.Warnings, b.project.Warnings)
	return attachments, b.addPages(ctx, texts)
}

func (b *Book) addPages(ctx context.Context, texts []*outline.Page) error {
	rewriter := dialect.NewRewriter(b.Decision, b.Title)
	pages := make([]*Page, len(texts))
	err := parallel.Each(ctx, len(texts), func(i int) error {
		text := &dialect.Page{Page: texts[i].Page}
		err := rewriter.Rewrite(text)
		page := &Page{
			File: text.File, Name: path.Base(stem(text.File)), Source: text.Text, Fields: text.Fields,
			Style: text.Style, Includes: text.Includes, HasMarkdownInHTML: text.HasMarkdownInHTML, lines: text.Lines,
		}
		text.Warnings = slices.Concat(text.Warnings, page.readFields(text.Fields), b.readFacts(page, text.Page))
		page.oldAddresses = append(page.oldAddresses, texts[i].Addresses...)
		pages[i] = page
		return err
	})
	for _, text := range texts {
		b.Warnings = append(b.Warnings, text.Warnings...)
	}
	b.Pages = append(b.Pages, pages...)
	return err
}

// readFacts warns of a page that would be empty, because nothing says that its tool shows its front matter.
func (b *Book) readFacts(page *Page, text *input.Page) []Problem {
	page.Title = hidden.Shown(page.Title, b.Styles)
	facts, withheld := b.Decision.Facts(text)
	if page.Subject = hidden.Shown(b.Decision.Subject(text), b.Styles); page.Subject != "" {
		page.Aliases = append(page.Aliases, page.Subject)
	}
	if page.Facts = facts; facts.Exists() || len(withheld) < 2 || len(bytes.TrimSpace(page.Source)) > 0 {
		return nil
	}
	warning := input.Problemf(page.File, 1, "the page is empty: no template of the book's own prints its front matter (%.100s)", strings.Join(withheld, ", "))
	warning.Cause = "facts"
	return []Problem{warning}
}

// Styles returns the rules by which the project's style sheets hide what is private.
func (b *Book) Styles() hidden.Styles {
	b.styles.Do(func() { b.styles.Styles = hidden.ReadSiteStyles(b.Decision.StyleSheets()) })
	return b.styles.Styles
}

// StyleSheet returns the text of one that a page links to, or "".
func (b *Book) StyleSheet(from *Page, address string) string {
	name, _, _ := strings.Cut(unescape(address), "?")
	for _, folder := range append([]string{folderOf(from.File), path.Join(b.project.Pages, from.Path), b.Decision.Sites[0].Pages}, b.project.Static...) {
		if text, err := b.Decision.Folder.Text(b.Decision.Folder.Join(folder, name)); err == nil {
			return text
		}
	}
	return ""
}

// stem is a file's path without its extension, and with accents composed.
func stem(name string) string { return norm.NFC.String(strings.TrimSuffix(name, path.Ext(name))) }

// folderOf is path.Dir, but calls the top folder "".
func folderOf(name string) string { return name[:max(strings.LastIndexByte(name, '/'), 0)] }
