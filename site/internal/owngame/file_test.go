package owngame

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

// head is four lines, so that what follows it starts on line 5.
const head = "id: game\nsheets:\n  hero:\n    fields:\n"

func withFields(lines ...string) string {
	return head + "      " + strings.Join(lines, "\n      ") + "\n"
}

func read(text string) (*File, error) { return Read(fstest.MapFS{FileName: {Data: []byte(text)}}) }

func numbered(format string, count int) (lines []string) {
	for i := range count {
		lines = append(lines, fmt.Sprintf(format, i))
	}
	return lines
}

func TestAMistakeGivesItsLineAndLikelyMeaning(t *testing.T) {
	for text, want := range map[string]string{
		"color: red":                        "1: unknown key “color”; did you mean “colour”?",
		"title: A\ncolour: #9a4a12":         "2: the colour must be",
		"language: english please":          "1: “english please” is not a language's code",
		"id: my-game":                       "did you mean “my_game”?",
		"id: psrc":                          "1: the id “psrc” is taken",
		"sheets: {hero: {}}":                "1: a game with sheets needs an id",
		"title: A\ntitle: B":                "2: “title” is already given on line 1",
		"- a":                               "1: expected lines",
		withFields("a: {lable: A}"):         "5: unknown key “lable”; did you mean “label”?",
		withFields("a: {default: 1}"):       "did you mean “start”?",
		withFields("a: 3"):                  "5: “a” must hold keys; did you mean {start: 3}?",
		withFields("a: {type: checkbox}"):   "did you mean “switch”?",
		withFields("a: {options: [B]}"):     "that is for the type choice",
		withFields("a: {type: choice}"):     "5: the choice “a” needs options",
		withFields("a:", "  formula: @b"):   "6: found character that cannot start any token; put a formula",
		withFields("a: {formula: d6}"):      "5: “formula” cannot roll dice",
		withFields("a: {max: 2d6}"):         "5: “max” cannot roll dice",
		withFields("a: {start: max(1, 2)}"): "put text that has a comma in quotes",
		withFields("a: {start: 0, min: 1}"): "5: “a” starts at 0, which is outside its range",
		withFields("a: {min: 3, max: 2}"):   "is below its min",
		withFields("a: {label:A}"):          "put a space after the colon",
		withFields("a: {was: b}", "b: {}"):  "5: “a” cannot have been “b”",

		withFields("might: {}", `b: {formula: "@mihgt"}`):                                "6: there is no “@mihgt” on this sheet; did you mean “@might”?",
		withFields("might: {}", `b: {formula: "might + 1"}`):                             "did you mean “@might”?",
		withFields(`a: {formula: "@b"}`, `b: {formula: "@a"}`):                           "6: these formulas go round in a circle: a → b → a",
		withFields("a: {}", `b: {formula: "if(@a == 1, 2, 3)"}`):                         "write “=” to compare",
		withFields(`a: {roll: "d100 <= @a / 2"}`):                                        "try “(d100)<= @a / 2”",
		withFields("a: {type: list, columns: {b: {}}}", `c: {formula: "sum(@a.b * 2)"}`): "give the list a column with the formula",
		withFields(`a: {type: meter, max: "@a"}`):                                        "circle",
		withFields(`a: {start: "@b"}`, `b: {start: "@a + d6"}`):                          "circle",
		withFields(`a: {type: list, columns: {b: {formula: "sum(@a.b)"}}}`):              "circle",
		withFields("a: {type: text}", `b: {formula: "@a"}`):                              "6: “@a” holds text",
		withFields("a: {type: choice, options: {B: {die: 1}}}", `b: {max: "@a.di"}`):     "did you mean “@a.die”?",
		withFields("a: {type: list, columns: {b: {}}}", `c: {formula: "@a.b"}`):          "sum(@a.COLUMN)",
		withFields("a: {type: list, columns: {b: {type: list}}}"):                        "cannot be a list here",
		withFields(`a: {formula: 1}`) + "    actions: {b: {set: {a: 1}}}":                "6: “a” cannot be set",
		withFields("hp: {}") + "fight: {health: hb}":                                     "6: no sheet has a meter or number “hb”; did you mean “hp”?",
		withFields("hp: {}") + `fight: {initiative: "d6 + @dex"}`:                        "6: there is no “@dex”",
		withFields("hp: {}") + "    actions: {b: {set: {hp: 1}}}\nfight: {damage: b}":    "6: “b” takes a fight's damage",
		withFields(numbered("f%d: {}", 501)...):                                          "505: there are 501 under “fields”; the limit is 500",
		"id: a\nsheets:\n" + strings.Join(numbered("  s%d: {}\n", 21), ""):               "23: there are 21 sheets; the limit is 20",
		"id: a\nsheets: &a {<<: [*a, *a, *a, *a, *a, *a]}":                               "tableside.yaml:2",
	} {
		_, err := read(text)
		assert.ErrorContains(t, err, want, "%.200s", text)
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	text := withFields("a: &shared {label: Forêt, start: 2}", "b: {<<: *shared, start: 3}")
	utf16 := []byte{0xFF, 0xFE}
	for _, letter := range text {
		utf16 = append(utf16, byte(letter), byte(letter>>8))
	}
	for _, saved := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), "---\n" + text, strings.ReplaceAll(text, " ", "\u00a0"), string(utf16), strings.ReplaceAll(text, "ê", "e\u0302")} {
		file, err := read(saved)
		require.NoError(t, err)
		b := file.Game.Sheets[0].Field("b")
		assert.Equal(t, []string{"Forêt", "3"}, []string{b.Label, b.Start.Value})
	}
}

