package techarcana

import (
	"fmt"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/rules/dice"
)

// A Weapon names the traits that it rolls, and its damage.
type Weapon struct {
	Entry
	Ability    string `json:"ability"`
	Capability string `json:"capability,omitempty"`
	// AbilityID and CapabilityID, if set, say which traits those are, whatever they come to be called.
	AbilityID    string `json:"abilityID,omitempty"`
	CapabilityID string `json:"capabilityID,omitempty"`
	Damage       Damage `json:"damage"`
}

// Damage is what a weapon or a spell deals.
type Damage struct {
	// Roll is dice notation or a plain number, and empty for no damage.
	Roll     string   `json:"roll,omitempty"`
	Severity Severity `json:"severity"`
}

// String reads "2d6 Moderate", and is empty for no damage.
func (d Damage) String() string {
	if d.Roll == "" {
		return ""
	}
	return d.Roll + " " + capital(d.Severity)
}

// Check reports an impossible value.
func (d Damage) Check() error {
	if d.Roll != "" {
		if _, err := dice.Parse(d.Roll); err != nil {
			return fmt.Errorf("the damage is neither dice nor a number: %w", err)
		}
	}
	return oneOf("the type of damage", d.Severity, Severities())
}

// AttackPool is the roll to hit with a weapon.
func (c *Character) AttackPool(weapon Weapon, how Circumstances) Pool {
	pool := c.TaskPool(weapon.Ability, weapon.Capability, how)
	pool.Name = weapon.Name
	return pool
}

// Attack rolls to hit, and then damage. That goes to the target, which may be nil.
func (c *Character) Attack(weapon Weapon, target *Character, how Circumstances, source *dice.Source) (fight.Event, error) {
	return c.strike(c.AttackPool(weapon, how), weapon.Damage, target, how, source)
}

func (c *Character) strike(pool Pool, damage Damage, target *Character, how Circumstances, source *dice.Source) (fight.Event, error) {
	event, err := c.act(pool, how, source)
	if event.Kind = struck; err != nil || event.Number < Half || damage.Roll == "" {
		return event, err
	}
	expr, err := dice.Parse(damage.Roll)
	if err != nil {
		return fight.Event{}, err
	}
	roll := expr.Roll(source)
	dealt := damageDealt(min(max(roll.Total, 0), MaxAmount), event.Number)
	dealt.Parts[0].Label = damage.Roll
	if len(roll.Terms) == 0 {
		dealt.Parts[0].Label = ""
	}
	working := explain(dealt)
	working.Label = "damage"
	for _, term := range roll.Terms {
		for _, die := range term.Dice {
			working.Faces = append(working.Faces, die.Value)
		}
	}
	event.Steps = append(event.Steps, working)
	event.Effects = []fight.Effect{{Kind: fight.Harmed, What: string(damage.Severity), Amount: dealt.Value}}
	if target != nil {
		hurt := target.TakeDamage(damage.Severity, dealt.Value, source)
		event.Effects, event.Steps = hurt.Effects, append(event.Steps, hurt.Steps...)
	}
	return event, nil
}
