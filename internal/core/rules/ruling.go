package rules

import (
	"fmt"
	"strings"
)

// A Ruling is our decision where a book is silent or contradicts itself.
// One with options is a house rule, and its first option is the default.
type Ruling struct {
	ID, Title    string
	Text, Reason string
	Options      []Option
}

// An Option is one way to play a house rule.
type Option struct {
	ID, Text string
}

// HouseRules holds a table's chosen options for one game, by ruling id.
// The zero value plays every default.
type HouseRules map[string]string

// Option returns the id of the option in force for a house rule.
func (h HouseRules) Option(ruling Ruling) string {
	if chosen, ok := h[ruling.ID]; ok {
		return chosen
	}
	return ruling.Options[0].ID
}

// HouseRules checks choices, written in any letter case, against the game's rulings.
func (s System) HouseRules(choices map[string]string) (HouseRules, error) {
	house := HouseRules{}
	for id, choice := range choices {
		ruling, err := s.houseRule(id)
		if err != nil {
			return nil, err
		}
		options := make([]string, len(ruling.Options))
		for i, option := range ruling.Options {
			options[i] = option.ID
		}
		if house[ruling.ID], err = choose(choice, options); err != nil {
			return nil, fmt.Errorf("the house rule %s %w", ruling.ID, err)
		}
	}
	return house, nil
}

func (s System) houseRule(id string) (Ruling, error) {
	var ids []string
	for _, ruling := range s.Rulings {
		if len(ruling.Options) == 0 {
			continue
		}
		if strings.EqualFold(ruling.ID, id) {
			return ruling, nil
		}
		ids = append(ids, ruling.ID)
	}
	if ids == nil {
		return Ruling{}, fmt.Errorf("%s has no house rules, so “%s” cannot be set", s.ID, id)
	}
	return Ruling{}, fmt.Errorf("%s has no house rule “%s”; it has %s", s.ID, id, strings.Join(ids, ", "))
}
