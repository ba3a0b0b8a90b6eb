package input

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Page is a Markdown file.
type Page struct {
	File string
	// Text has blank lines in place of front matter.
	Text []byte
	// Own is the front matter. Fields is the same, with whatever the project's configuration adds to it.
	Own, Fields Fields
	Warnings    []Problem
}

// ReadPage reads a file's bytes. Bad front matter is a warning, and as much of it is kept as can be understood.
func ReadPage(name string, data []byte) (*Page, error) {
	text, err := decode(data)
	if err != nil {
		return nil, Problemf(name, 0, "%v", err)
	}
	p := &Page{File: name, Text: text}
	if before, _, found := bytes.Cut(text, []byte("\uFFFD")); found && !bytes.Contains(data, []byte("\uFFFD")) {
		p.warn(1+bytes.Count(before, []byte("\n")), "has a character that is not UTF-8; save the file as UTF-8")
	}
	p.readFrontMatter()
	p.Own = p.Fields
	return p, nil
}

func (p *Page) warn(line int, format string, values ...any) {
	p.Warnings = append(p.Warnings, Problemf(p.File, line, format, values...))
}

// Fill gives the page a value for a key, unless it has one.
func (p *Page) Fill(key string, value Fields) {
	if value.Exists() && !p.Fields.Get(key).Exists() {
		p.Fields = p.Fields.With(key, value)
	}
}

// privacyKeys are read from faulty front matter however they are indented.
var privacyKeys = []string{"published", "publish", "dg-publish", "draft", "private", "password", "render", "headless", "permalink"}

var (
	keyLine   = regexp.MustCompile(`(?m)^[\w-]+(?::\s|\s*=)`)
	fieldLine = regexp.MustCompile(`^(\s*)["']?([\w.-]+)["']?\s*[:=]\s*(.*?)(?:\s+#.*|,)?\s*$`)
	// scriptDeclaration is a field of front matter in JavaScript, whose objects already read as YAML.
	scriptDeclaration = regexp.MustCompile(`(?m)^(?:export )?(?:const|let|var) +(\w+) *= *(.*?);?$`)
	scriptKey         = regexp.MustCompile(`(?m)((?:^|[{,])\s*\w+:)`)
	// orgLines are front matter in Org's spelling, which Hugo reads in Markdown too.
	orgLines  = regexp.MustCompile(`^(?:#\+\w+(?:\[\])?:.*\n)+`)
	orgMark   = regexp.MustCompile(`(?m)^#\+`)
	jsonStart = regexp.MustCompile(`^\{\s*"[\w-]+"\s*:`)
)

func (p *Page) readFrontMatter() {
	block, isTOML, closed := p.cutFrontMatter()
	if block == nil {
		return
	}
	fields, fault := parse(block, isTOML)
	if !closed {
		fault = &Problem{Line: 1, Message: "it has no closing line"}
	}
	if fault != nil {
		p.warn(fault.Line, "bad front matter: %s", fault.Message)
		fields = salvage(block)
	}
	if p.Fields = fields; !fields.Exists() {
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(fields.node.Content, 2) {
		if key := pair[0]; seen[key.Value] && key.Kind == yaml.ScalarNode && fault == nil {
			p.warn(key.Line, "bad front matter: %s is given twice", key.Value)
		}
		seen[pair[0].Value] = true
	}
}

// cutFrontMatter takes the front matter out of the text. Its lines keep their numbers.
func (p *Page) cutFrontMatter() (block []byte, isTOML, closed bool) {
	start := len(p.Text) - len(bytes.TrimLeft(p.Text, " \t\n"))
	opening, rest, _ := bytes.Cut(p.Text[start:], []byte("\n"))
	mark, inside := string(bytes.TrimSpace(opening)), start+len(opening)+1
	cut := func(from, to, end int) []byte {
		block := slices.Concat(blankLines(p.Text[:from]), p.Text[from:to])
		p.Text = append(blankLines(p.Text[:end]), p.Text[end:]...)
		return block
	}
	if end := bytes.Index(p.Text, []byte("\n}\n")); mark == "{" && end > 0 && jsonStart.Match(p.Text[start:]) {
		return cut(start, end+3, end+3), false, true
	}
	if org := orgLines.Find(p.Text[start:]); org != nil {
		return orgMark.ReplaceAll(cut(start, start+len(org), start+len(org)), nil), false, true
	}
	// The tools for Node.js let the opening line name its format.
	isTOML = mark == "+++" || mark == "---toml"
	isScript := slices.Contains([]string{"---js", "---javascript", "---node"}, mark)
	if isScript || slices.Contains([]string{"---toml", "---json", "---yaml", "---yml"}, mark) {
		mark = "---"
	}
	if mark != "---" && mark != "+++" && mark != ";;;" {
		return nil, false, false
	}
	end := inside
	for line := range bytes.Lines(rest) {
		if closing := string(bytes.TrimRight(line, " \t\n")); closing == mark || closing == "..." {
			isLoose := start > 0 || bytes.HasPrefix(rest, []byte("\n"))
			if text := p.Text[inside:end]; isLoose && len(bytes.TrimSpace(text)) > 0 && !keyLine.Match(text) {
				return nil, false, false // prose between two horizontal rules
			}
			if block = cut(inside, end, end+len(line)); isScript {
				block = scriptDeclaration.ReplaceAll(block, []byte("$1: $2"))
				block = scriptKey.ReplaceAll(block, []byte("$1 "))
			}
			return block, isTOML, true
		}
		end += len(line)
	}
	if key := keyLine.FindIndex(rest); key == nil || key[0] > 0 {
		return nil, false, false
	}
	// With no closing line, it ends where the lines stop looking like fields.
	end = inside
	for line := range bytes.Lines(rest) {
		if !fieldLine.Match(line) && !bytes.ContainsAny(line[:1], " \t-\n") {
			break
		}
		end += len(line)
	}
	return cut(inside, end, end), isTOML, false
}

func blankLines(text []byte) []byte {
	return bytes.Repeat([]byte("\n"), bytes.Count(text, []byte("\n")))
}

// salvage reads faulty front matter a field at a time, so that a slip in one cannot publish a draft or lose a title.
func salvage(block []byte) Fields {
	fields := &yaml.Node{Kind: yaml.MappingNode}
	lines := slices.Collect(strings.Lines(string(block)))
	for i, line := range lines {
		field := fieldLine.FindStringSubmatch(line)
		if field == nil || field[1] != "" && !slices.Contains(privacyKeys, strings.ToLower(field[2])) {
			continue
		}
		end := i + 1
		for field[1] == "" && end < len(lines) && strings.ContainsAny(lines[end][:1], " \t-\n") {
			end++
		}
		value := scalar(strings.Trim(field[3], `"'`), i+1)
		if alone, _ := parse([]byte(strings.TrimRight(strings.Join(lines[i:end], ""), ", \t\n")), false); alone.Get(field[2]).Exists() {
			value = alone.Get(field[2]).node
			value.Line = i + 1
		}
		if value.Value != "" || value.Content != nil {
			fields.Content = append(fields.Content, scalar(field[2], i+1), value)
		}
	}
	return Fields{fields}
}
