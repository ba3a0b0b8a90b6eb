package main

import "strings"

// Each move of the examples stands with the way that icepool works out the same chances.
var moveWork = []struct{ name, icepool string }{
	{"5e attack", `d(20).map(lambda die: "Critical" if die == 20 else "Hit" if die + 5 >= 15 and die > 1 else "Miss").probabilities()`},
	{"5e attack with advantage and Bless", `map(lambda die, bless: "Critical" if die == 20 else "Hit" if die + 5 + bless >= 15 and die > 1 else "Miss", d(20).highest(2), d(4)).probabilities()`},
	{"5e death save", `map(lambda die, bless: "Up" if die == 20 else "Two" if die == 1 else "Success" if die + bless >= 10 else "Failure", d(20), d(4)).probabilities()`},
	{"Ironsworn action", `map(lambda action, a, b: (action > a) + (action > b), (d(6) + 3).clip(None, 10), d(10), d(10)).probabilities(); (d(10) == d(10)).probabilities()`},
	{"Blades action of 3 dice", bladesInIcepool("3")},
	{"Blades action of 6 dice", bladesInIcepool("6")},
}

func bladesInIcepool(dice string) string {
	return `d(6).pool(` + dice + `).highest(2).expand().map(lambda second, best: "Critical" if second == 6 else "Full" if best == 6 else "Partial" if best >= 4 else "Bad").probabilities()`
}

func measureMoves(t *table) error {
	icepool := findIcepool(t)
	for _, work := range moveWork {
		ours, err := goBenchmark("./site", "BenchmarkChances/"+strings.ReplaceAll(work.name, " ", "_"))
		if err != nil {
			return err
		}
		theirs, err := icepool.time(work.icepool)
		if err != nil {
			return err
		}
		t.faster(work.name, ours.each(), icepool.name, theirs, 100)
	}
	return nil
}
