package story

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

const mostDifficulty = 999

// A request is the GM's call for a roll. It has no ID while there is none.
type request struct {
	ID   string `json:"id,omitempty"`
	Roll string `json:"roll,omitempty"`
	// Difficulty is the total to reach, or 0 for none.
	Difficulty int      `json:"difficulty,omitempty"`
	Hidden     bool     `json:"hidden,omitempty"`
	Answers    []answer `json:"answers,omitempty"`
}

// An answer is one character's. Its id is the request's and then theirs, so that no Undo or merge moves it to another request.
type answer struct {
	ID      string `json:"id"`
	Name    string `json:"name,omitempty"`
	Rolled  bool   `json:"rolled,omitempty"`
	Total   int    `json:"total,omitempty"`
	Outcome string `json:"outcome,omitempty"`
}

func requests(game string) *save.Kind[request] {
	return &save.Kind[request]{
		Name: game + ".request", Noun: words.Message("call for a roll"), InCampaign: true, Single: true, StartsEmpty: true,
		Merge: merge.Fields{"*": {Sort: merge.Quiet}},
		Check: func(r *request) error {
			if r.Difficulty < 0 || r.Difficulty > mostDifficulty {
				return words.Error("the total to reach must be from 0 to {most}", "most", mostDifficulty)
			}
			return nil
		},
	}
}

func (r request) characterOf(a answer) string { return strings.TrimPrefix(a.ID, r.ID) }

// forPlayers leaves out a hidden difficulty.
func (r request) forPlayers() request {
	if r.Hidden {
		r.Difficulty = 0
	}
	return r
}

// take notes a character's answer, unless they were not asked or have answered.
func (r *request) take(given answer) {
	for i, old := range r.Answers {
		if old.ID == given.ID && !old.Rolled {
			r.Answers[i] = answer{ID: old.ID, Name: old.Name, Rolled: true, Total: given.Total, Outcome: words.Clip(given.Outcome, save.NameLength)}
		}
	}
}

func (r request) result(a answer) (text string, tone rules.Tone) {
	total := numeral.Format(a.Total)
	success, failure := words.T("{roll} · success", "roll", total), words.T("{roll} · failure", "roll", total)
	text = cmp.Or(map[string]string{ruleset.Success: success, ruleset.Failure: failure}[a.Outcome], widget.Facts(total, a.Outcome))
	switch {
	case !a.Rolled:
		return words.T("waiting"), ""
	case r.Difficulty == 0 || a.Outcome != "":
		return text, ""
	case a.Total >= r.Difficulty:
		return success, rules.Good
	}
	return failure, rules.Bad
}

func (r request) terms() string {
	switch {
	case r.Difficulty == 0:
		return ""
	case r.Hidden:
		return words.T("against {difficulty}, hidden", "difficulty", r.Difficulty)
	}
	return words.T("against {difficulty}", "difficulty", r.Difficulty)
}

// totals gives all the answers in a line.
func (r request) totals() string {
	var parts []string
	for _, a := range r.Answers {
		text, _ := r.result(a)
		parts = append(parts, a.Name+" "+text)
	}
	return words.Labelled(r.Roll, strings.Join(parts, "; "))
}

func checksOf(v *ui.View, game ruleset.Game, character *save.Record) []ruleset.Check {
	if game.Checks.Of == nil {
		return nil
	}
	return game.Checks.Of(v, character)
}

// checkFor finds the roll that a character is asked for, or nil.
func checkFor(v *ui.View, game ruleset.Game, id, name string) *ruleset.Check {
	for _, character := range v.List(game.Characters) {
		if character.ID != id {
			continue
		}
		for _, check := range checksOf(v, game, character) {
			if check.Name == name {
				return &check
			}
		}
	}
	return nil
}

