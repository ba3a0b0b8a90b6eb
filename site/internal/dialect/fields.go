package dialect

import (
	"bytes"
	"errors"
	"iter"
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

// Fields is a value of front matter or configuration, read from YAML, JSON or TOML. The zero value is a missing one.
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

func (f Fields) is(kind yaml.Kind) bool { return f.node != nil && f.node.Kind == kind }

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
func (f Fields) Text() string { return strings.Join(strings.Fields(f.raw()), " ") }

func (f Fields) raw() string {
	if !f.IsText() {
		return ""
	}
	return f.node.Value
}

// IsTrue reports any of YAML's words for true.
func (f Fields) IsTrue() bool { return f.isOneOf("true", "yes", "on", "y", "1") }

// IsFalse reports any of YAML's words for false.
func (f Fields) IsFalse() bool { return f.isOneOf("false", "no", "off", "n", "0") }

// Obsidian turns a value into a list of one when the property's type is changed.
func (f Fields) isOneOf(words ...string) bool {
	items := f.Items()
	return len(items) == 1 && slices.Contains(words, strings.ToLower(items[0].Text()))
}

// Items returns the values of a list, or else the one value.
func (f Fields) Items() (items []Fields) {
	if f.node == nil {
		return nil
	}
	if f.node.Kind != yaml.SequenceNode {
		return []Fields{f}
	}
	for _, node := range f.node.Content {
		if item := fieldsOf(node); item.Exists() {
			items = append(items, item)
		}
	}
	return items
}

func (f Fields) texts() (texts []string) {
	for _, item := range f.Items() {
		if item.Text() != "" {
			texts = append(texts, item.Text())
		}
	}
	return texts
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
					queue = append(queue, fieldsOf(pair[1]).Items()...)
				} else if !yield(pair[0].Value, fieldsOf(pair[1])) {
					return
				}
			}
		}
	}
}

// Get follows keys, in any letter case, through nested mappings.
func (f Fields) Get(keys ...string) Fields {
	if len(keys) == 0 {
		return f
	}
	for key, value := range f.All() {
		if strings.EqualFold(key, keys[0]) {
			return value.Get(keys[1:]...)
		}
	}
	return Fields{}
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
