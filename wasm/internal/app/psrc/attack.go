package psrc

import (
	"errors"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// An intent is what a player with only a sheet has set up for the next action.
type intent struct {
	prepared bool
	// casting is the technique that waits for its targets to be named.
	casting string
}

var intents ui.Local[intent]

// attacks lets a sheet attack and cast outside a fight, against numbers that the GM calls out.
func (s sheet) attacks() g.Node {
	if s.Dead || s.v.Printing {
		return nil
	}
	self, now := s.Fighter(house(s.v)), intents.Get(s.v)
	self.ID = s.id
	var weapon, casting g.Node = ui.Hint("No weapon is equipped."), nil
	var techniques g.Group
	// The protection that the weapon meets stays in sight, and the others fold away.
	met := psrc.Physical
	for _, action := range self.Actions() {
		order := psrc.Order{Action: &action, Targets: s.standIns(1), Prepared: now.prepared}
		switch {
		case action.Attack != nil:
			weapon, met = s.weaponCard(self, order), action.Attack.Element
		case action.Technique == nil:
		case action.Hostile() && action.Targets == 1:
			techniques = append(techniques, s.v.Button(orderButton(s.v, self, order, s.act(order))))
		default:
			techniques = append(techniques, s.castingToggle(self, order))
			if now.casting == action.ID {
				casting = s.castOn(self, order)
			}
		}
	}
	return ui.Section("Attack",
		h.Div(h.Class("grid thirds"),
			s.targetNumber("Target's EVP", func(t *psrc.Target) *int { return &t.EVP }),
			s.targetProtection(met),
			s.v.Toggle(ui.Button{Label: "Prepare", Notes: []string{"+1 to hit"}, Do: intents.Becomes(intent{!now.prepared, now.casting})}, now.prepared),
		),
		weapon,
		g.If(techniques != nil, h.Div(h.Class("grid narrow orders"), techniques)),
		casting,
		g.If(len(s.Effects) > 0, ui.Hint("An attack or technique ends your turn, so your timed effects count down.")),
		s.targetSummary(met),
		s.v.Fold("Target's resistances and state", func() g.Node { return s.targetDetails(met) }),
	)
}

func (s sheet) standIns(count int) []*psrc.Fighter {
	if count == 1 {
		return []*psrc.Fighter{s.target().Fighter("the target")}
	}
	targets := make([]*psrc.Fighter, count)
	for i := range targets {
		targets[i] = s.target().Fighter(fmt.Sprint("target ", i+1))
	}
	return targets
}

func (s sheet) weaponCard(self *psrc.Fighter, order psrc.Order) g.Node {
	odds := self.Odds(order.Action, order.Targets[0], order.Prepared, house(s.v))
	return ui.Item(order.Action.Name+" "+self.Damage(order.Action),
		fmt.Sprintf("lock-on %s · %s damage a turn", numeral.Percent(odds.LockOn, 0), numeral.Decimal(odds.Damage, 1)),
		s.v.Button(ui.Button{
			Label: "Roll", Of: order.Action.Name, Notes: []string{numeral.Percent(odds.Hit, 0)},
			Style: ui.Primary, Do: s.act(order), Refusal: self.Refusal(order),
		}),
	)
}

func (s sheet) castingToggle(self *psrc.Fighter, order psrc.Order) g.Node {
	next := intent{order.Prepared, order.Action.ID}
	open := intents.Get(s.v) == next
	if open {
		next.casting = ""
	}
	return s.v.Button(orderButton(s.v, self, order, intents.Becomes(next)), h.Aria("expanded", fmt.Sprint(open)))
}

// castOn asks how many to attack, or whom to help.
func (s sheet) castOn(self *psrc.Fighter, order psrc.Order) g.Node {
	var choices g.Group
	offer := func(label string, targets ...*psrc.Fighter) {
		order.Targets = targets
		for _, order := range variants(order) {
			button := ui.Button{Label: label, Do: s.act(order), Refusal: self.Refusal(order)}
			if order.Picks != nil {
				button.Notes = []string{string(order.Picks[0])}
			}
			choices = append(choices, s.v.Button(button))
		}
	}
	if order.Action.Hostile() {
		for i := range order.Action.Targets {
			offer(numeral.Count(i+1, "target", "targets"), s.standIns(i+1)...)
		}
	} else {
		offer("Myself", self)
		for _, friend := range s.friends() {
			ally := friend.Fighter(house(s.v))
			ally.ID = friend.id
			offer(ally.Name, ally)
		}
		offer("Someone else", psrc.Target{}.Fighter("an ally"))
	}
	return h.Div(h.Class("card on stack"),
		ui.Caption(order.Action.Name+" on…", order.Action.Technique.Summary()), ui.Row(choices))
}

func (s sheet) act(drawn psrc.Order) ui.Action {
	return func(tx *ui.Tx) error {
		self := s.edit(tx).Fighter(house(tx))
		order, err := rebind(drawn, self, func(target *psrc.Fighter) *psrc.Fighter {
			if target.Character != nil {
				return characters.Edit(tx, target.ID).Fighter(house(tx))
			}
			// Real dice run an action more than once, so a stand-in must start afresh each time.
			fresh := *target
			fresh.Vitals = &psrc.Vitals{HP: target.HP, Effects: slices.Clone(target.Effects)}
			return &fresh
		})
		if err != nil {
			return err
		}
		return errors.Join(tx.Tell(self.Act(order, tx.Dice, house(tx))), intents.Reset(tx))
	}
}
