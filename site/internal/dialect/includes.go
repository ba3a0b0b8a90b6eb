package dialect

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

const (
	maxIncludeDepth = 10
	maxIncludes     = 2000
	maxInsertions   = 500_000
	maxRewritten    = 4 * input.MaxText
)

var tooLarge = fmt.Sprintf("the page is too large with what it includes: the limit is %d MB", maxRewritten>>20)

// include shows a file of the project in place of a tag. If cut is set, it picks the part to show.
func (s *scan) include(tag, name string, cut func(text string) string) bool {
	if s.includes++; s.includes > maxIncludes {
		s.fail("the page has too many includes: the limit is 2,000, nested ones included")
	}
	file, text, err := s.findIncluded(name)
	if err == nil {
		for outer := s; outer != nil; outer = outer.outer {
			if outer.file == file {
				err = errors.New("includes itself")
			}
		}
	}
	if err != nil {
		s.page.Warnings = append(s.page.Warnings, input.Problemf(s.page.File, s.line, "include left out: “%.200s” %v", name, err))
		return s.skip(len(tag))
	}
	s.page.Includes = append(s.page.Includes, file)
	if cut != nil {
		// A part of a file could start inside a comment.
		text = cut(s.uncomment(text))
	}
	return s.insert(tag, file, text)
}

// insert reads text, which came from a file, in place of a tag.
func (s *scan) insert(tag, file, text string) bool {
	text = strings.Trim(s.uncomment(text), "\n")
	if s.rules == &textRules && file != s.file {
		text, _ = s.expand(file, text)
	}
	depth := 0
	for outer := s; outer != nil; outer = outer.outer {
		depth++
	}
	switch s.insertions++; {
	case depth > maxIncludeDepth:
		s.fail(fmt.Sprintf("includes are nested too deep: the limit is %d", maxIncludeDepth))
	case len(s.text)+len(text) > maxRewritten || s.insertions > maxInsertions:
		s.fail(tooLarge)
	case s.at < s.code && s.rules == &textRules:
		s.indented(func() { s.put(text) })
	default:
		inner := &scan{draft: s.draft, source: text, file: file, outer: s, rules: s.rules, plain: s.plain, parameters: s.parameters}
		if s.at < s.code {
			inner.code = len(text)
		}
		s.indented(inner.run)
	}
	return s.skip(len(tag))
}

// indented keeps what is written within the current quotation or list item.
func (d *draft) indented(write func()) {
	margin := d.margin
	d.margin = d.continuation()
	write()
	d.margin = margin
}

// findIncluded looks beside the including file, and in each place from which some tool would.
func (s *scan) findIncluded(name string) (file, text string, err error) {
	p := s.project
	var places []string
	beside := p.folder.Join(path.Dir(s.file), name)
	// A file of the same name in the wrong place may be one that the tool keeps to itself, so the tool's own places come first.
	if strings.HasPrefix(name, ".") {
		places = append(places, beside)
	}
	for _, folder := range p.includeFolders {
		places = append(places, p.site.Path(folder, name))
	}
	places = append(places, beside)
	// Hugo's readFile is often given the page's folder below content/, but reads from the project's root.
	if below, inside := p.site.Name(s.file); inside {
		places = append(places, p.site.Path(path.Dir(below), name))
	}
	for _, place := range append(places, p.folder.Join(p.site.Pages, name), p.site.Path(name), p.site.Path("_includes", name)) {
		for _, file := range []string{place, place + ".md"} {
			if text, err := p.decision.Include(file); !errors.Is(err, fs.ErrNotExist) {
				return file, text, err
			}
		}
	}
	return "", "", errors.New("is not a file of the book")
}

// section returns the lines between those that match two patterns, or "" if the first is not there. That one holds the name.
func section(text, name, start, end string) string {
	starts, ends := regexp.MustCompile(start), regexp.MustCompile(end)
	// One file may have a section for each of a book's pages, so the pattern is tried only where the name is.
	for found := false; !found; {
		at := strings.Index(text, name)
		if at < 0 {
			return ""
		}
		line, rest, _ := strings.Cut(text[strings.LastIndexByte(text[:at], '\n')+1:], "\n")
		text, found = rest, starts.MatchString(line+"\n")
	}
	var shown strings.Builder
	for line := range strings.Lines(text) {
		if ends.MatchString(line) {
			break
		} else if !sectionMark.MatchString(line) {
			shown.WriteString(line)
		}
	}
	return shown.String()
}

// sectionMark is a line that starts or ends some other section.
var sectionMark = regexp.MustCompile(`ANCHOR(?:_END)?:\s*[\w-]|-8<-+\s*\[\s*(?:start|end)\s*:`)

// includePart includes "file", "file:2:10" for some lines, or "file:name" for a section.
// In the patterns for the lines that start and end one, "%s" stands for its name.
func (s *scan) includePart(tag, target, start, end string) bool {
	name, part, partial := strings.Cut(target, ":")
	if !partial {
		return s.include(tag, name, nil)
	}
	return s.include(tag, name, func(text string) (shown string) {
		if strings.Trim(part, ":,0123456789") != "" {
			return section(text, part, fmt.Sprintf(start, regexp.QuoteMeta(part)), fmt.Sprintf(end, regexp.QuoteMeta(part)))
		}
		for span := range strings.SplitSeq(part, ",") {
			from, to, isRange := strings.Cut(span, ":")
			if !isRange && s.project.site.Tool != publish.MkDocs { // for which one number is where to start
				to = from
			}
			shown += someLines(text, from, to)
		}
		return shown
	})
}

// someLines returns those from one number to another, either of which may be missing.
func someLines(text, from, to string) string {
	lines := slices.Collect(strings.Lines(text))
	first, last := min(number(from, 1), len(lines)+1), min(number(to, len(lines)), len(lines))
	if to == "0" {
		return ""
	}
	return strings.Join(lines[first-1:max(last, first-1)], "")
}

func number(text string, otherwise int) (n int) {
	if _, err := fmt.Sscan(text, &n); err != nil || n < 1 {
		return otherwise
	}
	return n
}
