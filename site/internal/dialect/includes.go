package dialect

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

const (
	maxIncludeDepth = 10
	maxIncludes     = 2000
	maxInsertions   = 500_000
	maxRewritten    = 4 * MaxText
)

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
		s.page.warn(s.line, "include left out: “%.200s” %v", name, err)
		return s.skip(len(tag))
	}
	if cut != nil {
		// A part of a file could start inside a comment.
		text = cut(s.uncomment(text))
	}
	return s.insert(tag, file, text)
}

// insert reads text, which came from a file, in place of a tag.
func (s *scan) insert(tag, file, text string) bool {
	text = strings.Trim(s.uncomment(text), "\n")
	depth := 0
	for outer := s; outer != nil; outer = outer.outer {
		depth++
	}
	switch s.insertions++; {
	case depth > maxIncludeDepth:
		s.fail(fmt.Sprintf("includes are nested too deep: the limit is %d", maxIncludeDepth))
	case len(s.text)+len(text) > maxRewritten || s.insertions > maxInsertions:
		s.fail(fmt.Sprintf("the page is too large with what it includes: the limit is %d MB", maxRewritten>>20))
	case s.at < s.code:
		s.indented(func() { s.put(text) })
	default:
		s.indented((&scan{draft: s.draft, source: text, file: file, outer: s}).run)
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

// findIncluded looks beside the including file, and then in each place from which some tool would.
func (s *scan) findIncluded(name string) (file, text string, err error) {
	p := s.project
	places := []string{path.Join(path.Dir(s.file), name)}
	// Hugo's readFile is often given the page's folder below content/, but reads from the project's root.
	if below, inside := p.below(p.source, s.file); inside {
		places = append(places, p.path(path.Dir(below), name))
	}
	for _, folder := range slices.Concat(p.includeFolders, []string{p.source, ".", "_includes"}) {
		places = append(places, p.path(folder, name))
	}
	for _, place := range places {
		place = p.folder.clean(place)
		if _, inProject := p.below(".", place); within("..", place) && !inProject || hasPart(place, ".") {
			continue
		}
		for _, file := range []string{place, place + ".md"} {
			if text, err := p.includable(file); !errors.Is(err, fs.ErrNotExist) {
				return file, text, err
			}
		}
	}
	return "", "", errors.New("is not a file of the book")
}

func (p *Project) includable(file string) (string, error) {
	if !IsMarkdown(file) && !slices.Contains([]string{".txt", ".html", ".csv"}, path.Ext(file)) {
		return "", fs.ErrNotExist
	}
	data, err := p.folder.read(file)
	if err != nil {
		return "", err
	}
	page := &Page{File: file, Text: data}
	if page.readFrontMatter(); p.Judge(file) == Private || isDraft(page.Fields) {
		return "", errors.New("is not published")
	}
	return string(page.Text), nil
}

// section returns the lines between those that match start and end, or "" if it is not there.
func section(text string, start, end func(line string) bool) string {
	lines := slices.Collect(strings.Lines(text))
	first := slices.IndexFunc(lines, start)
	if first < 0 {
		return ""
	}
	lines = lines[first+1:]
	if last := slices.IndexFunc(lines, end); last >= 0 {
		lines = lines[:last]
	}
	return strings.Join(lines, "")
}

func containing(mark string) func(line string) bool {
	return func(line string) bool {
		_, after, found := strings.Cut(line, mark)
		return found && (strings.HasSuffix(mark, "]") || strings.IndexAny(after+" ", " \t\n") == 0 || strings.HasPrefix(after, "-->"))
	}
}

// includePart includes "file", "file:2:10" for some lines, or "file:name" for the lines between two marks with that name.
func (s *scan) includePart(tag, target, startMark, endMark string) bool {
	name, part, partial := strings.Cut(target, ":")
	if !partial {
		return s.include(tag, name, nil)
	}
	return s.include(tag, name, func(text string) string {
		if strings.Trim(part, ":0123456789") != "" {
			return section(text, containing(fmt.Sprintf(startMark, part)), containing(fmt.Sprintf(endMark, part)))
		}
		lines := slices.Collect(strings.Lines(text))
		from, to, isRange := strings.Cut(part, ":")
		first := min(number(from, 1), len(lines)+1)
		last := first
		if isRange {
			last = number(to, len(lines))
		}
		return strings.Join(lines[first-1:max(min(last, len(lines)), first-1)], "")
	})
}

func number(text string, otherwise int) (n int) {
	if _, err := fmt.Sscan(text, &n); err != nil || n < 1 {
		return otherwise
	}
	return n
}
