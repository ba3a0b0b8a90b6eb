package own

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// rowsAtOnce keeps a long list quick to draw.
const rowsAtOnce = 50

// pagesShown holds, for each list, how many times the user has asked for more.
var pagesShown = ui.Local[map[string]int]{Name: "pages"}

// paged returns how many of a list's things to draw, and the button for the rest.
func paged(v *ui.View, list string, length, first int) (int, g.Node) {
	shown := min(length, first+rowsAtOnce*pagesShown.Get(v)[list])
	return shown, g.If(shown < length, control.Button{Label: words.T("Show more"), Key: "more " + list, Notes: []string{words.T("{count} left", "count", length-shown)}, Do: func(tx *ui.Tx) error {
		pages := map[string]int{}
		maps.Copy(pages, pagesShown.Get(tx))
		pages[list]++
		return pagesShown.Set(tx, pages)
	}}.Draw(v))
}

// row is the holder of one of a list's rows.
func (s *subject) row(list *sheet.Field, row *sheet.Reading) *holder {
	return &holder{s.game, s.v, s.name, row, func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
		return s.edit(tx, func(r *sheet.Reading) error {
			if fresh := r.EditRow(list, row.ID); fresh != nil {
				return edit(fresh)
			}
			return words.Error("that row is no longer here")
		})
	}}
}

func openRow(id string) ui.Opened { return ui.Opened{Name: "row", What: id} }

func (s *subject) list(list *sheet.Field) g.Node {
	return s.v.About(list.ID, func() g.Node {
		rows := s.Rows(list)
		shown, more := paged(s.v, list.ID, len(rows), rowsAtOnce)
		cards := make(g.Group, shown)
		for i, row := range rows[:shown] {
			cards[i] = s.v.About(row.ID, func() g.Node { return s.row(list, row).card(list, row.RowName(i)) })
		}
		add := control.Button{Label: words.T("Add {list}", "list", words.Label(list.Label)), Key: "add", Do: s.addRow(list)}
		if list.Source() != nil {
			add.Label, add.Do = words.T("Add {list}", "list", list.Label), openPicker(list)
		}
		parts := g.Group{hint(list.Named), cards, more, widget.Buttons(add.Draw(s.v), ruleLink(list.Named))}
		if list.Label == list.Group {
			return parts
		}
		return widget.Section(list.Label, parts)
	})
}

// addRow is the action that adds a row to type in, and opens it.
func (s *subject) addRow(list *sheet.Field) ui.Action {
	return func(tx *ui.Tx) error {
		maker := s.maker(tx.Dice)
		return s.edit(tx, func(r *sheet.Reading) error {
			var id string
			err := r.Change(func() (err error) {
				id, err = maker.AddRow(r, list)
				return err
			})
			if tx.Focus(list.Columns[0].Label); maker.Steps != nil {
				tx.Say(rules.Report{Title: words.T("Added to {list}", "list", list.Label), Steps: maker.Steps})
			}
			return errors.Join(err, ui.OpenPanel.Set(tx, openRow(id)))
		})
	}
}

func (s *subject) removeRow(list *sheet.Field, id string) ui.Action {
	return func(tx *ui.Tx) error {
		tx.Note(words.T("Removed a row of {list}", "list", list.Label))
		return s.holder().change(tx, func(r *sheet.Reading) { r.RemoveRow(list, id) })
	}
}

// card shows a row, with its switches and dice at hand. A tap on the rest opens it.
func (o *holder) card(list *sheet.Field, name string) g.Node {
	return h.Div(h.Class("card row wrap entry"),
		h.Button(h.Type("button"), h.Class("grow"), o.v.OnTap("open", ui.OpenPanel.Becomes(openRow(o.ID))),
			h.B(g.Text(name+" ")), h.Small(g.Text(rowDetail(o.Reading, list, false)))),
		g.Map(list.Columns, func(f *sheet.Field) g.Node {
			return o.v.About(f.ID, func() g.Node {
				switch {
				case !o.Shows(f.Named), f.InBook && f.Type == sheet.Switch && o.Entry() != nil && f.Roll == nil:
				case f.Roll != nil:
					return g.Group{g.Iff(f.Type == sheet.Switch, func() g.Node { return o.checkbox(f, name) }), o.thrower(f.Label, "", name, f.Roll)}
				case f.Type == sheet.Switch:
					return o.checkbox(f, name)
				case f.HoldsDice():
					return o.diceButton(f, name+" "+words.Label(f.Label))
				case f.Type == sheet.Meter:
					if most, _ := o.Max(f); hasBoxes(f, most) {
						return o.boxes(f, most)
					}
				}
				return nil
			})
		}),
	)
}

// rowDetail words a row's columns, but for its name and whatever is empty. Switches and dice count only in the whole.
func rowDetail(row *sheet.Reading, list *sheet.Field, whole bool) string {
	const mostFromBook = 3
	var parts []string
	for _, f := range list.Columns {
		if f.InBook && !whole && len(parts) >= mostFromBook {
			continue
		}
		switch text := row.Shown(f); {
		case f.Hidden || !row.Shows(f.Named) || f == list.Title() || text == "" || text == "0" || text == "0/0":
		case f.Type == sheet.Switch:
			if on, _ := row.Number(f); (whole || f.InBook && row.Entry() != nil) && on != 0 {
				parts = append(parts, f.Label)
			}
		case f.Type == sheet.Words || f.Type == sheet.Choice:
			parts = append(parts, text)
		case whole || f.Type != sheet.Dice:
			parts = append(parts, f.Label+" "+text)
		}
	}
	return widget.Facts(parts...)
}

func (s *subject) rowPanel(list *sheet.Field, row *holder) g.Node {
	id := row.ID
	return s.v.About("row "+id, func() g.Node {
		e, own := cmp.Or(row.Entry(), &sheet.Entry{}), !row.IsGiven(list)
		fields := func(inBook bool) g.Node {
			return row.controls(slices.DeleteFunc(slices.Clone(list.Columns), func(f *sheet.Field) bool { return inBook != (f.InBook && e.Key != "") }), row.control)
		}
		// What the book gives is seldom changed, so its text comes first.
		body := s.written(bookText(e.Address, e.Text), fields(false), g.Iff(e.Key != "", func() g.Node {
			return control.Fold(s.v, "book", words.T("Change what the book gives"), func() g.Node { return fields(true) })
		}))
		return s.v.Panel(cmp.Or(e.Name, list.Label), ui.OpenPanel.Reset, body, widget.Buttons(
			g.If(e.Address != "", widget.Link(words.T("Open the page"), e.Address)),
			g.If(own, control.Button{Label: words.T("Remove"), Key: "remove", Style: control.Danger, Anytime: true, Do: ui.Closing(s.removeRow(list, id))}.Draw(s.v)),
			g.If(own, control.Button{Label: words.T("Move up"), Key: "up", Repeats: true, Do: func(tx *ui.Tx) error {
				return s.holder().change(tx, func(r *sheet.Reading) { r.RaiseRow(list, id) })
			}}.Draw(s.v)),
			control.Button{Label: words.T("Done"), Key: "done", Style: control.Primary, Do: ui.OpenPanel.Reset}.Draw(s.v),
		))
	})
}
