package sheet

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// An Input is something that Calculate takes: a field, a column, a meter's maximum or a roll's question.
type Input struct {
	Name, Label string
	list, field *Field
	// isMax marks a meter's maximum, and asked a question.
	isMax, asked bool
}

// Inputs lists what Calculate takes.
func (s *Sheet) Inputs() (inputs []Input) {
	add := func(in Input) {
		if in.field.Type != Derived && in.field.Type != List {
			inputs = append(inputs, in)
		}
		if in.field.OwnMax() {
			in.Name, in.Label, in.isMax = in.Name+"."+maxPart, in.Label+" maximum", true
			inputs = append(inputs, in)
		}
	}
	for _, f := range s.Fields {
		add(Input{Name: f.ID, Label: f.Label, field: f})
		for _, column := range f.Columns {
			add(Input{Name: f.ID + "." + column.ID, Label: f.Label + ": " + column.Label, list: f, field: column})
		}
	}
	for _, m := range s.Rolls {
		for _, f := range m.Ask {
			add(Input{Name: m.ID + "." + f.ID, Label: m.Label + ": " + f.Label, field: f, asked: true})
		}
	}
	return inputs
}

// span is the part of an input's range that depends on nothing else.
func (in Input) span() (low, high int) {
	low, high = -Largest, Largest
	if in.field.Type == Switch {
		return 0, 1
	} else if n, fixed := in.field.Min.constant(); fixed || in.field.Type == Meter && in.field.Min == nil {
		low = n
	}
	if n, fixed := in.field.Max.constant(); fixed {
		high = n
	}
	return low, high
}

// Accepts describes the values that the input takes.
func (in Input) Accepts() string {
	low, high := in.span()
	text := numeral.Format(low) + " to " + numeral.Format(high)
	switch t := in.field.Type; {
	case t == Switch:
		text = "true or false"
	case t == Choice:
		text = strings.Join(in.field.OptionNames(), ", ")
	case t == Words || t == Dice:
		text = string(t)
	case low == -Largest && high == Largest:
		text = "a whole number"
	}
	if in.list != nil {
		return "a list, each " + text
	}
	return text
}

func (in Input) put(values *Values, text string) error {
	f := in.field
	text = strings.TrimSpace(text)
	switch f.Type {
	case Words, Dice:
		store(&values.Texts, f, "", text, true)
	case Choice:
		at := slices.IndexFunc(f.Options, func(o Option) bool { return strings.EqualFold(o.Name, text) })
		if f.option(text) == nil && at < 0 {
			return fmt.Errorf("cannot be “%.40s”; choose from %s", text, strings.Join(f.OptionNames(), ", "))
		} else if f.option(text) == nil {
			text = f.Options[at].Name
		}
		store(&values.Texts, f, "", text, true)
	case Switch:
		at := slices.Index([]string{"false", "true", "0", "1", "no", "yes", "off", "on"}, strings.ToLower(text))
		if at < 0 {
			return fmt.Errorf("cannot be “%.40s”; choose from true, false", text)
		}
		store(&values.Switches, f, "", at%2 == 1, true)
	default:
		low, high := in.span()
		n, err := numeral.Parse(text, low, high)
		store(&values.Numbers, f, map[bool]string{true: "." + maxPart}[in.isMax], n, true)
		return err
	}
	return nil
}

// A Figure is one result of Calculate: an int, or for a roll, a *dice.Expr.
type Figure struct {
	Name, Label string
	Value       any
	// Err says why there is no value.
	Err  error
	Roll bool

	text string
}

// String is the value for people.
func (f Figure) String() string {
	if f.Err != nil {
		return Dash
	} else if expr, rolls := f.Value.(*dice.Expr); rolls {
		return Brief(expr) + " · " + ChanceOf(expr).String()
	}
	return f.text
}

