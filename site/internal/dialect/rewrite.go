package dialect

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tableside/tableside/site/internal/input"
)

// A rule reads one piece of a tool's syntax.
type rule struct {
	// mark is how the piece starts.
	mark  string
	place place
	// read consumes the piece, or returns false and consumes nothing.
	read func(s *scan) bool
}

type place int

const (
	inText      place = iota
	atLineStart       // after any indentation
	evenInCode
)

// longestTag bounds the search for a tag's end, which a page of opening marks would repeat.
const longestTag = 2000

// A ruleTable holds rules by the first character of their marks.
type ruleTable [256][]rule

// The tables are set by the first Rewrite, since some rules scan in their turn.
var (
	textRules, templateRules ruleTable
	indexRules               sync.Once
)

func (t *ruleTable) add(rules []rule) {
	for _, r := range rules {
		t[r.mark[0]] = append(t[r.mark[0]], r)
	}
}

// Rewrite turns a page's text into plain Markdown with callouts and wikilinks, without its comments.
// It may be called concurrently.
func (r *Rewriter) Rewrite(page *Page) error {
	indexRules.Do(func() {
		textRules.add(syntaxes)
		templateRules.add(templateSyntaxes)
	})
	homebreweryMetadata(page)
	out := &draft{job: &job{project: r.projectOf(page.File), page: page}, text: make([]byte, 0, len(page.Text)), line: 1, blank: true}
	s := &scan{draft: out, file: page.File, rules: &textRules}
	if hero := out.project.hero(page); hero != "" {
		s.insert("", page.File, hero)
		s.put("\n\n")
	}
	s.source, s.origins = s.expand(page.File, s.uncomment(string(page.Text)))
	s.facts, s.line = nil, s.lineOfRow()
	page.HasMarkdownInHTML = s.isMDX() || out.project.site.Settings.Get("kramdown", "parse_block_html").IsTrue()
	s.run()
	out.drawBoxes()
	page.Text, page.Lines = out.text, out.lines
	return out.fault
}

// A job is the rewriting of one page, over all its passes.
type job struct {
	project *project
	page    *Page
	// includes counts the files that were read in, and insertions all such texts.
	includes, insertions int
	// variables holds what a template has assigned.
	variables map[string]value
	// depth counts the blocks of a template that are being run.
	depth int
	fault error
}

// A draft is a page's text being rewritten.
type draft struct {
	*job
	text []byte
	// lines gives the line of the page's file for each line of text, and line is the one being read.
	lines []int
	line  int
	// start is where the last line of text starts, and blank says that it has only spaces so far.
	start int
	blank bool
	// margin starts each line of included text.
	margin string
	edges  map[int]edge
}

// A scan reads one text into a draft: the page's own, or something that it includes.
type scan struct {
	*draft
	source, file string
	at           int
	rules        *ruleTable
	// row counts the lines that have been read, and origins gives the file's line for each, if an earlier pass has moved them.
	row     int
	origins []int
	// parameters holds those of a template that is included.
	parameters map[string]value
	// tableEnd is where the table ends that was last looked at.
	tableEnd int
	// elements lists the blocks of HTML that are open.
	elements []element
	// plain leaves all code as it is, even that which a plugin would run.
	plain bool
	// outer is the scan that included this one.
	outer *scan
	// open lists the tags that await their closing ones.
	open []openTag
	// code is where the code being read ends, and fences lists the open fences that hold Markdown.
	code   int
	fences []string
	// found remembers where each closing mark is next, and facts what has been worked out about the source.
	found map[string]int
	facts map[string]any
}

func (s *scan) run() {
	s.readToEnd()
	for len(s.open) > 0 {
		s.closeTag(s.open[0].name)
	}
}

func (s *scan) readToEnd() {
	for s.at < len(s.source) && s.fault == nil {
		if s.elements != nil && s.source[s.at-1] == '\n' && s.dedent() {
			continue
		}
		if !s.applyRule() && (s.at < s.code || !s.startCode()) {
			s.keep(s.plainLength())
		}
	}
}

func (s *scan) applyRule() bool {
	rest, inCode := s.rest(), s.at < s.code
	for _, r := range s.rules[rest[0]] {
		allowed := r.place == evenInCode || !inCode && (r.place == inText || s.blank)
		if allowed && strings.HasPrefix(rest, r.mark) && r.read(s) {
			return true
		}
	}
	return false
}

// plainLength measures the text up to the next place where a rule or code may start.
func (s *scan) plainLength() int {
	rest := s.rest()
	if rest[0] == '\n' || s.blank && (rest[0] == ' ' || rest[0] == '\t') {
		return 1
	}
	if rest[0] == '\\' && len(rest) > 1 && s.at >= s.code && strings.IndexByte("\\`<$", rest[1]) >= 0 {
		return 2
	}
	if length := strings.IndexAny(rest[1:], midLineMarks); length >= 0 {
		return 1 + length
	}
	return len(rest)
}

// midLineMarks holds the first character of each mark that may come after other text.
const midLineMarks = "\n\\`~{}%<:$'"

func (s *scan) rest() string { return s.source[s.at:] }

// restOfLine stops before the line's end, or after longestTag.
func (s *scan) restOfLine() string {
	line, _, _ := strings.Cut(s.near(), "\n")
	return line
}

func (s *scan) near() string { return s.source[s.at:min(len(s.source), s.at+longestTag)] }

// match applies a pattern that starts with "^" to what comes next.
func (s *scan) match(pattern *regexp.Regexp) []string { return pattern.FindStringSubmatch(s.near()) }

