package dialect

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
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
}

const brewClasses = `(?:"[^"\n]*"|[\w#:,.%=()+-])*`

var (
	brewSign       = regexp.MustCompile(`(?m)^(?:\\(?:page|column)|\}\} *$|\{\{[a-zA-Z][\w-]*[,:]\S)`)
	brewHead       = regexp.MustCompile("^\\s*```metadata\n((?s).*?\n)```\n\\s*(?:```css\n(?s).*?```\n)?")
	brewBreakLine  = regexp.MustCompile(`^\\(?:page|column)(?:break(?:Num)?)? *(?:\{.*\})? *(?m:$)`)
	brewGapLine    = regexp.MustCompile(`^:+ *(?m:$)`)
	brewTag        = regexp.MustCompile(`^\{\{ *(` + brewClasses + `) *`)
	brewPair       = regexp.MustCompile(`\{\{|(\}\})`)
	brewStyleList  = regexp.MustCompile(`^\{` + brewClasses + `\}`)
	brewProperty   = regexp.MustCompile(`[{,](?:width|height|float|position|color|top|left|right|bottom|(?:font|margin|padding|text|background|border|mix)[a-z-]*):`)
	brewUse        = regexp.MustCompile(`^\$\[([^\]\n]+)\](?:\(([^()\n]*)\))?`)
	brewAssignment = regexp.MustCompile(`(?m)^\$?\[([^\]\n]+)\]: *(.+)$`)
)

// homebreweryMetadata reads the fences of settings and styles that open a downloaded brew.
func homebreweryMetadata(p *Page) {
	if !bytes.HasPrefix(bytes.TrimSpace(p.Text), []byte("```metadata")) {
		return
	}
	if head := brewHead.FindSubmatch(p.Text); head != nil {
		fields, _ := parse(head[1], false) // they hide nothing
		p.fill("title", fields.Get("title"))
		p.fill("lang", fields.Get("lang"))
		p.Text = append(blankLines(head[0]), p.Text[len(head[0]):]...)
	}
}

// isBrew tells Homebrewery's braces from a template's.
func (s *scan) isBrew() bool {
	if s.outer != nil && s.outer.file == s.file {
		return s.outer.isBrew()
	}
	return fact(s, "brew", func() bool { return !s.project.templated && brewSign.MatchString(s.source) })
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
	has := func(names ...string) bool {
		return slices.ContainsFunc(classes, func(class string) bool { return slices.Contains(names, class) })
	}
	var b box
	switch {
	case has("pageNumber", "footnote", "toc", "index", "watermark", "logo", "display:none"): // the furniture of a printed page
		return s.skipPair(tag[0], brewPair)
	case strings.TrimSpace(s.restOfLine()) != strings.TrimSpace(tag[0]):
		s.open = append(s.open, openTag{name: "{{"})
		if len(s.open) > MaxNesting {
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

// brewStyle drops the styles in single braces that follow an element.
func brewStyle(s *scan) bool {
	style := s.match(brewStyleList)
	if style == nil || strings.HasPrefix(style[0], "{#") || strings.HasPrefix(style[0], "{:") {
		return false
	}
	isAlone := s.blank && strings.TrimSpace(s.restOfLine()) == style[0]
	follows := s.at > 0 && strings.ContainsRune(")}*", rune(s.source[s.at-1]))
	isKnown := brewProperty.MatchString(style[0]) || isAlone && slices.Contains([]string{"{note}", "{wide}", "{descriptive}"}, style[0])
	return (isKnown || (isAlone || follows) && s.isBrew()) && s.skip(len(style[0]))
}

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
