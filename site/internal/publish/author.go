package publish

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
)

// A selection is what one tableside.yaml says of the files in its folder.
type selection struct {
	d            *Decision
	file, folder string
	// patterns is nil without "publish".
	patterns []*pattern
	// icon is the file that it names as the site's icon, or "".
	icon string
}

// A pattern is an item of "publish".
type pattern struct {
	text    string
	excepts bool
	matches glob.Matcher
	// base is the file or folder that it names before any wildcard.
	base string
	// overrules holds, for each rule, whether the pattern sets it aside.
	overrules sync.Map
}

// readSelections reads each tableside.yaml of the project, the deepest first.
func (d *Decision) readSelections(top string) error {
	folders := slices.Concat(d.roots, []string{"."})
	slices.Reverse(folders[:len(d.roots)])
	for _, above := range d.Folder.Above() {
		if d.Folder.Holds(top, above) {
			folders = append(folders, above)
		}
	}
	for _, folder := range folders {
		file := d.newSite("", folder).Find([]string{".yaml", ".yml"}, "tableside")
		if file == "" {
			continue
		}
		settings, err := d.Folder.OwnSettings(file)
		if err != nil {
			return err
		}
		s := &selection{d: d, file: file, folder: folder}
		if icon := settings.Get("icon").Text(); icon != "" && folder == "." && !input.IsMarkdown(icon) {
			s.icon = d.Folder.Join(icon)
		}
		if s.patterns, err = readPatterns(file, settings); err != nil {
			return err
		}
		d.selections = append(d.selections, s)
	}
	return nil
}

// readPatterns reads "publish". Each mistake is a Problem within the error.
func readPatterns(file string, settings input.Fields) (patterns []*pattern, err error) {
	const example = `such as publish: ["rules/**", "!rules/gm/**"]`
	for key, list := range settings.All() {
		if !strings.EqualFold(key, "publish") {
			continue
		}
		if list.Items() == nil {
			return nil, input.Problemf(file, max(list.Line(), 1), "“publish” is empty; list the files to publish, %s", example)
		}
		for _, item := range list.Items() {
			text, excepts := strings.CutPrefix(patternText(item.Node()), "!")
			text = glob.Plain(strings.ReplaceAll(text, `\`, "/"))
			if text == "." {
				text = "**"
			}
			if !item.IsText() || item.IsBare() && item.IsOneOf("true", "false") || text == "" || !doublestar.ValidatePattern(text) {
				err = errors.Join(err, input.Problemf(file, item.Line(), "each item of “publish” must be a path or a glob, %s", example))
				continue
			}
			p := &pattern{text: text, excepts: excepts, matches: glob.OrFolder(glob.Path(text)), base: text}
			if excepts {
				// A slip in an exception would leak, so it is read as widely as it may have been meant.
				wide := glob.OrFolder(glob.Path(glob.AtAnyDepth(strings.ToLower(text))))
				exact := p.matches
				p.matches = func(name string) bool { return exact(name) || wide(strings.ToLower(name)) }
			} else if strings.ContainsAny(text, "*?[{") {
				p.base, _ = doublestar.SplitPattern(text)
			}
			patterns = append(patterns, p)
		}
	}
	return patterns, err
}

// patternText puts together an exception without quotes, which YAML takes for a tag.
func patternText(node *yaml.Node) string {
	if strings.HasPrefix(node.Tag, "!") && !strings.HasPrefix(node.Tag, "!!") {
		return strings.TrimSpace(node.Tag + " " + node.Value)
	}
	return strings.TrimSpace(node.Value)
}

// selectionFor returns the nearest "publish" that is about a file, or nil.
func (d *Decision) selectionFor(name string) *selection {
	for _, s := range d.selections {
		if s.patterns != nil && (d.Folder.Holds(s.folder, name) || s.folder == ".") {
			return s
		}
	}
	return nil
}

// match returns the last pattern that matches a file, or nil, and whether the file is in the selection's folder.
func (s *selection) match(file string) (last *pattern, inside bool) {
	name, inside := s.d.Folder.Below(s.folder, file)
	if !inside {
		name = file
	}
	for _, p := range s.patterns {
		if (inside || p.excepts) && p.matches(name) {
			last = p
		}
	}
	return last, inside
}

func (s *selection) onlyExceptions() bool {
	return !slices.ContainsFunc(s.patterns, func(p *pattern) bool { return !p.excepts })
}

// isOverruled reports whether the author has named a file or folder all of whose pages a rule hides.
// A wider pattern leaves the rule in force, so that "**" does not publish what the tool excludes.
func (d *Decision) isOverruled(number int, judge rule, name string) bool {
	chosen := d.selectionFor(name)
	if chosen == nil {
		return false
	}
	relative, inside := d.Folder.Below(chosen.folder, name)
	return inside && slices.ContainsFunc(chosen.patterns, func(p *pattern) bool {
		return !p.excepts && p.matches(relative) && parallel.Memo(&p.overrules, strconv.Itoa(number), func() bool {
			base := d.Folder.Join(chosen.folder, p.base)
			named := d.pagesIn(base)
			if named == nil && path.Clean(p.base) == relative {
				return true
			}
			return named != nil && !slices.ContainsFunc(named, func(page string) bool { return judge(page).Standing == Public })
		})
	})
}
