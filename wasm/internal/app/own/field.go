package own

import (
	"cmp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// mostBoxes is the largest meter that is drawn as boxes.
const mostBoxes = 10

// A holder is whatever has fields: a sheet, a row of one, or the answers to a move.
type holder struct {
	*game
	v *ui.View
	// name is whose the rolls are.
	name string
	*sheet.Reading
	// edit hands over the values to change.
	edit func(*ui.Tx, func(*sheet.Reading) error) error
}

// control draws a field. Its key has the field's id, since labels need not differ.
func (o *holder) control(f *sheet.Field) g.Node {
	return o.v.About(f.ID, func() g.Node {
		switch f.Type {
		case sheet.Number:
			return h.Div(h.Class("card stat"), o.numberField(f), o.additions(f), o.extras(f))
		case sheet.Derived:
			return h.Div(h.Class("card stat"), o.formula(f), o.rollButton(f), g.Iff(f.HoldsDice(), func() g.Node { return o.diceButton(f, f.Label) }))
		case sheet.Meter:
			return o.meter(f)
		case sheet.Switch:
			return h.Div(h.Class("row wrap"), o.checkbox(f, ""), o.extras(f))
		case sheet.Choice:
			return h.Div(h.Class("row wrap field-row"), h.Div(h.Class("grow"), o.choice(f)), g.Iff(f.Source() != nil, func() g.Node { return entryLink(o.Chosen(f)) }), o.extras(f))
		case sheet.Dice:
			return h.Div(h.Class("row wrap field-row"), h.Div(h.Class("grow"), o.text(f)), o.diceButton(f, f.Label), o.extras(f))
		default:
			return h.Div(h.Class("row wrap field-row"), h.Div(h.Class("grow"), o.text(f)), o.extras(f))
		}
	})
}

// isTile reports a field that stands beside others.
func isTile(f *sheet.Field) bool { return f.Type == sheet.Number || f.Type == sheet.Derived }

// controls draws fields in order, with each run of numbers as tiles.
func (o *holder) controls(fields []*sheet.Field, draw func(*sheet.Field) g.Node) (nodes g.Group) {
	var tiles g.Group
	flush := func() {
		if tiles != nil {
			nodes, tiles = append(nodes, h.Div(h.Class("stat-row"), tiles)), nil
		}
	}
	for _, f := range fields {
		switch {
		case f.Hidden || !o.Shows(f.Named):
		case isTile(f):
			tiles = append(tiles, draw(f))
		default:
			flush()
			nodes = append(nodes, draw(f))
		}
	}
	flush()
	return nodes
}

func (o *holder) extras(f *sheet.Field) g.Node {
	if f.Roll == nil && f.Rule == nil && f.Hint == "" {
		return nil
	}
	return g.Group{o.rollButton(f), ruleLink(f.Named), hint(f.Named)}
}

func (o *holder) change(tx *ui.Tx, edit func(*sheet.Reading)) error {
	return o.edit(tx, func(r *sheet.Reading) error {
		return r.Change(func() error {
			edit(r)
			return nil
		})
	})
}

func (o *holder) setNumber(f *sheet.Field) func(*ui.Tx, int) error {
	return func(tx *ui.Tx, n int) error { return o.change(tx, func(r *sheet.Reading) { r.SetNumber(f, n) }) }
}

func (o *holder) setText(f *sheet.Field) func(*ui.Tx, string) error {
	return func(tx *ui.Tx, text string) error { return o.change(tx, func(r *sheet.Reading) { r.SetText(f, text) }) }
}

func (o *holder) number(f *sheet.Field) control.Number {
	n := control.Number{Label: f.Label, Set: o.setNumber(f)}
	n.Value, _ = o.Number(f) // A start that cannot be worked out leaves a number to type.
	if n.Min, n.Max = o.Range(f); f.OwnMax() && n.Max == 0 {
		n.Max = sheet.Largest
	}
	return n
}

// numberField is a box for a number, which takes text if that may be a fraction.
func (o *holder) numberField(f *sheet.Field) g.Node {
	if !f.Fraction {
		return o.number(f).Field(o.v)
	}
	return control.Text{Label: f.Label, Value: o.Shown(f), OnLeaving: true, Set: func(tx *ui.Tx, text string) error {
		text = numeral.Typed(text)
		n, _ := notation.ParseFraction(text)
		if err := refuseValue(f, cmp.Or(text, "?")); err != nil {
			return err
		} else if err := o.Allow(f, n); err != nil {
			return words.Error("{field} {reason}", "field", f.Label, "reason", err)
		}
		return o.change(tx, func(r *sheet.Reading) { r.SetExact(f, n) })
	}}.Draw(o.v)
}

func (o *holder) why(f *sheet.Field) ui.Action {
	return ui.OpenPanel.Becomes(ui.Opened{Name: "why", Who: f.ID, What: o.ID})
}

func (o *holder) formula(f *sheet.Field) g.Node {
	_, err := o.Number(f)
	button := h.Button(h.Type("button"), h.Class("why"), h.Data("why", words.T("why?")), o.v.OnTap("why", o.why(f)), h.Small(g.Text(f.Label+" ")), h.B(g.Text(o.Shown(f))))
	if err != nil {
		return g.Group{button, problem(err)}
	}
	return button
}

func problem(err error) g.Node { return h.P(h.Class("problem"), g.Text(words.Sentence(err))) }

func (o *holder) meter(f *sheet.Field) g.Node {
	n := o.number(f)
	most, err := o.Max(f)
	gauge, of := widget.Bar(n.Value, most), words.T("of {most}", "most", most)
	if err != nil {
		gauge, of = problem(err), words.T("of {dash}", "dash", sheet.Dash)
	} else if hasBoxes(f, most) {
		gauge = o.boxes(f, most)
	}
	limit := control.Button{Label: of, Key: "maximum", Do: o.why(f)}.Draw(o.v, h.Aria("description", words.T("{label} maximum", "label", f.Label)))
	return h.Div(h.Class("card gauge"), h.Div(h.Class("row"), n.Stepper(o.v), limit),
		h.Div(h.Class("row wrap"), h.Div(h.Class("level"), gauge), o.extras(f)))
}

func hasBoxes(f *sheet.Field, most int) bool { return most > 0 && most <= mostBoxes*max(f.Ticks, 1) }

// boxes sets a meter in one tap. A tap on the last full box empties it. On a track, a tap on the first box with room adds one tick.
func (o *holder) boxes(f *sheet.Field, most int) g.Node {
	n, ticks := o.number(f), max(f.Ticks, 1)
	boxes := make(g.Group, (most+ticks-1)/ticks)
	for i := range boxes {
		held, value := n.Value-i*ticks, min((i+1)*ticks, most)
		var look g.Node
		switch {
		case value == n.Value:
			value, look = value-1, h.Class("full")
		case value < n.Value:
			look = h.Class("full")
		case held >= 0:
			value, look = n.Value+1, g.If(held > 0, g.Group{h.Class("ticked"), h.Style("--share:" + strconv.Itoa(100*held/ticks) + "%")})
		}
		// The number field and its keys do the same for a keyboard or a screen reader.
		boxes[i] = h.I(look, g.If(ticks > 1, ui.Repeats()), o.v.OnTap("box "+strconv.Itoa(i), func(tx *ui.Tx) error { return n.Set(tx, value) }))
	}
	return h.Div(h.Class("boxes"), h.Aria("hidden", "true"), boxes)
}

// additions says what conditions add to a number that the player keeps.
func (o *holder) additions(f *sheet.Field) g.Node {
	added := o.Additions(f)
	if added == nil {
		return nil
	}
	total, _ := o.Effective(f) // The field says why it has no number.
	return h.Small(g.Text(words.T("{total} with {conditions}", "total", total.Mixed(), "conditions", words.List(kit.Texts(added, func(one sheet.Fact) string { return one.Label + " " + one.Text })))))
}

// checkbox draws a switch. Of finishes its name, where each row has one.
func (o *holder) checkbox(f *sheet.Field, of string) g.Node {
	on, _ := o.Number(f) // A start that cannot be worked out is off.
	class, label := "switch grow", h.Span(h.Class("grow"), g.Text(f.Label))
	if of != "" {
		class, label = "button", g.Group{g.Text(f.Label), unseen(" " + of)}
	}
	return h.Button(h.Type("button"), h.Class(class), h.Role("checkbox"), h.Aria("checked", strconv.FormatBool(on != 0)), label,
		o.v.OnTap("switch", func(tx *ui.Tx) error { return o.setNumber(f)(tx, 1-on) }))
}

func (o *holder) choice(f *sheet.Field) g.Node {
	if f.Source() != nil {
		return o.entryMenu(f)
	}
	return control.Choice[string]{Label: f.Label, Value: o.Text(f), Options: control.Options(f.OptionNames()...), Set: o.setText(f)}.Menu(o.v)
}

func (o *holder) text(f *sheet.Field) g.Node {
	// What a table gives may be longer than a box of one line takes.
	long := len([]rune(o.Text(f))) > save.NameLength
	return control.Text{Label: f.Label, Value: asShown(f, o.Text(f)), Lines: f.Lines || long, Set: func(tx *ui.Tx, text string) error {
		return o.setText(f)(tx, asStored(f, text))
	}}.Draw(o.v)
}

// asStored writes typed dice or a typed number so that they mean the same on every phone. asShown undoes it.
func asStored(f *sheet.Field, typed string) string {
	if f.Type == sheet.Dice {
		return words.Notation(typed)
	} else if f.Counts() {
		return numeral.Typed(typed)
	}
	return typed
}

func asShown(f *sheet.Field, stored string) string {
	if f.Type == sheet.Dice {
		return words.Dice(stored)
	} else if f.Counts() {
		return words.Decimal(stored)
	}
	return stored
}

func (o *holder) rollButton(f *sheet.Field) g.Node {
	if f.Roll == nil {
		return nil
	}
	return o.thrower(words.T("Roll"), "", f.Label, f.Roll)
}

// diceButton rolls what a field of dice holds, if it holds any.
func (o *holder) diceButton(f *sheet.Field, label string) g.Node {
	text := o.Text(f)
	if text == "" {
		return nil
	}
	rolled, kind := sheet.DiceIn(text)
	return o.thrower("", kind, label, rolled)
}

// by says whose a report is.
func by(name string, report rules.Report) rules.Report {
	report.Title = widget.Facts(name, report.Title)
	return report
}

// explanation is the panel that shows how a formula or a meter's maximum comes about, or takes a maximum that the player sets.
func (o *holder) explanation(f *sheet.Field) g.Node {
	heading, formula, value := f.Label+" "+o.Shown(f), f.Formula, o.Shown(f)
	if f.Type == sheet.Meter {
		most, _ := o.Max(f) // Explain says why there is none.
		heading, formula, value = f.Label, f.Max, numeral.Format(most)
		if formula == nil {
			return o.v.Panel(heading, ui.OpenPanel.Reset, control.Number{Label: words.T("Maximum"), Key: "maximum", Value: most, Max: sheet.Largest, Set: func(tx *ui.Tx, n int) error {
				return o.change(tx, func(r *sheet.Reading) { r.SetMax(f, n) })
			}}.Stepper(o.v))
		}
	}
	if formula == nil {
		return nil
	}
	working, names, err := o.Explain(formula)
	for _, added := range o.Additions(f) {
		working, names = working+" + "+added.Label+" "+strings.TrimPrefix(added.Text, "+"), append(names, added)
	}
	result := h.P(h.Dir("ltr"), g.Text(working), g.If(f.Steps == nil, g.Text(" = ")), g.If(f.Steps != nil, g.Text(words.T(", which the table makes "))), h.B(g.Text(value)))
	if f.Lookup != nil {
		address := cmp.Or(o.LookupEntry(f), &sheet.Entry{Address: f.Lookup.Page.String()}).Address
		result = h.P(g.Text(words.T("The book's table, in row {row} under “{column}”:", "row", working, "column", f.Lookup.Column)+" "), h.B(g.Text(value+" ")),
			entryLink(&sheet.Entry{Name: f.Label, Address: address}))
		_, fault := o.Max(f)
		err = cmp.Or(err, fault)
	}
	if err != nil {
		result = problem(err)
	}
	return o.v.Panel(heading, ui.OpenPanel.Reset, result, o.written(
		h.Div(g.Map(names, func(name sheet.Fact) g.Node { return widget.Printed(name.Label, name.Text) })), hint(f.Named),
	), h.Div(h.Class("row"), h.Small(h.Class("grow"), h.Dir("ltr"), g.Text(formula.Value)), ruleLink(f.Named)))
}
