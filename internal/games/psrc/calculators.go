package psrc

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

const maxParty = 24

func calculators() []rules.Calculator {
	return []rules.Calculator{
		statsCalculator(), attackCalculator(), attackOddsCalculator(), checkCalculator(), dropsCalculator(),
		feedCalculator(), learnCalculator(), armorCalculator(), payCalculator(), teleportCalculator(),
	}
}

func typeInput() rules.Input { return kit.Choice("type", "Type", Types(), Types()[0]) }

func levelsInput() rules.Input {
	return rules.Input{Name: "levels", Label: "Levels", Kind: rules.List, Max: MaxScore, MinItems: 1, MaxItems: maxParty, Example: "2, 2, 3"}
}

func key(name fmt.Stringer) string { return strings.ToLower(name.String()) }

// explain writes a number with its parts, as one line of working.
func explain(number rules.Number) rules.Step {
	terms := make([]string, len(number.Parts))
	for i, part := range number.Parts {
		if terms[i] = part.Label; part.Label == "" {
			terms[i] = fmt.Sprint(part.Value)
		}
	}
	return kit.Step("%s %d = %s", number.Name, number.Value, strings.Join(terms, " + "))
}

func statsCalculator() rules.Calculator {
	calculator := rules.Calculator{
		Name: "stats", Title: "Attributes", Summary: "A character's attributes, from type and MAG.", Rule: "psrc/characters#attributes",
		Inputs:  []rules.Input{typeInput()},
		Outputs: []rules.Output{{Name: "level", Label: "Level"}},
		Run: func(call rules.Call) (rules.Result, error) {
			c := Character{Type: Type(call.Choice("type"))}
			for _, attribute := range Attributes() {
				c.MAG = c.MAG.With(attribute, call.Whole(key(attribute)))
			}
			result := rules.Result{Values: map[string]any{"level": c.Level().Value}, Steps: []rules.Step{explain(c.Level())}}
			for _, stat := range Stats() {
				number := c.Stat(stat)
				result.Values[key(stat)] = number.Value
				result.Steps = append(result.Steps, explain(number))
			}
			return result, nil
		},
	}
	for _, attribute := range Attributes() {
		calculator.Inputs = append(calculator.Inputs, kit.Whole(key(attribute), attribute.String(), 0, MaxScore, startingScore))
	}
	for _, stat := range Stats() {
		calculator.Outputs = append(calculator.Outputs, rules.Output{Name: key(stat), Label: stat.String()})
	}
	return calculator
}

func dropsCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "drops", Title: "Drops", Summary: "The potions that a fight leaves.", Rule: "psrc/drops",
		Inputs:  []rules.Input{levelsInput()},
		Outputs: []rules.Output{{Name: "party_level", Label: "Party Level"}, {Name: "items", Label: "Potions", Rolled: true}},
		Run: func(call rules.Call) (rules.Result, error) {
			level := PartyLevel(call.List("levels"), call.House).Value
			items, report := RollDrops(level, call.Dice)
			return rules.Result{Values: map[string]any{"party_level": level, "items": items}, Steps: report.Steps}, nil
		},
	}
}

func feedCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "feed", Title: "Feeding a MAG", Summary: "Whether a potion raises a MAG attribute.", Rule: "psrc/mags#feeding",
		Inputs: []rules.Input{
			kit.Choice("item", "Potion", kit.Texts(potions[:], func(p Potion) string { return p.Name }), potions[0].Name),
			kit.Whole("value", "Attribute now", 0, MaxScore, 3),
		},
		Outputs: []rules.Output{
			{Name: "attribute", Label: "Attribute"}, {Name: "chance", Label: "Chance", Chance: true},
			{Name: "value", Label: "Attribute after", Rolled: true},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			potion, err := FindPotion(call.Choice("item"))
			if err != nil {
				return rules.Result{}, err
			}
			before := call.Whole("value")
			after, working := potion.feed(before, call.Dice)
			values := map[string]any{"attribute": potion.Feeds().String(), "chance": potion.feedChance(before), "value": after}
			return rules.Result{Values: values, Steps: []rules.Step{working}}, nil
		},
	}
}

func learnCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "learn", Title: "Learning a technique", Summary: "What a technique costs, and what it takes to learn.", Rule: "psrc/techniques#learning",
		Inputs: []rules.Input{
			kit.Choice("technique", "Technique", kit.Texts(techniques[:], func(t Technique) string { return t.Name }), techniques[0].Name),
			kit.Choice("guild", "Guild", Guilds(), Hunter),
		},
		Outputs: []rules.Output{
			{Name: "price", Label: "Price"}, {Name: "tp", Label: "TP to cast"},
			{Name: "mst", Label: "MST needed"}, {Name: "needs", Label: "Learn first"},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			technique, err := findTechnique(call.Choice("technique"))
			guild := Guild(call.Choice("guild"))
			price := technique.Price(guild)
			return rules.Result{
				Values: map[string]any{"price": price, "tp": technique.TP, "mst": technique.MST, "needs": technique.Needs},
				Steps: []rules.Step{kit.Step("%d TP × %s (%s) = %s meseta",
					technique.TP, numeral.Format(guildRules[guild].tuition), guild.Name(), numeral.Format(price))},
			}, err
		},
	}
}

func armorCalculator() rules.Calculator {
	var inputs []rules.Input
	for element, points := range StockArmor()[0].Resistances {
		name := Element(element).Resistance()
		inputs = append(inputs, kit.Whole(strings.ToLower(name), name, 0, MaxScore, points))
	}
	slot := kit.Choice("slot", "Slot", []GearKind{Frame, Barrier}, Frame)
	slot.Optional = true
	return rules.Calculator{
		Name: "armor", Title: "Made-to-order armour", Summary: "The price of a frame or barrier.", Rule: "psrc/equipment#armor",
		Inputs:  append(inputs, slot),
		Outputs: []rules.Output{{Name: "price", Label: "Price"}, {Name: "resale", Label: "Sells for"}},
		Run: func(call rules.Call) (rules.Result, error) {
			armor := Gear{Kind: GearKind(call.Choice("slot"))}
			for element := range armor.Resistances {
				armor.Resistances[element] = call.Whole(inputs[element].Name)
			}
			if most := armor.maxARM(call.House); armor.Resistances[Physical] > most {
				problem := fmt.Sprintf("is held to %d on a %s by the house rule “%s”", most, armor.Kind, armorCapRule.Title)
				return rules.Result{}, &rules.InputError{Input: "arm", Problem: problem}
			}
			return rules.Result{
				Values: map[string]any{"price": armor.Price(), "resale": armor.Resale()},
				Steps: []rules.Step{kit.Step("%s at %s meseta a point; it sells for %d%%",
					armor.Summary(), numeral.Format(armorPointPrice), resalePercent)},
			}, nil
		},
	}
}

func payCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "pay", Title: "Mission pay", Summary: "What a mission pays, and each member's share.", Rule: "psrc/missions#pay",
		Inputs: []rules.Input{
			levelsInput(), kit.Whole("trips", "Round trips", 1, MaxScore, 2),
			{Name: "completed", Label: "Levels at the end, if they differ", Kind: rules.List, Max: MaxScore, MaxItems: maxParty, Optional: true},
		},
		Outputs: []rules.Output{
			{Name: "commission", Label: "Commission"}, {Name: "pay", Label: "Pay"},
			{Name: "share", Label: "Each share"}, {Name: "purse", Label: "For the purse"},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			accepted, completed := call.List("levels"), call.List("completed")
			if len(completed) == 0 {
				completed = accepted
			}
			p := payment(accepted, completed, call.Whole("trips"), call.House)
			values := map[string]any{"commission": p.Commission, "pay": p.Pay, "share": p.Share, "purse": p.Rest}
			return rules.Result{Values: values, Steps: p.steps()}, nil
		},
	}
}

func teleportCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "teleport", Title: "Teleporting while DOWN", Summary: "Whether a DOWN character lives through the trip.", Rule: "psrc/death#teleporting",
		Inputs:  []rules.Input{typeInput()},
		Outputs: []rules.Output{{Name: "survives", Label: "Survives", Rolled: true}, {Name: "chance", Label: "Chance", Chance: true}},
		Run: func(call rules.Call) (rules.Result, error) {
			kind := Type(call.Choice("type"))
			survives, working := kind.teleport("The "+string(kind), call.Dice)
			values := map[string]any{"survives": survives, "chance": kind.TeleportChance()}
			return rules.Result{Values: values, Steps: []rules.Step{working}}, nil
		},
	}
}
