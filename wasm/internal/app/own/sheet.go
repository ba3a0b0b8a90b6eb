package own

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A subject is the holder of a whole sheet: a character or a foe.
type subject holder

func (s *subject) holder() *holder { return (*holder)(s) }

// A group is fields and moves under one heading, or a run of fields that have none.
type group struct {
	heading        string
	fields         []*sheet.Field
	rolls, actions []*sheet.Move
}

// shownOn is the sheet with only what stands on one of its tabs now. With no tab named, it has what all of them show.
func (s *subject) shownOn(tab string) *sheet.Sheet {
	whole := s.Sheet()
	hides := func(named sheet.Named) bool {
		return tab != "" && cmp.Or(named.Tab, whole.Tabs[0]) != tab || !s.Shows(named)
	}
	hidesMove := func(m *sheet.Move) bool { return hides(m.Named) }
	return &sheet.Sheet{
		Named:  whole.Named,
		Fields: slices.DeleteFunc(slices.Clone(whole.Fields), func(f *sheet.Field) bool { return f.Hidden || hides(f.Named) }),
		Rolls:  slices.DeleteFunc(slices.Clone(whole.Rolls), hidesMove), Actions: slices.DeleteFunc(slices.Clone(whole.Actions), hidesMove),
	}
}

// body draws the to-do list, and then the sheet or its open tab.
func (s *subject) body() g.Node {
	tabs := slices.DeleteFunc(slices.Clone(s.Sheet().Tabs), func(tab string) bool {
		shown := s.shownOn(tab)
		return len(shown.Fields)+len(shown.Rolls)+len(shown.Actions) == 0
	})
	if len(tabs) == 0 {
		return s.written(s.taskList(), s.layout(s.shownOn("")), s.leftovers())
	}
	return s.written(s.taskList(), control.Tabs(s.v, tabs, func(tab string) g.Node { return s.layout(s.shownOn(tab)) }), s.leftovers())
}

func groupsOf(s *sheet.Sheet) (groups []*group) {
	named := map[string]*group{}
	under := func(heading string) *group {
		if last := len(groups) - 1; heading == "" && last >= 0 && groups[last].heading == "" {
			return groups[last]
		} else if heading == "" || named[heading] == nil {
			named[heading] = &group{heading: heading}
			groups = append(groups, named[heading])
		}
		return named[heading]
	}
	for _, f := range s.Fields {
		in := under(f.Group)
		in.fields = append(in.fields, f)
	}
	for _, m := range slices.Concat(s.Rolls, s.Actions) {
		if m.Group == "" {
			continue
		} else if in := under(m.Group); slices.Contains(s.Rolls, m) {
			in.rolls = append(in.rolls, m)
		} else {
			in.actions = append(in.actions, m)
		}
	}
	return groups
}

func ungrouped(moves []*sheet.Move) []*sheet.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m *sheet.Move) bool { return m.Group != "" })
}

// layout draws some of the sheet. Actions with no group follow the health, and such rolls come before the first list.
func (s *subject) layout(own *sheet.Sheet) g.Node {
	o := s.holder()
	actions, rolls := ungrouped(own.Actions), ungrouped(own.Rolls)
	health := s.Health(s.Sheet())
	draw := func(f *sheet.Field) (node g.Node) {
		switch {
		case f.Type == sheet.List && f.Group == "":
			node, rolls = g.Group{s.rolls(rolls), s.list(f)}, nil
		case f.Type == sheet.List:
			node = s.list(f)
		case f == health && !isTile(f):
			node, actions = g.Group{o.control(f), s.actions(actions)}, nil
		default:
			node = o.control(f)
		}
		return node
	}
	sections := g.Map(groupsOf(own), func(in *group) g.Node {
		parts := g.Group{o.controls(in.fields, draw), s.actions(in.actions), s.rolls(in.rolls)}
		if in.heading == "" {
			return parts
		}
		return widget.Section(in.heading, parts)
	})
	return g.Group{sections, s.actions(actions), s.rolls(rolls)}
}

func (s *subject) leftovers() g.Node {
	const mostShown = 200
	left := s.Leftovers()
	if left == nil {
		return nil
	}
	return widget.Section(words.T("No longer on this sheet"), h.Div(h.Class("card"),
		g.Map(left[:min(len(left), mostShown)], func(fact sheet.Fact) g.Node { return widget.Printed(fact.Label, fact.Text) }),
		g.If(len(left) > mostShown, widget.Hint(words.T("And {count} more, which a backup lists.", "count", len(left)-mostShown))),
	), widget.Hint(words.T("The game has changed since these were written. They are kept, in backups too.")))
}

