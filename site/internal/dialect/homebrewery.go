package dialect

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

var homebrewerySyntax = []rule{
	{`\page`, atLineStart, brewBreak},
	{`\column`, atLineStart, brewBreak},
	{"{{", inText, brewOpening},
	{"}}", inText, func(s *scan) bool { return s.closeTag("{{") && s.skip(len("}}")) }},
	{":", atLineStart, brewGap},
	{"::", inText, brewDefinition},
	{"{", inText, brewStyle},
	{"$[", inText, brewVariable},
	{"[", atLineStart, brewUnshown},
}

const brewClasses = `(?:"[^"\n]*"|[\w#:,.%=()+-])*`

var (
	brewSign       = regexp.MustCompile(`(?m)^(?:\\(?:page|column)|\}\} *$|\{\{[a-zA-Z][\w-]*[,:]\S)`)
	brewHead       = regexp.MustCompile("^\\s*(?:```metadata\n((?s).*?\n)```\n)?\\s*(?:```css\n((?s).*?)```\n)?(?:\\s*```snippets\n(?s).*?```\n)?")
	brewBreakLine  = regexp.MustCompile(`^\\(?:page|column)(?:break(?:Num)?)? *(?:\{.*\})? *(?m:$)`)
	brewGapLine    = regexp.MustCompile(`^:+ *(?m:$)`)
	brewTag        = regexp.MustCompile(`^\{\{ *(` + brewClasses + `) *`)
	brewPair       = regexp.MustCompile(`\{\{|(\}\})`)
	brewStyleList  = regexp.MustCompile(`^\{` + brewClasses + `\}`)
	brewProperty   = regexp.MustCompile(`[{,](?:width|height|float|position|color|top|left|right|bottom|display|visibility|(?:font|margin|padding|text|background|border|mix)[a-z-]*):`)
	brewUse        = regexp.MustCompile(`^\$\[([^\]\n]+)\](?:\(([^()\n]*)\))?`)
	brewAssignment = regexp.MustCompile(`(?m)^\$?\[([^\]\n]+)\]: *(.+)$`)
)

// homebreweryMetadata reads the fences of settings and styles that open a downloaded brew.
func homebreweryMetadata(p *Page) {
	start := bytes.TrimSpace(p.Text)
	if !bytes.HasPrefix(start, []byte("```metadata")) && (!bytes.HasPrefix(start, []byte("```css")) || !brewSign.Match(start)) {
		return
	}
	if head := brewHead.FindSubmatch(p.Text); head != nil {
		fields, _ := input.Parse(p.File, string(head[1])) // they hide nothing
		p.Fill("title", fields.Get("title"))
		p.Fill("lang", fields.Get("lang"))
		p.isBrew, p.Style = true, string(head[2])
		p.Text = append(bytes.Repeat([]byte("\n"), bytes.Count(head[0], []byte("\n"))), p.Text[len(head[0]):]...)
	}
}

// isBrew tells Homebrewery's braces from a template's.
func (s *scan) isBrew() bool {
	if s.outer != nil && s.outer.file == s.file {
		return s.outer.isBrew()
	}
	return fact(s, "brew", func() bool {
		return s.project.template == none && (s.page.isBrew || brewSign.MatchString(s.source))
	})
}

func brewBreak(s *scan) bool {
	line := s.match(brewBreakLine)
	return line != nil && s.skip(len(line[0]))
}

// brewGap reads a line of colons, unless it closes a ":::" callout.
func brewGap(s *scan) bool {
	line := s.match(brewGapLine)
	isClosing := strings.HasPrefix(s.rest(), ":::") && slices.ContainsFunc(s.open, func(tag openTag) bool { return tag.name == ":::" })
	return line != nil && !isClosing && s.skip(len(line[0]))
}

func brewOpening(s *scan) bool {
	if _, inside := s.tag("{{", "}}"); !s.isBrew() || ownTag.MatchString(inside) {
		return false
	}
	tag := s.match(brewTag)
	classes := strings.Split(tag[1], ",")
	// Styles in single braces after a block are its own.
	if s.usesStyles() {
		if length, _ := s.pairLength(tag[0], brewPair); length > 0 {
			after := strings.TrimPrefix(s.rest()[length:], "\n")
			classes = append(classes, strings.Split(strings.Trim(brewStyleList.FindString(after), "{}"), ",")...)
		}
	}
	has := func(names ...string) bool {
		return slices.ContainsFunc(classes, func(class string) bool { return slices.Contains(names, class) })
	}
	var b box
	if s.usesStyles() {
		b.attributes = brewAttributes(classes)
	}
	switch {
	case has("pageNumber", "footnote", "toc", "index", "watermark", "logo"): // the furniture of a printed page
		return s.skipPair(tag[0], brewPair)
	case privacy.SoundsSecret(tag[1]):
		s.warn("left out with all that it holds: %s looks private", strings.TrimSpace(tag[0]))
		return s.skipPair(tag[0], brewPair)
	case strings.TrimSpace(s.restOfLine()) != strings.TrimSpace(tag[0]):
		span := openTag{name: "{{"}
		if b.attributes != "" {
			s.put("<span" + b.attributes + ">")
			span.ending = "</span>"
		}
		if s.open = append(s.open, span); len(s.open) > input.MaxNesting {
			s.open = s.open[1:]
		}
		return s.skip(len(tag[0]))
	case has("note"):
		b.kind = "note"
	case has("descriptive", "monster", "quote"):
		b.kind = quotation
	}
	return s.openBox(tag[0], "{{", b)
}

