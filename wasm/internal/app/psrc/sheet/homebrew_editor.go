package sheet

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// blanks are what new homebrew starts as.
var blanks = []records.Brew{
	{Homebrew: psrc.Homebrew{Like: string(psrc.Blade), Dice: 2, Needs: 1, Price: 4000}},
	{Homebrew: psrc.Homebrew{Like: string(psrc.Frame), Resistances: psrc.Resistances{psrc.Physical: 2}, Price: 2000}},
	{Homebrew: psrc.Homebrew{Like: "Monomate", Dice: 4}},
	{Homebrew: psrc.Homebrew{Like: "Zonde", Element: psrc.Fire, Dice: 2, Needs: 1, TP: 4, Targets: 1}},
}

// likes are the effects that each sort can have, by the book's first thing to have them.
var likes = map[string][]control.Option[string]{
	records.WeaponNoun: {{Value: "blade", Label: "Blade", Note: "adds ATP"}, {Value: "gun", Label: "Gun"}, {Value: "wand", Label: "Wand", Note: "adds MST"}},
	records.ArmourNoun: {{Value: "frame", Label: "Frame"}, {Value: "barrier", Label: "Barrier"}},
	records.PotionNoun: {
		{Value: "Monomate", Label: "Mate", Note: "HP"}, {Value: "Monofluid", Label: "Fluid", Note: "TP"},
		{Value: "Monofene", Label: "Fene", Note: "effects"}, {Value: "Moon Atomizer", Label: "Atomizer", Note: "revives"},
	},
	records.TechniqueNoun: {
		{Value: "Zonde", Label: "Zonde", Note: "damage"}, {Value: "Foie", Label: "Foie", Note: "HOT"}, {Value: "Barta", Label: "Barta", Note: "COLD"},
		{Value: "Zalure", Label: "Zalure"}, {Value: "Jellen", Label: "Jellen"}, {Value: "Deband", Label: "Deband"}, {Value: "Shifta", Label: "Shifta"},
		{Value: "Resta", Label: "Resta", Note: "heals"}, {Value: "Anti", Label: "Anti", Note: "cures"}, {Value: "Reverser", Label: "Reverser", Note: "revives"},
	},
}

// HomebrewPage lists the homebrew, and edits it.
func HomebrewPage(v *ui.View) ui.Page {
	return ui.Page{Title: "Homebrew", Subtitle: records.System.ShortName, Back: "#/", Wide: true, Dock: homebrewEditor(v, homebrew.EntryForm{}), Body: g.Group{
		widget.Hint("Your own, and not from the book: its effects, with your numbers. " +
			"A change here reaches every character and monster that has not changed its own copy. Deleting one leaves their copies."),
		records.Library.Lists(v, blanks...),
	}}
}

// HomebrewLink leads to the HomebrewPage.
func HomebrewLink() g.Node { return widget.Link("Your homebrew", records.HomebrewAddress) }

// editCopy is the button that opens the editor on the character's copy. There is none for a thing from the book.
func (s Sheet) editCopy(h psrc.Homebrew) g.Node {
	if h.Like == "" || s.View.Printing {
		return nil
	}
	return records.Library.EditButton(s.View, records.Brew{Homebrew: h}, s.ID)
}

func (s Sheet) homebrewPanel(string) g.Node {
	form := homebrew.EntryForm{Sheet: s.CharacterRecord, Edit: func(tx *ui.Tx) any { return s.Edit(tx) }}
	if b := records.Library.Editing(s.View).Get(s.View); b.Noun() == records.TechniqueNoun {
		form.TakeOff = ui.Closing(func(tx *ui.Tx) error { return s.Edit(tx).SetKnown(b.ID, false) })
	}
	return homebrewEditor(s.View, form)
}

func homebrewEditor(v *ui.View, form homebrew.EntryForm) g.Node {
	b, draft := control.DraftOf(v, records.Library.Editing(v))
	form.Fields = func() g.Node { return brewFields(b, draft) }
	return records.Library.Editor(v, b, form)
}

func brewFields(b *records.Brew, draft control.Draft) g.Node {
	v, noun := draft.View, b.Noun()
	like := control.Choice[string]{Label: "Works like", Value: b.Like, Options: likes[noun], Set: func(tx *ui.Tx, like string) error {
		b.Like = like
		records.MendHomebrew(&b.Homebrew)
		return draft.Keep(tx)
	}}
	element := control.Choice[psrc.Element]{Label: "Element", Value: b.Element, Options: ElementOptions(), Set: control.Setter(draft, &b.Element)}
	menus, numbers := g.Group{like.Menu(v)}, g.Group{}
	number := func(label string, low, high int, part *int) {
		if high > low {
			numbers = append(numbers, draft.Number(label, low, high, part))
		}
	}
	number("Dice", 1, b.MostDice(), &b.Dice)
	gear, isGear := b.Gear()
	switch noun {
	case records.WeaponNoun:
		stat, _ := gear.Needs()
		menus = append(menus, element.Menu(v))
		number("Needs "+stat.String(), 0, psrc.MaxScore, &b.Needs)
	case records.ArmourNoun:
		for _, element := range psrc.Elements() {
			number(element.Resistance()+" ("+strings.ToLower(element.String())+")", 0, psrc.MaxScore, &b.Resistances[element])
		}
	case records.TechniqueNoun:
		if element.Options = element.Options[psrc.Fire:]; b.Like == "Zonde" {
			menus = append(menus, element.Menu(v))
		}
		if technique, _ := b.Technique(); (&psrc.Action{Technique: &technique}).Hostile() {
			number("Targets", 1, psrc.MaxTargets, &b.Targets)
		}
		number("TP cost", 1, psrc.MaxScore, &b.TP)
		number("Needs MST", 0, psrc.MaxScore, &b.Needs)
	}
	if isGear {
		number("Price", 0, psrc.MaxMeseta, &b.Price)
	}
	return g.Group{
		draft.Text(control.Text{Label: "Homebrew name", Required: true, Next: true}, &b.Name), widget.Grid(menus), Thirds(numbers), widget.Hint(b.Detail()),
	}
}

// Thirds sets things in three columns.
func Thirds(children ...g.Node) g.Node { return h.Div(h.Class("grid thirds"), g.Group(children)) }

// ElementOptions lists the elements for a menu.
func ElementOptions() (options []control.Option[psrc.Element]) {
	for _, element := range psrc.Elements() {
		options = append(options, control.Option[psrc.Element]{Value: element, Label: element.String()})
	}
	return options
}
