// Package hidden works out which parts of a page a browser would not show: an element that is hidden,
// a template, or styled away, with all that it holds.
package hidden

import (
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/tableside/tableside/site/internal/privacy"
)

// A Part is a tag or a text of a Page, by its number.
type Part int

// None is no Part.
const None Part = -1

// A Page is a sequence of HTML's tokens: those that its author wrote, and those that its Markdown stands for.
type Page struct {
	tokens []token
	// mayHide says that some tag could hide something.
	mayHide bool
	// notes is where CloseAll was called, or 0.
	notes Part
}

type token struct {
	html.Token
	// source is nil for a token that Markdown stands for.
	source []byte
}

func (p *Page) add(t html.Token, source []byte) Part {
	isTag := t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken
	p.mayHide = p.mayHide || isTag && (t.Data == "style" || t.Data == "link" || isHiddenTag(t.Data, t.Attr) || hasPrivateName(t.Attr))
	p.tokens = append(p.tokens, token{t, source})
	return Part(len(p.tokens) - 1)
}

// Open adds the start of an element of Markdown. With no tag, it is a text.
func (p *Page) Open(tag string, attributes []html.Attribute) Part {
	if tag == "" {
		return p.add(html.Token{Type: html.TextToken}, nil)
	}
	return p.add(html.Token{Type: html.StartTagToken, Data: tag, Attr: attributes}, nil)
}

// Close adds the end of an element of Markdown.
func (p *Page) Close(tag string) {
	if tag != "" {
		p.add(html.Token{Type: html.EndTagToken, Data: tag}, nil)
	}
}

// CloseAll ends whatever the page has left open.
func (p *Page) CloseAll() { p.notes = p.add(html.Token{Type: html.DoctypeToken}, nil) }

// AddHTML adds raw HTML, whose first tag may have more attributes.
func (p *Page) AddHTML(source []byte, attributes []html.Attribute) (parts []Part) {
	for tokens := html.NewTokenizer(bytes.NewReader(source)); tokens.Next() != html.ErrorToken; {
		raw := bytes.Clone(tokens.Raw())
		t := tokens.Token()
		if t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken {
			t.Attr, attributes = append(t.Attr, attributes...), nil
		}
		parts = append(parts, p.add(t, raw))
	}
	return parts
}

// Source returns a part of raw HTML as it was written.
func (p *Page) Source(part Part) []byte { return p.tokens[part].source }

// MayHide reports whether the page needs judging, if it has no style sheet from elsewhere.
func (p *Page) MayHide() bool { return p.mayHide }

// Hidden says of each part whether it is hidden, and returns a hidden element that is never closed, or None.
// style is a sheet of the page's own, linked returns the text of one that it links to, and site returns those of the whole site.
func (p *Page) Hidden(style string, linked func(address string) string, site func() Styles, sheets *Sheets) (isHidden []bool, unclosed Part) {
	tree, elements := p.tree()
	styles := slices.Clip(sheets.read(style))
	for i, t := range p.tokens {
		if t.Type == html.StartTagToken && t.Data == "style" && i+1 < len(p.tokens) && !isForPrint(valueOf(t.Attr, "media")) {
			styles = append(styles, sheets.read(withImports(p.tokens[i+1].Data, ".", linked))...)
		} else if t.Data == "link" && strings.Contains(valueOf(t.Attr, "rel"), "stylesheet") && !isForPrint(valueOf(t.Attr, "media")) {
			address := valueOf(t.Attr, "href")
			styles = append(styles, sheets.read(withImports(linked(address), path.Dir(address), linked))...)
		}
	}
	if slices.ContainsFunc(p.tokens, func(t token) bool { return hasPrivateName(t.Attr) }) {
		styles = append(styles, site()...)
	}
	starts := make([]bool, len(p.tokens))
	for i, t := range p.tokens {
		if t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken {
			starts[i] = isHiddenTag(t.Data, t.Attr) || styles.hide(elements[i]) || isInHiddenColumn(elements[i])
		}
	}
	isHidden, unclosed = p.spread(starts)
	// A browser may put more in an element than its tags enclose, as where it reopens a <b>.
	var visit func(node *html.Node, inHidden bool)
	visit = func(node *html.Node, inHidden bool) {
		if part, isPart := partOf(node); isPart && int(part) < len(starts) && (p.notes == 0 || part < p.notes) {
			inHidden = inHidden || starts[part] && p.tokens[part].source != nil
			isHidden[part] = isHidden[part] || inHidden
		}
		for child := range node.ChildNodes() {
			visit(child, inHidden)
		}
	}
	visit(tree, false)
	return isHidden, unclosed
}

