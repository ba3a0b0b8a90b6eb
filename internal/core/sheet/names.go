package sheet

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
)

const (
	maxPart = "max"
	// rollName is the total of a move's dice, in its set.
	rollName = "roll"
)

// A scope is where a formula stands: on a sheet, and perhaps among a row's columns or a move's questions.
type scope struct {
	sheet *Sheet
	local []*Field
}

// A ref is what a name means: a field or a part of one, or else all of a list's rows.
type ref struct {
	list, field *Field
	part        string
	local       bool
}

func (s scope) resolve(name notation.Name) (ref, error) {
	id, part, _ := strings.Cut(name.Path, ".")
	r := ref{field: find(s.local, id), part: part, local: true}
	// "max" and "min" take a number too.
	needsList := name.Function == "sum" || name.Function == "count"
	if r.field == nil || needsList {
		r.field, r.local = s.sheet.Field(id), false
	}
	switch {
	case r.field == nil:
		return r, errors.New("there is no “@" + id + "” on this sheet" + Suggest(id, "@", ids(slices.Concat(s.local, s.sheet.Fields))))
	case r.field.Type != List && needsList:
		return r, errors.New("“" + name.Function + "” takes a list, and “@" + id + "” is not one")
	case r.field.Type != List:
		return r, r.field.hasNumber(part)
	case name.Function == "" || name.Function != "count" && part == "":
		return r, errors.New("“@" + id + "” is a list: write count(@" + id + "), or sum(@" + id + ".COLUMN)")
	}
	column, part, _ := strings.Cut(part, ".")
	if r = (ref{list: r.field, field: find(r.field.Columns, column), part: part}); column == "" {
		return r, nil
	} else if r.field == nil {
		return r, errors.New("the list “" + id + "” has no column “" + column + "”" + Suggest(column, "", ids(r.list.Columns)))
	}
	return r, r.field.hasNumber(part)
}

func (f *Field) hasNumber(part string) error {
	var parts []string
	switch f.Type {
	case Words, Dice:
		return errors.New("“@" + f.ID + "” holds " + string(f.Type) + ", not a number")
	case Choice:
		for _, option := range f.Options {
			if _, has := option.Numbers[part]; has {
				return nil
			}
			parts = slices.AppendSeq(parts, maps.Keys(option.Numbers))
		}
		if slices.Sort(parts); parts == nil {
			return errors.New("the options of “@" + f.ID + "” have no numbers; give them some, as in {Scout: {die: 6}}")
		} else if part == "" {
			return errors.New("“@" + f.ID + "” is a choice: name one of its numbers, as in @" + f.ID + "." + parts[0])
		}
	case Meter:
		parts = []string{"", maxPart}
	default:
		if parts = []string{""}; f.Max != nil {
			parts = append(parts, maxPart)
		}
	}
	if slices.Contains(parts, part) {
		return nil
	}
	return errors.New("“@" + f.ID + "” has no “" + part + "”" + Suggest(part, "@"+f.ID+".", slices.DeleteFunc(slices.Compact(parts), func(p string) bool { return p == "" })))
}

// Naming lists the sheet's fields that a formula names. The formula may be nil.
func (s *Sheet) Naming(t *Text) (fields []*Field) {
	if t == nil {
		return nil
	}
	formula, _ := t.parse() // Check has seen it.
	for _, name := range formula.Names {
		id, _, _ := strings.Cut(name.Path, ".")
		if f := s.Field(id); f != nil && !slices.Contains(fields, f) {
			fields = append(fields, f)
		}
	}
	return fields
}

func ids(fields []*Field) (all []string) {
	for _, f := range fields {
		all = append(all, f.ID)
	}
	return all
}

// Suggest ends a message about an unknown word with the nearest known one, or with all if they are few.
func Suggest(word, prefix string, known []string) string {
	const longest, few = 60, 16
	typed := []rune(strings.ToLower(word))
	nearest, least := "", max(len(typed)/3, 1)+1
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		if len(typed) > longest || len(candidate) > 4*longest {
			continue
		}
		d := distance(typed, []rune(lower))
		if len(typed) > 2 && len(lower) > 2 && (strings.HasPrefix(lower, string(typed)) || strings.HasPrefix(string(typed), lower)) {
			d = min(d, max(len(typed)/3, 1))
		}
		if d < least {
			nearest, least = candidate, d
		}
	}
	switch {
	case nearest != "":
		return "; did you mean “" + prefix + nearest + "”?"
	case len(known) == 0 || len(known) > few:
		return ""
	}
	return "; choose from " + prefix + strings.Join(known, ", "+prefix)
}

// distance counts the letters added, dropped, changed or swapped.
func distance(a, b []rune) int {
	var older, old, row []int
	for i := 0; i <= len(a); i++ {
		older, old, row = old, row, make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = old[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(older[j-2], old[j], row[j-1])
			default:
				row[j] = 1 + min(old[j-1], old[j], row[j-1])
			}
		}
	}
	return row[len(b)]
}

func (t *Text) parse() (*notation.Formula, error) {
	if t.formula == nil {
		formula, refusal := notation.ParseFormula(t.Value)
		if refusal != nil {
			return nil, refused(refusal)
		}
		t.formula = formula
	}
	return t.formula, nil
}

func refused(refusal *notation.Refusal) error {
	if len(refusal.Suggestions) == 0 {
		return errors.New(refusal.Reason)
	}
	return errors.New(refusal.Reason + "; try “" + refusal.Suggestions[0] + "”")
}

func (t *Text) hasNames() bool { return t != nil && strings.Contains(t.Value, "@") }

func (t *Text) rolls() bool {
	if t == nil {
		return false
	}
	formula, err := t.parse()
	return err == nil && formula.Rolls
}

// SwitchWords are the ways to write on and off.
var SwitchWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// AsFormula puts text on one line, turns a word for on or off into 1 or 0, and spells out the test in "if(@tired, 1, 2)".
func AsFormula(text string) string {
	if on, is := SwitchWords[strings.ToLower(text)]; is {
		return strconv.Itoa(oneIf(on))
	}
	parts := strings.Split(strings.Join(strings.Fields(text), " "), "if(")
	for i := 1; i < len(parts); i++ {
		test, rest, found := strings.Cut(parts[i], ",")
		if name, named := strings.CutPrefix(strings.TrimSpace(test), "@"); found && named && !strings.ContainsAny(name, " <>=≤≥+-*/()") {
			parts[i] = "@" + name + " > 0," + rest
		}
	}
	return strings.Join(parts, "if(")
}
