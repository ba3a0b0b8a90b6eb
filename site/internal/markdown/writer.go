package markdown

import (
	"bytes"
	"cmp"
	"html"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/search"
)

// A job is the rendering of one page.
type job struct {
	*Renderer
	*bytes.Buffer
	host *document
	body *Body
	// root leads from the page to the site's root.
	root  string
	fault error
	// section is the one being rendered, and words its text so far.
	section search.Section
	words   []byte

	blockTexts map[ast.Node]string

	embeds               int
	unbalanced, showsTOC bool
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newJob(r *Renderer, host *document) *job {
	return &job{
		Renderer: r, Buffer: buffers.Get().(*bytes.Buffer), host: host,
		body:       &Body{anchors: host.anchors},
		root:       book.Root(host.page.Address),
		fault:      host.fault,
		blockTexts: map[ast.Node]string{},
		words:      make([]byte, 0, len(host.source)),
	}
}

func (j *job) release() {
	j.Reset()
	buffers.Put(j.Buffer)
}

// Buffered and Flush complete goldmark's util.BufWriter.
func (j *job) Buffered() int { return j.Len() }
func (j *job) Flush() error  { return nil }

// A writer renders one document, the page's own or an embedded one, for a job.
// goldmark hands it to each node's renderer.
type writer struct {
	*job
	doc *document
	// builtIn says that the document is our own, in which "3d" means 3d6.
	builtIn bool
	// embedding lists the embeds that led to this document.
	embedding []book.Target
	// inLink and inert count the enclosing links, and the enclosing elements in which dice are only text.
	inLink, inert int
	// inertTag is the raw HTML element that has made dice only text.
	inertTag string
}

func (w *writer) finish() (*Body, error) {
	w.startSection(search.Section{})
	if len(w.doc.headings) > 1 {
		w.body.Contents = w.doc.contents()
	}
	if !w.unbalanced {
		w.body.HTML = bytes.Clone(w.Bytes())
		return w.body, w.fault
	}
	var err error
	if w.body.HTML, err = balance(w.Bytes()); err != nil {
		w.fail(w.doc.root, "its HTML cannot be read: %v", err)
	}
	return w.body, w.fault
}

func (w *writer) render(node ast.Node) {
	_ = w.plain.Renderer().Render(w, w.doc.source, node) // renderers report through w.fail
}

func (w *writer) children(node ast.Node) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		w.render(child)
	}
}

// Put writes markup.
func (w *writer) Put(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

// Escaped writes text that search is not to find.
func (w *writer) Escaped(text string) { w.WriteString(html.EscapeString(text)) }

// Attribute writes an attribute, unless its value is empty.
func (w *writer) Attribute(name, value string) {
	if value != "" {
		w.Put(" ", name, `="`, html.EscapeString(value), `"`)
	}
}

// Index adds to the text that search finds. Embedded text is found on its own page.
func (w *writer) Index(text string) {
	if w.embedding == nil {
		w.words = append(w.words, text...)
	}
}

func (w *writer) startSection(next search.Section) {
	w.section.Text = string(bytes.TrimSpace(w.words))
	if w.section != (search.Section{}) {
		w.body.Sections = append(w.body.Sections, w.section)
	}
	w.section, w.words = next, w.words[:0]
}

func (w *writer) problem(node ast.Node, format string, values ...any) book.Problem {
	return w.doc.problem(node, format, values...)
}

func (w *writer) warn(node ast.Node, format string, values ...any) {
	w.body.Warnings = append(w.body.Warnings, w.problem(node, format, values...))
}

func (w *writer) fail(node ast.Node, format string, values ...any) {
	w.fault = cmp.Or(w.fault, error(w.problem(node, format, values...)))
}

// renderers says how to write each kind of node, children and all.
type renderers map[ast.NodeKind]func(*writer, ast.Node)

func (r renderers) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	for kind, write := range r {
		registry.Register(kind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				write(w.(*writer), node)
			}
			return ast.WalkSkipChildren, nil
		})
	}
}

// addTo puts the renderers ahead of goldmark's own.
func (r renderers) addTo(m goldmark.Markdown) {
	m.Renderer().AddOptions(renderer.WithNodeRenderers(util.Prioritized(r, 100)))
}
