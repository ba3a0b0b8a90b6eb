package sheet

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/rules/dice"
)

// A Reading works out a sheet's numbers from stored values, each once. That of a row, or of
// a move's answers, has the Reading of its sheet above it.
type Reading struct {
	scope
	values *Values
	above  *Reading
	// ID is that of a row.
	ID string

	known map[knownKey]outcome
	rows  map[*Field][]*Reading
	// strict refuses to guess a number that was left out.
	strict bool
	// prefix leads from the sheet to a row's columns: "gear.".
	prefix string
	// source is set while starts are being rolled.
	source *Maker
	// assigned holds the fields that a move has set during a Change.
	assigned map[*Field]bool
	resets   []Place
}

type knownKey struct {
	field          *Field
	part, function string
}

type outcome struct {
	value int
	err   error
}

// A lack lists the numbers that a strict Reading needed and was not given.
type lack []string

func (l lack) Error() string { return "it needs " + strings.Join(l, ", ") }

// noDice serves formulas that roll none.
var noDice = dice.Seeded(0)

// Read returns a Reading of the values. It sees later changes only if they are made through it.
func (s *Sheet) Read(values *Values) *Reading {
	return &Reading{scope: scope{sheet: s}, values: values}
}

// Sheet is the sheet that is read.
func (r *Reading) Sheet() *Sheet { return r.sheet }

func (r *Reading) fields() []*Field {
	if r.above != nil {
		return r.local
	}
	return r.sheet.Fields
}

func (r *Reading) top() *Reading {
	if r.above != nil {
		return r.above
	}
	return r
}

// home is where the names in a field's own formulas are read.
func (r *Reading) home(f *Field) *Reading {
	if f.Asked {
		return r.top()
	}
	return r
}

// Within reads the values of a row's columns, or of a move's questions.
func (r *Reading) Within(fields []*Field, values *Values) *Reading {
	return &Reading{scope: scope{r.sheet, fields}, values: values, above: r.top(), strict: r.strict}
}

// Rows reads each row of a list.
func (r *Reading) Rows(list *Field) []*Reading {
	if rows, read := r.rows[list]; read {
		return rows
	}
	if r.source != nil {
		r.source.fill(r, list)
	}
	kept, _ := stored(r.values.Lists, list, "")
	rows, prefix := make([]*Reading, len(kept)), list.ID+"."
	readings := make([]Reading, len(kept))
	for i := range kept {
		readings[i] = Reading{scope: scope{r.sheet, list.Columns}, values: &kept[i].Values, above: r.top(), strict: r.strict, ID: kept[i].ID, prefix: prefix}
		rows[i] = &readings[i]
	}
	if r.rows == nil {
		r.rows = map[*Field][]*Reading{}
	}
	r.rows[list] = rows
	return rows
}

// RowName is the first text of the row at that place in its list, or else its number.
func (r *Reading) RowName(place int) string {
	if title := first(r.local, Words); title != nil && r.Text(title) != "" {
		return r.Text(title)
	}
	return "Row " + strconv.Itoa(place+1)
}

// Text gives what a text or dice holds, or a choice's option.
func (r *Reading) Text(f *Field) string {
	if r.source != nil {
		r.source.fill(r, f)
	}
	text, key := stored(r.values.Texts, f, "")
	switch {
	case f.Type != Choice && key != "":
		return text
	case f.Type != Choice:
		return f.Start.String()
	case f.option(text) != nil:
		return f.option(text).Name
	case f.Start != nil:
		return f.option(f.Start.Value).Name
	}
	return f.Options[0].Name
}

// Has reports whether a number has been given a value.
func (r *Reading) Has(f *Field) bool {
	_, key := stored(r.values.Numbers, f, "")
	return key != ""
}

// Number gives the value of a number, meter, switch or formula, or says why there is none.
func (r *Reading) Number(f *Field) (int, error) { return r.part(f, "") }

// Max gives the most that a number or meter can hold.
func (r *Reading) Max(f *Field) (int, error) { return r.part(f, maxPart) }

// Range is what a number or meter can hold. An end that cannot be worked out is open.
func (r *Reading) Range(f *Field) (low, high int) {
	low, high = -Largest, Largest
	if f.Type == Meter {
		low = 0
	}
	if f.Min != nil {
		if n, err := r.home(f).Value(f.Min); err == nil {
			low = min(max(n, -Largest), Largest)
		}
	}
	if f.Type == Meter || f.Max != nil {
		if n, err := r.Max(f); err == nil {
			high = min(n, Largest)
		}
	}
	return low, max(low, high)
}

func (r *Reading) held(f *Field, n int) int {
	low, high := r.Range(f)
	return min(max(n, low), high)
}

func (r *Reading) part(f *Field, part string) (int, error) {
	if f.Type != Choice && !f.Formula.hasNames() && !f.Min.hasNames() && !f.Max.hasNames() && !f.Start.hasNames() {
		return r.workOut(f, part)
	}
	return r.once(knownKey{field: f, part: part}, func() (int, error) { return r.workOut(f, part) })
}

func (r *Reading) once(key knownKey, work func() (int, error)) (int, error) {
	result, found := r.known[key]
	if !found {
		if result.value, result.err = work(); r.known == nil {
			r.known = map[knownKey]outcome{}
		}
		r.known[key] = result
	}
	return result.value, result.err
}

