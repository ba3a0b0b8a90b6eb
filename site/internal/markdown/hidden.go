package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"golang.org/x/net/html"

	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

// mayHide reports a page that has HTML, a list of attributes, or a callout that a style sheet may hide.
func (r *Renderer) mayHide(source []byte) bool {
	has := func(mark string) bool { return bytes.Contains(source, []byte(mark)) }
	return has("<") || has("{:") || has("{#") || (has("[!") || has("ad-")) && len(r.book.Styles()) > 0
}

// hide takes out of the tree all that a browser would not show, before anything is named, linked or indexed.
// The attributes and styles that hid it are not kept, so it would otherwise appear.
func (r *Renderer) hide(doc *document) {
	if doc.page.Style == "" && !r.mayHide(doc.source) {
		return
	}
	outline := &outliner{doc: doc, parts: map[ast.Node][]hidden.Part{}}
	outline.add(doc.root)
	if !outline.page.MayHide() && doc.page.Style == "" {
		return
	}
	linked := func(address string) string { return r.book.StyleSheet(doc.page, address) }
	isHidden, unclosed := outline.page.Hidden(doc.page.Style, linked, r.book.Styles, &r.book.Sheets)
	for node, parts := range outline.parts {
		if slices.Contains(parts, unclosed) {
			doc.warnings = append(doc.warnings, doc.problem(node, "this “%.60s” is never closed, so the rest of the page is left out", outline.page.Source(unclosed)))
		}
	}
	outline.prune(doc.root, isHidden)
	dropUnusedNotes(doc.root)
}

// An outliner describes a document as the HTML that its own tool would write.
type outliner struct {
	doc  *document
	page hidden.Page
	// parts holds each node's opening tag, or each token of raw HTML.
	parts map[ast.Node][]hidden.Part
}

func (o *outliner) add(node ast.Node) {
	if node.Kind() == ast.KindHTMLBlock || node.Kind() == ast.KindRawHTML {
		o.parts[node] = o.page.AddHTML(o.doc.rawSource(node), o.attributesOf(node))
		return
	}
	// The notes are at the end of the tree, and stay or go with what refers to them.
	if node.Kind() == east.KindFootnoteList {
		o.page.CloseAll()
	}
	tag := syntax.TagOf(node)
	if node.Kind() == east.KindTableHeader {
		o.page.Open("thead", nil)
		defer o.page.Close("thead")
	}
	o.parts[node] = []hidden.Part{o.page.Open(tag, o.attributesOf(node))}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		o.add(child)
	}
	o.page.Close(tag)
}

var listItem = regexp.MustCompile(`([.#]?)([\pL\d_:-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?`)

// attributesOf returns those that a list such as {: .gm hidden} gives a node, and those that tools give a callout.
func (o *outliner) attributesOf(node ast.Node) (attributes []html.Attribute) {
	var classes []string
	if title, isCallout := node.FirstChild().(*syntax.CalloutTitle); isCallout {
		classes = []string{"callout", "admonition", title.Name}
		attributes = append(attributes, html.Attribute{Key: "data-callout", Val: title.Name}, html.Attribute{Key: "data-callout-metadata", Val: title.Metadata})
	}
	if id := syntax.AnchorOf(node); id != "" {
		attributes = append(attributes, html.Attribute{Key: "id", Val: id})
	} else if node.Kind() == ast.KindHeading && !strings.Contains(syntax.ListOf(node), "#") {
		attributes = append(attributes, html.Attribute{Key: "id", Val: slug(o.doc.plainText(node))})
	}
	for _, item := range listItem.FindAllStringSubmatch(syntax.ListOf(node), -1) {
		switch value := html.UnescapeString(item[3] + item[4] + item[5]); {
		case item[1] == ".":
			classes = append(classes, item[2])
		case item[1] == "#":
			attributes = append(attributes, html.Attribute{Key: "id", Val: item[2]})
		case item[2] == "class":
			classes = append(classes, value)
		default:
			attributes = append(attributes, html.Attribute{Key: strings.ToLower(item[2]), Val: value})
		}
	}
	if classes != nil {
		attributes = append(attributes, html.Attribute{Key: "class", Val: strings.Join(classes, " ")})
	}
	return attributes
}

// prune removes what is hidden below a node, and reports whether anything of the node is left.
// HTML may hide the start of a paragraph and not its end, so a hidden node stays for the sake of any child that shows.
func (o *outliner) prune(node ast.Node, isHidden []bool) bool {
	parts := o.parts[node]
	if node.Kind() == ast.KindHTMLBlock || node.Kind() == ast.KindRawHTML {
		var shown []byte
		for _, part := range parts {
			if !isHidden[part] {
				shown = append(shown, o.page.Source(part)...)
			}
		}
		o.doc.setRawSource(node, shown)
		return len(shown) > 0
	}
	hadChildren := node.HasChildren()
	for child := node.FirstChild(); child != nil; {
		next := child.NextSibling()
		// A table keeps its shape, so that its other cells stay under their headers.
		if !o.prune(child, isHidden) && child.Kind() != east.KindTableCell && child.Kind() != east.KindTableHeader {
			node.RemoveChild(node, child)
		}
		child = next
	}
	if hadChildren && !node.HasChildren() && (node.Kind() == ast.KindParagraph || node.Kind() == ast.KindList) {
		return false
	}
	return !isHidden[parts[0]] || hasContent(node)
}

func hasContent(node ast.Node) bool {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if kind := child.Kind(); kind != east.KindTableCell && kind != east.KindTableHeader || hasContent(child) {
			return true
		}
	}
	return false
}

// dropUnusedNotes removes the footnotes to which only hidden text refers.
func dropUnusedNotes(root ast.Node) {
	list, hasNotes := root.LastChild().(*east.FootnoteList)
	if !hasNotes {
		return
	}
	notes, used := map[int]ast.Node{}, map[int]bool{}
	for note := list.FirstChild(); note != nil; note = note.NextSibling() {
		notes[note.(*east.Footnote).Index] = note
	}
	var follow func(node ast.Node)
	follow = func(node ast.Node) {
		if link, ok := node.(*east.FootnoteLink); ok && !used[link.Index] && notes[link.Index] != nil {
			used[link.Index] = true
			follow(notes[link.Index])
		}
		for child := node.FirstChild(); child != nil && child != ast.Node(list); child = child.NextSibling() {
			follow(child)
		}
	}
	follow(root)
	for index, note := range notes {
		if !used[index] {
			list.RemoveChild(list, note)
		} else if len(used) < len(notes) {
			note.SetAttributeString("value", []byte(strconv.Itoa(index))) // so that it keeps its number
		}
	}
	if !list.HasChildren() {
		root.RemoveChild(root, list)
	}
}
