package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRollShowsItsDice(t *testing.T) {
	for line, want := range map[string]string{
		"4d6kh3+2 --faces 6,5,3,1":     "4d6kh3 (6, 5, 3, 1 dropped)+2 = 16\n",
		"3d + 2 vs 15 --faces 5,4,6":   "= 17\nSuccess: it needed 15 or more\n",
		"--faces 1,1,1 3d+2 vs 15":     "= 5\nFailure: it needed 15 or more\n",
		"d6 # breath --faces 4":        "breath: d6 (4) = 4\n",
		"2dF --faces -1,0":             "= −1\n",
		"2dF --faces=-1,-1 --json":     `"total":-2`,
		"-d4+10 --faces 3":             "= 7\n",
		"-1+d4 --json --faces 3":       `"total":2`,
		"-(d4) --faces 3":              "= −3\n",
		"d4 - 1 --faces 3":             "= 2\n",
		"d4 -1 --faces 3":              "= 2\n",
		"--faces 3 -- -d4":             "= −3\n",
		"２Ｄ６ --faces ３，４":              "= 7\n",
		"d20 vs 11 --faces 11 --json":  `"success":true`,
		"3dF --faces 1, -1, 1":         "= 1\n",
		"2d6 --faces 1 --faces 2":      "= 3\n",
		"1000d10000*0 --seed 1 --json": `"total":0`,
	} {
		assert.Contains(t, output(t, strings.Fields("roll "+line)...), want, line)
	}
}

func TestASeedRepeatsARoll(t *testing.T) {
	seeded := output(t, "roll", "20d100", "--seed", "0")
	assert.Equal(t, seeded, output(t, "roll", "20d100", "--seed", "0"))
	assert.NotEqual(t, seeded, output(t, "roll", "20d100", "--seed", "1"))
	first := output(t, "roll", "20d100")
	assert.NotEqual(t, first, output(t, "roll", "20d100"))
}

func TestOddsChart(t *testing.T) {
	full := strings.Repeat("█", chartWidth)
	assert.Equal(t, `2d2 vs 3: 2 to 4, mean 3
Success, 3 or more: 75% (3/4)

  Total  Chance  At least
      2     25%      100%  `+full[:len(full)/2]+`
      3     50%       75%  `+full+`
      4     25%       25%  `+full[:len(full)/2]+"\n", output(t, "odds", "2d2 vs 3"))
	assert.Less(t, strings.Count(output(t, "odds", "100d100"), "\n"), chartRows+5)
	assert.Equal(t, 36, strings.Count(output(t, "odds", "d66"), " 2.78%  ")-1, "a row for each face, and none between")
	assert.Contains(t, output(t, "odds", "100d6!"), "mean 420", "too many outcomes to list, but not to chart")
}

func TestOddsListOutcomesInOrder(t *testing.T) {
	assert.Contains(t, output(t, "odds", "d3+8", "--json"), `"mean":"10","min":9,"outcomes":{"9":"1/3","10":"1/3","11":"1/3"}`)
}
