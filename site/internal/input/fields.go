package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"path"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

// Fields is a value of front matter or configuration, read from YAML, JSON, TOML or JavaScript.
// The zero value is a missing one.
type Fields struct{ node *yaml.Node }

func fieldsOf(node *yaml.Node) Fields {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node.Tag == "!!null" {
		return Fields{}
	}
	return Fields{node}
}

func scalar(text string, line int) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: text, Line: line}
}

// Exists reports whether there is a value.
func (f Fields) Exists() bool { return f.node != nil }

// Node returns the value as YAML has it, or nil.
func (f Fields) Node() *yaml.Node { return f.node }

// TextValue returns a single value that no file gave.
func TextValue(text string) Fields { return Fields{scalar(text, 1)} }

func (f Fields) is(kind yaml.Kind) bool {
	return f.node != nil && f.node.Kind == kind && !f.IsComputed()
}

// IsMapping reports keys with values.
func (f Fields) IsMapping() bool { return f.is(yaml.MappingNode) }

// IsList reports a list.
func (f Fields) IsList() bool { return f.is(yaml.SequenceNode) }

// IsText reports a single value.
func (f Fields) IsText() bool { return f.is(yaml.ScalarNode) }

// IsBare reports a single value without quotes.
func (f Fields) IsBare() bool { return f.IsText() && f.node.Style == 0 }

// Line is where the value is written.
func (f Fields) Line() int {
	if f.node == nil {
		return 0
	}
	return max(f.node.Line, 1)
}

// Text returns a single value on one line, or "".
func (f Fields) Text() string { return strings.Join(strings.Fields(f.Raw()), " ") }

// Raw returns a single value as it is written, or "". Of one that a condition chooses, it returns the first that is known.
func (f Fields) Raw() string {
	if f.IsText() {
		return f.node.Value
	}
	for _, option := range f.Options() {
		if option.IsText() {
			return option.node.Value
		}
	}
	return ""
}

// Int returns a whole number, or 0.
func (f Fields) Int() int {
	number, _ := strconv.Atoi(f.Text())
	return number
}

// IsTrue reports any of YAML's words for true.
func (f Fields) IsTrue() bool { return f.IsOneOf("true", "yes", "on", "y", "1") }

// IsFalse reports any of YAML's words for false.
func (f Fields) IsFalse() bool { return f.IsOneOf("false", "no", "off", "n", "0") }

// IsOneOf reports one of these words, in any letter case.
// Obsidian turns a value into a list of one when the property's type is changed.
func (f Fields) IsOneOf(words ...string) bool {
	items := f.Items()
	return len(items) == 1 && !f.IsComputed() && slices.Contains(words, strings.ToLower(items[0].Text()))
}

// Items returns the values of a list, or else the one value. Where a condition chooses, it returns those of every option.
func (f Fields) Items() (items []Fields) {
	if f.node == nil {
		return nil
	}
	if f.node.Tag == eitherTag {
		for _, option := range f.Options() {
			items = append(items, option.Items()...)
		}
		return items
	}
	if !f.IsList() {
		return []Fields{f}
	}
	for _, node := range f.node.Content {
		if item := fieldsOf(node); item.Exists() {
			items = append(items, item)
		}
	}
	return items
}

// Texts returns the Items that are text.
func (f Fields) Texts() (texts []string) {
	for _, item := range f.Items() {
		if item.Text() != "" {
			texts = append(texts, item.Text())
		}
	}
	return texts
}

// Lines returns a block of lines, or a list of them, as one text.
func (f Fields) Lines() (text string) {
	for _, item := range f.Items() {
		text += item.Raw() + "\n"
	}
	return text
}

// All yields a mapping's keys and values, in order, and then those that it merges in with "<<".
func (f Fields) All() iter.Seq2[string, Fields] {
	return func(yield func(string, Fields) bool) {
		const mostMerged = 20
		for queue, i := []Fields{f}, 0; i < min(len(queue), mostMerged); i++ {
			if !queue[i].is(yaml.MappingNode) {
				continue
			}
			for pair := range slices.Chunk(queue[i].node.Content, 2) {
				if pair[0].Value == "<<" {
					if merged := fieldsOf(pair[1]); !merged.IsComputed() {
						queue = append(queue, merged.Items()...)
					}
				} else if !yield(pair[0].Value, fieldsOf(pair[1])) {
					return
				}
			}
		}
	}
}

// Get follows keys, in any letter case, through nested mappings. What a computed value may hold is computed too.
func (f Fields) Get(keys ...string) Fields {
	if len(keys) == 0 || f.node == nil {
		return f
	}
	if f.IsComputed() {
		return f.computedMember(keys[0]).Get(keys[1:]...)
	}
	for key, value := range f.All() {
		if strings.EqualFold(key, keys[0]) {
			return value.Get(keys[1:]...)
		}
	}
	return f.spreadMember(keys[0]).Get(keys[1:]...)
}

