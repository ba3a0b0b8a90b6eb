// Package markdown turns a book's pages into HTML.
//
// Each feature is a goldmark extension in a file of its own. Parsing, in package syntax,
// knows nothing of the book; rendering resolves links, embeds and includes, and
// gathers what search and navigation need. A parsed document is never changed,
// so pages that embed it can share it.
package markdown

import (
	"bytes"
	"fmt"
	"sort"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
	"github.com/tableside/tableside/site/internal/search"
)

// A Renderer renders the pages of one book. Its methods may be called concurrently.
type Renderer struct {
	book  *book.Book
	games map[string]*rules.Reference
	// hasGames says that the site has the games' pages.
	hasGames bool
	// Looking for bare web addresses is slow, so only a page that may have one gets linkifying.
	plain, linkifying goldmark.Markdown
	embedded          documentCache
	namedBlocks       func() map[block]bool
	creatures         func() map[string]input.Fields
}

// NewRenderer returns a Renderer whose pages may include parts of these games.
func NewRenderer(b *book.Book, references []rules.Reference, hasGames bool) *Renderer {
	extensions := goldmark.WithExtensions(append([]goldmark.Extender{
		extension.Strikethrough, extension.DefinitionList,
		prose{}, headings{}, links{}, callouts{}, footnotes{}, code{}, grids{}, includes{}, rawHTML{},
	}, syntax.Extensions...)...)
	r := &Renderer{
		book: b, games: indexGames(references), hasGames: hasGames,
		namedBlocks: sync.OnceValue(func() map[block]bool { return blocksNamedBySpans(b) }),
		plain:       goldmark.New(extensions),
		linkifying:  goldmark.New(extensions, goldmark.WithExtensions(extension.Linkify)),
	}
	r.creatures = sync.OnceValue(func() map[string]input.Fields { return r.creaturesOf(b.Pages) })
	return r
}

// A Body is a page's own text, rendered.
type Body struct {
	HTML []byte
	// Title is the front matter's, else that of a level-one heading that opens the page, else the file's name.
	Title string
	// Subtitle is an opening heading that differs from the Title.
	Subtitle string
	// Contents is the list of the page's headings, if it has several.
	Contents    string
	Sections    []search.Section
	Attachments []*book.Attachment
	Warnings    []book.Problem
	// Calculators lists the game of each that the page includes.
	Calculators []string

	anchors  anchors
	crossing []crossReference
	badDice  []badDice
}

// Render renders a page.
func (r *Renderer) Render(page *book.Page) (body *Body, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = book.Problem{File: page.File, Message: fmt.Sprintf("Tableside could not render this page, which is a bug: %v", fault)}
		}
	}()
	doc := r.parse(page)
	w := writer{job: newJob(r, doc), doc: doc, builtIn: page.BuiltIn}
	defer w.release()
	w.body.Warnings = doc.warnings
	w.title()
	w.facts()
	for node := doc.root.FirstChild(); node != nil; node = node.NextSibling() {
		if node != ast.Node(doc.opening) {
			w.render(node)
		}
	}
	if page.MovedTo != "" {
		w.Put("<p>")
		w.Escaped(words.T("This page is at") + " ")
		w.link(doc.root, page.MovedTo, "", func() { w.Escaped(page.MovedTo) })
		w.Put("</p>\n")
	}
	return w.finish()
}

// A document is a parsed page.
type document struct {
	page     *book.Page
	source   []byte
	root     ast.Node
	headings []heading
	anchors  anchors
	// anchored finds a block by its id.
	anchored map[string]ast.Node
	// opening is the level-one heading that opens the page, if one does.
	opening *ast.Heading
	// notes and fault come from preparing the source.
	notes []inlineNote
	fault error
	// rewritten holds the raw HTML that is no longer as the source has it, and warnings says what hiding has found.
	rewritten map[ast.Node][]byte
	warnings  []book.Problem

	// lineAt returns the line of the page's file that a place in the source came from.
	lineAt func(place int) int
}

func (r *Renderer) parse(page *book.Page) *document {
	doc := &document{page: page}
	doc.source = r.prepare(doc)
	lineEnds := sync.OnceValue(func() (ends []int) {
		end := 0
		for line := range bytes.Lines(doc.source) {
			end += len(line)
			ends = append(ends, end)
		}
		return ends
	})
	doc.lineAt = func(place int) int {
		if after := sort.Search(len(doc.notes), func(i int) bool { return doc.notes[i].place > place }); after > 0 {
			return page.Line(doc.notes[after-1].line)
		}
		return page.Line(1 + sort.SearchInts(lineEnds(), place+1))
	}
	markdown := r.plain
	if bytes.Contains(doc.source, []byte("://")) || bytes.Contains(doc.source, []byte("www.")) {
		markdown = r.linkifying
	}
	var overmarked ast.Node
	if doc.root, overmarked = syntax.Parse(markdown.Parser(), doc.source, page.HasMarkdownInHTML); overmarked != nil {
		doc.fault = doc.problem(overmarked, "this paragraph has too many marks of emphasis: the limit is %s", numeral.Format(syntax.MaxEmphasisMarks))
	}
	doc.rewritten = syntax.NestedMarkdown(doc.root, doc.source, page.HasMarkdownInHTML)
	r.hide(doc)
	doc.outline()
	return doc
}

func (d *document) problem(node ast.Node, format string, values ...any) book.Problem {
	return input.Problemf(d.page.File, d.line(node), format, values...)
}

// line returns the number of the line on which a node starts.
func (d *document) line(node ast.Node) int {
	for node.Pos() < 0 && node.Parent() != nil {
		node = node.Parent()
	}
	return d.lineAt(node.Pos())
}
