// Package theme reads a book's own templates, to tell what they show: the text of a wrapper, of a page, or of its front matter.
// They are never run, so whatever depends on a choice counts as not shown.
package theme

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
	"github.com/tableside/tableside/site/internal/privacy"
)

// A Kind says how a tool chooses and writes its templates.
type Kind int

const (
	// Other is that of a tool whose pages name no template.
	Other Kind = iota
	// Layouts are named by each page, and include each other.
	Layouts
	// BareLayouts are Layouts that get a page's values without "page.".
	BareLayouts
	// Lookup is for a tool that finds templates by itself, unless a page names one.
	Lookup
	// Components are programs, as in MDX and Vue.
	Components
)

// A Theme is a book's templates. Once they are read, its methods may be called concurrently.
type Theme struct {
	Kind Kind
	// Functions holds the wrappers that are defined in the configuration, which is the file Config.
	Functions input.Fields
	Config    string

	templates []template
	answers   sync.Map
}

type template struct {
	file, text string
	// borrowed says that it came with a theme, and was not written for the book.
	borrowed bool
}

// Read adds the templates in a folder.
func (t *Theme) Read(content *input.Folder, folder string, borrowed bool) {
	extensions := strings.Fields(".html .liquid .njk .hbs .vue .astro .rb")
	// Other tools' scripts are only served, and may be large.
	if t.Kind == Components {
		extensions = slices.Concat(extensions, input.ScriptExtensions, []string{".jsx", ".tsx", ".svelte"})
	} else if t.Kind != Other {
		extensions = append(extensions, ".md")
	}
	for _, file := range content.FilesIn(folder, extensions...) {
		if text, err := content.Text(file); err == nil {
			t.templates = append(t.templates, template{file, text, borrowed})
		}
	}
}

// answer works out the answer to a question once.
func (t *Theme) answer(work func() string, question ...any) string {
	if t.templates == nil && !t.Functions.Exists() {
		return ""
	}
	return parallel.Memo(&t.answers, fmt.Sprintln(question...), work)
}

var (
	htmlLanguage   = regexp.MustCompile(`<html[^>]*\slang=["']([\w-]+)["']`)
	firstParameter = regexp.MustCompile(`\(\s*(\w+)`)
	wrapped        = regexp.MustCompile(`\.Inner(?:Deindent)?\b|\bbody\b`)
	pageText       = regexp.MustCompile(`\.(?:Raw)?Content\b|\bcontent\b`)
	delegates      = regexp.MustCompile(`\{[{%]-?\s*(?:include|partial|template|extends|render|block|define)\b`)
	environment    = regexp.MustCompile(`(?i)environment|IsServer|IsDevelopment|IsProduction|getenv|\bfalse\b`)
	pageValue      = regexp.MustCompile(`\bpage\.|[\s($]\.Param`)
	// looping finds what a loop goes over, which counts as printing it.
	looping      = regexp.MustCompile(`\{[{%]-?\s*(?:range|for\s[^%}]*\sin)\s([^%}]*)`)
	templateName = regexp.MustCompile(`(?m)(?:^layout:|\b(?:include|include_cached|render|extends))\s+["']?([\w./-]+)`)
)

// Language returns the one that the book's own templates give its pages, or "".
func (t *Theme) Language() string {
	for _, one := range t.templates {
		if found := htmlLanguage.FindStringSubmatch(one.text); found != nil && !one.borrowed {
			return found[1]
		}
	}
	return ""
}

// Conceals returns the template for a wrapper, if that does not always print the wrapped text, and otherwise "".
// A wrapper that is known by name is not judged by a borrowed template, which may well gather its text to print it later.
func (t *Theme) Conceals(wrapper string, isKnown bool) string {
	return t.answer(func() string {
		if code := t.Functions.Get(wrapper).Code(); code != "" && !privacy.ProgramPrints(code, firstParameter.FindStringSubmatch(code + "(x")[1]) {
			return t.Config
		}
		plain := func(name string) string { return strings.Join(privacy.Words(name), "") }
		registration := regexp.MustCompile(`register_tag\(?\s*["':]` + regexp.QuoteMeta(wrapper) + `\b`)
		for _, one := range t.templates {
			stem := strings.TrimSuffix(strings.TrimSuffix(input.Stem(one.file), "/index"), ".html")
			var prints bool
			switch {
			case isKnown && one.borrowed:
				continue
			case strings.HasSuffix(strings.ToLower(stem), "shortcodes/"+strings.ToLower(wrapper)):
				prints = privacy.Follow(one.text, wrapped, isKnown).Always
			case t.Kind == Components && plain(path.Base(stem)) == plain(wrapper):
				prints = privacy.ProgramPrints(one.text, `children|<slot\b`)
			case path.Ext(one.file) == ".rb" && registration.MatchString(one.text):
				prints = privacy.ProgramPrints(one.text, "super")
			default:
				continue
			}
			if prints {
				break
			}
			return one.file
		}
		return ""
	}, "conceals", wrapper, isKnown)
}

var (
	quotedText = regexp.MustCompile(`\.Text\b`)
	quotedWord = regexp.MustCompile(`"([\w-]+)"`)
	codeText   = regexp.MustCompile(`\.Inner\b|HighlightCodeBlock`)
)

