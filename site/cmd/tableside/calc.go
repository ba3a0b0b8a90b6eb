package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"text/tabwriter"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/internal/web/widget"
)

type calcCommand struct {
	Game    string   `arg:"" optional:"" help:"A game's id. Without it, every game is listed."`
	Name    string   `arg:"" optional:"" help:"A calculator. Without it, the game's calculators, inputs and house rules are listed."`
	Inputs  []string `arg:"" optional:"" name:"key=value" sep:"none" help:"An input. A list is levels=2,2,3, and a switch is cold=true."`
	Rule    []string `placeholder:"ID=OPTION" help:"Play a house rule this way. May be repeated."`
	Content string   `placeholder:"DIR" help:"A folder whose tableside.yaml describes a game. Its sheets are the calculators."`
	Roll    string   `placeholder:"MOVE" help:"With --content, a roll of the sheet: its chances, or with --faces or --seed, its result."`
	diceFlags
	jsonFlag
}

func (calcCommand) Help() string {
	return `Examples:

	tableside calc
	tableside calc psrc
	tableside calc psrc drops levels=2,2,3
	tableside new my-game
	tableside calc --content my-game lantern delver might=12 wits=9 gear.slots=1,2
	tableside calc --content my-game lantern delver --roll attack might=12 gear.damage=d6 target.defence=12`
}

func (a calcCommand) Run(ctx context.Context, c console) error {
	if _, err := games.Find(a.Game); a.Content != "" && err != nil {
		return a.runOwn(ctx, c)
	}
	if a.Roll != "" {
		return errors.New("--roll is for a sheet of an author's game, so it needs --content, the game's id and the sheet")
	}
	if a.Game == "" {
		return a.listGames(c)
	}
	system, err := games.Find(a.Game)
	if err != nil {
		return err
	}
	choices, err := pairs(a.Rule, "id=option")
	if err != nil {
		return err
	}
	house, err := system.HouseRules(choices)
	if err != nil {
		return err
	}
	if a.Name == "" {
		return a.listCalculators(c, system)
	}
	calculator, err := system.Calculator(a.Name)
	if err != nil {
		return err
	}
	typed, err := pairs(a.Inputs, "key=value")
	if err != nil {
		return err
	}
	source, err := a.source()
	if err != nil {
		return err
	}
	result, err := calculator.Calculate(typed, source, house)
	if err != nil {
		return err
	}
	if a.JSON {
		return c.printJSON(result.Plain())
	}
	return printResult(c.out, calculator, result)
}

func printResult(out io.Writer, calculator rules.Calculator, result rules.Result) error {
	table := columns(out)
	fmt.Fprintln(table, calculator.Title)
	for _, output := range calculator.Outputs {
		value, given := result.Values[output.Name]
		if !given {
			continue
		}
		text := widget.OutputText(output, value)
		if fraction, ok := value.(*big.Rat); ok {
			text += exactly(fraction)
		}
		fmt.Fprintf(table, "  %s\t%s\n", output.Label, text)
	}
	if len(result.Steps) > 0 {
		fmt.Fprintln(table, "Working")
	}
	for _, step := range result.Steps {
		fmt.Fprint(table, "  ")
		for _, face := range step.Faces {
			fmt.Fprintf(table, "[%d] ", face)
		}
		fmt.Fprintln(table, step.Text)
	}
	return table.Flush()
}

// exactly follows a rounded figure with its fraction, if that is short enough to read.
func exactly(fraction *big.Rat) string {
	if fraction.IsInt() || fraction.Denom().BitLen() > 40 {
		return ""
	}
	return " (" + fraction.String() + ")"
}

func columns(out io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(out, 0, 0, 2, ' ', 0) }
