package markdown

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/site/internal/book"
)

var (
	// tableSpan is a dice span that rolls on a table elsewhere, perhaps several times.
	tableSpan = regexp.MustCompile(`(\w*)(?:\[\[([^\]]+)\]\]|\[[^\]]*\]\(([^)]+)\))`)
	// spanInSource finds dice spans in a page that has not been parsed.
	spanInSource = regexp.MustCompile("`dice[^`\n]+`")
)

// A spanTarget is what a dice span names.
type spanTarget struct{ times, wiki, destination string }

func readTableSpan(text string) (spanTarget, bool) {
	parts := tableSpan.FindStringSubmatch(text)
	if parts == nil || !diceSpan.MatchString(text) {
		return spanTarget{}, false
	}
	// The roller's own way is Page^block, without the "#".
	mend := strings.NewReplacer("#^", "#^", "^", "#^").Replace
	return spanTarget{parts[1], mend(parts[2]), mend(parts[3])}, true
}

func (s spanTarget) resolve(b *book.Book, from *book.Page) (book.Target, bool) {
	if s.wiki != "" {
		return b.ResolveWiki(from, newWikilink(s.wiki).target)
	}
	return b.Resolve(from, s.destination)
}

// text is what the span shows.
func (s spanTarget) text() string {
	link := newWikilink(cmp.Or(s.wiki, s.destination))
	_, block, _ := strings.Cut(link.target, "#^")
	return cmp.Or(link.label, strings.ReplaceAll(block, "-", " "), link.name())
}

// tableSpan links to the table. With scripts on, a tap rolls it.
func (w *writer) tableSpan(node ast.Node, span spanTarget) {
	href, label := "", "Roll on "+span.text()
	target, found := span.resolve(w.book, w.doc.page)
	if found {
		href = w.address(node, target)
	} else {
		w.warnBroken(node, cmp.Or(span.wiki, span.destination))
	}
	if span.times != "" && span.times != "1" {
		w.text(span.times + " rolls on ")
		label = span.text()
	}
	if target.Fragment == "" {
		w.anchor(href, "", func() { w.text(span.text()) })
		return
	}
	w.put(`<span class="roll-on">`)
	w.anchor(href, "", func() { w.text(label) })
	w.put("</span>")
}

// A block is a table or list with an id.
type block struct {
	page *book.Page
	key  string
}

// blocksNamedBySpans returns what any dice span in the book rolls on.
func blocksNamedBySpans(b *book.Book) map[block]bool {
	named := map[block]bool{}
	for _, page := range b.Pages {
		if !bytes.Contains(page.Source, []byte("`dice")) {
			continue
		}
		for _, text := range spanInSource.FindAll(page.Source, -1) {
			if span, ok := readTableSpan(strings.Trim(string(text), "`")); ok {
				target, _ := span.resolve(b, page)
				named[block{target.Page, looseKey(target.Fragment)}] = true
			}
		}
	}
	return named
}

func (w *writer) isNamedBySpan(node ast.Node) bool {
	id := anchorOf(node)
	return id != "" && w.namedBlocks()[block{w.doc.page, looseKey(id)}]
}
