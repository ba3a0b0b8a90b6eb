package book

import (
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// applyConfiguration takes the title and base address from Jekyll's _config.yml, and returns the files that it does not exclude.
func (b *Book) applyConfiguration(files []file) []file {
	at := slices.IndexFunc(files, func(f file) bool { return f.name == "_config.yml" })
	if at < 0 {
		return files
	}
	var configuration struct {
		Title, BaseURL string
		Exclude        []string
	}
	data, err := b.Read(&Attachment{files[at]})
	if err == nil {
		err = yaml.Unmarshal(data, &configuration)
	}
	if err != nil {
		b.Warnings = append(b.Warnings, Problem{files[at].name, 0, "ignored: " + err.Error()})
	}
	b.Title, b.baseURL = configuration.Title, strings.Trim(configuration.BaseURL, "/")
	return slices.DeleteFunc(files, func(f file) bool {
		return slices.ContainsFunc(configuration.Exclude, func(pattern string) bool { return excludes(pattern, f.name) })
	})
}

// excludes reports whether a pattern, from the top of the book, matches a file or a folder that holds it.
func excludes(pattern, name string) bool {
	pattern = strings.Trim(path.Clean(pattern), "/")
	for ; name != ""; name = folderOf(name) {
		// A malformed pattern can still be a file's very name.
		if matches, _ := path.Match(pattern, name); matches || pattern == name {
			return true
		}
	}
	return false
}
