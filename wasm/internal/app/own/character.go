package own

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/order"
	"github.com/tableside/tableside/internal/sheet"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A character is the saved record of a sheet. Nothing in it has to suit today's file.
type character struct {
	Name  string `json:"name"`
	Sheet string `json:"sheet"`
	Notes string `json:"notes,omitempty"`
	sheet.Values
	// Counted lists the keys of Numbers. A merge leaves out an amount of 0, which would otherwise read as never given.
	Counted []string `json:"counted,omitempty"`
}

func (c *character) read(o *game) *sheet.Reading { return o.sheetOf(c.Sheet).Read(&c.Values) }

func (c *character) count() { c.Counted = order.Keys(c.Numbers) }

func (o *game) characterKind() *save.Kind[character] {
	fields := merge.Fields{
		"name": {Label: "The name"}, "notes": {Sort: merge.Text}, "counted": {Sort: merge.Set}, "numbers/*": {Sort: merge.Amount},
	}
	for _, s := range slices.Backward(o.Sheets) {
		for _, f := range s.Fields {
			fields["numbers/"+f.ID], fields["lists/"+f.ID] = merge.Field{Label: f.Label, Sort: merge.Amount}, merge.Field{Label: f.Label}
			fields["texts/"+f.ID], fields["switches/"+f.ID] = merge.Field{Label: f.Label}, merge.Field{Label: f.Label}
		}
	}
	return &save.Kind[character]{
		Name: o.ID + ".character", Noun: "character", Screen: "#/" + o.ID + "/character/", Bin: true, InCampaign: true,
		Title:   func(c *character) *string { return &c.Name },
		Summary: func(c *character) string { return summary(c.read(o)) },
		Facts: func(c *character) []save.Fact {
			return append(facts(c.read(o)), save.Fact{Label: save.Writing, Text: c.Notes})
		},
		Merge: fields,
		Mend: func(c *character) {
			numbers := map[string]int{}
			for _, key := range slices.AppendSeq(slices.Clone(c.Counted), maps.Keys(c.Numbers)) {
				numbers[key] = min(max(c.Numbers[key], -sheet.Largest), sheet.Largest)
			}
			c.Numbers = numbers
			c.read(o).HoldMeters()
			c.count()
		},
		Rows: func(c *character) []*string { return rowIDs(&c.Values) },
		Check: func(c *character) error {
			return cmp.Or(ui.CheckName(c.Name), ui.CheckNotes(c.Notes), ui.CheckName(c.Sheet), checkValues(&c.Values, true))
		},
	}
}

func rowIDs(values *sheet.Values) (ids []*string) {
	for _, list := range order.Keys(values.Lists) {
		ids = append(ids, ui.RowIDs(values.Lists[list], func(row *sheet.Row) *string { return &row.ID })...)
	}
	return ids
}

// checkValues refuses only what no version of the file could have let in.
func checkValues(values *sheet.Values, mayHaveLists bool) (err error) {
	for key, n := range values.Numbers {
		if fault := numeral.Within(n, -sheet.Largest, sheet.Largest); fault != nil {
			return errors.New(key + " " + fault.Error())
		}
	}
	for key, text := range values.Texts {
		err = cmp.Or(err, ui.CheckText(key, text, ui.NotesLength))
	}
	for key, rows := range values.Lists {
		// Two full lists may meet in a merge.
		if len(rows) > 2*sheet.MaxRows || !mayHaveLists {
			return errors.New("the list " + key + " has too many rows")
		}
		for i := range rows {
			err = cmp.Or(err, checkValues(&rows[i].Values, false))
		}
	}
	return err
}

// summary gives a sheet's first choices and its level, or failing those, what sort of sheet it is.
func summary(r *sheet.Reading) string {
	const mostChoices = 2
	var parts []string
	for _, f := range r.Sheet().Fields {
		if f.Type == sheet.Choice && f.Group == "" && len(parts) < mostChoices {
			parts = append(parts, r.Text(f))
		}
	}
	if level := r.Sheet().Field("level"); level != nil {
		parts = append(parts, level.Label+" "+r.Shown(level))
	}
	return cmp.Or(ui.Facts(parts...), r.Sheet().Label)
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
		all = append(all, save.Fact(left))
	}
	return all
}

