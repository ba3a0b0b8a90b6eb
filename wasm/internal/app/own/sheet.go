package own

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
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
	hidesMove := func(m *sheet.Move) bool {
		named := m.Named
		if m.Each != nil {
			named.Show = nil // It is for each row to say.
		}
		return hides(named)
	}
	return &sheet.Sheet{
		Named:  whole.Named,
		Fields: slices.DeleteFunc(slices.Clone(whole.Fields), func(f *sheet.Field) bool { return f.Hidden || hides(f.Named) }),
		Rolls:  slices.DeleteFunc(slices.Clone(whole.Rolls), hidesMove), Actions: slices.DeleteFunc(slices.Clone(whole.Actions), hidesMove),
	}
}

// whole draws the to-do list, and then the sheet or its open tab.
func (s *subject) whole() g.Node {
	tabs := slices.DeleteFunc(slices.Clone(s.Sheet().Tabs), func(tab string) bool {
		shown := s.shownOn(tab)
		return len(shown.Fields)+len(shown.Rolls)+len(shown.Actions) == 0
	})
	if len(tabs) == 0 {
		return s.written(s.borneConditions(), s.taskList(), s.layout(s.shownOn("")), s.allConditions(), s.leftovers())
	}
	return s.written(s.borneConditions(), s.taskList(), control.Tabs(s.v, tabs, func(tab string) g.Node { return s.layout(s.shownOn(tab)) }), s.allConditions(), s.leftovers())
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

// panel draws whichever is open, or else the ways to change the latest roll.
func (s *subject) panel() g.Node {
	open, own := ui.OpenPanel.Get(s.v), s.Sheet()
	if open.Name == "ask" {
		return s.questions(open.Who)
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
	return s.revisions()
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
	rolls := g.Map(s.attempts(own.Rolls), func(a *move.Attempt) g.Node {
		preview, _ := a.Preview(nil) // Paper has no room for why there is none.
		written := preview.Dice()
		if a.IsPlain() && preview.Rolls != nil {
			written, _, _ = a.Answers.Explain(a.Dice) // It has the names of any outcomes too.
		}
		return widget.Printed(a.Title(), cmp.Or(written, preview.Dice(), sheet.Dash))
	})
	return g.Group{sections, g.If(len(rolls) > 0, widget.Section(words.T("Rolls"), rolls)), s.leftovers()}
}
