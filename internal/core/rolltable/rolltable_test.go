package rolltable

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// gridOf takes rows separated by ";" and cells by "|".
func gridOf(rows string) Grid {
	var cells [][]Cell
	for row := range strings.SplitSeq(rows, ";") {
		first, _, _ := strings.Cut(rows, ";")
		line := make([]Cell, 1+strings.Count(first, "|"))
		for i, text := range strings.SplitN(row, "|", len(line)) {
			line[i].Text = strings.TrimSpace(text)
		}
		cells = append(cells, line)
	}
	return Grid{Head: cells[0], Rows: cells[1:]}
}

// read writes each table as its dice, then each row's totals and results, then its faults.
func read(rows, near, far string) string {
	grid := gridOf(rows)
	var words []string
	grid.Around = func() Surroundings {
		return Surroundings{Near: []string{near}, Far: []string{far}, Heading: "Omens", Earlier: []string{far}}
	}
	tables, warning := Read(grid)
	if warning != "" {
		return strings.TrimPrefix(warning, "this roll table has no button, as ")
	}
	for _, table := range tables {
		var dice []string
		for _, d := range table.Dice {
			dice = append(dice, strings.TrimSpace(d.Expr+" "+d.Bonus))
		}
		words = append(words, "["+strings.Join(dice, map[bool]string{false: " or ", true: " and "}[table.Together])+"]")
		for _, row := range table.Rows {
			text := ""
			if row.Sub {
				text = ">"
			}
			for _, r := range row.Totals {
				text += strings.Replace(spanText(r.Low, r.High), "1–0", "", 1) + ":"
			}
			for _, cell := range row.Cells[table.Keys():] {
				text += cell.Text
			}
			words = append(words, text)
		}
		for _, fault := range table.Faults {
			words = append(words, fmt.Sprintf("(at %s, %s)", fault.Near.Text, fault.Why))
		}
	}
	return strings.Join(words, " ")
}

