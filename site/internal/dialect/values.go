package dialect

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

// A value is that of an expression in a template.
type value struct {
	input.Fields
	// unknown says that only the book's tool could work it out.
	unknown bool
	// quoted says that it is text, whatever it looks like.
	quoted bool
	// isSource says that it is Markdown or an address, and not text to escape. isBlock says that it is to be read as Markdown anywhere.
	isSource, isBlock bool
}

var unknownValue = value{unknown: true}

func textOf(text string) value {
	return value{Fields: input.TextValue(text), quoted: true, isSource: true}
}

// plain returns the value as Go would hold it: nil, a bool, a float64, a string, or a node for a list or mapping.
func (v value) plain() any {
	number, err := strconv.ParseFloat(v.Text(), 64)
	switch {
	case !v.Exists():
		return nil
	case !v.IsText():
		return v.Node()
	case v.quoted || !v.IsBare():
		return v.Raw()
	case v.IsOneOf("true", "yes", "on"), v.IsOneOf("false", "no", "off"):
		return v.IsTrue()
	case err == nil:
		return number
	}
	return v.Raw()
}

// isTrue tests a value. To Liquid, 0 and what is empty are true.
func (v value) isTrue(language templateLanguage) bool {
	plain := v.plain()
	return plain != nil && plain != false && (language != jinja || plain != 0.0 && !v.isEmpty())
}

func (v value) isBool() bool {
	_, isBool := v.plain().(bool)
	return isBool
}

func (v value) isEmpty() bool {
	node, isCollection := v.plain().(*yaml.Node)
	return v.plain() == "" || isCollection && len(node.Content) == 0
}

const operand = `"(?:[^"\\]|\\.)*"|'[^']*'|[\w$.-]+`

var (
	filterCall   = regexp.MustCompile(`(?s)^\s*\|\s*(\w+)\s*(?:[:(]\s*(` + operand + `)\s*(?:,\s*(` + operand + `)\s*)?\)?)?`)
	firstOperand = regexp.MustCompile(`(?s)^\s*(` + operand + `)`)
	comparison   = regexp.MustCompile(`(?s)^(not\s+)?(` + operand + `)(?:\s*(==|!=|<>|<=|>=|<|>|contains\s)\s*(` + operand + `))?(?:\s+(and|or)\s+(.+))?$`)
)

// evaluate works out a value and its filters.
func (s *scan) evaluate(expression string) value {
	first := firstOperand.FindStringSubmatch(expression)
	if first == nil {
		return unknownValue
	}
	v := s.operand(first[1])
	for rest := expression[len(first[0]):]; strings.TrimSpace(rest) != "" && !v.unknown; {
		call := filterCall.FindStringSubmatch(rest)
		if call == nil || len(v.Raw()) > input.MaxText {
			return unknownValue
		}
		v, rest = filtered(v, call[1], s.operand(call[2]), s.operand(call[3])), rest[len(call[0]):]
	}
	return v
}

func filtered(v value, filter string, first, second value) value {
	with := func(text string) value {
		v.Fields, v.quoted, v.unknown = input.TextValue(text), true, first.unknown || second.unknown
		return v
	}
	switch text := v.Raw(); filter {
	case "relative_url", "absolute_url", "url":
		return textOf(fromTop(text))
	case "markdownify":
		v.isBlock = v.IsText()
		return v
	case "default":
		if v.isTrue(liquid) && !v.isEmpty() {
			return v
		}
		return first
	case "escape", "safe", "smartify":
		return v
	case "append":
		return with(text + first.Raw())
	case "prepend":
		return with(first.Raw() + text)
	case "strip", "trim":
		return with(strings.TrimSpace(text))
	case "upcase", "upper":
		return with(strings.ToUpper(text))
	case "downcase", "lower":
		return with(strings.ToLower(text))
	case "join":
		return with(strings.Join(v.Texts(), cmp.Or(first.Raw(), " ")))
	}
	return unknownValue
}

func (s *scan) operand(code string) value {
	_, notNumber := strconv.ParseFloat(code, 64)
	switch {
	case code == "" || code == "nil" || code == "null" || code == "none" || code == "None":
		return value{}
	case code[0] == '"' || code[0] == '\'':
		return textOf(strings.ReplaceAll(code[1:len(code)-1], `\"`, `"`))
	case notNumber == nil || strings.EqualFold(code, "true") || strings.EqualFold(code, "false"):
		return value{Fields: input.TextValue(code)}
	}
	return s.lookUp(strings.Split(code, "."))
}

// builtIn lists what a tool adds to a site or a page by itself.
var builtIn = strings.Fields("data pages posts documents collections categories tags static_files html_pages related_posts time github " +
	"url path dir name date content excerpt id collection next previous size first last")

