package rolltable

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
)

func roller(tables map[string]string, source *dice.Source) *Roller {
	r := &Roller{Source: source, Bonus: func(string) int { return 3 }, Find: func(name string) (Table, bool) {
		return Read(gridOf(tables[name]))[0], true
	}}
	for name := range tables {
		r.Names = append(r.Names, Mark{Text: name, Table: name})
	}
	return r
}

func (r Result) outline() string {
	var parts []string
	for _, line := range r.Lines {
		parts = append(parts, strings.TrimPrefix(line.Column+": "+line.Text, ": "))
		for _, rolled := range line.Dice {
			parts = append(parts, fmt.Sprintf("=%d", rolled.Total))
		}
		for _, next := range line.Tables {
			parts = append(parts, "("+next.outline()+")")
		}
		if line.Stopped {
			parts = append(parts, "stop")
		}
	}
	return strings.Join(parts, " ")
}

func TestResultsLeadOn(t *testing.T) {
	for _, c := range []struct {
		rows  string
		faces []int
		want  string
	}{
		{"d2|Who|Mood; 1-2|2d4+1 rats|Cross", []int{1, 2, 3}, "Who: 2d4+1 rats =6 Mood: Cross"},
		{"d2|; 1-2|Roll on the gems table", []int{1, 2}, "Roll on the gems table (Jet)"},
		{"d2|; 1-2|Roll 1d2 on Gems", []int{1, 2}, "Roll 1d2 on Gems (Jet)"},
		{"d2|; 1-2|Roll twice on Gems", []int{1, 2, 1}, "Roll twice on Gems (Jet) (Opal)"},
		{"d2|; 1-2|1d4 rolls on Gems", []int{1, 2, 1, 1}, "1d4 rolls on Gems =2 (Opal) (Opal)"},
		{"d2|; 1-2|Rare gems", []int{1, 1}, "Rare gems (Star)"},
		{"d2|; 1-2|A bag of gems", []int{1}, "A bag of gems"},
		{"d4 + level|; 1-5|Low; 6|High", []int{2}, "Low"},
		{"d4 + level|; 1-5|Low; 6|High", []int{4}, "High"},
		{"d4 − Luck|; 1-2|Low; 3-4|High", []int{1}, "Low"},
		{`d2\d3|1|2-3; 1|a|b; 2|c|d`, []int{2, 3}, "d"},
		{"d2|d2|; 1|1|a; |2|b; 2|1|c; |2|d", []int{1, 2}, "b"},
	} {
		source := dice.Given(c.faces...)
		tables := map[string]string{"Start": c.rows, "Gems (d2)": "d2|; 1|Opal; 2|Jet", "Rare gems": "d2|; 1-2|Star"}
		result, _ := roller(tables, source).Roll("Start", 0)
		assert.Equal(t, c.want, result.outline())
		assert.NoError(t, source.Err(), c.rows)
	}
}

func TestTablesThatNameEachOtherStop(t *testing.T) {
	result, ok := roller(map[string]string{"Ping": "d2|; 1-2|Pong", "Pong": "d2|; 1-2|Ping"}, dice.Seeded(1)).Roll("Ping", 0)
	require.True(t, ok)
	assert.Equal(t, "Pong (Ping (Pong (Ping (Pong (Ping stop)))))", result.outline())

	result, _ = roller(map[string]string{"A": "d2|; 1-2|900d6 rolls on B", "B": "d2|; 1-2|900d6 rolls on A"}, dice.Seeded(1)).Roll("A", 0)
	assert.Equal(t, mostFollowed, strings.Count(result.outline(), "("))
}

func TestLists(t *testing.T) {
	for _, c := range []struct{ heading, lead, want string }{
		{"Rumours (d6)", "", "d6"}, {"1d6 Rumours", "Heard at the inn.", "1d6"}, {"Rumours", "Roll 1d6:", "1d6"},
		{"Rumours (d8)", "", ""}, {"Steps", "A club deals 1d6.", ""}, {"Damage (d6)", "", ""},
	} {
		got := ""
		if table, ok := List(1, 6, c.heading, c.lead, false); ok {
			got = table.Dice[0].Expr
		}
		assert.Equal(t, c.want, got, c)
	}
}

func FuzzRead(f *testing.F) {
	for _, rows := range []string{`d2\d3|1|2-3; 1|a|b; 2|c|d`, "d2|d2|R; 1|1|a; |2|Start; x|1|c", "K|a|b; W|01-05|06-00; B|01-50|51-00", "d2+a|C|; |R|B; 1|a|b; d4|c|d"} {
		f.Add(rows)
	}
	f.Fuzz(func(t *testing.T, rows string) {
		for _, table := range Read(gridOf(rows)) {
			r := Roller{Source: dice.Seeded(1), Bonus: func(string) int { return 1 }, Find: func(string) (Table, bool) { return table, true }}
			_, ok := r.Roll("", 0)
			assert.True(t, ok)
		}
	})
}
