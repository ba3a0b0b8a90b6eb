package owngame

import (
	"bytes"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/tableside/tableside/site/internal/book"
)

// A document is a page as it was rendered, where every tool's syntax has become the same HTML.
type document struct {
	root *html.Node
	// elements are all of them, in order.
	elements []*html.Node
	ids      map[string]bool
	// repeats counts the numbers that freshID has given out after each id.
	repeats map[string]int
	// enclosing gives the nearest heading that each node stands under.
	enclosing map[*html.Node]*html.Node
	// buttons holds those that are to follow the title of each foe and entry.
	buttons map[*html.Node][]*html.Node
}

func (l *linker) document(page *book.Page) *document {
	if l.parsed[page] == nil {
		l.parsed[page] = parseDocument(l.bodies[page].HTML)
	}
	return l.parsed[page]
}

func parseDocument(body []byte) *document {
	d := &document{root: &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div}, ids: map[string]bool{}, buttons: map[*html.Node][]*html.Node{}}
	// Only a page that nests too deeply is refused, and it is then read as empty.
	nodes, _ := html.ParseFragment(bytes.NewReader(body), d.root)
	for _, node := range nodes {
		d.root.AppendChild(node)
	}
	for node := range elementsIn(d.root) {
		d.elements, d.ids[attribute(node, "id")] = append(d.elements, node), true
	}
	d.repeats, d.enclosing = map[string]int{}, make(map[*html.Node]*html.Node, len(d.elements))
	d.enclose(d.root, nil)
	return d
}

// enclose notes the heading over each node in one, given the last heading before it.
func (d *document) enclose(parent, last *html.Node) {
	for node := range parent.ChildNodes() {
		d.enclose(node, last)
		over := last
		if rank(node) > 0 {
			for over != nil && rank(over) >= rank(node) {
				over = d.enclosing[over]
			}
			last = node
		}
		d.enclosing[node] = over
	}
}

// above lists the headings that enclose a node, the nearest first.
func (d *document) above(node *html.Node) (headings []*html.Node) {
	for over := d.enclosing[node]; over != nil; over = d.enclosing[over] {
		headings = append(headings, over)
	}
	return headings
}

// freshID numbers an id that the page has already.
func (d *document) freshID(wanted string) string {
	id := wanted
	for d.ids[id] {
		d.repeats[wanted]++
		id = wanted + "-" + strconv.Itoa(1+d.repeats[wanted])
	}
	d.ids[id] = true
	return id
}

func elementsIn(node *html.Node) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) {
		for inner := range node.Descendants() {
			if inner.Type == html.ElementNode && !yield(inner) {
				return
			}
		}
	}
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func has(node *html.Node, name string) bool {
	return slices.ContainsFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name })
}

// level is that of a heading, and 0 for any other node.
func level(node *html.Node) int {
	if node.Type != html.ElementNode {
		return 0
	}
	return slices.Index([]string{"h1", "h2", "h3", "h4", "h5", "h6"}, node.Data) + 1
}

// section lists what stands under a heading, up to the next that is as high.
func section(heading *html.Node) (nodes []*html.Node) {
	for node := heading.NextSibling; node != nil && (level(node) == 0 || level(node) > level(heading)); node = node.NextSibling {
		nodes = append(nodes, node)
	}
	return nodes
}

// part is the section or the block with this id, or with none, the whole page.
func (d *document) part(id string) (heading *html.Node, nodes []*html.Node) {
	for _, node := range d.elements {
		if id == "" && level(node) == 1 || id != "" && attribute(node, "id") == id {
			if level(node) == 0 {
				return nil, []*html.Node{node}
			}
			return node, section(node)
		}
	}
	return nil, nil
}

// within lists the nodes and the elements in them that match.
func within(nodes []*html.Node, matches func(*html.Node) bool) (found []*html.Node) {
	for _, node := range nodes {
		if node.Type == html.ElementNode && matches(node) {
			found = append(found, node)
		}
		for inner := range elementsIn(node) {
			if matches(inner) {
				found = append(found, inner)
			}
		}
	}
	return found
}

func tagged(tags ...string) func(*html.Node) bool {
	return func(node *html.Node) bool { return node.Type == html.ElementNode && slices.Contains(tags, node.Data) }
}

var isBlock = tagged("br", "p", "li", "div", "tr", "dl", "sup", "h1", "h2", "h3", "h4", "h5", "h6", "figcaption", "pre", "summary")

// text is that of some nodes, with a line for each block and a tab after each cell.
func text(nodes ...*html.Node) string {
	var out strings.Builder
	var write func(*html.Node)
	write = func(node *html.Node) {
		if node.Type == html.TextNode {
			if strings.TrimSpace(node.Data) != "" || !tagged("tr", "dl")(node.Parent) {
				out.WriteString(node.Data)
			}
			return
		}
		if isBlock(node) {
			out.WriteByte('\n')
		}
		for child := range node.ChildNodes() {
			write(child)
		}
		if isBlock(node) || node.Data == "dd" {
			out.WriteByte('\n')
		} else if tagged("td", "th", "dt")(node) {
			out.WriteByte('\t')
		}
	}
	for _, node := range nodes {
		write(node)
	}
	return out.String()
}

func words(node *html.Node) string { return strings.Join(strings.Fields(text(node)), " ") }