func (r *Reading) workOut(f *Field, part string) (int, error) {
	switch {
	case f.Type == Choice:
		if t := f.option(r.Text(f)).Numbers[part]; t != nil {
			return r.home(f).Value(t)
		}
		return 0, nil
	case f.Type == Derived:
		n, err := r.Value(f.Formula)
		return f.stepped(n), err
	case part == maxPart && f.Max != nil:
		n, err := r.home(f).Value(f.Max)
		if f.Type == Meter {
			n = max(n, 0)
		}
		return n, err
	}
	if r.source != nil {
		r.source.fill(r, f)
	}
	if f.Type == Switch {
		if on, key := stored(r.values.Switches, f, ""); key != "" || f.Start == nil {
			return oneIf(on), nil
		}
		n, err := r.start(f)
		return oneIf(n != 0), err
	}
	n, key := stored(r.values.Numbers, f, "")
	if most, given := stored(r.values.Numbers, f, "."+maxPart); given != "" && f.OwnMax() && (part == maxPart || key == "") {
		n, key = most, given
	}
	var err error
	if key == "" {
		n, err = r.start(f)
	}
	if part == maxPart {
		return max(n, 0), err
	}
	return r.held(f, n), err
}

// start stands in for a value that is not stored, as when the field is newer than the character.
func (r *Reading) start(f *Field) (int, error) {
	switch {
	case f.Start != nil && !f.Start.rolls():
		return r.home(f).Value(f.Start)
	case r.strict && f.Type != Switch:
		return 0, lack{r.prefix + f.ID}
	case f.Type == Meter && f.Max != nil:
		most, _ := r.Max(f) // The meter says why it has none.
		return most, nil
	}
	return 0, nil
}

func (f *Field) stepped(n int) int {
	result := n
	for i, step := range f.Steps {
		if i == 0 || n >= step.From {
			result = step.Value
		}
	}
	return result
}

func oneIf(on bool) int {
	if on {
		return 1
	}
	return 0
}

// named gives the value of a name in a formula.
func (r *Reading) named(name notation.Name) (int, error) {
	to, err := r.resolve(name)
	if err != nil {
		return 0, err
	}
	if !to.local {
		r = r.top()
	}
	var n int
	switch {
	case to.list == nil:
		n, err = r.part(to.field, to.part)
	case to.field == nil:
		n = len(r.Rows(to.list))
	default:
		n, err = r.once(knownKey{to.field, to.part, name.Function}, func() (int, error) { return r.gather(to, name.Function) })
	}
	if err != nil && !errors.As(err, new(lack)) && !errors.As(err, new(cause)) {
		err = cause{to.field.Label, err}
	}
	return n, err
}

// A cause is the field at which a chain of formulas first fails.
type cause struct {
	label string
	err   error
}

func (c cause) Error() string { return c.label + " cannot be worked out: " + c.err.Error() }

func (r *Reading) gather(to ref, function string) (total int, err error) {
	for i, row := range r.Rows(to.list) {
		switch n, err := row.part(to.field, to.part); {
		case err != nil:
			return 0, err
		case function == "count":
			total += oneIf(n != 0)
		case function == "sum":
			total += n
		case i == 0 || n > total == (function == "max"):
			total = n
		}
	}
	return total, nil
}

// Expr puts the values in a formula's names, and returns what is then to be rolled.
func (r *Reading) Expr(t *Text) (*dice.Expr, error) {
	formula, err := t.parse()
	if err != nil {
		return nil, err
	}
	var lacking lack
	text := formula.Fill(func(name notation.Name) int {
		n, fault := r.named(name)
		if fault == nil {
			return n
		}
		if more := (lack{}); errors.As(fault, &more) {
			lacking = append(lacking, more...)
		} else if err == nil {
			err = fault
		}
		return math.MinInt
	})
	if slices.Sort(lacking); lacking != nil {
		err = slices.Compact(lacking)
	}
	if err == nil {
		return compile(text)
	}
	// A name with no value does no harm in the branch of an "if" that is not taken, which is just as true of a division by zero.
	if expr, fault := compile(strings.ReplaceAll(text, strconv.Itoa(math.MinInt), "1/0")); fault == nil {
		return expr, nil
	}
	return nil, err
}

// Value works out a formula that does not roll.
func (r *Reading) Value(t *Text) (int, error) {
	if n, err := strconv.ParseInt(t.Value, 10, 32); err == nil {
		return int(n), nil
	}
	expr, err := r.Expr(t)
	if err != nil {
		return 0, err
	}
	return Worth(expr.Roll(noDice)), nil
}

// Worth is a roll's total, or for a comparison, 1 or 0.
func Worth(roll dice.Roll) int {
	if roll.Goal != nil {
		return oneIf(roll.Success)
	}
	return roll.Total
}

// Lenient is Expr for a formula that is shared by all sheets: a name that this one lacks counts as 0.
func (r *Reading) Lenient(t *Text) (*dice.Expr, error) {
	formula, err := t.parse()
	if err != nil {
		return nil, err
	}
	return compile(formula.Fill(func(name notation.Name) int {
		n, _ := r.named(name)
		return n
	}))
}