const partKey = "data-tableside-part"

// tree parses the page as a browser does, and returns the element of each part that has one. A text stands as a comment with its number.
func (p *Page) tree() (top *html.Node, elements []*html.Node) {
	var text strings.Builder
	text.WriteString(frame)
	for i, t := range p.tokens {
		switch t.Type {
		case html.StartTagToken, html.SelfClosingTagToken:
			t.Attr = append(slices.Clip(t.Attr), html.Attribute{Key: partKey, Val: strconv.Itoa(i)})
			if class := valueOf(t.Attr, "classname"); class != "" {
				t.Attr = append(t.Attr, html.Attribute{Key: "class", Val: class})
			}
			// In MDX and Vue, any element may close itself.
			if text.WriteString(t.String()); t.Type == html.SelfClosingTagToken && !isVoid(t.Data) {
				text.WriteString("</" + t.Data + ">")
			}
		case html.EndTagToken:
			text.WriteString(t.String())
		case html.TextToken:
			text.WriteString("x<!--" + strconv.Itoa(i) + "-->")
		default:
		}
	}
	elements = make([]*html.Node, len(p.tokens))
	top, err := html.Parse(strings.NewReader(text.String()))
	if err != nil {
		top = &html.Node{} // it is nested too deep, which fails the page when it is written
	}
	for node := range top.Descendants() {
		if part, isPart := partOf(node); isPart && node.Type == html.ElementNode && int(part) < len(elements) && elements[part] == nil {
			elements[part] = node
		}
	}
	// A browser drops a tag that is out of place, such as a cell outside a table. Its author still meant it.
	for i, t := range p.tokens {
		if elements[i] == nil && t.Type != html.TextToken {
			elements[i] = &html.Node{Type: html.ElementNode, Data: t.Data, DataAtom: atom.Lookup([]byte(t.Data)), Attr: t.Attr}
		}
	}
	return top, elements
}

// frame has the names that tools give the elements around a page's text, which a style sheet may start from.
const frame = `<!doctype html><body><main class="pages brewRenderer"><article id="p1" class="page phb md-content md-typeset markdown ` +
	`markdown-body markdown-rendered markdown-preview-view content main-content post-content vp-doc"><div class="columnWrapper content">`

func partOf(node *html.Node) (Part, bool) {
	text := node.Data
	if node.Type != html.CommentNode {
		if node.Type != html.ElementNode || len(node.Attr) == 0 {
			return None, false
		}
		for _, attribute := range node.Attr {
			if attribute.Key == partKey {
				text = attribute.Val
			}
		}
	}
	number, err := strconv.Atoi(text)
	return Part(number), err == nil && number >= 0
}

// spread hides each part from a hidden start tag to the end of its element.
func (p *Page) spread(starts []bool) (isHidden []bool, unclosed Part) {
	isHidden, unclosed = make([]bool, len(p.tokens)), None
	// ends holds, for each tag, where the last hidden element of that name ended. One within it needs no search.
	ends, hiddenTo := map[string]int{}, -1
	for i, t := range p.tokens {
		if last, seen := ends[t.Data]; starts[i] && (!seen || i > last) {
			end, isClosed := p.endOf(i)
			// One that is left open within another ends with that.
			if isClosed || i > hiddenTo {
				hiddenTo = max(hiddenTo, end)
			}
			if ends[t.Data] = min(end, hiddenTo); !isClosed && hiddenTo == end && unclosed == None {
				unclosed = Part(i)
			}
		}
		isHidden[i] = i <= hiddenTo
	}
	return isHidden, unclosed
}

