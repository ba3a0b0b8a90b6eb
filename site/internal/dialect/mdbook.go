package dialect

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
)

func mdBook(p *Project) (bool, error) {
	settings, name, err := p.configuration("book.toml")
	if name == "" || err != nil {
		return false, err
	}
	p.Title, p.Language = settings.Get("book", "title").Text(), settings.Get("book", "language").Text()
	p.findPages(settings.Get("book", "src").Text(), "src")
	p.BaseURL = settings.Get("output", "html", "site-url").Text()
	if !p.has(path.Join(p.source, "SUMMARY.md")) {
		return true, nil
	}
	_, err = followSummary(p)
	return true, err
}

// summaryAlone reads the contents of a GitBook, or of an mdBook without its configuration.
func summaryAlone(p *Project) (bool, error) {
	summary := p.path("SUMMARY.md")
	if !slices.Contains(p.files, summary) {
		return false, nil
	}
	listed, err := followSummary(p)
	if len(listed) == 0 {
		return false, err
	}
	listed[p.path("README.md")], listed[p.path("index.md")] = true, true
	for _, name := range p.files {
		if name != summary && p.Judge(name) != Public && !isAboutRepository(name) {
			p.Warnings = append(p.Warnings, Problem{name, 0, "left out: SUMMARY.md does not list it"})
		}
	}
	return true, nil
}

// followSummary takes the book's order from SUMMARY.md, and publishes only the pages that it returns.
func followSummary(p *Project) (map[string]bool, error) {
	listed, err := readSummary(p)
	folder := p.path(p.source)
	p.judges = append(p.judges, func(name string) Standing {
		return when(IsMarkdown(name) && within(folder, name) && !listed[name], Partial)
	})
	return listed, err
}

func readSummary(p *Project) (listed map[string]bool, err error) {
	folder := p.path(p.source)
	text, err := p.folder.configuration(path.Join(folder, "SUMMARY.md"))
	listed = map[string]bool{}
	p.Contents = readOutline(string(text), func(link string) string {
		if link = p.folder.clean(path.Join(folder, link)); IsMarkdown(link) {
			listed[link] = true
		}
		return link
	})
	return listed, err
}

var (
	outlineLine  = regexp.MustCompile(`^(?:(#+) +|([-*+]|\d+[.)]) +)?(.*)`)
	outlineLink  = regexp.MustCompile(`\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*(?:<([^>]*)>|((?:[^()"']|\([^()]*\)|\b')*))[^)]*\)`)
	outlineNoise = regexp.MustCompile(`(?s)<!--.*?(?:-->|$)|%%.*?(?:%%|$)`)
	outlineMarks = strings.NewReplacer("**", "", "`", "", `\`, "")
)

// readOutline reads a Markdown list of links, nested by indentation and parted by headings.
func readOutline(text string, locate func(link string) string) []Entry {
	type level struct {
		column int
		entry  *Entry
	}
	var top Entry
	levels := []level{{-2, &top}}
	for line := range strings.Lines(outlineNoise.ReplaceAllString(text, "")) {
		column, line := Indentation(line)
		parts := outlineLine.FindStringSubmatch(line)
		entry, link := Entry{Title: parts[3]}, outlineLink.FindStringSubmatch(parts[3])
		switch {
		case link != nil:
			entry.Title = link[1]
			if name, _, _ := strings.Cut(Destination(strings.TrimSpace(link[2]+link[3])), "#"); name != "" {
				plain, _ := url.PathUnescape(name)
				entry.File = locate(cmp.Or(plain, name))
			}
		case strings.HasPrefix(line, "---"):
			levels = levels[:1]
			continue
		case parts[1] == "" && parts[2] == "", parts[1] == "#" && top.Entries == nil && len(levels) == 1 && isFirst(text, line):
			continue
		}
		if parts[2] == "" { // a heading, or a chapter outside every part
			column = -1
		}
		for levels[len(levels)-1].column >= column {
			levels = levels[:len(levels)-1]
		}
		parent := levels[len(levels)-1].entry
		entry.Title = strings.TrimSpace(outlineMarks.Replace(entry.Title))
		parent.Entries = append(parent.Entries, entry)
		if (parts[1] != "" || parts[2] != "") && len(levels) < MaxNesting {
			levels = append(levels, level{column, &parent.Entries[len(parent.Entries)-1]})
		}
	}
	return top.Entries
}

// isFirst reports the heading that opens an outline, and so is its own title.
func isFirst(text, heading string) bool {
	return strings.Index(text, "# ") == strings.Index(text, heading)
}

var mdBookSyntax = []rule{
	{`\{{#`, evenInCode, func(s *scan) bool { return s.replace(`\{{#`, "{{#") }},
	{"{{#", evenInCode, mdBookHelper},
}

func mdBookHelper(s *scan) bool {
	tag, inside := s.tag("{{#", "}}")
	switch name, rest, _ := strings.Cut(inside, " "); {
	case name == "include":
		return s.includePart(tag, strings.TrimSpace(rest), "ANCHOR: %s", "ANCHOR_END: %s")
	case tag == "" || s.at < s.code || s.isBrew():
		return false
	case name == "title":
		return s.skip(len(tag))
	case name == "tab" || name == "tabs" || name == "endtab" || name == "endtabs":
		name, closes := strings.CutPrefix(name, "end")
		return s.shortcode(shortcode{tag, name, "mdBook", readArguments(rest), !closes, closes})
	}
	return s.leaveOut(tag, "mdBook")
}

// admonish respells the opening of a fence such as `admonish tip title="Rest"` as Obsidian's.
func admonish(info, margin string) string {
	values := readArguments(info)
	opening := "ad-" + cmp.Or(calloutKind(values["1"]), "note")
	if title := values.first("title", "2"); title != "" {
		opening += "\n" + margin + "title: " + title
	}
	if values["collapsible"] == "true" {
		opening += "\n" + margin + "collapse: closed"
	}
	return opening
}
