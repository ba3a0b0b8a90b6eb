package input

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"
)

// MaxNesting bounds lists, quotations and callouts, whose parsing slows with the square of their depth.
const MaxNesting = 100

// An Entry is a line of a book's contents: a page, a heading over pages, or both.
type Entry struct {
	Title string
	// File may lack its extension, or name a folder.
	File    string
	Entries []Entry
	// InPlace leaves the page where it is, and only orders the Entries under it.
	InPlace bool
}

var (
	outlineLine  = regexp.MustCompile(`^(?:(#+) +|([-*+]|\d+[.)]) +)?(.*)`)
	outlineLink  = regexp.MustCompile(`\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*(?:<([^>]*)>|((?:[^()"']|\([^()]*\)|\b')*))[^)]*\)`)
	outlineNoise = regexp.MustCompile("(?s)<!--.*?(?:-->|$)|%%.*?(?:%%|$)|```.*?(?:```|$)")
	outlineTag   = regexp.MustCompile(`</?[A-Za-z][^<>]*>`)
	outlineMarks = strings.NewReplacer("**", "", "`", "", `\`, "")
)

// ReadOutline reads a Markdown list of links, nested by indentation and parted by headings.
// locate turns a link's path into that of a file.
func ReadOutline(text string, locate func(link string, inHeading bool) string) []Entry {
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
			if name := outlinePath(link[2] + link[3]); name != "" {
				entry.File = locate(name, parts[1] != "")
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
		entry.Title = strings.TrimSpace(outlineMarks.Replace(outlineTag.ReplaceAllString(entry.Title, "")))
		parent.Entries = append(parent.Entries, entry)
		if (parts[1] != "" || parts[2] != "") && len(levels) < MaxNesting {
			levels = append(levels, level{column, &parent.Entries[len(parent.Entries)-1]})
		}
	}
	return top.Entries
}

// outlinePath returns a link without its fragment. Docsify starts a path with "#/", and a fragment with "?id=".
func outlinePath(link string) string {
	link = strings.TrimSpace(link)
	if strings.HasPrefix(link, "#/") || strings.HasPrefix(link, "/#/") {
		_, link, _ = strings.Cut(link, "#")
	}
	link, _, _ = strings.Cut(strings.Replace(link, "?id=", "#", 1), "#")
	plain, _ := url.PathUnescape(link)
	return cmp.Or(plain, link)
}

// isFirst reports the heading that opens an outline, and so is its own title.
func isFirst(text, heading string) bool {
	return strings.Index(text, "# ") == strings.Index(text, heading)
}

// Indentation returns the column at which a line's text starts, and that text without the line's end.
func Indentation(line string) (column int, text string) {
	text = strings.TrimLeft(line, " \t")
	for _, space := range line[:len(line)-len(text)] {
		if column++; space == '\t' {
			column += (4 - column%4) % 4
		}
	}
	return column, strings.TrimSuffix(text, "\n")
}
