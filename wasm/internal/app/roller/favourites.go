package roller

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const starIcon widget.Icon = "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.2L12 17.4l-5.6 2.9 1.1-6.2L3 9.7l6.2-.9z"

type favourite struct {
	Name string `json:"name"`
	Dice string `json:"dice"`
}

var favourites = &save.Kind[favourite]{
	Name: "favourite", Noun: words.Message("favourite roll"), Bin: true,
	Title:   func(f *favourite) *string { return &f.Name },
	Summary: func(f *favourite) string { return f.Dice },
	Check: func(f *favourite) error {
		_, err := rolls.Parse(f.Dice)
		// Repeats and d666 were once read otherwise, and a favourite saved then must still open.
		if strings.Contains(f.Dice, "#") || strings.Contains(f.Dice, "666") {
			err = nil
		}
		return cmp.Or(save.CheckName(f.Name), err)
	},
}

// newName is the name in the panel that saves a favourite.
var newName = ui.Local[string]{Name: "favourite"}

func favouriteButton(v *ui.View, text string) g.Node {
	return h.Button(h.Type("button"), starIcon.Named(words.T("Save as a favourite")), v.OnTap("star", func(tx *ui.Tx) error {
		exprs, refusal := notation.ParseAll(text)
		if refusal != nil {
			return roll(text, "")(tx)
		}
		*newName.Edit(tx) = fmt.Sprintf("%.*s", save.NameLength, exprs[len(exprs)-1].Label())
		return ui.OpenPanel.Set(tx, ui.Opened{Name: "favourite", What: strings.TrimSpace(text)})
	}))
}

// favouritePanel saves the dice that were starred, whatever has been rolled since.
func favouritePanel(v *ui.View) g.Node {
	opened, name := ui.OpenPanel.Get(v), newName.Get(v)
	if opened.Name != "favourite" {
		return nil
	}
	add := ui.Closing(func(tx *ui.Tx) error {
		saved := favourite{Name: cmp.Or(name, shortened(opened.What, save.NameLength-1)), Dice: opened.What}
		favourites.Add(tx, saved)
		tx.Note(words.T("Saved {name}", "name", saved.Name))
		return nil
	})
	return v.Panel(words.T("Save {dice}", "dice", shortened(opened.What, 40)), ui.OpenPanel.Reset, v.Form(add, func() g.Node {
		return g.Group{
			control.Text{Label: words.T("Name"), Key: "name", Value: name, Placeholder: words.T("Fireball"), Set: newName.Set}.Draw(v),
			control.Button{Label: words.T("Save"), Key: "save", Style: control.Primary}.Draw(v),
		}
	}))
}

func favouriteButtons(v *ui.View) g.Node {
	saved := favourites.All(v)
	return g.If(len(saved) > 0, h.Div(h.Class("row wrap dice-lists"), h.Role("group"), h.Aria("label", words.T("Favourites")),
		g.Map(saved, func(entry save.Entry[favourite]) g.Node {
			f := entry.Value
			return control.Button{Label: f.Name, Key: "roll " + entry.ID, Repeats: true, Notes: []string{describe(v, entry)}, Style: control.Grow, Do: roll(f.Dice, f.Name)}.Draw(v)
		})))
}

// describe gives a favourite's dice, with its chance if it has a goal.
func describe(v *ui.View, entry save.Entry[favourite]) string {
	text := entry.Value.Dice
	return ui.Memo(v, "favourite "+entry.ID, text, func() string {
		chance := ""
		if expr, refusal := notation.Parse(text); refusal == nil && (expr.Goal() != nil || expr.Check() != nil) {
			chance = foresee(text).chance
		}
		return widget.Facts(shortened(text, 30), chance)
	})
}

func favouriteEditor(v *ui.View) g.Node {
	saved := favourites.All(v)
	if len(saved) == 0 {
		return nil
	}
	return control.Fold(v, "edit favourites", words.T("Edit favourites"), func() g.Node {
		return g.Map(saved, func(entry save.Entry[favourite]) g.Node {
			f := entry.Value
			return h.Div(h.Class("row dice-favourite"),
				control.Text{Label: words.T("Name of {dice}", "dice", shortened(f.Dice, 30)), Key: "name", Value: f.Name, Required: true, Set: func(tx *ui.Tx, name string) error {
					favourites.Edit(tx, entry.ID).Name = name
					return nil
				}}.Draw(v),
				control.Button{Label: words.T("Delete"), Key: "delete", Of: f.Name, Style: control.Danger, Do: func(tx *ui.Tx) error {
					favourites.Delete(tx, entry.ID)
					tx.Note(words.T("Deleted {name}", "name", f.Name))
					return nil
				}}.Draw(v),
			)
		})
	})
}
