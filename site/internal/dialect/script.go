package dialect

import (
	"cmp"
	"regexp"
	"strings"
)

// A script is a configuration written in JavaScript, without its comments. It is searched, never run.
type script string

const quoted = `"([^"\n]*)"|'([^'\n]*)'|` + "`([^`]*)`"

var (
	quotedText    = regexp.MustCompile(quoted)
	scriptComment = regexp.MustCompile(quoted + `|//.*|(?s:/\*.*?\*/)`)
)

func (p *Project) script(name string) (script, error) {
	text, err := p.folder.configuration(p.path(name))
	return uncommented(string(text)), err
}

func uncommented(code string) script {
	return script(scriptComment.ReplaceAllStringFunc(code, func(found string) string {
		if strings.HasPrefix(found, "/") {
			return ""
		}
		return found
	}))
}

// text returns the first string that is given for a key.
func (s script) text(key string) string {
	found := regexp.MustCompile(`\b` + key + `["']?\s*:\s*(?:` + quoted + `)`).FindStringSubmatch(string(s))
	if found == nil {
		return ""
	}
	return cmp.Or(found[1:]...)
}

// texts returns the strings of every list that is given for a key.
func (s script) texts(key string) (texts []string) {
	for _, list := range regexp.MustCompile(`\b`+key+`["']?\s*:\s*\[(?:`+quoted+`|[^\]"'])*`).FindAllString(string(s), -1) {
		_, list, _ = strings.Cut(list, "[")
		for _, found := range quotedText.FindAllStringSubmatch(list, -1) {
			texts = append(texts, cmp.Or(found[1:]...))
		}
	}
	return texts
}

// object returns the braces that follow a pattern, with what they hold.
func (s script) object(after string) script {
	found := regexp.MustCompile(after + `\s*\{`).FindStringIndex(string(s))
	if found == nil {
		return ""
	}
	s = s[found[1]-1:]
	depth := 0
	for i, r := range s {
		switch r {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return s[:i+1]
			}
		}
	}
	return s
}

var tightColon = regexp.MustCompile(quoted + `|:|\t`)

// fields reads an object of plain data, which is all but YAML.
func (s script) fields() (Fields, *Problem) {
	return parse([]byte(tightColon.ReplaceAllStringFunc(string(s), func(found string) string {
		if len(found) == 1 {
			return strings.TrimSpace(found) + " "
		}
		return strings.ReplaceAll(found, `\'`, "''")
	})), false)
}
