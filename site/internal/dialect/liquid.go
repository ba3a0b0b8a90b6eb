package dialect

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

// These are Jekyll's template language, and as much of Jinja, Nunjucks and GitBook's as looks the same.
var (
	liquidTemplates = []rule{runs("{%", liquidControl, liquid, jinja), runs("{{", liquidOutput, liquid, jinja)}
	liquidSyntax    = []rule{runs("{%", liquidVerbatim, liquid, jinja), {"{%", inText, liquidWrapper}, {"{{", inText, liquidLeftover}}
)

// liquidInert is a block in which a tag ends nothing.
const liquidInert = `\{%-?\s*raw\s*-?%\}.*?endraw|\{%-?\s*comment\b.*?endcomment`

var (
	liquidBranch      = regexp.MustCompile(`(?s)\{%-?\s*(if|unless|case|for|elsif|elif|else|endif|endunless|endcase|endfor)\b(.*?)-?%\}|` + liquidInert)
	liquidAssignment  = regexp.MustCompile(`(?s)^([\w-]+)\s*=(.*)`)
	liquidAssigned    = regexp.MustCompile(`\b(?:assign|capture|set)\s+([\w-]+)`)
	liquidParameter   = regexp.MustCompile(`([\w-]+)\s*[=:]\s*("(?:[^"\\]|\\.)*"|'[^']*'|[\w.-]+)`)
	liquidVerbatimEnd = regexp.MustCompile(`\{%-?\s*end(?:raw|highlight)\s*-?%\}`)
	// ownTag is a part of a game's rules, which package markdown fills in.
	ownTag = regexp.MustCompile(`^(?:table|ruling|rulings|calculator|figure)\s+\S+$`)
)

// liquidTag reads the tag that starts here. Its name is "" if there is none.
func (s *scan) liquidTag() (tag, name, rest string) {
	tag, inside := s.tag("{%", "%}")
	inside = strings.Trim(inside, "- \t\n")
	end := strings.IndexAny(inside+" ", " \t\n")
	return tag, inside[:end], strings.TrimSpace(inside[end:])
}

func (s *scan) liquidRunner() string {
	return s.project.runner("Jekyll", publish.Jekyll, publish.Eleventy, publish.MkDocs, publish.GitBook, publish.Zola, publish.Starlight)
}

func liquidPair(name string) string {
	return `(?s)\{%-?\s*(end|/|)` + regexp.QuoteMeta(name) + `(?:\s.*?)??-?%\}`
}

var liquidClosing = regexp.MustCompile(`\{%-?\s*(?:end|/)([\w-]+)`)

// liquidBlock reads a tag as a wrapper, which it is if a tag that ends it follows.
func (s *scan) liquidBlock(tag, name, rest string) shortcode {
	return shortcode{tag: tag, name: name, tool: s.liquidRunner(), arguments: readArguments(rest), opens: s.lastClosing(liquidClosing, name) > s.at}
}

// liquidControl runs the tags that choose what is shown, and leaves the others for the next pass.
func liquidControl(s *scan) bool {
	tag, name, rest := s.liquidTag()
	switch name {
	case "":
		// A comment may be longer than any other tag.
		return s.match(longComment) != nil && comment("{%", "%}")(s)
	case "comment":
		return s.skipPair(tag, regexp.MustCompile(liquidPair(name)))
	case "raw":
		if end := s.distance("endraw", 0); end > 0 {
			s.keep(end)
			return true
		}
	case "link":
		return s.replace(tag, fromTop(rest))
	case "post_url":
		return s.replace(tag, fromTop("posts/"+rest))
	case "include", "include_relative", "include_cached", "include-markdown", "render":
		return s.liquidInclude(tag, name, rest)
	case "if", "unless":
		return s.liquidChoice(tag)
	case "assign", "set", "capture":
		return s.liquidAssign(tag, name, rest)
	case "for", "case", "tablerow", "macro", "call":
		if name != "macro" { // which prints nothing where it is defined
			s.warn("left out with all that it holds: only "+s.liquidRunner()+" can run %s", tag)
		}
		start := s.at
		defer func() { s.forgetAssigned(s.source[start:s.at]) }()
		return s.skipPair(tag, regexp.MustCompile(liquidPair(name)))
	case "liquid":
		s.forgetAssigned(rest)
		s.warn("left out: only "+s.liquidRunner()+" can run %s", "{% liquid %}")
		return s.skip(len(tag))
	}
	if name[0] == '#' {
		return s.skip(len(tag))
	}
	return s.concealed(s.liquidBlock(tag, name, rest), liquidPair(name))
}

