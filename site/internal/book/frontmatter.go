package book

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// FrontMatter is what a page says about itself.
type FrontMatter struct {
	// Title is empty until the page is rendered, unless the front matter gives it.
	Title   string
	Aliases []string
	// Unlisted keeps the page out of navigation, and Unsearched out of search.
	Unlisted, Unsearched bool
	// MovedTo is an address elsewhere that holds the page's content.
	MovedTo string

	order               float64
	draft               bool
	permalink           string
	permalinkLine       int
	oldAddresses        []string
	parent, grandparent string
}

var (
	keyLine   = regexp.MustCompile(`(?m)^[\w-]+:\s`)
	listComma = regexp.MustCompile(`\s*,\s+`)
	yamlPlace = regexp.MustCompile(`^yaml: (?:line \d+: )?`)
)

// readFrontMatter takes the front matter out of the page's source.
// It returns a warning for each value that it has to ignore.
func (p *Page) readFrontMatter() ([]Problem, error) {
	p.order = math.Inf(1)
	block, err := p.cutFrontMatter()
	if block == nil {
		return nil, err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(block, &document); err != nil {
		return nil, Problem{p.File, faultyLine(block, err), "bad front matter: " + yamlFault(err)}
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return nil, nil
	}
	fields := document.Content[0]
	if fields.Kind != yaml.MappingNode {
		return nil, Problem{p.File, fields.Line, "bad front matter: expected lines of the form “key: value”"}
	}
	var warnings []Problem
	seen := map[string]bool{}
	for i := 0; i < len(fields.Content); i += 2 {
		key, value := fields.Content[i], fields.Content[i+1]
		if seen[key.Value] && key.Kind == yaml.ScalarNode {
			warnings = append(warnings, Problem{p.File, key.Line, fmt.Sprintf("bad front matter: %s is given twice", key.Value)})
		}
		seen[key.Value] = true
		if value.Tag == "!!null" {
			continue
		}
		if wanted := p.set(strings.ToLower(key.Value), value); wanted != "" {
			warnings = append(warnings, Problem{p.File, key.Line, fmt.Sprintf("bad front matter: %s must be %s", key.Value, wanted)})
		}
	}
	return warnings, nil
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

// cutFrontMatter returns the front matter with its opening line, so that YAML counts lines as the file does.
func (p *Page) cutFrontMatter() ([]byte, error) {
	opening, rest, _ := bytes.Cut(p.Source, []byte("\n"))
	if string(bytes.TrimSpace(opening)) != "---" {
		return nil, nil
	}
	end, lines := len(opening)+1, 1
	for line := range bytes.Lines(rest) {
		lines++
		if mark := string(bytes.TrimRight(line, " \t\n")); mark == "---" || mark == "..." {
			block := p.Source[:end]
			if isProse := bytes.HasPrefix(rest, []byte("\n")) && len(bytes.Fields(block)) > 1 && !keyLine.Match(block); isProse {
				return nil, nil // between two horizontal rules
			}
			p.Source = append(bytes.Repeat([]byte("\n"), lines), p.Source[end+len(line):]...)
			return block, nil
		}
		end += len(line)
	}
	if key := keyLine.FindIndex(rest); key != nil && key[0] == 0 {
		return nil, Problem{p.File, 1, "bad front matter: it has no closing “---” line"}
	}
	return nil, nil
}

// set applies one field. For a value of the wrong kind, it returns the kind wanted.
func (m *FrontMatter) set(key string, value *yaml.Node) (wanted string) {
	switch key {
	case "title":
		return readText(value, &m.Title)
	case "aliases", "alias":
		// Older vaults part several with commas.
		if value.Kind == yaml.ScalarNode && value.Style == 0 {
			m.Aliases = append(m.Aliases, listComma.Split(value.Value, -1)...)
			return ""
		}
		return readList(value, &m.Aliases)
	case "permalink":
		m.permalinkLine = value.Line
		return readText(value, &m.permalink)
	case "redirect_from":
		return readList(value, &m.oldAddresses)
	case "redirect_to":
		return readText(value, &m.MovedTo)
	case "nav_order":
		order, err := strconv.ParseFloat(value.Value, 64)
		if err != nil {
			return "a number"
		}
		m.order = order
	// Vaults use these keys for other things, so what Jekyll would not write is no fault.
	case "parent":
		m.parent = value.Value
	case "grand_parent":
		m.grandparent = value.Value
	case "nav_exclude":
		m.Unlisted = strings.EqualFold(value.Value, "true")
	case "search_exclude":
		m.Unsearched = strings.EqualFold(value.Value, "true")
	case "published", "publish":
		m.draft = strings.EqualFold(value.Value, "false")
	}
	return ""
}

func readText(value *yaml.Node, text *string) (wanted string) {
	if value.Decode(text) != nil {
		return "text; put it in quotes"
	}
	*text = strings.Join(strings.Fields(*text), " ")
	return ""
}

func readList(value *yaml.Node, list *[]string) (wanted string) {
	items := value.Content
	if value.Kind != yaml.SequenceNode {
		items = []*yaml.Node{value}
	}
	for _, item := range items {
		var text string
		if readText(item, &text) != "" {
			return "text, or a list of texts"
		}
		if text != "" {
			*list = append(*list, text)
		}
	}
	return ""
}
