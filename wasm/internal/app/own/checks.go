package own

import (
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// checksOf lists a sheet's rolls that change nothing. One that asks questions is rolled with their first answers.
func (o *game) checksOf(_ *ui.View, record *save.Record) (all []ruleset.Check) {
	reading := record.Value().(*character).read(o)
	for _, m := range reading.Sheet().Rolls {
		expr, err := reading.Asking(m, &sheet.Values{}).Expr(m.Dice)
		if m.Set != nil || err != nil {
			continue
		}
		all = append(all, ruleset.Check{
			Name: m.Label, Refusal: refusal(reading, m),
			Notes: func(difficulty int) []string { return []string{sheet.Brief(expr), o.chanceOfCheck(expr, difficulty)} },
			Roll: func(tx *ui.Tx) (ruleset.Rolled, error) {
				roll := expr.Roll(tx.Dice)
				rolled := ruleset.Rolled{Total: roll.Total, Outcome: roll.Outcome, Steps: []rules.Step{{Text: words.Clip(roll.Working(), 300)}}}
				if roll.Goal != nil {
					rolled.Outcome = map[bool]string{true: ruleset.Success, false: ruleset.Failure}[roll.Success]
				}
				return rolled, nil
			},
		})
	}
	return all
}

func (o *game) chanceOfCheck(expr *dice.Expr, difficulty int) string {
	if difficulty != 0 {
		if totals, err := odds.Of(expr); err == nil {
			return numeral.Percent(totals.AtLeast(difficulty), 0)
		}
	}
	return o.Chance(expr).String()
}
