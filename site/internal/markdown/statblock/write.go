package statblock

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

// A Page is where statistics are written.
type Page interface {
	Put(markup ...string)
	// Text writes running text, in which dice roll, and EndLine ends a line of it for search.
	Text(text string)
	EndLine()
	// Markdown writes a value that starts on this line of the YAML.
	Markdown(value string, line int)
}

// Write writes a stat block.
func Write(page Page, block input.Fields) { (&writer{Page: page}).statistics(block) }

// WriteFacts writes what a page's front matter says of its subject.
func WriteFacts(page Page, facts input.Fields) {
	(&writer{Page: page, areFacts: true}).statistics(facts)
}

type writer struct {
	Page
	// areFacts says that the values are front matter, and inline that those of a group share a line.
	areFacts, inline bool
	// values counts those written, since aliases can make a small block endless.
	values int
}

const maxStatistics = 5000

var wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu}\p{Ll})`)

func (w *writer) statistics(fields input.Fields) {
	written := 0
	for key, value := range fields.All() {
		isEmpty := value.Text() == "" && !value.IsMapping() && (!value.IsList() || value.Items() == nil)
		if isEmpty || privacy.IsSecretKey(key) && (w.areFacts || privacy.SoundsSecret(key)) || !w.areFacts && slices.Contains(settings, key) {
			continue
		}
		if !w.inline {
			w.Put("<div>")
		} else if written++; written > 1 {
			w.Text(" · ")
		}
		switch key {
		case "name":
			if name := hidden.Comments.ReplaceAllString(value.Text(), ""); name != "" {
				w.Put("<b>")
				w.Text(name)
				w.Put("</b>")
				w.EndLine()
			}
		case "desc", "description":
			w.statistic(value)
		default:
			label := wordBreak.ReplaceAllStringFunc(key, func(joint string) string { return strings.ToLower(wordBreak.ReplaceAllString(joint, "$1 $2")) })
			w.Put(`<span class="dim">`)
			w.Text(strings.ReplaceAll(strings.TrimSuffix(label, "+"), "_", " ") + " ")
			w.Put("</span>")
			w.statistic(value)
		}
		if !w.inline {
			w.Put("</div>")
			w.EndLine()
		}
	}
}

// isBrief reports a group of short values, such as six abilities, which takes one line.
func isBrief(group input.Fields) bool {
	for key, value := range group.All() {
		if !value.IsText() || len(value.Text()) > len("1d10+10") || key == "name" {
			return false
		}
	}
	return true
}

func (w *writer) statistic(value input.Fields) {
	switch w.values++; {
	case w.values > maxStatistics:
	case value.IsMapping() && w.areFacts && isBrief(value):
		w.inline = true
		w.statistics(value)
		w.inline = false
	case value.IsMapping():
		w.Put(`<div class="group">`)
		w.statistics(value)
		w.Put("</div>")
	case value.IsList():
		for i, item := range value.Items() {
			if i > 0 && (!item.IsMapping() || w.areFacts && isBrief(item)) {
				w.Text(", ")
			}
			// YAML takes a wikilink without quotes for a list within a list.
			if inner := item.Items(); item.IsList() && len(inner) == 1 && len(value.Items()) == 1 && inner[0].IsText() {
				item = input.TextValue("[[" + inner[0].Text() + "]]")
			}
			w.statistic(item)
		}
	case w.areFacts && value.IsBare() && value.IsOneOf("true", "false"):
		w.Text(map[bool]string{true: "✓", false: "✗"}[value.IsTrue()])
	default:
		w.Markdown(hidden.Comments.ReplaceAllString(value.Raw(), ""), value.Line())
	}
}
