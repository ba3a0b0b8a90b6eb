package site

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
)

// judge puts the warnings in order, one for each cause, and says whether they fail the build.
func (b *builder) judge(warnings []Problem) error {
	slices.SortFunc(warnings, func(x, y Problem) int {
		return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Line, y.Line), cmp.Compare(x.Message, y.Message))
	})
	b.result.Warnings = byCause(withFloods(slices.Compact(warnings)))
	if count := len(b.result.Warnings); b.Strict && count > 0 {
		return fmt.Errorf("a strict build allows no warnings, and this one has %s", numeral.Format(count))
	}
	return nil
}

var detail = regexp.MustCompile(`“[^”]*”|\d+`)

// withFloods gives one cause to a file's warnings that differ only in what they quote, if it has very many.
func withFloods(warnings []Problem) []Problem {
	const most = 20
	messages := map[string]map[string]bool{}
	kindOf := func(warning Problem) string {
		return warning.File + ": " + detail.ReplaceAllString(warning.Message, "")
	}
	for _, warning := range warnings {
		if messages[kindOf(warning)] == nil {
			messages[kindOf(warning)] = map[string]bool{}
		}
		messages[kindOf(warning)][cmp.Or(warning.Cause, warning.Message)] = true
	}
	for i, warning := range warnings {
		if len(messages[kindOf(warning)]) > most {
			warnings[i].Cause = kindOf(warning)
		}
	}
	return warnings
}

// byCause keeps the first warning of each cause, and adds to it how often that recurs, and where it next does.
func byCause(warnings []Problem) (firsts []Problem) {
	const mostPlaces = 5
	others := map[string][]string{}
	for _, warning := range warnings {
		warning.Cause = cmp.Or(warning.Cause, warning.Message)
		if places, seen := others[warning.Cause]; seen {
			others[warning.Cause] = append(places, strings.TrimSuffix(fmt.Sprint(warning.File, ":", warning.Line), ":0"))
		} else {
			others[warning.Cause], firsts = nil, append(firsts, warning)
		}
	}
	for i, first := range firsts {
		places := others[first.Cause]
		if firsts[i].Cause = ""; places == nil {
			continue
		}
		named := strings.Join(places[:min(len(places), mostPlaces)], ", ")
		if len(places) > mostPlaces {
			named += ", …"
		}
		firsts[i].Message += fmt.Sprintf(" (%s times: also %s)", numeral.Format(1+len(places)), named)
	}
	return firsts
}
