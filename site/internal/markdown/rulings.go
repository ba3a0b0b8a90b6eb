package markdown

import (
	"cmp"

	"github.com/tableside/tableside/internal/core/rules"
)

// ruling marks a decision as ours. A script moves aria-current to the option that the reader's table plays.
func (w *writer) ruling(g *rules.Reference, ruling rules.Ruling) {
	label := "Ruling"
	if len(ruling.Options) > 0 {
		label = "Ruling · house rule"
	}
	w.Put(`<div class="callout ruling"`)
	w.Attribute("id", w.claim("ruling-"+ruling.ID))
	w.Put(`><p class="callout-title"><span class="chip">`, label, "</span> ")
	w.Escaped(ruling.Title)
	w.Index(ruling.Title + "\n")
	w.Put("</p>")
	w.sentence("<p>", ruling.Text, "</p>")
	if len(ruling.Options) > 0 {
		w.Put("<ul>")
		for i, option := range ruling.Options {
			w.Put("<li")
			w.Attribute("data-game", g.ID)
			w.Attribute("data-ruling", ruling.ID)
			w.Attribute("data-option", option.ID)
			if i == 0 {
				w.Put(` aria-current="true"`)
			}
			w.sentence(">", cmp.Or(option.Text, option.ID), "</li>")
		}
		w.Put("</ul>")
	}
	w.sentence(`<p class="dim">Why: `, ruling.Reason, "</p>")
	w.Put("</div>\n")
}

// sentence writes text between markup, or nothing if there is no text.
func (w *writer) sentence(before, text, after string) {
	if text != "" {
		w.Put(before)
		w.Text(text)
		w.Put(after)
		w.EndLine()
	}
}
