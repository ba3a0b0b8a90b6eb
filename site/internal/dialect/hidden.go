package dialect

import (
	"path"
	"regexp"
	"strings"
	"time"
)

// A Standing says how much of a file may be published.
type Standing int

const (
	// Public files may be pages or attachments.
	Public Standing = iota
	// Partial files are neither, but a page may include their text.
	Partial
	// Private files reach the site in no way.
	Private
)

func when(applies bool, standing Standing) Standing {
	if applies {
		return standing
	}
	return Public
}

// Judge is the one place that decides what is hidden. Before Settle, it knows nothing of front matter.
func (p *Project) Judge(name string) (standing Standing) {
	for part := name; len(p.withheld) > 0; part = path.Dir(part) {
		if p.withheld[part] {
			return Private
		}
		if part == "." {
			break
		}
	}
	for _, judge := range p.judges {
		standing = max(standing, judge(name))
	}
	return standing
}

// judge adds a rule for the files in a folder of the project. The rule gets their paths from that folder.
func (p *Project) judge(folder string, rule func(name string) Standing) {
	p.judges = append(p.judges, func(name string) Standing {
		if name, inside := p.below(folder, name); inside {
			return rule(name)
		}
		return Public
	})
}

// eachPage adds a step of Settle for the tool's pages. The step gets their paths from the tool's folder of pages.
func (p *Project) eachPage(step func(page *Page, name string)) {
	p.settlers = append(p.settlers, func(pages []*Page) {
		for _, page := range pages {
			if name, inside := p.below(p.source, page.File); inside {
				step(page, name)
			}
		}
	})
}

// Settle completes the pages' front matter from the configuration, and notes what it hides.
func (p *Project) Settle(pages []*Page) {
	cascade(p, pages)
	for _, settle := range p.settlers {
		settle(pages)
	}
	for _, page := range pages {
		if isDraft(page.Fields) {
			p.withheld[page.File] = true
		}
	}
	withholdSections(p, pages)
}

var privacyKeys = []string{"published", "publish", "dg-publish", "draft", "private"}

// isDraft reads the keys that any tool has for it. Of a key that is given twice, the more private value counts.
func isDraft(fields Fields) bool {
	for key, value := range fields.All() {
		switch strings.ToLower(key) {
		case "published", "publish", "dg-publish":
			if value.IsFalse() {
				return true
			}
		case "draft", "private":
			if value.IsTrue() {
				return true
			}
		}
	}
	return false
}

// day reads the date that starts a text. It is zero if there is none.
func day(text string) time.Time {
	date, _ := time.Parse(time.DateOnly, text[:min(len(text), len(time.DateOnly))])
	return date
}

func isFuture(date string) bool { return day(date).After(time.Now()) }

var globPart = regexp.MustCompile(`\*\*/|\*+|\?|\\.|\[[!^]?[^\]\[\\]+\]|\{[^{}]*,[^{}]*\}|.`)

// glob compiles a pattern that matches a path, or a folder that holds it. With deep, "*" also matches "/".
func glob(pattern string, deep bool) *regexp.Regexp {
	if compiled, err := regexp.Compile("^" + globExpression(pattern, deep) + "(?:/|$)"); err == nil {
		return compiled
	}
	// A malformed pattern can still be a file's very name.
	return regexp.MustCompile("^" + regexp.QuoteMeta(pattern) + "(?:/|$)")
}

func globExpression(pattern string, deep bool) string {
	return globPart.ReplaceAllStringFunc(pattern, func(part string) string {
		switch {
		case part == "**/":
			return "(?:.*/)?"
		case part == "*" && !deep:
			return "[^/]*"
		case part[0] == '*':
			return ".*"
		case part == "?":
			return "[^/]"
		case len(part) == 1:
		case part[0] == '\\':
			part = part[1:]
		case part[0] == '[':
			return strings.Replace(part, "[!", "[^", 1)
		case part[0] == '{':
			choices := strings.Split(part[1:len(part)-1], ",")
			for i, choice := range choices {
				choices[i] = globExpression(choice, deep)
			}
			return "(?:" + strings.Join(choices, "|") + ")"
		}
		return regexp.QuoteMeta(part)
	})
}

// ignoreList reads patterns as git does: the last that matches decides, and "!" takes a file back.
func ignoreList(patterns []string) func(name string) bool {
	var globs []*regexp.Regexp
	var hides []bool
	for _, pattern := range patterns {
		pattern, _, _ = strings.Cut(" "+pattern, " #")
		pattern, takesBack := strings.CutPrefix(strings.TrimSpace(pattern), "!")
		if pattern = strings.TrimSuffix(pattern, "/"); pattern == "" {
			continue
		}
		if !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		globs, hides = append(globs, glob(strings.TrimLeft(strings.TrimPrefix(pattern, "./"), "/"), false)), append(hides, !takesBack)
	}
	return func(name string) (hidden bool) {
		for i, pattern := range globs {
			if pattern.MatchString(name) {
				hidden = hides[i]
			}
		}
		return hidden
	}
}

// ignore makes private what the patterns match in the tool's folder of pages.
func (p *Project) ignore(patterns []string) {
	ignores := ignoreList(patterns)
	p.judge(p.source, func(name string) Standing { return when(ignores(name), Private) })
}
