package ysgarth

import (
	"fmt"

	"github.com/tableside/tableside/internal/core/rules"
)

func rulings() []rules.Ruling {
	return []rules.Ruling{
		{
			ID: "four-foes", Title: "The pool against four foes",
			Text:   fmt.Sprintf("A fighter who faces four foes has %d%% of Defense to share out.", defensePools[MaxFoes-1]),
			Reason: "The rule breaks off after three foes. Both splits in the book's example come to this figure.",
		},
		{
			ID: "share-cap", Title: "The most against one foe",
			Text:   fmt.Sprintf("No single foe can be given more than %d%% of Defense.", MaxShare),
			Reason: "The sentence that would set a cap is lost, and the book's example never goes above this one.",
		},
		{
			ID: "bargaining", Title: "The best price for used gear",
			Text:   fmt.Sprintf("Bargaining can lift an offer to %d%% of the price when new.", bargainPercent),
			Reason: "Only the first digit of the figure can be read. This is the reading that is higher than the usual offer and still below the full price.",
		},
		{
			ID: "group-size", Title: "Characteristics in a group",
			Text: fmt.Sprintf("Three or more maximums are taken as the whole group. One or two cannot be, so they are filled out with %d to a group of %d.",
				usualMaximum, usualGroup),
			Reason: "The list of characteristics is lost. Four is the fewest for which a group's highest three and lowest three can differ.",
		},
		{
			ID: "fractions", Title: "Fractions",
			Text:   "Results keep their fractions. Round them as your own copy says.",
			Reason: "No page that we can read gives a way to round.",
		},
	}
}