var longComment = regexp.MustCompile(`^\{%-?\s*#`)

func fromTop(name string) string {
	return "/" + destinationEscaper.Replace(strings.TrimPrefix(name, "/"))
}

func (s *scan) liquidInclude(tag, name, rest string) bool {
	values := readArguments(rest)
	file := values["0"]
	if name != "include" && name != "include_cached" && name != "render" || s.project.site.Tool == publish.GitBook {
		file = "./" + file
	}
	if strings.EqualFold(path.Ext(file), ".svg") {
		return s.replace(tag, "!"+markdownLink("", file))
	}
	parameters := map[string]value{}
	for _, found := range liquidParameter.FindAllStringSubmatch(rest, -1) {
		parameters[found[1]] = s.evaluate(found[2])
	}
	defer func(outer map[string]value) { s.parameters = outer }(s.parameters)
	s.parameters = parameters
	if start, end := values["start"], values["end"]; start+end != "" && s.project.site.Tool != publish.Jekyll {
		return s.include(tag, file, between(start, end))
	}
	return s.include(tag, file, nil)
}

func (s *scan) liquidAssign(tag, name, rest string) bool {
	if s.variables == nil {
		s.variables = map[string]value{}
	}
	if assigned := liquidAssignment.FindStringSubmatch(rest); assigned != nil {
		s.variables[assigned[1]] = s.evaluate(assigned[2])
		return s.skipTag(len(tag))
	}
	length, inside := s.pairLength(tag, regexp.MustCompile(liquidPair(name)))
	if length < 0 {
		return s.hideRest(tag)
	}
	// It is run now, with the variables as they stand, into a draft of its own.
	outer := s.draft
	s.draft = &draft{job: s.job, line: s.line, blank: true}
	start := s.at
	s.skip(len(tag))
	s.nested(start + inside)
	s.variables[strings.Trim(rest, `"'`)] = value{Fields: input.TextValue(string(s.text)), quoted: true, isSource: true}
	s.draft = outer
	return s.skipTag(start + length - s.at)
}

// skipTag skips a tag that prints nothing, and the space that a "-" in it trims. Among a table's rows, its line goes too.
func (s *scan) skipTag(length int) bool {
	tag := s.rest()[:length]
	s.skip(length)
	isRow := s.blank && s.start > 1 && s.text[s.start-2] == '|'
	if strings.HasSuffix(tag, "-%}") || isRow || strings.HasPrefix(tag, "{%-") && s.blank {
		if line := s.restOfLine(); strings.TrimSpace(line) == "" && s.blank {
			s.retract(len(s.lineSoFar()))
			s.skip(min(len(line)+1, len(s.rest())))
		}
	}
	return true
}

// forgetAssigned makes unknown the variables that a template which is not run may set.
func (s *scan) forgetAssigned(template string) {
	for _, found := range liquidAssigned.FindAllStringSubmatch(template, -1) {
		if s.variables == nil {
			s.variables = map[string]value{}
		}
		s.variables[found[1]] = unknownValue
	}
}

// liquidChoice shows the branch whose test holds. A test that it cannot decide may guard a secret, so then it shows none.
func (s *scan) liquidChoice(tag string) bool {
	type span struct{ start, end int }
	var chosen span
	depth, decided := 0, false
	for at := s.at; ; {
		next := liquidBranch.FindStringSubmatchIndex(s.source[at:])
		if next == nil {
			return s.hideRest(tag)
		}
		if next[2] < 0 {
			at += next[1]
			continue
		}
		word, test := s.source[at+next[2]:at+next[3]], strings.TrimSpace(s.source[at+next[4]:at+next[5]])
		if !strings.HasPrefix(word, "e") {
			depth++
		}
		if depth == 1 && chosen.start > 0 && chosen.end == 0 {
			chosen.end = at + next[0]
		}
		if at += next[1]; strings.HasPrefix(word, "end") {
			if depth--; depth > 0 {
				continue
			}
			if chosen.start > 0 {
				s.skipTag(chosen.start - s.at)
				s.nested(max(chosen.end, s.at))
			} else if decided {
				s.forgetAssigned(s.source[s.at:at])
			}
			return s.skipTag(at - s.at)
		} else if depth == 1 && !decided {
			holds, known := s.holds(test)
			if !known {
				s.warn("left out with all that it holds: only "+s.liquidRunner()+" can run %s", tag)
			} else if holds != (word == "unless") {
				chosen.start = at
			}
			decided = !known || chosen.start > 0
		}
	}
}

