package owngame

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/sheet"
)

const (
	mostVisits   = 500_000
	longestID    = 60
	longestLabel = 200
	longestText  = 2000
)

// A value is a part of the file, under its key. The zero value is one that was left out.
// Reading it as the wrong thing notes a mistake, and gives nothing.
type value struct {
	file *File
	node *yaml.Node
	line int
	key  string
}

func (v value) child(node *yaml.Node, line int, key string) value {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if v.file.visits++; v.file.visits == mostVisits {
		v.fault("the file is too large with its aliases: the limit is %s values", numeral.Format(mostVisits))
	}
	// With a capital it is someone's word, as in a list of options.
	if node.Tag == "!!null" && !strings.HasPrefix(node.Value, "N") || v.file.visits >= mostVisits {
		node = nil
	}
	return value{v.file, node, line, key}
}

func (v value) exists() bool { return v.node != nil }

func (v value) is(kind yaml.Kind) bool { return v.exists() && v.node.Kind == kind }

func (v value) fault(format string, values ...any) { v.file.fault(v.line, format, values...) }

// members lists a mapping's values in order. Those that "<<" brings in give way to its own.
func (v value) members() []value { return v.merged(0) }

func (v value) merged(depth int) (members []value) {
	const deepest = 10
	if !v.is(yaml.MappingNode) || depth > deepest {
		if v.exists() {
			v.fault("“%.60s” must hold lines of the form “key: value”", v.key)
		}
		return nil
	}
	places, own := map[string]int{}, map[string]int{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		member := v.child(pair[1], pair[0].Line, strings.TrimSpace(pair[0].Value))
		found := []value{member}
		if pair[0].Tag == "!!merge" {
			found = nil
			for _, other := range member.items() {
				found = append(found, other.merged(depth+1)...)
			}
		} else if line, twice := own[member.key]; twice {
			member.fault("“%.60s” is already given on line %d", member.key, line)
		} else {
			own[member.key] = member.line
		}
		for _, one := range found {
			if at, seen := places[one.key]; !seen {
				places[one.key], members = len(members), append(members, one)
			} else if pair[0].Tag != "!!merge" {
				members[at] = one
			}
		}
		if v.file.visits >= mostVisits {
			return nil
		}
	}
	return members
}

// otherWords are what people write for a key or a type, where spelling is no guide.
var otherWords = map[string]string{
	"name": "label", "title": "label", "default": "start", "value": "start", "initial": "start", "maximum": "max", "minimum": "min",
	"choices": "options", "kind": "type", "calc": "formula", "expr": "formula", "section": "group", "when": "needs", "if": "needs", "requires": "needs", "description": "hint",
	"roll": "dice", "dice": "roll", "hp": "health", "checkbox": "switch", "bool": "switch", "boolean": "switch", "toggle": "switch",
	"compendiums": "compendium", "compendia": "compendium", "exclude": "except", "regex": "match", "pattern": "match", "filter": "where", "visible": "show",
	"select": "choice", "enum": "choice", "string": "text", "int": "number", "integer": "number", "clock": "meter", "damage": "deal", "target": "targets", "duration": "rounds", "results": "outcomes", "track": "meter",
}

func suggest(word string, known []string) string {
	if meant := otherWords[strings.ToLower(word)]; slices.Contains(known, meant) {
		word = meant
	} else if word == "name" && slices.Contains(known, "title") {
		word = "title"
	}
	return sheet.Suggest(word, "", known)
}

// object reads a mapping whose keys are those of a part of the format.
func (v value) object(part string) map[string]value {
	known, object := strings.Fields(keys[part]), map[string]value{}
	for _, member := range v.members() {
		switch {
		case slices.Contains(known, member.key):
			object[member.key] = member
		case strings.Contains(member.key, ":"):
			member.fault("unknown key “%.60s”; put a space after the colon", member.key)
		case v.node.Style == yaml.FlowStyle && !member.exists():
			member.fault("unknown key “%.60s”; between { and }, put text that has a comma in quotes", member.key)
		default:
			member.fault("unknown key “%.60s”%s", member.key, suggest(member.key, known))
		}
	}
	return object
}

