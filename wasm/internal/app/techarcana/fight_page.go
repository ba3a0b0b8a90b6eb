package techarcana

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// The fight's panels. The last two are about a turn, and close with it.
const (
	overridePanel = "override"
	foesPanel     = "foes"
	spellPanel    = "spell"
	taskPanel     = "task"
)

// A fightView draws one fight. What it holds is only read.
type fightView struct {
	v     *ui.View
	id    string
	value *fight
}

func (a fightView) edit(tx *ui.Tx) *fight { return fights.Edit(tx, a.id) }

func (a fightView) log(tx *ui.Tx, report rules.Report) {
	if f := a.edit(tx); f.Begun() {
		f.Log.Add(report)
	}
}

func (a fightView) tell(tx *ui.Tx, report rules.Report) {
	a.log(tx, report)
	tx.Say(report)
}

// A fighter is whoever has a seat, as drawn, and the way to edit them.
type fighter struct {
	sheet
	id    string
	foe   bool
	state ta.Fighter
	// editState is edit for both the sheet and the seat.
	editState func(*ui.Tx) ta.Fighter
}

// fighter is nil for one who has left or been deleted.
func (a fightView) fighter(id string) *fighter {
	seat := a.value.Seat(id)
	c := &fighter{id: id, foe: seat.Foe != nil, state: seat.Fighter(savedSheets(a.v))}
	if !a.value.Has(id) || c.state.Sheet == nil {
		return nil
	}
	c.editState = func(tx *ui.Tx) ta.Fighter {
		return a.edit(tx).Seat(id).Fighter(func(id string) *ta.Character { return characters.Edit(tx, id) })
	}
	c.sheet = sheet{v: a.v, value: c.state.Sheet, edit: func(tx *ui.Tx) *ta.Character { return c.editState(tx).Sheet }, log: a.log}
	return c
}

func (a fightView) fighters() (all []*fighter) {
	for _, seat := range a.value.Seats {
		if c := a.fighter(seat.ID); c != nil {
			all = append(all, c)
		}
	}
	return all
}

// casting describes a spell in progress, and is empty if there is none.
func (c *fighter) casting() string {
	for _, known := range c.value.Magic.Spells {
		if needed := c.state.ActionsToCast(known.Spell); needed < known.Actions {
			text := fmt.Sprintf("casting %s, %d to go", known.Name, needed)
			if extra := c.state.ForSpell(ta.Circumstances{}).Willpower; extra > 0 {
				text += ", +" + numeral.Count(extra, "die", "dice")
			}
			return text
		}
	}
	return ""
}

func fightPage(v *ui.View, id string, f *fight) ui.Page {
	a := fightView{v, id, f}
	if f.Result != nil {
		return combat.FinishedPage(v, fights, id, a.newSceneButton())
	}
	t := a.turn()
	side, phase := combat.Side{Heading: "Initiative order · tap to target", Footer: a.recruits()}, fmt.Sprint("Round ", f.Round)
	for _, c := range a.fighters() {
		side.Fighters = append(side.Fighters, t.card(c))
	}
	if f.Prepared {
		side.Heading, phase = "Who fights", "Not begun"
	} else if t.actor != nil {
		phase += " · " + t.actor.value.Name + "'s turn"
	}
	return combat.Page(v, combat.Fight{
		Name: f.Name, Phase: phase, Sides: []combat.Side{side}, Log: f.Log, Controls: t.dock,
		Extras: g.If(t.actor != nil, widget.Hint(chanceKey)),
		Options: func() g.Node {
			return g.Group{
				g.Iff(f.Begun(), func() g.Node { return widget.Grid(a.newSceneButton(), a.endButton().Draw(v)) }),
				combat.Options(v, fights, id),
			}
		},
	})
}

func (t turn) dock() g.Node {
	v, open := t.v, ui.OpenPanel.Get(t.v)
	switch about := t.fighter(open.Who); {
	case open.Name == overridePanel && about != nil:
		return v.About(overridePanel+" "+about.id, func() g.Node { return t.overrides(about) })
	case open.Name == foesPanel:
		return v.About(foesPanel, t.foePanel)
	case t.value.Prepared:
		return t.startButton()
	}
	return v.About(t.name, t.controls)
}

func (t turn) card(c *fighter) combat.Fighter {
	override := ui.OpenPanel.Becomes(ui.Opened{Name: overridePanel, Who: c.id})
	card := combat.Fighter{
		ID: c.id, Name: c.value.Name, Health: c.value.Health().Value, MaxHealth: c.value.MaxHealth(), Conditions: conditions(c.value),
		Foe: c.foe, Tap: override, Edit: override,
	}
	if t.actor != nil {
		if card.Stats = fmt.Sprint("init ", c.state.Initiative); c.value.State() == ta.Conscious {
			card.Note = countActions(c.state.ActionsLeft())
		}
		card.Acting, card.Targeted, card.Tap = c.id == t.actor.id, t.target != nil && c.id == t.target.id, t.aimAt(c)
		card.Spent = c.state.ActionsLeft() == 0 || slices.Contains(t.value.Done, c.id) && !card.Acting
	}
	for _, severity := range []ta.Severity{ta.Minor, ta.Moderate} {
		if count := c.value.Wounds.Of(severity); count > 0 {
			card.Note = widget.Facts(card.Note, fmt.Sprint(count, " ", label(severity)))
		}
	}
	if casting := c.casting(); casting != "" {
		card.Conditions = append(card.Conditions, casting)
	}
	return card
}

func (a fightView) startButton() g.Node {
	foes := len(a.value.foes())
	start := control.Button{
		Label: "Start the fight", Notes: []string{fmt.Sprintf("%d against %d", len(a.fighters())-foes, foes)}, Style: control.Primary,
		Do: func(tx *ui.Tx) error {
			unseatTheGone(tx)
			report, err := a.edit(tx).start(savedSheets(tx), tx.Dice)
			a.tell(tx, report)
			revealTarget(tx)
			return cmp.Or(err, plans.Reset(tx))
		},
	}
	if len(a.fighters()) == 0 {
		start.Refusal = errors.New("add a character or a foe first")
	}
	return start.Draw(a.v)
}

func (a fightView) endButton() control.Button {
	return control.Button{Label: "End the fight", Do: ui.Closing(func(tx *ui.Tx) error {
		combat.Finish(tx, fights, a.id, a.edit(tx).result(savedSheets(tx)))
		tx.Note(a.value.Name + " is over")
		return nil
	})}
}

// newSceneButton is for the characters, since foes have no powers.
func (a fightView) newSceneButton() g.Node {
	return control.Button{Label: "New scene for everyone", Do: func(tx *ui.Tx) error {
		var everyone []*ta.Character
		report := rules.Report{Title: "A new scene: boosts end, and uses per scene are back"}
		for _, c := range a.fighters() {
			if !c.foe {
				everyone = append(everyone, characters.Edit(tx, c.id))
				noteUsesBack(tx, c.id, perScene)
			}
		}
		if tx.Say(report); a.value.Result == nil {
			a.log(tx, report)
		}
		return endingBoosts(tx, func(c *ta.Character) { c.NewScene() }, everyone...)
	}}.Draw(a.v)
}
