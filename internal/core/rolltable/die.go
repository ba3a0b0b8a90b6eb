package rolltable

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// tensDie shows 10, 20 and so on to 00.
const tensDie = "d10*10"

// A die is a Die with its odds.
type die struct {
	Die
	odds *odds.Distribution
	// totals lists what it can roll, in order.
	totals []int
	// zeroIsTop marks a d10 or d100, whose top face is printed "0" or "00".
	zeroIsTop bool
	chances   sync.Map // rowKey → Chance
}

func (d *die) min() int { return d.totals[0] }
func (d *die) max() int { return d.totals[len(d.totals)-1] }

// between returns the totals from low to high that the die can roll.
func (d *die) between(low, high int) []int {
	from, _ := slices.BinarySearch(d.totals, low)
	to, _ := slices.BinarySearch(d.totals, high+1)
	return d.totals[from:max(from, to)]
}

// A Chance is the chance of a row, as a percentage and exactly.
type Chance struct{ Percent, Fraction string }

// A rowKey has the language, since a percentage is text.
type rowKey struct {
	low, high int
	language  string
}

func (d *die) chance(low, high int) Chance {
	key := rowKey{low, high, words.Current().Tag}
	if known, ok := d.chances.Load(key); ok {
		return known.(Chance)
	}
	exact := d.odds.Between(low, high)
	chance := Chance{numeral.Percent(exact, 1), exact.RatString()}
	d.chances.Store(key, chance)
	return chance
}

// A book rolls the same few dice on hundreds of tables.
var knownDice sync.Map

// newDie returns nil for dice whose odds are too large to print.
func newDie(label, expr, bonus string) *die {
	const mostTotals = 20_000
	key := Die{label, expr, bonus}
	if known, ok := knownDice.Load(key); ok {
		return known.(*die)
	}
	var d *die
	if parsed, err := dice.Parse(expr); err == nil {
		if chances, err := odds.Within(parsed, 5*time.Millisecond); err == nil && chances.Max()-chances.Min() < mostTotals {
			d = &die{Die: key, odds: chances}
			for total := range chances.Outcomes() {
				d.totals = append(d.totals, total)
			}
			d.zeroIsTop = d.min() == 1 && (d.max() == 10 || d.max() == 100 || d.max() == 1000) || expr == tensDie
		}
	}
	knownDice.Store(key, d)
	return d
}

func style(bare bool) dicetext.Style {
	if bare {
		return dicetext.Bare
	}
	return dicetext.Prose
}

// everyDie returns the dice that a text names, as often as it names them.
func everyDie(text string, style dicetext.Style) (found []*die) {
	for match := range dicetext.All(text, style) {
		label, expr, bonus := text[match.Start:match.End], match.Expr, bonusIn(text[match.End:])
		if style == dicetext.Header {
			label, expr = strings.ReplaceAll(label, "D", "d"), strings.ReplaceAll(expr, "D", "d")
		}
		if d := newDie(strings.TrimSpace(label+" "+bonus), expr, bonus); d != nil {
			found = append(found, d)
		}
	}
	if found == nil && vocabulary("percentile").in(text) {
		return []*die{newDie("d100", "d100", "")}
	}
	return found
}

// bonusIn reads the "+ level" that follows a die. A dash with spaces is more often punctuation, so it takes a true minus.
func bonusIn(after string) string {
	const longest = 30
	sign := "+ "
	name, signed := strings.CutPrefix(strings.TrimLeft(strings.Map(numeral.Plain, after), " "), "+")
	if !signed {
		sign = "− "
		if name, signed = strings.CutPrefix(strings.TrimLeft(after, " "), "−"); !signed && strings.HasPrefix(after, "-") {
			name, signed = after[1:], strings.ToUpper(after) == after
		}
	}
	if end := strings.IndexAny(name, "()[].,:;"); end >= 0 {
		name = name[:end]
	}
	for _, next := range []string{" on ", " to ", " and ", " for ", " when ", " below", " et ", " und ", " sur ", " auf "} {
		name, _, _ = strings.Cut(name, next)
	}
	if article, rest, found := strings.Cut(strings.TrimSpace(name), " "); found && (articles.lists(article) || article == "your") {
		name = rest
	}
	if name = strings.TrimSpace(name); !signed || !strings.ContainsFunc(name, unicode.IsLetter) {
		return ""
	} else if len(name) > longest {
		name = "bonus"
	}
	return sign + name
}

// diceIn returns the different dice that a text names.
func diceIn(text string, style dicetext.Style) (found []*die) {
	for _, d := range everyDie(text, style) {
		if !slices.Contains(found, d) {
			found = append(found, d)
		}
	}
	return found
}

func headerDice(header string) []*die { return diceIn(header, dicetext.Header) }

// besideDie returns what a header says apart from its die and any bonus.
func besideDie(header string, d *die) string {
	rest := " " + wordsOf(header) + " "
	return strings.TrimSpace(strings.Replace(rest, " "+wordsOf(d.Label)+" ", " ", 1))
}

// isDieName reports a header such as "d6", "Roll (d6)" or "Basic: d6", unlike "Damage (d6)".
func isDieName(header string) bool {
	named := headerDice(header)
	if len(named) != 1 {
		return false
	}
	rest := besideDie(header, named[0])
	if _, after, labelled := strings.Cut(header, ":"); labelled && wordsOf(after) == wordsOf(named[0].Label) && !counted.in(rest) {
		return true
	}
	return !slices.ContainsFunc(strings.Fields(rest), func(word string) bool { return !rollWords.has(word) })
}

// usualDice are those that a table headed only "Roll" may mean.
func usualDice() []*die {
	return diceIn("d2 d3 d4 d6 d8 d10 d12 d20 d30 d100 d66 2d4 2d6 2d8 2d10 2d12 3d6", dicetext.Prose)
}

// asDigits is the die for a table numbered 11 to 46, say, if the label names dice of those sizes: "d46", "d4, d6", or "2d6" for 66.
func (d *die) asDigits(tens, units int) *die {
	first, second := strconv.Itoa(tens), strconv.Itoa(units)
	switch {
	case units < 2 || !strings.Contains(d.Label, first) || !strings.Contains(d.Label, second):
		return nil
	case tens == 6 && units == 6:
		if d.min() == 11 {
			return d
		}
		return newDie(d.Label, "d66", d.Bonus)
	}
	return newDie(d.Label, "(d"+first+"*10+d"+second+")", d.Bonus)
}

func (d *die) withBonus(bonus string) *die { return newDie(d.Label+" "+bonus, d.Expr, bonus) }

// bonusDice returns the dice that a text adds something to, by a sign or in words: "roll 1d20 and add your Luck".
func bonusDice(text string, style dicetext.Style) (found []*die) {
	for match := range dicetext.All(text, style) {
		after := text[match.End:]
		bonus := bonusIn(after)
		for _, w := range wordsIn(sentenceFrom(after, 0)) {
			if bonus == "" && addWords.lists(w.text) {
				bonus = bonusIn("+" + after[w.end:])
			}
		}
		if d := newDie(text[match.Start:match.End], match.Expr, ""); d != nil && bonus != "" {
			found = append(found, d.withBonus(bonus))
		}
	}
	return found
}

// fromZero is the die for a table numbered 0 to 9, or 00 to 99.
func (d *die) fromZero() *die {
	return newDie(d.Label, "d"+strconv.Itoa(d.max())+"-1", d.Bonus)
}
