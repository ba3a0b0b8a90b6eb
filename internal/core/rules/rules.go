// Package rules is the vocabulary that every game is written in.
//
// A game's package holds its numbers once, as pure functions and data, and
// describes itself with a [System]. The app, the reference and the command
// line all draw on that description. Nothing here does I/O or knows HTML.
package rules

import (
	"fmt"
	"strings"
)

// A System describes one game.
type System struct {
	// ID names the game in addresses, commands and saved records.
	ID string
	// Name is the full title, and ShortName the one that fits a phone.
	Name, ShortName string
	// About says in a line what the game is, to someone who has not heard of it.
	About       string
	Calculators []Calculator
	Rulings     []Ruling
}

// A Reference is a System with the tables and figures that its pages include by id.
// It stands apart so that the app, which prints neither, does not carry them.
type Reference struct {
	System
	Tables  []Table
	Figures map[string]string
}

// Calculator finds a calculator by name, in any letter case.
func (s System) Calculator(name string) (Calculator, error) {
	names := make([]string, len(s.Calculators))
	for i, calculator := range s.Calculators {
		if strings.EqualFold(calculator.Name, name) {
			return calculator, nil
		}
		names[i] = calculator.Name
	}
	return Calculator{}, fmt.Errorf("%s has no calculator “%s”; it has %s", s.ID, name, strings.Join(names, ", "))
}

// A Ref names a rule by its place in the reference, such as "game/combat#lock-on".
type Ref string

// Address is the rule's address relative to the root of the site.
func (r Ref) Address() string {
	page, anchor, anchored := strings.Cut(string(r), "#")
	if anchored {
		return "rules/" + page + "/#" + anchor
	}
	return "rules/" + page + "/"
}

// A Table is a game's data, ready to print. Its cells are plain text.
type Table struct {
	ID, Title string
	Columns   []string
	Rows      [][]string
	// Die, such as "2d", makes it a roll table whose first column holds the results.
	Die string
	// Sortable marks a catalogue that a reader may sort and filter.
	Sortable bool
	// Filters names the columns that a reader may choose rows by: one value of words, or a ceiling on numbers.
	// A table that has any is drawn as cards.
	Filters []string
	// Links gives the rule that a cell with this text leads to.
	Links map[string]Ref
}
