package rolltable

import (
	"cmp"
	"slices"
	"strings"
)

// shortText is the length of a caption.
const shortText = 80

// Surroundings is the text that may name a table's die.
type Surroundings struct {
	// Near leads straight to the table, and Far is the openings of the sections that hold it. Each has the nearest first.
	Near, Far []string
	// Heading is that of the table's own section, by which any of the Earlier text on its page may send the reader to it.
	Heading string
	Earlier []string
}

// mentions returns the earlier text that sends the reader to the table by name.
func (s Surroundings) mentions() (texts []string) {
	name := nameWords(s.Heading)
	for _, text := range s.Earlier {
		if name == nil || !strings.Contains(strings.ToLower(text), strings.TrimSuffix(name[0], "s")) {
			continue
		}
		mention := sentence{text: text, words: wordsIn(text)}
		if mention.findNames([]named{{words: name}}); mention.leads != nil {
			texts = append(texts, text)
		}
	}
	return texts
}

// dieOf finds the die of a run. Without one, it says why if the run is clearly meant to be rolled.
func (g Grid) dieOf(r *run) (d *die, doubt string) {
	header := cmp.Or(g.Die, r.head[0].Text)
	switch named := headerDice(header); {
	case targets.in(header) && (len(named) != 1 || targets.in(besideDie(header, named[0]))):
		return nil, ""
	case len(named) == 1 && !counted.in(besideDie(header, named[0])):
		return g.namedDie(*r, named[0], header)
	case len(named) > 0:
		if d = r.firstFitting(named, false); d == nil && !counted.in(header) {
			doubt = "its totals fit none of the dice in its header"
		}
		return d, doubt
	case g.Around == nil || counted.in(header) && !strings.Contains(strings.ToLower(header), "roll"):
		return nil, ""
	case rollWords.in(header) || numbering.has(header) || vague.has(header):
		if d = g.dieAround(r, header); d == nil && justRoll.has(header) {
			doubt = "nothing says which die it takes; name that in its first header"
		}
	}
	return d, doubt
}

// namedDie checks the die in a run's header against its totals.
func (g Grid) namedDie(r run, d *die, header string) (_ *die, doubt string) {
	d = r.numberedFor(d)
	if d.Bonus != "" {
		return d, ""
	}
	lowest, highest := r.ends(d)
	isOpen := leavesBonusOpen(header)
	if (isOpen || lowest < d.min() || highest > d.max()) && g.Around != nil {
		around := g.Around()
		for _, text := range slices.Concat(around.Near, around.mentions()) {
			for _, other := range bonusDice(text, style(g.Bare)) {
				if slices.Equal(other.totals, d.totals) {
					return d.withBonus(other.Bonus), ""
				}
			}
		}
	}
	switch {
	case isOpen:
		return d.withBonus("+ bonus"), ""
	case g.Around == nil || g.Die != "":
	case lowest > d.min() && highest > d.max():
		return nil, "its totals run from " + spanText(lowest, highest) + ", which leaves a gap in what " + d.Label + " rolls; correct the die, or name its bonus"
	case 2*highest <= d.max() && len(r.rows) > 3 && len(r.rows) == highest:
		if smaller := r.firstFitting(usualDice(), true); smaller != nil {
			return nil, "there is a gap: " + d.Label + " has no row for " + spanText(highest+1, d.max()) + ", and the rows fit a " + smaller.Label
		}
	}
	return d, ""
}

// leavesBonusOpen reports a header such as "d6+" or "Roll (2d6 + ?)".
func leavesBonusOpen(header string) bool {
	header = strings.TrimRight(header, " ?…._*)")
	return strings.HasSuffix(header, "+") || strings.HasSuffix(header, "±") || strings.HasSuffix(header, "+/-") || strings.HasSuffix(header, "＋")
}

// dieAround finds the die of a run whose header does not name one.
func (g Grid) dieAround(r *run, header string) *die {
	if others := joinText(r.head[1:]); !counted.in(others) {
		if d := r.firstFitting(headerDice(others), true); d != nil {
			return d
		}
	}
	around := g.Around()
	mentions := around.mentions()
	// A die with a bonus fits almost any totals, so one that stands far off must be said to be for a table.
	isUnsure := false
	for i, text := range slices.Concat(around.Near, mentions, around.Far) {
		named := g.diceToRoll(text, header)
		d := r.firstFitting(named, i >= len(around.Near))
		if d == nil && named != nil && r.passesEvery(named) {
			d = r.firstFitting(bonusDice(text, style(g.Bare)), true)
		}
		switch {
		case d != nil && d.Bonus != "" && i >= len(around.Near)+len(mentions) && !tableWords.in(text):
			isUnsure = true
		case d != nil:
			return d
		case len(named) == 1 && justRoll.has(header) && conditions.in(text) && aboutRows.in(text) && r.isWithin(named[0]):
			r.isPartial = true
			return named[0]
		}
	}
	// Failing that, the totals tell the die, unless an open end hides its size.
	if isUnsure || slices.ContainsFunc(r.spans(), span.isOpen) {
		return nil
	}
	lead := cmp.Or(around.Near...)
	if !justRoll.has(header) {
		if rollOn.in(lead) || vocabulary("roll on the").in(lead) && vocabulary("table below").in(lead) ||
			slices.ContainsFunc(mentions, rollVerbs.in) && !lookUp.in(lead) {
			return r.firstFitting(usualDice(), true)
		}
		return nil
	}
	if d := r.firstFitting(usualDice(), false); d != nil {
		return d
	}
	return g.dieOfPart(r, header, lead, slices.Concat(around.Near, mentions, around.Far))
}

// dieOfPart finds the die of a table that has rows for only some of its totals.
func (g Grid) dieOfPart(r *run, header, lead string, texts []string) *die {
	for _, text := range texts {
		named := g.diceToRoll(text, header)
		if named == nil {
			continue
		} else if len(named) > 1 || !r.isWithin(named[0]) {
			return nil
		}
		// Only the high rolls may give something. One missing row is more likely a slip.
		d := named[0]
		lowest, highest := r.ends(d)
		if r.isPartial = highest == d.max() && lowest > d.min()+1; highest == d.max() || text == lead {
			return d
		}
		return nil
	}
	return nil
}

// diceToRoll returns the dice in a heading, a caption or a text about rolling; not those of any passing sentence.
// Steps and lists are numbered under "#" too, so there the text must be about the table itself.
func (g Grid) diceToRoll(text, header string) []*die {
	invites := aboutRolling.in(text)
	if numbering.has(header) {
		first, _, _ := strings.Cut(wordsOf(text), " ")
		isOrder := rollVerbs.lists(first) && !strings.Contains(strings.TrimSuffix(text, "."), ".")
		invites = isOrder || aboutTable.in(text) || strings.HasSuffix(text, ":")
	}
	if isCaption := len(text) <= shortText && !strings.HasSuffix(text, "."); isCaption || invites {
		// A product, as of a distance, leaves so many totals out that it fits by chance.
		return slices.DeleteFunc(diceIn(text, style(g.Bare)), func(d *die) bool { return strings.ContainsAny(d.Label, "×x*") && !isCaption })
	}
	return nil
}
