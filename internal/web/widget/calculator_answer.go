package widget

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

func (f CalculatorForm) calculate(source *dice.Source) (rules.Result, error) {
	typed := map[string]string{}
	for _, in := range f.Calculator.Inputs {
		text := f.Fields[in.Name]
		switch in.Kind {
		case rules.List:
			if f.hasGap(in.Name) {
				return rules.Result{}, &rules.InputError{Input: in.Name, Problem: words.T("has a blank box before a filled one")}
			}
			text = f.listText(in)
		case rules.Whole:
			text = numeral.Typed(text)
		default:
		}
		if text != "" || (in.Kind != rules.Switch && !in.Optional) {
			typed[in.Name] = text
		}
	}
	return f.Calculator.Calculate(typed, source, f.House)
}

// hasGap finds a blank in a list. Passing over it would move the later entries up a place.
func (f CalculatorForm) hasGap(list string) bool {
	return slices.ContainsFunc(f.entries(list), func(entry string) bool { return strings.TrimSpace(entry) == "" })
}

// listText joins a list's boxes. It reads each first, so that "1,200" stays one entry.
func (f CalculatorForm) listText(in rules.Input) string {
	entries := f.entries(in.Name)
	for i, entry := range entries {
		if n, err := numeral.Parse(numeral.Typed(entry), in.Min, in.Max); err == nil {
			entries[i] = strconv.Itoa(n)
		}
	}
	return strings.Join(entries, ",")
}

// A calculatorAnswer is what the form can say about its fields.
type calculatorAnswer struct {
	rules.Result
	// next is the dice that the rule asks for, while it has not had them all.
	next *dice.Shortage
	// problems holds refusals by the name of the control, and under "" any other.
	problems map[string]string
}

func (f CalculatorForm) answer() calculatorAnswer {
	answer := calculatorAnswer{problems: map[string]string{}}
	if f.Rolled != nil {
		answer.Result = *f.Rolled
		return answer
	}
	faces, err := f.faces()
	if err == nil {
		if answer.Result, err = f.calculate(dice.Given(faces...)); err == nil {
			return answer
		}
	}

	// Any dice will do to find the outputs that do not depend on them.
	preview, refusal := f.calculate(dice.Seeded(0))
	if refusal != nil {
		answer.note(refusal)
		return answer
	}
	if !errors.As(err, &answer.next) {
		answer.problems[facesField] = err.Error()
	}
	for _, out := range f.Calculator.Outputs {
		if out.Rolled {
			delete(preview.Values, out.Name)
		}
	}
	answer.Values = preview.Values
	return answer
}

func (a calculatorAnswer) note(refusal error) {
	var several interface{ Unwrap() []error }
	var fault *rules.InputError
	switch {
	case errors.As(refusal, &several):
		for _, one := range several.Unwrap() {
			a.note(one)
		}
	case errors.As(refusal, &fault):
		a.problems[fault.Input] = fault.Problem
	default:
		a.problems[""] = refusal.Error()
	}
}

// faces reads the real dice entered so far.
func (f CalculatorForm) faces() ([]int, error) {
	if !f.isOn(realDiceField) {
		return nil, nil
	}
	if f.hasGap(facesField) {
		return nil, words.Error("the faces have a blank box before a filled one")
	}
	var faces []int
	for _, text := range numeral.Fields(strings.Join(f.entries(facesField), " ")) {
		face, err := strconv.Atoi(text)
		if err != nil {
			return nil, words.Error("each face must be a whole number")
		}
		faces = append(faces, face)
	}
	return faces, nil
}
