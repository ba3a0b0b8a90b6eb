package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/rules/dice"
)

// diceFlags say where a command's dice come from.
type diceFlags struct {
	Faces []string `xor:"dice" sep:"none" placeholder:"3,5,1" help:"The faces of real dice, in order, instead of rolling."`
	Seed  *string  `xor:"dice" placeholder:"N" help:"Roll the same faces each time for this number."`
}

type jsonFlag struct {
	JSON bool `help:"Print one JSON object."`
}

func (f diceFlags) source() (*dice.Source, error) {
	if f.Seed != nil {
		seed, err := strconv.ParseUint(strings.TrimSpace(strings.Map(numeral.Plain, *f.Seed)), 10, 64)
		if err != nil {
			return nil, fmt.Errorf("--seed takes a whole number from 0 up, of at most 19 digits, not “%.40s”", *f.Seed)
		}
		return dice.Seeded(seed), nil
	}
	if f.Faces == nil {
		return dice.Random(), nil
	}
	var faces []int
	for _, text := range numeral.Fields(strings.Join(f.Faces, ",")) {
		face, err := strconv.Atoi(text)
		if err != nil {
			return nil, fmt.Errorf("--faces takes whole numbers such as 3,5,1, and “%.40s” is not a face", text)
		}
		faces = append(faces, face)
	}
	return dice.Given(faces...), nil
}

// pairs reads arguments of the form name=value. A word with no = continues the value before it,
// since a shell splits "levels=2, 2, 3" and "item=Moon Atomizer" at the spaces.
func pairs(args []string, form string) (map[string]string, error) {
	values := map[string]string{}
	last := ""
	for _, arg := range args {
		name, value, found := strings.Cut(strings.Map(numeral.Plain, arg), "=")
		name = strings.ToLower(strings.TrimSpace(name))
		if _, twice := values[name]; found && twice {
			return nil, fmt.Errorf("%s is given twice", name)
		}
		switch {
		case found && name != "":
			values[name], last = value, name
		case !found && last != "":
			values[last] += " " + arg
		default:
			return nil, fmt.Errorf("“%.40s” is not of the form %s", arg, form)
		}
	}
	return values, nil
}
