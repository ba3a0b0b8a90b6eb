package techarcana

import "github.com/tableside/tableside/internal/core/rules"

var racialPoints = rules.Ruling{
	ID: "racial-points", Title: "The Xeluios Goraganthor's bonus points",
	Text:   "How many extra Ability points the race places in Physical.",
	Reason: "The race's entry gives one number and the worked example beside it gives another. We take the entry as the rule.",
	Options: []rules.Option{
		{ID: "2", Text: "Two points, as the entry says"},
		{ID: "3", Text: "Three points, as the example says"},
	},
}

var rulings = []rules.Ruling{
	racialPoints,
	{
		ID: "named-traits", Title: "Where the named traits belong",
		Text: "Awareness, Intelligence and Resolve are Mental Abilities. Manipulation is a Social Capability, and Arcane Lore a Mental one. " +
			"If your book files one elsewhere, add a trait of that name and it moves.",
		Reason: "The excerpt places only the three Physical Abilities. It rolls Resolve with Manipulation, and Intelligence with Arcane Lore, " +
			"so each pair must hold one of each kind.",
	},
	{
		ID: "boosts", Title: "What a boost changes",
		Text: "Health, actions and initiative follow a boosted Ability, and drop back with it. A boost cannot be started again while it lasts, " +
			"and does not raise the price of the next level.",
		Reason: "The book adds the point to the Abilities themselves, and says nothing of stacking.",
	},
	{
		ID: "pool", Title: "What goes into a pool",
		Text: "Roll a d10 for each level of the Ability and of the Capability, and never fewer than one. A die succeeds if it reaches the difficulty.",
		Reason: "The excerpt never defines the ordinary roll. Its persuasion example and its casting rule both add two traits, " +
			"and the d10 is the only die it names.",
	},
	{
		ID: "difficulty-range", Title: "The range of a difficulty",
		Text:   "Once every modifier is counted, a difficulty is held within 2 to 10.",
		Reason: "Outside that range a d10 could not fail, or could not succeed.",
	},
	{
		ID: "half-damage", Title: "Halving damage",
		Text:   "A half success deals half the damage, rounded up.",
		Reason: "The book does not round here, and rounds up the only other time that it halves.",
	},
	{
		ID: "ties", Title: "Tied initiative",
		Text:   "Those who tie still take separate turns. The higher bonus goes first, then whoever joined first, and the GM may reorder anyone.",
		Reason: "The book does not break ties.",
	},
	{
		ID: "counters", Title: "Keeping count of wounds",
		Text:   "Minor, Moderate and Severe each have a counter. Five on one are wiped and become one on the next. Health is its maximum less Severe.",
		Reason: "The book gives the exchange rate, and measures only Severe against health, but does not say how to keep the tally.",
	},
	{
		ID: "penalties", Title: "How wound penalties combine",
		Text: "Keep the worst penalty of each kind, so +2 difficulty still holds at health 2 and 1. Actions never fall below 1. " +
			"Penalties apply to casting, but not to resisting, stabilising or Willpower rolls.",
		Reason: "Read row by row, the chart would make tasks easier at health 2 than at 3. It speaks of actions, and those three rolls are none.",
	},
	{
		ID: "stamina", Title: "Stamina",
		Text:   "Stamina is Endurance.",
		Reason: "The rules for resisting and healing use a Stamina that appears nowhere else, and Endurance is the Ability that fits.",
	},
	{
		ID: "resisting", Title: "What a Stamina roll takes off",
		Text:   "Each success cancels one Minor. Against Moderate, half the successes count, rounded up. With Endurance 0 nothing is rolled.",
		Reason: "The book says that the roll reduces Minor damage, and Moderate by half, but not by how much or half of what.",
	},
	{
		ID: "stabilising", Title: "Stabilising",
		Text: "One success stabilises, and a failure may be tried again next round. The roll has at least one die. " +
			"A new Severe wound calls for a new roll.",
		Reason: "The book gives the roll and its difficulty, and neither the successes that it needs nor what a failure costs.",
	},
	{
		ID: "healing", Title: "Healing side by side",
		Text:   "The three counters heal at the same time, so a day also brings 24 hours of Minor healing. A wound that has carried heals as its new type.",
		Reason: "The book gives each type a rate, and no order among them.",
	},
	{
		ID: "willpower-roll", Title: "The Willpower roll",
		Text:   "Spend a point, and roll as many dice as your Willpower rating, at difficulty 8. Points already spent do not shrink the roll.",
		Reason: "The book's example rolls a Willpower of 3 and names no difficulty, so we use the standard one.",
	},
	{
		ID: "first-level", Title: "The price of a first level",
		Text:   "Going from 0 to 1 costs 2, for an Ability as for a Capability.",
		Reason: "The book gives that price for anything not yet held, then speaks only of Capabilities. The usual formula would make it free.",
	},
	{
		ID: "notoriety", Title: "Which experience counts for Notoriety",
		Text:   "All the experience that you have earned, spent or not.",
		Reason: "Otherwise training would make you less famous.",
	},
	{
		ID: "opposites", Title: "Opposed elements",
		Text:   "Fire opposes water, and earth opposes wind.",
		Reason: "The book's example sets fire against water, which leaves the other two.",
	},
	{
		ID: "disposition", Title: "Applying the disposition",
		Text:   "The disposition applies once, whatever your rank, and takes no element below 0.",
		Reason: "The book calls it a starting disposition, and shows it only at the first rank.",
	},
	{
		ID: "casting", Title: "Casting, step by step",
		Text: "A spell's cost is paid whether or not the roll succeeds. Its successes are read like any others, for damage too. " +
			"Focus and the target's size do not change its difficulty. In a fight, its casting actions may run on into the next round, " +
			"but any other action in between starts them again.",
		Reason: "The book gives casting a difficulty and modifiers of its own, and spends the focusing on the casting actions. It is silent on the rest.",
	},
}
