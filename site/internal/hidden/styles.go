package hidden

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/cascadia"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/net/html"

	"github.com/tableside/tableside/site/internal/parallel"
)

// Styles are the selectors of a style sheet's rules that hide. A later rule that shows the same element takes nothing back.
type Styles []cascadia.Sel

// ReadStyles reads a page's own style sheet.
func ReadStyles(sheet string) (styles Styles) {
	for _, selector := range hidingSelectors(sheet) {
		// What it starts from may be outside the page's text.
		if subject := subjectOf(selector); isPrivateName(subject) {
			selector = subject
		}
		styles = styles.with(selector)
	}
	return styles
}

// Sheets remembers the style sheets that it has read, since every page of a book may link to the same ones.
// It may be used concurrently.
type Sheets struct{ byText sync.Map }

func (s *Sheets) read(sheet string) Styles {
	return parallel.Memo(&s.byText, sheet, func() Styles { return ReadStyles(sheet) })
}

var importRule = regexp.MustCompile(`@import\s*(?:url\(\s*)?["']?([^"'()\s;]+)["']?\s*\)?([^;{}\n]*);`)

// withImports adds to a sheet, which is in a folder, those that it imports.
func withImports(sheet, folder string, linked func(address string) string) string {
	const most = 20
	sheets, folders := []string{sheet}, []string{folder}
	for i := 0; i < len(sheets); i++ {
		for _, rule := range importRule.FindAllStringSubmatch(sheets[i], -1) {
			address := rule[1]
			if !path.IsAbs(address) {
				address = path.Join(folders[i], address)
			}
			if len(sheets) < most && !isForPrint(rule[2]) {
				sheets, folders = append(sheets, linked(address)), append(folders, path.Dir(address))
			}
		}
	}
	return strings.Join(sheets, "\n")
}

// showingClass shows an element again at some width, or in print, as "d-md-block" and "md:block" do.
var showingClass = regexp.MustCompile(`^(?:d-(?:sm|md|lg|xx?l|print)-|[\w-]+:(?:sl-)?)(?:block|inline|flex|grid|table|visible)`)

// HasHidingClass reports a class by which mdBook and the common themes hide an element. Their style sheets are not in the book.
func HasHidingClass(list string) bool {
	classes := strings.Fields(list)
	return !slices.ContainsFunc(classes, showingClass.MatchString) && slices.ContainsFunc(classes, func(class string) bool {
		return slices.Contains([]string{"hidden", "d-none", "is-hidden", "sl-hidden", "invisible"}, class)
	})
}

// WithBraces respells a sheet of Stylus or Sass, whose blocks are only indented, as one with braces.
func WithBraces(sheet string) string {
	var lines []string
	for line := range strings.Lines(lineComment.ReplaceAllString(sheet, "$1")) {
		if line = strings.TrimRight(line, " \t\n{};"); line != "" {
			lines = append(lines, line)
		}
	}
	depth := func(i int) int {
		if i == len(lines) {
			return 0
		}
		return len(lines[i]) - len(strings.TrimLeft(lines[i], " \t"))
	}
	var out strings.Builder
	var open []int
	for i, line := range lines {
		switch line = strings.TrimSpace(line); {
		case depth(i+1) > depth(i):
			out.WriteString(line + " {\n")
			open = append(open, depth(i))
		case strings.Contains(line, "{"):
			out.WriteString(line + "}\n")
		case strings.ContainsAny(line[:1], ".#[&"): // one of several selectors
			out.WriteString(strings.TrimSuffix(line, ",") + ",\n")
		default:
			out.WriteString(bareProperty.ReplaceAllString(line, "$1:") + ";\n")
		}
		for ; len(open) > 0 && depth(i+1) <= open[len(open)-1]; open = open[:len(open)-1] {
			out.WriteString("}\n")
		}
	}
	return out.String()
}

var bareProperty = regexp.MustCompile(`^([\w-]+)[ \t:]+`)

// ReadSiteStyles keeps only the rules for names that sound private. A theme hides much that its scripts then show.
func ReadSiteStyles(sheets []string) (styles Styles) {
	for _, sheet := range sheets {
		for _, selector := range hidingSelectors(sheet) {
			if subject := subjectOf(selector); isPrivateName(subject) {
				styles = styles.with(subject)
			}
		}
	}
	return styles
}

var (
	lastCompound = regexp.MustCompile(`(?:\[[^\]]*\]|\([^()]*\)|[^\s>+~])+$`)
	anyOf        = regexp.MustCompile(`:(?:is|where|global|deep)\(([^()]*)\)`)
	lineComment  = regexp.MustCompile(`(?m)(^|[\s;{}])//.*`)
)

