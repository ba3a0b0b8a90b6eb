package sheet

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

// A Lookup is one column of a table in the book, or of the table that each entry of a compendium has.
type Lookup struct {
	// Choice is the name of the field whose entry has the table. Without it, the table is on a Page.
	Choice string `json:",omitempty"`
	Page   *Text  `json:",omitempty"`
	Column string
	// Holds is Words or Dice for cells that are not numbers.
	Holds Type `json:",omitempty"`
	// Rows holds the column by its entry's key, or a page's under "". [LookupRow] writes each line.
	Rows map[string]string `json:",omitempty"`
	// Source is the compendium of Choice, once the game has been checked.
	Source *Compendium `json:"-"`
}

// LookupRow is the line of a table's row for the numbers from low to high.
func LookupRow(low, high int, cell string) string {
	return strconv.Itoa(low) + " " + strconv.Itoa(high) + " " + cell + "\n"
}

func (l *Lookup) holds() Type {
	if l == nil {
		return ""
	}
	return l.Holds
}

// HoldsDice reports a field of dice, or a lookup whose cells are dice.
func (f *Field) HoldsDice() bool { return f.Type == Dice || f.Lookup.holds() == Dice }

// LookupEntry is the entry whose table a field looks in, or nil.
func (r *Reading) LookupEntry(f *Field) *Entry {
	if f.Lookup.Choice == "" {
		return nil
	}
	to, err := r.resolve(notation.Name{Path: f.Lookup.Choice, Function: has})
	if err == nil {
		r, err = r.owner(to)
	}
	if err != nil {
		return nil
	}
	return r.Chosen(to.field)
}

// cell is empty for a dash, and where the entry has no such column, as a fighter has none for spells.
func (r *Reading) cell(f *Field, row *Text) (string, error) {
	column := f.Lookup.Rows[cmp.Or(r.LookupEntry(f), &Entry{}).Key]
	if column == "" {
		return "", nil
	}
	n, err := r.Value(row)
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(column) {
		from, rest, _ := strings.Cut(line, " ")
		to, cell, _ := strings.Cut(rest, " ")
		low, _ := strconv.Atoi(from) // LookupRow wrote both.
		if high, _ := strconv.Atoi(to); low <= n && n <= high {
			return strings.TrimSpace(cell), nil
		}
	}
	return "", words.Error("the table has no row for {number}", "number", n)
}

func (r *Reading) lookUp(f *Field) (Fraction, error) {
	cell, err := r.cell(f, cmp.Or(f.Formula, f.Max))
	if cell == "" || f.Lookup.Holds != "" {
		return notation.Whole(0), err
	}
	n, isNumber := notation.ParseFraction(cell)
	if !isNumber {
		return n, words.Error("the table says “{cell}”, which is not a number", "cell", cell)
	}
	return n, nil
}
