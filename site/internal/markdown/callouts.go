package markdown

import (
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

// callouts renders quotations, and those of them that are callouts.
type callouts struct{}

func (callouts) Extend(m goldmark.Markdown) {
	renderers{ast.KindBlockquote: (*writer).quotation, syntax.KindCalloutTitle: (*writer).calloutTitle}.addTo(m)
}

// tones groups the kinds of callout by colour.
var tones = map[string]string{
	"warning": "warning", "caution": "warning", "attention": "warning", "danger": "warning",
	"error": "warning", "failure": "warning", "bug": "warning", "important": "warning",
	"example": "example", "tip": "example", "hint": "example", "success": "example",
}

func (w *writer) quotation(node ast.Node) {
	title, ok := node.FirstChild().(*syntax.CalloutTitle)
	if !ok {
		w.element("blockquote", node)
		return
	}
	tag := "div"
	if title.Fold != "" {
		tag = "details"
	}
	w.open(tag, node)
	w.Attribute("class", strings.TrimSpace("callout "+tones[title.Name]))
	if title.Fold == "+" {
		w.Put(" open")
	}
	w.Put(">")
	w.children(node)
	w.Put("</", tag, ">\n")
}

// calloutTitles are for the kinds whose keyword an author writes in English, whatever the book's language.
var calloutTitles = map[string]words.Message{
	"note": words.Message("Note"), "tip": words.Message("Tip"), "important": words.Message("Important"), "info": words.Message("Info"),
	"warning": words.Message("Warning"), "caution": words.Message("Caution"), "danger": words.Message("Danger"), "example": words.Message("Example"),
	"abstract": words.Message("Summary"), "summary": words.Message("Summary"), "tldr": words.Message("Summary"), "todo": words.Message("To do"),
	"hint": words.Message("Tip"), "attention": words.Message("Caution"), "error": words.Message("Error"), "bug": words.Message("Error"),
	"success": words.Message("Success"), "check": words.Message("Success"), "done": words.Message("Done"),
	"question": words.Message("Question"), "faq": words.Message("Question"), "help": words.Message("Help"),
	"failure": words.Message("Failure"), "fail": words.Message("Failure"), "missing": words.Message("Missing"),
	"quote": words.Message("Quote"), "cite": words.Message("Quote"), "details": words.Message("Details"), "seealso": words.Message("See also"),
}

func (w *writer) calloutTitle(node ast.Node) {
	title, tag := node.(*syntax.CalloutTitle), "p"
	if title.Fold != "" {
		tag = "summary"
	}
	w.Put("<", tag, ` class="callout-title">`)
	w.inert++
	if title.HasChildren() {
		w.children(title)
	} else if usual, known := calloutTitles[strings.ToLower(title.Name)]; known && !words.Current().IsEnglish() {
		w.Escaped(usual.String())
	} else {
		letters := []rune(title.Name)
		w.Escaped(strings.ToUpper(string(letters[0])) + string(letters[1:]))
	}
	w.inert--
	w.Put("</", tag, ">\n")
	w.EndLine()
}
