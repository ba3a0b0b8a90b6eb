package own

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
)

// storedFields is a digest of the names and types of all that a game's sheets store. Labels, formulas and order have no part in it.
func storedFields(description *sheet.Game) string {
	var lines []string
	var add func(within string, fields []*sheet.Field)
	add = func(within string, fields []*sheet.Field) {
		for _, f := range fields {
			if f.Type != sheet.Derived {
				lines = append(lines, fmt.Sprint(within, "/", f.ID, " ", f.Type, widget.When(f.Fraction, " fraction"), widget.When(f.From != nil, " from "+f.From.String())))
				add(within+"/"+f.ID, f.Columns)
			}
		}
	}
	for _, s := range description.Sheets {
		add(s.ID+widget.When(s.Shared, " shared"), s.Fields)
	}
	slices.Sort(lines)
	digest := fnv.New64a()
	fmt.Fprint(digest, lines)
	return strconv.FormatUint(digest.Sum64(), 36)
}
