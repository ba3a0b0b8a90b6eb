package own

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

// summary gives a sheet's first choices and its level, or failing those, what sort of sheet it is.
func summary(r *sheet.Reading) string {
	const mostChoices = 2
	var parts []string
	for _, f := range r.Sheet().Fields {
		if f.Type == sheet.Choice && f.Group == "" && len(parts) < mostChoices && r.Text(f) != "" && f.Picks == nil && r.Shows(f.Named) {
			parts = append(parts, r.Text(f))
		}
	}
	if level := r.Sheet().Field("level"); level != nil {
		parts = append(parts, level.Label+" "+r.Shown(level))
	}
	return cmp.Or(widget.Facts(parts...), r.Sheet().Label)
}

// fillingHealth is a sheet's health if that is a meter which fills, such as stress, and otherwise nil.
// The Party tab gives it by name: as a bare number, the room left in it would pass for its level.
func (o *game) fillingHealth(r *sheet.Reading) *sheet.Field {
	if f := o.Health(r.Sheet()); f != nil && f.Fills() {
		return f
	}
	return nil
}

func (o *game) partyHealth(c any) (now, most int) {
	if r := c.(*character).read(o); o.fillingHealth(r) == nil {
		return o.HealthOf(r)
	}
	return 0, 0
}

func (o *game) partyCaption(c any) string {
	r := c.(*character).read(o)
	if f := o.fillingHealth(r); f != nil {
		return widget.Facts(summary(r), f.Label+" "+r.Shown(f))
	}
	return summary(r)
}

func facts(r *sheet.Reading) (all []save.Fact) {
	for _, f := range r.Sheet().Fields {
		if f.Type == sheet.List {
			for i, row := range r.Rows(f) {
				all = append(all, save.Fact{Label: row.RowName(i), Text: cmp.Or(rowDetail(row, f, true), f.Label)})
			}
		} else if f.Type != sheet.Derived {
			all = append(all, save.Fact{Label: f.Label, Text: r.Shown(f)})
		}
	}
	for _, left := range r.Leftovers() {
		all = append(all, save.Fact{Label: left.Label, Text: left.Text})
	}
	return all
}

func (o *game) characterPage(v *ui.View, id string, c *character) ui.Page {
	s := &subject{o, v, c.Name, c.read(o), func(tx *ui.Tx, edit func(*sheet.Reading) error) error { return o.editCharacter(tx, id, edit) }}
	page := ui.Page{Title: c.Name, Subtitle: summary(s.Reading)}
	if v.Printing {
		page.Body = o.written(widget.Printout(c.Notes, s.printed()))
		return page
	}
	page.Dock, page.Body = s.panel(), g.Group{
		s.unrolled(func(save.Reader) save.Key { return o.characters.Key(id) }), s.whole(), o.sharedLinks(),
		control.Text{Label: words.T("Notes"), Key: "notes", Value: c.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
			o.characters.Edit(tx, id).Notes = notes
			return nil
		}}.Draw(v),
		s.gifts(id), s.rollAgain(), ruleset.FootWith(v, o.characters, id, "#/", nameLabel(s.Sheet())),
	}
	return page
}

// unrolled offers to roll the fields that the game has gained since the character was made.
func (s *subject) unrolled(record func(save.Reader) save.Key) g.Node {
	fields := s.Unrolled()
	var labels, keys []string
	for _, f := range fields {
		labels, keys = append(labels, f.Label), append(keys, f.Keys()[0])
	}
	names := words.List(labels)
	roll := func(tx *ui.Tx) error {
		maker := s.maker(tx.Dice)
		err := s.holder().change(tx, func(r *sheet.Reading) {
			tx.Once(record(tx), "start "+strings.Join(keys, " "))
			maker.Fill(r, fields...)
		})
		return tx.Tell(by(s.name, rules.Report{Title: words.T("Rolled {names}", "names", names), Steps: maker.Steps}), err)
	}
	return g.Iff(len(fields) > 0, func() g.Node {
		return widget.Item(words.T("Not rolled yet: {names}", "names", names), words.T("The game has gained this since {name} was made.", "name", s.name),
			control.Button{Label: words.T("Roll"), Of: names, Key: "roll new fields", Style: control.Primary, Do: roll}.Draw(s.v))
	})
}

