package sheet

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolltable"
)

// A draw is one roll on a table. Fields that take different columns share it, so that they get one row.
// A second field with the same column gets the second roll.
type draw struct {
	table  string
	number int
	// row is set for the columns of a list's row, which share nothing with other rows.
	row *Values
}

// draws returns the roll that a field takes on each of its tables.
func (r *Reading) draws(f *Field) (all []draw) {
	fields, row := r.fields(), r.values
	if r.above == nil {
		if row = nil; r.sheet.Name != nil {
			fields = slices.Concat([]*Field{r.sheet.Name}, fields)
		}
	}
	taken := map[string]int{}
	for _, other := range fields {
		for _, table := range other.Tables {
			if other == f {
				all = append(all, draw{table.Value, taken[table.Value], row})
			}
			if strings.EqualFold(other.Column, f.Column) {
				taken[table.Value]++
			}
		}
	}
	return all
}

// withSameRow adds to some fields those that share a roll with one of them. A list is left out, as it would gain a row.
func (r *Reading) withSameRow(fields []*Field) []*Field {
	var draws []draw
	for _, f := range fields {
		if f.Type != List {
			draws = append(draws, r.draws(f)...)
		}
	}
	fields = slices.Clone(fields)
	for _, f := range r.fields() {
		shares := slices.ContainsFunc(r.draws(f), func(d draw) bool { return slices.Contains(draws, d) })
		if shares && f.Type != List && !slices.Contains(fields, f) {
			fields = append(fields, f)
		}
	}
	return fields
}

// roll gives a field's result on each of its tables.
func (m *Maker) roll(r *Reading, f *Field) (results []rolltable.Result) {
	roller := rolltable.Roller{Source: m.Dice, Bonus: func(name string) int { return m.bonus(r.top(), name) }}
	roller.Find = func(key string) (rolltable.Table, bool) {
		t, found := m.Game.Tables[key]
		return t, found
	}
	for _, d := range r.draws(f) {
		result, made := m.drawn[d]
		if !made {
			result, _ = roller.Roll(rolltable.Request{Table: d.table}) // The generator has found every table.
			if m.drawn == nil {
				m.drawn = map[draw]rolltable.Result{}
			}
			m.drawn[d] = result
		}
		phrase := result.Phrase(f.Column)
		if f.Type == List {
			phrase = result.LabelledPhrase(f.Column)
		}
		for _, rolled := range result.Rolls {
			m.Steps = append(m.Steps, StepOf(rolled.Roll, words.Labelled(f.Label, phrase)))
		}
		results = append(results, result)
	}
	return results
}

// bonus is what a table headed "d6 + level" adds: the sheet's number of that name, or else 0.
func (m *Maker) bonus(r *Reading, name string) int {
	at := slices.IndexFunc(r.sheet.Fields, func(f *Field) bool { return (f.Counts() || f.Type == Derived) && f.isCalled(name) })
	if at < 0 {
		return 0
	}
	defer func(before func(*Reading, *Field)) { r.fillStart = before }(r.fillStart)
	r.fillStart = m.fill
	n, _ := r.Number(r.sheet.Fields[at]) // One that cannot be worked out says so on the sheet.
	return n
}

func (f *Field) isCalled(name string) bool { return sameWord(f.Label, name) || sameWord(f.ID, name) }

// Words rolls on each of a field's tables.
func (m *Maker) Words(r *Reading, f *Field) string {
	var phrases []string
	for _, result := range m.roll(r, f) {
		phrases = append(phrases, result.Phrase(f.Column))
	}
	return strings.Join(phrases, " ")
}

// rollRows adds a row for each that a list's tables give.
func (m *Maker) rollRows(r *Reading, list *Field) {
	for _, result := range m.roll(r, list) {
		for _, row := range result.Rows() {
			column := list.Column
			if row.Table != result.Table {
				column = "" // another table has columns of its own
			}
			m.addResult(r, list, row, column)
		}
	}
}

// addResult adds one row. The table's columns fill those of the same name, and the rest, or the one column asked for, its title.
func (m *Maker) addResult(r *Reading, list *Field, result rolltable.Result, column string) {
	given := map[string]*Text{}
	rest := rolltable.Result{Request: result.Request}
	for _, line := range result.Lines {
		at := slices.IndexFunc(list.Columns, func(f *Field) bool { return f.isCalled(line.Header) })
		if at >= 0 {
			if t := list.Columns[at].cell(line); t != nil {
				given[list.Columns[at].ID] = t
			}
		} else if column == "" || sameWord(column, line.Header) {
			rest.Lines = append(rest.Lines, line)
		}
	}
	if title := list.Title(); title != nil {
		if given[title.ID] == nil {
			given[title.ID] = &Text{Value: rest.Phrase("")}
		}
		if isNothing(given[title.ID].Value) {
			return
		}
	}
	// "Sword (d8)" brings its die.
	if rolled := first(list.Columns, Dice); rolled != nil && given[rolled.ID] == nil && rest.Lines != nil {
		if line := rest.Lines[0]; line.Dice != nil && strings.Contains(line.Text, "("+line.Dice[0].Label) {
			given[rolled.ID] = &Text{Value: line.Dice[0].Label}
		}
	}
	_, _ = m.addRow(r, list, given) // A full list stays as it is.
}

// cell reads a table's cell as a start for the column, or returns nil if it is not one.
func (f *Field) cell(line rolltable.Line) *Text {
	t := &Text{Value: line.Text}
	if f.Type == Words {
		return &Text{Value: line.Phrase()}
	} else if f.Type == Choice {
		return &Text{Value: f.closest(line.Phrase())}
	} else if _, err := t.Formula(); err != nil || f.Type == Derived {
		return nil
	}
	return t
}
