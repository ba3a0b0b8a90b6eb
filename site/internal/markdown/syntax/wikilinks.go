package syntax

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// wikilinks reads [[Page#Heading|label]] and ![[embeds]].
type wikilinks struct{}

func (x wikilinks) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(x, 50)))
}

// KindWikilink is the kind of a Wikilink.
var KindWikilink = ast.NewNodeKind("Wikilink")

// A Wikilink is a link or an embed in double brackets.
type Wikilink struct {
	ast.BaseInline
	Target, Label string
	Embed         bool
}

// Kind implements ast.Node.
func (*Wikilink) Kind() ast.NodeKind { return KindWikilink }

// Dump implements ast.Node.
func (n *Wikilink) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Shown is the label, or else the page's name and the heading.
func (n *Wikilink) Shown() string {
	if n.Embed {
		return ""
	}
	return cmp.Or(n.Label, n.Name())
}

// Name is that of the page, and the heading.
func (n *Wikilink) Name() string {
	page, heading, hasMark := strings.Cut(n.Target, "#")
	page = strings.TrimSuffix(page[strings.LastIndexByte(page, '/')+1:], ".md")
	switch {
	case !hasMark:
		return page
	case heading == "" || heading[0] == ' ': // as in "C# basics"
		return n.Target[strings.LastIndexByte(n.Target, '/')+1:]
	case page == "":
		return heading
	case strings.HasPrefix(heading, "^"):
		return page
	}
	return page + " › " + strings.ReplaceAll(heading, "#", " › ")
}

func (wikilinks) Trigger() []byte { return []byte("![") }

func (wikilinks) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	rest, embed := bytes.CutPrefix(line, []byte("!"))
	length := wikilinkLength(rest)
	if length == 0 || bytes.HasPrefix(rest[length:], []byte("(")) && !bytes.Contains(rest[:length], []byte("|")) {
		return nil
	}
	block.Advance(len(line) - len(rest) + length)
	link := NewWikilink(string(rest[2 : length-2]))
	link.Embed = embed
	return link
}

// wikilinkLength returns the length of the wikilink that starts a line, or 0.
func wikilinkLength(line []byte) int {
	rest, opened := bytes.CutPrefix(line, []byte("[["))
	if !opened {
		return 0
	}
	end := bytes.IndexAny(rest, "[]\n")
	if end < 1 || !bytes.HasPrefix(rest[end:], []byte("]]")) || util.IsBlank(rest[:end]) {
		return 0
	}
	return end + 4
}

// NewWikilink reads what stands between the brackets.
func NewWikilink(inside string) *Wikilink {
	target, label, _ := strings.Cut(strings.ReplaceAll(inside, `\|`, "|"), "|")
	return &Wikilink{Target: strings.TrimSpace(target), Label: strings.TrimSpace(label)}
}
