package syntax

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// attributes reads kramdown's {: .class #id} and {:toc}, and Obsidian's ^block-id.
// Ids are kept. Classes belong to a theme that is not here, but those of its callouts still make one.
type attributes struct{}

func (attributes) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithBlockParsers(util.Prioritized(attributeLines{}, 950)),
		parser.WithInlineParsers(util.Prioritized(attributeSpans{}, 950)),
		parser.WithASTTransformers(util.Prioritized(attributeLines{}, 500)),
	)
}

// longestSpan bounds the search for a closing mark, which a line of opening ones would repeat.
const longestSpan = 1000

var (
	// KindAttributeLine is the kind of a list of attributes on a line of its own.
	KindAttributeLine = ast.NewNodeKind("AttributeLine")
	// KindAttributeSpan is that of one within a line.
	KindAttributeSpan = ast.NewNodeKind("AttributeSpan")
	attributeLinesKey = parser.NewContextKey()
	attributeSpansKey = parser.NewContextKey()

	attributeMark = regexp.MustCompile(`^(?:\{:([^}\n]*)\}|\{(#[\pL\d_-]+)\}|(\^[A-Za-z0-9-]+)\s*$)`)
	attributeID   = regexp.MustCompile(`(?:^|\s)(?:#|id=["'])([\pL\d_.-]+)`)
	calloutClass  = regexp.MustCompile(`\.(note|warning|important|highlight|tip|info|example)\b`)
)

type attributeLine struct {
	ast.BaseBlock
	id, list string
}

func (*attributeLine) Kind() ast.NodeKind              { return KindAttributeLine }
func (n *attributeLine) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type attributeSpan struct {
	ast.BaseInline
	list  string
	owner ast.Node
}

func (*attributeSpan) Kind() ast.NodeKind              { return KindAttributeSpan }
func (n *attributeSpan) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// readAttributes reads the mark that starts a line. Its length is 0 if there is none.
func readAttributes(line []byte) (id, list string, length int) {
	mark := attributeMark.FindSubmatch(line[:min(len(line), longestSpan)])
	if mark == nil {
		return "", "", 0
	}
	id, list = string(mark[3]), strings.TrimSpace(string(mark[1])+string(mark[2]))
	if named := attributeID.FindStringSubmatch(list); named != nil {
		id = named[1]
	}
	return id, list, len(mark[0])
}

type attributeSpans struct{}

func (attributeSpans) Trigger() []byte { return []byte("{^") }

func (attributeSpans) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	id, list, length := readAttributes(line)
	if length == 0 || line[0] == '^' && block.PrecendingCharacter() != ' ' {
		return nil
	}
	if parent.Kind() == east.KindTableCell && line[0] == '^' {
		return nil
	}
	if id != "" {
		SetAnchor(parent, id)
	}
	owner := parent
	if parent.Kind() == ast.KindTextBlock || parent.Kind() == ast.KindParagraph && parent.Parent().Kind() == ast.KindListItem && !parent.HasChildren() {
		owner = parent.Parent()
	}
	block.Advance(len(strings.TrimRight(string(line[:length]), " \t\n")))
	span := &attributeSpan{list: list, owner: owner}
	found, _ := pc.Get(attributeSpansKey).([]*attributeSpan)
	pc.Set(attributeSpansKey, append(found, span))
	return span
}

type attributeLines struct{ interrupting }

func (attributeLines) Trigger() []byte { return []byte("{^") }

func (attributeLines) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	line = util.TrimLeftSpace(line)
	id, list, length := readAttributes(line)
	if length == 0 || !util.IsBlank(line[length:]) {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	node := &attributeLine{id: id, list: list}
	found, _ := pc.Get(attributeLinesKey).([]*attributeLine)
	pc.Set(attributeLinesKey, append(found, node))
	return node, parser.NoChildren
}

func (attributeLines) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

// Transform applies each line to the block that it touches.
func (attributeLines) Transform(_ *ast.Document, _ text.Reader, pc parser.Context) {
	lines, _ := pc.Get(attributeLinesKey).([]*attributeLine)
	// kramdown lets "{:name: list}" define a list for others to name.
	named := map[string]string{}
	for _, line := range lines {
		if definition := listDefinition.FindStringSubmatch(line.list); definition != nil {
			named[definition[1]], line.list, line.id = definition[2], "", ""
		}
	}
	spans, _ := pc.Get(attributeSpansKey).([]*attributeSpan)
	for _, span := range spans {
		// A list that touches emphasis, a link or the like is that one's. Any other is the block's.
		if before := span.PreviousSibling(); before != nil && TagOf(before) != "" {
			span.owner = before
		}
		addList(span.owner, span.list, named)
	}
	for _, line := range lines {
		parent, block := line.Parent(), line.PreviousSibling()
		if line.list == "toc" {
			if block != nil && block.Kind() == ast.KindList {
				parent.RemoveChild(parent, block)
			}
			continue
		}
		if block == nil || line.HasBlankPreviousLines() && !strings.HasPrefix(line.id, "^") {
			for block = line.NextSibling(); block != nil && block.Kind() == KindAttributeLine; {
				block = block.NextSibling()
			}
		}
		if line.PreviousSibling() == nil && parent.Kind() == ast.KindListItem {
			block = parent
		}
		parent.RemoveChild(parent, line)
		if block == nil {
			continue
		}
		if class := calloutClass.FindStringSubmatch(line.list); class != nil {
			block = asCallout(block, class[1])
		}
		if addList(block, line.list, named); line.id != "" {
			SetAnchor(block, line.id)
		}
	}
}

var listDefinition = regexp.MustCompile(`^([\w-]+):\s(.*)`)

// addList keeps a node's attributes, by which it may be hidden.
func addList(node ast.Node, list string, named map[string]string) {
	for word := range strings.FieldsSeq(list) {
		list += " " + named[word]
	}
	if len(ListOf(node)) < 10*longestSpan {
		node.SetAttributeString("list-of-attributes", ListOf(node)+" "+list)
	}
}

// ListOf returns the attributes that lists such as {: .gm hidden} give a node.
func ListOf(node ast.Node) string {
	value, _ := node.AttributeString("list-of-attributes")
	list, _ := value.(string)
	return strings.TrimSpace(list)
}

func asCallout(block ast.Node, kind string) ast.Node {
	if block.Kind() == ast.KindParagraph {
		quotation := ast.NewBlockquote()
		block.Parent().ReplaceChild(block.Parent(), block, quotation)
		quotation.AppendChild(quotation, block)
		block = quotation
	}
	if first := block.FirstChild(); block.Kind() == ast.KindBlockquote && first != nil && first.Kind() != KindCalloutTitle {
		block.InsertBefore(block, first, &CalloutTitle{Name: kind})
	}
	return block
}

// SetAnchor gives a node an id. The attribute is not "id", which goldmark's own renderers would repeat in each embed.
func SetAnchor(node ast.Node, id string) { node.SetAttributeString("anchor", id) }

// AnchorOf returns the id of a node, or "".
func AnchorOf(node ast.Node) string {
	value, _ := node.AttributeString("anchor")
	id, _ := value.(string)
	return id
}
