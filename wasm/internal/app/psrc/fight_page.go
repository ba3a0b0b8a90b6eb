package psrc

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (a fightView) page() ui.Page {
	t := a.turn()
	party, foes := combat.Side{Heading: "Party"}, combat.Side{Heading: "Monsters"}
	var fallen []combat.Fighter
	for _, f := range a.state.Fighters {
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
	return combat.Page(a.v, combat.Fight{
		Name: a.Name, Phase: t.phase(), Sides: []combat.Side{party, foes}, Log: a.Log,
		Controls: func() g.Node { return a.v.About(t.Of, t.controls) },
		Banner:   g.Iff(a.state.Outcome() == psrc.Undecided, a.forecast),
		Extras:   widget.Link("Add characters or monsters", rosterAddress(a.id)),
		Options:  a.options,
	})
}

func (a fightView) options() g.Node {
	round := control.Number{Label: "Round", Value: a.Round, Min: 1, Max: psrc.MaxRound, Set: func(tx *ui.Tx, round int) error {
		fights.Edit(tx, a.id).Round = round
		return nil
	}}
	return g.Group{
		h.Div(h.Class("grid field-row"), round.Stepper(a.v), a.v.About("options", func() g.Node { return a.endButton().Draw(a.v) })),
		combat.Options(a.v, fights, a.id),
	}
}

func (t turn) phase() string {
	stage := "players' turn"
	switch outcome := t.state.Outcome(); {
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

func (t turn) card(f *psrc.Fighter) combat.Fighter {
	card := combat.Fighter{
		ID: f.ID, Name: f.Name, Stats: fmt.Sprint("EVP ", f.Stat(psrc.EVP)), Health: f.HP, MaxHealth: f.Stat(psrc.HP),
		Foe: f.Character == nil, Acting: f == t.actor, Targeted: slices.Contains(t.targets, f), Spent: f.Acted() || f.Down(),
		Tap: t.aimAt(f), Edit: override(f),
	}
	switch {
	case f.Character != nil && f.Character.Dead:
		card.Conditions = []string{"dead"}
	case f.Down():
		card.Conditions = []string{"DOWN"}
	case f.Acted():
		card.Note = "acted"
	}
	if f.Character != nil && len(f.Character.KnownTechniques()) > 0 && !f.Down() {
		card.Note = widget.Facts(card.Note, fmt.Sprint("TP ", f.TP))
	}
	card.Conditions = append(card.Conditions, effectChips(f.Effects)...)
	return card
}

// controls is what lies under the thumb.
func (t turn) controls() g.Node {
	open := ui.OpenPanel.Get(t.v)
	switch f := t.state.Fighter(open.Who); {
	case open.Name == overridePanel && f != nil:
		return t.v.About(f.ID, func() g.Node { return t.overrides(f) })
	case t.state.Outcome() != psrc.Undecided:
		end := t.endButton()
		end.Style = control.Primary
		return g.Group{widget.Hint("One side has no one left to act. Add to it, revive someone, or end the fight."), end.Draw(t.v)}
	case t.actor == nil:
		return control.Button{Label: "Next round", Style: control.Primary, Do: startRound(t.id)}.Draw(t.v)
	default:
		return t.actions()
	}
}

func (a fightView) endButton() control.Button {
	return control.Button{Label: "End the fight", Do: func(tx *ui.Tx) error {
		finish(tx, a.id)
		tx.Note(a.Name + " is over")
		return nil
	}}
}

func (a fightView) finishedPage() ui.Page {
	link := func(label, address string) g.Node { return h.A(h.Class("button go"), h.Href(address), g.Text(label)) }
	var next g.Node
	switch {
	case a.Result.Outcome == journal.Lost:
		next = g.Group{widget.Hint("No one in the party could fight on. Teleporting while DOWN may kill."), link("Mission", missionAddress)}
	case !a.rolled() || len(a.Drops) > 0:
		next = widget.Grid(link("Drops", a.address()+"/drops"), nextFightButton(a.v, ""))
	default:
		next = widget.Grid(widget.Link("Drops", a.address()+"/drops"), nextFightButton(a.v, control.Primary))
	}
	fought := slices.DeleteFunc(everyone(a.v), func(s sheet) bool { return !a.Has(s.id) })
	return combat.FinishedPage(a.v, fights, a.id, g.Group{next, fought.calmButton(a.v)})
}
