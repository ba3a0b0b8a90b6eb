package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/working"
	"github.com/tableside/tableside/rules/dice"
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

// A Figure is one result of Calculate: an int, a string for a fraction or a table's words, or for a roll, a *dice.Expr.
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
		return working.Brief(expr) + " · " + ChanceOf(expr, ChanceBudget).String()
	}
	return f.text
}

// Calculate works out the sheet's formulas, maximums and rolls, and what is left to do, from inputs as someone typed them.
func (s *Sheet) Calculate(typed map[string]string) ([]Figure, []Task, error) {
	inputs := s.Inputs()
	r, answers, err := s.readInputs(inputs, typed)
	if r == nil {
		return nil, nil, err
	}
	figures := r.figures(answers)
	var faults []error
	for _, figure := range figures {
		faults = append(faults, figure.Err)
	}
	return figures, r.Tasks(), errors.Join(err, s.missing(inputs, faults...))
}

// ReadForMove reads inputs as someone typed them, for one move that also asks some questions about its target.
// Its refuse turns an error that comes of an input which was left out into one that lists the inputs.
func (s *Sheet) ReadForMove(m *Move, aboutTarget []*Field, typed map[string]string) (r *Reading, answers *Values, refuse func(error) error, err error) {
	inputs := s.Inputs()
	if !slices.Contains(s.Rolls, m) {
		for _, f := range m.Ask {
			inputs = append(inputs, Input{Name: m.ID + "." + f.ID, field: f, asker: m})
		}
	}
	for _, f := range aboutTarget {
		inputs = append(inputs, Input{Name: f.ID, field: f, asker: m})
	}
	r, all, err := s.readInputs(inputs, typed)
	return r, cmp.Or(all[m], &Values{}), func(err error) error {
		if missing := s.missing(inputs, err); missing != nil {
			return missing
		}
		return err
	}, err
}

// Lacks reports an error that comes of a number which a Reading of typed inputs was not given.
func Lacks(err error) bool { return errors.As(err, new(lack)) }

// readInputs gives a Reading that refuses to guess a number which was left out. It may come with the error for one that is out of range.
func (s *Sheet) readInputs(inputs []Input, typed map[string]string) (*Reading, map[*Move]*Values, error) {
	values, answers, err := s.given(inputs, typed)
	if err != nil {
		return nil, nil, err
	}
	r := s.Read(values[nil])
	r.strict = true
	for _, other := range s.sharedSheets() {
		shared := other.Read(values[other])
		shared.shared = maps.Clone(r.shared)
		r.Share(shared)
		err = errors.Join(err, shared.outOfRange(other.ID+"."))
	}
	return r, answers, errors.Join(err, r.outOfRange(""))
}

// missing is the refusal for the inputs whose lack is behind some errors, or nil.
func (s *Sheet) missing(inputs []Input, faults ...error) error {
	var missing, usage []string
	for _, in := range inputs {
		usage = append(usage, "\n  "+in.Name+": "+in.Accepts())
		if slices.ContainsFunc(faults, func(err error) bool {
			lacking, _ := errors.AsType[lack](err)
			return slices.Contains(lacking, in.Name)
		}) {
			missing = append(missing, in.Name)
		}
	}
	if missing == nil {
		return nil
	}
	return errors.New(s.ID + " is missing " + strings.Join(missing, ", ") + ". Its inputs are:" + strings.Join(usage, ""))
}

// namesDice reports a roll that rolls a field of dice, as only package move can.
func (s *Sheet) namesDice(m *Move) bool {
	formula, _ := m.Dice.Formula() // It has been checked.
	return slices.ContainsFunc(formula.Names, func(name notation.Name) bool {
		_, rolls, _ := s.Resolve(m.Ask, name)
		return rolls
	})
}

