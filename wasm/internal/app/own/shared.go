package own

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A sharedSheet is one of which each campaign has a single record. That is a character with no name, which exists from its first edit.
type sharedSheet struct {
	*sheet.Sheet
	game    *game
	kind    *save.Kind[character]
	address string
}

func (o *game) newSharedSheet(s *sheet.Sheet) *sharedSheet {
	shared := &sharedSheet{Sheet: s, game: o, address: "#/" + o.ID + "/shared/" + s.ID}
	// Its oldest name is the one that every version of the file knows.
	shared.kind = o.sheetKind(o.ID+".shared-"+append(slices.Clone(s.Was), s.ID)[0], words.Message(s.Label), shared.read)
	shared.kind.Single, shared.kind.StartsEmpty, shared.kind.Summary = true, true, nil
	shared.kind.Check = func(c *character) error { return checkValues(&c.Values, true) }
	// Mend must change the record itself, and not a copy with its starting rows.
	shared.kind.Mend = mend(func(c *character) *sheet.Reading { return s.Read(&c.Values) })
	return shared
}

// withStartingRows gives the lists that are not stored yet their rows, which have the same ids and values on every phone.
func (s *sharedSheet) withStartingRows(values *sheet.Values) *sheet.Values {
	for _, list := range s.Fields {
		if list.Rows == nil || slices.ContainsFunc(list.Keys(), func(key string) bool { _, stored := values.Lists[key]; return stored }) {
			continue
		}
		values = new(values.Clone())
		maker, count := s.game.maker(dice.Seeded(1)), 0
		maker.NewID = func() string {
			count++
			return list.StartingRowID(strconv.Itoa(count))
		}
		maker.Fill(s.Read(values).Alone(), list)
	}
	return values
}

func (s *sharedSheet) read(c *character) *sheet.Reading { return s.Read(s.withStartingRows(&c.Values)) }

func (s *sharedSheet) edit(tx *ui.Tx, edit func(*sheet.Reading) error) error {
	return edit(s.open(tx))
}

// open gives the Reading through which the campaign's record is changed.
func (s *sharedSheet) open(tx *ui.Tx) *sheet.Reading {
	c := s.kind.EditOnly(tx)
	c.Values = *s.withStartingRows(&c.Values)
	return noteResets(tx, s.kind.OnlyKey(tx), s.Read(&c.Values))
}

func (o *game) sharedSheet(s *sheet.Sheet) *sharedSheet {
	return o.shared[slices.IndexFunc(o.shared, func(other *sharedSheet) bool { return other.Sheet == s })]
}

// sharedEditor lets moves change the campaign's shared sheets.
func (o *game) sharedEditor(tx *ui.Tx) func(*sheet.Sheet) *sheet.Reading {
	return func(s *sheet.Sheet) *sheet.Reading { return o.sharedSheet(s).open(tx) }
}

func (s *sharedSheet) page(v *ui.View) ui.Page {
	o, c, key := s.game, s.kind.Only(v), s.kind.OnlyKey(v)
	drawn := &subject{o, v, s.Label, s.read(c), s.edit}
	page := ui.Page{Title: s.Label, Subtitle: words.T("Shared by the whole campaign"), Back: "#/"}
	if v.Printing {
		page.Body = o.written(widget.Printout(c.Notes, drawn.printed()))
		return page
	}
	page.Dock, page.Body = drawn.panel(), g.Group{
		g.Iff(v.Record(key) != nil, func() g.Node { return manage.Questions(v, v.Record(key)) }),
		drawn.unrolled(s.kind.OnlyKey), hint(s.Named), drawn.whole(),
		control.Text{Key: "notes", Label: words.T("Notes"), Value: c.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
			s.kind.EditOnly(tx).Notes = notes
			return nil
		}}.Draw(v),
		drawn.rollAgain(), ruleLink(s.Named),
	}
	return page
}

// readSharedFrom lets formulas read the shared sheets of whichever campaign the store is showing.
func (o *game) readSharedFrom(store *save.Store) {
	o.SharedValues = func(s *sheet.Sheet) *sheet.Values {
		shared := o.sharedSheet(s)
		return shared.withStartingRows(&shared.kind.Only(store).Values)
	}
}

func (o *game) sharedLinks() g.Node {
	return g.If(o.shared != nil, widget.Buttons(g.Map(o.shared, func(s *sharedSheet) g.Node { return widget.Link(s.Label, s.address) })))
}
