package widget

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// The names of the form's own controls, and the values of its buttons. No input's name has a colon.
const (
	realDiceField = "form:real"
	facesField    = "form:faces"
	signButton    = "sign:"
	switchButton  = "switch:"
)

// RollButton is the button that submitting a calculator's form presses.
const RollButton = "roll"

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
	Wiring CalculatorWiring
}

// A CalculatorWiring ties a form's controls to the app. A reference page needs none:
// its script sends the whole form, and the value of the button that was pressed.
type CalculatorWiring struct {
	// Box, Menu and Button give the attributes of the control with that name or value, and Form those of the form.
	Box, Menu, Button func(string) g.Node
	Form              g.Node
	// RealDice stands in for the form's own way of entering faces.
	RealDice g.Node
}

func wire(attributes func(string) g.Node, control string) g.Node {
	if attributes == nil {
		return nil
	}
	return attributes(control)
}

// Calculator is a calculator's form as it starts, worked out for its examples.
func Calculator(game string, calculator rules.Calculator) g.Node {
	return CalculatorForm{Game: game, Calculator: calculator}.View()
}

// Enter puts text in a control.
func (f CalculatorForm) Enter(control, text string) CalculatorForm {
	f.Fields, f.Rolled = f.fields(), nil
	f.Fields[control] = text
	return f
}

// Press applies the button with this value. A roll that cannot be made leaves Rolled nil, and View says why.
func (f CalculatorForm) Press(button string, source *dice.Source) CalculatorForm {
	f.Fields, f.Rolled = f.fields(), nil
	if name, ok := strings.CutPrefix(button, signButton); ok {
		f.Fields[name] = flipSign(f.Fields[name])
	} else if name, ok := strings.CutPrefix(button, switchButton); ok {
		f.Fields[name] = strconv.FormatBool(!f.isOn(name))
	}
	rolling := button == RollButton
	if f.isOn(realDiceField) {
		// Real dice need no button: the last face makes the roll.
		faces, _ := f.faces()
		source, rolling = dice.Given(faces...), len(faces) > 0
	}
	if rolling && f.rolls() {
		if result, err := f.calculate(source); err == nil {
			f.Rolled = &result
		}
	}
	return f
}

func (f CalculatorForm) isOn(control string) bool { return f.Fields[control] == "true" }

func (f CalculatorForm) rolls() bool {
	return slices.ContainsFunc(f.Calculator.Outputs, func(out rules.Output) bool { return out.Rolled })
}

func flipSign(text string) string {
	text = strings.TrimSpace(strings.Map(numeral.Plain, text))
	if digits, negative := strings.CutPrefix(text, "-"); negative {
		return digits
	}
	return "-" + strings.TrimPrefix(text, "+")
}

// View draws the form and its result.
func (f CalculatorForm) View() g.Node {
	f.Fields = f.fields()
	answer := f.answer()
	// Switches take a whole line each, so they come last and leave no holes among the boxes.
	var boxes, switches g.Group
	for _, in := range f.Calculator.Inputs {
		if control := f.input(in, answer.problems[in.Name]); in.Kind == rules.Switch {
			switches = append(switches, control)
		} else {
			boxes = append(boxes, control)
		}
	}
	return h.Form(h.Class("calculator card stack"), h.Data("calculator", f.Game+"/"+f.Calculator.Name),
		h.Data("without-scripts", words.T("With scripts off, this shows only its example.")),
		h.Aria("label", f.Calculator.Title), h.AutoComplete("off"), g.Attr("novalidate"), f.Wiring.Form,
		h.B(g.Text(f.Calculator.Title)),
		h.Div(h.Class("calculator-inputs"), boxes),
		g.If(switches != nil, h.Div(switches)),
		g.If(f.rolls(), f.diceControls(answer)),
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
