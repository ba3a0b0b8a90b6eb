package psrc

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const commissionPerLevel = 1000

// tripPercents is the share of the commission paid after one, two and three round trips.
var tripPercents = [...]int{150, 100, 50}

var errNoMission = errors.New("no mission has been accepted")

// A Mission is a party's standing with the guild. The zero value has no mission in hand.
type Mission struct {
	// Levels are those of the party when it accepted.
	Levels []int `json:"levels,omitempty"`
	// Trips counts the round trips begun.
	Trips   int  `json:"trips,omitempty"`
	OnRagol bool `json:"onRagol,omitempty"`
	// Purse holds what did not divide into shares. It lasts from one mission to the next.
	Purse int `json:"purse,omitempty"`
}

// A Payment is a mission's pay and how it divides.
type Payment struct {
	PartyLevel, Commission int
	// Percent is the part of the commission that the trips have earned.
	Percent          int
	Pay, Share, Rest int
}

// payment takes the party's levels when the mission was accepted, and those of the members who complete it.
func payment(accepted, completed []int, trips int, house rules.HouseRules) Payment {
	levels, members := accepted, len(completed)
	if len(accepted) == 0 || house.Option(commissionRule) == "completed" {
		levels = completed
	}
	partyLevel := PartyLevel(levels, house).Value
	p := Payment{PartyLevel: partyLevel, Commission: partyLevel * commissionPerLevel}
	if trips <= len(tripPercents) {
		p.Percent = tripPercents[max(trips, 1)-1]
	}
	p.Pay = p.Commission * p.Percent / 100
	if members > 0 {
		p.Share = p.Pay / members
	}
	p.Rest = p.Pay - p.Share*members
	return p
}

func (p Payment) steps() []rules.Step {
	format := numeral.Format
	return []rules.Step{
		kit.Step("Commission: Party Level %d × %s = %s", p.PartyLevel, format(commissionPerLevel), format(p.Commission)),
		kit.Step("Pay: %s × %d%% = %s", format(p.Commission), p.Percent, format(p.Pay)),
		kit.Step("%s each, and %s for the purse", format(p.Share), format(p.Rest)),
	}
}

// Accepted reports whether a mission is in hand.
func (m *Mission) Accepted() bool { return len(m.Levels) > 0 }

// Accept takes a mission.
func (m *Mission) Accept(party []*Character) error {
	if m.Accepted() {
		return errors.New("the party already has a mission")
	}
	if m.Levels = Levels(party); !m.Accepted() {
		return errors.New("a mission needs at least one living character")
	}
	return nil
}

// Payment is what the mission pays the living if it takes this many round trips.
func (m *Mission) Payment(party []*Character, trips int, house rules.HouseRules) Payment {
	return payment(m.Levels, Levels(party), trips, house)
}

// Depart begins a round trip.
func (m *Mission) Depart(party []*Character, source *dice.Source) (rules.Report, error) {
	switch {
	case !m.Accepted():
		return rules.Report{}, errNoMission
	case m.OnRagol:
		return rules.Report{}, errors.New("the party is already on Ragol")
	}
	if err := kit.Within("the round trips", m.Trips+1, 1, MaxScore); err != nil {
		return rules.Report{}, err
	}
	m.Trips, m.OnRagol = m.Trips+1, true
	return teleportParty(fmt.Sprintf("Down to Ragol: trip %d", m.Trips), party, source), nil
}

// Return ends a round trip, as [GoHome] does.
func (m *Mission) Return(party []*Character, source *dice.Source) (rules.Report, error) {
	if !m.OnRagol {
		return rules.Report{}, errors.New("the party is already on Pioneer 2")
	}
	m.OnRagol = false
	return GoHome(party, source), nil
}

// Nightfall loses a party that is still on Ragol, and its mission.
func (m *Mission) Nightfall(party []*Character) (rules.Report, error) {
	if !m.OnRagol {
		return rules.Report{}, errors.New("the party is safe on Pioneer 2")
	}
	report := rules.Report{Title: "Night falls on Ragol", Tone: rules.Bad}
	for _, c := range living(party) {
		c.die()
		report.Steps = append(report.Steps, kit.Step("%s is lost", c.Name))
	}
	m.Abandon()
	return report, nil
}

// Complete pays each living character a share, and ends the mission.
func (m *Mission) Complete(party []*Character, house rules.HouseRules) (rules.Report, error) {
	switch {
	case !m.Accepted():
		return rules.Report{}, errNoMission
	case m.OnRagol:
		return rules.Report{}, errors.New("the party must return to Pioneer 2 to be paid")
	case len(living(party)) == 0:
		return rules.Report{}, errors.New("no one is alive to be paid")
	}
	p := m.Payment(party, m.Trips, house)
	for _, c := range living(party) {
		if err := c.roomForMeseta(p.Share); err != nil {
			return rules.Report{}, err
		}
	}
	for _, c := range living(party) {
		c.Meseta += p.Share
	}
	*m = Mission{Purse: min(m.Purse+p.Rest, MaxMeseta)}
	title := fmt.Sprintf("The mission pays %s meseta", numeral.Format(p.Pay))
	return rules.Report{Title: title, Tone: kit.Tone(p.Pay > 0), Steps: p.steps()}, nil
}

// Abandon ends the mission without pay.
func (m *Mission) Abandon() { *m = Mission{Purse: m.Purse} }

// Withdraw gives the whole purse to a character.
func (m *Mission) Withdraw(to *Character) (rules.Report, error) {
	if m.Purse == 0 {
		return rules.Report{}, errors.New("the purse is empty")
	}
	if err := cmp.Or(to.alive(), to.roomForMeseta(m.Purse)); err != nil {
		return rules.Report{}, err
	}
	amount := m.Purse
	to.Meseta, m.Purse = to.Meseta+amount, 0
	return to.receipt("takes the purse", amount), nil
}

// Check reports the first impossible value.
func (m *Mission) Check() error {
	if m.OnRagol && (!m.Accepted() || m.Trips == 0) {
		return errors.New("a party on Ragol has a mission and has begun a trip")
	}
	for _, level := range m.Levels {
		if err := kit.Within("a level", level, 0, MaxScore); err != nil {
			return err
		}
	}
	return cmp.Or(kit.Within("the round trips", m.Trips, 0, MaxScore), kit.Within("the purse", m.Purse, 0, MaxMeseta))
}
