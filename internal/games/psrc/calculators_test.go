package psrc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/casetest"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

func TestCases(t *testing.T) { casetest.Run(t, psrc.System()) }

func TestCalculatorsAtTheirEdgesAndUnderHouseRules(t *testing.T) {
	const shot = " accuracy=18 evp=3 lck=0 dice=1 reduction=0"
	for _, test := range []struct {
		call         string
		house        rules.HouseRules
		faces        []int
		output, want string
	}{
		{"stats type=FOcast pow=0 def=0 mind=0 dex=0", nil, nil, "hp", "10"},
		{"check bonus=-2 difficulty=11", nil, []int{4, 4, 4}, "total", "10"},
		{"attack bonus=-9" + shot, nil, []int{1, 1, 1, 1, 1, 1, 4, 4}, "damage", "0"},
		{"attack-odds burn=true bonus=0" + shot, nil, nil, "damage", "7"},
		{"attack-odds burn=true bonus=0" + shot, rules.HouseRules{"hot-critical": "plain"}, nil, "damage", "7/2"},
		{"pay levels=0 trips=1", nil, nil, "share", "1500"},
		{"pay levels=2,3 trips=2", rules.HouseRules{"party-level": "nearest"}, nil, "pay", "3000"},
		{"pay levels=2,2 trips=2 completed=5", nil, nil, "share", "2000"},
		{"pay levels=2,2 trips=2 completed=5", rules.HouseRules{"commission": "completed"}, nil, "share", "5000"},
	} {
		words, typed := strings.Fields(test.call), map[string]string{}
		for _, word := range words[1:] {
			name, value, _ := strings.Cut(word, "=")
			typed[name] = value
		}
		calculator, err := psrc.System().Calculator(words[0])
		require.NoError(t, err)
		result, err := calculator.Calculate(typed, dice.Given(test.faces...), test.house)
		require.NoError(t, err, test.call)
		assert.Equal(t, test.want, fmt.Sprint(result.Plain()[test.output]), test.call)
	}
}
