package own

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (o *holder) body() *move.Body { return &move.Body{Name: o.name, Reading: o.Whole()} }

// attempts readies some moves, each for every row that it shows with.
func (s *subject) attempts(moves []*sheet.Move) (all []*move.Attempt) {
	body := s.holder().body()
	for _, m := range moves {
		all = append(all, slices.DeleteFunc(move.Each(m, body), func(a *move.Attempt) bool { return !a.Shows() })...)
	}
	return all
}

// attemptCalled finds a move by its key, for some answers. It is nil for one that has gone.
func attemptCalled(body *move.Body, key string, answers sheet.Values) *move.Attempt {
	_, id, _ := strings.Cut(key, " ")
	id, _, _ = strings.Cut(id, " ")
	for _, m := range slices.DeleteFunc(body.Sheet().Moves(), func(m *sheet.Move) bool { return m.ID != id }) {
		for _, a := range move.Each(m, body) {
			if a.Key() == key {
				return a.With(new(answers.Clone()))
			}
		}
	}
	return nil
}

var answering = ui.Local[sheet.Values]{Name: "answers"}

// A lastMove is the latest that was made on a sheet, while its result can still be changed.
type lastMove struct {
	Key     string
	Answers sheet.Values
	Result  move.Revisable
	// Sheet is a digest of the values as the move left them.
	Sheet uint64
}

var revisable = ui.Local[lastMove]{Name: "last move"}

func digest(r *sheet.Reading) uint64 {
	sum := fnv.New64a()
	fmt.Fprint(sum, r.Values())
	return sum.Sum64()
}

// play makes a move, or changes its result, on the sheet as it now stands.
func (s *subject) play(tx *ui.Tx, m *sheet.Move, key string, answers sheet.Values, do func(*move.Attempt) (*move.Result, error)) error {
	play := func(r *sheet.Reading) error {
		r.EditShared = s.sharedEditor(tx)
		a := attemptCalled(&move.Body{Name: s.name, Reading: r}, key, answers)
		if a == nil {
			return words.Error("that is no longer on the sheet")
		}
		result, err := do(a)
		if err != nil {
			return err
		}
		report := by(s.name, a.Report(result))
		// A changed result must reach the roll log and the table, even if changing it rolled nothing.
		if tx.Say(report); result.Revised != nil && !report.HasDice() {
			tx.Log(report)
		}
		if a.After == nil {
			return revisable.Reset(tx)
		}
		return revisable.Set(tx, lastMove{key, answers, result.Revisable(), digest(r)})
	}
	if !m.Changes() {
		return play(s.Reading)
	}
	return s.edit(tx, play)
}

// make is the action that makes a move, with the answers in its panel.
func (s *subject) make(a *move.Attempt) ui.Action {
	answers := answering.InPanel(s.v)
	return func(tx *ui.Tx) error {
		var given sheet.Values
		if len(a.Answers.Columns()) > 0 {
			given = answers.Get(s.v)
		}
		return s.play(tx, a.Move, a.Key(), given, func(a *move.Attempt) (*move.Result, error) { return a.Play(nil, tx.Dice) })
	}
}

// start is the action that opens a move's questions, or with none, makes it.
func (s *subject) start(a *move.Attempt) ui.Action {
	asked := a.Questions()
	if len(asked) == 0 {
		return s.make(a)
	}
	return func(tx *ui.Tx) error {
		if asked[0].Type == sheet.Number && !a.Rolls() {
			tx.Focus(asked[0].Label)
		}
		return answering.Open(tx, ui.Opened{Name: "ask", Who: a.Key()}, sheet.Values{})
	}
}

// refusal says why a move cannot be made. One with questions is judged once they are answered.
func refusal(a *move.Attempt) error {
	if len(a.Answers.Columns()) > 0 {
		return nil
	}
	return a.Allowed(nil)
}

// questions is the panel that takes the answers for the move that has a key.
func (s *subject) questions(key string) g.Node {
	draft, body := answering.InPanel(s.v), s.holder().body()
	a := attemptCalled(body, key, draft.Get(s.v))
	if a == nil {
		return nil
	}
	o := &holder{s.game, s.v, s.name, a.Answers, func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
		changed := draft.Get(tx).Clone()
		return cmp.Or(edit(a.With(&changed).Answers), draft.Set(tx, changed))
	}}
	submit := control.Button{Label: words.T("Apply"), Key: "apply", Style: control.Primary}
	if a.Rolls() {
		submit.Label, submit.Notes = words.T("Roll"), []string{s.holder().chanceText(a)}
	}
	play := s.make(a)
	return o.v.Panel(a.Title(), ui.Closing(draft.Reset), o.v.About("ask", func() g.Node {
		return o.v.Form(ui.Closing(func(tx *ui.Tx) error { return cmp.Or(play(tx), draft.Reset(tx)) }), func() g.Node {
			return g.Group{o.written(hint(a.Named), g.Map(a.Questions(), func(f *sheet.Field) g.Node {
				if !o.Shows(f.Named) {
					return nil
				} else if f.Type != sheet.Number || f.Fraction {
					return o.control(f)
				}
				n := o.number(f)
				n.Live = true
				return o.v.About(f.ID, func() g.Node { return g.Group{n.Stepper(o.v), hint(f.Named)} })
			})), submit.Draw(o.v)}
		})
	}))
}

