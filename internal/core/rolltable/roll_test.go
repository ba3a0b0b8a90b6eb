package rolltable

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tableside/tableside/rules/dice"
)

func roller(tables map[string]string, source *dice.Source) *Roller {
	return &Roller{Source: source, Bonus: func(string) int { return 3 }, Find: func(name string) (Table, bool) {
		read, _ := Read(gridOf(tables[name]))
		table := read[0]
		for other := range tables {
			if table.Caption = name; other != name {
				table.Names = append(table.Names, Mark{Text: other, Table: other})
			}
		}
		return table, true
	}}
}

func (result Result) outline() string {
	var parts []string
	for _, line := range result.Lines {
		parts = append(parts, strings.TrimPrefix(line.Label()+": "+line.Text, ": "))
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
		{"d2|A|B; 1|Roll twice|Roll twice; 2|a|b", []int{1, 2, 2}, "A: Roll twice (A: a B: b) (A: a B: b)"},
		{"d2|A|B; 1|Roll again|Sly; 2|a|b", []int{1, 2}, "A: Roll again (A: a) B: Sly"},
		{"d6|; 1-3|Tackle (roll 1d2); 1|Cork; 2|Hook; 4-6|Food", []int{1, 2}, "Tackle (roll 1d2) (Hook)"},
		{`d2\d3|1|2-3; 1|a|b; 2|c|d`, []int{2, 3}, "d"},
		{"d2|d2|; 1|1|a; |2|b; 2|1|c; |2|d", []int{1, 2}, "b"},
	} {
		source := dice.Given(c.faces...)
		tables := map[string]string{"Start": c.rows, "Gems (d2)": "d2|; 1|Opal; 2|Jet", "Rare gems": "d2|; 1-2|Star"}
		result, _ := roller(tables, source).Roll(Request{Table: "Start"})
		assert.Equal(t, c.want, result.outline())
		assert.NoError(t, source.Err(), c.rows)
	}
}

// Each text is row 1 of the table Start, whose row 2 is "Rope". The wanted phrase is what a sheet would hold.
func TestWhatAResultCallsFor(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  string
	}{
		{"Roll on Gems", []int{2}, "Jet"},
		{"Roll on the Gem table below.", []int{2}, "Jet"},
		{"A dagger, and roll on Gems twice", []int{2, 1}, "A dagger, and Jet, Opal"},
		{"Miner (roll 1d2 on Gems)", []int{1}, "Miner (Opal)"},
		{"Roll 1d2+1 times on Gems", []int{1, 1, 2}, "Opal, Jet"},
		{"Make two rolls on Gems", []int{1, 2}, "Opal, Jet"},
		{"Roll on Rare gems and Gems", []int{1, 2}, "Star, Jet"},
		{"Something from the Gems table, in a box", []int{1}, "Something from the Gems (Opal) table, in a box"},
		{"Gems galore: roll on Gems", []int{1}, "Gems galore: Opal"},
		{"Lancez deux fois sur la table des Gems", []int{1, 2}, "Opal, Jet"},
		{"Würfle auf der Tabelle Gems", []int{2}, "Jet"},
		{"2d4 coins and an axe (d8)", []int{1, 2, 8}, "3 coins and an axe (d8)"},
		{"A flail, for 1d6 damage", []int{4}, "A flail, for 1d6 damage"},

		{"Roll twice on this table", []int{2, 2}, "Rope, Rope"},
		{"Roll twice on this table", []int{1, 2, 2, 2}, "Rope, Rope, Rope"},
		{"Roll twice", []int{2, 2}, "Rope, Rope"},
		{"Roll on this table 3 times", []int{2, 2, 2}, "Rope, Rope, Rope"},
		{"Roll twice more, ignoring further 1s", []int{1, 1, 2, 2}, "Rope, Rope"},
		{"Roll two more times and combine the results", []int{2, 2}, "Rope, Rope"},
		{"Roll 1d2 times on this table", []int{2, 2, 2}, "Rope, Rope"},
		{"Roll twice on Start", []int{2, 2}, "Rope, Rope"},
		{"Re-roll", []int{1, 2}, "Rope"},
		{"A map, and roll again", []int{2}, "A map, and Rope"},
		{"Spécial. Relancez deux fois le dé en le relançant sur un 1.", []int{1, 2, 2}, "Spécial. Rope, Rope."},
		{"Zweimal würfeln", []int{2, 2}, "Rope, Rope"},
		{"Tira dos veces en esta tabla", []int{2, 2}, "Rope, Rope"},
		{"Бросьте дважды по этой таблице", []int{2, 2}, "Rope, Rope"},

		{"Roll twice for damage", nil, ""},
		{"Roll twice and take the higher", nil, ""},
		{"When you deal the most, roll again.", nil, ""},
		{"Scouts can re-roll", nil, ""},
		{"The foe must roll again", nil, ""},
		{"If it wakes, roll on this table", nil, ""},
		{"Roll again tomorrow", nil, ""},
		{"Roll for Gems damage", nil, ""},
		{"A roll of silk", nil, ""},
		{"Two rolls of silk", nil, ""},
		{"You must rest (for another roll on this table) or eat", nil, ""},
		{"Two rolls", nil, ""},
		{"2 lance", nil, ""},
		{"Start", nil, ""},
	} {
		source := dice.Given(append([]int{1}, c.faces...)...)
		tables := map[string]string{"Start": "d2|; 1|" + c.text + "; 2|Rope", "Gems (d2)": "d2|; 1|Opal; 2|Jet", "Rare gems": "d2|; 1-2|Star"}
		result, _ := roller(tables, source).Roll(Request{Table: "Start"})
		assert.Equal(t, cmp.Or(c.want, c.text), result.Phrase(""), c.text)
		assert.NoError(t, source.Err(), c.text)
	}
}