// With returns a mapping in which a key has this value. The receiver stays as it is.
func (f Fields) With(key string, value Fields) Fields {
	mapping := &yaml.Node{Kind: yaml.MappingNode}
	if f.IsMapping() {
		mapping.Content = slices.Clone(f.node.Content)
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, key) {
			mapping.Content[i+1] = value.orNull()
			return Fields{mapping}
		}
	}
	mapping.Content = append(mapping.Content, scalar(key, 1), value.orNull())
	return Fields{mapping}
}

func (f Fields) orNull() *yaml.Node {
	if f.node == nil {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	return f.node
}

// Merged returns these settings with later ones laid over them. Mappings are merged key by key, and all else is replaced.
func (f Fields) Merged(later Fields) Fields { return f.merged(later, 0) }

func (f Fields) merged(later Fields, depth int) Fields {
	const deepest = 6 // aliases can nest a mapping in itself
	if !later.Exists() {
		return f
	}
	if !f.IsMapping() || !later.IsMapping() || depth == deepest {
		return later
	}
	for _, key := range later.keys() {
		f = f.With(key, f.Get(key).merged(later.Get(key), depth+1))
	}
	return f
}

func (f Fields) keys() (keys []string) {
	for key := range f.All() {
		keys = append(keys, key)
	}
	return keys
}

var timeLayouts = []string{
	"2006-1-2T15:4:5Z07:00", "2006-1-2T15:4:5Z0700", "2006-1-2T15:4:5Z07", "2006-1-2T15:4Z07:00", "2006-1-2T15:4Z0700",
	"2006-1-2T15:4:5", "2006-1-2T15:4", "2006-1-2T3:4PM", "2006-1-2T3:4pm", "2006-1-2", "2006/1/2",
	"2Jan2006", "2January2006", "Jan2,2006", "January2,2006", "Mon,2Jan200615:04:05MST", "Mon,2Jan200615:04:05-0700",
}

var (
	dayAndTime = regexp.MustCompile(`^(\d{4}-\d\d?-\d\d?)[ t]+(\d)`)
	leadingDay = regexp.MustCompile(`^\d{4}-\d\d-\d\d`)
)

// Time reads a date, with any time of day. One that names no zone is in this one. It is zero for anything else.
func (f Fields) Time(zone *time.Location) time.Time {
	if !f.IsText() {
		return time.Time{}
	}
	text := strings.ReplaceAll(dayAndTime.ReplaceAllString(f.Text(), "${1}T$2"), " ", "")
	for _, text := range []string{text, strings.TrimSuffix(text, "UTC") + "Z", leadingDay.FindString(text)} {
		for _, layout := range timeLayouts {
			if date, err := time.ParseInLocation(layout, text, zone); err == nil {
				return date
			}
		}
	}
	return time.Time{}
}

// First returns the value of the first of these keys that has one.
func (f Fields) First(keys ...string) Fields {
	for _, key := range keys {
		if value := f.Get(key); value.Exists() {
			return value
		}
	}
	return Fields{}
}

var yamlPlace = regexp.MustCompile(`^yaml: (?:line \d+: )?`)

// Parse reads the text of a file that holds a mapping: TOML if its name says so, and otherwise YAML or JSON.
// Its error is a Problem.
func Parse(name, text string) (Fields, error) {
	fields, fault := parse([]byte(text), path.Ext(name) == ".toml")
	// Some JSON, with tabs or "\/", is not YAML.
	var values map[string]any
	if document := new(yaml.Node); fault != nil && json.Unmarshal([]byte(text), &values) == nil && document.Encode(values) == nil {
		return Fields{document}, nil
	}
	if fault != nil {
		fault.File = name
		return Fields{}, *fault
	}
	return fields, nil
}

// parse reads a mapping. The fault has no File.
func parse(text []byte, isTOML bool) (Fields, *Problem) {
	var document yaml.Node
	if isTOML {
		var values map[string]any
		err := toml.Unmarshal(text, &values)
		if err == nil {
			err = document.Encode(values)
		}
		if err != nil {
			line := 1
			if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
				line, _ = placed.Position()
			}
			return Fields{}, &Problem{Line: line, Message: strings.TrimPrefix(err.Error(), "toml: ")}
		}
		return Fields{&document}, nil
	}
	if err := yaml.Unmarshal(text, &document); err != nil {
		return Fields{}, &Problem{Line: faultyLine(text, err), Message: yamlFault(err)}
	}
	if len(document.Content) == 0 {
		return Fields{}, nil
	}
	fields := fieldsOf(document.Content[0])
	if fields.Exists() && !fields.is(yaml.MappingNode) {
		return Fields{}, &Problem{Line: fields.Line(), Message: "expected lines of the form “key: value”"}
	}
	return fields, nil
}

func yamlFault(err error) string { return yamlPlace.ReplaceAllString(err.Error(), "") }

// faultyLine finds the line that brings on a fault. YAML's own number is often that of the enclosing block.
func faultyLine(block []byte, fault error) int {
	lines := slices.Collect(bytes.Lines(block))
	return sort.Search(len(lines), func(count int) bool {
		err := yaml.Unmarshal(bytes.Join(lines[:count], nil), new(yaml.Node))
		return err != nil && yamlFault(err) == yamlFault(fault)
	})
}
