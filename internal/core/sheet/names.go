package sheet

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

const (
	maxPart = "max"
	// ownSheet leads to the sheet's fields, past those of an entry or a row.
	ownSheet = "my"
	has      = notation.Has
)

// A scope is where a formula stands: on a sheet, and perhaps among a row's columns or a move's questions.
type scope struct {
	sheet *Sheet
	local []*Field
}

// A Ref is what a name means: a field or a part of one, all of a list's rows, or a condition.
type Ref struct {
	list, field *Field
	part        string
	local       bool
	// shared is the sheet that has the field, if that is not the formula's own.
	shared    *Sheet
	condition *Condition
	// function is the name's, and home is where the field's own formulas stand.
	function string
	home     scope
}

// sharedSheets lists those that a sheet may name. A shared one sees only those above it, so that none go round in a circle.
func (s *Sheet) sharedSheets() (shared []*Sheet) {
	if s.game == nil {
		return nil
	}
	for _, other := range s.game.Sheets {
		if other == s && s.Shared {
			break
		} else if other.Shared {
			shared = append(shared, other)
		}
	}
	return shared
}

// resolveBeyond finds a name such as "my.level" or "crew.supply". A field of the same name comes first.
func (s scope) resolveBeyond(name notation.Name) (r Ref, found bool, err error) {
	id, rest, _ := strings.Cut(name.Path, ".")
	if name.Path = rest; id == ownSheet && rest != "" {
		r, err = scope{sheet: s.sheet}.resolve(name)
		return r, true, err
	}
	for _, other := range s.sheet.sharedSheets() {
		if other.ID == id && rest != "" {
			r, err = scope{sheet: other}.resolve(name)
			r.shared = cmp.Or(r.shared, other)
			return r, true, err
		}
	}
	if c := s.sheet.Game().Condition(id); c != nil && rest == "" && name.Function == "" {
		return Ref{condition: c}, true, nil
	} else if c != nil {
		return r, true, errors.New("“@" + id + "” is a condition, which is 1 or 0, and has no parts")
	}
	return r, false, nil
}

// sought is the second name of a "has".
func sought(name notation.Name) notation.Name { return notation.Name{Path: name.Sought, Function: has} }

// eachName lists a formula's names, with the second of each "has".
func eachName(formula *notation.Formula) []notation.Name {
	names := slices.Clip(formula.Names)
	for _, name := range formula.Names {
		if name.Sought != "" {
			names = append(names, sought(name))
		}
	}
	return names
}

func (s scope) resolve(name notation.Name) (Ref, error) {
	id, part, _ := strings.Cut(name.Path, ".")
	r := Ref{field: find(s.local, id), part: part, local: true, function: name.Function, home: s}
	holds := (*Field).hasNumber
	switch name.Function {
	case has:
		holds = (*Field).hasWords
	case notation.DiceOnly:
		holds = (*Field).hasDice
	case notation.Nth:
		return r, errors.New("“nth” takes one of the names under a move's “dice”")
	}
	// "max" and "min" take a number too.
	needsList := name.Function == "sum" || name.Function == "count"
	if r.field == nil || needsList {
		r.field, r.local, r.home.local = s.sheet.Field(id), false, nil
	}
	switch {
	case r.field == nil:
		if beyond, found, err := s.resolveBeyond(name); found {
			return beyond, err
		}
		return r, s.sheet.Unknown(id, s.local, nil)
	case r.field.Type != List && needsList:
		return r, errors.New("“" + name.Function + "” takes a list, and “@" + id + "” is not one")
	case r.field.Type != List:
		return r, holds(r.field, part)
	case name.Function == "" || name.Function == notation.DiceOnly || name.Function != "count" && name.Function != has && part == "":
		return r, errors.New("“@" + id + "” is a list: write count(@" + id + "), or sum(@" + id + ".COLUMN)")
	}
	column, part, _ := strings.Cut(part, ".")
	if r = (Ref{list: r.field, field: find(r.field.Columns, column), part: part, function: name.Function, home: scope{s.sheet, r.field.Columns}}); column == "" {
		return r, nil
	} else if r.field == nil {
		return r, errors.New("the list “" + id + "” has no column “" + column + "”" + Suggest(column, "", ids(r.list.Columns)))
	}
	return r, holds(r.field, part)
}

