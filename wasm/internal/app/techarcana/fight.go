package techarcana

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fight is the saved record: the order, and what has happened.
type fight struct {
	ta.Fight
	ui.Story
}

func (f *fight) Begun() bool { return true }

func (f *fight) Has(id string) bool { return f.Index(id) >= 0 }

func (f *fight) Reset() { f.Fight = ta.Fight{Name: f.Name, Round: 1} }

var fights = &save.Kind[fight]{
	Name: "techarcana.fight", Noun: "fight", Screen: fightScreen, Bin: true, InCampaign: true,
	Title: func(f *fight) *string { return &f.Name },
	Summary: func(f *fight) string {
		return fmt.Sprintf("Round %d · %s", f.Round, numeral.Count(len(f.Seats), "fighter", "fighters"))
	},
	Check: func(f *fight) error { return cmp.Or(f.CheckStory(), f.Check()) },
	Needs: func(f *fight) (keys []save.Key) {
		for _, seat := range f.Seats {
			if seat.Foe == nil {
				keys = append(keys, characters.Key(seat.ID))
			}
		}
		return keys
	},
}

func newFight(tx *ui.Tx) error {
	name := ui.FightName(tx, fights, "Fight")
	tx.Go(fightScreen + fights.Add(tx, fight{Fight: ta.Fight{Name: name, Round: 1}}))
	return nil
}

func savedSheets(r save.Reader) ta.Sheets {
	return func(id string) *ta.Character {
		c, _ := characters.Get(r, id)
		return c
	}
}

// A battle draws one fight.
type battle struct {
	v     *ui.View
	id    string
	value *fight
}

func (b battle) edit(tx *ui.Tx) *fight { return fights.Edit(tx, b.id) }

// change is the action that edits the fight, and says nothing.
func (b battle) change(edit func(*fight)) ui.Action {
	return func(tx *ui.Tx) error {
		edit(b.edit(tx))
		return nil
	}
}

// A fightPanel is what the dock shows in place of the acting fighter's controls.
type fightPanel struct {
	draw func(battle, combatant) g.Node
	seat string
}

var openPanel ui.Local[fightPanel]

// A combatant is a seat's fighter as drawn, and the way to edit them.
type combatant struct {
	sheet
	id      string
	foe     bool
	turn    ta.Fighter
	fighter func(*ui.Tx) ta.Fighter
}

// combatant finds whoever has a seat, unless they have left or been deleted.
func (b battle) combatant(id string) (combatant, bool) {
	i := b.value.Index(id)
	if i < 0 {
		return combatant{}, false
	}
	seat := &b.value.Seats[i]
	c := combatant{id: id, foe: seat.Foe != nil, turn: seat.Fighter(savedSheets(b.v))}
	c.fighter = func(tx *ui.Tx) ta.Fighter {
		return b.edit(tx).Seat(id).Fighter(func(id string) *ta.Character { return characters.Edit(tx, id) })
	}
	c.sheet = sheet{b.v, c.turn.Sheet, func(tx *ui.Tx) *ta.Character { return c.fighter(tx).Sheet }, b.log}
	return c, c.value != nil
}

func (b battle) log(tx *ui.Tx, report rules.Report) { b.edit(tx).Log.Add(report) }

func (b battle) tell(tx *ui.Tx, report rules.Report) {
	b.log(tx, report)
	tx.Say(report)
}

func fightPage(v *ui.View, id string, f *fight) ui.Page {
	b := battle{v, id, f}
	side := ui.Side{Heading: "Initiative order · tap to target", Footer: b.recruits()}
	var acting combatant
	for i, seat := range f.Seats {
		if c, present := b.combatant(seat.ID); present {
			side.Fighters = append(side.Fighters, b.card(c, i == f.Current()))
			if i == f.Current() {
				acting = c
			}
		}
	}
	phase := fmt.Sprint("Round ", f.Round)
	if acting.value != nil {
		phase += " · " + acting.value.Name + "'s turn"
	}
	return v.FightPage(ui.Fight{
		Name: f.Name, Phase: phase, Sides: []ui.Side{side}, Log: f.Log,
		Controls: func() g.Node { return b.dock(acting) },
		Extras:   g.If(len(f.Seats) > 0, ui.Hint(chanceKey)),
		Options: func() g.Node {
			return g.Group{
				v.Button(ui.Button{Label: "New scene for everyone", Do: b.newScene}),
				ui.Rename(v, fights, id), v.DeleteButton(fights.Key(id), "#/fights"),
			}
		},
	})
}

func (b battle) dock(acting combatant) g.Node {
	panel := openPanel.Get(b.v)
	switch about, present := b.combatant(panel.seat); {
	case present:
		return panel.draw(b, about)
	case addingFoes.Get(b.v):
		return b.foePanel()
	case acting.value != nil:
		return b.controls(acting)
	case len(b.value.Seats) > 0:
		return b.endTurnButton()
	}
	return nil
}

func (b battle) card(c combatant, acting bool) ui.Fighter {
	wounds, aim := c.value.Wounds, c.id
	if b.value.Seats[b.value.Current()].Target == c.id {
		aim = ""
	}
	card := ui.Fighter{
		ID: c.id, Name: c.value.Name, Health: c.value.Health().Value, MaxHealth: c.value.MaxHealth(), Conditions: conditions(c.value),
		Note: ui.Facts(fmt.Sprint("init ", c.turn.Initiative), countActions(c.turn.ActionsLeft())),
		Foe:  c.foe, Acting: acting, Targeted: aim == "", Spent: c.turn.ActionsLeft() == 0,
		Tap:  b.change(func(f *fight) { f.Seats[f.Current()].Target = aim }),
		Edit: openPanel.Becomes(fightPanel{battle.overrides, c.id}),
	}
	for _, severity := range []ta.Severity{ta.Minor, ta.Moderate} {
		if count := wounds.Of(severity); count > 0 {
			card.Note = ui.Facts(card.Note, fmt.Sprint(count, " ", label(severity)))
		}
	}
	return card
}

func (b battle) newScene(tx *ui.Tx) error {
	for _, seat := range b.value.Seats {
		if c, present := b.combatant(seat.ID); present {
			c.edit(tx).NewScene()
		}
	}
	b.tell(tx, rules.Report{Title: "A new scene: boosts end, and uses per scene are back"})
	return nil
}
