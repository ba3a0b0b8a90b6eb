package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type outcome struct {
	status     int
	out, notes string
}

func tableside(t *testing.T, args ...string) outcome {
	t.Helper()
	var out, notes strings.Builder
	status := run(t.Context(), args, console{&out, &notes})
	return outcome{status, out.String(), notes.String()}
}

// output runs a command that must succeed.
func output(t *testing.T, args ...string) string {
	t.Helper()
	got := tableside(t, args...)
	require.Zero(t, got.status, got.notes)
	return got.out
}

// refusal runs a command that must be refused, and returns the message.
func refusal(t *testing.T, args ...string) string {
	t.Helper()
	got := tableside(t, args...)
	assert.NotZero(t, got.status)
	assert.Empty(t, got.out)
	assert.NotContains(t, got.notes, "a fault in the program")
	return got.notes
}

func TestVersion(t *testing.T) {
	assert.Equal(t, "tableside dev\n", output(t, "--version"))
}

func TestHelpGivesExamplesThatWork(t *testing.T) {
	for _, line := range []string{"", "help", "-h", "help roll", "build -h", "serve --help", "odds --help", "calc --help"} {
		t.Chdir(t.TempDir())
		_, examples, found := strings.Cut(output(t, strings.Fields(line)...), "Examples:")
		require.True(t, found, line)
		for example := range strings.Lines(examples) {
			words := strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(example))
			if strings.HasPrefix(example, "    tableside ") && words[1] != "build" && words[1] != "serve" && words[1] != "list" {
				assert.NotEmpty(t, output(t, words[1:]...), example)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for line, cause := range map[string]string{
		"rol d6":                                   `did you mean "roll"`,
		"roll":                                     "nothing to roll",
		"roll d6 --jsn":                            "--jsn",
		"roll 2d6 --faces 1":                       "too few faces",
		"roll 2d6 --faces=":                        "too few faces",
		"roll 2d6 --faces 1,2,3":                   "too many faces",
		"roll 2d6 --faces 1,7":                     "impossible face",
		"roll 2d6 --faces 1,two":                   "“two” is not a face",
		"roll d6 --faces 1 --seed 1":               "--faces and --seed",
		"roll d6 --seed soon":                      "--seed takes a whole number",
		"odds 1000d10000 --json":                   "the roll itself still works",
		"calc chess":                               "the games are psrc",
		"calc psrc nothing":                        "no calculator “nothing”",
		"calc psrc drops":                          "levels: a list of",
		"calc psrc drops 2":                        "key=value",
		"calc psrc drops levels=2 Levels=3":        "levels is given twice",
		"calc psrc drops levels=2 luck=3":          "no input “luck”",
		"calc psrc drops levels=-1":                "must be from",
		"calc psrc drops levels=2 --rule nothing":  "id=option",
		"calc psrc drops levels=2 --rule sun=rise": "no house rule “sun”",
		"build --content nowhere":                  "cannot open the content folder nowhere",
		"build --content main.go":                  "not a directory",
		"serve --addr 8080":                        "HOST:PORT",
	} {
		t.Run(line, func(t *testing.T) { assert.Contains(t, refusal(t, strings.Fields(line)...), cause) })
	}
}
