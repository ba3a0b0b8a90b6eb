package own

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/own/catalogue"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	pickPanel = "pick"
	// mostInMenu is the largest compendium that a choice shows as a menu.
	mostInMenu = 200
)

func openPicker(f *sheet.Field) ui.Action {
	return ui.OpenPanel.Becomes(ui.Opened{Name: pickPanel, Who: f.ID})
}

func entryItem(c *sheet.Compendium, e *sheet.Entry) *catalogue.Item {
	name := e.Key
	if e.HomebrewID() != "" {
		name = e.Name
	}
	it := catalogue.NewItem(e.Key, name, e.Address, c.Read(e))
	it.OwnText = e.Text
	return it
}

// browse gives a compendium's list, which its caller has yet to give an action.
func (o *game) browse(v *ui.View, c *sheet.Compendium, name string) *browser {
	if o.catalogues[c] == nil {
		items := make([]*catalogue.Item, len(c.Entries()))
		for i, e := range c.Entries() {
			items[i] = entryItem(c, e)
		}
		o.catalogues[c] = catalogue.New(items, c.Fields[1:])
	}
	b := &browser{game: o, v: v, Catalogue: o.catalogues[c], name: name, label: words.T("Search")}
	for _, e := range o.ownEntries(v, c) {
		b.own = append(b.own, entryItem(c, e))
	}
	count := len(b.Items) + len(b.own)
	b.prompt = words.N(count, "Search {count} entry", "Search {count} entries")
	return b
}

// take gives a sheet an entry: as its choice, or as a row of its list.
func (o *game) take(tx *ui.Tx, r *sheet.Reading, f *sheet.Field, e *sheet.Entry) ([]rules.Step, error) {
	maker := o.maker(tx.Dice)
	err := r.Change(func() error {
		if own := o.library.Saved(tx, e.HomebrewID()); own != nil {
			r.Copy(&own.Homebrew)
		}
		return maker.Pick(r, f, e)
	})
	return maker.Steps, err
}

func (o *holder) pick(f *sheet.Field, e *sheet.Entry) ui.Action {
	return func(tx *ui.Tx) error {
		return o.edit(tx, func(r *sheet.Reading) error {
			steps, err := o.take(tx, r, f, e)
			if f.Type == sheet.Choice {
				return err
			}
			return tx.Tell(rules.Report{Title: words.T("Added {name}", "name", e.Name), Steps: steps}, err)
		})
	}
}

// A suitedSet holds on to its list, so that no later one can have the same address.
type suitedSet struct {
	list []*sheet.Entry
	has  map[*sheet.Entry]bool
}

// suiting says which entries fit a field's "where". It is nil if there is none.
func (o *holder) suiting(f *sheet.Field) func(*sheet.Entry) bool {
	if f.Where == nil {
		return nil
	}
	entries := o.Suited(f)
	// The sheet gives the very same list for as long as it holds, so its set need not be made for each key.
	suited := ui.Memo(o.v, "suited "+f.ID, fmt.Sprintf("%p %d", entries, len(entries)), func() suitedSet {
		set := suitedSet{entries, make(map[*sheet.Entry]bool, len(entries))}
		for _, e := range entries {
			set.has[e] = true
		}
		return set
	}).has
	return func(e *sheet.Entry) bool { return suited[e] || e.HomebrewID() != "" && o.Suits(f, e) }
}

// entryMenu is a choice from a compendium. The entries that suit come first.
func (o *holder) entryMenu(f *sheet.Field) g.Node {
	c, chosen := f.Source(), o.Chosen(f)
	if len(c.Entries()) > mostInMenu && o.Sheet().Field(f.ID) == f {
		return control.Button{Label: f.Label, Key: "choose", Notes: []string{cmp.Or(o.Text(f), words.T("Not chosen"))}, Do: openPicker(f)}.Draw(o.v)
	}
	entries, suits := slices.Concat(c.Entries(), o.ownEntries(o.v, c)), o.suiting(f)
	if chosen != nil && !slices.ContainsFunc(entries, func(e *sheet.Entry) bool { return e.Key == chosen.Key }) {
		entries = append(entries, chosen) // It is a copy of homebrew that this phone lacks.
	}
	options, others := []control.Option[string]{{Label: words.T("Not chosen")}}, []control.Option[string]{}
	for _, e := range entries {
		option := control.Option[string]{Value: e.Key, Label: cmp.Or(widget.When(e.HomebrewID() != "", e.Name), e.Key)}
		if suits == nil || suits(e) {
			options = append(options, option)
		} else {
			option.Note = words.T("does not suit")
			others = append(others, option)
		}
	}
	return control.Choice[string]{Label: f.Label, Value: cmp.Or(chosen, &sheet.Entry{}).Key, Options: append(options, others...), Set: func(tx *ui.Tx, key string) error {
		if at := slices.IndexFunc(entries, func(e *sheet.Entry) bool { return e.Key == key }); at >= 0 {
			return o.pick(f, entries[at])(tx)
		}
		return o.setText(f)(tx, "")
	}}.Menu(o.v)
}