func (o *game) characterPage(v *ui.View, id string, c *character) ui.Page {
	s := &subject{o, v, c.Name, c.read(o), func(tx *ui.Tx, edit func(*sheet.Reading) error) error { return o.editCharacter(tx, id, edit) }}
	page := ui.Page{Title: c.Name, Subtitle: summary(s.Reading)}
	if v.Printing {
		page.Body = o.written(ui.Printout(c.Notes, s.printed()))
		return page
	}
	page.Dock, page.Body = s.panel(), g.Group{
		s.body(),
		v.Text(ui.Text{Label: "Notes", Value: c.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
			o.characters.Edit(tx, id).Notes = notes
			return nil
		}}),
		s.rollAgain(), ui.Manage(v, o.characters, id, "#/"),
	}
	return page
}

func (o *game) editCharacter(tx *ui.Tx, id string, edit func(*sheet.Reading) error) error {
	c := o.characters.Edit(tx, id)
	defer c.count()
	return edit(c.read(o))
}

// A newcomer is a character who is being made.
type newcomer struct {
	Name   string
	Values sheet.Values
}

var making = ui.Local[newcomer]{Name: "newcomer", Lasts: true}

func (o *game) createPage(v *ui.View, s *sheet.Sheet) ui.Page {
	next, draft := ui.DraftOf(v, &making)
	create := func(tx *ui.Tx) error {
		maker := o.maker(tx.Dice)
		c := character{Name: next.Name, Sheet: s.ID, Values: next.Values.Clone()}
		if c.Name == "" && s.Name != nil {
			c.Name = strings.TrimSpace(clip(maker.Words(c.read(o), s.Name), ui.NameLength))
		}
		if c.Name == "" {
			var taken []string
			for _, other := range o.characters.All(tx) {
				taken = append(taken, other.Value.Name)
			}
			c.Name = ui.Numbered(s.Label, taken)
		}
		maker.Fill(c.read(o), s.Fields...)
		c.count()
		tx.Say(rules.Report{Title: "Made " + c.Name, Steps: maker.Steps})
		tx.Replace(o.characters.Screen + o.characters.Add(tx, c))
		return making.Reset(tx)
	}
	chosen := &holder{game: o, v: v, Reading: s.Read(&next.Values), edit: func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
		next.Values = next.Values.Clone()
		return cmp.Or(edit(s.Read(&next.Values)), draft.Keep(tx))
	}}
	name := ui.Text{Label: "Name"}
	if s.Name != nil {
		name.Placeholder = "Leave it empty to roll one"
	}
	others := slices.DeleteFunc(slices.Clone(o.Sheets), func(other *sheet.Sheet) bool { return other == s || other.Foe })
	return ui.Page{Title: "New character", Subtitle: ui.Facts(o.Title, s.Label), Back: "#/", Body: g.Group{
		v.Form(create, func() g.Node {
			return g.Group{
				draft.Text(name, &next.Name),
				o.written(hint(s.Named), g.Map(s.Fields, func(f *sheet.Field) g.Node {
					return g.Iff(f.Type == sheet.Choice && f.Tables == nil && f.Group == "", func() g.Node { return chosen.control(f) })
				})),
				v.Button(ui.Button{Label: "Create", Style: ui.Primary}),
				g.If(slices.ContainsFunc(s.Fields, (*sheet.Field).Rolled), ui.Hint("The rest is rolled. On the sheet you can roll again, or type your own.")),
			}
		}),
		ruleLink(s.Named),
		g.If(len(others) > 0, ui.Section("Other sheets", ui.Buttons(g.Map(others, func(other *sheet.Sheet) g.Node {
			return ui.Link(other.Label, "#/new/"+o.ID+"/"+other.ID)
		})))),
	}}
}

func clip(text string, most int) string {
	letters := []rune(text)
	return string(letters[:min(len(letters), most)])
}