// liquidOutput prints a value that can be worked out, and leaves any other for the next pass.
func liquidOutput(s *scan) bool {
	tag, inside := s.tag("{{", "}}")
	if inside = strings.Trim(inside, "- "); inside == "" || ownTag.MatchString(inside) {
		return false
	}
	v := s.evaluate(inside)
	isSurelyLiquid := s.project.template == liquid || s.project.template == jinja || liquidSign.MatchString(inside) || s.variables[identifier.FindString(inside)].Exists()
	switch text := v.Raw(); {
	case v.unknown || !isSurelyLiquid || !v.IsText() && (v.Exists() || !strings.HasPrefix(inside, "include.")):
		return false
	case v.isBlock && !strings.HasPrefix(strings.TrimSpace(string(s.lineSoFar())), "|"):
		s.putBlock(dedented(s.uncomment(text)))
	case v.isSource || s.at < s.code:
		s.indented(func() { s.put(strings.Trim(s.uncomment(text), "\n")) })
	default:
		s.put(Escape(s.uncomment(v.Text())))
	}
	if len(s.text) > maxRewritten {
		s.fail(tooLarge)
	}
	return s.skip(len(tag))
}

var liquidSign = regexp.MustCompile(`^(?:site|page|include|config|\$frontmatter)\.|^["'].*["']\s*\|`)

// putBlock writes Markdown between blank lines, so that it is read even within HTML.
func (s *scan) putBlock(text string) {
	s.indented(func() {
		if !s.blank {
			s.put("\n")
		}
		s.put("\n" + text + "\n")
		if strings.TrimSpace(s.restOfLine()[strings.Index(s.restOfLine()+"}}", "}}"):]) != "}}" {
			s.put("\n")
		}
	})
}

// dedented removes the blank lines around a text, and the indentation that all its lines share.
func dedented(text string) string {
	lines := strings.Split(strings.TrimRight(strings.TrimLeft(text, "\n"), " \t\n"), "\n")
	shared := len(text)
	for _, line := range lines {
		if trimmed := strings.TrimLeft(line, " "); trimmed != "" {
			shared = min(shared, len(line)-len(trimmed))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return strings.Join(lines, "\n")
}

func liquidVerbatim(s *scan) bool {
	tag, name, _ := s.liquidTag()
	if name != "raw" && name != "highlight" || s.distance("end"+name, 0) < 0 {
		return false
	}
	end := liquidVerbatimEnd.FindStringIndex(s.rest()[len(tag):])
	if end == nil {
		return s.hideRest(tag)
	}
	text := s.rest()[len(tag):][:end[0]]
	if name == "highlight" {
		text = "```" + text + "```"
	}
	return s.replace(s.rest()[:len(tag)+end[1]], text)
}

func liquidWrapper(s *scan) bool {
	tag, name, rest := s.liquidTag()
	if name == "" {
		return false
	}
	for _, mark := range []string{"end", "/"} {
		inner, found := strings.CutPrefix(name, mark)
		if found && slices.ContainsFunc(s.open, func(open openTag) bool { return open.name == inner }) {
			return s.shortcode(shortcode{tag: tag, name: inner, closes: true})
		}
	}
	return s.shortcode(s.liquidBlock(tag, name, rest))
}

// liquidLeftover leaves out a value that could not be worked out. In most books, braces may be only text.
func liquidLeftover(s *scan) bool {
	tag, inside := s.tag("{{", "}}")
	if inside = strings.Trim(inside, "- "); inside == "" || ownTag.MatchString(inside) {
		return false
	}
	isTemplate := s.project.template == liquid || s.project.template == jinja || s.project.isVue() || liquidSign.MatchString(inside)
	return isTemplate && s.leaveOut(tag, s.project.runner("", publish.Jekyll, publish.Eleventy, publish.MkDocs, publish.VitePress, publish.VuePress))
}
