package publish

import (
	"path"
	"slices"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
)

// gitignore makes the rule of the .gitignore files from a top folder down.
// A pattern that covers a whole folder of pages does not count, unless exceptions to it pick some pages.
func (d *Decision) gitignore(top string, pageFolders []string) rule {
	git := &glob.GitIgnores{Folder: d.Folder, Top: top, Unread: func(err error) { d.unreadIgnoreFile.Store(&err) }}
	isKept := func(name string) bool { return git.Why(name) == "" }
	var covered []string
	for _, folder := range pageFolders {
		if name, inside := d.Folder.Below(top, folder); inside && !isKept(path.Join(folder, anyPageName)) && !slices.ContainsFunc(d.pagesIn(folder), isKept) {
			covered = append(covered, name)
		}
	}
	if covered != nil {
		git = &glob.GitIgnores{Folder: d.Folder, Top: top, Unread: git.Unread, Skips: func(folder string, line glob.IgnoreLine) bool {
			return slices.ContainsFunc(covered, func(pages string) bool {
				name, inside := d.Folder.Below(folder, pages)
				return inside && line.Ignores(path.Join(name, anyPageName)) && line.Ignores(path.Join(name, input.Stem(anyPageName), anyPageName))
			})
		}}
	}
	return func(name string) Verdict {
		why := git.Why(name)
		return verdict(why != "", Private, why)
	}
}
