package ysgarth

import (
	"fmt"
	"math/big"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	roundShield  = 50
	legionShield = 150
	chestArea    = 40
	maxAreas     = 20
)

// The limits of sharing out Defense.
const (
	MaxFoes  = 4
	MaxShare = 100 // percent, against one foe
)

// defensePools holds the percentage of Defense to share out, against one foe and up.
var defensePools = [MaxFoes]int{100, 175, 250, 300}

func shieldCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "shield", Title: "Shield cover", Rule: "ysgarth/combat#shields",
		Summary: "Whether a shield covers the chosen body areas.",
		Inputs: []rules.Input{
			score("coverage", "Shield rating", roundShield),
			{Name: "areas", Label: "Body areas", Kind: rules.List, Max: MaxScore, MinItems: 1, MaxItems: maxAreas, Example: fmt.Sprint(chestArea)},
		},
		Outputs: []rules.Output{{Name: "fits", Label: "Covered"}, {Name: "left", Label: "Cover left"}},
		Run: func(call rules.Call) (rules.Result, error) {
			coverage, areas := call.Whole("coverage"), call.List("areas")
			left := coverage - dice.Sum(areas)
			return rules.Result{
				Values: map[string]any{"fits": left >= 0, "left": left},
				Steps:  []rules.Step{kit.Step("Shield %d − %s = %s", coverage, join(areas, " − "), numeral.Format(left))},
			}, nil
		},
	}
}

// Shares holds the percentage of Defense that a fighter turns on each of one to MaxFoes foes.
type Shares []int

// EvenShares spreads the whole pool over the foes, in steps of 5%, the first foes getting any odd steps.
func EvenShares(foes int) Shares {
	const grain = 5
	shares := make(Shares, foes)
	for i := range shares.Pool() / grain {
		shares[i%foes] += grain
	}
	return shares
}

// Pool is the percentage of Defense that there is to share out.
func (s Shares) Pool() int { return defensePools[len(s)-1] }

// Left is the part of the pool that no foe has. It is negative when too much is shared out.
func (s Shares) Left() int { return s.Pool() - dice.Sum(s) }

func (s Shares) check() error {
	if len(s) < 1 || len(s) > MaxFoes {
		return fmt.Errorf("a fighter faces 1 to %d foes, not %d", MaxFoes, len(s))
	}
	for i, share := range s {
		if share < 0 || share > MaxShare {
			return fmt.Errorf("foe %d has %d%%, but a share runs from 0%% to %d%%", i+1, share, MaxShare)
		}
	}
	if s.Left() < 0 {
		return fmt.Errorf("the shares add up to %d%%, but the pool is %d%%", dice.Sum(s), s.Pool())
	}
	return nil
}

// Give sets the share of one foe, counted from 0, if the rest of the pool allows it.
func (s Shares) Give(foe, share int) error {
	if foe < 0 || foe >= len(s) {
		return fmt.Errorf("there is no foe %d", foe+1)
	}
	if most := min(s[foe]+s.Left(), MaxShare); share < 0 || share > most {
		return fmt.Errorf("foe %d can have 0%% to %d%% of Defense, with the other shares as they are", foe+1, most)
	}
	s[foe] = share
	return nil
}

// Of gives a Defense or Attack rating against each foe.
func (s Shares) Of(rating int) []*big.Rat {
	ratings := make([]*big.Rat, len(s))
	for i, share := range s {
		ratings[i] = percentOf(rating, share)
	}
	return ratings
}

func outnumberedCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "outnumbered", Title: "Outnumbered", Rule: "ysgarth/combat#outnumbered",
		Summary: "Defense and Attack against each of up to four foes.",
		Inputs: []rules.Input{
			score("defense", "Defense", 70), score("attack", "Attack", 64),
			{
				Name: "shares", Label: "Share for each foe (%)", Kind: rules.List,
				Max: MaxScore, MinItems: 1, MaxItems: MaxFoes, Example: "100,75",
				Items: []string{"Foe 1", "Foe 2", "Foe 3", "Foe 4"},
			},
		},
		Outputs: []rules.Output{
			{Name: "pool", Label: "Pool (%)"}, {Name: "valid", Label: "Allowed"},
			{Name: "defense", Label: "Defense by foe"}, {Name: "attack", Label: "Attack by foe"},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			return outnumbered(call.Whole("defense"), call.Whole("attack"), call.List("shares")), nil
		},
	}
}

func outnumbered(defense, attack int, shares Shares) rules.Result {
	fault := shares.check()
	result := rules.Result{Values: map[string]any{"pool": shares.Pool(), "valid": fault == nil}}
	if fault != nil {
		result.Steps = []rules.Step{kit.Step("Not allowed: %v", fault)}
		return result
	}
	defenses, attacks := shares.Of(defense), shares.Of(attack)
	result.Values["defense"], result.Values["attack"] = defenses, attacks
	result.Steps = []rules.Step{kit.Step("%d%% of the pool of %d%% is shared out", dice.Sum(shares), shares.Pool())}
	for i, share := range shares {
		result.Steps = append(result.Steps, kit.Step("Foe %d: Defense %d × %d%% = %s, Attack %d × %[3]d%% = %[6]s",
			i+1, defense, share, decimal(defenses[i]), attack, decimal(attacks[i])))
	}
	return result
}
