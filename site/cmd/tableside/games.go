package main

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games"
)

func (a calcCommand) listGames(c console) error {
	names := map[string][]string{}
	for _, system := range games.All() {
		for _, calculator := range system.Calculators {
			names[system.ID] = append(names[system.ID], calculator.Name)
		}
	}
	if a.JSON {
		return c.printJSON(map[string]any{"games": names})
	}
	for _, system := range games.All() {
		fmt.Fprintf(c.out, "%s: %s\n  %s\n\n", system.ID, system.Name, strings.Join(names[system.ID], ", "))
	}
	fmt.Fprintln(c.out, "For inputs and house rules: tableside calc GAME")
	return nil
}

func (a calcCommand) listCalculators(c console, system rules.System) error {
	if a.JSON {
		return c.printJSON(catalogue(system))
	}
	table := columns(c.out)
	fmt.Fprintln(table, system.Name)
	for _, calculator := range system.Calculators {
		fmt.Fprintf(table, "\n%s: %s\n", calculator.Name, calculator.Summary)
		for _, in := range calculator.Inputs {
			fmt.Fprintf(table, "  %s\t%s: %s\n", in.Name, in.Label, accepts(in))
		}
	}
	for _, ruling := range system.Rulings {
		for i, option := range ruling.Options {
			if i == 0 {
				fmt.Fprintf(table, "\nHouse rule: %s\n", ruling.Title)
				option.Text += " (default)"
			}
			fmt.Fprintf(table, "  --rule %s=%s\t%s\n", ruling.ID, option.ID, option.Text)
		}
	}
	return table.Flush()
}

// catalogue gives what each calculator's inputs accept, and each house rule's options.
func catalogue(system rules.System) map[string]any {
	calculators := map[string]map[string]string{}
	for _, calculator := range system.Calculators {
		calculators[calculator.Name] = map[string]string{}
		for _, in := range calculator.Inputs {
			calculators[calculator.Name][in.Name] = accepts(in)
		}
	}
	house := map[string][]string{}
	for _, ruling := range system.Rulings {
		for _, option := range ruling.Options {
			house[ruling.ID] = append(house[ruling.ID], option.ID)
		}
	}
	return map[string]any{"calculators": calculators, "rules": house}
}

func accepts(in rules.Input) string {
	if in.Optional && in.Example != "" {
		return in.Accepts() + " (" + in.Example + " if left out)"
	}
	return in.Accepts()
}
