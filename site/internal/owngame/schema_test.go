package owngame

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/tableside/tableside/internal/core/sheet"
)

type schema struct {
	Properties  map[string]schema
	Definitions map[string]schema
	Enum        []any
}

func TestTheSchemaHasTheReadersKeys(t *testing.T) {
	text, err := fs.ReadFile(Starter(), "tableside.schema.json")
	require.NoError(t, err)
	var root schema
	require.NoError(t, json.Unmarshal(text, &root))
	root.Definitions["game"] = root
	for part, known := range keys {
		assert.ElementsMatch(t, strings.Fields(known), slices.Collect(maps.Keys(root.Definitions[part].Properties)), part)
	}
	var types []string
	for name := range typeKeys {
		types = append(types, string(name))
	}
	assert.ElementsMatch(t, types, root.Definitions["field"].Properties["type"].Enum)
}

func TestTheStarterAndTheGuideHaveEveryKeyAndType(t *testing.T) {
	starter, err := fs.ReadFile(Starter(), FileName)
	require.NoError(t, err)
	var guide []byte
	for _, page := range []string{"own-game.md", "compendium.md", "moves.md"} {
		text, err := os.ReadFile("../../../docs/" + page)
		require.NoError(t, err)
		guide = append(guide, text...)
	}
	for _, known := range keys {
		for key := range strings.FieldsSeq(known) {
			assert.Regexp(t, `\b`+key+":", string(starter))
			assert.Regexp(t, "`"+key+"[`:]", string(guide))
		}
	}
	for name := range typeKeys {
		assert.Contains(t, string(guide), "`"+name+"`")
		if name != sheet.Number && name != sheet.Derived {
			assert.Contains(t, string(starter), "type: "+name)
		}
	}
}

// asJSON is a YAML value as an editor hands it to a schema.
func asJSON(value any) any {
	switch value := value.(type) {
	case map[any]any:
		object := map[string]any{}
		for key, inner := range value {
			object[fmt.Sprint(key)] = asJSON(inner)
		}
		return object
	case map[string]any:
		for key, inner := range value {
			value[key] = asJSON(inner)
		}
	}
	return value
}

func TestTheSchemaAndTheReaderJudgeAlike(t *testing.T) {
	published, err := jsonschema.NewCompiler().Compile("starter/tableside.schema.json")
	require.NoError(t, err)
	starter, err := fs.ReadFile(Starter(), FileName)
	require.NoError(t, err)
	files := []string{
		string(starter), "title: 1066", "sheets: {a: {}}", "id: a\nsheets: {b: }", "color: red", withFields("a:"), withFields("a: 3"),
		withFields("a: {formula: 1, hidden: yes}"), withFields("a: {type: choice}"), withFields("a: {type: choice, options: 'B, C'}"),
		withFields("a:") + "    rolls: {b: 2d6}", withFields("a:") + "    rolls: {b: {label: B}}", withFields("a:") + "    actions: {b: {label: B}}",
	}
	values := map[string]string{"options": "['1']", "columns": "{b: {}}", "steps": "{1: 2}", "type": "number", "target": "a", "rule": "b", "table": "b",
		"hidden": "true", "signed": "true", "lines": "true", "fraction": "true", "headings": "true", "read": "false", "all": "true", "lookup": "b"}
	needs := map[sheet.Type]string{sheet.Choice: "options", sheet.List: "columns", sheet.Derived: "formula"}
	for name := range typeKeys {
		for key := range strings.FieldsSeq(keys["field"]) {
			if key == "tab" || key == "from" {
				continue // The reader also sees that what these name is in the file.
			}
			field := map[string]string{key: cmp.Or(values[key], "1"), "type": string(name)}
			if needed := needs[name]; needed != "" {
				field[needed] = cmp.Or(values[needed], "1")
			}
			if name == sheet.List && key == "start" {
				field[key] = "[{b: 1}]"
			}
			var pairs []string
			for key, value := range field {
				pairs = append(pairs, key+": "+value)
			}
			files = append(files, withFields("a: {"+strings.Join(pairs, ", ")+"}"))
		}
	}
	for _, text := range files {
		var value any
		require.NoError(t, yaml.Unmarshal([]byte(text), &value))
		_, refusal := read(text)
		fault := published.Validate(asJSON(value))
		assert.Equal(t, refusal == nil, fault == nil, "%.200s\nreader: %v\nschema: %v", text, refusal, fault)
	}
}
