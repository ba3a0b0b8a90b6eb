package psrc

import (
	"fmt"
	"math/big"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	teleportDice   = 1
	teleportTarget = 5
	respawnLoss    = 1
)

// TeleportChance is the chance of living through a teleport while DOWN.
func (t Type) TeleportChance() *big.Rat {
	return atLeast(teleportDice, teleportTarget-raceRules[t.Race()].teleportBonus)
}

func (t Type) teleport(name string, source *dice.Source) (bool, rules.Step) {
	faces := roll(source, teleportDice, name+" teleports while DOWN")
	bonus := raceRules[t.Race()].teleportBonus
	action := actionRoll{label: string(t.Race()), bonus: bonus, target: teleportTarget}
	if action.total(faces) >= teleportTarget {
		return true, kit.Rolled(faces, "%s survives: %s", name, action.working(faces))
	}
	return false, kit.Rolled(faces, "%s dies: %s", name, action.working(faces))
}

// GoHome teleports characters to Pioneer 2, where the hospital heals all who arrive alive.
func GoHome(party []*Character, source *dice.Source) rules.Report {
	report := teleportParty("Back on Pioneer 2", party, source)
	survivors := living(party)
	for _, c := range survivors {
		c.Heal()
	}
	if survivors != nil {
		report.Steps = append(report.Steps, kit.Step("The hospital restores all HP and TP"))
	}
	return report
}

func teleportParty(title string, party []*Character, source *dice.Source) rules.Report {
	report := rules.Report{Title: title}
	for _, c := range living(party) {
		if !c.Down() {
			continue
		}
		survives, working := c.Type.teleport(c.Name, source)
		report.Steps = append(report.Steps, working)
		if !survives {
			c.die()
			report.Title, report.Tone = report.Title+"; "+c.Name+" dies", rules.Bad
		}
	}
	return report
}

func (c *Character) die() { c.Vitals, c.Dead = Vitals{}, true }

// respawned is the MAG as a new host would have it.
func (m MAG) respawned() MAG {
	for _, attribute := range Attributes() {
		m = m.With(attribute, max(m.Score(attribute)-respawnLoss, 0))
	}
	return m
}

// Respawn replaces a dead character with a new host for the same MAG.
func (c *Character) Respawn(name string, kind Type, source *dice.Source, house rules.HouseRules) (rules.Report, error) {
	if err := kind.check(); err != nil {
		return rules.Report{}, err
	}
	if !c.Dead {
		return rules.Report{}, fmt.Errorf("%s is alive, so the MAG needs no new host", c.Name)
	}
	if guild := c.Type.Guild(); kind.Guild() != guild {
		return rules.Report{}, fmt.Errorf("this MAG bonds only with a %s", guild.Name())
	}
	host, outfit := recruit(name, kind, c.MAG.respawned(), source)
	if house.Option(respawnRule) == "kept" {
		for _, technique := range c.Techniques {
			if !host.Knows(technique) {
				host.Techniques = append(host.Techniques, technique)
			}
		}
		for _, h := range c.Homebrew {
			if _, is := h.Technique(); is {
				host.Homebrew = append(host.Homebrew, h)
			}
		}
	}
	*c = host
	return rules.Report{Title: fmt.Sprintf("The MAG bonds with %s, a %s", name, kind), Steps: []rules.Step{
		kit.Step("POW %d, DEF %d, MIND %d, DEX %d", c.MAG.POW, c.MAG.DEF, c.MAG.MIND, c.MAG.DEX), outfit,
	}}, nil
}