func entryLink(e *sheet.Entry) g.Node {
	if e == nil || e.Address == "" {
		return nil
	}
	return h.A(h.Class("rule screen-only"), h.Href(e.Address), h.Aria("label", words.T("Read about {name}", "name", e.Name)), g.Text(words.T("Read")))
}

// picker is the panel that offers a field's entries. It stays open while a list is filled.
func (s *subject) picker(f *sheet.Field) g.Node {
	o, held := s.holder(), map[string]*sheet.Reading{}
	if f.Type == sheet.List {
		for _, row := range s.Rows(f) {
			if row.Entry() != nil {
				held[row.Entry().Key] = row
			}
		}
	} else if e := s.Chosen(f); e != nil {
		held[e.Key] = s.Reading
	}
	b := s.browse(s.v, f.Source(), "pick "+f.ID)
	if suits := o.suiting(f); suits != nil {
		b.suits, b.suitsLabel = func(it *catalogue.Item) bool { return suits(it.Entry()) }, words.T("{name} can take", "name", s.name)
	}
	b.action = func(it *catalogue.Item, open bool) g.Node {
		add := control.Button{Label: words.T("Add"), Of: it.Name, Key: "add", Do: o.pick(f, it.Entry())}
		if f.Type == sheet.Choice {
			add.Label, add.Do = words.T("Choose"), ui.Closing(add.Do)
		}
		if open {
			add.Style = control.Primary
		}
		row := held[it.Key]
		switch {
		case row == nil:
			return add.Draw(s.v)
		case !open || f.Type == sheet.Choice || row.IsGiven(f):
			return h.Span(h.Class("chosen"), g.Text("✓ "+words.T("Chosen")))
		}
		add.Label, add.Style = words.T("Add another"), ""
		return g.Group{control.Button{Label: words.T("Remove"), Of: it.Name, Key: "remove", Do: s.removeRow(f, row.ID)}.Draw(s.v), add.Draw(s.v)}
	}
	state, foot := "", g.Group{}
	switch missing := s.Missing(f); {
	case f.Type == sheet.Choice:
	case missing > 0:
		state = words.N(missing, "{count} more to choose", "{count} more to choose")
	case missing < 0:
		state = words.N(-missing, "{count} too many", "{count} too many")
	case f.Picks != nil:
		state = words.T("all chosen")
	}
	if f.Type == sheet.List {
		foot = append(foot, control.Button{Label: words.T("Type one in"), Key: "type", Do: s.addRow(f)}.Draw(s.v))
	}
	done := control.Button{Label: words.T("Done"), Key: "done", Style: control.Primary, Do: ui.OpenPanel.Reset}
	tasks := slices.DeleteFunc(s.Tasks(), func(task sheet.Task) bool { return task.Missing <= 0 })
	if len(tasks) > 0 && s.Missing(f) <= 0 && f.Picks != nil {
		done.Label, done.Key, done.Do = words.T("Next: {field}", "field", tasks[0].Label), "next", s.takeUp(tasks[0])
	}
	return h.Div(h.Class("picker"), s.v.About(f.ID, func() g.Node {
		return s.v.Panel(words.T("Choose: {field}", "field", f.Label), ui.OpenPanel.Reset,
			h.P(h.Class("dim"), g.Text(widget.Facts(s.name, state))), h.Div(h.Class("stack entries"), b.draw()),
			h.Div(h.Class("options even"), foot, done.Draw(s.v)))
	}))
}

// takeUp is the action that leads to where a task is done.
func (s *subject) takeUp(task sheet.Task) ui.Action {
	return func(tx *ui.Tx) error {
		var err error
		switch f := task.Field; {
		case task.Missing > 0 && f.Source() != nil:
			return openPicker(f)(tx)
		case task.Missing > 0:
			err = s.addRow(f)(tx)
		}
		return cmp.Or(err, control.OpenTab.Set(tx, task.Tab))
	}
}

