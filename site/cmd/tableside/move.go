package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// moveBudget is about a second, as for odds.
const moveBudget = 1400 * time.Millisecond

func moveCalled(s *sheet.Sheet, name string) (*sheet.Move, error) {
	moves := s.Moves()
	var names []string
	for _, m := range moves {
		names = append(names, m.ID)
	}
	at := slices.Index(names, name)
	if at < 0 {
		at = slices.IndexFunc(moves, func(m *sheet.Move) bool { return strings.EqualFold(m.ID, name) })
	}
	if at < 0 {
		return nil, fmt.Errorf("%s has no roll “%.60s”%s", s.ID, name, sheet.Suggest(name, "", names))
	}
	return moves[at], nil
}

// runMove prints a move's chances against one target, or with faces or a seed, its result.
func (a calcCommand) runMove(c console, s *sheet.Sheet, typed map[string]string, source *dice.Source) error {
	m, err := moveCalled(s, a.Roll)
	if err != nil {
		return err
	}
	aboutTarget := targetQuestions(s, m, typed)
	values, answers, refuse, err := s.ReadForMove(m, aboutTarget, typed)
	if err != nil {
		return err
	}
	all := move.Each(m, &move.Body{Name: s.Label, Reading: values})
	if len(all) == 0 {
		return fmt.Errorf("%s is made with a row of %s, so give that list one", m.ID, m.Each.Value)
	}
	if err := applyTarget(all[0], aboutTarget, answers); err != nil {
		return err
	}
	attempt := all[0].With(answers)
	// What a move needs, and what it sets, may rest on numbers that have no bearing on how it goes.
	if err := attempt.Allowed(nil); err != nil && !sheet.Lacks(err) {
		return err
	}
	if a.Faces == nil && a.Seed == nil {
		return refuse(a.printChances(c, attempt))
	}
	var skipped error
	result, err := attempt.PlayWithout(func(err error) bool { skipped = err; return sheet.Lacks(err) }, source)
	if err != nil {
		return refuse(err)
	} else if err := source.Err(); err != nil && skipped != nil {
		// The faces that are left over may be those of the change that was skipped.
		return errors.Join(err, refuse(skipped))
	} else if err != nil {
		return err
	}
	return a.printResultOf(c, attempt, result)
}

func (a calcCommand) printChances(c console, attempt *move.Attempt) error {
	chance, err := attempt.Chances(nil, moveBudget)
	if attempt.Outcomes == nil && err == nil {
		chance, err = plainChances(attempt, chance)
	}
	if errors.Is(err, odds.ErrTooLarge) {
		return errors.New("the exact chances would take too long to work out, but the move still rolls: give --faces or --seed")
	} else if err != nil {
		return err
	}
	if a.JSON {
		byName := func(shares []sheet.Share) map[string]string {
			fractions := map[string]string{}
			for _, share := range shares {
				fractions[cmp.Or(share.Name, attempt.Label)] = share.Chance.RatString()
			}
			return fractions
		}
		return c.printJSON(map[string]any{"chances": byName(chance.Outcomes), "marks": byName(chance.Marks)})
	}
	table := columns(c.out)
	fmt.Fprintln(table, attempt.Title())
	for _, share := range slices.Concat(chance.Outcomes, chance.Marks) {
		fmt.Fprintf(table, "  %s\t%s%s\n", cmp.Or(share.Name, attempt.Label), numeral.Percent(share.Chance, 1), exactly(share.Chance))
	}
	return table.Flush()
}

// plainChances adds those of a roll whose one formula has its own outcomes or goal.
func plainChances(attempt *move.Attempt, chance sheet.Chance) (sheet.Chance, error) {
	preview, err := attempt.Preview(nil)
	if err != nil || len(preview.Rolls) != 1 {
		return chance, err
	}
	own := sheet.ChanceOf(preview.Rolls[0], moveBudget)
	if chance.Outcomes = own.Outcomes; !own.Known() {
		return chance, odds.ErrTooLarge
	} else if own.Success != nil {
		chance.Outcomes = []sheet.Share{{Name: "Success", Chance: own.Success}, {Name: "Failure", Chance: new(big.Rat).Sub(big.NewRat(1, 1), own.Success)}}
	}
	return chance, nil
}

func (a calcCommand) printResultOf(c console, attempt *move.Attempt, result *move.Result) error {
	verdict, report := result.Verdicts[0], attempt.Report(result)
	if !a.JSON {
		fmt.Fprintln(c.out, report.Title)
		for _, passage := range report.Passages {
			fmt.Fprintln(c.out, passage.Text)
		}
		for _, step := range report.Steps {
			fmt.Fprintln(c.out, " ", step.Text)
		}
		return nil
	}
	object := map[string]any{"marks": append([]string{}, verdict.Marks...)}
	if roll := result.Roll; roll != nil {
		if object["total"] = roll.Total; roll.Outcome != "" {
			object["outcome"] = roll.Outcome
		} else if roll.Goal != nil {
			object["success"] = roll.Success
		}
	}
	if o := verdict.Outcome; o != nil {
		object["outcome"], object["deal"], object["heal"] = cmp.Or(o.Name, attempt.Label), verdict.Deal, verdict.Heal
		if o.Text != "" {
			object["text"] = o.Text
		}
	}
	return c.printJSON(object)
}

// quotesTheBook reports a game with an outcome whose text is on a page.
func quotesTheBook(game *sheet.Game) bool {
	return slices.ContainsFunc(game.Sheets, func(s *sheet.Sheet) bool {
		return slices.ContainsFunc(s.Moves(), func(m *sheet.Move) bool {
			return slices.ContainsFunc(m.Outcomes, func(o *sheet.Outcome) bool { return o.Page != nil })
		})
	})
}
