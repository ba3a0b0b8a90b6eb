package dice_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/rules/dice"
)

func TestPastedTextGivesTheCleanResult(t *testing.T) {
	for pasted, clean := range map[string]string{
		"４Ｄ６ＫＨ３＋２":                               "4d6kh3+2",
		"\uFEFF2\u00A0d\u20096\t+ 3\r\n":         "2d6+3",
		"2d6\u3000—\u200B1":                      "2d6-1",
		"d20ー1－2‐3−4":                            "d20-10",
		"2dX10÷3":                                "2d6*10/3",
		"1d6 × 1,000":                            "d6*1000",
		"2xd6 ✖️ 2":                              "4*d6",
		"5d10 ≥ 8":                               "5d10cs>7",
		"(3d) ≤ 10":                              "(3d6)<11",
		"3D+2 VS. 10+5":                          "3d6+2>=15",
		"4 d f ro -1":                            "4dFro<0",
		"4ddl":                                   "4d6k3",
		"ｄ％":                                     "d100",
		"+d6--1":                                 "d6+1",
		"3d6‼️kh2【fire】":                         "3d6!!kh2",
		"d6!6":                                   "d6!",
		"/ROLL ４d6 PL1 Strength":                 "4d6dl1",
		"!r d20+5 Advantage to hit":              "2d20kh1+5",
		"[[ 2d6[fire]]] ":                        "2d6",
		"d20 dis + 5 vs 15":                      "2d20kl1+5 vs 15",
		"(d20)<=12 adv":                          "(2d20kl1)<=12",
		"5d10 t8 sd":                             "5d10>=8",
		"4d6sdl1":                                "4d6dl1",
		"2d6x+1":                                 "2d6!+1",
		"4d6!ph1":                                "4d6!dh1",
		"4d6min2max5":                            "4d6mi2ma5",
		"(2+3)d(4*2)kh(1+1)":                     "5d8kh2",
		"MIN（d6，100）":                            "d6",
		"if(2>1, d6, 1/0)":                       "d6",
		"{4,9,6}kh2":                             "15",
		"round(-5/2)+ceil(1/3+1/3)+floor(7/2*2)": "6",
		"2d6［#1］+3[cold]":                        "2d6+3",
	} {
		for seed := range uint64(20) {
			got, want := parse(t, pasted).Roll(dice.Seeded(seed)), parse(t, clean).Roll(dice.Seeded(seed))
			assert.Equal(t, want.Total, got.Total, pasted)
			assert.Equal(t, want.Goal, got.Goal, pasted)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text        string
		position    int
		reason      string
		suggestions []string
	}{
		{"", 1, "nothing to roll", []string{"d20", "3d6"}},
		{"2d6+", 5, "a number or dice is missing after “+”", []string{"2d6"}},
		{"２d６ banana", 5, "stray text “banana”", []string{"２d６ # banana", "２d６"}},
		{"2d6 damage", 5, "stray text “damage”", []string{"2d6 # damage", "2d6"}},
		{"roll 2d6", 1, "stray text “roll”", []string{"2d6"}},
		{"2d6.", 4, "stray text “.”", []string{"2d6"}},
		{"2Z6", 2, "stray text “Z”", nil},
		{"3d6 vs DC 15", 8, "stray text “DC”", []string{"3d6 vs 15"}},
		{"4d6[str]kh3+1", 9, "stray text “kh”", []string{"4d6kh3[str]+1"}},
		{"5d10=>8", 6, "a number is missing", []string{"5d10>=8"}},
		{"3d6+1 < = 8", 9, "is missing", []string{"3d6+1 <= 8"}},
		{"7d6==6", 5, "a number is missing", []string{"7d6=6"}},
		{"2d6*+2", 5, "is missing", []string{"2d6*2"}},
		{".5d6", 1, "whole number", nil},
		{"½d6", 1, "whole number", nil},
		{"d6*.5", 4, "whole number", []string{"d6*5/10"}},
		{"0d6kh1", 4, "there are none", nil},
		{"1 2d6", 3, "no operator", []string{"1+2d6", "12d6"}},
		{"2(d6)", 2, "an operator is missing", []string{"2+(d6)", "2*(d6)"}},
		{"2d6 d8", 5, "cannot drop more", []string{"2d6+d8"}},
		{"d0", 2, "at least one side", []string{"d10"}},
		{"d00", 2, "at least one side", []string{"d100"}},
		{"3d6>=11", 4, "no d6 can show 11", []string{"3d6 vs 11"}},
		{"4d6kh3cs>15", 7, "no d6 can show 16", []string{"(4d6kh3)>15"}},
		{"3d6<=10", 4, "every d6", []string{"(3d6)<=10"}},
		{"d66=17", 4, "no d66", []string{"(d66)=17"}},
		{"1d20+1d8>=8", 9, "vs for the total, or cs", []string{"1d20+1d8 vs 8", "1d20+1d8cs>=8"}},
		{"5d10>7+1", 5, "vs for the total, or cs", []string{"(5d10)>7+1", "5d10cs>7+1"}},
		{"5d10>=8!", 8, "after every other modifier", []string{"5d10!cs>=8"}},
		{"4d6r1", 4, "ambiguous", []string{"4d6ro1", "4d6rr1"}},
		{"4d6r", 4, "ambiguous", []string{"4d6ro1", "4d6rr1"}},
		{"4d6ro", 6, "the face to reroll is missing", []string{"4d6ro1", "4d6"}},
		{"d6rr<7", 3, "reroll for ever", []string{"d6"}},
		{"d1!", 3, "always explode", []string{"d1"}},
		{"2d6kh3", 4, "cannot keep more dice than were rolled", []string{"2d6kh1"}},
		{"4d6kh2kl3", 7, "only 2", []string{"4d6kh2kl1"}},
		{"d6/0", 4, "is a division by zero", nil},
		{"d6/(d6-1)", 4, "could be a division by zero", nil},
		{"d6/2d6cs>4", 4, "could be a division by zero", nil},
		{"((d6 # x", 2, "never closed", []string{"((d6)) # x"}},
		{"d6)", 3, "never opened", []string{"d6", "(d6)"}},
		{"d6[fire", 3, "never closed", []string{"d6[fire]"}},
		{"1.5d6", 1, "whole number", nil},
		{"d6*1,5", 4, "whole number", []string{"d6*15/10"}},
		{"d6>d8", 4, "rolled target needs brackets", []string{"(d6)>d8"}},
		{"d8; 3d6<=10", 8, "every d6", []string{"d8; (3d6)<=10"}},
		{"sqrt(d6)", 1, "stray text “sqrt”", nil},
		{"4d6e6", 4, "stray text “e”", []string{"4d6!"}},
		{"/r 4d6 e6", 8, "stray text “e”", []string{"/r 4d6!"}},
		{"4d6 drop lowest", 5, "stray text “drop”", nil},
		{"d20 with advantage", 5, "stray text “with”", []string{"d20 advantage"}},
		{"2d6 fire + 3", 5, "stray text “fire”", []string{"2d6 + 3"}},
		{"d20 str", 5, "stray text “str”", []string{"d20 # str", "d20"}},
		{"d20, d6", 4, "does not separate", []string{"d20; d6"}},
		{"2d20 adv", 6, "must be a single die", nil},
		{"d20 adv dis", 9, "once at most", nil},
		{"(d6-3)d6", 1, "could be negative", []string{"max(0,(d6-3))d6"}},
		{"(d4)d6kh2", 7, "may be only 1", []string{"(d4)d6kh1"}},
		{"(d100*11)d6", 1, "limit of 1,000 dice", nil},
		{"2d(d6)", 3, "cannot be rolled", nil},
		{"4d6kh(d2)", 6, "cannot be rolled", nil},
		{"{d6,d8}kh3", 8, "cannot keep more", []string{"{d6,d8}kh1"}},
		{"{d6,d8}>=11", 8, "can show 11 or more", []string{"{d6,d8} vs 11"}},
		{"{d6,d8", 1, "never closed", []string{"{d6,d8}"}},
		{"d{" + strings.Repeat("1,", 100) + "2}", 2, "limit of 100 faces", nil},
		{"10d10f1", 6, "follows one", nil},
		{"abs(d6,2)", 7, "takes one value", nil},
		{"if(d6,1,2)", 6, "takes a comparison", nil},
		{"if(d6>3,1)", 1, "takes a comparison", nil},
		{"2d6: 2-7 Low, 7-12 High", 15, "7 is in two ranges", nil},
		{"2d6: 9-7 Low", 6, "backwards", nil},
		{"2d6: 7-9", 9, "needs a name", nil},
		{"2d6: fire", 6, "a range and then a name", nil},
		{"21#d6", 1, "limit of 20 rolls", nil},
		{"20#d6; d6", 1, "limit of 20 rolls", nil},
		{"2#600d6", 1, "limit of 1,000 dice", nil},
		{"d6; d8", 1, "only one is taken here", nil},
		{"d6+@might", 4, "only on a character's sheet", nil},
		{"d6 vs 3 vs 4", 9, "compared once", nil},
		{"1001d6", 1, "limit of 1,000 dice", nil},
		{"600d6+401d4", 7, "limit of 1,000 dice", nil},
		{"99999999999999999999d6", 1, "limit of 1,000 dice", nil},
		{"d10001", 2, "limit of 10,000 sides", nil},
		{strings.Repeat("1", 501), 501, "limit of 500 characters", nil},
		{strings.Repeat("(", 33) + "1" + strings.Repeat(")", 33), 33, "limit of 32 brackets", nil},
		{"9007199254740992+dF", 17, "2^53", nil},
		{"d10000*9007199254740992", 7, "2^53", nil},
		{"-9007199254740993", 2, "2^53", nil},
	} {
		_, err := dice.Parse(c.text)
		var refusal *dice.Refusal
		require.ErrorAs(t, err, &refusal, c.text)
		assert.Equal(t, c.position, refusal.Position, c.text)
		assert.Contains(t, refusal.Reason, c.reason, c.text)
		assert.Equal(t, c.suggestions, refusal.Suggestions, c.text)
	}
}

func TestRefusalReadsAsASentence(t *testing.T) {
	_, err := dice.Parse("d0")
	assert.EqualError(t, err, "at position 2, a die needs at least one side; try “d10”")
}

func TestExpressionsAtTheLimits(t *testing.T) {
	for _, text := range []string{
		"1000d10000", "9007199254740991+dF", "d6/(2*d6-7)", "d6/(d6rr1-1)", "3d6!!>=5cs>=11", "(5d10>=8) vs 2",
		strings.Repeat("(", 32) + "1" + strings.Repeat(")", 32), "d6 #" + strings.Repeat("é", 496),
	} {
		_, err := dice.Parse(text)
		assert.NoError(t, err, text)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"4d6kh3+2", "3d+2 vs 15 # hit", "(d6-4)/2[fire]", "3d10!cs>=8", "2d66ro<30!!dl", "4dFrr-1", "１ｄ６×1,000", "4d6r1", "5d10>8!", "(2)<d-",
		"{d8!p,d6+1}kh1>=(d4)f1", "{4d6+3d8}kh3sd", "(d4)d{-1,0,1}mi0", "if(d20>=11,ceil(d6/d4),max(1,abs(dF)))", "d20+5 adv vs d20",
		"2d6: 6- Miss, 7-9 Yes, but, 10+ Hit; 2#d666 # x", "/r 6 4d6 k3 stats", "/roll 2 (Hit) +d20 ! a; 3W6 ie6 t4", "!r (d8! d10!)k1 != 4d6-L", "5k3 // 2д6", "[[2d6x-1]]",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		exprs, err := rolls.Parse(text)
		for _, expr := range exprs {
			roll := expr.Roll(dice.Seeded(1))
			require.LessOrEqual(t, max(roll.Total, -roll.Total), 1<<53)
			require.NotEmpty(t, rolls.Shown(expr).Roll(dice.Seeded(1)).Working())
			if len(exprs) == 1 {
				require.Equal(t, roll.Total, parse(t, expr.String()).Roll(dice.Seeded(1)).Total)
			}
		}
		if err == nil {
			return
		}
		var refusal *dice.Refusal
		require.ErrorAs(t, err, &refusal)
		require.Positive(t, refusal.Position)
		require.LessOrEqual(t, refusal.Position, utf8.RuneCountInString(text)+1)
		for _, suggestion := range refusal.Suggestions {
			_, err := rolls.Parse(suggestion)
			require.NoError(t, err)
		}
	})
}