func (o *game) editCharacter(tx *ui.Tx, id string, edit func(*sheet.Reading) error) error {
	return edit(noteResets(tx, o.characters.Key(id), o.characters.Edit(tx, id).read(o)))
}

// A newcomer is a character who is being made.
type newcomer struct {
	Name   string
	Values sheet.Values
}

var making = ui.Local[newcomer]{Name: "newcomer", Lasts: true}

func (o *game) createPage(v *ui.View, s *sheet.Sheet) ui.Page {
	next, draft := control.DraftOf(v, &making)
	create := func(tx *ui.Tx) error {
		maker := o.maker(tx.Dice)
		c := character{Name: next.Name, Sheet: s.ID, Values: next.Values.Clone()}
		if c.Name == "" && s.Name != nil {
			c.Name = strings.TrimSpace(clip(maker.Words(c.read(o), s.Name), save.NameLength))
		}
		if c.Name == "" {
			var taken []string
			for _, other := range o.characters.All(tx) {
				taken = append(taken, other.Value.Name)
			}
			c.Name = numbering.Numbered(s.Label, taken)
		}
		maker.Fill(c.read(o), s.Fields...)
		tx.Say(rules.Report{Title: words.T("Made {name}", "name", c.Name), Steps: maker.Steps})
		tx.Replace(o.characters.Screen + o.characters.Add(tx, c))
		return making.Reset(tx)
	}
	chosen := &holder{game: o, v: v, Reading: s.Read(&next.Values), edit: func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
		next.Values = next.Values.Clone()
		return cmp.Or(edit(s.Read(&next.Values)), draft.Keep(tx))
	}}
	name := control.Text{Label: nameLabel(s), Key: "name"}
	if s.Name != nil {
		name.Placeholder = words.T("Leave it empty to roll one")
	}
	others := slices.DeleteFunc(slices.Clone(o.Sheets), func(other *sheet.Sheet) bool { return other == s || other.Foe || other.Shared })
	return ui.Page{Title: words.T("New character"), Subtitle: widget.Facts(o.Title, s.Label), Back: "#/", Body: g.Group{
		v.Form(create, func() g.Node {
			return g.Group{
				draft.Text(name, &next.Name),
				o.written(hint(s.Named), g.Map(s.Fields, func(f *sheet.Field) g.Node {
					// What is optional, or too long for a menu, is left for the sheet.
					later := f.Source() != nil && (f.Picks != nil || len(f.Source().Entries()) > mostInMenu)
					return g.Iff(f.Type == sheet.Choice && f.Tables == nil && f.Group == "" && !later && chosen.Shows(f.Named), func() g.Node { return chosen.control(f) })
				})),
				control.Button{Label: words.T("Create"), Key: "create", Style: control.Primary}.Draw(v),
				g.If(slices.ContainsFunc(s.Fields, (*sheet.Field).Rolled), widget.Hint(words.T("The rest is rolled. On the sheet you can roll again, or type your own."))),
			}
		}),
		ruleLink(s.Named),
		g.If(len(others) > 0, widget.Section(words.T("Other sheets"), widget.Buttons(g.Map(others, func(other *sheet.Sheet) g.Node {
			return widget.Link(other.Label, "#/new/"+o.ID+"/"+other.ID)
		})))),
	}}
}

func clip(text string, most int) string {
	letters := []rune(text)
	return string(letters[:min(len(letters), most)])
}

func nameLabel(s *sheet.Sheet) string { return cmp.Or(s.NameLabel, words.In("of a character", "Name")) }
