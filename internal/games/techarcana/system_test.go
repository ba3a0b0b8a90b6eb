package techarcana

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/casetest"
	"github.com/tableside/tableside/rules/dice"
)

func TestCases(t *testing.T) { casetest.Run(t, System()) }

func TestCalculatorsRefuse(t *testing.T) {
	for _, test := range []struct {
		calculator string
		inputs     map[string]string
		want       string
	}{
		{"xp", map[string]string{"kind": "ability", "from": "4", "to": "2"}, "to must be at least the starting level, 4"},
		{"cast", map[string]string{"intelligence": "1", "lore": "11", "presence": "none"}, "lore must be from 0 to 10"},
		{"roll", map[string]string{"ability": "1", "capability": "1", "target": "small", "focus": "0", "health": "0"}, "health must be from 1"},
	} {
		calculator, err := System().Calculator(test.calculator)
		require.NoError(t, err)
		_, err = calculator.Calculate(test.inputs, dice.Seeded(1), nil)
		assert.ErrorContains(t, err, test.want)
	}
}

func TestTablesAreRectangular(t *testing.T) {
	for _, table := range tables() {
		require.NotEmpty(t, table.Rows, table.ID)
		for _, row := range table.Rows {
			assert.Len(t, row, len(table.Columns), table.ID)
		}
	}
}