// usesStyles reports a brew in which a class or a style may hide something.
func (s *scan) usesStyles() bool {
	return fact(s, "styles", func() bool { return hidingStyle.MatchString(s.page.Style) || hidingStyle.Match(s.page.Text) })
}

var hidingStyle = regexp.MustCompile(`(?i)display\s*:\s*"?none|visibility\s*:\s*"?hidden|[{,]hidden=`)

// brewAttributes spells a brew's list of classes, styles and attributes as HTML's.
func brewAttributes(list []string) (attributes string) {
	var classes, styles []string
	for _, item := range list {
		switch item = strings.ReplaceAll(item, `"`, ""); {
		case strings.Contains(item, ":"):
			styles = append(styles, item)
		case strings.HasPrefix(item, "hidden="):
			attributes += " hidden"
		case strings.HasPrefix(item, "#"):
			attributes += ` id="` + html.EscapeString(item[1:]) + `"`
		default:
			classes = append(classes, item)
		}
	}
	return attributes + ` class="` + html.EscapeString(strings.Join(classes, " ")) + `" style="` + html.EscapeString(strings.Join(styles, ";")) + `"`
}

// brewDefinition puts "**Armor** :: 12" on a line of its own, without the colons.
func brewDefinition(s *scan) bool {
	before := s.lineSoFar()
	term := bytes.TrimRight(before, " \t")
	if s.blank && !s.isBrew() || !s.isBrew() && (len(term) == len(before) || !bytes.HasSuffix(term, []byte("**"))) {
		return false
	}
	line := s.restOfLine()
	if strings.HasPrefix(line, ":::") || len(line) == longestTag || strings.Contains(line, "<!--") {
		return false
	}
	if !s.blank {
		s.retract(len(before) - len(term))
		s.put(" ")
	}
	s.insert(line, s.file, strings.TrimSpace(strings.TrimLeft(line, ":")))
	s.put("  ")
	return true
}

// brewStyle reads the styles in single braces that follow an element. They are kept only where they may hide it.
func brewStyle(s *scan) bool {
	style := s.match(brewStyleList)
	if style == nil || strings.HasPrefix(style[0], "{#") || strings.HasPrefix(style[0], "{:") {
		return false
	}
	isAlone := s.blank && strings.TrimSpace(s.restOfLine()) == style[0]
	follows := s.at > 0 && strings.ContainsRune(")}*", rune(s.source[s.at-1]))
	isKnown := brewProperty.MatchString(style[0]) || isAlone && slices.Contains([]string{"{note}", "{wide}", "{descriptive}"}, style[0])
	if !isKnown && (!isAlone && !follows || !s.isBrew()) {
		return false
	}
	if s.usesStyles() && !strings.HasSuffix(strings.TrimSuffix(s.source[:s.at], "\n"), "}}") {
		s.put("{:" + brewAttributes(strings.Split(strings.Trim(style[0], "{}"), ",")) + "}")
	}
	return s.skip(len(style[0]))
}

// brewUnshown skips the definition of a variable, which Markdown would print unless it could be a link's.
func brewUnshown(s *scan) bool {
	if !strings.Contains(s.restOfLine(), "]:") || strings.HasPrefix(s.rest(), "[^") || !s.isBrew() {
		return false
	}
	definition := s.match(brewDefinitionLines)
	return definition != nil && !linkDefinition.MatchString(definition[0]) && s.skip(len(definition[0]))
}

var (
	brewDefinitionLines = regexp.MustCompile(`^\[[^\]\n]+\]:.*(?:\n[^\n\[$\\}].*)*`)
	linkDefinition      = regexp.MustCompile(`^\[[^\]]+\]:\s*\S+(?:\s+["'(].*["')])?$`)
)

func brewVariable(s *scan) bool {
	use := s.match(brewUse)
	if use == nil || !s.isBrew() {
		return false
	}
	values := fact(s, "variables", func() map[string]string {
		values := map[string]string{}
		for _, found := range brewAssignment.FindAllStringSubmatch(s.source, -1) {
			values[found[1]] = found[2]
		}
		return values
	})
	switch line := s.restOfLine(); {
	case s.blank && strings.HasPrefix(line[len(use[0]):], ":"):
		return s.skip(len(line))
	case use[2] != "":
		values[use[1]] = use[2]
	case values[use[1]] == "":
		return s.leaveOut(use[0], "Homebrewery")
	}
	return s.insert(use[0], s.file, values[use[1]])
}