// hooks lists the book's own templates with which Hugo renders a piece of Markdown, if they do not always print its text.
func (t *Theme) hooks(name string, text *regexp.Regexp) (hooks []template) {
	for _, one := range t.templates {
		if !one.borrowed && one.isNamed("render-"+name+".html") && !delegates.MatchString(one.text) && !privacy.Follow(one.text, text, true).Always {
			hooks = append(hooks, one)
		}
	}
	return hooks
}

// ConcealsCode returns the template for fenced code in a language, if that does not always print the code, and otherwise "".
func (t *Theme) ConcealsCode(language string) string {
	return t.answer(func() string {
		if hooks := t.hooks("codeblock-"+language, codeText); hooks != nil {
			return hooks[0].file
		}
		return ""
	}, "code", language)
}

// ChosenCallouts lists the words that a template for callouts names, if it does not print them all.
func (t *Theme) ChosenCallouts() (kinds []string) {
	for _, one := range slices.Concat(t.hooks("blockquote", quotedText), t.hooks("blockquote-alert", quotedText)) {
		for _, word := range quotedWord.FindAllStringSubmatch(one.text, -1) {
			kinds = append(kinds, strings.ToLower(word[1]))
		}
	}
	return kinds
}

// Tests returns a template that chooses by a key of a page's front matter, or "".
func (t *Theme) Tests(key string) string {
	return t.answer(func() string {
		test := regexp.MustCompile(`(?i)\b(?:if|unless|with|where)\b[^\n}]*[.\s"]` + regexp.QuoteMeta(key) + `\b`)
		for _, one := range t.templates {
			if test.MatchString(one.text) {
				return one.file
			}
		}
		return ""
	}, "tests", key)
}

func (one template) isNamed(name string) bool {
	return name != "" && strings.HasSuffix("/"+input.Stem(one.file), "/"+input.Stem(name))
}

// SilentLayout returns a layout's file if it never prints a page's text, or only for a GM or while writing, and otherwise "".
func (t *Theme) SilentLayout(name string) string {
	if name == "" || t.Kind == Other || t.Kind == Components {
		return ""
	}
	return t.answer(func() string {
		at := slices.IndexFunc(t.templates, func(one template) bool {
			isPiece := privacy.HasWord(path.Dir(one.file), []string{"shortcodes", "partials", "assets", "static"}) || t.Kind == Layouts && !strings.Contains(one.file, "layouts/")
			return !one.borrowed && !isPiece && one.isNamed(name)
		})
		if at < 0 {
			return ""
		}
		text := privacy.Uncommented(t.templates[at].text)
		printing := privacy.Follow(text, pageText, true)
		isGuarded := slices.ContainsFunc(printing.Conditions, func(condition string) bool {
			return !pageValue.MatchString(condition) && (privacy.SoundsPrivate(condition) || environment.MatchString(condition))
		})
		if !printing.Always && (isGuarded || !pageText.MatchString(text) && !delegates.MatchString(text)) {
			return t.templates[at].file
		}
		return ""
	}, "silent", name)
}

// Prints reports whether the templates that a page may use print a key of its front matter, under no condition but the page's own.
func (t *Theme) Prints(layout, key string) bool {
	return t.answer(func() string {
		quoted := regexp.QuoteMeta(key)
		use := regexp.MustCompile(`(?i)\b(?:page|params|meta|extra|frontmatter|data)\??(?:\.` + quoted + `\b|\[["']` + quoted + `["']\])|\.Param\s+"` + quoted + `"`)
		if t.Kind == BareLayouts {
			use = regexp.MustCompile(`(?:^|[\s(])` + quoted + `\b`)
		}
		for _, one := range t.usedBy(layout) {
			// The pattern is slow, and most templates never name the key.
			if !strings.Contains(strings.ToLower(one.text), strings.ToLower(key)) {
				continue
			}
			// A component works its values out in code.
			if !privacy.SoundsSecret(path.Base(one.file)) && use.MatchString(one.text) && (t.Kind == Components || printsFreely(one.text, use)) {
				return one.file
			}
		}
		return ""
	}, "prints", layout, key) != ""
}

func printsFreely(text string, use *regexp.Regexp) bool {
	printing := privacy.Follow(looping.ReplaceAllString(text, "{{ $1 }}$0"), use, false)
	return printing.Always || printing.Conditions != nil && !slices.ContainsFunc(printing.Conditions, func(condition string) bool {
		return privacy.SoundsPrivate(condition) || environment.MatchString(condition) || strings.Contains(strings.ToLower(condition), "site.")
	})
}

// usedBy lists a layout and the templates that it names in its turn, or all of them where the tool chooses.
func (t *Theme) usedBy(layout string) (used []template) {
	if t.Kind != Layouts && t.Kind != BareLayouts {
		return t.templates
	}
	for names := []string{layout}; len(names) > 0; names = names[1:] {
		for _, one := range t.templates {
			if one.isNamed(names[0]) && !slices.Contains(used, one) {
				used = append(used, one)
				for _, found := range templateName.FindAllStringSubmatch(one.text, -1) {
					names = append(names, found[1])
				}
			}
		}
	}
	return used
}
