package games_test

import (
	"fmt"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/games"
)

// A calculator takes its inputs as someone typed them. Nil house rules play every default.
func Example() {
	system, err := games.Find("psrc")
	if err != nil {
		fmt.Println(err)
		return
	}
	check, err := system.Calculator("check")
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := check.Calculate(map[string]string{"bonus": "2", "difficulty": "13"}, dice.Given(3, 5, 4), nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Values["total"], result.Values["success"], result.Values["chance"])
	// Output: 14 true 1/2
}
