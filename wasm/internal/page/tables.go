package page

import (
	"errors"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
)

const largestBonus = 9999

// Rolled is what a part gave.
type Rolled struct {
	HTML string `json:"html"`
	Text string `json:"text"`
	// Hits are the rows to mark, on that table and those that it led to.
	Hits []Hit `json:"hits"`
	// Result comes back as a request's Earlier.
	Result rolltable.Result `json:"result"`
}

// A Hit is a row of a table, and a column of a grid. They are -1 for none.
type Hit struct {
	Table  string `json:"table"`
	Row    int    `json:"row"`
	Column int    `json:"column"`
}

func (r request) rollTables(source *dice.Source) (answer Answer, err error) {
	// Only the first lack counts, and none after real dice have run out: what follows either is not the true roll.
	var lack *Answer
	lacks := func(what Answer) {
		if short := new(*dice.Shortage); lack == nil && !errors.As(source.Err(), short) {
			lack = &what
		}
	}
	roller := rolltable.Roller{Source: source}
	roller.Find = func(address string) (rolltable.Table, bool) {
		table, known := r.Tables[address]
		if !known {
			lacks(Answer{Needs: address})
		}
		return table, table.Dice != nil
	}
	roller.Bonus = func(name string) int {
		typed, asked := r.Bonuses[name]
		bonus, err := numeral.Parse(numeral.Typed(typed), -largestBonus, largestBonus)
		if !asked {
			lacks(askForBonus(name, nil))
		} else if err != nil {
			lacks(askForBonus(name, words.Error("the bonus {error}", "error", err.Error())))
		}
		return bonus
	}
	view := widget.TableResult
	if r.All {
		view = widget.BriefTableResult
	}
	results, found := r.results(&roller)
	if lack != nil {
		return *lack, nil
	} else if !found {
		return Answer{}, words.Error("there is no table to roll on there")
	}
	for _, result := range results {
		answer.Parts = append(answer.Parts, Rolled{render(view(result, againButton)), widget.TableText(result), hits(result), result})
		answer.Log = append(answer.Log, widget.TableReport(*result.Parts()[r.Again]))
	}
	return answer, nil
}

func (r request) results(roller *rolltable.Roller) (results []rolltable.Result, found bool) {
	if r.Earlier != nil {
		result, found := roller.Again(*r.Earlier, r.Again)
		return []rolltable.Result{result}, found
	}
	if r.All {
		var tables []string
		for _, part := range r.Parts {
			tables = append(tables, part.Table)
		}
		starts := rolltable.Starts(tables, roller.Find)
		r.Parts = slices.DeleteFunc(slices.Clone(r.Parts), func(part rolltable.Request) bool { return !slices.Contains(starts, part.Table) })
	}
	for _, part := range r.Parts {
		result, found := roller.Roll(part)
		if !found {
			return nil, false
		}
		results = append(results, result)
	}
	return results, r.Again == 0
}

func againButton(part int, of string) g.Node {
	label := words.T("Again: {of}", "of", of)
	return h.Button(h.Type("button"), h.Class("button icon"), h.Data("again", strconv.Itoa(part)), h.Aria("label", label), h.Title(label), g.Text("↻"))
}

func askForBonus(name string, refusal error) Answer {
	return question(words.T("This roll takes a bonus"), refusal, h.Form(h.Class("row"),
		h.Label(h.For("asked:bonus"), g.Text(name)),
		h.Input(h.ID("asked:bonus"), h.Name(name), h.Type("number"), h.AutoComplete("off"), h.Data("focus", "")),
		h.Button(h.Class("button go"), g.Text(words.T("Roll")))))
}

// hits lists each row after those that it led to, so that of a table's rows its own is marked; but a sub-row comes after its row.
func hits(result rolltable.Result) []Hit {
	var all, subRows []Hit
	for _, line := range result.Lines {
		for _, next := range line.Tables {
			if next.Under > 0 {
				subRows = append(subRows, hits(next)...)
			} else {
				all = append(all, hits(next)...)
			}
		}
	}
	return slices.Concat(all, []Hit{{result.Table, result.Row, result.GridColumn}}, subRows)
}