// lookUp finds a variable, or a value of the page's front matter or the site's configuration.
func (s *scan) lookUp(keys []string) value {
	site, fields := s.project.site, s.page.Fields
	// What is missing is known to be so only where all that the tool knows has been read.
	member := func(of input.Fields, keys []string, isWhole bool) value {
		found := exactly(of, keys)
		isAdded := len(keys) == 0 || slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(builtIn, key) })
		return value{Fields: found, unknown: found.IsComputed() || !found.Exists() && (!isWhole || isAdded)}
	}
	assigned, isAssigned := s.variables[keys[0]]
	switch name := strings.Join(keys, "."); {
	case isAssigned && (len(keys) == 1 || assigned.unknown):
		return assigned
	case isAssigned:
		return member(assigned.Fields, keys[1:], true)
	case keys[0] == "include" && len(keys) == 2:
		return s.parameters[keys[1]]
	case s.parameters[name].Exists() && site.Tool != publish.Jekyll:
		return s.parameters[name]
	case name == "site.baseurl" || name == "site.url":
		return textOf("")
	case name == "jekyll.environment":
		return textOf("production")
	case name == "page.title":
		return value{Fields: input.TextValue(cmp.Or(fields.Get("title").Text(), path.Base(input.Stem(s.page.File)))), quoted: true}
	case name == "site.title":
		return value{Fields: input.TextValue(cmp.Or(s.project.title, s.project.folder.Name)), quoted: true}
	case keys[0] == "page" && len(keys) > 2 && keys[1] == "meta":
		return member(fields, keys[2:], true)
	case keys[0] == "page" || keys[0] == "$frontmatter":
		return member(fields, keys[1:], site.Tool != publish.Eleventy && site.Tool != publish.GitBook)
	case site.Tool == publish.Eleventy && (keys[0] == "site" || keys[0] == "metadata"):
		return member(site.Options.Get("site"), keys[1:], false)
	case keys[0] == "site" || keys[0] == "config":
		return member(site.Settings, keys[1:], len(keys) > 1 && !site.Settings.Get("collections", keys[1]).Exists())
	case site.Tool == publish.Jekyll:
		return value{unknown: len(keys) > 1 || keys[0] == "content" || keys[0] == "paginator"}
	case keys[0] == "extra":
		return member(site.Settings, keys, false)
	case exactly(fields, keys[:1]).Exists():
		return member(fields, keys, false)
	}
	return member(site.Settings.Get("extra"), keys, false)
}

// exactly follows keys in their own letter case, as a template does.
func exactly(fields input.Fields, keys []string) input.Fields {
	for _, key := range keys {
		var next input.Fields
		for name, inner := range fields.All() {
			if name == key {
				next = inner
				break
			}
		}
		fields = next
	}
	return fields
}

// holds works out a condition. Liquid groups "and" and "or" from the right, so for Jinja a mixture is unknown.
func (s *scan) holds(test string) (holds, known bool) {
	if test == "" {
		return true, true
	}
	parts, language := comparison.FindStringSubmatch(test), s.project.template
	if parts == nil || (parts[1] != "" && language != jinja) || language == jinja && strings.Contains(test, " and ") && strings.Contains(test, " or ") {
		return false, false
	}
	left := s.operand(parts[2])
	if holds, known = left.isTrue(language), !left.unknown; parts[3] != "" && known {
		holds, known = s.compare(left, strings.TrimSpace(parts[3]), parts[4])
	}
	if holds = holds != (parts[1] != ""); !known || parts[5] == "" || holds == (parts[5] == "or") {
		return holds, known
	}
	return s.holds(parts[6])
}

func (s *scan) compare(left value, operator, code string) (holds, known bool) {
	if code == "empty" || code == "blank" {
		// Whether nothing is blank depends on the version of Liquid.
		return left.isEmpty() == (operator == "=="), left.Exists() && (code == "empty" || !left.isEmpty())
	}
	right := s.operand(code)
	x, leftIsNumber := left.plain().(float64)
	y, rightIsNumber := right.plain().(float64)
	switch operator {
	case "==", "!=", "<>":
		// To Jinja, false is also 0.
		isMixed := s.project.template == jinja && leftIsNumber != rightIsNumber && (left.isBool() || right.isBool())
		return (left.plain() == right.plain()) == (operator == "=="), !right.unknown && !isMixed
	case "contains":
		return left.IsText() && strings.Contains(left.Raw(), right.Raw()) || left.IsList() && slices.Contains(left.Texts(), right.Text()), !right.unknown && right.Exists()
	}
	return map[string]bool{"<": x < y, ">": x > y, "<=": x <= y, ">=": x >= y}[operator], leftIsNumber && rightIsNumber
}
