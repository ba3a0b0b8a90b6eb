package publish

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/site/internal/foreign"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

// stopIfInDoubt fails for each doubt about pages that the author has not decided on.
func (d *Decision) stopIfInDoubt() error {
	var doubts []error
	if unread := d.unreadIgnoreFile.Load(); unread != nil {
		s := d.newSite("", ".")
		s.doubtIf(*unread)
		d.all = append(d.all, s)
	}
	isUndecided := func(f File) bool { return f.IsPage() && d.selectionFor(f.Name) == nil }
	for _, s := range d.all {
		// A faulty configuration may also have misled the search for its pages.
		bears := func(f File) bool {
			_, inside := s.Name(f.Name)
			return isUndecided(f) && (inside && f.Standing == Public || slices.Contains(d.Sites, s) || s.unreadable && d.Folder.Holds(s.Root, "."))
		}
		if s.doubts == nil || !slices.ContainsFunc(d.Files, bears) || d.selectionFor(path.Join(s.Pages, anyPageName)) != nil {
			continue
		}
		for _, doubt := range s.doubts {
			if !slices.Contains(doubts, error(doubt)) {
				doubts = append(doubts, doubt)
			}
		}
	}
	if doubts == nil {
		return nil
	}
	return errors.Join(append(doubts, fmt.Errorf(
		"Nothing was published. To decide yourself, put a line like this in tableside.yaml, in the content folder, "+
			"with a “!” pattern for each private file or folder. Then check it with “tableside list”.\n\npublish: [%s]", d.suggestion()))...)
}

// suggestion lists the folders that the tools publish, and as exceptions whatever in them has a name that sounds private.
func (d *Decision) suggestion() string {
	var patterns []string
	add := func(pattern string) {
		const most = 12
		if pattern = strconv.Quote(pattern); !slices.Contains(patterns, pattern) && len(patterns) < most {
			patterns = append(patterns, pattern)
		}
	}
	var folders []string
	for _, s := range d.Sites {
		folders = slices.Concat(folders, s.folders(), s.Static)
	}
	if len(d.foreignPages) > 0 {
		folders = d.foreignPages
	}
	for _, folder := range folders {
		if d.Folder.Holds(folder, ".") {
			add("**")
		} else if d.Folder.Holds(".", folder) && d.Folder.Has(folder) && !slices.Contains(patterns, `"**"`) {
			add(folder + "/**")
		}
	}
	for _, f := range d.Files {
		parts := strings.Split(f.Name, "/")
		if at := slices.IndexFunc(parts, privacy.SoundsPrivate); at >= 0 && f.IsPage() && f.Standing == Public {
			add("!" + strings.Join(parts[:at+1], "/"))
		}
	}
	return strings.Join(patterns, ", ")
}

// doubtPlugins doubts each plugin whose name speaks of hiding pages.
func (s *Site) doubtPlugins(file string, plugins []input.Plugin) {
	for _, p := range plugins {
		if privacy.SpeaksOfHiding(p.Name) {
			s.doubtPlugin(file, p.Name)
		}
	}
}

func (s *Site) doubtPlugin(file, name string) {
	name, _, _ = strings.Cut(name, " ")
	s.doubt(file, name, "cannot tell which pages are private: the plugin “%.80s” may hide some, and only %s can run it", name, s.Tool)
}

// addForeignSites notes each generator that is not read, unless a tool that is has the same folder or the pages are not its.
func (d *Decision) addForeignSites(levels []level) {
	for _, root := range d.roots {
		levels = append(levels, level{root: root})
	}
	hasSite := slices.ContainsFunc(d.Sites, isStrong)
	for _, at := range levels {
		isRead := func(known *Site) bool {
			return isStrong(known) && known.Tool != Obsidian && (known.Root == at.root || d.Folder.Holds(at.root, known.Root) && d.Folder.Holds(known.Root, "."))
		}
		if at.beyond || slices.ContainsFunc(d.all, isRead) {
			continue
		}
		found := foreign.At(d.Folder, at.root)
		if found.Tool == "" {
			continue
		}
		s := d.newSite(Tool(found.Tool), at.root)
		s.morePages = found.Pages
		s.doubt(found.Config, "", "this book is for %s, which Tableside does not read, so it cannot tell which pages are private", found.Tool)
		holdsContent := slices.ContainsFunc(s.morePages, func(folder string) bool { return d.Folder.Holds(folder, ".") })
		isBelow := !d.Folder.Holds(at.root, ".")
		if isBelow && !hasSite && !isSample(at.root) && d.pagesIn(at.root) == nil {
			s.Pages = "." // it must take its pages from beside itself
		}
		if holdsContent || !input.Within("..", at.root) {
			d.all = append(d.all, s)
			if !isBelow && d.Sites == nil {
				d.foreignPages = slices.DeleteFunc(slices.Clone(s.morePages), func(folder string) bool { return d.pagesIn(folder) == nil })
			}
		}
	}
}
