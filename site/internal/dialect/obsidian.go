package dialect

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

var obsidianSyntax = []rule{{"<%", inText, templaterTag}, {":: ", inText, dataviewField}}

// pluginFences hold programs that fill in a note when Obsidian shows it.
var pluginFences = strings.Fields("dataview dataviewjs query tasks base button meta-bind meta-bind-button leaflet")

func templaterTag(s *scan) bool {
	end := s.distance("%>", len("<%"))
	return end >= 0 && s.leaveOut(s.rest()[:end+len("%>")], "Obsidian")
}

var (
	dataviewValue  = regexp.MustCompile(`^=\s*(link\()?this(?:\.([\pL\d_.-]+)|\["([^"]+)"\])\)?$`)
	dataviewQuery  = regexp.MustCompile(`^\$=|^=.*(?:\bthis\.|\[\[)|^=\s*(?:date|dateformat|choice|link|round|default)\(`)
	dataviewInline = regexp.MustCompile(`(?m)(?:^[> \t*-]*|[\[(])\**([\pL\d_ -]+?)\**:: +((?:\[\[[^\]\n]*\]\]|[^\])\n])*)`)
	dataviewKey    = regexp.MustCompile(`([\[(]?)([\pL\d_ *-]*[\pL\d*])$`)
)

// newLines are how authors force a break in a folded YAML value.
var newLines = strings.NewReplacer("&NewLine;", "\n", "&Newline;", "\n")

// dataviewSpan fills in a span such as `=this.range` from the note's own fields.
func dataviewSpan(s *scan, span string) bool {
	code := strings.TrimSpace(strings.Trim(span, "`"))
	if !strings.HasPrefix(code, "=") && !strings.HasPrefix(code, "$=") {
		return false
	}
	named := dataviewValue.FindStringSubmatch(code)
	if named == nil || s.outer != nil && s.outer.file == s.file {
		return dataviewQuery.MatchString(code) && s.leaveOut(span, "Obsidian")
	}
	values := s.dataviewValues(named[2] + named[3])
	for i, value := range values {
		if named[1] != "" && !strings.HasPrefix(value, "[[") {
			values[i] = "[[" + value + "]]"
		}
	}
	text := strings.TrimSpace(newLines.Replace(strings.Join(values, ", ")))
	if _, startsLine := s.lead(); !startsLine {
		text = strings.ReplaceAll(text, "\n", "<br>")
	}
	switch {
	case text == "":
		return s.replace(span, `\-`)
	case !strings.ContainsAny(text, midLineMarks):
		return s.replace(span, text)
	}
	return s.insert(span, s.file, text)
}

func (s *scan) dataviewValues(name string) (values []string) {
	switch name {
	case "file.name":
		return []string{Escape(path.Base(input.Stem(s.page.File)))}
	case "file.link":
		return []string{"[[" + input.Stem(s.page.File) + "]]"}
	}
	field := s.page.Fields.Get(strings.Split(strings.TrimPrefix(name, "file."), ".")...)
	if !field.Exists() {
		field = s.page.Fields.Get(strings.ReplaceAll(name, "-", " "))
	}
	for _, item := range field.Items() {
		if item.IsText() {
			values = append(values, item.Raw())
		} else if inner := item.Items(); len(inner) == 1 && inner[0].IsText() { // an unquoted [[link]]
			values = append(values, "[["+inner[0].Text()+"]]")
		}
	}
	if field.Exists() {
		return values
	}
	return slices.Clone(fact(s, "fields", func() map[string][]string {
		fields := map[string][]string{}
		for _, found := range dataviewInline.FindAllStringSubmatch(s.source, -1) {
			key := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(found[1])), " ", "-")
			fields[key] = append(fields[key], found[2])
		}
		return fields
	})[strings.ToLower(name)])
}

// dataviewField shows "key:: value" and "[key:: value]" with one colon, and "(key:: value)" as its value.
func dataviewField(s *scan) bool {
	const longestKey = 60
	before := s.lineSoFar()
	key := dataviewKey.FindSubmatch(before[max(len(before)-longestKey, 0):])
	if key == nil || s.isBrew() {
		return false
	}
	closing := map[string]string{"[": "]", "(": ")"}[string(key[1])]
	line := s.restOfLine()
	end := strings.Index(strings.ReplaceAll(line, "]]", "  "), closing)
	if closing == "" || end < 0 {
		return s.replace(":: ", ": ")
	}
	label := string(bytes.TrimSpace(key[2])) + ": "
	s.retract(len(key[0]))
	if closing == "]" {
		s.put(label)
	}
	return s.insert(line[:end+1], s.file, line[len(":: "):end])
}
