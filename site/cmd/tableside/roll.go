package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/rules/dice"
)

type expression struct {
	Expr []string `arg:"" optional:"" sep:"none" help:"Dice notation. Quote it if it holds any of ( ) { } < > * ! # ;, which a shell takes for its own."`
}

func (e expression) parse() ([]*dice.Expr, error) { return rolls.Parse(strings.Join(e.Expr, " ")) }

// hints lists those of some rolls, each once.
func hints(exprs ...*dice.Expr) (sentences []string) {
	for _, expr := range exprs {
		for _, hint := range rolls.Hints(expr) {
			if hint.Other != "" {
				hint.Text += "; for that, write “" + hint.Other + "”"
			}
			if !slices.Contains(sentences, hint.Text+".") {
				sentences = append(sentences, hint.Text+".")
			}
		}
	}
	return sentences
}

func (c console) printHints(exprs []*dice.Expr) {
	for _, hint := range hints(exprs...) {
		fmt.Fprintln(c.out, "Hint:", hint)
	}
}

// printRolls prints the object of one roll, or a list of several.
func (c console) printRolls(exprs []*dice.Expr, objects []map[string]any) error {
	for i, object := range objects {
		if own := hints(exprs[i]); own != nil {
			object["hints"] = own
		}
	}
	if len(objects) == 1 {
		return c.printJSON(objects[0])
	}
	list := map[string]any{"rolls": objects}
	if all := hints(exprs...); all != nil {
		list["hints"] = all
	}
	return c.printJSON(list)
}

type rollCommand struct {
	expression
	diceFlags
	jsonFlag
}

func (rollCommand) Help() string {
	return `Examples:

	tableside roll 3d+2 vs 15
	tableside roll 4d6kh3 --faces 1,5,3,6
	tableside roll '5d10!cs>=8' --seed 7 --json
	tableside roll '6#4d6kh3'`
}

func (r rollCommand) Run(c console) error {
	exprs, err := r.parse()
	if err != nil {
		return err
	}
	source, err := r.source()
	if err != nil {
		return err
	}
	rolled, objects := make([]dice.Roll, len(exprs)), make([]map[string]any, len(exprs))
	for i, expr := range exprs {
		if r.JSON {
			objects[i] = rollObject(expr, source)
		} else {
			rolled[i] = rolls.Shown(expr).Roll(source)
		}
	}
	if err := source.Err(); err != nil {
		return err
	}
	if r.JSON {
		return c.printRolls(exprs, objects)
	}
	for _, roll := range rolled {
		c.printRoll(roll)
	}
	c.printHints(exprs)
	return nil
}

func rollObject(expr *dice.Expr, source *dice.Source) map[string]any {
	roll := expr.Roll(source)
	object := map[string]any{"total": roll.Total, "working": roll.Working()}
	if roll.Goal != nil {
		object["success"] = roll.Success
	} else if rolls.Shown(expr) != expr {
		object["success"] = roll.Total == 1
	}
	if roll.Label != "" {
		object["label"] = roll.Label
	}
	if roll.Outcome != "" {
		object["outcome"] = roll.Outcome
	}
	return object
}

func (c console) printRoll(roll dice.Roll) {
	if roll.Label != "" {
		fmt.Fprintf(c.out, "%s: ", roll.Label)
	}
	fmt.Fprintf(c.out, "%s = %s\n", roll.Working(), numeral.Format(roll.Total))
	if roll.Outcome != "" {
		fmt.Fprintln(c.out, roll.Outcome)
	}
	if roll.Success {
		fmt.Fprintf(c.out, "Success: it needed %s\n", roll.Goal)
	} else if roll.Goal != nil {
		fmt.Fprintf(c.out, "Failure: it needed %s\n", roll.Goal)
	}
}