// entryField finds the field of a chosen entry that a part names, and what is left of the part.
func (f *Field) entryField(part string) (inner *Field, rest string, err error) {
	id, rest, _ := strings.Cut(part, ".")
	if inner = find(f.source.Fields, id); part == "" {
		err = errors.New("“@" + f.ID + "” is a choice: name one of its numbers, as in @" + f.ID + "." + cmp.Or(first(f.source.Fields, Number), f.source.Fields[0]).ID)
	} else if inner == nil {
		err = errors.New("“@" + f.ID + "” has no “" + id + "”" + Suggest(id, "@"+f.ID+".", ids(f.source.Fields)))
	}
	return inner, rest, err
}

func (f *Field) hasWords(part string) error {
	switch {
	case f.source != nil && part != "":
		inner, rest, err := f.entryField(part)
		if err != nil {
			return err
		}
		return inner.hasWords(rest)
	case part != "" || f.Type != Choice && f.Type != Words && f.Lookup.holds() != Words:
		return errors.New("“has” takes a choice, tags, a text or a list, and “@" + strings.TrimSuffix(f.ID+"."+part, ".") + "” is none of those")
	}
	return nil
}

func (f *Field) hasDice(part string) error {
	if f.source != nil && part != "" {
		inner, rest, err := f.entryField(part)
		if err != nil {
			return err
		}
		return inner.hasDice(rest)
	} else if part != "" || !f.HoldsDice() {
		return errors.New("“dice” takes a field of dice, and “@" + f.ID + "” is not one")
	}
	return nil
}

func (f *Field) hasNumber(part string) error {
	if f.source != nil {
		inner, rest, err := f.entryField(part)
		if err != nil {
			return err
		}
		return inner.hasNumber(rest)
	} else if f.Tags {
		return errors.New("“@" + f.ID + "” holds tags, not a number; test it with has(@" + f.ID + ", 'NAME')")
	} else if held := f.Lookup.holds(); held != "" {
		return errors.New("“@" + f.ID + "” holds " + string(held) + ", not a number")
	}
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
	formula, _ := t.Formula() // Check has seen it.
	for _, name := range eachName(formula) {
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

// Formula parses the text, once.
func (t *Text) Formula() (*notation.Formula, error) {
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
	return words.Error("{reason}; try {offers}", "reason", refusal.Reason, "offers", words.T("“{text}”", "text", refusal.Suggestions[0]))
}

// DiceIn parts a dice value such as "1d10 fire" into what is rolled and the words after it. Text that starts with no dice is all returned as dice, to be refused.
func DiceIn(text string) (rolled *Text, words string) {
	const mostWords = 40
	rolled = &Text{Value: text}
	if formula, err := rolled.Formula(); err == nil && !formula.IsCondition {
		return rolled, ""
	}
	parts := strings.Fields(text)
	for n := min(len(parts)-1, mostWords); n > 0; n-- {
		head := &Text{Value: strings.TrimRight(strings.Join(parts[:n], " "), ",;")}
		if initial, _ := utf8.DecodeRuneInString(parts[n]); !unicode.IsLetter(initial) && initial != '(' {
			continue
		} else if formula, err := head.Formula(); err != nil || formula.IsCondition {
			continue
		}
		words = strings.Join(parts[n:], " ")
		// In "1d10 fire + 1d6 cold", both are rolled.
		if kind, rest, found := strings.Cut(words, " + "); found && !strings.Contains(kind, "(") {
			if more, last := DiceIn(rest); more.formula != nil {
				return &Text{Value: head.Value + " + " + more.Value}, strings.TrimSuffix(kind+", "+last, ", ")
			}
		}
		return head, words
	}
	return rolled, ""
}

// Parses reports a text that has the form of a formula.
func (t *Text) Parses() bool {
	_, err := t.Formula()
	return err == nil
}

func (t *Text) hasNames() bool { return t != nil && strings.Contains(t.Value, "@") }

func (t *Text) rolls() bool {
	if t == nil {
		return false
	}
	formula, err := t.Formula()
	return err == nil && formula.Rolls
}

// SwitchWords are the ways to write on and off.
var SwitchWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// AsFormula is for a text that turns out to be a formula only once it is known what it sets.
func (t *Text) AsFormula() *Text {
	if text := AsFormula(t.Value); text != t.Value {
		t.Value, t.formula = text, nil
	}
	return t
}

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
