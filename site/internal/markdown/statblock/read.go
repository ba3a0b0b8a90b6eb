// Package statblock reads the stat blocks of Obsidian's plugin, and writes them
// and the facts of a page's front matter as labelled lines.
package statblock

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/input"
)

// settings are the keys that steer Obsidian's stat block plugin, and are not statistics.
var settings = strings.Fields("layout columns columnWidth columnHeight forceColumns dice render bestiary monster creature extends")

// yamlComment is a line's end, outside any quotes.
var yamlComment = regexp.MustCompile(`(?m)(?:^|[ \t])#[^"\n]*$`)

// IsFence reports a fence named "statblock".
func IsFence(node ast.Node, source []byte) bool {
	fence, ok := node.(*ast.FencedCodeBlock)
	return ok && string(fence.Language(source)) == "statblock"
}

// Read reads the YAML of such a fence, without its comments.
func Read(source []byte) input.Fields {
	block, _ := input.Parse("", hidden.Comments.ReplaceAllStringFunc(string(source), func(comment string) string {
		// One that is not closed within its value ends with it, and is removed later.
		if !strings.HasSuffix(comment[2:], "%%") && !strings.HasSuffix(comment, "-->") {
			return comment
		}
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	}))
	return block
}

// WithoutComments returns the text of a fence that could not be read, to be shown as it is.
func WithoutComments(source []byte) string {
	return yamlComment.ReplaceAllString(hidden.Comments.ReplaceAllString(string(source), ""), "")
}

// maxAncestors ends a cycle of creatures that extend each other.
const maxAncestors = 10

// Inherit lays a stat block over that of the creature which it names, and so on.
// creatures gives them by their names in lower case, and unknown is a name that it lacks.
func Inherit(block input.Fields, creatures func() map[string]input.Fields) (whole input.Fields, unknown string) {
	for own, depth := block, 0; depth < maxAncestors; depth++ {
		names := own.First("monster", "creature", "extends").Texts()
		if names == nil {
			break
		}
		name := names[len(names)-1]
		if own = creatures()[strings.ToLower(name)]; !own.Exists() {
			return input.Fields{}.With("name", input.TextValue(name)).Merged(block), name
		}
		merged := own
		for key, value := range block.All() {
			// "traits+" adds to a list.
			if list, adds := strings.CutSuffix(key, "+"); adds && value.IsList() && own.Get(list).IsList() {
				key, value = list, input.List(slices.Concat(own.Get(list).Items(), value.Items()))
			}
			merged = merged.With(key, value)
		}
		block = merged
	}
	return block, ""
}
