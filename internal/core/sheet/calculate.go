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
	r.startRows()
	for _, other := range s.sharedSheets() {
		shared := other.Read(values[other])
		shared.shared = maps.Clone(r.shared)
		shared.startRows()
		r.Share(shared)
		err = errors.Join(err, shared.outOfRange(other.ID+"."))
	}
	return r, answers, errors.Join(err, r.outOfRange(""))
}

// startRows gives each list that was left out the rows of its start. A number that would be rolled stays missing.
func (r *Reading) startRows() {
	var maker Maker
	for _, list := range r.sheet.Fields {
		if _, given := r.values.Lists[list.ID]; given {
			continue
		}
		for _, given := range list.Rows {
			given = maps.Clone(given)
			for _, column := range list.Columns {
				if t := given[column.ID]; t != nil && (column.Counts() || column.Type == Switch) && t.rolls() {
					delete(given, column.ID)
				}
			}
			r.values.Lists[list.ID] = append(r.values.Lists[list.ID], *maker.rowOf(r, list, given))
		}
	}
	r.forget()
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
