package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"go.yaml.in/yaml/v3"
)

// statBlockSettings are the keys that steer Obsidian's stat block plugin, and are not statistics.
var statBlockSettings = []string{"layout", "columns", "columnWidth", "columnHeight", "forceColumns", "dice", "render"}

// statBlock writes a fence named "statblock" as labelled lines whose dice roll. It reports whether the node was one.
func (w *writer) statBlock(node ast.Node, source []byte) bool {
	fence, ok := node.(*ast.FencedCodeBlock)
	if !ok || string(fence.Language(w.doc.source)) != "statblock" {
		return false
	}
	var block yaml.Node
	if yaml.Unmarshal(source, &block) != nil || len(block.Content) == 0 || block.Content[0].Kind != yaml.MappingNode {
		return false
	}
	w.open("div", node)
	w.put(` class="callout stats">`)
	statBlockWriter{w, node}.statistics(block.Content[0])
	w.put("</div>\n")
	return true
}

type statBlockWriter struct {
	*writer
	fence ast.Node
}

func (w statBlockWriter) statistics(fields *yaml.Node) {
	for pair := range slices.Chunk(fields.Content, 2) {
		key, value := pair[0].Value, pair[1]
		if slices.Contains(statBlockSettings, key) || value.Value == "" && value.Content == nil {
			continue
		}
		w.put("<div>")
		switch key {
		case "name":
			w.sentence("<b>", value.Value, "</b>")
		case "desc":
			w.statistic(value)
		default:
			w.put(`<span class="dim">`)
			w.text(strings.ReplaceAll(key, "_", " ") + " ")
			w.put("</span>")
			w.statistic(value)
		}
		w.put("</div>")
		w.endLine()
	}
}

func (w statBlockWriter) statistic(value *yaml.Node) {
	switch value.Kind {
	case yaml.MappingNode:
		w.put(`<div class="group">`)
		w.statistics(value)
		w.put("</div>")
	case yaml.SequenceNode:
		for i, item := range value.Content {
			if i > 0 && item.Kind != yaml.MappingNode {
				w.text(", ")
			}
			w.statistic(item)
		}
	default:
		w.markdown(value)
	}
}

// markdown writes a value, which may have links, emphasis and HTML.
func (w statBlockWriter) markdown(value *yaml.Node) {
	if !strings.ContainsAny(value.Value, "[<*_&`") {
		w.text(value.Value)
		return
	}
	inner := *w.writer
	inner.doc = &document{
		page: w.doc.page, source: []byte(value.Value), anchors: w.doc.anchors,
		lineAt: func(int) int { return w.doc.line(w.fence) + value.Line },
	}
	root := w.plain.Parser().Parse(text.NewReader(inner.doc.source))
	for block := root.FirstChild(); block != nil; block = block.NextSibling() {
		if root.ChildCount() == 1 && block.Kind() == ast.KindParagraph {
			inner.children(block)
		} else {
			inner.render(block)
		}
	}
}
