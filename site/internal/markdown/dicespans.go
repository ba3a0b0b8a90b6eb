package markdown

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

var (
	diceSpan = regexp.MustCompile(`^dice(?:[+-]|-mod)?:\s*(\S.*)`)
	// tableSpan is a dice span that rolls on a table elsewhere, perhaps several times.
	tableSpan = regexp.MustCompile(`(\w*)(?:\[\[([^\]]+)\]\]|\[[^\]]*\]\(([^)]+)\))`)
	// labelOption may hold anything, even what looks like a link.
	labelOption = regexp.MustCompile(`\|\s*text\((.*)\)`)
	// spanInSource finds dice spans in a page that has not been parsed.
	spanInSource = regexp.MustCompile("`dice[^`\n]+`")
	// displayOptions change only how the roller's own result looks.
	displayOptions = []string{"nodice", "render", "norender", "form", "noform", "avg", "none", "paren", "noparen", "round", "noround", "floor", "ceil", "signed", "link", "line", "-", "+"}
)

// A rollSpan is a span of Obsidian's dice roller: `dice: 1d20|text(Strike)`, or `dice: [[Foes^list]]|Mood`.
type rollSpan struct {
	dice, label string
	// table is set for a roll on a table, of which it may take one column.
	table  *spanTarget
	column string
}

// A spanTarget is the table that a dice span names.
type spanTarget struct{ times, wiki, destination string }

func readDiceSpan(text string) (span rollSpan, ok bool) {
	if !strings.HasPrefix(text, "dice") || !diceSpan.MatchString(text) {
		return span, false
	}
	text = diceSpan.FindStringSubmatch(text)[1]
	if label := labelOption.FindStringSubmatch(text); label != nil {
		span.label, text = strings.TrimSpace(label[1]), strings.Replace(text, label[0], "", 1)
	}
	span.dice, _, _ = strings.Cut(text, "|")
	span.dice = strings.TrimSpace(span.dice)
	parts := tableSpan.FindStringSubmatch(text)
	if parts == nil {
		return span, true
	}
	// The roller's own way is Page^block, without the "#".
	mend := strings.NewReplacer("#^", "#^", "^", "#^").Replace
	span.table = &spanTarget{parts[1], mend(parts[2]), mend(parts[3])}
	_, options, _ := strings.Cut(text, parts[0])
	for _, option := range strings.Split(options, "|")[1:] {
		if option = strings.TrimSpace(option); option == "xy" {
			span.column = rolltable.AnyColumn
		} else if !slices.Contains(displayOptions, option) && !strings.HasPrefix(option, "lookup=") {
			span.column = option
		}
	}
	return span, true
}

// diceSpan writes a span as what rolls it. It warns, and returns false, if nothing can.
func (w *writer) diceSpan(node ast.Node, span rollSpan) bool {
	if span.table != nil {
		w.tableSpan(node, span)
		return true
	}
	if _, err := dice.Parse(span.dice); err != nil || !dicetext.Valid(span.dice) {
		why := "it has no dice"
		if strings.Contains(span.dice, "#") {
			why = "picking a note by its tag is not supported; link to the notes from a list, and roll on that"
		} else if err != nil && strings.ContainsAny(span.dice, "0123456789") {
			why = "its dice cannot be read"
			w.body.badDice = append(w.body.badDice, badDice{len(w.body.Warnings), span.dice})
		}
		w.warn(node, "the dice span “%.60s” does not roll: %s", span.dice, why)
		return false
	}
	w.Index(cmp.Or(span.label, span.dice))
	w.rollButton(span.dice, cmp.Or(span.label, span.dice))
	return true
}

// badDice are those of a span that the roller refuses, with the place of their warning.
type badDice struct {
	warning int
	text    string
}

// ExplainBadDice adds the roller's reason to each such warning. It is a step of its own
// because the page is rendered in the book's language, and warnings are in English.
func (b *Body) ExplainBadDice() {
	for _, bad := range b.badDice {
		if _, err := dice.Parse(bad.text); err != nil {
			b.Warnings[bad.warning].Message += ": " + err.Error()
		}
	}
}

func (s spanTarget) resolve(b *book.Book, from *book.Page) (book.Target, bool) {
	if s.wiki != "" {
		return b.ResolveWiki(from, syntax.NewWikilink(s.wiki).Target)
	}
	return b.Resolve(from, s.destination)
}

// text is what the span shows.
func (s spanTarget) text() string {
	link := syntax.NewWikilink(cmp.Or(s.wiki, s.destination))
	_, block, _ := strings.Cut(link.Target, "#^")
	return cmp.Or(link.Label, strings.ReplaceAll(block, "-", " "), link.Name())
}

// tableSpan links to the table. With scripts on, a tap rolls it.
func (w *writer) tableSpan(node ast.Node, roll rollSpan) {
	span := roll.table
	href, label := "", cmp.Or(roll.label, words.T("Roll on {table}", "table", span.text()))
	target, found := span.resolve(w.book, w.doc.page)
	if found {
		href = w.address(node, target)
	} else {
		w.warnBroken(node, cmp.Or(span.wiki, span.destination))
	}
	if span.times != "" && span.times != "1" {
		w.Text(words.T("{times} rolls on", "times", span.times) + " ")
		label = cmp.Or(roll.label, span.text())
	}
	if target.Fragment == "" {
		w.anchor(href, "", func() { w.Text(cmp.Or(roll.label, span.text())) })
		return
	}
	w.Put(`<span class="roll-on"`)
	w.Attribute("data-column", roll.column)
	w.Put(">")
	w.anchor(href, "", func() { w.Text(label) })
	w.Put("</span>")
}

// A block is a table or list with an id.
type block struct {
	page *book.Page
	key  string
}

// blocksNamedBySpans returns what any dice span in the book rolls on.
func blocksNamedBySpans(b *book.Book) map[block]bool {
	named := map[block]bool{}
	for _, page := range b.Pages {
		if !bytes.Contains(page.Source, []byte("`dice")) {
			continue
		}
		for _, text := range spanInSource.FindAll(page.Source, -1) {
			if span, _ := readDiceSpan(strings.Trim(string(text), "`")); span.table != nil {
				target, _ := span.table.resolve(b, page)
				named[block{target.Page, looseKey(target.Fragment)}] = true
			}
		}
	}
	return named
}

func (w *writer) isNamedBySpan(node ast.Node) bool {
	id := syntax.AnchorOf(node)
	return id != "" && w.namedBlocks()[block{w.doc.page, looseKey(id)}]
}
