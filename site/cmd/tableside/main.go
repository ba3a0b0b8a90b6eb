// Tableside builds and serves the site, rolls dice, and runs the games' calculators.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/tableside/tableside/site/internal/relay"
)

// stamped is the version that build.sh gave the command.
var stamped string

type commands struct {
	Build   buildCommand     `cmd:"" help:"Write the whole site to a folder."`
	Serve   serveCommand     `cmd:"" help:"Build the site, and serve it."`
	List    listCommand      `cmd:"" help:"Show which files of a folder a build would publish, and why not the others."`
	Roll    rollCommand      `cmd:"" help:"Roll dice."`
	Odds    oddsCommand      `cmd:"" help:"Show the exact odds of a roll."`
	Calc    calcCommand      `cmd:"" help:"Run one of a game's rules, or list them."`
	New     newCommand       `cmd:"" help:"Write a small game of your own to start from."`
	Words   wordsCommand     `cmd:"" help:"Print the template of words.po, which translates or rewords the app."`
	Relay   relayCommand     `cmd:"" help:"Run the relay for live tables alone."`
	Version kong.VersionFlag `help:"Show the version."`
}

const description = `Dice, exact odds, character sheets and a searchable rules reference that work offline.

Examples:

	tableside serve
	tableside new my-game
	tableside list --content my-rulebook
	tableside build --content my-rulebook --out site
	tableside roll "3d+2 vs 15"
	tableside odds 4d6kh3
	tableside calc psrc`

// A console is where a command writes: results to out, and all else to notes.
type console struct{ out, notes io.Writer }

func main() {
	os.Exit(run(context.Background(), os.Args[1:], console{os.Stdout, os.Stderr}))
}

// run runs a command line, and returns its exit status.
func run(ctx context.Context, args []string, c console) (status int) {
	defer func() {
		if fault := recover(); fault != nil {
			fmt.Fprintln(c.notes, "tableside: a fault in the program stopped it:", fault)
			status = 1
		}
	}()
	answered := false // by --help or --version
	parser := kong.Must(&commands{}, kong.Name("tableside"), kong.Description(description),
		kong.Vars{"version": "tableside " + version(), "connections": strconv.Itoa(relay.DefaultConnections)}, kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(c.out, c.notes), kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(c))
	command, err := parser.Parse(prepare(args))
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(c.notes, "tableside: %v\nFor examples, add --help.\n", err)
		return 2
	}
	if err := command.Run(); errors.Is(err, context.Canceled) {
		fmt.Fprintln(c.notes, "tableside: interrupted")
		return 1
	} else if err != nil {
		fmt.Fprintln(c.notes, "tableside:", err)
		return 1
	}
	return 0
}

var (
	negative = regexp.MustCompile(`^-($|[^-a-zA-Z]|[dD])`)
	listItem = regexp.MustCompile(`^[−\d,]+$`)
)

// prepare reads "help" or nothing as --help. It spells a leading minus as the true
// minus sign, which dice and numbers accept and which kong does not take for a flag,
// and rejoins a list such as "3, 5, 1" that the shell has split.
func prepare(args []string) []string {
	if len(args) == 0 || args[0] == "help" {
		return slices.Concat(args[min(1, len(args)):], []string{"--help"})
	}
	var prepared []string
	for _, arg := range args {
		if negative.MatchString(arg) {
			arg = strings.Replace(arg, "-", "−", 1)
		}
		if last := len(prepared) - 1; last >= 0 && strings.HasSuffix(prepared[last], ",") && listItem.MatchString(arg) {
			prepared[last] += arg
		} else {
			prepared = append(prepared, arg)
		}
	}
	if prepared[0] == "calc" {
		return withFlagsLast(prepared)
	}
	return prepared
}

// withFlagsLast lets calc's inputs go on after a flag, where kong would take them to have ended.
func withFlagsLast(args []string) []string {
	var others, flags []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return args
		case !strings.HasPrefix(arg, "-"):
			others = append(others, arg)
		case i+1 < len(args) && slices.Contains([]string{"--content", "--roll", "--rule", "--faces", "--seed"}, arg):
			flags, i = append(flags, arg, args[i+1]), i+1
		default:
			flags = append(flags, arg)
		}
	}
	return append(others, flags...)
}

func version() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "dev"
}

func (c console) printJSON(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
