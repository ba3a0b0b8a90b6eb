package rolltable

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// These tell kinds of header apart.
var (
	// rollWords says that the column is rolled, and justRoll says no more.
	rollWords = regexp.MustCompile(`(?i)\b(?:rolls?|rolled|die|dice)\b`)
	justRoll  = regexp.MustCompile(`(?i)^(?:roll|die|(?:roll|die|dice) (?:roll|result))$`)
	// numbering and vague do not say what the column is.
	numbering = regexp.MustCompile(`(?i)^(?:#|no\.?)$`)
	vague     = regexp.MustCompile(`(?i)^(?:number|result|total)?$`)
	// counted numbers something other than a roll, whatever dice it mentions.
	counted = regexp.MustCompile(`(?i)\b(?:hit di[ce]+|hit points|damage|levels?|number of)\b|# of`)
)

// These tell what the text above a table says about it.
var (
	aboutRolling = regexp.MustCompile(`(?i)\b(?:roll|random|table)`)
	aboutTable   = regexp.MustCompile(`(?i)^roll\b[^.]*\.?$|\b(?:random|table|below)|:$`)
	rollOn       = regexp.MustCompile(`(?i)\broll (?:on (?:this|the following|the [\w ]*table below)|below)\b`)
)

// dieOf returns the die of a run, or nil if nothing says that it is rolled.
func (g Grid) dieOf(r run) *die {
	header := cmp.Or(g.Die, r.head[0].Text)
	switch named := headerDice(header); {
	case len(named) == 1 && !counted.MatchString(header):
		return r.numberedFor(named[0])
	case len(named) > 0:
		return r.firstFitting(named, false)
	case g.Around == nil || counted.MatchString(header) && !strings.Contains(strings.ToLower(header), "roll"):
		return nil
	case rollWords.MatchString(header) || numbering.MatchString(header) || vague.MatchString(header):
		return g.dieAround(r, header)
	}
	return nil
}

// dieAround finds the die of a run whose header does not name one.
func (g Grid) dieAround(r run, header string) *die {
	if others := joinText(r.head[1:]); !counted.MatchString(others) {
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
	if !justRoll.MatchString(header) {
		if rollOn.MatchString(lead) {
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
	invitation := aboutRolling
	if numbering.MatchString(header) {
		invitation = aboutTable
	}
	if isCaption := len(text) <= 80 && !strings.HasSuffix(text, "."); isCaption || invitation.MatchString(text) {
		return diceIn(text, g.Bare)
	}
	return nil
}
