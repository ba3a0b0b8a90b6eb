package authored

import (
	"slices"
	"strconv"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
)

// mostChips is how many fit on one line of a phone.
const mostChips = 4

// chipCount is how many chips a question takes: one for a switch, and one for each option but the usual. It is 0 for any other question.
func chipCount(asked *sheet.Field) int {
	switch {
	case asked.Target != nil || asked.Hidden || asked.Show != nil || !asked.Asked:
	case asked.Type == sheet.Switch:
		return 1
	case asked.Type == sheet.Choice && len(asked.Options) <= mostChips:
		return max(len(asked.Options)-1, 0)
	}
	return 0
}

// optionKey is where a plan holds the answer to a question. Moves that ask the same thing with chips share the answer.
func (o *option) optionKey(asked *sheet.Field) string {
	if chipCount(asked) > 0 {
		return "ask " + asked.ID
	}
	return o.key + " " + asked.ID
}

func (t *turn) hasChip(asked *sheet.Field) bool {
	return slices.ContainsFunc(t.chips, func(chip *sheet.Field) bool {
		return chip.ID == asked.ID && chipCount(asked) > 0 && slices.Equal(chip.OptionNames(), asked.OptionNames())
	})
}

// chipsFor offers the small questions of some moves, as far as there is room, so that those moves take one tap.
func (t *turn) chipsFor(options []*option) (chips []fight.Offer) {
	for _, o := range options {
		for _, asked := range o.Ask {
			count, key := chipCount(asked), o.optionKey(asked)
			if count == 0 || !o.Rolls() || len(chips)+count > mostChips || slices.ContainsFunc(t.chips, func(chip *sheet.Field) bool { return chip.ID == asked.ID }) {
				continue
			}
			t.chips = append(t.chips, asked)
			answers := o.answered(fight.Options{key: t.plan.Options[key]}).Answers
			if on, _ := answers.Number(asked); asked.Type == sheet.Switch {
				chips = append(chips, fight.Switch(key, asked.Label, on > 0))
				continue
			}
			usual := o.Answers.Text(asked)
			for _, name := range slices.DeleteFunc(asked.OptionNames(), func(name string) bool { return name == usual }) {
				chip := fight.Offer{Key: key + " " + name, Label: name, Option: key, Value: name, On: answers.Text(asked) == name}
				if _, err := strconv.Atoi(name); err == nil {
					chip.Label = asked.Label + " " + name
				}
				if chip.On {
					chip.Value = usual
				}
				chips = append(chips, chip)
			}
		}
	}
	return chips
}

// isAnswered reports a question that the target's own numbers answer.
func isAnswered(asked *sheet.Field, targets []*move.Body) bool {
	return len(targets) > 0 && !slices.ContainsFunc(targets, func(target *move.Body) bool {
		_, answered := move.FromTarget(asked, target)
		return !answered
	})
}

// answered is the move with the answers that are among some options. The rest are the target's, or as they start.
func (o *option) answered(options fight.Options) *move.Attempt {
	if len(options) == 0 {
		return o.Attempt
	}
	a := o.With(nil)
	for _, asked := range a.Answers.Columns() {
		key := o.optionKey(asked)
		switch low, high := a.Answers.Range(asked); {
		case options[key] == "" || asked.Hidden:
		case asked.Target != nil && !a.Answers.Shows(asked.Named): // With no box for it, only a forged plan would have an answer.
		case asked.Type == sheet.Switch:
			a.Answers.SetNumber(asked, options.Number(key, 0, 1))
		case asked.Counts():
			a.Answers.SetNumber(asked, options.Number(key, low, high))
		default:
			a.Answers.SetText(asked, words.Clip(options[key], longestAnswer))
		}
	}
	return a
}

const longestAnswer = 200

// questions is the page that asks a move's.
func (t *turn) questions(menu *fight.Menu, o *option) {
	targets := t.targetsOf(o)
	a, bodies := o.answered(t.plan.Options), o.bodies(targets)
	submit := fight.Offer{Key: "submit " + o.key, Label: words.T("Apply"), Primary: true, Command: fight.Command{
		Do: fight.Act, Actor: t.actor.ID, Action: o.key, Targets: fight.IDs(targets), Options: t.plan.Options,
	}}
	if o.Rolls() {
		submit.Label, submit.Notes = words.T("Roll"), t.notes(a, o, targets)
	}
	if menu.Panel, menu.Heading = true, o.label; o.Hint != "" {
		menu.Hint(o.Hint)
	}
	for _, asked := range slices.Concat(a.Ask, a.TargetQuestions(bodies)) {
		// What a foe's numbers answer is the GM's secret.
		answered := isAnswered(asked, bodies)
		row, input := fight.Row{Hint: asked.Hint}, fight.Input{Option: o.optionKey(asked), Label: asked.Label, GMOnly: answered}
		n, _ := a.Answers.Number(asked) // A start that cannot be worked out leaves a number to type.
		if answered && !a.Answers.Has(asked) {
			n, _ = move.FromTarget(asked, bodies[len(bodies)-1])
		}
		switch {
		case asked.Hidden || asked.Type == sheet.Derived || !a.Answers.Shows(asked.Named):
			continue
		case asked.Type == sheet.Switch:
			row.Offers = []fight.Offer{fight.Switch(input.Option, asked.Label, n > 0)}
			row.Offers[0].GMOnly = answered
		case asked.Counts():
			input.Min, input.Max = a.Answers.Range(asked)
			input.Value = strconv.Itoa(n)
		default:
			input.Value, input.Text = a.Answers.Text(asked), asked.Type != sheet.Choice
			for _, name := range asked.OptionNames() {
				input.Choices = append(input.Choices, fight.Choice{Value: name, Label: name})
			}
		}
		if row.Offers == nil {
			row.Inputs = []fight.Input{input}
		}
		menu.Rows, submit.Spends = append(menu.Rows, row), append(submit.Spends, input.Option)
	}
	if o.Targets != "" && len(targets) == 0 {
		submit = submit.RefusedBy(words.Error("tap a target first"))
	}
	menu.Add(fight.Flowing, submit)
}
