package techarcana

import (
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	baseHealth          = 5
	deathAt             = -5
	woundsPerCarry      = 5
	resistDifficulty    = 6
	stabiliseDifficulty = 8
	severeHealedDaily   = 1
	hoursPerDay         = 24

	healthRule rules.Ref = "techarcana/wounds#health"
)

// A Severity is one of the three types of damage.
type Severity string

// The types of damage.
const (
	Minor    Severity = "minor"
	Moderate Severity = "moderate"
	Severe   Severity = "severe"
)

// Severities lists the types of damage, lightest first.
func Severities() []Severity { return []Severity{Minor, Moderate, Severe} }

// Wounds are the three counters.
type Wounds struct {
	Minor    int `json:"minor,omitempty"`
	Moderate int `json:"moderate,omitempty"`
	Severe   int `json:"severe,omitempty"`
}

// Of reads one counter.
func (w Wounds) Of(severity Severity) int { return *w.counter(severity) }

func (w *Wounds) counter(severity Severity) *int {
	switch severity {
	case Minor:
		return &w.Minor
	case Moderate:
		return &w.Moderate
	default:
		return &w.Severe
	}
}

// carry turns each full five of a counter into one of the next.
func (w *Wounds) carry() (steps []rules.Step) {
	order := Severities()
	for i, severity := range order[:2] {
		if carried := w.Of(severity) / woundsPerCarry; carried > 0 {
			*w.counter(severity) %= woundsPerCarry
			*w.counter(order[i+1]) += carried
			steps = append(steps, kit.Step("%d %s carry as %d %s", carried*woundsPerCarry, capital(severity), carried, capital(order[i+1])))
		}
	}
	return steps
}

// A State says whether a creature can still act.
type State string

// The states.
const (
	Conscious     State = "conscious"
	Incapacitated State = "incapacitated"
	Dead          State = "dead"
)

func stateAt(health int) State {
	switch {
	case health <= deathAt:
		return Dead
	case health <= 0:
		return Incapacitated
	default:
		return Conscious
	}
}

func maxHealth(endurance int) rules.Number {
	return rules.Total("Health", healthRule, part("", baseHealth), part(Endurance, endurance))
}

func healthLeft(endurance, severe int) rules.Number {
	return adjust(maxHealth(endurance), part("Severe", -severe))
}

type penalty struct{ difficulty, dice, actions int }

func penaltyAt(health int) penalty {
	switch {
	case health >= baseHealth:
		return penalty{}
	case health == 4:
		return penalty{difficulty: 1}
	case health == 3:
		return penalty{difficulty: 2}
	case health == 2:
		return penalty{difficulty: 2, dice: 1, actions: 1}
	default:
		return penalty{difficulty: 2, dice: 2, actions: 1}
	}
}

func resistPool(endurance int) Pool {
	return fixedPool("Stamina, to resist", "techarcana/wounds#resisting", part(Endurance, endurance), resistDifficulty)
}

// resist rolls Stamina against damage, where it can help, and returns what is left.
func resist(severity Severity, amount, endurance int, source *dice.Source) (int, []rules.Step) {
	if severity == Severe {
		return amount, []rules.Step{kit.Step("Severe damage cannot be resisted")}
	}
	if endurance == 0 {
		return amount, []rules.Step{kit.Step("With Endurance 0 there is no roll to resist")}
	}
	successes, steps := resistPool(endurance).roll(source)
	resisted := part("resisted", -successes)
	if severity == Moderate {
		resisted = part("half the successes", -halfUp(successes))
	}
	taken := adjust(rules.Total("Taken", "", part(capital(severity), amount)), resisted).Clamp(0, amount, "the minimum")
	steps[0].Text = "Stamina: " + steps[0].Text
	return taken.Value, []rules.Step{steps[0], explain(taken)}
}