// Calculate works out the sheet's formulas, maximums and rolls, from inputs as someone typed them.
func (s *Sheet) Calculate(typed map[string]string) ([]Figure, error) {
	values, answers, err := s.given(typed)
	if err != nil {
		return nil, err
	}
	r := s.Read(values)
	r.strict = true
	r.eachBounded(func(in *Reading, f *Field, n int) {
		if low, high := in.Range(f); n < low || n > high {
			err = errors.Join(err, &rules.InputError{Input: in.prefix + f.ID, Problem: numeral.Within(n, low, high).Error()})
		}
	})
	figures := r.figures(answers)
	var missing, usage []string
	for _, in := range s.Inputs() {
		usage = append(usage, "\n  "+in.Name+": "+in.Accepts())
		if slices.ContainsFunc(figures, func(f Figure) bool {
			var lacking lack
			return errors.As(f.Err, &lacking) && slices.Contains(lacking, in.Name)
		}) {
			missing = append(missing, in.Name)
		}
	}
	if missing != nil {
		err = errors.Join(err, errors.New(s.ID+" is missing "+strings.Join(missing, ", ")+". Its inputs are:"+strings.Join(usage, "")))
	}
	return figures, err
}

func (s *Sheet) given(typed map[string]string) (values *Values, answers map[*Field]*Values, err error) {
	values, answers = &Values{Lists: map[string][]Row{}}, map[*Field]*Values{}
	inputs, seen := s.Inputs(), map[string]bool{}
	var names []string
	for _, in := range inputs {
		names = append(names, in.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		at := slices.Index(names, name)
		if at < 0 {
			at = slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
		}
		if at < 0 {
			return nil, nil, fmt.Errorf("%s has no input “%.60s”%s", s.ID, name, Suggest(name, "", names))
		}
		var fault error
		switch in := inputs[at]; {
		case seen[in.Name]:
			fault = errors.New("is given twice")
		case in.list != nil:
			fault = in.putColumn(values, typed[name])
		case in.asked:
			answers[in.field] = &Values{}
			fault = in.put(answers[in.field], typed[name])
		default:
			fault = in.put(values, typed[name])
		}
		if seen[names[at]] = true; fault != nil {
			err = errors.Join(err, &rules.InputError{Input: names[at], Problem: fault.Error()})
		}
	}
	return values, answers, err
}

func (in Input) putColumn(values *Values, text string) error {
	items := strings.Split(text, ",")
	if in.field.Counts() || strings.TrimSpace(text) == "" {
		items = numeral.Fields(text)
	}
	rows, begun := values.Lists[in.list.ID]
	switch {
	case len(items) > MaxRows:
		return fmt.Errorf("has %d entries, and a list holds %d rows", len(items), MaxRows)
	case begun && len(rows) != len(items):
		return fmt.Errorf("has %s, but another column of %s has %d", numeral.Count(len(items), "entry", "entries"), in.list.ID, len(rows))
	case !begun:
		rows = make([]Row, len(items))
		values.Lists[in.list.ID] = rows
	}
	for i, item := range items {
		if err := in.put(&rows[i].Values, item); err != nil {
			return fmt.Errorf("has “%.40s”, but each entry %w", item, err)
		}
	}
	return nil
}

func (r *Reading) figures(answers map[*Field]*Values) (figures []Figure) {
	roll := func(named Named, in *Reading, t *Text) {
		expr, err := in.Expr(t)
		figures = append(figures, Figure{Name: named.ID, Label: named.Label, Value: expr, Err: err, Roll: true})
	}
	for _, f := range r.sheet.Fields {
		switch f.Type {
		case Derived:
			n, err := r.Number(f)
			figures = append(figures, Figure{Name: f.ID, Label: f.Label, Value: n, text: r.Shown(f), Err: err})
		case Meter:
			n, err := r.Max(f)
			figures = append(figures, Figure{Name: f.ID + "." + maxPart, Label: f.Label + " maximum", Value: n, text: numeral.Format(n), Err: err})
		default:
		}
	}
	for _, f := range r.sheet.Fields {
		if f.Roll != nil {
			roll(f.Named, r, f.Roll)
		}
	}
	for _, m := range r.sheet.Rolls {
		var given Values
		for _, f := range m.Ask {
			if answers[f] != nil {
				given = given.with(*answers[f])
			}
		}
		asked := r.Within(m.Ask, &given)
		asked.strict = false
		roll(m.Named, asked, m.Dice)
	}
	for i, figure := range figures {
		if figure.Err != nil {
			figures[i].Value = nil
		}
	}
	return figures
}
