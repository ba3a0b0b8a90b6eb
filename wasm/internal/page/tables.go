package page

import (
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/rolltable"
	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules/dice"
)

const largestBonus = 9999

// A part is a roll of one of a table's dice.
type part struct {
	Table string
	Die   int
}

// Rolled is what a part gave.
type Rolled struct {
	HTML string `json:"html"`
	Text string `json:"text"`
	// Hits are the rows to mark, on that table and those that it led to.
	Hits []Hit `json:"hits"`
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
	roller := rolltable.Roller{Source: source, Names: r.Names}
	roller.Find = func(address string) (rolltable.Table, bool) {
		table, known := r.Tables[address]
		if !known {
			lacks(Answer{Needs: address})
		}
		return table, table.Dice != nil
	}
	roller.Bonus = func(name string) int {
		typed, asked := r.Bonuses[name]
		bonus, err := numeral.Parse(typed, -largestBonus, largestBonus)
		if !asked {
			lacks(askForBonus(name, nil))
		} else if err != nil {
			lacks(askForBonus(name, errors.New("the bonus "+err.Error())))
		}
		return bonus
	}
	for _, p := range r.Parts {
		result, found := roller.Roll(p.Table, p.Die)
		if lack != nil {
			return *lack, nil
		} else if !found {
			return Answer{}, errors.New("there is no table to roll on there")
		}
		view := widget.TableResult
		if r.Brief {
			view = widget.BriefTableResult
		}
		answer.Parts = append(answer.Parts, Rolled{render(view(result)), widget.TableText(result), hits(result)})
		answer.Log = append(answer.Log, widget.TableReport(result))
	}
	return answer, nil
}

func askForBonus(name string, refusal error) Answer {
	return question("This roll takes a bonus", refusal, h.Form(h.Class("row"),
		h.Label(h.For("asked:bonus"), g.Text(name)),
		h.Input(h.ID("asked:bonus"), h.Name(name), h.Type("number"), h.AutoComplete("off"), h.Data("focus", "")),
		h.Button(h.Class("button go"), g.Text("Roll"))))
}

func hits(result rolltable.Result) []Hit {
	var all []Hit
	for _, line := range result.Lines {
		for _, next := range line.Tables {
			all = append(all, hits(next)...)
		}
	}
	return append(all, Hit{result.Table, result.Row, result.Column})
}