func TestForms(t *testing.T) {
	const unnamed = "nothing says which die it takes; name that in its first header"
	for _, c := range []struct{ name, rows, near, far, want string }{
		{name: "percentile", rows: "d%|R; 01-05|a; 06–95|b; 96—00|c", want: "[d%] 1–5:a 6–95:b 96–100:c"},
		{name: "00 alone", rows: "1D100|R; 01 − 99|a; 00|b", want: "[1d100] 1–99:a 100:b"},
		{name: "0 on a d10", rows: "d10|R; 1-9|a; 0|b", want: "[d10] 1–9:a 10:b"},
		{name: "from zero", rows: "d100|R; 00-49|a; 50-99|b", want: "[d100-1] 0–49:a 50–99:b"},
		{name: "open ends", rows: "2d6 + CHA|R; 6-|a; 7 to 10|b; 11+|c", want: "[2d6 + CHA] 2–6:a 7–10:b 11–12:c"},
		{name: "words and signs", rows: "Roll (d20)|R; 3 or less|a; 4, 5|b; 6..18|c; ≥19|d", want: "[d20] 1–3:a 4–5:b 6–18:c 19–20:d"},
		{name: "full width", rows: "d4|R; １～２|a; 3.|b; >3|c", want: "[d4] 1–2:a 3:b 4:c"},
		{name: "negative", rows: "4dF|R; −4 to −1|a; 0|b; +1 to +4|c", want: "[4dF] -4–-1:a 0:b 1–4:c"},
		{name: "a list apart", rows: "2d6|R; 2, 12|a; 3-11|b", want: "[2d6] 2:a 12:a 3–11:b"},
		{name: "a list out of order", rows: "d4|R; 4,1|a; 2-3|b", want: "[d4] 1:a 4:a 2–3:b"},
		{name: "counting down", rows: "d6|R; 6-5|a; 4-2|b; 1|c", want: "[d6] 5–6:a 2–4:b 1:c"},
		{name: "past the die", rows: "d4|R; 1-4|a; 5+|b", want: "[d4] 1–4:a 5:b"},
		{name: "bare and odd dice", rows: "2D|R; 2-12|a; D15|R; 1-15|b", want: "[2d] 2–12:a [d15] 1–15:b"},
		{name: "d66", rows: "d66|R; 11-36|a; 41-66|b", want: "[d66] 11–36:a 41–66:b"},
		{name: "d666", rows: "d666|R; 111-366|a; 411-666|b", want: "[d666] 111–366:a 411–666:b"},
		{name: "die in the first row", rows: "|; d2|R; 1|a; 2|b", want: "[d2] 1:a 2:b"},
		{name: "die in the first row, under a title", rows: "Weather|; Roll (d2)|R; 1|a; 2|b", want: "[d2] 1:a 2:b"},
		{name: "die in the first row, under dashes", rows: "-|-|-|-; d4|R|d4|R; 1|a|3|c; 2|b|4|d", want: "[d4] 1:a 2:b 3:c 4:d"},
		{name: "die in the last column", rows: "R|d6; a|1-2; b|3-6", want: "[d6] 1–2:a 3–6:b"},
		{name: "die over the results", rows: "|Weather (d2); 1|a; 2|b", want: "[d2] 1:a 2:b"},
		{name: "marks after totals", rows: "d100|R; 1-50%|a; 51-99*|b; 00†|c", want: "[d100] 1–50:a 51–99:b 100:c"},
		{name: "runs headed differently", rows: "d6|R|1d6|R|#|R; 1|a|3|c|5|e; 2|b|4|d|6|f", want: "[d6] 1:a 2:b 3:c 4:d 5:e 6:f"},
		{name: "numbered, and told to roll", rows: "#|R; 1|a; 2|b", near: "Roll 1d2 to see who comes.", want: "[1d2] 1:a 2:b"},
		{name: "several results", rows: "d2|Count|R; 1|3|a; 2|4|b", want: "[d2] 1:3a 2:4b"},
		{name: "two runs", rows: "d4|R|d4|R; 1|a|3|c; 2|b|4|d", want: "[d4] 1:a 2:b 3:c 4:d"},
		{name: "runs across", rows: "d4|R|d4|R; 1|a|2|b; 3|c|4|d", want: "[d4] 1:a 2:b 3:c 4:d"},
		{name: "a short run, blank headers", rows: "d3|R|||; 1|a||3|c; 2|b||—|—", want: "[d3] 1:a 2:b 3:c"},
		{name: "two tables", rows: "d2|A||d3|B; 1|a||1|c; 2|b||2-3|d", want: "[d2] 1:a 2:b [d3] 1:c 2–3:d"},
		{name: "prices are no run", rows: "d2|||; 1|a|10|x; 2|b|5|y", want: "[d2] 1:a10x 2:b5y"},
		{name: "along the top", rows: "d6|1-2|3-6; Mood|a|b", want: "[d6] 1–2:a 3–6:b"},
		{name: "along the top, no header", rows: "||; 2|3-11|12; a|b|c", near: "Roll 2d6.", want: "[2d6] 2:a 3–11:b 12:c"},
		{name: "die in the heading", rows: "|; 1-3|a; 4-6|b", near: "Armour (d6)", want: "[d6] 1–3:a 4–6:b"},
		{name: "die further up", rows: "|; 1|a; 2-4|b", far: "Roll 1d4 on each table.", want: "[1d4] 1:a 2–4:b"},
		{name: "only Roll", rows: "Roll|R; 2-6|a; 7-12|b", want: "[2d6] 2–6:a 7–12:b"},
		{name: "local letters", rows: "к6|R; 1-6|a; W4|R; 1-4|b", want: "[d6] 1–6:a [d4] 1–4:b"},
		{name: "Japanese", rows: "２Ｄ６|R; ４以下|a; ５〜９|b; １０以上|c", want: "[2d6] 2–4:a 5–9:b 10–12:c"},
		{name: "a bonus", rows: "1d6 + level|R; 2-5|a; 6-9|b", want: "[1d6 + level] 2–5:a 6–9:b"},
		{name: "a bonus above", rows: "Roll|R; 2-5|a; 6-9|b", near: "Roll 1d6 + Luck on this table.", want: "[1d6 + Luck] 2–5:a 6–9:b"},
		{name: "either die", rows: "B: d4|X: d%|R; 1-2|01-30|a; |31-70|b; 3-4|71-00|c", want: "[d4 or d%] 1–2:1–30:a :31–70:b 3–4:71–100:c"},
		{name: "two rolls", rows: "d2|d2|R; 1|1|a; |2|b; 2|1|c; 2|2|d", want: "[d2 and d2] 1:1:a 1:2:b 2:1:c 2:2:d"},
		{name: "names under a spanning header", rows: "d2|Circle|; |Red|Blue; 1|a|b; 2|c|d", want: "[d2] 1:ab 2:cd"},
		{name: "a grid", rows: `D3\D2|1|2; 1|a|b; 2-3|c|d`, want: "[d3 and d2] 1:ab 2–3:cd"},
		{name: "a grid, columns first", rows: "d2/d3|1|2-3; 1|a|b; 2|c|d", want: "[d2 and d3] 1:ab 2:cd"},
		{name: "a d66 grid", rows: "|1-3|4-6; 1-3|a|b; 4-6|c|d", near: "Names (d66)", want: "[d6 and d6] 1–3:ab 4–6:cd"},
		{name: "a column for each level", rows: "d2|1|2; 1|a|b; 2|c|d", want: "[d2] 1:ab 2:cd"},
		{name: "a roll along a row", rows: "Known|a|b; Well|01-05|06-00; Barely|01-50|51-00", want: "[d100 or d100] 1–5:1–50:a 6–100:51–100:b"},
		{name: "a roll down a column", rows: "R|Wood|Fen; a|1-2|1-6; b|3-6|—", near: "Roll 1d6:", want: "[1d6 or 1d6] 1–2:1–6:a 3–6::b"},

		{name: "the tens die", rows: "d00|R; 10-30|a; 40|b; 50-90|c; 00|d", want: "[d10*10] 10–30:a 40:b 50–90:c 100:d"},
		{name: "the tens die, from 00", rows: "d%|R; 00|a; 10-50|b; 60-90|c", want: "[d10*10] 100:a 10–50:b 60–90:c"},
		{name: "2d6 as digits", rows: "2d6|R; 11-36|a; 41-66|b", want: "[d66] 11–36:a 41–66:b"},
		{name: "unlike digits", rows: "d46|R; 11-26|a; 31-46|b", want: "[(d4*10+d6)] 11–26:a 31–46:b"},
		{name: "2d10 as percentile", rows: "2d10|R; 01-50|a; 51-00|b", want: "[d100] 1–50:a 51–100:b"},
		{name: "an open bonus", rows: "d6+|R; 2-6|a; 7-9|b", want: "[d6 + bonus] 2–6:a 7–9:b"},
		{name: "an open bonus, named above", rows: "d6+|R; 2-6|a; 7-9|b", near: "Roll d6 + the size of the port (1 to 3).", want: "[d6 + size of the port] 2–6:a 7–9:b"},
		{name: "a bonus only above", rows: "d6|R; 1-6|a; 7-9|b", near: "Roll 1d6 and add your Luck.", want: "[d6 + Luck] 1–6:a 7–9:b"},
		{name: "a bonus in words", rows: "Jet|R; 1-20|a; 21+|b", far: "Lancez 1d20, ajoutez le niveau et consultez la table des omens.", want: "[1d20 + niveau] 1–20:a 21:b"},
		{name: "sub-rows", rows: "d100|R; 01-50|A (roll 1d4); 1-2|a; 3-4|b; 51-60|C; 61-00|D (d2); 1|d; 2|e", want: "[d100] 1–50:A (roll 1d4) >1–2:a >3–4:b 51–60:C 61–100:D (d2) >1:d >2:e"},
		{name: "dice in a result are no sub-rows", rows: "d4|R; 1|2d2 rats; 2|a; 3|b; 4|c", want: "[d4] 1:2d2 rats 2:a 3:b 4:c"},
		{name: "a second roll, further along", rows: "d2|K|d2|R; 1|A|1|a; ||2|b; 2|B|1|c; ||2|d", want: "[d2 and d2] 1:1:Aa 1:2:Ab 2:1:Bc 2:2:Bd"},
		{name: "only the high rolls", rows: "Roll|R; 4|a; 5|b; 6|c", far: "Roll 1d6 for each.", want: "[1d6] 4:a 5:b 6:c"},
		{name: "only some rolls", rows: "Roll|R; 2|a; 3-8|b", far: "Roll 1d8. If it matches a row, use that.", want: "[1d8] 2:a 3–8:b"},
		{name: "sent here by name", rows: "|; 1|a; 2-4|b", far: "Each dawn the GM rolls on the Omens table.", want: "[d4] 1:a 2–4:b"},
		{name: "day and night", rows: "Day d6|Night d8|R; 1-4|1|a; 5-6|2-8|b", want: "[d6 or d8] 1–4:1:a 5–6:2–8:b"},
		{name: "day and night, last", rows: "R|Day (d6)|Night (d8); a|1-5|1; b|6|2-8", want: "[d6 or d8] 1–5:1:a 6:2–8:b"},
		{name: "day and night, side by side", rows: "Day d2|R|Night d3|R; 1|a|1|c; 2|b|2-3|d", want: "[d2] 1:a 2:b [d3] 1:c 2–3:d"},
		{name: "day and night, one column of totals", rows: "Roll|Day (d2)|Night (d3); 1|a|c; 2|b|d; 3|-|e", want: "[d2] 1:a 2:b [d3] 1:c 2:d 3:e"},
		{name: "a list under one of two dice", rows: "d4|d2|R; 1, 4|1|a; 2-3|2|b", want: "[d4 or d2] 1:1:a 4::a 2–3:2:b"},
		{name: "figures under a later die", rows: "d2|Gold (d6)|R; 1|4|a; 2|2|b", want: "[d2] 1:4a 2:2b"},
		{name: "an empty row", rows: "|; |; d2|R; 1|a; 2|b", want: "[d2] 1:a 2:b"},

		{name: "a die from another section", rows: "Roll|R; 1-6|a; 7-12|b", far: "Roll 1d4 - 1 + Luck", want: unnamed},
		{name: "totals of another die", rows: "d6|R; 2-6|a; 7-12|b", want: "its totals run from 2–12, which leaves a gap in what d6 rolls; correct the die, or name its bonus"},
		{name: "rows of a smaller die", rows: "d20|R; 1|a; 2|b; 3|c; 4|d", want: "there is a gap: d20 has no row for 5–20, and the rows fit a d4"},
		{name: "totals in unknown words", rows: "2d6|R; 4 tai alle|a; 5-9|b; 10 tai yli|c", want: "“4 tai alle” cannot be read as totals; write them as 4, 2-5, 4- or 10+"},

		{name: "gap", rows: "d6|R; 1-2|a; 4-5|b", want: "[d6] 1–2:a 4–5:b " +
			"(at 4-5, gap in a roll table: d6 has no row for 3) (at 4-5, gap in a roll table: d6 has no row for 6)"},
		{name: "no last row", rows: "Roll|R; 1-2|a; 3-5|b", near: "Roll 1d6:", want: "[1d6] 1–2:a 3–5:b (at 3-5, gap in a roll table: 1d6 has no row for 6)"},
		{name: "a gap in hit locations", rows: "Hit location (d4)|R; 1-3|a", want: "[d4] 1–3:a (at 1-3, gap in a roll table: d4 has no row for 4)"},
		{name: "overlap", rows: "d6|R; 1-4|a; 3-6|b", want: "[d6] 1–4:a 3–6:b (at 3-6, overlap in a roll table: d6 has more than one row for 3–4)"},
		{name: "a dropped digit", rows: "d20|R; 1-9|a; 10-17|b; 18-1|c; 20|d", want: "[d20] 1–9:a 10–17:b 18:c 20:d " +
			"(at 18-1, a range in a roll table runs backwards, from 18 to 1, so only 18 rolls it) (at 20, gap in a roll table: d20 has no row for 19)"},

		{name: "levels", rows: "Level|XP; 1|0; 2|9; 3|20; 4|50", near: "Roll 1d4 for HP."},
		{name: "steps", rows: "#|Step; 1|a; 2|b; 3|c; 4|d"},
		{name: "steps with a roll among them", rows: "#|Step; 1|a; 2|b", near: "Take these steps, then roll 1d2 for HP."},
		{name: "sizes of a pool", rows: "Dice|Odds; 1|50%; 2|75%; 3|88%; 4|94%"},
		{name: "a count of dice", rows: "Number of d6|Mean; 1|3.5; 2|7"},
		{name: "figures under a die", rows: "Roll type|d6; Lowest|1; Highest|6"},
		{name: "a list of dice", rows: "Die|Mean; d4|2.5; d6|3.5; d8|4.5"},
		{name: "dice in passing", rows: "|; 1|a; 2-4|b", near: "A dagger deals 1d4 damage."},
		{name: "a die that does not fit", rows: "|; 1|a; 2|b", near: "Roll 1d6:"},
		{name: "a die of unknown size", rows: "Roll|R; 1-5|a; 6-11|b; 12+|c", want: unnamed},
		{name: "dice as data", rows: "d6|d8; Club|Axe"},
		{name: "hit dice", rows: "Hit Dice (d8)|Save; 1|a; 2|b"},
		{name: "target numbers", rows: "d20 roll needed|Attackers; 1-5|1; 6-12|2; 13-20|5"},
		{name: "numbers to hit", rows: "To hit (d20)|AC; 1-10|9; 11-20|8"},
		{name: "ranges of a weapon", rows: "Weapon|Near|Far; Bow|1-50|51-100; Sling|1-40|41-80"},
		{name: "too many totals", rows: "900d9000|R; 1|a; 2|b"},
	} {
		assert.Equal(t, c.want, read(c.rows, c.near, c.far), c.name)
	}
}

