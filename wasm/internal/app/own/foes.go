package own

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func (o *game) foeAt(address string) *sheet.Foe {
	if at := slices.IndexFunc(o.Foes, func(f sheet.Foe) bool { return f.Address == address }); at >= 0 {
		return &o.Foes[at]
	}
	return nil
}

// enlist adds the foe of a page to the fight that the fight tab shows.
func (o *game) enlist(tx *ui.Tx, address string) error {
	ready := o.foeAt(address)
	if ready == nil {
		return words.Error("that foe is no longer in the book")
	}
	_, _, err := o.addFoe(tx, "", ready)
	return err
}

// addFoe adds one to a fight, or with none named, to the one that the fight tab shows. It returns the ids of both.
func (o *game) addFoe(tx *ui.Tx, id string, ready *sheet.Foe) (fightID, foeID string, err error) {
	if current := combat.CurrentFight(tx, o.fights); id == "" && current != nil {
		id = current.ID
	} else if id == "" {
		id = o.newFight(tx)
		o.fights.Edit(tx, id).Next = true
	}
	tx.TakeInHand(tx.Before().InHand(o.ID))
	f, s := o.fights.Edit(tx, id), o.SheetOf(ready.Sheet)
	added := &authored.Foe{Name: clip(cmp.Or(ready.Name, s.Label), save.NameLength), Sheet: s.ID, Page: ready.Address, Rolls: ready.Rolls}
	if taken := f.FoeNames(); slices.ContainsFunc(taken, func(name string) bool { return save.Unnumbered(name) == save.Unnumbered(added.Name) }) {
		added.Name = save.Numbered(added.Name, taken)
	}
	// What its page leaves out is rolled by the app, so that a tap on a page never waits for real dice.
	maker := o.maker(dice.Seeded(uint64(tx.Now) + uint64(len(f.Seats))))
	if added.Values = maker.Foe(s, ready); f.Begun() {
		added.Fresh = new(added.Clone())
	}
	// This says more than the engine's event does: which fight, and the dice that made the foe.
	tx.Say(rules.Report{Title: words.T("{name} joins {fight}", "name", added.Name, "fight", f.Name), Steps: maker.Steps})
	foeID = save.NewID()
	f.putFoe(foeID, added)
	_, err = o.battles.ApplyQuietly(tx, id, fight.Command{Do: fight.Join, Targets: []string{foeID}})
	return id, foeID, err
}

// A sifting is how the list of foes is filtered and sorted. Sort and Filter are ids of fields, or empty.
type sifting struct {
	Find, Sort, Filter, Holds string
	Descending                bool
	From, To                  int
}

var sifted = ui.Local[sifting]{Name: "foes"}

// foeSheets are those marked for foes, or with none marked, all.
func (o *game) foeSheets() []*sheet.Sheet {
	if marked := slices.DeleteFunc(slices.Clone(o.Sheets), func(s *sheet.Sheet) bool { return !s.Foe }); len(marked) > 0 {
		return marked
	}
	return o.Sheets
}

// foesPage lists the book's foes, to add to a fight, which may be left unnamed.
func (o *game) foesPage(v *ui.View, fight string) ui.Page {
	for _, ready := range o.Foes[len(o.roster):] {
		o.roster = append(o.roster, o.SheetOf(ready.Sheet).Read(&ready.Values))
	}
	how, draft := control.DraftOf(v, &sifted)
	found := o.sift(*how)
	shown, more := paged(v, "", len(found))
	back := "#/fight"
	if fight != "" {
		back = o.fights.Screen + fight
	}
	return ui.Page{Title: words.T("Foes"), Subtitle: words.N(len(found), "{count} foe", "{count} foes"), Tab: widget.FightTab, Back: back, Dock: widget.Link("To the fight", back), Body: g.Group{
		g.Iff(o.Foes != nil, func() g.Node {
			return g.Group{draft.Text(control.Text{Key: "find", Label: words.T("Find"), Next: true}, &how.Find), control.Fold(v, "sort and filter", words.T("Sort and filter"), func() g.Node { return o.sieve(draft, how) })}
		}),
		o.written(g.Map(found[:shown], func(at int) g.Node {
			ready := &o.Foes[at]
			return h.Div(h.Class("card row"),
				h.Div(h.Class("grow caption"), h.A(h.Class("named"), h.Href(ready.Address), g.Text(ready.Name)), h.Small(g.Text(" "+stats(o.roster[at], nil)))),
				control.Button{Label: words.T("Add"), Of: ready.Name, Key: "add " + ready.Address, Repeats: true, Do: func(tx *ui.Tx) error {
					_, _, err := o.addFoe(tx, fight, ready)
					return err
				}}.Draw(v))
		})), more,
		widget.Section(words.T("Type one in"), widget.Buttons(g.Map(o.foeSheets(), func(s *sheet.Sheet) g.Node {
			return control.Button{Label: words.T("New {sheet}", "sheet", strings.ToLower(s.Label)), Key: "new " + s.ID, Do: func(tx *ui.Tx) error {
				fightID, foeID, err := o.addFoe(tx, fight, &sheet.Foe{Sheet: s.ID})
				tx.Replace(o.fights.Screen + fightID + "/" + foeID)
				return err
			}}.Draw(v)
		}))),
	}}
}

