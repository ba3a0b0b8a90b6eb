package sheet

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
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
	d, err := odds.Within(rolls.Shown(expr), budget)
	if err != nil {
		return Chance{{Text: words.T("odds unknown")}}
	}
	for _, outcome := range rolls.Outcomes(rolls.Shown(expr), d) {
		share, _ := outcome.Chance.Float64()
		chance = append(chance, Share{outcome.Name + " " + numeral.Percent(outcome.Chance, 0), max(int(100*share), 1)})
	}
	switch {
	case chance != nil:
		return chance
	case d.Success() != nil:
		return Chance{{Text: numeral.Percent(d.Success(), 0)}}
	}
	return Chance{{Text: words.T("mean {mean}", "mean", numeral.Decimal(d.Mean(), 1))}}
}

func (c Chance) String() string {
	texts := make([]string, len(c))
	for i, share := range c {
		texts[i] = share.Text
	}
	return words.List(texts)
}

// Brief is a roll's notation for showing, without its named outcomes, any term that is 0, or a branch that is not taken.
func Brief(expr *dice.Expr) string {
	text := expr.String()
	if parsed := (*notation.Expr)(expr); parsed.Outcomes() != nil {
		start, end := parsed.Span()
		text = parsed.Text()[start:end]
	}
	terms := append(strings.Fields(tidy(settle(text))), "+")
	for i := len(terms) - 3; i > 0; i-- {
		isSign := func(word string) bool { return word == "+" || word == "-" }
		if isSign(terms[i]) && terms[i+1] == "0" && (isSign(terms[i+2]) || terms[i+2] == "vs") {
			terms = slices.Delete(terms, i, i+2)
			i = min(i, len(terms)-2)
		}
	}
	return words.Dice(strings.Join(terms[:len(terms)-1], " "))
}

// settle works out each bracket that has no dice, and each "if" whose test has none.
func settle(text string) string {
	open := strings.IndexByte(text, '(')
	if open < 0 {
		return text
	}
	parts, end := arguments(text, open)
	function := functionEnding(text[:open])
	start := open - len(function)
	group := text[start:end]
	if n, fixed := (&Text{Value: group}).constant(); fixed {
		group = "(" + strconv.Itoa(n) + ")"
	} else if holds, fixed := (&Text{Value: parts[0]}).constant(); fixed && function == "if" && len(parts) == 3 {
		if group = settle(strings.TrimSpace(parts[2-oneIf(holds != 0)])); strings.ContainsAny(group, "+-*/<>=") && end-start < len(text) {
			group = "(" + group + ")"
		}
	} else if function != "floor" && function != "ceil" && function != "round" { // Division is exact in those.
		group = function + "(" + settle(strings.Join(parts, ",")) + ")"
	}
	return text[:start] + group + settle(text[end:])
}

// functionEnding gives the function whose name ends the text, if one does.
func functionEnding(text string) string {
	for _, function := range []string{"if", "min", "max", "abs", "floor", "ceil", "round"} {
		if strings.HasSuffix(strings.ToLower(text), function) {
			return function
		}
	}
	return ""
}

// arguments splits the bracket that opens at a place, and returns where it ends.
func arguments(text string, open int) (parts []string, end int) {
	depth, from := 0, open+1
	for i := open; i < len(text); i++ {
		switch text[i] {
		case '(', '{':
			depth++
		case ')', '}':
			if depth--; depth == 0 {
				return append(parts, text[from:i]), i + 1
			}
		case ',':
			if depth == 1 {
				parts, from = append(parts, text[from:i]), i+1
			}
		}
	}
	return append(parts, text[from:]), len(text)
}