// endOf finds the last token of an element by its tags alone. A browser ends a <span> with its paragraph, but its author did not mean that.
func (p *Page) endOf(start int) (end int, isClosed bool) {
	first := p.tokens[start]
	if first.source != nil && (first.Type == html.SelfClosingTagToken || isVoid(first.Data)) {
		return start, true
	}
	endings, isOptional := endedBy[first.Data]
	depth, containers, implied := 1, 0, -1
	for end = start + 1; end < len(p.tokens) && p.tokens[end].Type != html.DoctypeToken; end++ {
		t := p.tokens[end]
		if (t.source == nil) != (first.source == nil) || t.Type != html.StartTagToken && t.Type != html.EndTagToken {
			continue
		}
		opens := t.Type == html.StartTagToken
		if isOptional && first.source != nil && depth == 1 && containers == 0 && implied < 0 {
			if opens && slices.Contains(endings, t.Data) || !opens && isContainer(t.Data) {
				implied = end - 1
			}
		}
		switch {
		case implied >= 0 && (first.Data != "p" || end > implied+farthest):
			return implied, true
		case isContainer(t.Data) && isOptional && opens:
			containers++
		case isContainer(t.Data) && isOptional:
			containers--
		case t.Data != first.Data || containers > 0:
		case opens:
			depth++
		default:
			if depth--; depth == 0 {
				return end, true
			}
		}
	}
	if implied >= 0 {
		return implied, true
	}
	return end - 1, false
}

// farthest bounds the search for the end tag of a paragraph that a browser has ended already.
const farthest = 2000

// endedBy gives, for each element that needs no end tag, the start tags that end it.
var endedBy = map[string][]string{
	"li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "option": {"option"}, "p": {"p"}, "caption": {"thead", "tbody", "tr"},
	"td": {"td", "th", "tr", "tbody", "tfoot"}, "th": {"td", "th", "tr", "tbody", "tfoot"}, "tr": {"tr", "tbody", "tfoot"},
	"thead": {"tbody", "tfoot"}, "tbody": {"tbody", "tfoot"}, "tfoot": {"tbody"},
}

func isContainer(tag string) bool {
	return slices.Contains([]string{"table", "ul", "ol", "dl", "select"}, tag)
}

func isVoid(tag string) bool {
	return slices.Contains(strings.Fields("area base br col embed hr img input link meta source track wbr"), tag)
}

func valueOf(attributes []html.Attribute, key string) string {
	for _, attribute := range attributes {
		if attribute.Key == key {
			return attribute.Val
		}
	}
	return ""
}

// isHiddenTag judges an element by itself. Vue's conditions cannot be run, and a custom element may be a private component.
func isHiddenTag(tag string, attributes []html.Attribute) bool {
	isCustom, isOpen := atom.Lookup([]byte(tag)) == 0, false
	for _, attribute := range attributes {
		switch key := strings.TrimPrefix(attribute.Key, "v-bind"); key {
		case "hidden", ":hidden", "v-else", "v-else-if", "v-for":
			return true
		case "v-if", "v-show", "x-show":
			if attribute.Val != "true" {
				return true
			}
		case "class", "classname":
			if HasHidingClass(attribute.Val) {
				return true
			}
		case "display", "visibility": // as SVG spells a style
			if hides(key, attribute.Val) {
				return true
			}
		case "style", ":style":
			if hidesInline(attribute.Val) {
				return true
			}
		case "open":
			isOpen = true
		}
		if isCustom && privacy.SoundsPrivate(attribute.Key+" "+attribute.Val) {
			return true
		}
	}
	return tag == "template" || tag == "noscript" || tag == "datalist" || tag == "metadata" || tag == "dialog" && !isOpen || isCustom && privacy.SoundsPrivate(tag)
}

// hasPrivateName reports a class, id or data attribute by which a site's style sheet may hide an element.
func hasPrivateName(attributes []html.Attribute) bool {
	return slices.ContainsFunc(attributes, func(a html.Attribute) bool {
		isName := a.Key == "class" || a.Key == "classname" || a.Key == "id" || strings.HasPrefix(a.Key, "data-")
		return isName && isPrivateName(a.Key+" "+a.Val)
	})
}

func isPrivateName(name string) bool {
	return privacy.SoundsPrivate(name) || strings.Contains(name, "spoiler")
}

// isInHiddenColumn reports a cell under a header that GitBook has marked with data-hidden.
func isInHiddenColumn(cell *html.Node) bool {
	if cell.Data != "td" && cell.Data != "th" || cell.Parent == nil || cell.Parent.Parent == nil || cell.Parent.Parent.Parent == nil {
		return false
	}
	column := 0
	for before := cell.PrevSibling; before != nil; before = before.PrevSibling {
		if before.Type == html.ElementNode {
			column++
		}
	}
	for header := range cell.Parent.Parent.Parent.Descendants() {
		if header.Data == "td" || header.Data == "th" {
			if column--; column < 0 {
				return slices.ContainsFunc(header.Attr, func(a html.Attribute) bool { return a.Key == "data-hidden" })
			}
		}
	}
	return false
}