// valueOf is a ready-made foe's field, as a number if it is one, and as text.
func valueOf(r *sheet.Reading, id string) (n int, text string, isNumber bool) {
	f := r.Sheet().Field(id)
	if f == nil {
		return 0, "", false
	}
	if f.Counts() || f.Type == sheet.Derived {
		n, err := r.Number(f)
		return n, "", err == nil
	}
	return 0, strings.ToLower(r.Shown(f)), false
}

// sift returns the places among the game's foes of those to show, in order.
func (o *game) sift(how sifting) (found []int) {
	for at, ready := range o.Foes {
		n, text, isNumber := valueOf(o.roster[at], how.Filter)
		passes := how.Filter == "" || isNumber && how.From <= n && n <= how.To || text != "" && strings.Contains(text, strings.ToLower(how.Holds))
		if passes && strings.Contains(strings.ToLower(ready.Name), strings.ToLower(how.Find)) {
			found = append(found, at)
		}
	}
	slices.SortStableFunc(found, func(a, b int) int {
		if how.Descending {
			a, b = b, a
		}
		x, xText, _ := valueOf(o.roster[a], how.Sort)
		y, yText, _ := valueOf(o.roster[b], how.Sort)
		return cmp.Or(cmp.Compare(x, y), cmp.Compare(xText, yText), cmp.Compare(strings.ToLower(o.Foes[a].Name), strings.ToLower(o.Foes[b].Name)))
	})
	return found
}

func (o *game) sieve(draft control.Draft, how *sifting) g.Node {
	var fields []control.Option[string]
	for _, s := range o.foeSheets() {
		for _, f := range s.Fields {
			if !f.Hidden && f.Type != sheet.List && !slices.ContainsFunc(fields, func(other control.Option[string]) bool { return other.Value == f.ID }) {
				fields = append(fields, control.Option[string]{Value: f.ID, Label: f.Label})
			}
		}
	}
	span := func(id string) (numbers []int) {
		for _, r := range o.roster {
			if n, _, isNumber := valueOf(r, id); isNumber {
				numbers = append(numbers, n)
			}
		}
		return numbers
	}
	filter := control.Choice[string]{Key: "filter by", Label: words.T("Filter by"), Value: how.Filter, Options: append([]control.Option[string]{{Label: words.T("Nothing")}}, fields...), Set: func(tx *ui.Tx, id string) error {
		if how.Filter, how.Holds = id, ""; span(id) != nil {
			how.From, how.To = slices.Min(span(id)), slices.Max(span(id))
		}
		return draft.Keep(tx)
	}}
	sort := control.Choice[string]{Key: "sort by", Label: words.T("Sort by"), Value: how.Sort, Options: append([]control.Option[string]{{Label: words.T("Name")}}, fields...), Set: control.Setter(draft, &how.Sort)}
	controls := g.Group{widget.Grid(sort.Menu(draft.View), filter.Menu(draft.View))}
	if span(how.Filter) != nil {
		controls = append(controls, widget.Grid(draft.Stepper(words.T("From"), -sheet.Largest, sheet.Largest, &how.From), draft.Stepper(words.T("To"), -sheet.Largest, sheet.Largest, &how.To)))
	} else if how.Filter != "" {
		controls = append(controls, draft.Text(control.Text{Key: "holds", Label: words.T("Holds"), Next: true}, &how.Holds))
	}
	return append(controls, draft.Switch(words.T("Highest first"), "", &how.Descending))
}