func TestOnePartIsRolledAgainAlone(t *testing.T) {
	tables := map[string]string{"Start": "d2|; 1-2|Roll twice on Gems", "Gems": "d2|; 1|Opal; 2|Jet"}
	first, _ := roller(tables, dice.Given(1, 1, 1)).Roll(Request{Table: "Start"})
	source := dice.Given(2)
	second, ok := roller(tables, source).Again(first, 2)
	require.True(t, ok)
	require.NoError(t, source.Err())
	assert.Equal(t, []string{"Opal, Opal", "Opal, Jet"}, []string{first.Phrase(""), second.Phrase("")})
	_, ok = roller(tables, source).Again(first, 3)
	assert.False(t, ok)
}

func TestARequestMayTakeOneColumn(t *testing.T) {
	tables := map[string]string{"Foes": "d2|Foe|Mood; 1|Eel|sly; 2|Roll twice|"}
	for want, c := range map[string]struct {
		column string
		faces  []int
	}{"Foe: Eel": {"foe", []int{1}}, "Mood: sly": {AnyColumn, []int{1, 2}}, "Foe: Roll twice (Mood: sly) (Mood: sly)": {"Mood", []int{2, 1, 1}}} {
		result, _ := roller(tables, dice.Given(c.faces...)).Roll(Request{Table: "Foes", Column: c.column})
		assert.Equal(t, want, result.outline())
	}
	result, _ := roller(tables, dice.Given(2, 1, 1)).Roll(Request{Table: "Foes"})
	assert.Equal(t, "sly, sly", result.Phrase("Mood"))
}

func TestAWholeResultStartsOnlyFromTablesThatNoOtherLeadsTo(t *testing.T) {
	find := roller(map[string]string{
		"Kin": "d2|; 1|Elf (roll on Elf names); 2|Roll on Dwarf names", "Elf names": "d2|; 1-2|Roll on Titles", "Dwarf names": "d2|; 1-2|Bo",
		"Titles": "d2|; 1-2|Sir", "Mood": "d2|; 1|Sly; 2|Roll twice", "Ping": "d2|; 1-2|Pong", "Pong": "d2|; 1-2|Ping",
	}, nil).Find
	assert.Equal(t, []string{"Kin", "Mood", "Ping"}, Starts([]string{"Titles", "Elf names", "Kin", "Dwarf names", "Mood", "Ping", "Pong"}, find))
}

func TestTablesThatNameEachOtherStop(t *testing.T) {
	result, ok := roller(map[string]string{"Ping": "d2|; 1-2|Pong", "Pong": "d2|; 1-2|Ping"}, dice.Seeded(1)).Roll(Request{Table: "Ping"})
	require.True(t, ok)
	assert.Equal(t, "Pong (Ping (Pong (Ping (Pong (Ping stop)))))", result.outline())

	result, _ = roller(map[string]string{"A": "d2|; 1-2|900d6 rolls on B", "B": "d2|; 1-2|900d6 rolls on A"}, dice.Seeded(1)).Roll(Request{Table: "A"})
	assert.Equal(t, mostFollowed, strings.Count(result.outline(), "("))
}

func TestAnyWordsCanBeRolledAndWorded(t *testing.T) {
	parts := strings.Fields("Roll roll rolls re twice again on the this table Gems gem 1d4 1d2+1 2 times and , . ( ) ignoring if see İ é — 01-50")
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.SampledFrom(parts), 1, 9).Draw(t, "words")
		text, linked := strings.Join(words, " "), rapid.SampledFrom(words).Draw(t, "linked")
		r := roller(map[string]string{"Start": "d2|; 1|" + text + "; 2|Rope", "Gems": "d2|; 1|Opal; 2|Jet"}, dice.Seeded(rapid.Uint64().Draw(t, "seed")))
		find := r.Find
		r.Find = func(name string) (Table, bool) {
			table, found := find(name)
			table.Rows[0].Cells[1].Marked = []Mark{{Text: linked, Table: "Gems"}}
			return table, found
		}
		result, _ := r.Roll(Request{Table: "Start"})
		assert.NotEmpty(t, result.Phrase(""))
		again, ok := r.Again(result, len(result.Parts())-1)
		assert.True(t, ok)
		assert.LessOrEqual(t, len(again.Parts()), 1+mostFollowed)
	})
}

func TestLists(t *testing.T) {
	for _, c := range []struct{ heading, lead, want string }{
		{"Rumours (d6)", "", "d6"}, {"1d6 Rumours", "Heard at the inn.", "1d6"}, {"Rumours", "Roll 1d6:", "1d6"},
		{"", "Au niveau 6, votre arme change chaque jour, sans que vous puissiez la choisir. Lancez 1d6 :", "1d6"},
		{"", "A fight begins as soon as anyone draws a blade. Roll 1d6 for initiative, then take these steps:", ""},
		{"Rumours (d8)", "", ""}, {"Steps", "A club deals 1d6.", ""}, {"Damage (d6)", "", ""},
	} {
		got := ""
		if table, ok := List(strings.Fields("1 2 3 4 5-6"), c.heading, c.lead, false); ok {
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
		tables, _ := Read(gridOf(rows))
		for _, table := range tables {
			r := Roller{Source: dice.Seeded(1), Bonus: func(string) int { return 1 }, Find: func(string) (Table, bool) { return table, true }}
			result, ok := r.Roll(Request{})
			assert.True(t, ok)
			assert.NotPanics(t, func() { result.Phrase("") })
		}
	})
}
