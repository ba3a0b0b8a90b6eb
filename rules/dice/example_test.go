package dice_test

import (
	"errors"
	"fmt"

	"github.com/tableside/tableside/rules/dice"
)

func Example() {
	expr, err := dice.Parse("4d6kh3+2 vs 15")
	if err != nil {
		fmt.Println(err)
		return
	}
	// These faces were rolled on the table. dice.Random() would roll them.
	roll := expr.Roll(dice.Given(1, 5, 3, 6))
	fmt.Println(roll.Total, roll.Success)
	// Output: 16 true
}

// A Source that runs out of faces says which dice to roll next.
func ExampleGiven() {
	source := dice.Given(4)
	source.Roll(3, 6, "damage")
	if short, ok := errors.AsType[*dice.Shortage](source.Err()); ok {
		fmt.Printf("Roll %dd%d more for %s\n", short.Count, short.High, short.Purpose)
	}
	// Output: Roll 2d6 more for damage
}