// rollButton rolls a character's answer, and hands it to keep.
func (r request) rollButton(check *ruleset.Check, label string, a answer, keep func(*ui.Tx, answer)) control.Button {
	return control.Button{Label: label, Of: a.Name, Key: "answer " + a.ID, Notes: check.Notes(r.Difficulty), Refusal: check.Refusal, Do: func(tx *ui.Tx) error {
		rolled, err := check.Roll(tx)
		given := answer{ID: a.ID, Name: a.Name, Rolled: true, Total: rolled.Total, Outcome: rolled.Outcome}
		// The report may be passed on to the players, so it must not betray a hidden difficulty.
		text, tone := r.forPlayers().result(given)
		keep(tx, given)
		return tx.Tell(rules.Report{Title: words.Labelled(a.Name+", "+r.Roll, text), Tone: tone, Steps: rolled.Steps}, err)
	}}
}

// requestCard shows the GM the totals as they arrive.
func requestCard(v *ui.View, game ruleset.Game) g.Node {
	kind := requests(game.System.ID)
	r := *kind.Only(v)
	if r.ID == "" {
		return nil
	}
	end := func(tx *ui.Tx) error {
		*kind.EditOnly(tx) = request{}
		tx.Note(words.T("Put away the roll"))
		return nil
	}
	return h.Div(h.Class("card on stack"), widget.Caption(r.Roll, r.terms()),
		g.Map(r.Answers, func(a answer) g.Node {
			text, tone := r.result(a)
			check := checkFor(v, game, r.characterOf(a), r.Roll)
			return widget.Row(h.Span(h.Class("grow"), g.Text(a.Name+" ")), h.B(h.Class(string(tone)), g.Text(text+" ")), g.Iff(!a.Rolled && check != nil, func() g.Node {
				return r.rollButton(check, words.T("Roll"), a, func(tx *ui.Tx, given answer) { kind.EditOnly(tx).take(given) }).Draw(v)
			}))
		}),
		widget.Grid(
			control.Button{Label: words.T("To the journal"), Key: "request to journal", Do: func(tx *ui.Tx) error {
				journal.Write(tx, game.System.ID, r.forPlayers().totals())
				tx.Note(words.T("Added to the journal"))
				return end(tx)
			}}.Draw(v),
			control.Button{Label: words.T("Done"), Key: "end request", Do: end}.Draw(v),
		))
}

// A requestForm is a request while the GM is choosing it.
type requestForm struct {
	Roll       string          `json:"roll"`
	Difficulty int             `json:"difficulty"`
	Hidden     bool            `json:"hidden"`
	LeftOut    map[string]bool `json:"leftOut"`
}

var asking = ui.Local[requestForm]{Name: "request"}

var askingPanel = ui.Opened{Name: "request"}

func startAsking(form requestForm) ui.Action {
	return func(tx *ui.Tx) error { return errors.Join(asking.Set(tx, form), ui.OpenPanel.Set(tx, askingPanel)) }
}

// rollNames lists the rolls that any of the party has.
func rollNames(v *ui.View, game ruleset.Game) (names []string) {
	for _, character := range v.List(game.Characters) {
		for _, check := range checksOf(v, game, character) {
			if !slices.Contains(names, check.Name) {
				names = append(names, check.Name)
			}
		}
	}
	return names
}

// askAddress is where the link [[Roll Technical 11]] leads. It is empty for any other link.
func askAddress(v *ui.View, game ruleset.Game, link string) string {
	verb, rest, _ := strings.Cut(link, " ")
	if !strings.EqualFold(verb, "roll") && !strings.EqualFold(verb, words.T("Roll")) {
		return ""
	}
	name := strings.TrimRight(rest, " 0123456789")
	for _, known := range rollNames(v, game) {
		if strings.EqualFold(known, name) {
			// A card's own screen takes the request too, so that the GM keeps their place.
			here := Address
			if strings.HasPrefix(v.Address(), Cards(game.System.ID).Screen) {
				here = v.Address()
			}
			return here + "?" + url.Values{"roll": {known}, "difficulty": {strings.TrimSpace(rest[len(name):])}}.Encode()
		}
	}
	return ""
}

// askOnArrival follows such a link.
func askOnArrival(tx *ui.Tx) error {
	if !tx.Query.Has("roll") {
		return nil
	}
	difficulty, _ := strconv.Atoi(tx.Query.Get("difficulty")) // Without one, there is no total to reach.
	tx.Replace(tx.Look().Address())
	return startAsking(requestForm{Roll: tx.Query.Get("roll"), Difficulty: min(max(difficulty, 0), mostDifficulty)})(tx)
}

