package book

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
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
	keyLine   = regexp.MustCompile(`^[\w-]+:\s`)
	yamlPlace = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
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
		line := 1
		if place := yamlPlace.FindStringSubmatch(err.Error()); place != nil && place[1] != "" {
			line, _ = strconv.Atoi(place[1])
		}
		return nil, Problem{p.File, line, "bad front matter: " + yamlPlace.ReplaceAllString(err.Error(), "")}
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return nil, nil
	}
	fields := document.Content[0]
	if fields.Kind != yaml.MappingNode {
		return nil, Problem{p.File, fields.Line, "bad front matter: expected lines of the form “key: value”"}
	}
	var warnings []Problem
	for i := 0; i < len(fields.Content); i += 2 {
		key, value := fields.Content[i], fields.Content[i+1]
		if value.Tag == "!!null" {
			continue
		}
		if wanted := p.set(strings.ToLower(key.Value), value); wanted != "" {
			warnings = append(warnings, Problem{p.File, key.Line, fmt.Sprintf("bad front matter: %s must be %s", key.Value, wanted)})
		}
	}
	return warnings, nil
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
			p.Source = append(bytes.Repeat([]byte("\n"), lines), p.Source[end+len(line):]...)
			return block, nil
		}
		end += len(line)
	}
	if keyLine.Match(rest) {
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

// readConfiguration takes the title and base address from Jekyll's _config.yml.
func (b *Book) readConfiguration(files []file) {
	for _, f := range files {
		if f.name != "_config.yml" {
			continue
		}
		var configuration struct{ Title, BaseURL string }
		data, err := b.Read(&Attachment{f})
		if err == nil {
			err = yaml.Unmarshal(data, &configuration)
		}
		if err != nil {
			b.Warnings = append(b.Warnings, Problem{f.name, 0, "ignored: " + err.Error()})
		}
		b.Title, b.baseURL = configuration.Title, strings.Trim(configuration.BaseURL, "/")
	}
}
