package rules

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/tableside/tableside/rules/dice"
)

// A Calculator is one rule with typed inputs and outputs. The command line,
// the live forms and the tests are all drawn from this declaration.
type Calculator struct {
	Name, Title, Summary string
	Rule                 Ref
	Inputs               []Input
	Outputs              []Output
	// Run applies the rule to checked inputs. Call it through Calculate.
	Run func(Call) (Result, error)
}

// An Output declares one value that a calculator gives.
type Output struct {
	Name, Label string
	// Chance marks a probability, which people read as a percentage.
	Chance bool
	// Rolled marks a value that depends on dice. A form shows the others before the roll.
	Rolled bool
}

// A Call is what a calculator runs on.
type Call struct {
	Dice   *dice.Source
	House  HouseRules
	values map[string]any
}

// Whole returns the input of that kind and name, or a Decimal in hundredths.
func (c Call) Whole(name string) int { return c.values[name].(int) }

// Switch returns the input of that kind and name.
func (c Call) Switch(name string) bool { return c.values[name].(bool) }

// Choice returns the input of that kind and name, spelled as it was declared.
func (c Call) Choice(name string) string { return c.values[name].(string) }

// List returns the input of that kind and name.
func (c Call) List(name string) []int { return c.values[name].([]int) }

// A Result is a calculator's outputs and working.
type Result struct {
	// Values holds, by output name, an int, bool, string or *big.Rat, a slice of one of
	// these. An output that does not apply is left out.
	Values map[string]any
	Steps  []Step
}

// Plain returns the values as JSON has them: a whole number as a number, any other fraction as a string.
func (r Result) Plain() map[string]any {
	plain := maps.Clone(r.Values)
	for name, value := range r.Values {
		switch value := value.(type) {
		case *big.Rat:
			plain[name] = plainFraction(value)
		case []*big.Rat:
			list := make([]any, len(value))
			for i, fraction := range value {
				list[i] = plainFraction(fraction)
			}
			plain[name] = list
		}
	}
	return plain
}

func plainFraction(fraction *big.Rat) any {
	if fraction.IsInt() {
		return fraction.Num()
	}
	return fraction.String()
}

// Calculate checks inputs as someone typed them, and runs the rule.
// Each faulty input is an *InputError within the error.
func (c Calculator) Calculate(typed map[string]string, source *dice.Source, house HouseRules) (Result, error) {
	values, err := c.parse(typed)
	if err != nil {
		return Result{}, err
	}
	result, err := c.Run(Call{Dice: source, House: house, values: values})
	if err == nil {
		err = source.Err()
	}
	if err != nil {
		return Result{}, err
	}
	return result, nil
}

func (c Calculator) parse(typed map[string]string) (map[string]any, error) {
	texts := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		known := slices.IndexFunc(c.Inputs, func(in Input) bool { return strings.EqualFold(in.Name, name) })
		if known < 0 {
			return nil, fmt.Errorf("%s has no input “%s”. %s", c.Name, name, c.usage())
		}
		if _, twice := texts[c.Inputs[known].Name]; twice {
			return nil, &InputError{c.Inputs[known].Name, "is given twice"}
		}
		texts[c.Inputs[known].Name] = typed[name]
	}

	values := map[string]any{}
	var missing []string
	var faults []error
	for _, in := range c.Inputs {
		text, given := texts[in.Name]
		switch {
		case given:
		case in.Kind == Switch:
			text = "false"
		case in.Optional:
			text = in.Example
		default:
			missing = append(missing, in.Name)
			continue
		}
		value, err := in.parse(text)
		if err != nil {
			faults = append(faults, &InputError{in.Name, err.Error()})
		}
		values[in.Name] = value
	}
	if missing != nil {
		faults = append(faults, fmt.Errorf("%s is missing %s. %s", c.Name, strings.Join(missing, ", "), c.usage()))
	}
	return values, errors.Join(faults...)
}

func (c Calculator) usage() string {
	lines := []string{"Its inputs are:"}
	for _, in := range c.Inputs {
		lines = append(lines, "  "+in.Name+": "+in.Accepts())
	}
	return strings.Join(lines, "\n")
}