// revisions offers the ways to change the latest result, until anything else changes the sheet.
func (s *subject) revisions() g.Node {
	last := revisable.Get(s.v)
	if last.Key == "" || last.Sheet != digest(s.Reading) {
		return nil
	}
	a := attemptCalled(s.holder().body(), last.Key, last.Answers)
	if a == nil {
		return nil
	}
	open := a.Revisions(&last.Result, nil)
	if open == nil {
		return nil
	}
	return widget.Buttons(g.Map(open, func(r move.Revision) g.Node {
		button := control.Button{Label: r.Label, Key: "after " + r.ID, Do: func(tx *ui.Tx) error {
			return s.play(tx, a.Move, last.Key, last.Answers, func(a *move.Attempt) (*move.Result, error) { return a.Revise(&last.Result, r.ID, nil, tx.Dice) })
		}}
		if r.Chance.Known() {
			button.Notes = []string{r.Chance.String()}
		}
		return button.Draw(s.v)
	}), control.Button{Label: words.T("Keep the result"), Key: "keep result", Notes: []string{words.Labelled(a.Title(), last.Result.Verdicts[0].Name)}, Do: revisable.Reset}.Draw(s.v))
}

func (s *subject) actions(moves []*sheet.Move) g.Node {
	attempts := s.attempts(moves)
	return g.If(attempts != nil, widget.Buttons(g.Map(attempts, func(a *move.Attempt) g.Node {
		button := control.Button{Label: a.Title(), Key: a.Key(), Do: s.start(a), Refusal: refusal(a)}
		if len(a.Outcomes) > 1 && len(a.TargetQuestions(nil)) == 0 {
			button.Notes = []string{s.holder().chanceText(a)}
		}
		return g.Group{button.Draw(s.v, g.If(a.Hint != "", h.Title(a.Hint))), ruleLink(a.Named)}
	})))
}

// rolls draws each as one button, with its dice and a bar of its outcomes.
func (s *subject) rolls(moves []*sheet.Move) g.Node {
	return g.Map(s.attempts(moves), func(a *move.Attempt) g.Node {
		preview, err := a.Preview(nil)
		notation, shares, pending := preview.Dice(), g.Group(nil), g.Node(nil)
		switch {
		case err != nil:
			notation = sheet.Dash
		case preview.Key != "" && len(a.TargetQuestions(nil)) == 0: // Otherwise its chances wait for the target's numbers.
			var chance sheet.Chance
			chance, pending = s.chance(s.v, preview)
			shares = control.Shares(chance)
		}
		return h.Div(h.Class("card move"), pending,
			h.Button(h.Type("button"), g.If(!a.Changes() && len(a.Answers.Columns()) == 0, ui.Repeats()), s.v.OnTap(a.Key(), s.start(a)),
				h.Span(h.Class("row"),
					h.Span(h.Class("grow caption"), h.B(g.Text(a.Title()+" ")), h.Small(h.Dir("ltr"), g.Text(notation))),
					g.If(len(shares) == 1, shares), h.Span(h.Class("button go"), h.Aria("hidden", "true"), g.Text(words.T("Roll")))),
				g.If(len(shares) > 1, h.Span(h.Class("shares"), shares))),
			g.Iff(err != nil, func() g.Node { return problem(err) }),
			g.If(a.Hint != "" || a.Rule != nil, h.Div(h.Class("row"), h.Small(h.Class("grow"), g.Text(a.Hint)), ruleLink(a.Named))),
		)
	})
}

// chanceText words a move's chances, or is a dash for one that cannot be worked out.
func (o *holder) chanceText(a *move.Attempt) string {
	preview, err := a.Preview(nil)
	if err != nil {
		return sheet.Dash
	} else if preview.Key == "" {
		return preview.Dice()
	}
	chance, _ := o.chance(o.v, preview) // It is one of few, which need no order.
	return chance.String()
}

// thrower is a button that shows the chance of some dice, and rolls them. With no text, it bears their notation and their kind, such as "fire".
func (o *holder) thrower(text, kind, label string, rolled *sheet.Text) g.Node {
	var row *sheet.Reading
	if o.Reading != o.Whole() {
		row = o.Reading
	}
	a := move.Plain(label, rolled, o.body(), row)
	preview, err := a.Preview(nil)
	if text == "" {
		text = clip(widget.Classes(cmp.Or(preview.Dice(), rolled.Value), kind), 30)
	}
	button := control.Button{Label: text, Of: label, Key: "roll", Repeats: true, Refusal: err, Notes: []string{sheet.Dash}}
	if err != nil {
		return button.Draw(o.v)
	}
	var pending g.Node
	if button.Notes = nil; preview.Key != "" {
		var chance sheet.Chance
		chance, pending = o.chance(o.v, preview)
		button.Notes = []string{chance.String()}
	}
	button.Do = func(tx *ui.Tx) error {
		result, err := a.Play(nil, tx.Dice)
		if err == nil {
			tx.Say(by(o.name, a.Report(result)))
		}
		return cmp.Or(err, revisable.Reset(tx))
	}
	return button.Draw(o.v, pending)
}
