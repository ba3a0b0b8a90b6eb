package rolltable

import (
	"cmp"
	"slices"
	"strings"
)

// shortText is the length of a caption.
const shortText = 80

// dieOf returns the die of a run, or nil if nothing says that it is rolled.
func (g Grid) dieOf(r run) *die {
	header := cmp.Or(g.Die, r.head[0].Text)
	switch named := headerDice(header); {
	case targets.in(header) && (len(named) != 1 || targets.in(besideDie(header, named[0]))):
		return nil
	case len(named) == 1 && !counted.in(besideDie(header, named[0])):
		return r.numberedFor(named[0])
	case len(named) > 0:
		return r.firstFitting(named, false)
	case g.Around == nil || counted.in(header) && !strings.Contains(strings.ToLower(header), "roll"):
		return nil
	case rollWords.in(header) || numbering.has(header) || vague.has(header):
		return g.dieAround(r, header)
	}
	return nil
}

// dieAround finds the die of a run whose header does not name one.
func (g Grid) dieAround(r run, header string) *die {
	if others := joinText(r.head[1:]); !counted.in(others) {
		if d := r.firstFitting(headerDice(others), true); d != nil {
			return d
		}
	}
	near, far := g.Around()
	for i, text := range slices.Concat(near, far) {
		if d := r.firstFitting(g.diceToRoll(text, header), i >= len(near)); d != nil {
			return d
		}
	}
	// Failing that, the totals tell the die, unless an open end hides its size.
	if slices.ContainsFunc(r.spans(), span.isOpen) {
		return nil
	}
	lead := cmp.Or(near...)
	if !justRoll.has(header) {
		if rollOn.in(lead) || vocabulary("roll on the").in(lead) && vocabulary("table below").in(lead) {
			return r.firstFitting(usualDice(), true)
		}
		return nil
	}
	if d := r.firstFitting(usualDice(), false); d != nil {
		return d
	}
	// What is left is a table that lacks its first or last row.
	if named := g.diceToRoll(lead, header); len(named) == 1 {
		if lowest, highest := r.ends(named[0]); lowest >= named[0].min() && highest <= named[0].max() {
			return named[0]
		}
	}
	return nil
}

// diceToRoll returns the dice in a heading, a caption or a text about rolling; not those of any passing sentence.
// Steps and lists are numbered under "#" too, so there the text must be about the table itself.
func (g Grid) diceToRoll(text, header string) []*die {
	invites := aboutRolling.in(text)
	if numbering.has(header) {
		isOrder := strings.HasPrefix(words(text), "roll ") && !strings.Contains(strings.TrimSuffix(text, "."), ".")
		invites = isOrder || aboutTable.in(text) || strings.HasSuffix(text, ":")
	}
	if isCaption := len(text) <= shortText && !strings.HasSuffix(text, "."); isCaption || invites {
		return diceIn(text, style(g.Bare))
	}
	return nil
}