func TestRangesInWords(t *testing.T) {
	for _, totals := range []string{
		"4 or less; 5 to 9; 10 and up", "under 5; from 5 to 9; more than 9", "up to 4; 5 through 9; at least 10",
		"4 ou moins; 5 à 9; 10 ou plus", "Jusqu’à 4; de 5 à 9; 10 et +", "moins de 5; 5 a\u0300 9; à partir de 10",
		"4 oder weniger; 5 bis 9; 10 oder höher", "bis 4; von 5 bis 9; ab 10", "unter 5; 5-9; mehr als 9",
		"4 o menos; 5 a 9; 10 o más", "hasta 4; del 5 al 9; 10 en adelante",
		"4 ou menos; 5 até 9; 10 ou mais", "até 4; 5-9; acima de 9",
		"4 o meno; da 5 a 9; 10 o più", "fino a 4; 5-9; 10 e oltre",
		"4 lub mniej; od 5 do 9; 10 lub więcej", "do 4; 5-9; powyżej 9", "4 i mniej; 5-9; od 10",
		"4 и меньше; от 5 до 9; 10 и больше", "4 и ниже; 5-9; 10 или выше", "до 4; 5-9; от 10", "менее 5; 5-9; не менее 10",
	} {
		rows := "2d6|R; " + strings.ReplaceAll(totals, ";", "|a;") + "|a"
		assert.Equal(t, "[2d6] 2–4:a 5–9:a 10–12:a", read(rows, "", ""), totals)
	}
}

func TestChances(t *testing.T) {
	row := func(totals string) []Cell { return []Cell{{Text: totals}, {Text: "result"}} }
	tables, _ := Read(Grid{Head: row("2d6"), Rows: [][]Cell{row("2"), row("3-7"), row("8+"), row("13")}})
	var chances []Chance
	for _, row := range tables[0].Rows {
		chances = append(chances, row.Chance)
	}
	assert.Equal(t, []Chance{{"2.8%", "1/36"}, {"55.6%", "5/9"}, {"41.7%", "5/12"}, {"0%", "0"}}, chances)
}