func subjectOf(selector string) string { return lastCompound.FindString(selector) }

func (s Styles) with(selector string) Styles {
	const most = 2000
	// The library does not know these, which only group.
	if group := anyOf.FindStringSubmatchIndex(selector); group != nil {
		for choice := range strings.SplitSeq(selector[group[2]:group[3]], ",") {
			if len(s) < most && strings.Count(selector, "(") < 5 {
				s = s.with(selector[:group[0]] + strings.TrimSpace(choice) + selector[group[1]:])
			}
		}
		return s
	}
	// A selector that cannot be read, such as that of a ::before, hides no element.
	if compiled, err := cascadia.Parse(selector); err == nil {
		return append(s, compiled)
	}
	return s
}

func (s Styles) hide(element *html.Node) bool {
	return slices.ContainsFunc(s, func(selector cascadia.Sel) bool { return selector.Match(element) })
}

var everyWidth = regexp.MustCompile(`\(\s*(?:min-width\s*:|width\s*>=?)\s*[01](?:px|r?em)?\s*\)`)

// isForPrint reports a medium that not every reader has, so that what it hides is shown to some.
func isForPrint(media string) bool {
	media = everyWidth.ReplaceAllString(strings.ToLower(media), "")
	return strings.Contains(media, "(") || strings.Contains(media, "print") && !strings.Contains(media, "screen") && !strings.Contains(media, "not ")
}

func hidingSelectors(sheet string) (selectors []string) {
	if lower := strings.ToLower(sheet); !strings.Contains(lower, "display") && !strings.Contains(lower, "visibility") {
		return nil
	}
	// open holds the selectors of each block that has not ended, which are nil within a medium that does not count.
	open := [][]string{{""}}
	sheet = lineComment.ReplaceAllString(sheet, "$1")
	for parser := css.NewParser(parse.NewInputString(sheet), false); ; {
		grammar, _, name := parser.Next()
		last := open[len(open)-1]
		switch grammar {
		case css.ErrorGrammar:
			if !parser.HasParseError() {
				return selectors
			}
		case css.BeginAtRuleGrammar:
			if rule := strings.ToLower(string(name)); rule == "@media" && isForPrint(textOf(parser.Values())) || strings.HasSuffix(rule, "keyframes") {
				last = nil
			}
			open = append(open, last)
		case css.BeginRulesetGrammar:
			open = append(open, nested(last, parser.Values()))
		case css.EndAtRuleGrammar, css.EndRulesetGrammar:
			open = open[:max(len(open)-1, 1)]
		case css.DeclarationGrammar:
			if hides(string(name), textOf(parser.Values())) {
				selectors = append(selectors, last...)
			}
		default:
		}
	}
}

// nested returns a rule's selectors, each within each of those of the rule around it.
func nested(outer []string, tokens []css.Token) (selectors []string) {
	const most = 200
	depth, start := 0, 0
	for i, token := range append(slices.Clip(tokens), css.Token{TokenType: css.CommaToken}) {
		switch token.TokenType {
		case css.FunctionToken, css.LeftParenthesisToken:
			depth++
		case css.RightParenthesisToken:
			depth--
		case css.CommaToken:
			if depth > 0 {
				continue
			}
			own := textOf(tokens[start:i])
			own = strings.TrimSpace(own[strings.LastIndexByte(own, ';')+1:]) // after one of Sass's variables
			if start = i + 1; !strings.Contains(own, "&") {
				own = "& " + own
			}
			for _, around := range outer[:min(len(outer), most)] {
				if len(around) < 10*most {
					selectors = append(selectors, strings.TrimSpace(strings.Replace(own, "&", around, 1)))
				}
			}
		default:
		}
	}
	return selectors
}

func textOf(tokens []css.Token) string {
	var text strings.Builder
	for _, token := range tokens {
		text.Write(token.Data)
	}
	return strings.TrimSpace(text.String())
}

func hides(property, value string) bool {
	value, _, _ = strings.Cut(strings.ToLower(value), "!")
	switch value = strings.Trim(value, `"' `); strings.ToLower(property) {
	case "display":
		// What a variable holds may be set anywhere, so it is taken to hide.
		return value == "none" || strings.HasPrefix(value, "var(")
	case "visibility", "content-visibility":
		return value == "hidden" || value == "collapse"
	}
	return false
}

func hidesInline(style string) bool {
	for parser := css.NewParser(parse.NewInputString(strings.Trim(style, "{}")), true); ; {
		grammar, _, name := parser.Next()
		if grammar == css.DeclarationGrammar && hides(string(name), textOf(parser.Values())) {
			return true
		}
		if grammar == css.ErrorGrammar && !parser.HasParseError() {
			return false
		}
	}
}
