package widget

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/dice"
)

// The names of the form's own controls, and the values of its buttons. No input's name has a colon.
const (
	realDiceField = "form:real"
	facesField    = "form:faces"
	rollButton    = "roll"
	signButton    = "sign:"
)

// A CalculatorForm is a calculator with what someone has entered.
type CalculatorForm struct {
	Game       string
	Calculator rules.Calculator
	House      rules.HouseRules
	// Fields holds the text of the form's controls by name. A list has a control for
	// each entry, "levels.0" and so on. Nil starts from the calculator's examples.
	Fields map[string]string
	// Rolled is the roll made with these fields, if there was one.
	Rolled *rules.Result
}

// Calculator is a calculator's form as it starts, worked out for its examples.
func Calculator(game string, calculator rules.Calculator) g.Node {
	return CalculatorForm{Game: game, Calculator: calculator}.View()
}

// Press applies the button with this value. A roll that cannot be made leaves Rolled nil, and View says why.
func (f CalculatorForm) Press(button string, source *dice.Source) CalculatorForm {
	f.Fields, f.Rolled = f.fields(), nil
	if name, ok := strings.CutPrefix(button, signButton); ok {
		f.Fields[name] = flipSign(f.Fields[name])
	} else if button == rollButton && f.Fields[realDiceField] == "" {
		if result, err := f.calculate(source); err == nil {
			f.Rolled = &result
		}
	}
	return f
}

func flipSign(text string) string {
	text = strings.TrimSpace(strings.Map(numeral.Plain, text))
	if digits, negative := strings.CutPrefix(text, "-"); negative {
		return digits
	}
	return "-" + strings.TrimPrefix(text, "+")
}

// View draws the form and its result. Attributes go on the form element.
func (f CalculatorForm) View(attributes ...g.Node) g.Node {
	f.Fields = f.fields()
	answer := f.answer()
	return h.Form(h.Class("calculator card stack"), h.Data("calculator", f.Game+"/"+f.Calculator.Name),
		h.Aria("label", f.Calculator.Title), h.AutoComplete("off"), g.Attr("novalidate"), g.Group(attributes),
		h.B(g.Text(f.Calculator.Title)),
		h.Div(h.Class("calculator-inputs"), g.Map(f.Calculator.Inputs, func(in rules.Input) g.Node {
			return f.input(in, answer.problems[in.Name])
		})),
		g.If(slices.ContainsFunc(f.Calculator.Outputs, func(out rules.Output) bool { return out.Rolled }), f.diceControls(answer)),
		f.result(answer),
	)
}

// fields returns a copy of the controls' text that is safe to change.
func (f CalculatorForm) fields() map[string]string {
	if f.Fields != nil {
		return maps.Clone(f.Fields)
	}
	fields := map[string]string{}
	for _, in := range f.Calculator.Inputs {
		if in.Kind != rules.List {
			fields[in.Name] = in.Example
			continue
		}
		for i, entry := range strings.Split(in.Example, ",") {
			fields[entryName(in.Name, i)] = strings.TrimSpace(entry)
		}
	}
	return fields
}

func entryName(list string, i int) string { return list + "." + strconv.Itoa(i) }

// entries returns a list's boxes up to the last that is filled in.
func (f CalculatorForm) entries(list string) []string {
	var entries []string
	filled := 0
	for {
		text, present := f.Fields[entryName(list, len(entries))]
		if !present {
			return entries[:filled]
		}
		entries = append(entries, text)
		if strings.TrimSpace(text) != "" {
			filled = len(entries)
		}
	}
}

func (f CalculatorForm) calculate(source *dice.Source) (rules.Result, error) {
	typed := map[string]string{}
	for _, in := range f.Calculator.Inputs {
		text := f.Fields[in.Name]
		if in.Kind == rules.List {
			text = strings.Join(f.entries(in.Name), ",")
		}
		if text != "" || (in.Kind != rules.Switch && !in.Optional) {
			typed[in.Name] = text
		}
	}
	return f.Calculator.Calculate(typed, source, f.House)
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
	if f.Fields[realDiceField] == "" {
		return nil, nil
	}
	var faces []int
	typed := strings.Map(numeral.Plain, strings.Join(f.entries(facesField), " "))
	for text := range strings.FieldsSeq(strings.ReplaceAll(typed, ",", " ")) {
		face, err := strconv.Atoi(text)
		if err != nil {
			return nil, errors.New("each face must be a whole number")
		}
		faces = append(faces, face)
	}
	return faces, nil
}
