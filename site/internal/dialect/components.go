package dialect

import (
	"cmp"
	"html"
	"path"
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
	"github.com/tableside/tableside/site/internal/publish"
)

// componentSyntax is that of MDX and Vue, and the containers that their tools share with Pandoc.
var componentSyntax = []rule{
	{":::", atLineStart, directive(":")},
	{"§§§", atLineStart, directive("§")},
	{"import ", atLineStart, mdxStatement},
	{"export ", atLineStart, mdxStatement},
	{"<", inText, component},
	{"{", inText, mdxExpression},
}

const jsString = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|` + "`[^`]*`"

var (
	directiveLine = regexp.MustCompile(`^(?::{3,}|§{3,}) *(?:(\{? *[.#]?)([A-Za-z][\w-]*)\}?(?:\[(.*)\])?(?:\{.*\})? *(.*))?(?m:$)`)
	endingList    = regexp.MustCompile(`\{([^{}]*)\} *$`)
	importLine    = regexp.MustCompile(`^import\s+(?:(\w+)|([^'"]*?))\s*(?:from\s+)?['"]([^'"\n]+)['"];?`)
	exportLine    = regexp.MustCompile(`^export (?:const|function|default|let|async function) *(\w*)`)
	elementTag    = regexp.MustCompile(`^<(/?)([A-Z][\w.]*|[a-z]+(?:-[a-z]+)+)((?:[^<>{}"']|"[^"]*"|'[^']*'|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*?)(/?)>`)
	expression    = regexp.MustCompile(`^\{\s*(?:front[Mm]atter\.([\w.]+)|(?:require|useBaseUrl)\(\s*['"]([^'"]+)['"]\s*\)(?:\.default)?|` +
		`['"]( *)['"]|\{[^{}]*\}|[A-Za-z_][\w.]*(?:\([^{}\n]*\))?)\s*\}`)
	// choice starts an expression that shows its text only sometimes, or not at all.
	choice = regexp.MustCompile(`^\{\s*(?:/[/*]|[^{}<]*?(?:&&|\|\||\?|=>))`)
	// computed starts one that works with a string, a comment or an element, and so may hold text that it does not print.
	// A lone string is printed, and JSON and lists of attributes are not expressions.
	computed  = regexp.MustCompile(`^\{\s*(?:void\b|[\w$!~+([-][^{}]*?(?:` + jsString + `|/[/*]|<[A-Za-z>])|(?:` + jsString + `)\s*[^\s:}])`)
	guard     = regexp.MustCompile(`(?s)^\{\s*front[Mm]atter\.([\w.]+)\s*&&\s*\(?\s*(<.*>)\s*\)?\s*\}$`)
	braces    = regexp.MustCompile(`\{|(\})`)
	jsBraces  = regexp.MustCompile(`[{}]|(?s:/\*.*?\*/)|` + jsString)
	notAStyle = regexp.MustCompile(`[{}"'` + "`]")
)

// directive reads the ":::tip" of Docusaurus, VitePress and Pandoc, and the like with another mark.
func directive(mark string) func(*scan) bool {
	return func(s *scan) bool {
		line, name := s.match(directiveLine), strings.Repeat(mark, 3)
		switch {
		case line == nil:
			return false
		case line[2] == "":
			s.closeTag(name)
			return s.skip(len(line[0]))
		}
		title := cmp.Or(line[3], line[4])
		c := shortcode{tag: line[0], name: line[2], arguments: arguments{"title": title}, opens: true}
		b, known := boxFor(strings.ToLower(c.name), c.arguments)
		if isClass := line[1] != ""; isClass {
			b.title = readArguments(title)["title"]
			c.name = line[1] + c.name // so that every class is judged
		} else if !known {
			b = box{kind: c.name, title: title}
		}
		if list := endingList.FindStringSubmatch(line[0]); list != nil {
			b.attributes, b.title = listAttributes(list[1]), strings.TrimSpace(strings.TrimSuffix(b.title, list[0]))
		}
		return s.concealed(c, `(?m)^[ \t>]*`+mark+`{3,} *(?:[{.#A-Za-z].*|(\n))`) || s.openBox(line[0], name, b)
	}
}

func (s *scan) isMDX() bool {
	return s.project.site.Tool == publish.Docusaurus || fact(s, "mdx", func() bool {
		return strings.EqualFold(path.Ext(s.file), ".mdx") || strings.Contains(s.source, "@theme/")
	})
}

func (p *project) isVue() bool {
	return p.site.Tool == publish.VitePress || p.site.Tool == publish.VuePress
}

func (s *scan) componentRunner() string {
	usual := ""
	if strings.Contains(s.source, "@theme/") {
		usual = "Docusaurus"
	}
	return s.project.runner(usual, publish.Docusaurus, publish.Starlight, publish.VitePress, publish.VuePress)
}

// definitions holds what the page says of its components: the module of each that it imports, or the code of each that it exports.
func (s *scan) definitions(kind string) map[string]string {
	for s.outer != nil && s.outer.file == s.file {
		s = s.outer
	}
	return fact(s, kind, func() map[string]string { return map[string]string{} })
}

var identifier = regexp.MustCompile(`\w+`)

// noteImport reads the import that a text starts with, and returns its length or 0.
func (s *scan) noteImport(text string) int {
	line := importLine.FindStringSubmatch(text)
	if line == nil {
		return 0
	}
	for _, name := range identifier.FindAllString(line[1]+line[2], -1) {
		s.definitions("imports")[name] = line[3]
	}
	return len(line[0])
}

func mdxStatement(s *scan) bool {
	if !s.isMDX() {
		return false
	}
	if length := s.noteImport(s.near()); length > 0 {
		return s.skip(length)
	}
	if s.match(exportLine) == nil {
		return false
	}
	// A statement ends at a blank line outside all its brackets.
	length, depth := 0, 0
	for part := range strings.SplitAfterSeq(s.rest(), "\n\n") {
		length += len(part)
		if depth += strings.Count(part, "{") + strings.Count(part, "[") - strings.Count(part, "}") - strings.Count(part, "]"); depth <= 0 {
			break
		}
	}
	statement := strings.TrimRight(s.rest()[:length], "\n")
	// Statements need no blank line between them.
	for one := range strings.SplitSeq(strings.TrimPrefix(statement, "export "), "\nexport ") {
		if named := exportLine.FindStringSubmatch("export " + one); named != nil {
			s.definitions("exports")[named[1]] = one
		}
	}
	for line := range strings.Lines(statement) {
		s.noteImport(line)
	}
	return s.skip(len(statement))
}

// componentCode returns that of a component which the page defines, or imports from the book's own files.
func (s *scan) componentCode(name string) string {
	module := s.definitions("imports")[name]
	file := s.project.folder.Join(path.Dir(s.file), module)
	if rest, found := strings.CutPrefix(module, "@site/"); found {
		file = s.project.site.Path(rest)
	} else if !strings.HasPrefix(module, ".") {
		return s.definitions("exports")[name]
	}
	for _, stem := range []string{file + "/index", file} {
		for _, extension := range []string{".js", ".jsx", ".ts", ".tsx", ""} {
			if code, err := s.project.folder.Text(stem + extension); err == nil {
				return code
			}
		}
	}
	return ""
}

func component(s *scan) bool {
	if !s.project.isVue() && !s.isMDX() {
		return false
	}
	tag := s.match(elementTag)
	if tag == nil {
		return false
	}
	name, closes := tag[2], tag[1] != ""
	c := shortcode{tag: tag[0], name: name, tool: s.componentRunner(), arguments: readArguments(boundName.ReplaceAllString(tag[3], " $1")), opens: !closes && tag[4] == "", closes: closes}
	pair := `<(/?)` + regexp.QuoteMeta(name) + `(?:\s(?:[^<>]|=>)*)?/?>`
	switch file, plain := s.definitions("imports")[name], strings.ToLower(strings.ReplaceAll(name, "-", "")); {
	case input.IsMarkdown(file) && !closes:
		return s.include(tag[0], strings.TrimPrefix(file, "@site/"), nil)
	case c.opens && linkName.MatchString(plain) && c.first("to", "href") != "" && !hidingMarks.MatchString(tag[0]) && !privacy.SoundsPrivate(name):
		s.open = append(s.open[max(len(s.open)-input.MaxNesting, 0):], openTag{name: name, ending: "</a>"})
		return s.replace(tag[0], `<a href="`+html.EscapeString(linkOf(c.first("to", "href")))+`">`)
	case c.opens && strings.HasPrefix(s.rest()[len(tag[0]):], "</"):
		c.opens = false
	case strings.HasSuffix(plain, "icon") && c.opens && s.distance("</"+name, 0) > 0: // its text is the icon's name
		return s.skipPair(tag[0], regexp.MustCompile(pair))
	case c.opens:
		c.template = s.componentCode(name)
		// In Vue, as in HTML, a tag need not be closed.
		c.opens = s.distance("</"+name, 0) > 0 || privacy.SoundsPrivate(name)
	}
	return s.concealed(c, pair) || s.shortcode(c)
}

var (
	// boundName is that of an attribute whose value Vue works out.
	boundName = regexp.MustCompile(`\s:(to|href)\b`)
	linkName  = regexp.MustCompile(`(?:link|button|btn)$`)
	routePath = regexp.MustCompile(`^\{\s*path:\s*['"]([^'"]*)`)
)

// linkOf reads a router's link, which may be an object with a path.
func linkOf(to string) string {
	if route := routePath.FindStringSubmatch(to); route != nil {
		return route[1]
	}
	return to
}

func mdxExpression(s *scan) bool {
	if !s.isMDX() {
		return false
	}
	found, inAttribute := s.match(expression), s.at > 0 && s.source[s.at-1] == '='
	if found == nil && (inAttribute || s.match(choice) != nil || s.match(computed) != nil) {
		length := s.expressionLength()
		if length < 0 {
			return s.hideRest("{")
		}
		found = []string{s.rest()[:length], "", "", ""}
	}
	switch {
	case found == nil || ownTag.MatchString(strings.Trim(found[0], "{} ")):
		return false
	case inAttribute:
		return s.mdxAttribute(found[0], found[2])
	case found[1] != "":
		return s.replace(found[0], Escape(s.page.Fields.Get(strings.Split(found[1], ".")...).Text()))
	case found[3] != "":
		return s.replace(found[0], " ")
	}
	if guarded := guard.FindStringSubmatch(found[0]); guarded != nil && !strings.Contains(guarded[2], "&&") {
		if (value{Fields: s.page.Fields.Get(strings.Split(guarded[1], ".")...)}).isTrue(jinja) {
			return s.insert(found[0], s.file, guarded[2])
		}
		return s.skip(len(found[0]))
	}
	if strings.Contains(found[0], "<") {
		s.warn("left out with all that it holds: only "+s.componentRunner()+" can run %s", choice.FindString(found[0]))
		return s.skip(len(found[0]))
	}
	return s.leaveOut(found[0], s.componentRunner())
}

// expressionLength measures to the brace that closes this one, or is -1. A quote may start a string,
// in which a brace is only text, or be an apostrophe in an element. The longer reading counts.
func (s *scan) expressionLength() int {
	length, _ := s.pairLength("{", braces)
	depth, near := 0, s.source[s.at:min(len(s.source), s.at+max(length, 0)+longestTag)]
	for at := 0; length >= 0; {
		next := jsBraces.FindStringIndex(near[at:])
		if next == nil {
			break
		}
		switch near[at+next[0]] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if at += next[1]; depth == 0 {
			return max(length, at)
		}
	}
	return length
}

// mdxAttribute spells the value of an element's attribute as HTML's. One that may hide the element does.
func (s *scan) mdxAttribute(code, file string) bool {
	text := cmp.Or(file, s.definitions("imports")[strings.Trim(code, "{} ")])
	switch before := s.source[:s.at]; {
	case strings.HasSuffix(before, "style="):
		if style := code + s.definitions("exports")[strings.Trim(code, "{} ")]; hidingValue.MatchString(style) {
			text = "display:none"
		}
	case strings.HasSuffix(before, "className="):
		text = strings.Join(identifier.FindAllString(notAStyle.ReplaceAllString(code, " "), -1), " ")
	case strings.HasSuffix(before, "hidden=") && code == "{false}" && strings.HasSuffix(string(s.lineSoFar()), "hidden="):
		s.retract(len("hidden="))
		return s.skip(len(code))
	}
	return s.replace(code, `"`+text+`"`)
}

var (
	hidingValue    = regexp.MustCompile(`display\W*:[^,]*none|visibility\W*:[^,]*hidden`)
	vitePressPiece = regexp.MustCompile(`^(.*?)(?:#([^{]+))?(?:\{(\d*)[,-](\d*)\})?$`)
)

// vitePressInclude includes a file, a region of it, or some of its lines.
func vitePressInclude(s *scan) bool {
	tag, inside := s.tag("<!--", "-->")
	if tag == "" || !s.project.isVue() {
		return false
	}
	piece := vitePressPiece.FindStringSubmatch(strings.TrimSpace(strings.TrimPrefix(inside, "@include:")))
	return piece != nil && s.include(tag, strings.TrimLeft(piece[1], "@"), func(text string) string {
		if name := regexp.QuoteMeta(piece[2]); name != "" {
			text = section(text, piece[2], `#?region `+name+`(?:\s|-->)`, `#?endregion(?: `+name+`)?\s*(?:-->|\n)`)
		}
		return someLines(text, piece[3], piece[4])
	})
}
