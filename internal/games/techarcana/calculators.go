package techarcana

import (
	"fmt"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

func statsCalculator() rules.Calculator {
	outputs := []rules.Output{
		{Name: "health", Label: "Health"},
		{Name: "actions", Label: "Actions a round"},
		{Name: "reach", Label: "Reach, in feet"},
		{Name: "move", Label: "Move, in feet"},
		{Name: "initiative", Label: "Initiative bonus"},
	}
	return rules.Calculator{
		Name: "stats", Title: "Derived numbers", Summary: "Health, actions, reach, move and the initiative bonus.",
		Rule: "techarcana/characters#derived-numbers",
		Inputs: []rules.Input{
			kit.Choice("size", "Size", Sizes(), Medium),
			level("agility", Agility, 2), level("endurance", Endurance, 2), level("awareness", Awareness, 2),
		},
		Outputs: outputs,
		Run: func(in rules.Call) (rules.Result, error) {
			size, agility, health := Size(in.Choice("size")), in.Whole("agility"), maxHealth(in.Whole("endurance"))
			return explained(outputs, health, actionsPerRound(agility, health.Value), size.Reach(), size.Move(),
				initiativeBonus(in.Whole("awareness"), agility)), nil
		},
	}
}

func poolOutputs() []rules.Output {
	return []rules.Output{
		{Name: "dice", Label: "Dice"},
		{Name: "difficulty", Label: "Difficulty"},
		{Name: "chance", Label: "Half success or better", Chance: true},
		{Name: "chance_full", Label: "Full success or better", Chance: true},
		{Name: "chance_exceptional", Label: "Exceptional success", Chance: true},
		{Name: "successes", Label: "Successes", Rolled: true},
	}
}

func poolResult(pool Pool, in rules.Call) rules.Result {
	successes, steps := pool.roll(in.Dice)
	steps[0].Text = grade(successes) + ": " + steps[0].Text
	return rules.Result{Steps: steps, Values: map[string]any{
		"dice": pool.Dice.Value, "difficulty": pool.Difficulty.Value, "successes": successes,
		"chance": pool.Chance(Half), "chance_full": pool.Chance(Full), "chance_exceptional": pool.Chance(Exceptional),
	}}
}

func rollCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "roll", Title: "Roll a pool", Summary: "A pool's dice, difficulty, chances and successes.", Rule: poolRule,
		Inputs: []rules.Input{
			level("ability", "Ability", 3), level("capability", "Capability", 2),
			kit.Choice("target", "Target's size", Sizes(), Medium),
			level("focus", "Actions of focus", 0),
			kit.Whole("health", "Health left", 1, baseHealth+MaxLevel, baseHealth),
		},
		Outputs: poolOutputs(),
		Run: func(in rules.Call) (rules.Result, error) {
			how := Circumstances{Target: Size(in.Choice("target")), Focus: in.Whole("focus")}
			pool := taskPool(part("Ability", in.Whole("ability")), part("Capability", in.Whole("capability")), how, in.Whole("health"))
			return poolResult(pool, in), nil
		},
	}
}

func damageCalculator() rules.Calculator {
	outputs := []rules.Output{{Name: "damage", Label: "Damage"}}
	return rules.Calculator{
		Name: "damage", Title: "Damage of a hit", Summary: "A weapon's damage, once the attack's successes are counted.",
		Rule:    "techarcana/combat#attacking",
		Inputs:  []rules.Input{kit.Whole("rolled", "Damage rolled", 0, MaxAmount, 5), kit.Whole("successes", "Successes", 0, MaxSuccesses, Half)},
		Outputs: outputs,
		Run: func(in rules.Call) (rules.Result, error) {
			return explained(outputs, damageDealt(in.Whole("rolled"), in.Whole("successes"))), nil
		},
	}
}

func resistCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "resist", Title: "Resist damage", Summary: "The damage that is left after a Stamina roll.",
		Rule: "techarcana/wounds#resisting",
		Inputs: []rules.Input{
			kit.Choice("type", "Type of damage", Severities(), Minor), kit.Whole("amount", "Damage", 0, MaxAmount, 4), level("endurance", Endurance, 3),
		},
		Outputs: []rules.Output{{Name: "taken", Label: "Damage taken", Rolled: true}},
		Run: func(in rules.Call) (rules.Result, error) {
			taken, steps := resist(Severity(in.Choice("type")), in.Whole("amount"), in.Whole("endurance"), in.Dice)
			return rules.Result{Values: map[string]any{"taken": taken}, Steps: steps}, nil
		},
	}
}

func woundsCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "wounds", Title: "Wounds and health", Summary: "The counters after carrying, the health left, and the penalties.",
		Rule: "techarcana/wounds#wound-counters",
		Inputs: []rules.Input{
			level("endurance", Endurance, 2), kit.Whole("minor", "Minor", 0, MaxAmount, 7),
			kit.Whole("moderate", "Moderate", 0, MaxAmount, 4), kit.Whole("severe", "Severe", 0, MaxAmount, 2),
		},
		Outputs: []rules.Output{
			{Name: "minor", Label: "Minor"},
			{Name: "moderate", Label: "Moderate"},
			{Name: "severe", Label: "Severe"},
			{Name: "health", Label: "Health"},
			{Name: "state", Label: "State"},
			{Name: "difficulty_added", Label: "Difficulty added"},
			{Name: "dice_lost", Label: "Dice lost"},
			{Name: "actions_lost", Label: "Actions lost"},
		},
		Run: func(in rules.Call) (rules.Result, error) {
			wounds := Wounds{in.Whole("minor"), in.Whole("moderate"), in.Whole("severe")}
			steps := wounds.carry()
			health := healthLeft(in.Whole("endurance"), wounds.Severe)
			state := stateAt(health.Value)
			values := map[string]any{
				"minor": wounds.Minor, "moderate": wounds.Moderate, "severe": wounds.Severe, "health": health.Value, "state": string(state),
			}
			if hurt := penaltyAt(health.Value); state == Conscious {
				values["difficulty_added"], values["dice_lost"], values["actions_lost"] = hurt.difficulty, hurt.dice, hurt.actions
			}
			return rules.Result{Values: values, Steps: append(steps, explain(health))}, nil
		},
	}
}

func xpCalculator() rules.Calculator {
	outputs := []rules.Output{{Name: "cost", Label: "Cost in experience"}}
	return rules.Calculator{
		Name: "xp", Title: "Cost of levels", Summary: "The experience that it takes to go from one level to another.", Rule: costRule,
		Inputs: []rules.Input{
			kit.Choice("kind", "What to raise", append(Kinds(), willpower), Ability), level("from", "From level", 2), level("to", "To level", 4),
		},
		Outputs: outputs,
		Run: func(in rules.Call) (rules.Result, error) {
			from, to := in.Whole("from"), in.Whole("to")
			if to < from {
				return rules.Result{}, &rules.InputError{Input: "to", Problem: fmt.Sprintf("must be at least the starting level, %d", from)}
			}
			return explained(outputs, raiseCost(Kind(in.Choice("kind")), from, to)), nil
		},
	}
}

func notorietyCalculator() rules.Calculator {
	outputs := []rules.Output{{Name: "level", Label: "Notoriety"}}
	return rules.Calculator{
		Name: "notoriety", Title: "Notoriety", Summary: "The level of Notoriety that experience brings.", Rule: notorietyRule,
		Inputs:  []rules.Input{kit.Whole("xp", "Experience earned", 0, MaxExperience, 130)},
		Outputs: outputs,
		Run: func(in rules.Call) (rules.Result, error) {
			return explained(outputs, notoriety(in.Whole("xp"))), nil
		},
	}
}

func castCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "cast", Title: "Cast a spell", Summary: "A casting roll's dice, difficulty, chances and successes.", Rule: castingRule,
		Inputs: []rules.Input{
			level("intelligence", Intelligence, 3), kit.Whole("lore", ArcaneLore, 0, loreRanks, 2),
			kit.Choice("presence", "Presence of the element", Presences(), "none"),
		},
		Outputs: poolOutputs(),
		Run: func(in rules.Call) (rules.Result, error) {
			how := Circumstances{Presence: Presence(in.Choice("presence"))}
			return poolResult(castPool("to cast", in.Whole("intelligence"), in.Whole("lore"), how, baseHealth), in), nil
		},
	}
}

func elementsCalculator() rules.Calculator {
	inputs := []rules.Input{kit.Choice("element", "Caster's element", Elements(), Fire), kit.Choice("condition", "Condition", Conditions(), Apex)}
	var outputs []rules.Output
	for i, element := range Elements() {
		inputs = append(inputs, kit.Whole(string(element), capital(element)+" allotted", 0, MaxAllotment, len(Elements())-i))
		outputs = append(outputs, rules.Output{Name: string(element), Label: capital(element)})
	}
	return rules.Calculator{
		Name: "elements", Title: "Elemental scores", Summary: "An allotment, with the caster's disposition applied.", Rule: elementsRule,
		Inputs: inputs, Outputs: outputs,
		Run: func(in rules.Call) (rules.Result, error) {
			magic := Magic{Element: Element(in.Choice("element")), Condition: Condition(in.Choice("condition"))}
			var scores []rules.Number
			for _, element := range Elements() {
				magic.Allot(element, in.Whole(string(element)))
				scores = append(scores, magic.Score(element))
			}
			return explained(outputs, scores...), nil
		},
	}
}
