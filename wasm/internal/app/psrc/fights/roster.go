package fights

import (
	"errors"
	"fmt"
	"slices"
	"sort"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

// rosterPage picks who fights, before the fight or in the middle of it.
func (a fightView) rosterPage() ui.Page {
	level := psrc.PartyLevel(psrc.Levels(charactersOf(a.judged())), records.House(a.v)).Value
	page := ui.Page{
		Title: a.Name, Subtitle: fmt.Sprint("Party Level ", level), Back: "#/fights", Tab: widget.FightTab, Wide: true,
		Body: widget.Columns(
			widget.Stack(a.partyPicker(), a.lineUp(), a.fittedPicker(), a.foeList(), combat.Options(a.v, records.Fights, a.id)),
			widget.Stack(a.ownPicker(), a.beastPicker(level)),
		),
	}
	next := widget.Link("Back to the fight", a.address())
	if a.Round > 0 {
		page.Back = a.address()
	} else {
		next = control.Button{
			Label: "Start the fight", Notes: []string{fmt.Sprintf("%d against %d", len(a.Party()), len(a.Foes))},
			Style: control.Primary, Do: a.start,
		}.Draw(a.v)
	}
	page.Dock = g.Group{a.forecast(), next}
	return page
}

func (a fightView) start(tx *ui.Tx) error {
	tx.Replace(a.address())
	return startRound(a.id)(tx)
}

func (a fightView) partyPicker() g.Node {
	everyone := records.Characters.All(a.v)
	seats := widget.Grid(ui.Each(a.v, everyone, save.Entry[records.CharacterRecord].Key, func(c save.Entry[records.CharacterRecord]) g.Node {
		button := control.Button{Label: c.Value.Name, Notes: []string{c.Value.LevelText() + " · " + c.Value.Health()}, Do: a.picking(fight.Command{Do: fight.Join, Targets: []string{c.ID}})}
		seated := a.state.Fighter(c.ID)
		if seated != nil {
			button.Do = a.leave(c.ID)
		}
		return button.Toggle(a.v, seated != nil)
	}))
	if len(everyone) == 0 {
		seats = widget.Link("New character", "#/new/psrc")
	}
	return widget.Section("Party", seats, g.Iff(a.onStock(), a.stockPicker))
}

// lineUp shows the monsters that are in the fight so far.
func (a fightView) lineUp() g.Node {
	var kinds []fight.Card
	counts := map[string]int{}
	for _, card := range a.state.View().Cards {
		if card.Name = numbering.Unnumbered(card.Name); card.Foe {
			if counts[card.Name]++; counts[card.Name] == 1 {
				kinds = append(kinds, card)
			}
		}
	}
	return widget.Section("Against", h.Div(h.Class("card line-up"), h.Role("group"), h.TabIndex("0"), h.Aria("label", "Monsters in the fight"),
		g.If(kinds == nil, h.Small(g.Text("No monsters yet. Pick some below."))),
		g.Map(kinds, func(card fight.Card) g.Node {
			return h.Span(widget.FighterEmblem(card.Emblem, card.Name, true), g.Textf(" %s ×%d ", card.Name, counts[card.Name]))
		})))
}

// AddFoes brings copies of a monster into a fight. Its origin is an id that tells which line of the roster they count in.
func AddFoes(id string, monster psrc.Monster, origin string, count int) ui.Action {
	return func(tx *ui.Tx) error {
		f, copied, join := records.Fights.Edit(tx, id), monster, fight.Command{Do: fight.Join}
		for range count {
			if copied.Name = monster.Name; slices.Contains(f.FoeNames(), monster.Name) {
				copied.Name = numbering.Numbered(monster.Name, f.FoeNames())
			}
			foeID := save.NewRowID()
			if err := f.Add(foeID, copied, origin); err != nil {
				return err
			}
			join.Targets = append(join.Targets, foeID)
		}
		return Battles.Apply(tx, id, join)
	}
}

func roleOrigin(role psrc.Role) string { return "role " + role.String() }

// fittedPicker adds a whole fight's worth of one role, whose number can then be changed.
func (a fightView) fittedPicker() g.Node {
	party := charactersOf(a.judged())
	var buttons, added g.Group
	for _, role := range psrc.Roles() {
		add := func(count int) ui.Action {
			return func(tx *ui.Tx) error {
				monster, err := role.Fit(party, records.House(tx))
				if err != nil {
					return err
				}
				return AddFoes(a.id, monster, roleOrigin(role), count)(tx)
			}
		}
		count := role.Count(len(psrc.Levels(party)))
		buttons = append(buttons, control.Button{Label: role.String(), Notes: []string{fmt.Sprint("×", count)}, Do: add(count)}.Draw(a.v))
		if twins := a.twins(roleOrigin(role), role.String()); twins != nil {
			added = append(added, a.line(role.String(), records.DescribeMonster(&twins[0].Monster), roleOrigin(role), add(1)))
		}
	}
	return widget.Section("Add monsters fitted to the party", widget.NarrowGrid(buttons), added)
}

func (a fightView) foeList() g.Node {
	return control.Fold(a.v, "edit or remove monsters", "Edit or remove monsters", func() g.Node {
		if len(a.Foes) == 0 {
			return widget.Hint("None have been added yet.")
		}
		return g.Map(a.Foes, func(foe psrc.Foe) g.Node {
			name := foe.Monster.Name
			return widget.Item(name, records.DescribeMonster(&foe.Monster),
				h.A(h.Class("button"), h.Href(a.address()+"/monster/"+foe.ID), h.Aria("label", "Edit "+name), g.Text("Edit")),
				control.Button{Label: "Remove", Of: name, Key: "remove " + foe.ID, Do: a.leave(foe.ID)}.Draw(a.v),
			)
		})
	})
}

func (a fightView) ownPicker() g.Node {
	return widget.Section("Your monsters",
		g.Map(records.Monsters.All(a.v), func(own save.Entry[psrc.Monster]) g.Node { return a.offer(*own.Value, own.ID, "") }),
		widget.Link("Make or edit monsters", records.MonstersAddress),
	)
}

// beastPicker lists the ready-made monsters, those nearest the party's level first.
func (a fightView) beastPicker(level int) g.Node {
	beasts := psrc.Bestiary()
	distance := func(i int) int { return max(beasts[i].Level-level, level-beasts[i].Level) }
	sort.SliceStable(beasts, func(i, j int) bool { return distance(i) < distance(j) })
	return widget.Section(records.BeastsHeading, g.Map(beasts, func(beast psrc.Beast) g.Node {
		return a.offer(beast.Monster, "beast "+beast.Monster.Name, describeRole(beast)+" · ")
	}))
}

// twins lists the foes of one origin. Those from the first release have only their name to go by.
func (a fightView) twins(origin, name string) (twins []psrc.Foe) {
	for _, foe := range a.Foes {
		if foe.From == origin || foe.From == "" && foe.Is(name) {
			twins = append(twins, foe)
		}
	}
	return twins
}

func (a fightView) offer(monster psrc.Monster, origin, prefix string) g.Node {
	return a.line(monster.Name, prefix+records.DescribeMonster(&monster), origin, AddFoes(a.id, monster, origin, 1))
}

// line shows how many of a monster are in the fight, between a minus and a plus. The minus takes a fallen one first.
func (a fightView) line(name, detail, origin string, add ui.Action) g.Node {
	twins := a.twins(origin, name)
	remove := control.Button{Label: "−", Key: "one less " + origin, Repeats: true, Refusal: errors.New("there is no " + name + " in the fight")}
	if twins != nil {
		leaver := twins[len(twins)-1]
		if fallen := slices.IndexFunc(twins, func(foe psrc.Foe) bool { return foe.Down() }); fallen >= 0 {
			leaver = twins[fallen]
		}
		remove.Do, remove.Refusal = a.leave(leaver.ID), nil
	}
	return widget.Item(name, detail, h.Div(h.Class("row"),
		remove.Draw(a.v, h.Aria("label", "One less "+name)),
		h.B(g.Text(numeral.Format(len(twins)))),
		control.Button{Label: "+", Key: "add " + origin, Repeats: true, Do: add}.Draw(a.v, h.Aria("label", "Add "+name)),
	))
}
