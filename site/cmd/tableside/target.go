package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
)

const targetPrefix = "target."

// targetQuestions lists what a move reads of its target, and whatever else has been typed that some sheet has.
// One description of a target then serves for every move.
func targetQuestions(s *sheet.Sheet, m *sheet.Move, typed map[string]string) []*sheet.Field {
	asked := move.Blank(m, s).TargetQuestions(nil)
	if s.Knows(nil, strings.TrimSuffix(targetPrefix, ".")) {
		return asked // The sheet's own name wins.
	}
	for _, other := range s.Game().Sheets {
		var paths []string
		for _, in := range other.Inputs() {
			paths = append(paths, in.Name)
		}
		for _, f := range other.Fields {
			paths = append(paths, f.ID, f.ID+".max")
		}
		for _, path := range paths {
			id := targetPrefix + path
			if typedKey(typed, id) == "" || slices.ContainsFunc(asked, func(f *sheet.Field) bool { return strings.EqualFold(f.ID, id) }) {
				continue
			}
			if f, _, err := s.Game().Question(id, notation.Name{Path: path}); err == nil {
				asked = append(asked, f)
			}
		}
	}
	return asked
}

// typedKey finds an input in any letter case. It is empty for one that was not given.
func typedKey(typed map[string]string, name string) string {
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		if strings.EqualFold(key, name) {
			return key
		}
	}
	return ""
}

// applyTarget does what a fight would: the target's conditions change its numbers, and those answer the questions that name them.
func applyTarget(attempt *move.Attempt, asked []*sheet.Field, answers *sheet.Values) error {
	game, given := attempt.Actor.Sheet().Game(), attempt.Actor.Within(slices.Concat(attempt.Ask, asked), answers)
	number := func(path string) (*sheet.Field, int) {
		for _, f := range asked {
			if f.ID == targetPrefix+strings.TrimPrefix(path, "@") && given.Has(f) {
				n, _ := given.Number(f) // It has been given.
				return f, n
			}
		}
		return nil, 0
	}
	for _, switched := range asked {
		_, isCondition, _ := game.Question(switched.ID, notation.Name{Path: strings.TrimPrefix(switched.ID, targetPrefix)}) // What fails is no condition.
		if on, _ := given.Number(switched); !isCondition || on == 0 {
			continue
		}
		condition := game.Condition(strings.TrimPrefix(switched.ID, targetPrefix))
		for _, add := range condition.Add {
			f, n := number(add.Path)
			if f == nil {
				continue
			}
			amount, err := (&sheet.Sheet{}).Read(&sheet.Values{}).Value(add.To)
			if err != nil {
				return fmt.Errorf("what %s adds to %s depends on the target's sheet, so include it in that number and leave out %s", condition.Name, f.ID, switched.ID)
			}
			given.SetAnswer(f, n+amount)
		}
	}
	for _, question := range attempt.Ask {
		if f, n := number(question.Target.String()); f != nil && !given.Has(question) {
			given.SetAnswer(question, n)
		}
	}
	return nil
}
