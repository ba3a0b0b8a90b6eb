package own

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/own/catalogue"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A brew is the saved record of an entry that the GM has added to a compendium.
type brew struct{ sheet.Homebrew }

func (b *brew) Identity() (id, name *string) { return &b.ID, &b.Name }

func (b *brew) Noun() string { return words.T("homebrew entry for {compendium}", "compendium", b.Of) }

func (b *brew) Detail() string { return widget.Facts(strings.Split(b.Values, "\n")...) }

func (b *brew) Check() error {
	// A sheet's copy is one text, which must stay within the limit of any.
	return cmp.Or(save.CheckName(b.Name), save.CheckName(b.Of), save.CheckText(words.T("The entry"), b.Name+b.Values+b.Text+"\n\n", save.NotesLength))
}

func (b *brew) HeldBy(record any) bool {
	c, is := record.(*character)
	if is {
		is, _ = b.Homebrew.HeldBy(&c.Values)
	}
	return is
}

func (b *brew) FollowedBy(record any) bool {
	c, is := record.(*character)
	if is {
		_, is = b.Homebrew.HeldBy(&c.Values)
	}
	return is
}

func (b *brew) Update(record any) { b.CopyTo(&record.(*character).Values) }

var brewing = ui.Local[brew]{Name: "homebrew"}

func (o *game) newLibrary() *homebrew.Library[brew, *brew] {
	return &homebrew.Library[brew, *brew]{Name: words.T("your homebrew"), Drafts: &brewing, Kind: &save.Kind[brew]{
		Name: o.ID + ".homebrew", Noun: words.Message("homebrew entry"), Screen: "#/" + o.ID + "/homebrew/", Bin: true,
		Title: func(b *brew) *string { return &b.Name }, Summary: (*brew).Detail, Check: (*brew).Check,
		Facts: func(b *brew) []save.Fact {
			return []save.Fact{{Label: b.Of, Text: b.Detail()}, {Label: words.T("Text"), Writing: true, Text: b.Text}}
		},
	}}
}

func (o *game) compendiumAddress(id string) string { return "#/" + o.ID + "/compendium/" + id }

// compendiumsPage links to each compendium.
func (o *game) compendiumsPage(*ui.View) ui.Page {
	return ui.Page{Title: words.T("Compendium"), Subtitle: o.Title, Back: "#/", Body: o.written(g.Map(o.Compendiums, func(c *sheet.Compendium) g.Node {
		return widget.LinkCard(c.Label, words.N(len(c.Entries()), "{count} entry", "{count} entries"), o.compendiumAddress(c.ID))
	}))}
}

// compendiumPage lists one's entries, and lets the GM add their own.
func (o *game) compendiumPage(v *ui.View, id string) ui.Page {
	c := o.Compendium(id)
	if c == nil {
		return ui.Missing(words.T("The game no longer has that compendium."))
	}
	b := o.browse(v, c, c.ID)
	b.action = func(it *catalogue.Item, open bool) g.Node {
		own := o.library.Saved(v, it.Entry().HomebrewID())
		if own == nil {
			return nil
		}
		return g.Group{o.library.EditButton(v, *own, ""), g.Iff(open, func() g.Node { return manage.DeleteButton(v, o.library.Kind.Key(own.ID), "") })}
	}
	add := control.Button{Label: words.T("Add your own"), Key: "add own", Do: o.library.Open(brew{sheet.Homebrew{Of: c.ID}}, "")}
	return ui.Page{Title: c.Label, Subtitle: words.T("Compendium"), Back: "#/" + o.ID + "/compendium", Dock: o.brewEditor(v, c), Body: g.Group{add.Draw(v), b.draw()}}
}

func (o *game) brewEditor(v *ui.View, c *sheet.Compendium) g.Node {
	b, draft := control.DraftOf(v, o.library.Editing(v))
	form := homebrew.EntryForm{Fields: func() g.Node {
		return g.Group{
			draft.Text(control.Text{Key: "name", Label: words.T("Name"), Required: true}, &b.Name),
			o.written(g.Map(c.Fields[1:], func(f *sheet.Field) g.Node {
				return g.Iff(f.InBook, func() g.Node { return v.About(f.ID, func() g.Node { return brewField(draft, b, f) }) })
			})),
			draft.Text(control.Text{Key: "text", Label: words.T("Text"), Lines: true}, &b.Text),
		}
	}}
	for _, f := range c.Fields[1:] {
		form.Refusal = cmp.Or(form.Refusal, refuseValue(f, b.Value(f)))
	}
	return o.library.Editor(v, b, form)
}

// brewField takes a value as text, so that it can be left empty, as the book may leave it.
func brewField(draft control.Draft, b *brew, f *sheet.Field) g.Node {
	set := func(tx *ui.Tx, value string) error {
		b.SetValue(f, asStored(f, value))
		return draft.Keep(tx)
	}
	switch f.Type {
	case sheet.Switch:
		return control.Switch{Label: f.Label, On: b.Value(f) == "1", Set: func(tx *ui.Tx, on bool) error {
			return set(tx, cmp.Or(widget.When(on, "1"), "0"))
		}}.Draw(draft.View)
	case sheet.Choice:
		options := append([]control.Option[string]{{Label: words.T("Not chosen")}}, control.Options(f.OptionNames()...)...)
		return control.Choice[string]{Label: f.Label, Value: b.Value(f), Options: options, Set: set}.Menu(draft.View)
	default:
		prompt := cmp.Or(f.Start.String(), widget.When(f.Tags, words.T("With commas between")))
		return control.Text{Label: f.Label, Value: asShown(f, b.Value(f)), Placeholder: asShown(f, prompt), Set: set}.Draw(draft.View)
	}
}

// refuseValue says why typed text does not suit a field, unless it does.
func refuseValue(f *sheet.Field, text string) error {
	n, isNumber := notation.ParseFraction(text)
	switch rolled, _ := sheet.DiceIn(text); {
	case text == "":
	case f.Fraction && !isNumber:
		return words.Error("{field} must be a number, such as 3, 1/4 or 0.25", "field", f.Label)
	case f.Counts() && !f.Fraction && (!isNumber || n.Under != 1):
		return words.Error("{field} must be a whole number", "field", f.Label)
	case f.Type == sheet.Dice && !rolled.Parses():
		return words.Error("{field} must start with dice, as in 1d10 fire", "field", f.Label)
	}
	return nil
}
