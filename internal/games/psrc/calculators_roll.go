package psrc

import (
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// maxTerm bounds a typed bonus or target, above any that a MAG, armour and effects can add up to.
const maxTerm = 500

func strikeInputs() []rules.Input {
	return []rules.Input{
		kit.Whole("accuracy", "ATA or MST", 0, maxTerm, 2),
		{Name: "prepared", Label: "Prepared", Kind: rules.Switch},
		kit.Whole("evp", "Target's EVP", 0, maxTerm, 11),
		kit.Whole("lck", "LCK", 0, maxTerm, 1),
		kit.Whole("dice", "Damage dice", 1, MaxDice, 1),
		kit.Whole("bonus", "Damage bonus", -maxTerm, maxTerm, 3),
		kit.Whole("reduction", "DFP + ARM, or resistance", 0, maxTerm, 1),
		{Name: "cold", Label: "Target is COLD", Kind: rules.Switch},
		{Name: "doubled", Label: "Lightning technique on an Android", Kind: rules.Switch},
		{Name: "burn", Label: "The dice are a fire technique's burn", Kind: rules.Switch},
	}
}

func typedStrike(call rules.Call) strike {
	return strike{
		aim: actionRoll{label: "accuracy", bonus: call.Whole("accuracy"), prepared: call.Switch("prepared"), target: call.Whole("evp")},
		lck: call.Whole("lck"), plain: call.Switch("burn") && plainBurns(call.House),
		harm: harm{
			dice: call.Whole("dice"), bonus: call.Whole("bonus"), reduction: call.Whole("reduction"),
			doubled: call.Switch("doubled"), cold: call.Switch("cold"), bonusLabel: "bonus", reductionLabel: "reduction",
		},
	}
}

func attackCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "attack", Title: "An attack", Summary: "Roll to hit, to lock on and for damage.", Rule: "psrc/combat#attacking",
		Inputs: strikeInputs(),
		Outputs: []rules.Output{
			{Name: "total", Label: "Attack roll", Rolled: true}, {Name: "hit", Label: "Hit", Rolled: true},
			{Name: "critical", Label: "Lock-on", Rolled: true}, {Name: "damage", Label: "Damage", Rolled: true},
			{Name: "chance", Label: "Chance to hit", Chance: true},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			attack := typedStrike(call)
			result := attack.shoot(call.Dice, "to hit")
			steps, damage := attack.steps(result, ""), 0
			if result.hit {
				faces := roll(call.Dice, attack.dice(result.critical), "damage")
				damage = attack.harm.damage(dice.Sum(faces))
				steps = append(steps, rules.Step{Faces: faces, Text: attack.harm.working(faces)})
			}
			return rules.Result{Steps: steps, Values: map[string]any{
				"total": attack.aim.total(result.aimFaces), "hit": result.hit, "critical": result.critical, "damage": damage,
				"chance": attack.aim.chance(),
			}}, nil
		},
	}
}

func attackOddsCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "attack-odds", Title: "An attack's odds", Summary: "The exact chances of an attack, and its mean damage.", Rule: "psrc/combat#attacking",
		Inputs: strikeInputs(),
		Outputs: []rules.Output{
			{Name: "hit", Label: "Hit", Chance: true}, {Name: "critical", Label: "Lock-on", Chance: true},
			{Name: "damage", Label: "Mean damage, misses included"},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			attack := typedStrike(call)
			odds, needed := attack.odds(), attack.aim.needed()
			lockOn := kit.Step("A lock-on needs %s on that roll, and then %s on another",
				numeral.Format(needed+lockOnMargin), numeral.Format(attack.lockOn().needed()))
			if attack.plain {
				lockOn.Text = "By the house rule, a lock-on adds nothing to a burn"
			}
			return rules.Result{
				Values: map[string]any{"hit": odds.Hit, "critical": odds.LockOn, "damage": odds.Damage},
				Steps:  []rules.Step{kit.Step("A hit needs %s on %dd", numeral.Format(needed), actionDice), lockOn},
			}, nil
		},
	}
}

func checkCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "check", Title: "A task", Summary: "Roll the dice and an attribute against a difficulty.", Rule: "psrc/tasks",
		Inputs: []rules.Input{kit.Whole("bonus", "Attribute and modifiers", -maxTerm, maxTerm, 2), kit.Whole("difficulty", "Difficulty", 0, maxTerm, 11)},
		Outputs: []rules.Output{
			{Name: "total", Label: "Total", Rolled: true}, {Name: "success", Label: "Success", Rolled: true},
			{Name: "chance", Label: "Chance", Chance: true},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			action := actionRoll{label: "bonus", bonus: call.Whole("bonus"), target: call.Whole("difficulty")}
			faces := roll(call.Dice, actionDice, "task")
			total := action.total(faces)
			return rules.Result{
				Values: map[string]any{"total": total, "success": total >= action.target, "chance": action.chance()},
				Steps:  []rules.Step{{Faces: faces, Text: action.working(faces)}},
			}, nil
		},
	}
}