// rollAgain offers each start that takes dice.
func (s *subject) rollAgain() g.Node {
	rolled := slices.DeleteFunc(slices.Clone(s.Sheet().Fields), func(f *sheet.Field) bool { return !f.Rolled() })
	again := func(title string, fields ...*sheet.Field) ui.Action {
		return func(tx *ui.Tx) error {
			maker := s.maker(tx.Dice)
			err := s.holder().change(tx, func(r *sheet.Reading) { maker.Again(r, fields...) })
			return tx.Tell(by(s.name, rules.Report{Title: title, Steps: maker.Steps}), err)
		}
	}
	if len(rolled) == 0 {
		return nil
	}
	return control.Fold(s.v, "roll again", words.T("Roll again"), func() g.Node {
		single := slices.DeleteFunc(slices.Clone(rolled), func(f *sheet.Field) bool { return f.Type == sheet.List })
		return widget.Buttons(
			g.Map(rolled, func(f *sheet.Field) g.Node {
				return control.Button{Label: f.Label, Of: words.T("again"), Key: "again " + f.ID, Repeats: true, Do: again(words.T("{label} rolled again", "label", f.Label), f)}.Draw(s.v)
			}),
			g.If(len(single) > 1, control.Button{Label: words.T("All of them"), Key: "all again", Style: control.Primary, Do: again(words.T("Rolled again"), single...)}.Draw(s.v)),
		)
	})
}

// panel draws whichever is open.
func (s *subject) panel() g.Node {
	open, own := ui.OpenPanel.Get(s.v), s.Sheet()
	if open.Name == "ask" {
		if m := moveCalled(own, open.Who); m != nil {
			return s.holder().questions(m, s.make(m))
		}
		return nil
	}
	if f := own.Field(open.Who); open.Name == pickPanel && f != nil && f.Source() != nil {
		return s.picker(f)
	} else if open.What == "" && f != nil {
		return s.holder().explanation(f)
	}
	for _, list := range own.Fields {
		if list.Type != sheet.List || s.Row(list, open.What) == nil {
			continue
		}
		row := s.row(list, s.Row(list, open.What))
		if at := slices.IndexFunc(list.Columns, func(f *sheet.Field) bool { return f.ID == open.Who }); at >= 0 {
			return row.explanation(list.Columns[at])
		}
		return s.rowPanel(list, row)
	}
	return nil
}

func moveCalled(s *sheet.Sheet, key string) *sheet.Move {
	for _, m := range slices.Concat(s.Rolls, s.Actions) {
		if authored.MoveKey(s, m) == key {
			return m
		}
	}
	return nil
}

var answering = ui.Local[sheet.Values]{Name: "answers"}

// make is the action that makes a move, with the answers in its panel.
func (s *subject) make(m *sheet.Move) ui.Action {
	answers := answering.InPanel(s.v)
	return func(tx *ui.Tx) error {
		play := func(r *sheet.Reading) error {
			report, err := r.Make(m, answers.Get(s.v), tx.Dice)
			return tx.Tell(by(s.name, report), err)
		}
		if m.Set == nil {
			return play(s.Reading)
		}
		return s.edit(tx, play)
	}
}

// ask is the action that opens a move's questions, with these answers to start from.
func ask(key string, m *sheet.Move, answers sheet.Values) ui.Action {
	return func(tx *ui.Tx) error {
		if m.Ask[0].Type == sheet.Number && m.Dice == nil {
			tx.Focus(m.Ask[0].Label)
		}
		return answering.Open(tx, ui.Opened{Name: "ask", Who: key}, answers)
	}
}

// refusal says why a move cannot be made. One with questions is judged once they are answered.
func refusal(r *sheet.Reading, m *sheet.Move) error {
	if m.Ask != nil {
		return nil
	}
	return r.Allows(m)
}

func (s *subject) start(m *sheet.Move) ui.Action {
	if m.Ask == nil {
		return s.make(m)
	}
	return ask(authored.MoveKey(s.Sheet(), m), m, sheet.Values{})
}