// items lists a sequence's values, or else the one value.
func (v value) items() (items []value) {
	if !v.is(yaml.SequenceNode) {
		if v.exists() {
			items = append(items, v)
		}
		return items
	}
	for _, node := range v.node.Content {
		if item := v.child(node, node.Line, v.key); item.exists() {
			items = append(items, item)
		}
	}
	return items
}

// names is items for a list of words, which may also be one line with commas.
func (v value) names() (names []value) {
	if !v.is(yaml.ScalarNode) {
		return v.items()
	}
	for name := range strings.SplitSeq(v.text(), ",") {
		if strings.TrimSpace(name) != "" {
			names = append(names, value{v.file, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, v.line, v.key})
		}
	}
	return names
}

// namesOrMembers lists names as keys with no value, and the members of any mapping among them.
func (v value) namesOrMembers() (all []value) {
	for _, item := range v.names() {
		if item.is(yaml.MappingNode) {
			all = append(all, item.members()...)
		} else {
			all = append(all, value{file: v.file, line: item.line, key: item.label()})
		}
	}
	return all
}

// keyAsLabel is for a key that people read, such as an outcome's name.
func (v value) keyAsLabel() string {
	return value{v.file, &yaml.Node{Kind: yaml.ScalarNode, Value: v.key}, v.line, v.key}.label()
}

// oneOf reads one of a few words, in any letter case. It gives "" for a value that was left out.
func (v value) oneOf(known ...string) string {
	word := strings.ToLower(v.text())
	if v.exists() && !slices.Contains(known, word) {
		v.fault("“%s” must be %s", v.key, strings.Join(known, " or "))
	}
	return word
}

func (v value) text() string {
	switch {
	case !v.exists():
		return ""
	case !v.is(yaml.ScalarNode):
		v.fault("“%.60s” must be one value; if it is text with brackets or a colon, put it in quotes", v.key)
		return ""
	case len(v.node.Value) > 4*longestText || utf8.RuneCountInString(v.node.Value) > longestText:
		v.fault("“%.60s” is too long: the limit is %s characters", v.key, numeral.Format(longestText))
		return ""
	}
	return strings.TrimSpace(v.node.Value)
}

// joined is one value, or a list's with commas between, on one line.
func (v value) joined() string {
	var texts []string
	for _, item := range v.items() {
		texts = append(texts, strings.Join(strings.Fields(item.text()), " "))
	}
	return strings.Join(texts, ", ")
}

// label is text on one line.
func (v value) label() string {
	text := strings.Join(strings.Fields(v.text()), " ")
	if utf8.RuneCountInString(text) > longestLabel {
		v.fault("“%.60s” is too long: the limit is %d characters", v.key, longestLabel)
	}
	return text
}

// source is text that keeps its line, or nil.
func (v value) source() *sheet.Text {
	if v.file != nil && !v.exists() {
		v.fault("“%.60s” has no value; if that starts with “#”, put it in quotes", v.key)
	}
	if !v.exists() {
		return nil
	}
	return &sheet.Text{Value: v.text(), Line: v.line}
}

func (v value) formula() *sheet.Text {
	t := v.source()
	if t != nil {
		t.Value = sheet.AsFormula(t.Value)
	}
	return t
}

// name is a field's or an action's, with or without its "@".
func (v value) name() *sheet.Text {
	t := v.source()
	if t != nil {
		t.Value = strings.TrimPrefix(t.Value, "@")
	}
	return t
}

func (v value) flag() bool {
	on, is := sheet.SwitchWords[strings.ToLower(v.text())]
	if v.exists() && !is {
		v.fault("“%s” must be true or false", v.key)
	}
	return on
}

// number reads text of the value's, which is its own or its key.
func (v value) number(text string) int {
	n, err := numeral.Parse(sheet.AsFormula(text), -sheet.Largest, sheet.Largest)
	if err != nil {
		v.fault("“%.60s” %v", v.key, err)
	}
	return n
}

// id checks text of the value's that names something.
func (v value) id(text string) string {
	mended := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
			return r
		}
		return '_'
	}, text)
	if text == "" || utf8.RuneCountInString(text) > longestID {
		v.fault("a name needs from 1 to %d letters, digits or “_”", longestID)
	} else if mended != text {
		v.fault("the name “%s” may have only letters, digits and “_”; did you mean “%s”?", text, strings.Trim(mended, "_"))
	}
	return text
}
