package rolltable

import (
	"slices"
	"strings"
)

// List returns the table that a list is, if the text that leads to it names a die that it fills. Totals has those of each item.
func List(totals []string, heading, lead string, bare bool) (Table, bool) {
	named := diceIn(heading, style(bare))
	if counted.in(heading) {
		named = nil
	}
	if invitation := invitationIn(lead); invitation != "" {
		named = append(diceIn(invitation, style(bare)), named...)
	}
	if named == nil {
		return Table{}, false
	}
	list := Grid{Head: make([]Cell, 2), Bare: bare}
	for _, total := range totals {
		if len(readSpans(total)) != 1 {
			return Table{}, false
		}
		list.Rows = append(list.Rows, []Cell{{Text: total}, {Text: "item"}})
	}
	r := list.cut(0, 2)
	if d := r.firstFitting(named, true); d != nil {
		return r.table(d), true
	}
	return Table{}, false
}

// invitationIn returns the part of a lead that asks for a roll on the list. Steps are numbered too, so a long lead must end with it.
func invitationIn(lead string) string {
	if !rollWords.in(lead) && !rollVerbs.in(lead) {
		return ""
	} else if len(lead) <= shortText || aboutTable.in(lead) {
		return lead
	}
	last := lead[1+strings.LastIndex(lead, ". "):]
	if rollVerbs.in(last) && !stepWords.in(last) {
		return last
	}
	return ""
}

// CutTotals splits an item such as "1-2: Goblins" after its totals, which are empty if it starts with none.
func CutTotals(item string) (totals, rest string) {
	words := strings.Fields(item)
	count := numberWords(words)
	if count == 0 {
		return "", item
	}
	return strings.TrimRight(strings.Join(words[:count], " "), ".):"), strings.TrimLeft(strings.Join(words[count:], " "), "-–—: ")
}

// withoutTotals returns the result in an item of a list, which may start with its own totals.
func (row Row) withoutTotals(item string) string {
	totals, rest := CutTotals(item)
	isPunctuated := len(item) > len(totals)+1+len(rest) || strings.ContainsAny(totals, "-–")
	if spans := readSpans(totals); spans != nil && isPunctuated && slices.ContainsFunc(row.Totals, func(r Range) bool {
		return r.holds(spans[0].low) || r.holds(spans[0].top())
	}) {
		return rest
	}
	return item
}