// questions is the panel that takes a move's answers.
func (o *holder) questions(m *sheet.Move, play ui.Action) g.Node {
	draft := answering.InPanel(o.v)
	answers, sheetOf := draft.Get(o.v), o.Reading
	o = &holder{o.game, o.v, o.name, sheetOf.Asking(m, &answers), func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
		changed := draft.Get(tx).Clone()
		return cmp.Or(edit(sheetOf.Asking(m, &changed)), draft.Set(tx, changed))
	}}
	submit := control.Button{Label: words.T("Apply"), Key: "apply", Style: control.Primary}
	if m.Dice != nil {
		submit.Label, submit.Notes = words.T("Roll"), []string{o.ChanceText(o.Expr(m.Dice))}
	}
	return o.v.Panel(m.Label, ui.Closing(draft.Reset), o.v.About("ask", func() g.Node {
		return o.v.Form(ui.Closing(func(tx *ui.Tx) error { return cmp.Or(play(tx), draft.Reset(tx)) }), func() g.Node {
			return g.Group{o.written(hint(m.Named), g.Map(m.Ask, func(f *sheet.Field) g.Node {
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

func (s *subject) actions(moves []*sheet.Move) g.Node {
	if len(moves) == 0 {
		return nil
	}
	return widget.Buttons(g.Map(moves, func(m *sheet.Move) g.Node {
		return g.Group{control.Button{Label: m.Label, Key: "action " + m.ID, Do: s.start(m), Refusal: refusal(s.Reading, m)}.Draw(s.v, g.If(m.Hint != "", h.Title(m.Hint))), ruleLink(m.Named)}
	}))
}

// rolls draws each as one button, with its dice and a bar of its outcomes.
func (s *subject) rolls(moves []*sheet.Move) g.Node {
	return g.Map(moves, func(m *sheet.Move) g.Node {
		expr, err := s.Asking(m, &sheet.Values{}).Expr(m.Dice)
		notation, chance := sheet.Dash, sheet.Chance(nil)
		if err == nil {
			notation, chance = sheet.Brief(expr), s.Chance(expr)
		}
		shares := g.Map(chance, func(share sheet.Share) g.Node {
			return h.Span(h.Style("flex-grow:"+strconv.Itoa(share.Weight)), g.Text(" "+share.Text))
		})
		return h.Div(h.Class("card move"),
			h.Button(h.Type("button"), g.If(m.Set == nil && m.Ask == nil, ui.Repeats()), s.v.OnTap("roll "+m.ID, s.start(m)),
				h.Span(h.Class("row"),
					h.Span(h.Class("grow"), h.B(g.Text(m.Label+" ")), h.Small(h.Dir("ltr"), g.Text(notation))),
					g.If(len(chance) == 1, shares), h.Span(h.Class("button go"), h.Aria("hidden", "true"), g.Text(words.T("Roll")))),
				g.If(len(chance) > 1, h.Span(h.Class("shares"), shares))),
			g.Iff(err != nil, func() g.Node { return problem(err) }),
			g.If(m.Hint != "" || m.Rule != nil, h.Div(h.Class("row"), h.Small(h.Class("grow"), g.Text(m.Hint)), ruleLink(m.Named))),
		)
	})
}

// printed sets the sheet out for paper.
func (s *subject) printed() g.Node {
	own := s.shownOn("")
	var sections g.Group
	for _, in := range groupsOf(own) {
		var lines, lists g.Group
		for _, f := range in.fields {
			var rows g.Group
			switch {
			case f.Type == sheet.List:
				for i, row := range s.Rows(f) {
					rows = append(rows, widget.Printed(row.RowName(i), rowDetail(row, f, true)))
				}
				lists = append(lists, widget.Section(f.Label, rows))
			case !f.Hidden:
				lines = append(lines, widget.Printed(f.Label, s.Shown(f)))
			}
		}
		sections = append(sections, g.If(lines != nil, widget.Section(cmp.Or(in.heading, own.Label), lines)), lists)
	}
	rolls := g.Map(own.Rolls, func(m *sheet.Move) g.Node {
		working, _, _ := s.Asking(m, &sheet.Values{}).Explain(m.Dice) // Paper has no room for why there is none.
		return widget.Printed(m.Label, cmp.Or(working, sheet.Dash))
	})
	return g.Group{sections, g.If(len(rolls) > 0, widget.Section(words.T("Rolls"), rolls)), s.leftovers()}
}
