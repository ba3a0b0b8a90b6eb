package syntax

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/input"
)

// These bound what goldmark parses in time that grows with its square.
const (
	maxFootnoteMarks = 10_000
	maxOpenLinks     = 1000
	maxDefinitions   = 5000
	MaxEmphasisMarks = 5000
)

var (
	blockMark = regexp.MustCompile(`^(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])`)
	closedEnd = regexp.MustCompile(`^\]\((?:<[^<>]*>\s*|[^<()][^()]*(?:\([^()]*\)[^()]*)*)?\)`)
)

// CheckLimits refuses, in one pass, a page that would be slow to parse.
func CheckLimits(page *book.Page) error {
	var nest nesting
	var number, footnotes, openLinks, definitions int
	for line := range bytes.Lines(page.Source) {
		number++
		footnotes += bytes.Count(line, []byte("[^")) + 2*bytes.Count(line, []byte("^["))
		if openLinks += countOpenLinks(line); len(bytes.TrimSpace(line)) == 0 {
			openLinks, definitions = 0, 0
		}
		if bytes.Contains(line, []byte("]:")) && bytes.HasPrefix(bytes.TrimLeft(line, " \t>"), []byte("[")) {
			definitions++
		}
		var message string
		switch {
		case nest.depth(line) > input.MaxNesting:
			message = fmt.Sprintf("lists and quotations are nested too deep: the limit is %d", input.MaxNesting)
		case footnotes > maxFootnoteMarks:
			message = fmt.Sprintf("the page has too many footnotes: the limit is %s", numeral.Format(maxFootnoteMarks/2))
		case openLinks > maxOpenLinks:
			message = fmt.Sprintf("too many links in this paragraph lack their “)”: the limit is %s", numeral.Format(maxOpenLinks))
		case definitions > maxDefinitions:
			message = fmt.Sprintf("too many link definitions with no blank line: the limit is %s", numeral.Format(maxDefinitions))
		default:
			continue
		}
		return book.Problem{File: page.File, Line: page.Line(number), Message: message}
	}
	return nil
}

func countOpenLinks(line []byte) (count int) {
	for count <= maxOpenLinks {
		at := bytes.Index(line, []byte("]("))
		if at < 0 {
			break
		}
		line = line[at:]
		end := bytes.IndexAny(line[2:], "()<")
		if isPlain := end >= 0 && line[2+end] == ')'; !isPlain && !closedEnd.Match(line[:min(len(line), longestSpan)]) {
			count++
		}
		line = line[2:]
	}
	return count
}

// nesting holds the column of each mark of a list or quotation that is still open.
type nesting []int

// depth reads the next line, and returns how many blocks hold it.
func (n *nesting) depth(line []byte) int {
	// A long horizontal rule looks like a nest of lists.
	if len(bytes.Trim(line, "- \t\n")) == 0 || len(bytes.Trim(line, "* \t\n")) == 0 {
		return 0
	}
	for column := 0; len(line) > 0 && len(*n) <= input.MaxNesting; {
		width, length := 1, 1
		switch line[0] {
		case ' ':
		case '\t':
			width = 4 - column%4
		default:
			if line[0] > '>' {
				return 0
			}
			if length = len(blockMark.Find(line[:min(len(line), 12)])); length == 0 {
				return 0
			}
			for len(*n) > 0 && (*n)[len(*n)-1] >= column {
				*n = (*n)[:len(*n)-1]
			}
			*n, width = append(*n, column), length
		}
		column, line = column+width, line[length:]
	}
	return len(*n)
}

// emphasisLimit counts a paragraph's marks of emphasis as they are parsed, since only then are its bounds known.
type emphasisLimit struct{}

var (
	markCountKey = parser.NewContextKey()
	// overmarkedKey holds a paragraph that is past the limit.
	overmarkedKey = parser.NewContextKey()
)

type markCount struct {
	paragraph ast.Node
	marks     int
}

func (x emphasisLimit) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(x, 1)))
}

func (emphasisLimit) Trigger() []byte { return []byte("*_~=") }

func (emphasisLimit) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	count := pc.ComputeIfAbsent(markCountKey, func() any { return &markCount{} }).(*markCount)
	if count.paragraph != parent {
		*count = markCount{paragraph: parent}
	}
	if count.marks++; count.marks <= MaxEmphasisMarks {
		return nil
	}
	pc.Set(overmarkedKey, parent)
	block.Advance(1)
	return ast.NewText()
}
