package syntax

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
)

// openElements follows the blocks of HTML that a page has opened and not yet closed.
type openElements []openElement

type openElement struct {
	name string
	// holdsMarkdown says that it has a "markdown" attribute, or is within one that has.
	holdsMarkdown bool
}

var (
	openElementsKey = parser.NewContextKey()
	anyTag          = regexp.MustCompile(`<(/?)([A-Za-z][\w-]*)((?:"[^"]*"|'[^']*'|[^<>])*)>`)
	markdownOn      = regexp.MustCompile(`\smarkdown(?:=["']?(?:1|block|span)|\s|$)`)
	markdownOff     = regexp.MustCompile(`\smarkdown=["']?0`)
)

func (e openElements) inMarkdown() bool { return len(e) > 0 && e[len(e)-1].holdsMarkdown }

// after returns the elements that are open after some HTML. everywhere says that the tool reads Markdown in any.
func (e openElements) after(source []byte, everywhere bool) openElements {
	const deepest = 512
	for _, tag := range anyTag.FindAllSubmatch(source, -1) {
		name := strings.ToLower(string(tag[2]))
		isBlock := name == "td" || name == "th" || name == "section" || name == "aside" || name == "article" || slices.Contains(BlockTags, name)
		switch {
		case len(tag[1]) > 0:
			for i, open := range slices.Backward(e) {
				if open.name == name {
					e = e[:i]
					break
				}
			}
		case (isBlock || name == "code") && name != "br" && name != "hr" && len(e) < deepest:
			holds := (everywhere || e.inMarkdown() || markdownOn.Match(tag[3])) && !markdownOff.Match(tag[3]) && name != "pre" && name != "code"
			e = append(slices.Clip(e), openElement{name, holds})
		}
	}
	return e
}

// htmlBlocks ends a block of HTML where its tool goes back to reading Markdown, without a blank line:
// within an element that asks for it, after a summary, and once all that the block opened is closed.
type htmlBlocks struct{ parser.BlockParser }

// markdownEverywhereKey is set for a page whose tool reads Markdown within any element.
var markdownEverywhereKey = parser.NewContextKey()

type htmlState struct {
	open openElements
	// depth is how many were open before the block.
	depth int
	block ast.Node
}

var lastClosing = regexp.MustCompile(`</(\w+)>\s*$`)

func (b htmlBlocks) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if node.(*ast.HTMLBlock).HTMLBlockType < ast.HTMLBlockType6 { // a script or comment runs to its own end
		return b.BlockParser.Continue(node, reader, pc)
	}
	state := pc.ComputeIfAbsent(openElementsKey, func() any { return &htmlState{} }).(*htmlState)
	if state.block != node {
		state.block, state.depth = node, len(state.open)
	}
	line, _ := reader.PeekLine()
	segment := node.Lines().At(node.Lines().Len() - 1)
	last := segment.Value(reader.Source())
	state.open = state.open.after(last, pc.Get(markdownEverywhereKey) != nil)
	if bytes.HasSuffix(bytes.TrimSpace(last), []byte(">")) && !bytes.HasPrefix(util.TrimLeftSpace(line), []byte("<")) {
		closing := lastClosing.FindSubmatch(last)
		isDone := closing != nil && (string(closing[1]) == "summary" || len(state.open) <= state.depth && slices.Contains(BlockTags, string(closing[1])))
		if indent, _ := util.IndentWidth(line, 0); (isDone || state.open.inMarkdown()) && (indent < 4 || state.open.inMarkdown()) {
			return parser.Close
		}
	}
	return b.BlockParser.Continue(node, reader, pc)
}

var (
	inlineMarkdown = goldmark.New(goldmark.WithExtensions(extension.Strikethrough), goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)), parser.WithInlineParsers(parser.DefaultInlineParsers()...))))
	inlineMark = regexp.MustCompile("[*_`~]|\\]\\(")
)

// NestedMarkdown turns into HTML the Markdown that shares a line with the tags of an element that holds it.
// It returns the blocks of HTML as they then are.
func NestedMarkdown(root ast.Node, source []byte, everywhere bool) map[ast.Node][]byte {
	rewritten := map[ast.Node][]byte{}
	if !everywhere && !bytes.Contains(source, []byte(" markdown")) {
		return rewritten
	}
	var open openElements
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if block, isHTML := node.(*ast.HTMLBlock); !entering || !isHTML || block.HTMLBlockType < ast.HTMLBlockType6 {
			return ast.WalkContinue, nil
		}
		var result bytes.Buffer
		isCode := false
		for tokens := html.NewTokenizer(bytes.NewReader(RawSource(node, source))); tokens.Next() != html.ErrorToken; {
			raw := bytes.Clone(tokens.Raw())
			token := tokens.Token()
			if token.Type == html.TextToken && open.inMarkdown() && !isCode && len(raw) < longestSpan && inlineMark.Match(raw) {
				raw = inlineHTML(raw)
			} else if token.Type != html.TextToken && token.Type != html.CommentToken {
				open = open.after(raw, everywhere)
			}
			isCode = token.Type == html.StartTagToken && (token.Data == "style" || token.Data == "script")
			result.Write(raw)
		}
		rewritten[node] = result.Bytes()
		return ast.WalkContinue, nil
	})
	return rewritten
}

// inlineHTML renders a line of Markdown, keeping the space around it.
func inlineHTML(source []byte) []byte {
	var rendered bytes.Buffer
	words := bytes.TrimSpace(source)
	_ = inlineMarkdown.Convert(words, &rendered) // a Buffer takes everything
	inner := bytes.TrimSuffix(bytes.TrimPrefix(bytes.TrimSpace(rendered.Bytes()), []byte("<p>")), []byte("</p>"))
	return bytes.Replace(source, words, inner, 1)
}
