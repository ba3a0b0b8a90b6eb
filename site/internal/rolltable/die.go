package rolltable

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
	"github.com/tableside/tableside/site/internal/dicetext"
)

// A die is what a table is rolled with.
type die struct {
	label, expr string
	odds        *odds.Distribution
	// totals lists what it can roll, in order.
	totals []int
	// zeroIsTop marks a d10 or d100, whose top face is printed "0" or "00".
	zeroIsTop bool
	chances   sync.Map // [2]int → Chance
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

func (d *die) chance(low, high int) Chance {
	key := [2]int{low, high}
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
func newDie(label, expr string) *die {
	const mostTotals = 20_000
	key := [2]string{label, expr}
	if known, ok := knownDice.Load(key); ok {
		return known.(*die)
	}
	var d *die
	if parsed, err := dice.Parse(expr); err == nil {
		if chances, err := odds.Within(parsed, 5*time.Millisecond); err == nil && chances.Max()-chances.Min() < mostTotals {
			d = &die{label: label, expr: expr, odds: chances}
			for total := range chances.Outcomes() {
				d.totals = append(d.totals, total)
			}
			d.zeroIsTop = d.min() == 1 && (d.max() == 10 || d.max() == 100 || d.max() == 1000)
		}
	}
	knownDice.Store(key, d)
	return d
}

// digitDice matches dice that are read digit by digit, and two ways to write a d100.
var digitDice = regexp.MustCompile(`(?i)\b1?d(44|88|444|666|888|00)\b|\bpercentile\b`)

// diceIn returns the dice that a text names.
func diceIn(text string, bare bool) (found []*die) {
	if name := digitDice.FindStringSubmatch(text); name != nil {
		if name[1] == "" || name[1] == "00" {
			return []*die{newDie("d100", "d100")}
		}
		terms := make([]string, len(name[1]))
		for i := range terms {
			terms[i] = strings.TrimSuffix("d"+name[1][:1]+"*1"+strings.Repeat("0", len(terms)-1-i), "*1")
		}
		return []*die{newDie(name[0], strings.Join(terms, "+"))}
	}
	for match := range dicetext.All(text, bare) {
		if d := newDie(text[match.Start:match.End], match.Expr); d != nil && !slices.Contains(found, d) {
			found = append(found, d)
		}
	}
	return found
}

// headerDice returns the dice in a header, where a capital D is not the start of a map key.
func headerDice(header string) []*die { return diceIn(strings.ReplaceAll(header, "D", "d"), true) }

// isDieName reports a header such as "d6" or "Roll (d6)", unlike "Damage (d6)".
func isDieName(header string) bool {
	named := headerDice(header)
	if len(named) != 1 {
		return false
	}
	rest := strings.Replace(strings.ToLower(header), strings.ToLower(named[0].label), "", 1)
	return strings.Trim(rollWords.ReplaceAllString(rest, ""), " ():") == ""
}

// usualDice are those that a table headed only "Roll" may mean.
func usualDice() []*die {
	return diceIn("d2 d3 d4 d6 d8 d10 d12 d20 d30 d100 d66 2d4 2d6 2d8 2d10 2d12 3d6", false)
}

// fromZero is the die for a table numbered 0 to 9, or 00 to 99.
func (d *die) fromZero() *die {
	return newDie(d.label, "d"+strconv.Itoa(d.max())+"-1")
}
