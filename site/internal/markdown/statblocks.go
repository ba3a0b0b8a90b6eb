package markdown

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

// statBlockSettings are the keys that steer Obsidian's stat block plugin, and are not statistics.
var statBlockSettings = strings.Fields("layout columns columnWidth columnHeight forceColumns dice render bestiary monster creature extends")

// yamlComment is a line's end, outside any quotes.
var yamlComment = regexp.MustCompile(`(?m)(?:^|[ \t])#[^"\n]*$`)

func isStatBlock(node ast.Node, source []byte) bool {
	fence, ok := node.(*ast.FencedCodeBlock)
	return ok && string(fence.Language(source)) == "statblock"
}

func readStatBlock(source []byte) input.Fields {
	block, _ := input.Parse("", hidden.Comments.ReplaceAllStringFunc(string(source), func(comment string) string {
		// One that is not closed within its value ends with it, and is removed later.
		if !strings.HasSuffix(comment[2:], "%%") && !strings.HasSuffix(comment, "-->") {
			return comment
		}
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	}))
	return block
}

// statBlock writes a fence named "statblock" as labelled lines whose dice roll. It reports whether the node was one.
func (w *writer) statBlock(node ast.Node, source []byte) bool {
	if !isStatBlock(node, w.doc.source) {
		return false
	}
	block := readStatBlock(source)
	if !block.IsMapping() {
		w.code(node, yamlComment.ReplaceAllString(hidden.Comments.ReplaceAllString(string(source), ""), ""))
		return true
	}
	w.open("div", node)
	w.put(` class="callout stats">`)
	(&statWriter{writer: w, line: w.doc.line(node)}).statistics(w.inherited(node, block))
	w.put("</div>\n")
	return true
}

// inherited lays a stat block over that of the creature which it names, and so on.
func (w *writer) inherited(node ast.Node, block input.Fields) input.Fields {
	for own, depth := block, 0; depth < maxEmbedDepth; depth++ {
		names := own.First("monster", "creature", "extends").Texts()
		if names == nil {
			break
		}
		name := names[len(names)-1]
		if own = w.creatures()[strings.ToLower(name)]; !own.Exists() {
			w.warn(node, "nothing is inherited from “%.60s”: the book has no stat block with that name", name)
			return input.Fields{}.With("name", input.TextValue(name)).Merged(block)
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
	return block
}

// creaturesOf finds the book's stat blocks, by their names in lower case. That of a page's front matter counts too.
func (r *Renderer) creaturesOf(pages []*book.Page) map[string]input.Fields {
	creatures := map[string]input.Fields{}
	add := func(block input.Fields, otherwise string) {
		name := strings.ToLower(cmp.Or(block.Get("name").Text(), otherwise))
		if !creatures[name].Exists() && !strings.EqualFold(block.First("monster", "creature").Text(), name) {
			creatures[name] = block
		}
	}
	for _, page := range pages {
		if page.Fields.Get("statblock").IsTrue() {
			add(input.Fields{}.With("name", input.TextValue(cmp.Or(page.Fields.Get("name").Text(), page.Name))).Merged(page.Facts), page.Name)
		}
		if !strings.Contains(string(page.Source), "statblock") {
			continue
		}
		doc := r.parseEmbedded(page)
		_ = ast.Walk(doc.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && isStatBlock(node, doc.source) {
				add(readStatBlock(node.Lines().Value(doc.source)), "")
			}
			return ast.WalkContinue, nil
		})
	}
	return creatures
}

// facts writes what the page's front matter says of its subject.
func (w *writer) facts() {
	if facts := w.doc.page.Facts; facts.Exists() {
		w.put(`<div class="callout stats facts">`)
		(&statWriter{writer: w, areFacts: true}).statistics(facts)
		w.put("</div>\n")
		// The app's first screen quotes the first words of the home page.
		if w.doc.page == w.book.Home {
			w.words = w.words[:0]
		}
	}
}

type statWriter struct {
	*writer
	// line is that of the file before the first of the YAML.
	line int
	// areFacts says that the values are front matter, and inline that those of a group share a line.
	areFacts, inline bool
	// values counts those written, since aliases can make a small block endless.
	values int
}

const maxStatistics = 5000

var wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu}\p{Ll})`)

func (w *statWriter) statistics(fields input.Fields) {
	written := 0
	for key, value := range fields.All() {
		isEmpty := value.Text() == "" && !value.IsMapping() && (!value.IsList() || value.Items() == nil)
		if isEmpty || privacy.IsSecretKey(key) && (w.areFacts || privacy.SoundsSecret(key)) || !w.areFacts && slices.Contains(statBlockSettings, key) {
			continue
		}
		if !w.inline {
			w.put("<div>")
		} else if written++; written > 1 {
			w.text(" · ")
		}
		switch key {
		case "name":
			w.sentence("<b>", hidden.Comments.ReplaceAllString(value.Text(), ""), "</b>")
		case "desc", "description":
			w.statistic(value)
		default:
			label := wordBreak.ReplaceAllStringFunc(key, func(joint string) string { return strings.ToLower(wordBreak.ReplaceAllString(joint, "$1 $2")) })
			w.put(`<span class="dim">`)
			w.text(strings.ReplaceAll(strings.TrimSuffix(label, "+"), "_", " ") + " ")
			w.put("</span>")
			w.statistic(value)
		}
		if !w.inline {
			w.put("</div>")
			w.endLine()
		}
	}
}

// isBrief reports a group of short values, such as six abilities, which takes one line.
func isBrief(group input.Fields) bool {
	for key, value := range group.All() {
		if !value.IsText() || len(value.Text()) > len("1d10+10") || key == "name" {
			return false
		}
	}
	return true
}

func (w *statWriter) statistic(value input.Fields) {
	switch w.values++; {
	case w.values > maxStatistics:
	case value.IsMapping() && w.areFacts && isBrief(value):
		w.inline = true
		w.statistics(value)
		w.inline = false
	case value.IsMapping():
		w.put(`<div class="group">`)
		w.statistics(value)
		w.put("</div>")
	case value.IsList():
		for i, item := range value.Items() {
			if i > 0 && (!item.IsMapping() || w.areFacts && isBrief(item)) {
				w.text(", ")
			}
			// YAML takes a wikilink without quotes for a list within a list.
			if inner := item.Items(); item.IsList() && len(inner) == 1 && len(value.Items()) == 1 && inner[0].IsText() {
				item = input.TextValue("[[" + inner[0].Text() + "]]")
			}
			w.statistic(item)
		}
	case w.areFacts && value.IsBare() && value.IsOneOf("true", "false"):
		w.text(map[bool]string{true: "✓", false: "✗"}[value.IsTrue()])
	default:
		w.markdown(hidden.Comments.ReplaceAllString(value.Raw(), ""), value.Line())
	}
}

// markdown writes a value, which may have links, emphasis and HTML.
func (w *statWriter) markdown(value string, line int) {
	if !strings.ContainsAny(value, "[<*_&`$") {
		w.text(value)
		return
	}
	inner := *w.writer
	inner.doc = &document{page: w.doc.page, source: []byte(value), anchors: w.doc.anchors, lineAt: func(int) int { return w.line + line }}
	root := w.plain.Parser().Parse(text.NewReader(inner.doc.source))
	inner.doc.root = root
	w.hide(inner.doc)
	for block := root.FirstChild(); block != nil; block = block.NextSibling() {
		if root.ChildCount() == 1 && block.Kind() == ast.KindParagraph {
			inner.children(block)
		} else {
			inner.render(block)
		}
	}
}
