// Package input reads an author's files: the folder of a book and those above it,
// the front matter of pages, and configuration in YAML, TOML, JSON and JavaScript.
//
// Every path starts at the content folder, so a file above it starts with "../".
package input

import (
	"fmt"
	"path"
	"strings"
)

// A Problem is a fault at a place in the content.
type Problem struct {
	File    string
	Line    int // 0 for a fault of the whole file
	Message string
	// Cause, if set, is the same for warnings that differ only in detail, which a build reports as one.
	Cause string
}

func (p Problem) Error() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Problemf returns a Problem with a formatted message.
func Problemf(file string, line int, format string, values ...any) Problem {
	return Problem{File: file, Line: line, Message: fmt.Sprintf(format, values...)}
}

// IsMarkdown reports whether a file's name is that of a page.
func IsMarkdown(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".md" || extension == ".markdown" || extension == ".mdx"
}

// Stem returns a path without its extension.
func Stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// Within reports whether a path is a folder's own, or lies below it, by their spelling alone.
func Within(folder, name string) bool {
	return folder == "." || strings.HasPrefix(name, folder) && (len(name) == len(folder) || name[len(folder)] == '/')
}

// HasPart reports whether a file's name, or that of a folder above it, starts with one of these characters.
func HasPart(name, initials string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part != ".." && part != "." && strings.IndexAny(part, initials) == 0 {
			return true
		}
	}
	return false
}