// outOfRange refuses each stored number that its field cannot hold.
func (r *Reading) outOfRange(prefix string) (err error) {
	r.eachBounded(func(in *Reading, f *Field, n int) {
		if low, high := in.Range(f); n < low || n > high {
			err = errors.Join(err, &rules.InputError{Input: prefix + in.prefix + f.ID, Problem: numeral.Within(n, low, high).Error()})
		}
	})
	for _, f := range r.sheet.Fields {
		readings, fields := []*Reading{r}, []*Field{f}
		if f.Type == List {
			readings, fields = r.Rows(f), f.Columns
		}
		for _, in := range readings {
			for _, f := range fields {
				if n, given := in.values.exact(f); given && f.Fraction {
					if fault := in.Allow(f, n); fault != nil {
						err = errors.Join(err, &rules.InputError{Input: prefix + in.prefix + f.ID, Problem: fault.Error()})
					}
				}
			}
		}
	}
	return err
}

// given reads the inputs. The values of the sheet itself are under nil, and the others under their shared sheets.
func (s *Sheet) given(inputs []Input, typed map[string]string) (values map[*Sheet]*Values, answers map[*Move]*Values, err error) {
	values, answers = map[*Sheet]*Values{}, map[*Move]*Values{}
	for _, owner := range append(s.sharedSheets(), nil) {
		values[owner] = &Values{Lists: map[string][]Row{}}
	}
	seen := map[string]bool{}
	var names []string
	for _, in := range inputs {
		names = append(names, in.Name)
	}
	for _, name := range slices.SortedFunc(maps.Keys(typed), func(a, b string) int {
		// A list's entries come before its columns.
		return cmp.Or(cmp.Compare(strings.ToLower(a), strings.ToLower(b)), cmp.Compare(a, b))
	}) {
		at := slices.Index(names, name)
		if at < 0 {
			at = slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
		}
		if at < 0 {
			// A condition may be typed as the file names it, with its spaces.
			at = slices.IndexFunc(inputs, func(in Input) bool { return in.field.Type == Switch && asName(in.Name) == asName(name) })
		}
		if at < 0 {
			return nil, nil, fmt.Errorf("%s has no input “%.60s”%s", s.ID, name, Suggest(name, "", names))
		}
		var fault error
		switch in := inputs[at]; {
		case in.field.Type != List && (seen[in.Name] || strings.Contains(typed[name], Repeated)):
			fault = errors.New("is given twice")
		case in.list != nil:
			fault = in.putColumn(values[in.shared], typed[name])
		case in.asker != nil:
			answers[in.asker] = cmp.Or(answers[in.asker], &Values{})
			fault = in.put(answers[in.asker], typed[name])
		default:
			fault = in.put(values[in.shared], typed[name])
		}
		if seen[names[at]] = true; fault != nil {
			err = errors.Join(err, &rules.InputError{Input: names[at], Problem: fault.Error()})
		}
	}
	return values, answers, err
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

func (r *Reading) figures(answers map[*Move]*Values) (figures []Figure) {
	roll := func(named Named, in *Reading, t *Text) {
		expr, err := in.Expr(t)
		figures = append(figures, Figure{Name: named.ID, Label: named.Label, Value: expr, Err: err, Roll: true})
	}
	for _, f := range r.sheet.Fields {
		switch f.Type {
		case Derived:
			n, err := r.Exact(f)
			value := AsJSON(n)
			if f.Lookup.holds() != "" {
				value = r.Text(f)
			}
			figures = append(figures, Figure{Name: f.ID, Label: f.Label, Value: value, text: r.Shown(f), Err: err})
		case Meter:
			n, err := r.Max(f)
			figures = append(figures, Figure{Name: f.ID + "." + maxPart, Label: words.T("{field} maximum", "field", f.Label), Value: n, text: numeral.Format(n), Err: err})
		default:
		}
	}
	for _, f := range r.sheet.Fields {
		if f.Roll != nil {
			roll(f.Named, r, f.Roll)
		}
	}
	for _, m := range r.sheet.Rolls {
		if !m.IsPlain() || r.sheet.namesDice(m) {
			continue
		}
		roll(m.Named, r.Within(m.Ask, cmp.Or(answers[m], &Values{})), m.Dice)
	}
	for i, figure := range figures {
		if figure.Err != nil {
			figures[i].Value = nil
		}
	}
	return figures
}