func TestAListMayBeALineWithCommas(t *testing.T) {
	file, err := read(withFields("a:", "  type: choice", "  options: Scout, Guard") + "fight:\n  conditions: Prone, Blinded,")
	require.NoError(t, err)
	assert.Equal(t, []string{"Scout", "Guard"}, file.Game.Sheets[0].Field("a").OptionNames())
	assert.Equal(t, []*sheet.Condition{{Name: "Prone"}, {Name: "Blinded"}}, file.Game.Fight.Conditions)
}

func TestCalculate(t *testing.T) {
	file, err := read(withFields(
		`less: {formula: "2 - @bonus"}`, `bonus: {formula: "(@力 - 10) / 2"}`, `力: {start: 3d6, roll: "(d20) <= @力"}`,
		"rank: {start: 1, min: 1, max: 3}", `tier: {formula: "@rank", steps: {1: 10, 3: 30}}`, "unused: {}",
		"kind: {type: choice, options: {Scout: {die: 6}, Guard: {die: 10}}}", `hp: {type: meter, max: "@rank * @kind.die"}`,
		`each: {formula: "12 / count(@gear)"}`, `safe: {formula: "if(count(@gear) > 0, @each, 0)"}`, `heavy: {formula: "sum(@gear.load) > 4"}`,
		`gear: {type: list, columns: {rank: {start: 2}, worn: {type: switch}, load: {formula: "@rank * @worn"}}}`,
	))
	require.NoError(t, err)
	for inputs, want := range map[string]string{
		"力=8":                             "less 3, bonus −1, tier 10, hp.max 6, each –, safe 0, heavy 0, 力 (d20) <= 8 · 40%",
		"力=8 RANK=3 kind=guard":           "tier 30, hp.max 30",
		"力=8 gear.worn=true,false,1":      "each 4, safe 4, heavy 0",
		"力=8 gear.rank=5,1 gear.worn=1,0": "heavy 1",
		"rank=2":                          "hero is missing 力.",
		"力=8 rank=4":                      "rank must be",
		"力=8 hp=7":                        "hp must be",
		"力=8 rnak=1":                      "did you mean “rank”?",
		"力=8 gear.rank=5,1 gear.worn=1":   "another column of gear has 2",
	} {
		typed := map[string]string{}
		for pair := range strings.FieldsSeq(inputs) {
			name, value, _ := strings.Cut(pair, "=")
			typed[name] = value
		}
		figures, _, err := file.Game.Sheets[0].Calculate(typed)
		var got []string
		for _, figure := range figures {
			got = append(got, figure.Name+" "+figure.String())
		}
		if err != nil {
			got = []string{err.Error()}
		}
		assert.Contains(t, strings.Join(got, ", "), want, inputs)
	}
}

