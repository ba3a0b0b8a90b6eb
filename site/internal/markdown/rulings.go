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
	w.put(`<div class="callout ruling"`)
	w.attribute("id", w.claim("ruling-"+ruling.ID))
	w.put(`><p class="callout-title"><span class="chip">`, label, "</span> ")
	w.escaped(ruling.Title)
	w.index(ruling.Title + "\n")
	w.put("</p>")
	w.sentence("<p>", ruling.Text, "</p>")
	if len(ruling.Options) > 0 {
		w.put("<ul>")
		for i, option := range ruling.Options {
			w.put("<li")
			w.attribute("data-game", g.ID)
			w.attribute("data-ruling", ruling.ID)
			w.attribute("data-option", option.ID)
			if i == 0 {
				w.put(` aria-current="true"`)
			}
			w.sentence(">", cmp.Or(option.Text, option.ID), "</li>")
		}
		w.put("</ul>")
	}
	w.sentence(`<p class="dim">Why: `, ruling.Reason, "</p>")
	w.put("</div>\n")
}

// sentence writes text between markup, or nothing if there is no text.
func (w *writer) sentence(before, text, after string) {
	if text != "" {
		w.put(before)
		w.text(text)
		w.put(after)
		w.endLine()
	}
}