// taskList shows the picks that are unmade and the checks that fail.
func (s *subject) taskList() g.Node {
	tasks := s.Tasks()
	if len(tasks) == 0 {
		return nil
	}
	return h.Section(h.Class("card todo screen-only"), h.Aria("label", words.T("To do")), h.H2(h.Class("label"), g.Text(words.T("To do"))),
		h.Ul(g.Map(tasks, func(task sheet.Task) g.Node {
			key := "task " + widget.When(task.Field == nil, "check ") + task.ID
			return h.Li(h.Class("row"), h.Button(h.Type("button"), h.Class("grow"), s.v.OnTap(key, s.takeUp(task)),
				g.Text(task.Text), g.If(task.Field == nil, h.Small(g.Text(" "+widget.Facts(task.Detail, task.Hint))))), g.If(task.Field == nil, ruleLink(task.Named)))
		})))
}

// addPage is where an entry's "Add to character" leads. It lists whoever in the campaign could take the entry.
func (o *game) addPage(v *ui.View) ui.Page {
	c := o.Compendium(v.Args[0])
	if c == nil || c.Entry(v.Query.Get("entry")) == nil {
		return ui.Missing(words.T("That entry is no longer in the book."))
	}
	e := c.Entry(v.Query.Get("entry"))
	var offers g.Group
	offer := func(name, address string, r *sheet.Reading, edit func(*ui.Tx, func(*sheet.Reading) error) error) {
		for _, f := range takers(r, e, c) {
			notes := []string{f.Label}
			if !r.Suits(f, e) {
				notes = append(notes, words.T("does not suit"))
			}
			if f.Type == sheet.Choice && r.Chosen(f) != nil {
				notes = append(notes, words.T("in place of {name}", "name", r.Text(f)))
			} else if f.Type == sheet.List && slices.ContainsFunc(r.Rows(f), func(row *sheet.Reading) bool { return row.Entry() == e }) {
				notes = append(notes, words.T("has it already"))
			}
			offers = append(offers, control.Button{Label: name, Notes: []string{widget.Facts(notes...)}, Key: address + " " + f.ID, Do: func(tx *ui.Tx) error {
				tx.Replace(address)
				return edit(tx, func(r *sheet.Reading) error {
					steps, err := o.take(tx, r, f, e)
					return tx.Tell(rules.Report{Title: words.T("{name} has {entry}", "name", name, "entry", e.Name), Steps: steps}, err)
				})
			}}.Draw(v))
		}
	}
	for _, one := range o.characters.All(v) {
		offer(one.Value.Name, o.characters.Screen+one.ID, one.Value.read(o), func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
			return o.editCharacter(tx, one.ID, edit)
		})
	}
	for _, shared := range o.shared {
		offer(shared.Label, shared.address, shared.read(shared.kind.Only(v)), shared.edit)
	}
	return ui.Page{Title: e.Name, Subtitle: words.T("Add to character"), Back: "#/", Body: g.Group{
		widget.Stack(offers),
		g.If(offers == nil, g.Group{widget.Hint(words.T("No character in this campaign can take it yet.")), widget.Link(words.T("New character"), "#/new/"+o.ID)}),
		o.written(bookText(e.Address, "")),
	}}
}

// takers lists a sheet's fields that an entry could go in: those that it suits, or with none, all that are picked from its compendium.
func takers(r *sheet.Reading, e *sheet.Entry, c *sheet.Compendium) []*sheet.Field {
	fields := slices.DeleteFunc(slices.Clone(r.Sheet().Fields), func(f *sheet.Field) bool { return f.Source() != c || f.All || !r.Shows(f.Named) })
	if suited := slices.DeleteFunc(slices.Clone(fields), func(f *sheet.Field) bool { return !r.Suits(f, e) }); len(suited) > 0 {
		return suited
	}
	return fields
}

// ownEntries lists the GM's own for a compendium.
func (o *game) ownEntries(r save.Reader, c *sheet.Compendium) (entries []*sheet.Entry) {
	for _, own := range o.library.Of(r, (&brew{sheet.Homebrew{Of: c.ID}}).Noun()) {
		entries = append(entries, c.Own(&own.Homebrew))
	}
	return entries
}
