package save

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A Difference is one value that two versions disagree on. A missing value is empty.
type Difference struct {
	Where, Mine, Theirs string
}

// Differences lists what the two versions disagree on.
func (c Conflict) Differences() []Difference {
	mine, theirs := flatten(c.Mine.Data), flatten(c.Theirs.Data)
	all := maps.Clone(mine)
	maps.Copy(all, theirs)
	var differences []Difference
	for _, where := range slices.Sorted(maps.Keys(all)) {
		if mine[where] != theirs[where] {
			differences = append(differences, Difference{where, mine[where], theirs[where]})
		}
	}
	return differences
}

// flatten names each value by the way to it, such as "mag pow".
func flatten(data json.RawMessage) map[string]string {
	flat := map[string]string{}
	var walk func(where string, value any)
	walk = func(where string, value any) {
		switch value := value.(type) {
		case nil:
		case map[string]any:
			for name, part := range value {
				walk(where+" "+name, part)
			}
		case []any:
			for i, part := range value {
				walk(where+" "+strconv.Itoa(i+1), part)
			}
		case float64:
			flat[strings.TrimSpace(where)] = strconv.FormatFloat(value, 'f', -1, 64)
		default:
			flat[strings.TrimSpace(where)] = fmt.Sprint(value)
		}
	}
	var value any
	_ = json.Unmarshal(data, &value) // A record's data is valid JSON.
	walk("", value)
	return flat
}
