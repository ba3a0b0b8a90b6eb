package markdown

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/book"
)

var (
	// template matches what is settled before Markdown is read, and code, within which nothing is.
	template = regexp.MustCompile("(?ms)^[ \t>]*```.*?^[ \t>]*```+|^[ \t>]*~~~.*?^[ \t>]*~~~+|``[^\n]*?``|`[^`\n]*`" +
		`|%%.*?%%|\{::comment\}.*?\{:/\w*\}|` + liquidBlock("comment") + "|" + liquidBlock("raw") + "|" + liquidBlock("highlight") +
		`|\{%(?:[^%\n]|%\d)*%\}|\{\{[^{}\n]*\}\}|\\\^|\^\[(?:[^\[\]\n]|\[\[[^\[\]\n]*\]\]|\[[^\[\]\n]*\])+\]`)

	figureTag = regexp.MustCompile(`^\{\{\s*figure\s+(\S+?)\s*\}\}$`)
	// addressTag matches Liquid's ways to write an address, with its path in one of the groups.
	addressTag = regexp.MustCompile(`^\{%-?\s*link\s+(.+?)\s*-?%\}$|^\{%-?\s*post_url\s+(.+?)\s*-?%\}$` +
		`|^\{\{\s*["'](.*)["']\s*\|\s*(?:relative_url|absolute_url|prepend:\s*site\.baseurl)\s*\}\}$|^\{\{\s*site\.(?:baseurl|url)\s*\}\}$`)
	commentTag = regexp.MustCompile(`^%%|^\{::|^\{%-?\s*comment\b`)
	// verbatimTag matches a block whose text is kept as it is: its kind, and that text.
	verbatimTag = regexp.MustCompile(`(?s)^\{%-?\s*(raw|highlight)\b.*?%\}(.*)\{%`)
	titleTag    = regexp.MustCompile(`^\{\{\s*(page|site)\.title\s*\}\}$`)

	markdownEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "|", `\|`, "[", `\[`, "<", `\<`, "`", "\\`")
)

func liquidBlock(name string) string {
	return `\{%-?\s*` + name + `\b[^%\n]*%\}.*?\{%-?\s*end` + name + `\s*-?%\}`
}

// prepare drops comments, moves inline notes, and fills in figures and Liquid's addresses. Every line keeps its number.
// It returns a copy, which parsing may write to.
func (r *Renderer) prepare(doc *document) []byte {
	source := doc.page.Source
	if doc.fault = checkNesting(doc.page); doc.fault != nil {
		return nil
	}
	if !slices.ContainsFunc([]string{"%%", "{%", "{{", "{::", "^["}, func(mark string) bool { return bytes.Contains(source, []byte(mark)) }) {
		return bytes.Clone(source)
	}
	var prepared []byte
	done, line := 0, 1
	for _, match := range template.FindAllIndex(source, -1) {
		line += bytes.Count(source[done:match[0]], []byte("\n"))
		tag := string(source[match[0]:match[1]])
		prepared = append(prepared, source[done:match[0]]...)
		prepared = append(prepared, r.expand(doc, tag, line)...)
		done, line = match[1], line+strings.Count(tag, "\n")
	}
	return doc.withNotes(append(prepared, source[done:]...))
}

func (r *Renderer) expand(doc *document, tag string, line int) string {
	if figure := figureTag.FindStringSubmatch(tag); figure != nil {
		value, err := r.figure(figure[1])
		if err != nil {
			doc.fault = cmp.Or(doc.fault, error(book.Problem{File: doc.page.File, Line: line, Message: err.Error()}))
		}
		return markdownEscaper.Replace(value)
	}
	if address := addressTag.FindStringSubmatch(tag); address != nil {
		if address[2] != "" {
			address[2] = "_posts/" + address[2]
		}
		if name := cmp.Or(address[1:]...); name != "" {
			return "/" + strings.ReplaceAll(strings.TrimPrefix(name, "/"), " ", "%20")
		}
		return ""
	}
	switch verbatim, title := verbatimTag.FindStringSubmatch(tag), titleTag.FindStringSubmatch(tag); {
	case verbatim != nil && verbatim[1] == "raw":
		return verbatim[2]
	case verbatim != nil:
		return "```" + verbatim[2] + "```"
	case title != nil && title[1] == "page":
		return markdownEscaper.Replace(cmp.Or(doc.page.Title, doc.page.Name))
	case title != nil:
		return markdownEscaper.Replace(cmp.Or(r.book.Title, r.book.Name()))
	case strings.HasPrefix(tag, "^["):
		doc.notes = append(doc.notes, inlineNote{text: tag[2 : len(tag)-1], line: line})
		return noteLabel(len(doc.notes) - 1)
	case commentTag.MatchString(tag):
		return strings.Repeat("\n", strings.Count(tag, "\n"))
	case strings.HasPrefix(tag, "{%"):
		message := fmt.Sprintf("left out: only Jekyll can run “%.60s”", tag)
		doc.warnings = append(doc.warnings, book.Problem{File: doc.page.File, Line: line, Message: message})
		return ""
	}
	return tag
}
