package sheet

import (
	"errors"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// attackPrepared says that a player with only a sheet has prepared the next action.
var attackPrepared = ui.Local[bool]{Name: "prepared"}

// attacks lets a sheet attack and cast outside a fight, against numbers that the GM calls out.
func (s Sheet) attacks() g.Node {
	if s.Dead || s.View.Printing {
		return nil
	}
	self, prepared := s.Fighter(records.House(s.View)), attackPrepared.Get(s.View)
	self.ID = s.ID
	weapon := widget.Hint("No weapon is equipped.")
	var techniques g.Group
	// The protection that the weapon meets stays in sight, and the others fold away.
	met := psrc.Physical
	for _, action := range self.Actions() {
		order := psrc.Order{Action: &action, Targets: s.standIns(1), Prepared: prepared}
		switch {
		case action.Attack != nil:
			weapon, met = s.weaponCard(self, order), action.Attack.Element
		case action.Technique == nil:
		case action.Hostile() && action.Targets == 1:
			techniques = append(techniques, orderButton(s.View, self, order, s.act(order)).Draw(s.View))
		default:
			techniques = append(techniques, orderButton(s.View, self, order, s.Open("cast", action.ID)).Draw(s.View))
		}
	}
	return widget.Section("Attack",
		h.Div(h.Class("grid thirds"),
			s.targetNumber("Target's EVP", func(t *psrc.Target) *int { return &t.EVP }),
			s.targetProtection(met),
			control.Button{Label: "Prepare", Notes: []string{"+1 to hit"}, Do: attackPrepared.Becomes(!prepared)}.Toggle(s.View, prepared),
		),
		weapon,
		widget.Hint("Ask the GM for the target's EVP, the total that hits it, and for the protection that comes off your damage."),
		g.If(techniques != nil, h.Div(h.Class("grid orders"), techniques)),
		g.If(len(s.Effects) > 0, widget.Hint("An attack or technique ends your turn, so your timed effects count down.")),
		s.targetSummary(met),
		control.Fold(s.View, "target's resistances and state", "Target's resistances and state", func() g.Node { return s.targetDetails(met) }),
	)
}

func (s Sheet) standIns(count int) []*psrc.Fighter {
	if count == 1 {
		return []*psrc.Fighter{s.CurrentTarget().Fighter("the target")}
	}
	targets := make([]*psrc.Fighter, count)
	for i := range targets {
		targets[i] = s.CurrentTarget().Fighter(fmt.Sprint("target ", i+1))
	}
	return targets
}

func (s Sheet) weaponCard(self *psrc.Fighter, order psrc.Order) g.Node {
	odds := self.Odds(order.Action, order.Targets[0], order.Prepared, records.House(s.View))
	return widget.Item(order.Action.Name+" "+self.Damage(order.Action),
		fmt.Sprintf("lock-on %s · %s damage a turn", numeral.Percent(odds.LockOn, 0), numeral.Decimal(odds.Damage, 1)),
		control.Button{
			Label: "Roll", Of: order.Action.Name, Repeats: true, Notes: []string{numeral.Percent(odds.Hit, 0)},
			Style: control.Primary, Do: s.act(order), Refusal: self.Refusal(order),
		}.Draw(s.View),
	)
}

// castPanel asks how many to attack, or whom to help.
func (s Sheet) castPanel(technique string) g.Node {
	self := s.Fighter(records.House(s.View))
	self.ID = s.ID
	action, err := self.Action(technique)
	if err != nil || action.Technique == nil {
		return nil
	}
	order := psrc.Order{Action: action, Prepared: attackPrepared.Get(s.View)}
	var choices g.Group
	offer := func(label string, targets ...*psrc.Fighter) {
		order.Targets = targets
		for _, order := range order.Variants() {
			button := control.Button{Label: label, Key: order.Key(), Do: s.act(order), Refusal: self.Refusal(order)}
			if order.Picks != nil {
				button.Notes = []string{string(order.Picks[0])}
			}
			choices = append(choices, button.Draw(s.View))
		}
	}
	if order.Action.Hostile() {
		for i := range order.Action.Targets {
			offer(numeral.Count(i+1, "target", "targets"), s.standIns(i+1)...)
		}
	} else {
		offer("Myself", self)
		for _, friend := range s.friends() {
			ally := friend.Fighter(records.House(s.View))
			ally.ID = friend.ID
			offer(ally.Name, ally)
		}
		offer("Someone else", psrc.Target{}.Fighter("an ally"))
	}
	return s.View.Panel(action.Name+" on…", ui.OpenPanel.Reset, widget.Hint(action.Technique.Summary()), widget.Buttons(choices))
}

func (s Sheet) act(drawn psrc.Order) ui.Action {
	return func(tx *ui.Tx) error {
		self := s.Edit(tx).Fighter(records.House(tx))
		order, err := rebind(drawn, self, func(target *psrc.Fighter) *psrc.Fighter {
			if target.Character != nil {
				return records.Characters.Edit(tx, target.ID).Fighter(records.House(tx))
			}
			// Real dice run an action more than once, so a stand-in must start afresh each time.
			fresh := *target
			fresh.Vitals = &psrc.Vitals{HP: target.HP, Effects: slices.Clone(target.Effects)}
			return &fresh
		})
		if err != nil {
			return err
		}
		return errors.Join(tx.Tell(self.Act(order, tx.Dice, records.House(tx))), attackPrepared.Reset(tx), ui.OpenPanel.Reset(tx))
	}
}