// requestDock is the button that asks for a roll beside another, or the panel that it opens.
func requestDock(v *ui.View, game ruleset.Game, beside g.Node) g.Node {
	names := rollNames(v, game)
	if names == nil {
		return beside
	}
	if ui.OpenPanel.Get(v) != askingPanel {
		start := startAsking(requestForm{Roll: names[0], Difficulty: game.Checks.Difficulty})
		return widget.Grid(control.Button{Label: words.T("Ask for a roll"), Key: "ask for a roll", Do: start}.Draw(v), beside)
	}
	form, draft := control.DraftOf(v, &asking)
	var who g.Group
	next := request{ID: save.NewRowID(), Roll: cmp.Or(form.Roll, names[0]), Difficulty: form.Difficulty, Hidden: form.Hidden}
	for _, character := range v.List(game.Characters) {
		if checkFor(v, game, character.ID, next.Roll) == nil {
			continue
		}
		asked := !form.LeftOut[character.ID]
		if asked {
			next.Answers = append(next.Answers, answer{ID: next.ID + character.ID, Name: character.Title()})
		}
		who = append(who, control.Button{Label: character.Title(), Key: "who " + character.ID, Do: func(tx *ui.Tx) error {
			leftOut := maps.Collect(maps.All(form.LeftOut))
			leftOut[character.ID], asking.Edit(tx).LeftOut = asked, leftOut
			return nil
		}}.Toggle(v, asked))
	}
	const mostButtons = 4
	choice := control.Choice[string]{Label: words.In("a throw of dice", "Roll"), Key: "which roll", Value: next.Roll, Options: control.Options(names...), Set: control.Setter(draft, &form.Roll)}
	choose := choice.Buttons
	if len(names) > mostButtons {
		choose = choice.Menu
	}
	return v.Panel(words.T("Ask for a roll"), ui.OpenPanel.Reset, choose(v), widget.ButtonGroup(words.T("Who"), who),
		widget.Grid(
			control.Number{Label: words.T("Total to reach"), Key: "difficulty", Value: form.Difficulty, Max: mostDifficulty, Set: control.Setter(draft, &form.Difficulty)}.Stepper(v),
			control.Switch{Label: words.T("Hide it"), Key: "hide", On: form.Hidden, Set: control.Setter(draft, &form.Hidden)}.Draw(v)),
		control.Button{Label: words.T("Ask"), Key: "ask", Style: control.Primary, Do: ui.Closing(func(tx *ui.Tx) error {
			if next.Answers == nil {
				return words.Error("choose who rolls")
			}
			*requests(game.System.ID).EditOnly(tx) = next
			tx.Note(words.T("Asked for {roll}", "roll", next.Roll))
			tx.Ask("top")
			return nil
		})}.Draw(v))
}

// Asked draws, on a player's phone, a button for each of its characters whose roll the GM is waiting for.
func (s *Sharing) Asked(v *ui.View, game ruleset.Game, campaign string, characters []string) (drawn g.Node) {
	r, given := s.asked, Memory.Only(v).answersTo(s.asked.ID)
	var buttons g.Group
	v.Within(campaign, func() {
		for _, a := range r.Answers {
			if a.Rolled || !slices.Contains(characters, r.characterOf(a)) || slices.ContainsFunc(given, func(other answer) bool { return other.ID == a.ID }) {
				continue
			}
			if check := checkFor(v, game, r.characterOf(a), r.Roll); check != nil {
				button := r.rollButton(check, widget.Facts(widget.When(len(characters) > 1, a.Name), r.Roll), a, func(tx *ui.Tx, rolled answer) {
					// That record is outside Undo, so a poor roll cannot be taken back.
					sent := Memory.EditOnly(tx)
					sent.Request, sent.Answers = r.ID, append(slices.Clone(given), rolled)
				})
				button.Style = control.Primary
				buttons = append(buttons, button.Draw(v))
			}
		}
	})
	return g.If(buttons != nil, h.Div(h.Class("card on row wrap"), widget.Caption(words.T("The GM asks for a roll"), r.terms()), buttons))
}
