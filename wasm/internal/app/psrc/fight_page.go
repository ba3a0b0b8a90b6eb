package psrc

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// roomyFight is the most fighters who each get a full row on a phone.
const roomyFight = 6

func (a arena) page() ui.Page {
	t := a.turn()
	party, foes := ui.Side{Heading: "Party"}, ui.Side{Heading: "Monsters"}
	var fallen []ui.Fighter
	for _, f := range a.battle.Fighters {
		switch card := t.card(f); {
		case f.Character != nil:
			party.Fighters = append(party.Fighters, card)
		case f.Down():
			fallen = append(fallen, card)
		default:
			foes.Fighters = append(foes.Fighters, card)
		}
	}
	foes.Fighters = append(foes.Fighters, fallen...)
	switch {
	case t.actor == nil:
	case t.actor.Character == nil:
		party.Heading += " · tap to target"
	default:
		foes.Heading += " · tap to target"
	}
	page := a.v.FightPage(ui.Fight{
		Name: a.Name, Phase: t.phase(), Sides: []ui.Side{party, foes}, Log: a.Log, Controls: t.controls,
		Banner:  g.Iff(a.battle.Outcome() == psrc.Undecided, a.forecast),
		Extras:  ui.Link("Add characters or monsters", rosterAddress(a.id)),
		Options: a.options,
	})
	if len(a.battle.Fighters) > roomyFight {
		page.Body = h.Div(h.Class("stack crowd"), page.Body)
	}
	return page
}

func (a arena) options() g.Node {
	round := ui.Number{Label: "Round", Value: a.Round, Min: 1, Max: psrc.MaxRound, Set: func(tx *ui.Tx, round int) error {
		fights.Edit(tx, a.id).Round = round
		return nil
	}}
	return g.Group{
		ui.Grid(ui.Rename(a.v, fights, a.id), a.v.Stepper(round)),
		ui.Grid(ui.Link("Drops", a.dropsAddress()), a.v.DeleteButton(fights.Key(a.id), "#/fights")),
	}
}

func (t turn) phase() string {
	stage := "players' turn"
	switch outcome := t.battle.Outcome(); {
	case outcome == psrc.Won:
		stage = "won"
	case outcome == psrc.Lost:
		stage = "lost"
	case t.actor == nil:
		stage = "over"
	case t.actor.Character == nil:
		stage = "monsters' turn"
	}
	return fmt.Sprintf("Round %d · %s", t.Round, stage)
}

func (t turn) card(f *psrc.Fighter) ui.Fighter {
	card := ui.Fighter{
		Name: f.Name, Stats: fmt.Sprint("EVP ", f.Stat(psrc.EVP)), Health: f.HP, MaxHealth: f.Stat(psrc.HP),
		Foe: f.Character == nil, Acting: f == t.actor, Targeted: slices.Contains(t.targets, f), Spent: f.Acted() || f.Down(),
		Tap: t.aimAt(f), Edit: overriding.Becomes(f.ID),
	}
	switch {
	case f.Character != nil && f.Character.Dead:
		card.Conditions = []string{"dead"}
	case f.Down():
		card.Conditions = []string{"DOWN"}
	case f.Acted():
		card.Note = "acted"
	case f.Character != nil && len(f.Character.Techniques) > 0:
		card.Note = fmt.Sprint("TP ", f.TP)
	}
	for _, effect := range f.Effects {
		card.Conditions = append(card.Conditions, fmt.Sprint(effect.Condition, " ", effect.Turns))
	}
	return card
}

// controls is what lies under the thumb.
func (t turn) controls() g.Node {
	if f := t.battle.Fighter(overriding.Get(t.v)); f != nil {
		return t.overrides(f)
	}
	switch outcome := t.battle.Outcome(); {
	case outcome == psrc.Won:
		return t.ending("The party wins.", "Drops", t.dropsAddress())
	case outcome == psrc.Lost:
		return t.ending("No one in the party can fight on. Teleporting while DOWN may kill.", "Mission", missionAddress)
	case t.actor == nil:
		return t.v.Button(ui.Button{Label: "Next round", Style: ui.Primary, Do: t.startRound})
	default:
		return t.actions()
	}
}

func (a arena) ending(verdict, next, address string) g.Node {
	return g.Group{
		ui.Hint(verdict),
		ui.Grid(h.A(h.Class("button go"), h.Href(address), g.Text(next)), a.v.Button(ui.Button{Label: "New fight", Do: newFight})),
		slices.DeleteFunc(everyone(a.v), func(s sheet) bool { return !a.Has(s.id) }).calmButton(a.v),
	}
}

func (a arena) dropsAddress() string {
	var ids []string
	for _, seat := range a.Party {
		ids = append(ids, seat.ID)
	}
	return dropsAddress + "?party=" + strings.Join(ids, ",")
}
