package glob

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
)

// GitIgnores are a project's .gitignore files, read as they are needed. Its methods may be called concurrently.
type GitIgnores struct {
	Folder *input.Folder
	// Top is the project's top folder.
	Top string
	// Skips, if set, reports a line that does not count. It gets the path of the line's folder from Top.
	Skips func(folder string, line IgnoreLine) bool
	// Unread is told of a file that cannot be read.
	Unread func(error)

	// lines holds those of each folder, and reasons that for each, by their paths from Top.
	lines, reasons sync.Map
}

// Why says which line ignores a file, or returns "".
func (g *GitIgnores) Why(file string) string {
	if name, inside := g.Folder.Below(g.Top, file); inside {
		return g.why(name, false)
	}
	return ""
}

// why judges as git does: nothing is taken back from an ignored folder, and otherwise the last and nearest line decides.
func (g *GitIgnores) why(name string, isFolder bool) string {
	if name == "." {
		return ""
	}
	if why := parallel.Memo(&g.reasons, path.Dir(name), func() string { return g.why(path.Dir(name), true) }); why != "" {
		return why
	}
	parts := strings.Split(name, "/")
	for depth, folder := len(parts)-1, path.Dir(name); depth >= 0; depth, folder = depth-1, path.Dir(folder) {
		for _, line := range slices.Backward(g.linesIn(folder)) {
			switch line.at(parts[depth:], isFolder) {
			case gitignore.Exclude:
				return fmt.Sprintf("“%s” in %s names it", line.text, g.Folder.Join(g.Top, folder, ".gitignore"))
			case gitignore.Include:
				return ""
			case gitignore.NoMatch:
			}
		}
	}
	return ""
}

func (g *GitIgnores) linesIn(folder string) []IgnoreLine {
	return parallel.Memo(&g.lines, folder, func() []IgnoreLine {
		file := g.Folder.Join(g.Top, folder, ".gitignore")
		if !g.Folder.Has(file) {
			return nil
		}
		text, err := g.Folder.Text(file)
		if err != nil {
			g.Unread(err)
		}
		return slices.DeleteFunc(readIgnoreLines(text), func(line IgnoreLine) bool { return g.Skips != nil && g.Skips(folder, line) })
	})
}

// Ignores reports whether the line alone would ignore a file.
func (l IgnoreLine) Ignores(name string) bool {
	return l.Match(strings.Split(name, "/"), false) == gitignore.Exclude
}
