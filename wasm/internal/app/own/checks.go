package own

import (
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// checksOf lists a sheet's rolls that have no target and change nothing, and then those of its fields. One that asks questions is rolled with their first answers.
func (o *game) checksOf(_ *ui.View, record *save.Record) (all []ruleset.Check) {
	body := &move.Body{Reading: record.Value().(*character).read(o)}
	var attempts []*move.Attempt
	for _, m := range body.Sheet().Rolls {
		if !m.Changes() && m.Targets == "" {
			attempts = append(attempts, move.Each(m, body)...)
		}
	}
	for _, f := range body.Sheet().Fields {
		if f.Roll != nil && !f.Hidden && body.Shows(f.Named) {
			attempts = append(attempts, move.Plain(f.Label, f.Roll, body, nil))
		}
	}
	for _, a := range attempts {
		if preview, err := a.Preview(nil); err == nil && preview.Key != "" && a.Shows() {
			all = append(all, ruleset.Check{
				Name: a.Title(), Refusal: refusal(a), Roll: func(tx *ui.Tx) (ruleset.Rolled, error) { return rollCheck(a, tx.Dice) },
				Notes: func(difficulty int) []string {
					return []string{preview.Dice(), o.chanceOfCheck(a, preview, difficulty)}
				},
			})
		}
	}
	return all
}

func rollCheck(a *move.Attempt, source *dice.Source) (ruleset.Rolled, error) {
	result, err := a.Play(nil, source)
	if err != nil {
		return ruleset.Rolled{}, err
	}
	verdict := result.Verdicts[0]
	rolled := ruleset.Rolled{Outcome: words.List(verdict.Called()), Steps: a.Report(result).Steps}
	if len(verdict.Dice) > 0 {
		rolled.Total = verdict.Dice[0].Total
	}
	if roll := result.Roll; roll != nil && a.IsPlain() {
		if rolled.Total, rolled.Outcome = roll.Total, roll.Outcome; roll.Goal != nil {
			rolled.Outcome = map[bool]string{true: ruleset.Success, false: ruleset.Failure}[roll.Success]
		}
	}
	return rolled, nil
}

func (o *game) chanceOfCheck(a *move.Attempt, preview move.Preview, difficulty int) string {
	if difficulty != 0 && a.IsPlain() {
		if totals, err := odds.Within(preview.Rolls[0], sheet.ChanceBudget); err == nil {
			return numeral.Percent(totals.AtLeast(difficulty), 0)
		}
	}
	return o.Odds.Chance(preview, sheet.ChanceBudget).String()
}
