package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

// rawHTML keeps the harmless part of a page's HTML.
type rawHTML struct{}

func (rawHTML) Extend(m goldmark.Markdown) {
	renderers{ast.KindHTMLBlock: (*writer).rawNode, ast.KindRawHTML: (*writer).rawNode}.addTo(m)
}

var (
	spanTags  = strings.Fields("th td a b i em strong u s strike del ins mark small sub sup code kbd samp var q cite abbr span")
	inertTags = strings.Fields("a code kbd pre summary h1 h2 h3 h4 h5 h6")
)

// policy allows no class, style, role or data attribute, so content cannot pose as the site's own controls.
// It lets any address through, because rawTag treats each as it does Markdown's.
var policy = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowNoAttrs().OnElements(slices.Concat(syntax.BlockTags, spanTags)...)
	p.AllowAttrs("id").Matching(contentID).Globally()
	p.AllowAttrs("title", "lang", "dir", "align").Globally()
	p.AllowAttrs("name").Matching(contentID).OnElements("a")
	p.AllowAttrs("href").OnElements("a")
	p.AllowAttrs("src", "alt").OnElements("img")
	p.AllowAttrs("width", "colspan", "rowspan", "start").Matching(bluemonday.Integer).OnElements("img", "td", "th", "ol")
	p.AllowAttrs("open").OnElements("details")
	return p
})

var contentID = regexp.MustCompile(`^[\pL\d_.-]+$`)

func (d *document) setRawSource(node ast.Node, source []byte) {
	if d.rewritten == nil {
		d.rewritten = map[ast.Node][]byte{}
	}
	d.rewritten[node] = source
}

func (d *document) rawSource(node ast.Node) []byte {
	if source, isRewritten := d.rewritten[node]; isRewritten {
		return source
	}
	return syntax.RawSource(node, d.source)
}

// isInvisible reports HTML, such as a comment, of which nothing is kept.
func (d *document) isInvisible(node ast.Node) bool {
	return util.IsBlank(policy().SanitizeBytes(linkFrames(d.rawSource(node))))
}

func (w *writer) raw(node ast.Node, source []byte) {
	tokens := html.NewTokenizer(policy().SanitizeReader(bytes.NewReader(linkFrames(source))))
	for tokens.Next() != html.ErrorToken {
		if token := tokens.Token(); token.Type == html.TextToken {
			w.Text(token.Data)
		} else {
			w.rawTag(node, token)
		}
	}
}

func (w *writer) rawTag(node ast.Node, tag html.Token) {
	values := map[string]string{}
	var kept []html.Attribute
	for _, attribute := range tag.Attr {
		switch attribute.Key {
		case "href":
			attribute.Val = w.href(node, attribute.Val)
		case "id", "name":
			attribute = html.Attribute{Key: "id", Val: w.claim(attribute.Val)}
		}
		if _, twice := values[attribute.Key]; !twice && (attribute.Val != "" || attribute.Key == "open") {
			values[attribute.Key] = attribute.Val
			kept = append(kept, attribute)
		}
	}
	tag.Attr = kept

	switch {
	case tag.Data == "img":
		w.image(node, values["src"], values["alt"], values["width"])
		return
	case tag.Type == html.EndTagToken && tag.Data == w.inertTag:
		w.inertTag = ""
	case tag.Type == html.StartTagToken && w.inertTag == "" && slices.Contains(inertTags, tag.Data) && (tag.Data != "a" || values["href"] != ""):
		w.inertTag = tag.Data
	}
	if tag.Data == "td" || tag.Data == "th" || slices.Contains(syntax.BlockTags, tag.Data) {
		w.EndLine()
	}
	w.unbalanced = w.unbalanced || tag.Data != "br" && tag.Data != "hr"
	w.Put(tag.String())
}

// claim returns a unique id for the page's own text, and none for embedded text.
func (w *writer) claim(id string) string {
	if w.embedding != nil || w.doc.anchors.has(id) {
		return ""
	}
	return w.doc.anchors.claim(id, id)
}

// balance closes what a page left open and drops stray end tags, so that neither reaches the frame around it.
func balance(page []byte) ([]byte, error) {
	nodes, err := html.ParseFragment(bytes.NewReader(page), &html.Node{Type: html.ElementNode, Data: "article", DataAtom: atom.Article})
	var balanced bytes.Buffer
	for i := 0; i < len(nodes) && err == nil; i++ {
		err = html.Render(&balanced, nodes[i])
	}
	return balanced.Bytes(), err
}
