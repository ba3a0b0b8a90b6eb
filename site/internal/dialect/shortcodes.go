package dialect

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/privacy"
)

// A shortcode is a call of a theme's template, in any tool's spelling. Themes agree on the common ones' names.
type shortcode struct {
	tag, name, tool string
	arguments
	// opens says that content and a closing tag follow, and closes that this is the closing tag.
	opens, closes bool
	// template is the code of a component that the page itself defines or imports.
	template string
}

func (s *scan) shortcode(c shortcode) bool {
	if c.closes {
		s.closeTag(c.name)
		return s.skip(len(c.tag))
	}
	name := strings.ToLower(path.Base(c.name))
	if b, known := boxFor(name, c.arguments); c.opens {
		if !known {
			s.warn("only "+c.tool+" can run %s, so the text that it wraps is shown plain", c.tag)
		}
		if link := c.first("url", "src"); name == "embed" || name == "file" {
			s.put(markdownLink(path.Base(link), link) + "\n")
		}
		return s.openBox(c.tag, c.name, b)
	}
	if hidden.HasHidingClass(c.first("class", "classname")) {
		return s.skip(len(c.tag))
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
		return s.replace(c.tag, Escape(cmp.Or(s.page.Fields.Get(source), s.page.Fields.Get("params", source), s.project.site.Settings.Get("params", source)).Text()))
	case "youtube":
		return s.replace(c.tag, markdownLink(cmp.Or(c.first("title"), "Video"), "https://www.youtube.com/watch?v="+c.first("id", "0")))
	case "vimeo":
		return s.replace(c.tag, markdownLink(cmp.Or(c.first("title"), "Video"), "https://vimeo.com/"+c.first("id", "0")))
	case "embed", "file":
		link := c.first("url", "src")
		return s.replace(c.tag, markdownLink(path.Base(link), link))
	case "badge":
		return s.replace(c.tag, Escape(c.first("text", "content", "0")))
	case "card", "feature-card", "linkcard":
		title := "**" + Escape(c.first("title")) + "**"
		if link := c.first("link", "href"); link != "" {
			title = markdownLink(cmp.Or(c.first("title"), link), link)
		}
		if s.blank {
			s.retract(len(s.lineSoFar()))
			title = "- " + title
		}
		return s.replace(c.tag, title+" "+c.first("subtitle", "description"))
	case "toc", "children", "section", "doccardlist", "icon": // every page has these lists already, and an icon is an ornament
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
	case name == "card" && values.first("title") != "":
		return box{kind: "note", title: values.first("title")}, true
	case name == "blockquote":
		return box{kind: quotation}, true
	}
	return box{}, slices.Contains(bareWrappers, name)
}

// bareWrappers only lay out what they hold.
var bareWrappers = strings.Fields("tabs tabpane columns column card cards cardgrid steps stepper step center right content-ref code code-group " +
	"embed file filetree clientonly v-pre raw katex math")

var (
	// choosingName is that of a wrapper which shows its text only sometimes.
	choosingName = regexp.MustCompile(`(?i)(?:^|[-_/])(?:if|unless|when|only|conditional|audience|role|auth|admin|staff|keeper|warden|judge|storyteller)(?:$|[-_/])|^(?:if|unless)\w|\.inline$`)
	hidingMarks  = regexp.MustCompile(`(?i)display["']?\s*:\s*["']?none|\shidden(?:[\s>]|=\W*(?:true|hidden))|\sv-(?:if|show|else)`)
)

// concealed skips a wrapper with all that it holds, unless its text is surely for everyone. It reports whether it did.
// tags matches the wrapper's opening and closing tags, as for skipPair.
func (s *scan) concealed(c shortcode, tags string) bool {
	if !c.opens {
		return false
	}
	_, known := boxFor(strings.ToLower(path.Base(c.name)), c.arguments)
	var why string
	switch template := s.project.site.Theme().Conceals(c.name, known); {
	case !known && privacy.SoundsPrivate(c.tag), hidingMarks.MatchString(quotedTitle.ReplaceAllString(c.tag, "")), hidden.HasHidingClass(c.first("class", "classname")):
		why = "%s looks private"
	case !known && choosingName.MatchString(c.name):
		why = "%s may not always show it"
	case template != "":
		why = strings.ReplaceAll(template, "%", "%%") + " does not always print the text of %s"
	case c.template != "" && !privacy.ProgramPrints(c.template, `children|<slot\b`):
		why = "its component does not always print the text of %s"
	default:
		return false
	}
	s.warn("left out with all that it holds: "+why, c.tag)
	return s.skipPair(c.tag, regexp.MustCompile(tags))
}

// quotedTitle is an argument that is shown, in which "hidden" is only a word.
var quotedTitle = regexp.MustCompile(`(?:\s|title=|label=)"[^"]*"|^\s*(?::::|///)\s*\w.*`)
