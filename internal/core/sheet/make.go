package sheet

import (
	"cmp"
	"maps"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// A Maker rolls starts, and keeps their working.
type Maker struct {
	Game  *Game
	Dice  *dice.Source
	NewID func() string
	Steps []rules.Step

	begun map[begun]bool
	// drawn holds the rolls on tables that several fields share.
	drawn map[draw]rolltable.Result
}

type begun struct {
	in    *Values
	field *Field
}

// Fill gives its start to each of these fields that has no value. One that another's start names is rolled first.
func (m *Maker) Fill(r *Reading, fields ...*Field) {
	r.forget()
	r.fillStart = m.fill
	for _, f := range fields {
		m.fill(r, f)
	}
	r.fillStart, m.begun = nil, nil
	r.forget()
}

// Foe gives a ready-made foe values of its own, and rolls what its page leaves open.
func (m *Maker) Foe(s *Sheet, ready *Foe) Values {
	values := ready.Values.Clone()
	m.drawn = nil
	// The rows that were read from its page have no ids yet, and follow those that every such foe starts with.
	read := map[string][]Row{}
	for key, rows := range values.Lists {
		if len(rows) > 0 && rows[0].ID == "" {
			read[key] = rows
			delete(values.Lists, key)
		}
	}
	r := s.Read(&values)
	for _, start := range ready.Starts {
		delete(values.Numbers, start.Path)
		m.start(r, r, s.Field(start.Path), start.To)
	}
	m.Fill(r, s.Fields...)
	for _, list := range s.Fields {
		for _, row := range read[list.ID] {
			row.ID = m.NewID()
			_ = m.finishRow(r, list, &row) // A full list stays as it is.
		}
	}
	return values
}

// Again rolls fields anew, with any that take another column of the same row. A list gains rows, and loses none.
func (m *Maker) Again(r *Reading, fields ...*Field) {
	fields, m.drawn = r.withSameRow(fields), nil
	for _, f := range fields {
		switch f.Type {
		case Number, Meter:
			r.SetNumber(f, 0) // This sets aside a value that does not fit.
			r.unset(f, "")
			if f.OwnMax() {
				r.unset(f, "."+maxPart)
			}
		case List:
			m.rollRows(r, f)
		default:
			r.SetText(f, "")
			delete(r.values.Texts, keyFor(r.values.Texts, f, ""))
		}
	}
	m.Fill(r, fields...)
}

func (r *Reading) unset(f *Field, suffix string) {
	r.noteReset(f, suffix)
	delete(r.values.Numbers, keyFor(r.values.Numbers, f, suffix))
}

func (m *Maker) fill(r *Reading, f *Field) {
	if m.begun[begun{r.values, f}] {
		return
	}
	if m.begun == nil {
		m.begun = map[begun]bool{}
	}
	m.begun[begun{r.values, f}] = true
	_, text := stored(r.values.Texts, f, "")
	_, on := stored(r.values.Switches, f, "")
	_, rows := stored(r.values.Lists, f, "")
	switch {
	case f.InBook && r.entry != nil: // It follows the book.
	case f.Type == List && rows == "":
		for _, given := range f.Rows {
			_, _ = m.addRow(r, f, given) // The file has no more rows than a list holds.
		}
		m.rollRows(r, f)
	case f.OwnMax() && r.Has(f):
		most, _ := r.Max(f) // It is the number itself, if no other is stored.
		store(&r.values.Numbers, f, "."+maxPart, most, true)
	case f.Counts() && !r.Has(f), f.Type == Switch && on == "":
		m.start(r, r, f, f.Start)
	case (f.Type == Choice || f.Type == Words) && text == "" && f.Tables != nil:
		words := m.Words(r, f)
		if f.Type == Choice {
			words = f.closest(words)
		}
		store(&r.values.Texts, f, "", words, true)
	case f.Type == Choice && text == "":
		if f.source == nil {
			store(&r.values.Texts, f, "", r.Text(f), true)
		} else if e := r.Chosen(f); e != nil {
			store(&r.values.Texts, f, "", e.Key, true)
		}
	case (f.Type == Words || f.Type == Dice) && text == "":
		m.start(r, r, f, f.Start)
	}
}

// start stores in r the value of a start, whose names are those of from. One that cannot be worked out is left for later.
func (m *Maker) start(r, from *Reading, f *Field, t *Text) {
	if !f.Counts() && f.Type != Switch {
		if t != nil {
			store(&r.values.Texts, f, "", t.Value, true)
		}
		return
	}
	if f.Fraction && t != nil && !t.rolls() {
		if n, err := from.exactValue(t); err == nil {
			r.SetExact(f, n)
		}
		return
	}
	var n int
	var err error
	switch {
	case t != nil:
		var expr *dice.Expr
		if expr, err = from.Expr(t); err == nil {
			roll := expr.Roll(m.Dice)
			if n = Worth(roll); t.rolls() {
				m.Steps = append(m.Steps, StepOf(roll, words.T("{field} {number}, from {dice}", "field", f.Label, "number", n, "dice", words.Dice(expr.String()))))
			}
		}
	case f.Type == Meter && f.Max != nil:
		n, err = r.Max(f)
	}
	switch {
	case err != nil:
		m.Steps = append(m.Steps, rules.Step{Text: cause{f.Label, err}.Error()})
	case f.Type == Switch:
		store(&r.values.Switches, f, "", n != 0, true)
	case f.OwnMax():
		n = min(max(n, 0), Largest)
		store(&r.values.Numbers, f, "."+maxPart, n, true)
		store(&r.values.Numbers, f, "", n, true)
	default:
		store(&r.values.Numbers, f, "", r.held(f, n), true)
	}
}

// AddRow adds a row of starts to a list, and returns its id.
func (m *Maker) AddRow(r *Reading, list *Field) (string, error) { return m.addRow(r, list, nil) }

func (m *Maker) addRow(r *Reading, list *Field, given map[string]*Text) (string, error) {
	id := m.NewID()
	row := m.rowOf(r, list, given)
	row.ID = id
	return id, m.finishRow(r, list, row)
}

// rowOf makes a row that has only the values given.
func (m *Maker) rowOf(r *Reading, list *Field, given map[string]*Text) *Row {
	row := &Row{}
	if name := given[NameField]; name != nil && list.source != nil && list.source.Entry(name.Value) != nil {
		row.Texts, given = map[string]string{entryKey: list.source.Entry(name.Value).Key}, maps.Clone(given)
		delete(given, NameField)
	}
	in := r.Within(list.Columns, &row.Values)
	in.fillStart = m.fill
	for _, column := range list.Columns {
		if t := given[column.ID]; t != nil {
			m.start(in, r, column, t)
		}
	}
	return row
}

// finishRow gives a row the starts that it lacks, and adds it to its list.
func (m *Maker) finishRow(r *Reading, list *Field, row *Row) error {
	in := r.Within(list.Columns, &row.Values)
	if in.fillStart = m.fill; list.source != nil {
		in.entry = r.entryCalled(list.source, row.Texts[entryKey])
	}
	for _, column := range list.Columns {
		m.fill(in, column)
	}
	return r.appendRow(list, *row)
}

// Match finds the option that a table's words start with, or else hold. It returns "" for none.
func (f *Field) Match(words string) (best string) {
	for _, has := range []func(string, string) bool{strings.HasPrefix, strings.Contains} {
		for _, option := range f.OptionNames() {
			if has(strings.ToLower(words), strings.ToLower(option)) && len(option) > len(best) {
				best = option
			}
		}
		if best != "" {
			break
		}
	}
	return best
}

func (f *Field) closest(words string) string {
	if f.source != nil {
		return f.Match(words)
	}
	return cmp.Or(f.Match(words), f.Options[0].Name)
}

func sameWord(a, b string) bool { return a != "" && strings.EqualFold(a, b) }

// StepOf is a line of working that shows a roll's dice.
func StepOf(roll dice.Roll, text string) rules.Step {
	const mostShown = 40
	s := rules.Step{Text: text}
	for _, term := range roll.Terms {
		for _, die := range term.Dice[:min(len(term.Dice), mostShown-len(s.Faces))] {
			s.Faces = append(s.Faces, die.Value)
		}
	}
	return s
}
