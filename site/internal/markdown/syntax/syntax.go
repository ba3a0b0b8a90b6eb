// Package syntax teaches goldmark's parser the Markdown that rulebooks are written in:
// wikilinks, callouts, lists of attributes and the rest. Each is an extension in a file of its own.
// It only makes the tree, which package syntax renders.
package syntax

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Extensions read all that this package adds to CommonMark.
var Extensions = []goldmark.Extender{
	wikilinks{}, callouts{}, admonitions{}, attributes{}, emphasis{}, emphasisLimit{}, highlights{}, tables{}, includes{}, rawHTML{}, formulas{},
}

// Parse reads a page with a parser that has the Extensions. markdownInHTML says that the page's tool reads Markdown within any element.
// overmarked is a paragraph with more than MaxEmphasisMarks, if there is one.
func Parse(p parser.Parser, source []byte, markdownInHTML bool) (root, overmarked ast.Node) {
	found := parser.NewContext()
	if markdownInHTML {
		found.Set(markdownEverywhereKey, true)
	}
	root = p.Parse(text.NewReader(source), parser.WithContext(found))
	overmarked, _ = found.Get(overmarkedKey).(ast.Node)
	return root, overmarked
}
