package odds_test

import (
	"fmt"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

func Example() {
	expr, err := dice.Parse("3d6 vs 11")
	if err != nil {
		fmt.Println(err)
		return
	}
	d, err := odds.Of(expr)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%d to %d, mean %s, success %s\n", d.Min(), d.Max(), d.Mean(), d.Success())
	// Output: 3 to 18, mean 21/2, success 1/2
}
