package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// rosterPage picks who fights, before the fight or in the middle of it.
func (a arena) rosterPage() ui.Page {
	level := psrc.PartyLevel(psrc.Levels(a.party()), house(a.v)).Value
	page := ui.Page{
		Title: a.Name, Subtitle: fmt.Sprint("Party Level ", level), Back: "#/fights", Tab: widget.FightTab, Wide: true,
		Body: ui.Columns(
			ui.Stack(a.partyPicker(), a.fittedPicker(), a.foeList()),
			ui.Stack(a.ownPicker(), a.beastPicker(level),
				ui.Rename(a.v, fights, a.id), a.v.DeleteButton(fights.Key(a.id), "#/fights")),
		),
	}
	next := ui.Link("Back to the fight", a.address())
	if a.Round > 0 {
		page.Back = a.address()
	} else {
		next = a.v.Button(ui.Button{
			Label: "Start the fight", Notes: []string{fmt.Sprintf("%d against %d", len(a.party()), len(a.Foes))},
			Style: ui.Primary, Do: a.start,
		})
	}
	page.Dock = g.Group{a.forecast(), next}
	return page
}

func (a arena) start(tx *ui.Tx) error {
	tx.Replace(a.address())
	return a.startRound(tx)
}

func (a arena) partyPicker() g.Node {
	everyone := characters.All(a.v)
	if len(everyone) == 0 {
		return ui.Section("Party", ui.Hint("There are no characters yet."), ui.Link("New character", "#/new/psrc"))
	}
	return ui.Section("Party", ui.Grid(g.Map(everyone, func(c save.Entry[character]) g.Node {
		button := ui.Button{Label: c.Value.Name, Notes: []string{c.Value.level() + " · " + c.Value.health()}}
		seated := a.battle.Fighter(c.ID)
		if seated != nil {
			button.Do = a.leave(seated)
		} else {
			button.Do = func(tx *ui.Tx) error {
				f := fights.Edit(tx, a.id)
				return cmp.Or(f.Join(c.ID), f.announce(tx, c.Value.Name+" joins the fight"))
			}
		}
		return a.v.Toggle(button, seated != nil)
	})))
}

func (a arena) add(monster psrc.Monster, count int) ui.Action {
	return func(tx *ui.Tx) error {
		f := fights.Edit(tx, a.id)
		for range count {
			if err := f.Add(monster); err != nil {
				return err
			}
		}
		if count > 1 {
			return f.announce(tx, fmt.Sprintf("%s ×%d join the fight", monster.Name, count))
		}
		return f.announce(tx, f.Foes[len(f.Foes)-1].Monster.Name+" joins the fight")
	}
}

// fittedPicker adds a whole fight's worth of one role, whose number can then be changed.
func (a arena) fittedPicker() g.Node {
	party := a.party()
	var buttons, added g.Group
	for _, role := range psrc.Roles() {
		count := role.Count(len(psrc.Levels(party)))
		buttons = append(buttons, a.v.Button(ui.Button{Label: role.String(), Notes: []string{fmt.Sprint("×", count)}, Do: func(tx *ui.Tx) error {
			monster, err := role.Fit(party, house(tx))
			if err != nil {
				return err
			}
			return a.add(monster, count)(tx)
		}}))
		if at := slices.IndexFunc(a.Foes, func(foe psrc.Foe) bool { return foe.Is(role.String()) }); at >= 0 {
			monster := a.Foes[at].Monster
			monster.Name = role.String()
			added = append(added, a.offer(monster, ""))
		}
	}
	return ui.Section("Add monsters fitted to the party", ui.NarrowGrid(buttons), added)
}

func (a arena) foeList() g.Node {
	return a.v.Fold("Edit or remove monsters", func() g.Node {
		if len(a.Foes) == 0 {
			return ui.Hint("None have been added yet.")
		}
		return g.Map(a.Foes, func(foe psrc.Foe) g.Node {
			name := foe.Monster.Name
			return ui.Item(name, describeMonster(&foe.Monster),
				h.A(h.Class("button"), h.Href(a.address()+"/monster/"+foe.ID), h.Aria("label", "Edit "+name), g.Text("Edit")),
				a.v.Button(ui.Button{Label: "Remove", Of: name, Do: a.leave(a.battle.Fighter(foe.ID))}),
			)
		})
	})
}

func (a arena) ownPicker() g.Node {
	return ui.Section("Your monsters",
		g.Map(monsters.All(a.v), func(own save.Entry[psrc.Monster]) g.Node { return a.offer(*own.Value, "") }),
		ui.Link("Make or edit monsters", monstersAddress),
	)
}

// beastPicker lists the ready-made monsters, those nearest the party's level first.
func (a arena) beastPicker(level int) g.Node {
	beasts := psrc.Bestiary()
	distance := func(i int) int { return max(beasts[i].Level-level, level-beasts[i].Level) }
	sort.SliceStable(beasts, func(i, j int) bool { return distance(i) < distance(j) })
	return ui.Section(beastsHeading, g.Map(beasts, func(beast psrc.Beast) g.Node {
		return a.offer(beast.Monster, describeRole(beast)+" · ")
	}))
}

// offer is a monster's line, with how many of it are in the fight between a minus and a plus.
func (a arena) offer(monster psrc.Monster, prefix string) g.Node {
	var twins []string
	for _, foe := range a.Foes {
		if foe.Is(monster.Name) {
			twins = append(twins, foe.ID)
		}
	}
	remove := ui.Button{Label: "−", Refusal: errors.New("there is no " + monster.Name + " in the fight")}
	if twins != nil {
		remove.Do, remove.Refusal = a.leave(a.battle.Fighter(twins[len(twins)-1])), nil
	}
	return ui.Item(monster.Name, prefix+describeMonster(&monster), h.Div(h.Class("row"),
		a.v.Button(remove, h.Aria("label", "One less "+monster.Name)),
		h.B(g.Text(numeral.Format(len(twins)))),
		a.v.Button(ui.Button{Label: "+", Do: a.add(monster, 1)}, h.Aria("label", "Add "+monster.Name)),
	))
}
