package dialect

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A shortcode is a call of a theme's template, in any tool's spelling. Themes agree on the common ones' names.
type shortcode struct {
	tag, name, tool string
	arguments
	// opens says that content and a closing tag follow, and closes that this is the closing tag.
	opens, closes bool
}

func (s *scan) shortcode(c shortcode) bool {
	if c.closes {
		s.closeTag(c.name)
		return s.skip(len(c.tag))
	}
	name := strings.ToLower(path.Base(c.name))
	if b, known := boxFor(name, c.arguments); c.opens {
		if !known {
			s.leaveOut(c.tag, c.tool)
			c.tag = ""
		}
		return s.openBox(c.tag, c.name, b)
	}
	switch source := c.first("src", "path", "file", "page", "0"); name {
	case "ref", "relref", "get_url":
		return s.replace(c.tag, destinationEscaper.Replace(source))
	case "include", "readfile", "read_file", "insert":
		return s.include(c.tag, source, nil)
	case "figure", "image", "img", "resize_image":
		caption := c.first("caption", "title")
		return s.replace(c.tag, strings.TrimSpace("!"+markdownLink(cmp.Or(c.first("alt"), caption), source)+" "+caption))
	case "param":
		return s.replace(c.tag, Escape(cmp.Or(s.page.Fields.Get(source), s.page.Fields.Get("params", source), s.project.settings.Get("params", source)).Text()))
	case "youtube":
		return s.replace(c.tag, markdownLink(cmp.Or(c.first("title"), "Video"), "https://www.youtube.com/watch?v="+c.first("id", "0")))
	case "vimeo":
		return s.replace(c.tag, markdownLink(cmp.Or(c.first("title"), "Video"), "https://vimeo.com/"+c.first("id", "0")))
	case "card", "feature-card":
		title := "**" + Escape(c.first("title")) + "**"
		if link := c.first("link", "href"); link != "" {
			title = markdownLink(cmp.Or(c.first("title"), link), link)
		}
		if s.blank {
			s.retract(len(s.lineSoFar()))
			title = "- " + title
		}
		return s.replace(c.tag, title+" "+c.first("subtitle"))
	case "toc", "children", "section": // every page has these lists already
		return s.skip(len(c.tag))
	}
	return s.leaveOut(c.tag, c.tool)
}

var (
	calloutKinds = strings.Fields("note tip info warning danger caution important example question quote abstract success failure error bug")
	kindWord     = regexp.MustCompile(`^[A-Za-z][\w-]*$`)
)

func calloutKind(word string) string { return strings.ToLower(kindWord.FindString(word)) }

// boxFor says how to show a container of this name. One that it does not know is a bare wrapper.
func boxFor(name string, values arguments) (b box, known bool) {
	switch {
	case slices.Contains([]string{"hint", "callout", "notice", "alert", "admonition", "aside"}, name):
		kind := cmp.Or(calloutKind(values.first("type", "style", "color", "0")), "note")
		return box{kind: kind, title: values.first("title", "1")}, true
	case slices.Contains(calloutKinds, name):
		return box{kind: name, title: values.first("title", "0")}, true
	case name == "details" || name == "expand" || name == "spoiler":
		return box{kind: name, title: values.first("title", "summary", "0"), fold: "-"}, true
	case name == "tab" || name == "tabitem":
		return tab(values.first("label", "title", "name", "header", "tabname", "value", "0")), true
	case name == "blockquote":
		return box{kind: quotation}, true
	}
	return box{}, slices.Contains([]string{"tabs", "tabpane", "columns", "column", "cards", "steps", "center"}, name)
}

// isSecret reports a container whose name says that its tool would not show it to everyone.
func isSecret(name string) bool {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune("-_/", r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains(strings.Fields("comment hidden hide secret private draft todo gmonly dmonly"), word)
	}) || slices.Contains([]string{"gm", "dm", "gm only", "dm only"}, strings.Join(words, " "))
}

func (s *scan) skipSecret(opening string, tags *regexp.Regexp) bool {
	s.page.warn(s.line, "left out with all that it holds: “%.60s” looks private", opening)
	return s.skipPair(opening, tags)
}
