package psrc

import (
	"fmt"

	"github.com/tableside/tableside/internal/core/rules"
)

// The house rules. The first option of each is the default.
var (
	initiativeRule = rules.Ruling{
		ID: "initiative", Title: "Initiative",
		Text:   "The players act first in every round, unless the table prefers to roll.",
		Reason: "The combat chapter gives the players the first turn, but the example of play and the fire techniques speak of rolling.",
		Options: []rules.Option{
			{ID: "players-first", Text: "The players always act first"},
			{ID: "rolled", Text: "Each side rolls " + diceText(actionDice) + " every round, and the players win ties"},
		},
	}
	partyLevelRule = rules.Ruling{
		ID: "party-level", Title: "Rounding Party Level",
		Text:   "Party Level is the average level of the living, rounded down, and never below 1.",
		Reason: "The book asks for an average without saying how to round it. It drops fractions elsewhere, and no drop table serves level 0.",
		Options: []rules.Option{
			{ID: "down", Text: "Round down"},
			{ID: "nearest", Text: "Round to the nearest, halves up"},
		},
	}
	commissionRule = rules.Ruling{
		ID: "commission", Title: "When the commission is set",
		Text:   "The commission follows Party Level on the day the mission is accepted. Shares round down, and the rest stays in a party purse. A job done without leaving the ship pays as one trip.",
		Reason: "Levels can rise during a mission. The book calls the fee predetermined, leaves its division to the party, and counts trips from one.",
		Options: []rules.Option{
			{ID: "accepted", Text: "Party Level when the mission is accepted"},
			{ID: "completed", Text: "Party Level when the mission is completed"},
		},
	}
	hotCriticalRule = rules.Ruling{
		ID: "hot-critical", Title: "Lock-on with fire",
		Text:   "A lock-on with a fire technique doubles the dice of every burn. It never doubles COLD, Zalure or Jellen.",
		Reason: "A lock-on doubles damage dice, and a burn is damage that comes late. The dice of the other three are not damage at all.",
		Options: []rules.Option{
			{ID: "double", Text: "A lock-on doubles the burn dice"},
			{ID: "plain", Text: "A lock-on leaves the burn dice as they are"},
		},
	}
	respawnRule = rules.Ruling{
		ID: "respawn-techniques", Title: "Techniques after a respawn",
		Text:   "A new host starts with a fresh kit, and without the old host's techniques.",
		Reason: "The book passes on the MAG's memories, but is silent on belongings and on training that was paid for.",
		Options: []rules.Option{
			{ID: "lost", Text: "Techniques are lost"},
			{ID: "kept", Text: "Techniques are kept"},
		},
	}
	armorCapRule = rules.Ruling{
		ID: "armor-cap", Title: "A cap on ARM",
		Text:   "Made-to-order armour may have as much ARM as its buyer can pay for.",
		Reason: "The book prices any mix of points and sets no limit, though nothing in its lists passes the Triframe and Tribarrier.",
		Options: []rules.Option{
			{ID: "none", Text: "No cap"},
			{ID: "printed", Text: fmt.Sprintf("ARM is held to %d on a frame and %d on a barrier", armorRules[Frame].arm[2], armorRules[Barrier].arm[2])},
		},
	}
)

func rulings() []rules.Ruling {
	return []rules.Ruling{
		{
			ID: "starting-weapon", Title: "The starting weapon",
			Text:   "A new character has the Energy Blade, Energy Gun or Fire Wand, and may use it whatever the attribute.",
			Reason: "The prose promises a saber and a pistol, but the table beside it lists these three. A new character could not wield a Saber, and a respawned one may have an attribute of 0.",
		},
		{
			ID: "weapon-requirement", Title: "A weapon's requirement",
			Text:   "A requirement is checked when the weapon is equipped, without timed effects.",
			Reason: "The book does not say when to check. This way Jellen disarms no one, and Shifta lends no one a better weapon.",
		},
		initiativeRule, partyLevelRule, commissionRule,
		{
			ID: "countdown", Title: "When effects count down",
			Text:   "HOT burns, and counts down, as each round starts. Other effects count down as their bearer's turn ends, but not in the turn in which they were cast. Between fights they keep their count until the GM clears them.",
			Reason: "The book measures effects in turns, and gives a moment only for the burn. Counting the bearer's turns gives every effect its full length.",
		},
		hotCriticalRule,
		{
			ID: "stacking", Title: "Casting an effect again",
			Text:   "A second casting keeps the stronger amount and the longer time. Different effects add, and the floor of 0 applies to their sum.",
			Reason: "The book forbids stacking without saying which casting stands, or how opposite effects meet.",
		},
		{
			ID: "cold-actions", Title: "Acting while COLD",
			Text:   "A COLD character cannot cast an attack, try an Athletic task, feed the MAG or use an item unaided. Techniques that take no attack roll still work, and the GM judges other tasks.",
			Reason: "The book stops the frozen from moving and attacking, and has the MAG step in when an effect keeps a potion out of reach.",
		},
		{
			ID: "fenes", Title: "What a fene shortens",
			Text:   "A fene is rolled once, and that roll shortens each effect that the player picks.",
			Reason: "The book counts Deband and Shifta among the effects that a fene shortens, and no one would drink it to lose those.",
		},
		{
			ID: "maximums", Title: "When a maximum rises",
			Text:   "Current HP and TP stay as they are when their maximum rises, and nothing restores them past it.",
			Reason: "The book caps only Resta in so many words, and does not count feeding a MAG among the ways to recover.",
		},
		{
			ID: "potions", Title: "Using and trading potions",
			Text:   "Using a potion, on oneself or an ally, takes the action. The shop neither sells nor buys potions.",
			Reason: "A potion from the MAG costs the turn, so one by hand should too. The book gives potions no price.",
		},
		{
			ID: "casting", Title: "Resolving a technique",
			Text:   "TP is spent even on a miss. Each target is resolved in full before the next. The lock-on roll is skipped where it could change nothing.",
			Reason: "The book charges TP for performing a technique, not for landing it. A fixed order lets real dice be entered as they fall.",
		},
		{
			ID: "technique-damage", Title: "Damage from techniques",
			Text:   "A damage technique adds no bonus. Lightning is doubled on an Android before it is halved for COLD.",
			Reason: "The book adds MST only to wands, canes and rods. It puts both steps before resistance, but not in an order.",
		},
		{
			ID: "monsters", Title: "Monsters' numbers",
			Text:   "Monsters spend no TP. Shifta and Jellen change a monster's damage bonus as they would ATP.",
			Reason: "The book has no monsters, and a GM who runs six at once has enough to count.",
		},
		respawnRule, armorCapRule,
	}
}
