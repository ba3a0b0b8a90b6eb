// Package page makes the reference's pages play. It answers a tap on a die, a
// roll table or a calculator with HTML, and keeps no state between taps.
//
// A roll may need something more: real dice, a bonus, or a table from another
// page. The page then gets it and asks again, and the same seed repeats the roll so far.
package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/variant"
)

// A request is what play.js sends: a Roll, a roll on tables, or else a Calculator.
type request struct {
	// Roll is a dice expression.
	Roll string

	// Parts are rolls on tables. With All they make one result, which leaves out any that another leads to.
	Parts []rolltable.Request
	All   bool
	// Earlier is instead a result to send back with just one of its parts, Again, rolled anew.
	Earlier *rolltable.Result
	Again   int
	// Tables holds those asked for so far, by address, with no dice where there is none.
	Tables map[string]rolltable.Table
	// Bonuses holds what was typed for each.
	Bonuses map[string]string

	// Calculator is "GAME/NAME". Button is the value of the one pressed, if any.
	Calculator string
	Fields     map[string]string
	Button     string
	House      map[string]string

	Seed uint64
	// With RealDice, Faces are those given so far, and Entry is the key just pressed or the face typed.
	RealDice bool
	Faces    []int
	Entry    *string

	own *sheet.Game
}

// An Answer is what the page should show, or else what the roll needs first.
type Answer struct {
	// Tray and Form are HTML, and empty where nothing changes.
	Tray  string   `json:"tray"`
	Form  string   `json:"form"`
	Parts []Rolled `json:"parts"`
	// Needs is the address of a table to add to the request.
	Needs string `json:"needs"`
	// Question is HTML that asks for a bonus or a face. Faces are those to send with the reply.
	Question string `json:"question"`
	Faces    []int  `json:"faces"`
	// Log is for the roll log.
	Log []rules.Report `json:"-"`
}

// Play answers a request in JSON. The site's own game may be nil.
func Play(text string, own *sheet.Game) (Answer, error) {
	r := request{own: own}
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return Answer{}, err
	}
	answer, pad, err := r.attempt()
	var refusal error
	if pad.Short != nil && r.Entry != nil {
		r.Faces, refusal = pad.Press(*r.Entry, dice.Seeded(r.Seed))
		answer, pad, err = r.attempt()
	}
	if pad.Short != nil {
		answer = question(pad.Title(), refusal, pad.View(h.Value, func() g.Node { return nil }))
	}
	answer.Faces = r.Faces
	return answer, err
}

// attempt returns a pad with a shortage if real dice run out.
func (r request) attempt() (answer Answer, pad widget.FacePad, err error) {
	source := dice.Seeded(r.Seed)
	if r.RealDice {
		source = dice.Given(r.Faces...)
	}
	switch {
	case r.Calculator != "":
		answer, err = r.calculate(source)
	case r.Parts != nil || r.Earlier != nil:
		answer, err = r.rollTables(source)
	default:
		answer, err = r.roll(source)
	}
	if answer.Needs == "" && answer.Question == "" && errors.As(source.Err(), &pad.Short) {
		pad.Faces, err = r.Faces, nil
	}
	return answer, pad, err
}

func question(title string, refusal error, fields ...g.Node) Answer {
	var problem g.Node
	if refusal != nil {
		problem = h.B(h.Class("bad"), h.Role("alert"), g.Text(words.Sentence(refusal)))
	}
	return Answer{Question: render(g.Group{h.B(g.Text(title)), problem, g.Group(fields)})}
}

func (r request) roll(source *dice.Source) (Answer, error) {
	expr, err := dice.Parse(r.Roll)
	if err != nil {
		return Answer{}, err
	}
	roll, written := rolls.Shown(expr).Roll(source), words.Dice(r.Roll)
	return Answer{
		Tray: render(h.Div(h.Class("report"), widget.Roll(roll), h.Small(g.Text(written)))),
		Log: []rules.Report{{
			Title: words.Labelled(written, numeral.Format(roll.Total)), Steps: []rules.Step{{Text: fmt.Sprintf("%.300s", roll.Working())}},
		}},
	}, nil
}

func (r request) calculate(source *dice.Source) (Answer, error) {
	id, name, _ := strings.Cut(r.Calculator, "/")
	system, err := findGame(id)
	if variant.Sheets && r.own != nil && r.own.ID == id {
		system, err = r.own.System(), nil
	} else {
		defer words.Use(words.Use(nil)) // A built-in game stays in English, as its book is.
	}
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
	answer := Answer{Form: render(form.View())}
	if report, rolled := form.Report(); rolled {
		answer.Tray, answer.Log = render(widget.Report(report)), []rules.Report{report}
	}
	return answer, nil
}

func render(element g.Node) string { return fmt.Sprint(element) }
