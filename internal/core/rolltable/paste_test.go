package rolltable

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func pasted(t *testing.T, text string) string {
	table, err := Paste(text)
	require.NoError(t, err, text)
	said := table.Dice[0].Expr
	for _, row := range table.Rows {
		if said += " "; row.Totals != nil {
			said += spanText(row.Totals[0].Low, row.Totals[0].High)
		}
		for _, cell := range row.Cells[1:] {
			said += "/" + cell.Text
		}
	}
	for _, fault := range table.Faults {
		said += " ! " + fault.Why.Error()
	}
	return said
}

func TestATableIsReadAsPeoplePasteIt(t *testing.T) {
	for _, text := range []string{
		"d6\tFoe\n1-3\t2 goblins, asleep\n4–5\tA wolf\n6\tA ghost\n",
		"\ufeffWoods\t\r\n\t\r\nd6\tFoe\r\n1-3\t\"2 goblins, asleep\"\r\n4-5\tA wolf\r\n6\tA ghost\r\n\t\r\n",
		"\td6\tFoe\t\n\t1-3\t2 goblins, asleep\t\n\t4-5\tA wolf\t\n\t6\tA ghost\t",
		"Roll,Foe\n1-3,\"2 goblins, asleep\"\n4-5,A wolf\n6,A ghost",
		"sep=;\n1-3;2 goblins, asleep\n4-5;A wolf\n6;A ghost",
		"| d6 | Foe |\n|:--|---|\n| 1-3 | 2 goblins, asleep |\n| 4-5 | A wolf |\n| 6 | A ghost |",
		"Foe,d6\n\"2 goblins, asleep\",1-3\nA wolf,4-5\nA ghost,6",
		"```csv\nd6;Foe\n1-3;2 goblins, asleep\n4-5;A wolf\n6;A ghost\n```",
		"In the woods\nd6 Foe\n1–3 2 goblins,\nasleep\n4 - 5 A wolf\n6 A ghost",
		"1-3. 2 goblins, asleep\n4 or 5: A wolf\n6 – A ghost",
	} {
		assert.Equal(t, "d6 1–3/2 goblins, asleep 4–5/A wolf 6/A ghost", pasted(t, text), text)
	}
	for text, want := range map[string]string{
		"Rain\nFog, thick\n\nSun":         "d3 1/Rain 2/Fog, thick 3/Sun",
		"Weather:\n- Rain\n- Fog":         "d2 1/Rain 2/Fog",
		"3 wolves\n2 ogres\n1 dragon":     "d3 1/3 wolves 2/2 ogres 3/1 dragon",
		"1. A\n2. B\n3. C\n4. D\n5. E":    "d5 1/A 2/B 3/C 4/D 5/E",
		"2-6 Foe\n7-12 Friend":            "2d6 2–6/Foe 7–12/Friend",
		"01-50 Low\n51-00 High":           "d100 1–50/Low 51–100/High",
		"Name\tJob\nAnn\tCook\nBo\tSmith": "d2 1/Ann/Cook 2/Bo/Smith",
	} {
		assert.Equal(t, want, pasted(t, text), text)
	}
}

func TestAPastedTableSaysWhatIsWrongWithIt(t *testing.T) {
	assert.Contains(t, pasted(t, "d6 Foe\n1-2 Goblins\n5-6 Wolves"), "gap")
	for text, cause := range map[string]string{
		"d6\tFoe\n02-Jan\tGoblins\n3\tBats": "for a date",
		"":                                  "at least two", "Rain": "at least two", strings.Repeat("x\n", MostPasted+1): "at most 1000",
	} {
		_, err := Paste(text)
		assert.ErrorContains(t, err, cause)
	}
}

func FuzzPaste(f *testing.F) {
	f.Add("d6\tFoe\n1-3\tGoblins\n4-6\tWolves")
	f.Add("| 2d6 | a |\n1 or 2 x\n3, \"y")
	f.Fuzz(func(t *testing.T, text string) {
		if table, err := Paste(text); err == nil {
			require.NotEmpty(t, table.Dice)
		}
	})
}
