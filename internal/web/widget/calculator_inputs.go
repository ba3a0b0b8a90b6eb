package widget

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

func (f CalculatorForm) input(in rules.Input, problem string) g.Node {
	var described, message g.Node
	if problem != "" {
		described, message = f.problem(in.Name, in.Label+" "+problem)
	}
	switch in.Kind {
	case rules.Switch:
		return g.Group{f.toggle(in.Name, in.Label), message}
	case rules.Choice:
		return h.Div(h.Class("field"), h.Label(h.Span(g.Text(in.Label)),
			h.Select(h.Name(in.Name), wire(f.Wiring.Menu, in.Name), described, g.Map(in.Choices, func(choice string) g.Node {
				return h.Option(h.Value(choice), g.If(strings.EqualFold(choice, f.Fields[in.Name]), h.Selected()), g.Text(choice))
			}))), message)
	case rules.List:
		// A box for each entry, and one spare, does without the comma that phone keypads lack.
		boxes := min(max(len(f.entries(in.Name))+1, in.MinItems), in.MaxItems)
		return f.list(in, boxes, described, message)
	default:
		return h.Div(h.Class("field"), f.numberBox(in.Name, g.Text(in.Label), in.Label, in, described), message)
	}
}

func (f CalculatorForm) list(in rules.Input, boxes int, described, message g.Node) g.Node {
	entries := make(g.Group, boxes)
	for i := range entries {
		name := in.Label + " " + strconv.Itoa(i+1)
		var caption g.Node
		if i < len(in.Items) {
			name, caption = in.Label+": "+in.Items[i], g.Text(in.Items[i])
		}
		spare := g.If(i >= in.MinItems && i == boxes-1, h.Placeholder("add"))
		entries[i] = f.numberBox(entryName(in.Name, i), caption, name, in, g.Group{described, spare})
	}
	return h.FieldSet(h.Class("field calculator-list"), h.Legend(g.Text(in.Label)), h.Div(entries), message)
}

func (f CalculatorForm) numberBox(control string, caption g.Node, name string, in rules.Input, attributes g.Node) g.Node {
	keypad := "numeric"
	if in.Kind == rules.Decimal {
		keypad = "decimal"
	}
	return h.Div(h.Class("calculator-box"),
		h.Label(g.If(caption != nil, h.Span(caption)),
			h.Input(h.Type("text"), g.Attr("inputmode", keypad), h.Name(control), h.Value(f.Fields[control]), h.Aria("label", name),
				wire(f.Wiring.Box, control), attributes)),
		g.If(in.Min < 0, h.Button(f.button(signButton+control), h.Class("button"), h.Aria("label", words.T("Change the sign of {name}", "name", name)), g.Text("±"))),
	)
}

func (f CalculatorForm) button(value string) g.Node {
	return g.Group{h.Type("button"), h.Value(value), wire(f.Wiring.Button, value)}
}

func (f CalculatorForm) toggle(control, label string) g.Node {
	on := strconv.FormatBool(f.isOn(control))
	return h.Div(
		h.Input(h.Type("hidden"), h.Name(control), h.Value(on)),
		h.Button(f.button(switchButton+control), h.Class("switch"), h.Role("switch"), h.Aria("checked", on), h.Span(h.Class("grow"), g.Text(label))),
	)
}

// problem returns the attributes of a faulty control, and the message that they point to.
func (f CalculatorForm) problem(control, text string) (described, message g.Node) {
	id := strings.Join([]string{"problem", f.Game, f.Calculator.Name, control}, "-")
	return g.Group{h.Aria("invalid", "true"), h.Aria("describedby", id)},
		h.P(h.Class("problem"), h.ID(id), h.Aria("live", "assertive"), g.Text(text))
}

func (f CalculatorForm) diceControls(answer calculatorAnswer) g.Node {
	realDice := f.Wiring.RealDice
	if realDice == nil {
		realDice = f.toggle(realDiceField, words.T("Real dice"))
	}
	if !f.isOn(realDiceField) {
		return h.Div(h.Class("row wrap"), realDice, h.Button(h.Type("submit"), h.Class("button go grow"), g.Text(words.T("Roll")), f.chance(answer)))
	}

	boxes := len(f.entries(facesField))
	var described, message g.Node
	if next := answer.next; next != nil {
		boxes = max(boxes, next.Given+next.Count)
		ask := words.T("Enter {count}, {low} to {high}", "count", words.N(next.Count, "{count} more face", "{count} more faces"), "low", next.Low, "high", next.High)
		if next.Purpose != "" {
			ask += " (" + next.Purpose + ")"
		}
		message = h.P(h.Aria("live", "polite"), g.Text(ask))
	} else if problem := answer.problems[facesField]; problem != "" {
		described, message = f.problem(facesField, problem)
	}
	return h.Div(h.Class("row wrap"), realDice,
		g.If(boxes > 0, f.list(rules.Input{Name: facesField, Label: words.T("Faces"), MinItems: boxes}, boxes, described, message)))
}
