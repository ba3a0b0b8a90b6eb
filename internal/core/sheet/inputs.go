package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
)

// An Input is something that Calculate takes: a field, a column, a meter's maximum or a roll's question.
type Input struct {
	Name, Label string
	list, field *Field
	// isMax marks a meter's maximum, and asker is the move of a question.
	isMax bool
	asker *Move
	// shared is the sheet that has the field, if that is another.
	shared *Sheet
}

// Inputs lists what Calculate takes.
func (s *Sheet) Inputs() []Input {
	inputs := s.ownInputs()
	for _, other := range s.sharedSheets() {
		for _, in := range other.ownInputs() {
			if in.shared = other; in.asker == nil && s.Field(other.ID) == nil {
				in.Name, in.Label = other.ID+"."+in.Name, other.Label+": "+in.Label
				inputs = append(inputs, in)
			}
		}
	}
	for _, c := range s.Game().Fight.Conditions {
		if name := asName(c.Name); !slices.ContainsFunc(inputs, func(in Input) bool { return strings.EqualFold(in.Name, name) }) {
			inputs = append(inputs, Input{Name: name, Label: c.Name, field: &Field{Named: Named{ID: conditionMark + c.Name}, Type: Switch}})
		}
	}
	return inputs
}

func (s *Sheet) ownInputs() (inputs []Input) {
	add := func(in Input) {
		if in.field.Type != Derived && (in.field.Type != List || in.field.source != nil) {
			inputs = append(inputs, in)
		}
		if in.field.OwnMax() {
			in.Name, in.Label, in.isMax = in.Name+"."+maxPart, words.T("{field} maximum", "field", in.Label), true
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
			add(Input{Name: m.ID + "." + f.ID, Label: m.Label + ": " + f.Label, field: f, asker: m})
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
	if n, fixed := in.field.Max.constant(); fixed && in.field.Lookup == nil {
		high = n
	}
	return low, high
}

// Accepts describes the values that the input takes.
func (in Input) Accepts() string {
	low, high := in.span()
	text := numeral.Format(low) + " to " + numeral.Format(high)
	switch t := in.field.Type; {
	case t == List:
		text = "a list of names from " + in.field.From.Value
	case in.field.source != nil:
		text = "a name from " + in.field.From.Value
	case in.field.Fraction:
		text = "a number, such as 3 or 1/4"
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
	if f.source != nil {
		return putEntries(values, f, text)
	} else if f.Fraction {
		n, valid := notation.ParseFraction(text)
		if !valid {
			return words.Error("cannot be “{text}”; write a number such as 3, 1/4 or 0.25", "text", words.Clip(text, 40))
		}
		values.StoreExact(f, n)
		return nil
	}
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

// Repeated stands between the values of an input that is given more than once, as a list of entries may be.
const Repeated = "\x00"

// putEntries reads the names of a choice's entry, or of a list's.
func putEntries(values *Values, f *Field, text string) error {
	rows := values.Lists[f.ID]
	for given := range strings.SplitSeq(text, Repeated) {
		parts := strings.Split(given, ",")
		if f.Type == Choice {
			parts = []string{given}
		} else if len(rows)+len(parts) > 4*MaxRows {
			return fmt.Errorf("has too many entries: a list holds %d rows", MaxRows)
		}
		for len(parts) > 0 && strings.TrimSpace(given) != "" {
			// A name may have commas of its own, so the longest comes first.
			const mostCommas = 8
			n := min(len(parts), mostCommas)
			for n > 1 && f.source.Entry(strings.Join(parts[:n], ",")) == nil {
				n--
			}
			e := f.source.Entry(strings.Join(parts[:n], ","))
			if name := strings.TrimSpace(parts[0]); e == nil {
				return fmt.Errorf("cannot be “%.60s”, which is not among the %s%s", name, f.From.Value, Suggest(name, "", f.OptionNames()))
			}
			rows, parts = append(rows, Row{Values: Values{Texts: map[string]string{entryKey: e.Key}}}), parts[n:]
		}
	}
	switch {
	case len(rows) > MaxRows:
		return fmt.Errorf("has %d entries, and a list holds %d rows", len(rows), MaxRows)
	case f.Type == List:
		values.Lists[f.ID] = rows
	case rows != nil:
		store(&values.Texts, f, "", rows[0].Texts[entryKey], true)
	}
	return nil
}

func (in Input) putColumn(values *Values, text string) error {
	items := strings.Split(text, ",")
	if in.field.Counts() && !in.field.Fraction || strings.TrimSpace(text) == "" {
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