// play does with a game all that the app does, on what the app is handed.
func play(t require.TestingT, file *File) {
	text, err := json.Marshal(&file.Game)
	require.NoError(t, err)
	game, err := sheet.Load(string(text))
	require.NoError(t, err)
	for _, calculator := range game.System().Calculators {
		_, _ = calculator.Calculate(nil, dice.Seeded(1), nil)
	}
	for _, s := range game.Sheets {
		r, rows := s.Read(&sheet.Values{}), 0
		maker := &sheet.Maker{Game: game, Dice: dice.Seeded(1), NewID: func() string { rows++; return strconv.Itoa(rows) }}
		maker.Fill(r, s.Fields...)
		body := &move.Body{Reading: r}
		for _, m := range s.Moves() {
			for _, a := range move.Each(m, body) {
				if preview, err := a.Preview(body); err == nil && preview.Key != "" {
					preview.Chance(sheet.ChanceBudget)
				}
				if result, err := a.Play([]*move.Body{body}, maker.Dice); err == nil {
					a.Report(result)
					a.Revisions(new(result.Revisable()), []*move.Body{body})
				}
			}
		}
		for _, f := range s.Fields {
			if r.Shown(f); f.Formula != nil {
				_, _, _ = r.Explain(f.Formula)
			}
		}
		r.Leftovers()
	}
}

func FuzzRead(f *testing.F) {
	starter, err := fs.ReadFile(Starter(), FileName)
	require.NoError(f, err)
	f.Add(string(starter))
	f.Add(withFields("a: &a {type: meter, start: d6}", "b: {<<: *a, max: '@a.max'}", "c: {type: list, start: [{d: '@b'}], columns: {d: {}}}"))
	f.Fuzz(func(t *testing.T, text string) {
		if file, err := read(text); err == nil {
			play(t, file)
		} else {
			assert.True(t, strings.HasPrefix(err.Error(), FileName+":"), err)
		}
	})
}

// Changed bytes seldom leave good YAML, so this swaps whole keys and values instead.
func TestARearrangedFileIsRefusedOrPlays(t *testing.T) {
	starter, err := fs.ReadFile(Starter(), FileName)
	require.NoError(t, err)
	rapid.Check(t, func(t *rapid.T) {
		var root yaml.Node
		require.NoError(t, yaml.Unmarshal(starter, &root))
		nodes := slices.Clone(root.Content)
		for i := 0; i < len(nodes); i++ {
			nodes = append(nodes, nodes[i].Content...)
		}
		leaves := slices.DeleteFunc(slices.Clone(nodes), func(node *yaml.Node) bool { return node.Content != nil })
		for word := range strings.FieldsSeq(keys["field"] + ` @hp @hp.max @oil.max @gear.slots count(@gear) @roll 1/0 -1 999999999 d6 gear.slots oil.max`) {
			leaves = append(leaves, &yaml.Node{Kind: yaml.ScalarNode, Value: word})
		}
		leaves = append(leaves, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, &yaml.Node{Kind: yaml.MappingNode}, &yaml.Node{Kind: yaml.SequenceNode})
		for range rapid.IntRange(1, 2).Draw(t, "changes") {
			*nodes[rapid.IntRange(1, len(nodes)-1).Draw(t, "at")] = *leaves[rapid.IntRange(0, len(leaves)-1).Draw(t, "with")]
		}
		text, err := yaml.Marshal(&root)
		require.NoError(t, err)
		if file, err := read(string(text)); err == nil {
			play(t, file)
		}
	})
}