// distance measures from here to a mark that is at least skip bytes on. It is negative if there is none.
func (s *scan) distance(mark string, skip int) int {
	from := min(s.at+skip, len(s.source))
	next, known := s.found[mark]
	if !known || next >= 0 && next < from {
		if next = strings.Index(s.source[from:], mark); next >= 0 {
			next += from
		}
		if s.found == nil {
			s.found = map[string]int{}
		}
		s.found[mark] = next
	}
	return next - s.at
}

// tag returns the text from here to a closing mark nearby, and what is between the marks. Both are "" if there is none.
func (s *scan) tag(opening, closing string) (whole, inside string) {
	end := s.distance(closing, len(opening))
	if end < 0 || end > longestTag || strings.Contains(s.rest()[len(opening):end], opening) {
		return "", ""
	}
	return s.rest()[:end+len(closing)], strings.TrimSpace(s.rest()[len(opening):end])
}

// fact works something out about a scan's source, once.
func fact[T any](s *scan, name string, work func() T) T {
	if _, known := s.facts[name]; !known {
		if s.facts == nil {
			s.facts = map[string]any{}
		}
		s.facts[name] = work()
	}
	return s.facts[name].(T)
}

// keep copies the next bytes of the source.
func (s *scan) keep(length int) {
	for line := range strings.Lines(s.rest()[:length]) {
		s.put(line)
		s.skip(len(line))
	}
}

// skip passes over the next bytes of the source. It returns true, as a rule does that has read its piece.
func (s *scan) skip(length int) bool {
	if s.outer == nil {
		s.row += strings.Count(s.rest()[:length], "\n")
		s.line = s.lineOfRow()
	}
	s.at += length
	return true
}

func (s *scan) lineOfRow() int {
	if len(s.origins) == 0 {
		return s.row + 1
	}
	return s.origins[min(s.row, len(s.origins)-1)]
}

func (s *scan) replace(old, text string) bool {
	s.put(text)
	return s.skip(len(old))
}

// warn notes a warning about a piece of syntax, which the format quotes last. Those about one kind of piece have one cause.
func (s *scan) warn(format, piece string) {
	first, _, _ := strings.Cut(piece, "\n")
	warning := input.Problemf(s.page.File, s.line, format, fmt.Sprintf("“%.60s”", first))
	warning.Cause = format + pieceKind.FindString(first)
	s.page.Warnings = append(s.page.Warnings, warning)
}

var pieceKind = regexp.MustCompile(`^\W*[\w-]*`)

// leaveOut skips syntax that is recognised but cannot be shown, with a warning.
func (s *scan) leaveOut(piece, tool string) bool {
	s.warn("left out: only "+tool+" can run %s", piece)
	return s.skip(len(piece))
}

func (s *scan) fail(message string) {
	s.fault = cmp.Or(s.fault, error(input.Problemf(s.page.File, s.line, "%s", message)))
}

func (d *draft) put(text string) {
	for line := range strings.Lines(text) {
		if d.start == len(d.text) {
			d.lines = append(d.lines, d.line)
			d.text = append(d.text, d.margin...)
		}
		d.text = append(d.text, line...)
		if line[len(line)-1] == '\n' {
			d.start, d.blank = len(d.text), true
		} else if d.blank {
			d.blank = strings.TrimLeft(line, " \t") == ""
		}
	}
}

// retract takes back the end of the last line.
func (d *draft) retract(length int) {
	if d.text = d.text[:len(d.text)-length]; length > 0 && d.start == len(d.text) {
		d.lines = d.lines[:len(d.lines)-1]
	}
}

// lineSoFar returns the last line of the draft.
func (d *draft) lineSoFar() []byte { return d.text[d.start:] }

// lead returns the line so far, if it has only indentation and the marks of quotations and lists.
func (d *draft) lead() (marks string, only bool) {
	line := d.lineSoFar()
	if len(line) > longestTag || len(bytes.TrimLeft(line, " \t>-*+.)0123456789")) > 0 {
		return "", false
	}
	return string(line), true
}

// continuation returns what must start a line for it to stay in the same quotation or list item as this one.
func (d *draft) continuation() string {
	marks, _ := d.lead()
	if d.start == len(d.text) {
		return d.margin
	}
	return strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, marks)
}

var markdownEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "|", `\|`, "[", `\[`, "]", `\]`, "<", `\<`, "`", "\\`")

// Escape makes text safe to put in a line of Markdown.
func Escape(text string) string { return markdownEscaper.Replace(text) }

var destinationEscaper = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29")

func markdownLink(label, destination string) string {
	return "[" + Escape(label) + "](" + destinationEscaper.Replace(destination) + ")"
}

var argument = regexp.MustCompile("(?:([\\w-]+)\\s*=\\s*)?(?:\"((?:[^\"\\\\]|\\\\.)*)\"|'([^']*)'|`([^`]*)`|([^\\s,]+))")

// arguments holds a tag's values by name, and those without one under "0", "1" and so on.
type arguments map[string]string

func readArguments(text string) arguments {
	values, position := arguments{}, '0'
	for _, found := range argument.FindAllStringSubmatch(text, -1) {
		name := strings.ToLower(found[1])
		if name == "" {
			name = string(position)
			position++
		}
		values[name] = strings.ReplaceAll(cmp.Or(found[2:]...), `\"`, `"`)
	}
	return values
}

func (a arguments) first(names ...string) string {
	for _, name := range names {
		if a[name] != "" {
			return a[name]
		}
	}
	return ""
}
