package save

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
)

// checkNothingMissing refuses data that lacks a field which is always written, and so would read as 0 or as empty.
func checkNothingMissing(given, written json.RawMessage) error {
	if bytes.Equal(given, written) {
		return nil
	}
	var has, wants any
	_, _ = json.Unmarshal(given, &has), json.Unmarshal(written, &wants) // Both have been decoded or encoded already.
	if name := firstMissing(has, wants, ""); name != "" {
		return words.Error("“{name}” is missing", "name", words.Clip(name, 60))
	}
	return nil
}

func firstMissing(has, wants any, name string) string {
	if has == nil && wants != nil {
		return name
	}
	switch wants := wants.(type) {
	case map[string]any:
		fields, _ := has.(map[string]any)
		for _, field := range slices.Sorted(maps.Keys(wants)) {
			if missing := firstMissing(fields[field], wants[field], field); missing != "" {
				return missing
			}
		}
	case []any:
		items, _ := has.([]any)
		if len(items) < len(wants) {
			return words.T("part of {name}", "name", name)
		}
		for i, item := range wants {
			if missing := firstMissing(items[i], item, name); missing != "" {
				return missing
			}
		}
	}
	return ""
}
