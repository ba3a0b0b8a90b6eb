// Package numbering tells apart things that have the same name, as "Wolf" and "Wolf 2".
package numbering

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/wasm/internal/save"
)

// Numbered follows a name with a number above any that it has among these: "Fight 3". A number that it had is dropped first.
func Numbered(name string, taken []string) string {
	name, highest := Unnumbered(name), 0
	for _, other := range taken {
		if Unnumbered(other) == name {
			n, _ := strconv.Atoi(strings.TrimSpace(other[len(name):]))
			highest = max(highest, n, 1)
		}
	}
	number := " " + strconv.Itoa(highest+1)
	return fmt.Sprintf("%.*s%s", save.NameLength-len(number), name, number)
}

// NumberTwins numbers each name that an earlier one has too, in any letter case, as when two phones both added it.
func NumberTwins(names []*string) {
	var taken []string
	for _, name := range names {
		for slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, *name) }) {
			*name = Numbered(*name, []string{*name})
		}
		taken = append(taken, *name)
	}
}

// Unnumbered is a name without the small number that tells twins apart.
func Unnumbered(name string) string {
	stem, numbered := strings.CutSuffix(strings.TrimRight(name, "0123456789"), " ")
	if digits := len(name) - len(stem) - 1; numbered && stem != "" && digits > 0 && digits <= 4 {
		return stem
	}
	return name
}
