package publish

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/tableside/tableside/site/internal/glob"
)

// ignoreFiles are the project's .gitignore files, read as they are needed.
type ignoreFiles struct {
	d   *Decision
	top string
	// lines holds those of each folder, and folders the verdict on each, by their paths from top.
	lines, folders *sync.Map
	// skips reports a line that does not count.
	skips func(folder string, line glob.IgnoreLine) bool
}

// gitignore makes the rule of the .gitignore files from a top folder down.
// A pattern that covers a whole folder of pages does not count, unless exceptions to it pick some pages.
func (d *Decision) gitignore(top string, pageFolders []string) rule {
	all := ignoreFiles{d, top, new(sync.Map), new(sync.Map), func(string, glob.IgnoreLine) bool { return false }}
	var covered []string
	for _, folder := range pageFolders {
		isPublic := func(name string) bool { return all.judge(name).Standing == Public }
		if name, inside := d.Folder.Below(top, folder); inside && !isPublic(path.Join(folder, anyPageName)) && !slices.ContainsFunc(d.pagesIn(folder), isPublic) {
			covered = append(covered, name)
		}
	}
	if covered == nil {
		return all.judge
	}
	return ignoreFiles{d, top, new(sync.Map), new(sync.Map), func(folder string, line glob.IgnoreLine) bool {
		return slices.ContainsFunc(covered, func(pages string) bool {
			name, inside := d.Folder.Below(folder, pages)
			covers := func(page string) bool {
				return line.Match(strings.Split(path.Join(name, page), "/"), false) == gitignore.Exclude
			}
			return inside && covers(anyPageName) && covers("\u1e8b/"+anyPageName)
		})
	}}.judge
}

func (g ignoreFiles) judge(file string) Verdict {
	name, inside := g.d.Folder.Below(g.top, file)
	if !inside {
		return Verdict{}
	}
	return g.judgePart(name, false)
}

// judgePart judges as git does: nothing is taken back from an ignored folder, and otherwise the last and nearest line decides.
func (g ignoreFiles) judgePart(name string, isFolder bool) Verdict {
	if name == "." {
		return Verdict{}
	}
	if v := memo(g.folders, path.Dir(name), func() Verdict { return g.judgePart(path.Dir(name), true) }); v.Standing != Public {
		return v
	}
	parts := strings.Split(name, "/")
	for depth, folder := len(parts)-1, path.Dir(name); depth >= 0; depth, folder = depth-1, path.Dir(folder) {
		for _, line := range slices.Backward(g.linesIn(folder)) {
			if result := line.At(parts[depth:], isFolder); result != gitignore.NoMatch {
				return verdict(result == gitignore.Exclude, Private, fmt.Sprintf("“%s” in %s names it", line.Text, g.d.Folder.Join(g.top, folder, ".gitignore")))
			}
		}
	}
	return Verdict{}
}

func (g ignoreFiles) linesIn(folder string) []glob.IgnoreLine {
	return memo(g.lines, folder, func() (lines []glob.IgnoreLine) {
		if file := g.d.Folder.Join(g.top, folder, ".gitignore"); g.d.Folder.Has(file) {
			text, err := g.d.Folder.Text(file)
			if err != nil {
				g.d.unreadIgnoreFile.Store(&err)
			}
			lines = glob.ReadIgnoreLines(text)
		}
		return slices.DeleteFunc(lines, func(line glob.IgnoreLine) bool { return g.skips(folder, line) })
	})
}
