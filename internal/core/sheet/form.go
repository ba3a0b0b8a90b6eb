package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// Calculator is Calculate as a live form, which has the inputs that can change a figure.
func (g *Game) Calculator(s *Sheet) rules.Calculator {
	calculator := rules.Calculator{Name: s.ID, Title: s.Label, Summary: words.T("Its formulas and rolls, for any numbers.")}
	example := s.Read(&Values{})
	(&Maker{Game: g, Dice: dice.Seeded(1), NewID: func() string { return "" }}).Fill(example,
		slices.DeleteFunc(slices.Clone(s.Fields), func(f *Field) bool { return !f.Counts() })...)
	for _, figure := range example.figures(nil) {
		calculator.Outputs = append(calculator.Outputs, rules.Output{Name: figure.key(), Label: figure.Label})
	}
	named := s.named()
	inputs := slices.DeleteFunc(s.Inputs(), func(in Input) bool {
		counted := in.list != nil && named[in.list] && in.field == first(in.list.Columns, Number)
		matters := named[in.field] || counted || in.field.OwnMax() && in.list == nil
		// A form has no box for words, and before the book is read a choice of its entries has no options.
		fits := in.field.Counts() || in.field.Type == Switch || in.list == nil && in.field.Type == Choice && in.field.OptionNames() != nil
		return !matters || !fits || in.list != nil && in.list.All
	})
	for _, in := range inputs {
		calculator.Inputs = append(calculator.Inputs, in.form(example))
	}
	calculator.Run = func(call rules.Call) (rules.Result, error) {
		figures, _, err := s.Calculate(typedIn(call, inputs))
		result := rules.Result{Values: map[string]any{}}
		for _, figure := range figures {
			if result.Values[figure.key()] = figure.String(); figure.Err != nil {
				result.Steps = append(result.Steps, rules.Step{Text: cause{figure.Label, figure.Err}.Error()})
			}
		}
		return result, err
	}
	return calculator
}

func (f Figure) key() string { return f.Name + map[bool]string{true: " roll"}[f.Roll] }

// named finds the fields that formulas and rolls name, and the lists that they count.
func (s *Sheet) named() map[*Field]bool {
	named := map[*Field]bool{}
	note := func(local []*Field, texts ...*Text) {
		for _, t := range slices.DeleteFunc(texts, func(t *Text) bool { return t == nil }) {
			formula, _ := t.Formula() // Check has seen it, and its names.
			for _, name := range eachName(formula) {
				to, _ := scope{s, local}.resolve(name)
				named[to.field], named[to.list] = true, true
			}
		}
	}
	for _, f := range s.Fields {
		note(nil, append(f.optionNumbers(), f.Formula, f.Min, f.Max, f.Roll)...)
		if f.All {
			note(f.source.Fields, f.Where)
		} else if f.Lookup != nil && f.Lookup.Choice != "" {
			note(nil, &Text{Value: "has(@" + f.Lookup.Choice + ", '')"})
		}
		for _, column := range f.Columns {
			note(f.Columns, append(column.optionNumbers(), column.Formula, column.Min, column.Max)...)
		}
	}
	for _, m := range s.Rolls {
		if !m.IsPlain() {
			continue
		}
		note(m.Ask, m.Dice)
		for _, f := range m.Ask {
			note(nil, append(f.optionNumbers(), f.Start, f.Min, f.Max)...)
		}
	}
	return named
}

func (in Input) form(example *Reading) rules.Input {
	form := rules.Input{Name: in.Name, Label: in.Label}
	if form.Min, form.Max = in.span(); in.asker != nil {
		example = example.Within([]*Field{in.field}, &Values{})
	} else if in.shared != nil {
		example = in.shared.Read(&Values{})
	}
	switch {
	case in.list != nil:
		form.Kind, form.MaxItems, form.Optional = rules.List, MaxRows, true
	case in.field.Type == Choice:
		form.Kind, form.Choices, form.Example = rules.Choice, in.field.OptionNames(), in.field.closest(example.Text(in.field))
		form.Example = cmp.Or(form.Example, form.Choices[0])
	case in.field.Type == Switch:
		n, _ := example.Number(in.field)
		form.Kind, form.Example = rules.Switch, strconv.FormatBool(n != 0)
	default:
		n, _ := example.Number(in.field)
		form.Example = strconv.Itoa(n)
	}
	return form
}

// typedIn writes a form's values as Calculate takes them. A column that is shorter than its list is filled out with its start.
func typedIn(call rules.Call, inputs []Input) map[string]string {
	typed, lengths := map[string]string{}, map[*Field]int{}
	for _, in := range inputs {
		if in.list != nil {
			lengths[in.list] = max(lengths[in.list], len(call.List(in.Name)))
		}
	}
	for _, in := range inputs {
		switch {
		case in.list != nil:
			start, _ := in.field.Start.constant()
			low, _ := in.span()
			given, items := call.List(in.Name), slices.Repeat([]string{strconv.Itoa(max(start, low))}, lengths[in.list])
			for i, n := range given {
				items[i] = strconv.Itoa(n)
			}
			typed[in.Name] = strings.Join(items, ",")
		case in.field.Type == Choice:
			typed[in.Name] = call.Choice(in.Name)
		case in.field.Type == Switch:
			typed[in.Name] = strconv.FormatBool(call.Switch(in.Name))
		default:
			typed[in.Name] = strconv.Itoa(call.Whole(in.Name))
		}
	}
	return typed
}

// System describes the game as the built-in ones are described, with a calculator for each sheet.
func (g *Game) System() rules.System {
	system := rules.System{ID: g.ID, Name: g.Title, ShortName: g.Title}
	for _, s := range g.Sheets {
		system.Calculators = append(system.Calculators, g.Calculator(s))
	}
	return system
}
