package markdown

import (
	"bufio"
	"bytes"
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"

	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

// prose renders text, paragraphs and lists, and keeps their words for search.
type prose struct{}

func (prose) Extend(m goldmark.Markdown) {
	extension.TaskList.Extend(m)
	renderers{
		ast.KindText:                   (*writer).textNode,
		ast.KindParagraph:              (*writer).paragraph,
		ast.KindTextBlock:              (*writer).textBlock,
		ast.KindList:                   (*writer).list,
		ast.KindListItem:               func(w *writer, n ast.Node) { w.element("li", n) },
		east.KindDefinitionTerm:        func(w *writer, n ast.Node) { w.element("dt", n) },
		east.KindDefinitionDescription: func(w *writer, n ast.Node) { w.element("dd", n) },
		east.KindTaskCheckBox:          (*writer).checkBox,
		syntax.KindHighlight:           (*writer).highlight,
		syntax.KindFormula:             (*writer).formula,
		syntax.KindAttributeSpan:       func(*writer, ast.Node) {},
	}.addTo(m)
}

// Text writes running text, in which dice roll.
func (w *writer) Text(text string) {
	w.Index(text)
	w.withDice(text)
}

func (w *writer) textNode(node ast.Node) {
	// goldmark splits text at punctuation, as in 2d6*10, so the first of a run writes it all.
	last := node.(*ast.Text)
	if previous, ok := node.PreviousSibling().(*ast.Text); ok && adjoins(previous, last) {
		return
	}
	start := last.Segment.Start
	for next, ok := last.NextSibling().(*ast.Text); ok && adjoins(last, next); next, ok = next.NextSibling().(*ast.Text) {
		last = next
	}
	w.Text(decode(w.doc.source[start:last.Segment.Stop]))
	if last.HardLineBreak() || last.SoftLineBreak() && (w.book.Vault && !w.builtIn || isBetweenLabels(last, w.doc.source)) {
		w.Put("<br>\n")
		w.Index("\n")
	} else if last.SoftLineBreak() && !syntax.JoinsIdeographs(last, w.doc.source) {
		w.Put("\n")
		w.Index(" ")
	}
}

func adjoins(first, second *ast.Text) bool {
	return first.Segment.Stop == second.Segment.Start && !first.SoftLineBreak() && !first.HardLineBreak()
}

// isBetweenLabels reports a break between two lines that each start in bold, as those of a stat block do.
func isBetweenLabels(before *ast.Text, source []byte) bool {
	next, ok := before.NextSibling().(*ast.Emphasis)
	if !ok || next.Level != 2 {
		return false
	}
	line := source[1+bytes.LastIndexByte(source[:before.Segment.Start], '\n'):]
	return bytes.HasPrefix(bytes.TrimLeft(line, "> \t"), []byte("**"))
}

// decode resolves Markdown's backslashes and entities.
func decode(source []byte) string {
	if bytes.IndexByte(source, '\\') < 0 && bytes.IndexByte(source, '&') < 0 {
		return string(source)
	}
	var escaped strings.Builder
	buffer := bufio.NewWriterSize(&escaped, len(source))
	goldhtml.DefaultWriter.Write(buffer, source)
	_ = buffer.Flush() // a Builder takes everything
	return html.UnescapeString(escaped.String())
}

// plainText returns the words of a node, on one line.
func (d *document) plainText(node ast.Node) string {
	var words strings.Builder
	_ = ast.Walk(node, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Text:
			words.WriteString(decode(node.Value(d.source)))
			if node.SoftLineBreak() || node.HardLineBreak() {
				words.WriteByte(' ')
			}
		case *ast.CodeSpan:
			words.WriteString(spanText(node, d.source))
			return ast.WalkSkipChildren, nil
		case *syntax.Formula:
			words.WriteString(strings.ReplaceAll(node.Plain, "\n", " "))
		case *ast.AutoLink:
			words.Write(node.Label(d.source))
		case *syntax.Wikilink:
			words.WriteString(node.Shown())
		case *ast.RawHTML:
			if bytes.HasPrefix(node.Segments.Value(d.source), []byte("<br")) {
				words.WriteByte(' ')
			}
		}
		return ast.WalkContinue, nil
	})
	return strings.TrimSpace(words.String())
}

// open writes a block's opening tag, but for its closing bracket.
func (w *writer) open(tag string, node ast.Node) {
	w.Put("<", tag)
	if w.embedding == nil {
		w.Attribute("id", syntax.AnchorOf(node))
	}
}

func (w *writer) element(tag string, node ast.Node) {
	w.open(tag, node)
	w.Put(">")
	w.children(node)
	w.Put("</", tag, ">\n")
	w.EndLine()
}

func (w *writer) EndLine() {
	if !bytes.HasSuffix(w.words, []byte("\n")) {
		w.Index("\n")
	}
}

func (w *writer) paragraph(node ast.Node) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if w.embedsPage(child) {
			w.element("div", node) // a p cannot hold blocks
			return
		}
	}
	w.element("p", node)
}

func (w *writer) textBlock(node ast.Node) {
	if syntax.AnchorOf(node) != "" {
		w.element("div", node)
		return
	}
	w.children(node)
	w.EndLine()
}

func (w *writer) list(node ast.Node) {
	list, tag := node.(*ast.List), "ul"
	if w.rollList(list) {
		return
	}
	if list.IsOrdered() {
		tag = "ol"
	}
	w.open(tag, node)
	if list.IsOrdered() && list.Start != 1 {
		w.Attribute("start", strconv.Itoa(list.Start))
	}
	w.Put(">\n")
	w.children(node)
	w.Put("</", tag, ">\n")
}

func (w *writer) checkBox(node ast.Node) {
	if node.(*east.TaskCheckBox).IsChecked {
		w.Put("☑ ")
	} else {
		w.Put("☐ ")
	}
}

func (w *writer) highlight(node ast.Node) {
	w.Put("<mark>")
	w.children(node)
	w.Put("</mark>")
}

func (w *writer) formula(node ast.Node) {
	for i, row := range strings.Split(node.(*syntax.Formula).Plain, "\n") {
		if i > 0 {
			w.Put("<br>\n")
			w.EndLine()
		}
		w.Text(row)
	}
}
