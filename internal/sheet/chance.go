package sheet

import (
	"strings"
	"time"

	"github.com/tableside/tableside/internal/notation"
	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// A Chance is what to expect of a roll: each named outcome, or else success, or else the mean.
type Chance []Share

// A Share is one part of a Chance. Weight is its share of 100, for an outcome.
type Share struct {
	Text   string
	Weight int
}

// ChanceOf works out a Chance, if that is quick.
func ChanceOf(expr *dice.Expr) (chance Chance) {
	const budget = 20 * time.Millisecond
	d, err := odds.Within(expr.Shown(), budget)
	if err != nil {
		return Chance{{Text: "odds unknown"}}
	}
	for _, outcome := range d.Named() {
		share, _ := outcome.Chance.Float64()
		chance = append(chance, Share{outcome.Name + " " + numeral.Percent(outcome.Chance, 0), max(int(100*share), 1)})
	}
	switch {
	case chance != nil:
		return chance
	case d.Success() != nil:
		return Chance{{Text: numeral.Percent(d.Success(), 0)}}
	}
	return Chance{{Text: "mean " + numeral.Decimal(d.Mean(), 1)}}
}

func (c Chance) String() string {
	texts := make([]string, len(c))
	for i, share := range c {
		texts[i] = share.Text
	}
	return strings.Join(texts, ", ")
}

// Sum is a roll's notation without its named outcomes.
func Sum(expr *dice.Expr) string {
	if parsed := (*notation.Expr)(expr); parsed.Outcomes() != nil {
		start, end := parsed.Span()
		return parsed.Text()[start:end]
	}
	return expr.String()
}
