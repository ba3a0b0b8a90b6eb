// Package strictjson refuses JSON that lacks a field or has an unknown one, and says in plain words why JSON cannot be read.
package strictjson

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// ErrCut marks text that ends too soon.
var ErrCut = words.Error("it is cut short")

// CheckNothingMissing refuses data that lacks a field which is always written, and so would read as 0 or as empty.
func CheckNothingMissing(given, written json.RawMessage) error {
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

// plainType words what the decoder calls a value. It gives a number as it stands, if it has it.
func plainType(value string) string {
	plain := map[string]string{
		"number": words.T("a number"), "string": words.T("text"), "bool": words.T("true or false"), "array": words.T("a list"), "object": words.T("a group of values"),
	}
	return cmp.Or(plain[value], strings.TrimPrefix(value, "number "))
}

// Explain puts a decoding error in a player's words.
func Explain(err error, text []byte) error {
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax) && isCut(text):
		return ErrCut
	case errors.As(err, &syntax):
		return words.Error("its JSON is broken at line {value}", "value", 1+bytes.Count(text[:syntax.Offset], []byte("\n")))
	case errors.As(err, &mistyped) && mistyped.Field == "":
		return words.Error("{replace} stands where something else belongs", "replace", words.Clip(plainType(mistyped.Value), 40))
	case errors.As(err, &mistyped):
		return words.Error("“{field}” cannot be {replace}", "field", mistyped.Field, "replace", words.Clip(plainType(mistyped.Value), 40))
	}
	return fmt.Errorf("%.200s", strings.TrimPrefix(err.Error(), "json: "))
}

// isCut asks a Decoder, since the offset and wording of a SyntaxError differ between releases of Go.
func isCut(text []byte) bool {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage))
	return errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
}

// Decode refuses an unknown field, which the next edit would otherwise drop.
func Decode(data []byte, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return Explain(err, data)
	}
	return nil
}
