package markdown

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/dialect"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

// template matches a figure or an inline note, and code, within which there are none.
var template = regexp.MustCompile("(?ms)^[ \t>]*```.*?^[ \t>]*```+|^[ \t>]*~~~.*?^[ \t>]*~~~+|``[^\n]*?``|`[^`\n]*`" +
	`|\{\{\s*figure\s+(\S+?)\s*\}\}|\\\^|\^\[((?:[^\[\]\n]|\[\[[^\[\]\n]*\]\]|\[[^\[\]\n]*\])+)\]`)

// prepare moves inline notes and fills in figures. Every line keeps its number.
// It returns a copy, which parsing may write to.
func (r *Renderer) prepare(doc *document) []byte {
	source := doc.page.Source
	if doc.fault = syntax.CheckLimits(doc.page); doc.fault != nil {
		return nil
	}
	if !bytes.Contains(source, []byte("{{")) && !bytes.Contains(source, []byte("^[")) {
		return bytes.Clone(source)
	}
	var prepared []byte
	done, line := 0, 1
	for _, match := range template.FindAllSubmatchIndex(source, -1) {
		line += bytes.Count(source[done:match[0]], []byte("\n"))
		prepared = append(prepared, source[done:match[0]]...)
		text := string(source[match[0]:match[1]])
		if match[2] >= 0 {
			value, err := r.figure(string(source[match[2]:match[3]]))
			if err != nil {
				doc.fault = cmp.Or(doc.fault, error(book.Problem{File: doc.page.File, Line: doc.page.Line(line), Message: err.Error()}))
			}
			text = dialect.Escape(value)
		} else if match[4] >= 0 {
			doc.notes = append(doc.notes, inlineNote{text: string(source[match[4]:match[5]]), line: line})
			text = noteLabel(len(doc.notes) - 1)
		}
		prepared = append(prepared, text...)
		done, line = match[1], line+strings.Count(text, "\n")
	}
	return doc.withNotes(append(prepared, source[done:]...))
}
