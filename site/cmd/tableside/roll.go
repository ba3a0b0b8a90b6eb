package main

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/dice"
)

type expression struct {
	Expr []string `arg:"" optional:"" sep:"none" help:"Dice notation. Quote it if it holds any of ( ) < > * ! #, which a shell takes for its own."`
}

func (e expression) parse() (*dice.Expr, error) { return dice.Parse(strings.Join(e.Expr, " ")) }

type rollCommand struct {
	expression
	diceFlags
	jsonFlag
}

func (rollCommand) Help() string {
	return `Examples:

	tableside roll 3d+2 vs 15
	tableside roll 4d6kh3 --faces 1,5,3,6
	tableside roll '5d10!cs>=8' --seed 7 --json`
}

func (r rollCommand) Run(c console) error {
	expr, err := r.parse()
	if err != nil {
		return err
	}
	source, err := r.source()
	if err != nil {
		return err
	}
	roll := expr.Roll(source)
	if err := source.Err(); err != nil {
		return err
	}
	if r.JSON {
		object := map[string]any{"total": roll.Total, "working": roll.Working()}
		if roll.Goal != nil {
			object["success"] = roll.Success
		}
		if roll.Label != "" {
			object["label"] = roll.Label
		}
		return c.printJSON(object)
	}

	if roll.Label != "" {
		fmt.Fprintf(c.out, "%s: ", roll.Label)
	}
	fmt.Fprintf(c.out, "%s = %s\n", roll.Working(), numeral.Format(roll.Total))
	if roll.Success {
		fmt.Fprintf(c.out, "Success: it needed %s\n", roll.Goal)
	} else if roll.Goal != nil {
		fmt.Fprintf(c.out, "Failure: it needed %s\n", roll.Goal)
	}
	return nil
}
