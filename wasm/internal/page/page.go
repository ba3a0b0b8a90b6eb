// Package page makes the reference's pages play. It answers a tap on a die, a
// roll table or a calculator with HTML, and keeps no state between taps.
package page

import (
	"encoding/json"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/games"
)

// A request is what play.js sends: a Roll, or else a Calculator.
type request struct {
	// Roll is a dice expression. With Rows, it is rolled on the table named Title.
	Roll  string
	Title string
	Rows  []row
	// Calculator is "GAME/NAME". Button is the value of the one pressed, if any.
	Calculator string
	Fields     map[string]string
	Button     string
	House      map[string]string
}

// A row is the totals that lead to one result of a roll table.
type row struct {
	Low, High int
	Cells     []string
}

// An Answer is what the page should show.
type Answer struct {
	// Tray and Form are HTML, and empty where nothing changes.
	Tray, Form string
	// Row is the index of the rolled row, or -1.
	Row int
}

// Play answers a request in JSON.
func Play(text string, source *dice.Source) (Answer, error) {
	var asked request
	if err := json.Unmarshal([]byte(text), &asked); err != nil {
		return Answer{}, err
	}
	if asked.Calculator != "" {
		return asked.calculate(source)
	}
	return asked.roll(source)
}

func (r request) roll(source *dice.Source) (Answer, error) {
	expr, err := dice.Parse(r.Roll)
	if err != nil {
		return Answer{}, err
	}
	if len(r.Rows) == 0 {
		expr = expr.Shown()
	}
	roll := expr.Roll(source)
	answer := Answer{Row: -1}
	var result g.Node
	if len(r.Rows) > 0 {
		result = h.B(h.Class("bad"), g.Text("The table has no row for "+numeral.Format(roll.Total)+". "))
	}
	for i, row := range r.Rows {
		if row.Low <= roll.Total && roll.Total <= row.High {
			answer.Row, result = i, row.view()
			break
		}
	}
	caption := strings.TrimPrefix(strings.TrimSuffix(r.Title, ":")+" · "+r.Roll, " · ")
	answer.Tray = render(h.Div(h.Class("report"), result, widget.Roll(roll), h.Small(g.Text(caption))))
	return answer, nil
}

// view leads with the first cell that has text.
func (r row) view() g.Node {
	var lines g.Group
	for _, cell := range r.Cells {
		switch {
		case strings.TrimSpace(cell) == "":
		case lines == nil:
			lines = append(lines, h.B(g.Text(cell+" ")))
		default:
			lines = append(lines, h.P(g.Text(cell+" ")))
		}
	}
	return lines
}

func (r request) calculate(source *dice.Source) (Answer, error) {
	id, name, _ := strings.Cut(r.Calculator, "/")
	system, err := games.Find(id)
	if err != nil {
		return Answer{}, err
	}
	calculator, err := system.Calculator(name)
	if err != nil {
		return Answer{}, err
	}
	// Choices that cannot be read give way to the defaults, as they do in the app.
	house, _ := system.HouseRules(r.House)
	form := widget.CalculatorForm{Game: system.ID, Calculator: calculator, House: house, Fields: r.Fields}.Press(r.Button, source)
	answer := Answer{Form: render(form.View()), Row: -1}
	if report, rolled := form.Report(); rolled {
		answer.Tray = render(widget.Report(report))
	}
	return answer, nil
}

func render(element g.Node) string { return fmt.Sprint(element) }
