package sheet

import (
	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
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

	// EditShared, if set, gives the Reading through which a move changes a shared sheet.
	EditShared func(*Sheet) *Reading
	// SharedChanged, if set, is told when it has, since other Readings may have worked things out from the same sheet.
	SharedChanged func()
	// OnReset, if set, is told of each number that is given a value without regard to the one that it had.
	OnReset func(Place)

	known map[*Field][]*known
	rows  map[*Field]knownRows
	dice  map[string]*Text
	// These say what is still known: see cache.go. Seen is what the work in hand has rested on so far.
	clock    clocks
	edits    int
	changing []*Field
	seen     basis
	movable  movable
	// strict refuses to guess a number that was left out.
	strict bool
	// prefix leads from the sheet to a row's columns: "gear.".
	prefix string
	// fillStart is set while starts are being rolled. As a function, it keeps the Maker out of a program that makes no characters.
	fillStart func(*Reading, *Field)
	// assigned holds what the latest Assign changed.
	assigned []Change
	// rehearsed, if set, collects what moves change.
	rehearsed *[]Change
	// In a fight, borne stands in for the conditions that are stored.
	borne                     []string
	inFight, withoutAdditions bool
	// entry is the one that gives the values which are not stored.
	entry *Entry
	// shared holds a Reading of each shared sheet that has been named. One that is alone has no way to those.
	shared map[*Sheet]*Reading
	alone  bool
	// mayChange marks that of a shared sheet which moves may set.
	mayChange bool
}

type knownRows struct {
	stamp
	rows []*Reading
}

// A lack lists the numbers that a strict Reading needed and was not given.
type lack []string

func (l lack) Error() string { return words.T("it needs {fields}", "fields", words.List(l)) }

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
	read, found := r.rows[list]
	if !found || !r.isFresh(read.stamp) {
		held := read.rows
		if read.stamp = r.stamped(func() { read.rows = r.readRows(list) }); r.rows == nil {
			r.rows = map[*Field]knownRows{}
		}
		// The rows that the book gives are copies, so a move that holds one would not see a change to its successor.
		for i := 0; list.All && i < min(len(held), len(read.rows)); i++ {
			if held[i].ID == read.rows[i].ID {
				held[i].values, held[i].entry, read.rows[i] = read.rows[i].values, read.rows[i].entry, held[i]
			}
		}
		r.rows[list] = read
	}
	return read.rows
}

func (r *Reading) readRows(list *Field) []*Reading {
	if r.fillStart != nil {
		r.fillStart(r, list)
	}
	kept, _ := stored(r.values.Lists, list, "")
	if list.All {
		kept = r.withSuited(list, kept)
	}
	rows, prefix := make([]*Reading, len(kept)), list.ID+"."
	readings := make([]Reading, len(kept))
	for i := range kept {
		readings[i] = Reading{scope: scope{r.sheet, list.Columns}, values: &kept[i].Values, above: r.top(), strict: r.strict, ID: kept[i].ID, prefix: prefix}
		if rows[i] = &readings[i]; list.source != nil {
			rows[i].entry = r.entryCalled(list.source, kept[i].Texts[entryKey])
		}
	}
	return rows
}

// RowName is the first text of the row at that place in its list, or else its number.
func (r *Reading) RowName(place int) string {
	if title := first(r.local, Words); title != nil && r.Text(title) != "" {
		return r.Text(title)
	}
	return words.T("Row {number}", "number", place+1)
}

// Text gives what a text or dice holds, or a choice's option.
func (r *Reading) Text(f *Field) string {
	if r.fillStart != nil {
		r.fillStart(r, f)
	}
	text, key := stored(r.values.Texts, f, "")
	if given := r.inBook(f); key == "" && given != "" {
		text, key = given, f.ID
	}
	switch {
	case f.Lookup.holds() != "":
		cell, _ := r.cell(f, f.Formula) // Number says why there is none.
		return cell
	case f.source != nil:
		if e := r.Chosen(f); e != nil {
			return e.Name
		}
		return ""
	case key == "" && f.InBook && f.ID == NameField && r.values.Texts[entryKey] != "":
		return r.values.Texts[entryKey] // Its entry has left the book.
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

// Dice gives what a field of dice holds, without any words after them. It is nil if the field is empty.
func (r *Reading) Dice(f *Field) *Text {
	text := r.Text(f)
	if _, read := r.dice[text]; !read && text != "" {
		if r.dice == nil {
			r.dice = map[string]*Text{}
		}
		r.dice[text], _ = DiceIn(text)
	}
	return r.dice[text]
}

// Has reports whether a number has been given a value.
func (r *Reading) Has(f *Field) bool {
	_, key := stored(r.values.Numbers, f, "")
	return key != ""
}

// Number gives the value of a number, meter, switch or formula, or says why there is none.
// What conditions add is part of a formula's, but not of one that the player keeps.
func (r *Reading) Number(f *Field) (int, error) {
	n, err := r.Exact(f)
	return n.Floor(), err
}

// Max gives the most that a number or meter can hold.
func (r *Reading) Max(f *Field) (int, error) {
	n, err := r.effective(f, maxPart)
	return n.Floor(), err
}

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
	if f.Type != Choice && f.Type != Meter && !f.Fraction && !f.Formula.hasNames() && !f.Min.hasNames() && !f.Max.hasNames() && !f.Start.hasNames() {
		return r.workOut(f, part)
	}
	n, err := r.once(knownKey{field: f, part: part}, func() (Fraction, error) {
		if f.Fraction || f.source != nil {
			return r.exact(f, part)
		}
		n, err := r.workOut(f, part)
		return notation.Whole(n), err
	})
	return n.Floor(), err
}

func (r *Reading) workOut(f *Field, part string) (int, error) {
	switch {
	case f.Type == Choice:
		if t := f.option(r.Text(f)).Numbers[part]; t != nil {
			return r.home(f).Value(t)
		}
		return 0, nil
	case f.Lookup != nil && (f.Type == Derived || part == maxPart):
		n, err := r.lookUp(f)
		return n.Floor(), err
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
	if r.fillStart != nil {
		r.fillStart(r, f)
	}
	if part != maxPart || !r.hasOwnMax(f) {
		r.reads(f)
	}
	if f.Type == Switch {
		if on, key := stored(r.values.Switches, f, ""); key != "" || f.Start == nil && r.inBook(f) == "" {
			return oneIf(on), nil
		}
		n, err := r.start(f)
		return oneIf(n != 0), err
	}
	n, key := stored(r.values.Numbers, f, "")
	if (part == maxPart || key == "") && r.hasOwnMax(f) {
		n, key = stored(r.values.Numbers, f, "."+maxPart)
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

// hasOwnMax reports a meter whose maximum is stored.
func (r *Reading) hasOwnMax(f *Field) bool {
	if !f.OwnMax() {
		return false
	}
	_, key := stored(r.values.Numbers, f, "."+maxPart)
	return key != ""
}

// start stands in for a value that is not stored, as when the field is newer than the character.
func (r *Reading) start(f *Field) (int, error) {
	switch {
	case r.inBook(f) != "":
		n, _ := notation.ParseFraction(r.inBook(f)) // The generator or the editor has written it.
		return n.Floor(), nil
	case f.Start != nil && !f.Start.rolls():
		return r.home(f).Value(f.Start)
	case r.strict && f.Type != Switch && (r.entry == nil || !f.InBook) && !f.Asked:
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
