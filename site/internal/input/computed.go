package input

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// These tags mark the values that only running a configuration would settle.
const (
	// unknownTag marks a value of which only the code is known, in Value.
	unknownTag = "!unknown"
	// eitherTag marks a value that is one of those in Content, or missing.
	eitherTag = "!either"
	// callTag marks a call, with its arguments in Content.
	callTag = "!call"
	// functionTag marks a function, with its code in Value, and in Content what it always returns.
	functionTag = "!function"
)

// spreadKey stands in a mapping for the members of a computed value that was spread into it.
const spreadKey = "<<"

func unknown(code string) Fields {
	return Fields{&yaml.Node{Kind: yaml.ScalarNode, Tag: unknownTag, Value: code}}
}

func either(options ...Fields) Fields {
	const most = 64
	node := &yaml.Node{Kind: yaml.SequenceNode, Tag: eitherTag}
	for _, option := range options {
		for _, inner := range option.Options() {
			node.Content = append(node.Content, inner.node)
		}
	}
	switch {
	case node.Content == nil:
		return Fields{}
	case len(node.Content) > most:
		return unknown("")
	}
	return Fields{node}
}

// IsComputed reports a value that a program or the environment decides.
func (f Fields) IsComputed() bool {
	if f.node == nil || len(f.node.Tag) < 2 || f.node.Tag[0] != '!' {
		return false
	}
	if tag := f.node.Tag; tag[1] != '!' {
		return slices.Contains([]string{unknownTag, eitherTag, callTag, functionTag, "!ENV", "!include", "!relative"}, tag)
	}
	return strings.HasPrefix(f.node.Tag, "!!python/")
}

// IsKnown reports that neither the value, nor any item of it, is computed. A missing value is known.
func (f Fields) IsKnown() bool {
	return !f.IsComputed() && !slices.ContainsFunc(f.Items(), Fields.IsComputed)
}

// Options returns the values among which a condition chooses, or else the one value.
func (f Fields) Options() []Fields {
	switch {
	case f.node == nil:
		return nil
	case f.node.Tag == eitherTag:
		return f.contents()
	}
	return []Fields{f}
}

func (f Fields) contents() (values []Fields) {
	for _, node := range f.node.Content {
		values = append(values, fieldsOf(node))
	}
	return values
}

// Name returns what a script calls a value: the variable or function that gave it, and the module that this came from.
func (f Fields) Name() string {
	if f.node == nil {
		return ""
	}
	return f.node.Anchor
}

func (f Fields) named(name string) Fields {
	if f.node == nil {
		return f
	}
	node := *f.node
	node.Anchor = strings.TrimSpace(name)
	return Fields{&node}
}

// Code returns the JavaScript of a computed value.
func (f Fields) Code() string {
	if !f.IsComputed() {
		return ""
	}
	return f.node.Value
}

// Argument returns one of a call's arguments, from 0. It is missing for any other value.
func (f Fields) Argument(index int) Fields {
	if f.node == nil || f.node.Tag != callTag || index >= len(f.node.Content) {
		return Fields{}
	}
	return fieldsOf(f.node.Content[index])
}

// Unwrapped returns the settings that a script hands over through a function, or through a call such as defineConfig.
func (f Fields) Unwrapped() Fields {
	switch {
	case f.node == nil:
	case f.node.Tag == functionTag:
		return f.returned().Unwrapped()
	case f.node.Tag == callTag && strings.Contains(strings.ToLower(f.Name()), "merge"):
		var merged Fields
		for _, part := range f.contents() {
			if part = part.Unwrapped(); part.IsComputed() {
				return part
			}
			merged = merged.Merged(part)
		}
		return merged
	case f.node.Tag == callTag:
		if inner := f.Argument(0).Unwrapped(); inner.IsMapping() {
			return inner
		}
	}
	return f
}

func (f Fields) returned() Fields {
	if len(f.node.Content) == 0 {
		return Fields{}
	}
	return fieldsOf(f.node.Content[0])
}

func (f Fields) computedMember(key string) Fields {
	if f.node.Tag != eitherTag {
		return unknown(f.node.Value).named(f.Name())
	}
	var members []Fields
	for _, option := range f.Options() {
		members = append(members, option.Get(key))
	}
	return either(members...)
}

// spreadMember returns what the computed values that were spread into a mapping may give a key.
func (f Fields) spreadMember(key string) Fields {
	var members []Fields
	for i := 0; f.IsMapping() && i < len(f.node.Content); i += 2 {
		if spread := fieldsOf(f.node.Content[i+1]); f.node.Content[i].Value == spreadKey && spread.IsComputed() {
			members = append(members, spread.Get(key))
		}
	}
	return either(members...)
}
