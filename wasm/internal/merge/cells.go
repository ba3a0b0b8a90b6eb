package merge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A sheet is a record's JSON laid flat.
type sheet struct {
	data []byte
	// cells holds JSON by path. A row's own cell holds its position.
	cells map[string]string
	// rows holds the paths of each list's rows, and texts the lines of each text, in order.
	rows, texts map[string][]string
}

// isBare reports text that JSON writes as it is, as it does every position.
func isBare(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return false
		}
	}
	return true
}

func quote(text string) string {
	if isBare(text) {
		return `"` + text + `"`
	}
	quoted, _ := json.Marshal(text) // A string always encodes.
	return string(quoted)
}

func unquote(value string) (text string) {
	if end := len(value) - 1; end > 0 && value[0] == '"' && value[end] == '"' && isBare(value[1:end]) {
		return value[1:end]
	}
	_ = json.Unmarshal([]byte(value), &text) // Anything else reads as empty.
	return text
}

// flatten reads data, unless it is what the version already shows.
func (v *Version) flatten(data []byte) sheet {
	if v.shown.cells != nil && bytes.Equal(data, v.shown.data) {
		return v.shown
	}
	s := sheet{data, make(map[string]string, len(v.shown.cells)), map[string][]string{}, map[string][]string{}}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var root any
	_ = decoder.Decode(&root) // A record's data is valid JSON.
	s.add(v.fields, "", root)
	return s
}

func (s sheet) add(fields Fields, path string, value any) {
	switch value := value.(type) {
	case nil:
		return
	case map[string]any:
		for name, part := range value {
			s.add(fields, join(path, escape(name)), part)
		}
		return
	case []any:
		if fields.at(path).Sort == Amounts {
			for i, item := range value {
				s.add(fields, join(path, strconv.Itoa(i)), item)
			}
			return
		}
		if s.addRows(fields, path, value) {
			return
		}
	case json.Number:
		if value != "0" || !fields.sums(path) || fields.at(path).Optional {
			s.cells[path] = string(value)
		}
		return
	case bool:
		s.cells[path] = strconv.FormatBool(value)
		return
	case string:
		if fields.at(path).Sort != Text {
			s.cells[path] = quote(value)
		} else if value != "" {
			s.texts[path] = strings.Split(value, "\n")
		}
		return
	}
	text, _ := json.Marshal(value) // It has just been decoded.
	s.cells[path] = string(text)
}

// addRows reports false for a list whose items cannot be told apart, which is then one value.
func (s sheet) addRows(fields Fields, path string, items []any) bool {
	field, paths, taken := fields.at(path), make([]string, len(items)), map[string]bool{"": true}
	for i, item := range items {
		row, _ := item.(map[string]any)
		id, _ := row[cmp.Or(field.Key, "id")].(string)
		if field.Sort == Set {
			id, _ = item.(string)
		}
		if taken[id] {
			return false
		}
		paths[i], taken[id] = Row(path, id), true
	}
	for i, item := range items {
		s.cells[paths[i]] = quote(nth(i))
		if row, isObject := item.(map[string]any); isObject {
			delete(row, cmp.Or(field.Key, "id"))
			s.add(fields, paths[i], row)
		}
	}
	s.rows[path] = paths
	return true
}

// A node is a part of a record that is being put together from its cells.
type node struct {
	values   []string
	children map[string]*node
}

func (n *node) put(path string, values []string) {
	for part := range strings.SplitSeq(path, "/") {
		if n.children == nil {
			n.children = map[string]*node{}
		}
		if n.children[part] == nil {
			n.children[part] = &node{}
		}
		n = n.children[part]
	}
	n.values = values
}

func (n *node) position() string {
	if len(n.values) == 0 {
		return ""
	}
	return unquote(n.values[0])
}

func (n *node) build(fields Fields, path string) any {
	parts := slices.Sorted(maps.Keys(n.children))
	switch {
	case len(parts) == 0 && len(n.values) > 0:
		return json.RawMessage(n.values[0])
	case len(parts) > 0 && strings.HasPrefix(parts[0], lineMark):
		var lines []string
		for _, part := range parts {
			for _, value := range n.children[part].values {
				lines = append(lines, unquote(value))
			}
		}
		return strings.Join(lines, "\n")
	case fields.at(path).Sort == Amounts:
		items := make([]any, len(parts))
		for i, part := range parts {
			items[i] = n.children[part].build(fields, join(path, part))
		}
		return items
	case len(parts) > 0 && isRow(parts[0]):
		return n.buildRows(fields, path, parts)
	}
	return n.buildObject(fields, path)
}

func (n *node) buildObject(fields Fields, path string) map[string]any {
	object := map[string]any{}
	for part, child := range n.children {
		object[unescape(part)] = child.build(fields, join(path, part))
	}
	return object
}

func (n *node) buildRows(fields Fields, path string, parts []string) (rows []any) {
	field := fields.at(path)
	parts = slices.DeleteFunc(parts, func(part string) bool { return !isRow(part) || n.children[part].position() == "" })
	slices.SortStableFunc(parts, func(a, b string) int { return cmp.Compare(n.children[a].position(), n.children[b].position()) })
	for _, part := range parts {
		id := unescape(part[len(rowMark):])
		if field.Sort == Set {
			rows = append(rows, id)
			continue
		}
		row := n.children[part].buildObject(fields, join(path, part))
		row[cmp.Or(field.Key, "id")] = id
		rows = append(rows, row)
	}
	return rows
}

// Data is the record as the version has it. It may break the game's rules, as a sum below zero does.
func (v *Version) Data() []byte {
	root := &node{}
	for path := range v.cells {
		if parent, part := split(path); part == baseNote {
			path = parent
		} else if isNote(part) {
			continue
		}
		if values := v.values(path); len(values) > 0 {
			root.put(path, values)
		}
	}
	data, _ := json.Marshal(root.buildObject(v.fields, "")) // Every value is valid JSON.
	return data
}

// values lists what a cell holds, the one that stands first. A row that anyone has removed holds nothing.
func (v *Version) values(path string) (values []string) {
	if v.fields.sums(path) {
		if a := v.amount(path); a.value != 0 && !a.unset || v.fields.at(path).Optional && !a.unset {
			return []string{strconv.Itoa(a.value)}
		}
		return nil
	}
	for _, e := range v.cells[path] {
		if _, part := split(path); isRow(part) && isRemoval(e.Value) {
			return nil
		}
		if !slices.Contains(values, e.Value) {
			values = append(values, e.Value)
		}
	}
	return values
}

// stands reports whether a row is in the record. The empty path is the record itself.
func (v *Version) stands(row string) bool { return row == "" || v.values(row) != nil }

func encode(value any) string {
	text, _ := json.Marshal(value) // These are strings and numbers.
	return string(text)
}

// decode reads a value that was checked as its history was opened.
func decode[T any](e entry) (value T) {
	_ = json.Unmarshal([]byte(e.Value), &value)
	return value
}

func number(value string) int {
	n, _ := strconv.Atoi(value) // A missing amount is 0.
	return n
}
