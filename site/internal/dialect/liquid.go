package dialect

import (
	"cmp"
	"path"
	"regexp"
	"strings"
)

// liquidSyntax is Jekyll's template language, and as much of MkDocs' and Zola's as looks the same.
var liquidSyntax = []rule{{"{%", inText, liquidTag}, {"{{", inText, liquidValue}}

var (
	liquidAddress = regexp.MustCompile(`^["'](.*)["']\s*\|\s*(?:relative_url|absolute_url|url|prepend:\s*site\.baseurl)$|^site\.(?:baseurl|url)$`)
	liquidField   = regexp.MustCompile(`^(page|site|config)\.([\w.-]+)$`)
	liquidTest    = regexp.MustCompile(`^([\w.-]+)(?:\s*([=!]=)\s*["']?([^"']*)["']?)?$`)
	liquidBranch  = regexp.MustCompile(`\{%-?\s*(if|unless|case|for|elsif|elif|else|endif|endunless|endcase|endfor)\b([^%]*?)-?%\}`)
	// ownTag is a part of a game's rules, which package markdown fills in.
	ownTag = regexp.MustCompile(`^(?:table|ruling|rulings|calculator|figure)\s+\S+$`)
)

func liquidTag(s *scan) bool {
	tag, inside := s.tag("{%", "%}")
	name, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.Trim(inside, "-")), " "), " ")
	switch name {
	case "":
		return false
	case "#":
		return s.skip(len(tag))
	case "comment":
		return s.skipPair(tag, liquidPair(name))
	case "link":
		return s.replace(tag, fromTop(rest))
	case "post_url":
		return s.replace(tag, fromTop("_posts/"+rest))
	case "include", "include_relative", "include_cached", "include-markdown":
		if file := readArguments(rest)["0"]; path.Ext(file) != ".html" {
			return s.include(tag, file, nil)
		}
	case "raw", "highlight":
		return liquidVerbatim(s, tag, name)
	case "if", "unless":
		return liquidChoice(s, tag)
	case "capture", "for", "case":
		s.leaveOut(tag, "Jekyll")
		return s.skipPair("", liquidPair(name))
	case "hint", "tab", "tabs", "endhint", "endtab", "endtabs": // GitBook's
		name, closes := strings.CutPrefix(name, "end")
		return s.shortcode(shortcode{tag, name, "GitBook", readArguments(rest), !closes, closes})
	}
	return s.leaveOut(tag, "Jekyll")
}

func liquidPair(name string) *regexp.Regexp {
	return regexp.MustCompile(`\{%-?\s*(end|)` + name + `\b[^%]*%\}`)
}

func fromTop(name string) string {
	return "/" + destinationEscaper.Replace(strings.TrimPrefix(name, "/"))
}

var liquidVerbatimEnd = regexp.MustCompile(`\{%-?\s*end(?:raw|highlight)\s*-?%\}`)

func liquidVerbatim(s *scan, tag, name string) bool {
	if s.distance("end"+name, 0) < 0 {
		return s.leaveOut(tag, "Jekyll")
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

// liquidChoice shows the branch whose test holds. A test that it cannot decide may guard a secret, so then it shows none.
func liquidChoice(s *scan, tag string) bool {
	rest, chosen := s.rest(), ""
	depth, start, decided := 0, -1, false
	for at := 0; ; {
		next := liquidBranch.FindStringSubmatchIndex(rest[at:])
		if next == nil {
			return s.hideRest(tag)
		}
		word, test := rest[at+next[2]:at+next[3]], strings.TrimSpace(rest[at+next[4]:at+next[5]])
		if !strings.HasPrefix(word, "e") {
			depth++
		}
		if depth == 1 && start >= 0 {
			chosen, start = rest[start:at+next[0]], -1
		}
		if at += next[1]; strings.HasPrefix(word, "end") {
			if depth--; depth == 0 {
				return s.insert(rest[:at], s.file, chosen)
			}
		} else if depth == 1 && !decided {
			holds, known := s.liquidHolds(test)
			if !known {
				s.page.warn(s.line, "left out with all that it holds: only Jekyll can run “%.60s”", tag)
			} else if holds != (word == "unless") {
				start = at
			}
			decided = !known || start >= 0
		}
	}
}

func (s *scan) liquidHolds(test string) (holds, known bool) {
	if test == "" || test == "true" || test == "false" {
		return test != "false", true
	}
	parts := liquidTest.FindStringSubmatch(test)
	if parts == nil {
		return false, false
	}
	value, known := s.liquidLookUp(parts[1])
	if parts[2] == "" {
		return value.Exists() && !value.IsFalse(), known
	}
	return (value.Text() == parts[3]) == (parts[2] == "=="), known
}

// liquidLookUp finds a value of the page's front matter or the site's configuration, if the name is of that kind.
func (s *scan) liquidLookUp(name string) (value Fields, known bool) {
	switch field := liquidField.FindStringSubmatch(name); {
	case field == nil || strings.HasPrefix(name, "site.data."):
		return Fields{}, false
	case name == "page.title":
		return textValue(cmp.Or(s.page.Fields.Get("title").Text(), path.Base(stem(s.page.File)))), true
	case name == "site.title":
		return textValue(cmp.Or(s.project.Title, s.project.folder.Name)), true
	case field[1] == "page":
		return s.page.Fields.Get(strings.Split(strings.TrimPrefix(field[2], "meta."), ".")...), true
	default:
		return s.project.settings.Get(strings.Split(field[2], ".")...), true
	}
}

func liquidValue(s *scan) bool {
	tag, inside := s.tag("{{", "}}")
	if inside = strings.Trim(inside, "- "); inside == "" || ownTag.MatchString(inside) {
		return false
	}
	if address := liquidAddress.FindStringSubmatch(inside); address != nil {
		if address[1] == "" {
			return s.skip(len(tag))
		}
		return s.replace(tag, fromTop(address[1]))
	}
	value, known := s.liquidLookUp(inside)
	if !known {
		value = cmp.Or(s.page.Fields.Get(inside), s.project.settings.Get("extra").Get(strings.Split(inside, ".")...))
	}
	switch {
	case value.IsText() && (known || s.project.templated):
		return s.replace(tag, Escape(s.uncomment(value.Text())))
	case s.project.templated || strings.HasPrefix(inside, "site.") || strings.HasPrefix(inside, "page."):
		return s.leaveOut(tag, "the book's own tool")
	}
	return false
}
