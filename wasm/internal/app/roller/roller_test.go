package roller_test

import (
	"encoding/json"
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestOddsComeBeforeTheRoll(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Type("Dice", "3d+2 vs 15")
	assert.Contains(t, p.Text(), "mean 12.5 · 15 or more 25.9% (7/27)")
	assert.Equal(t, "Roll 26%", p.Name("Roll"))
	assert.Empty(t, p.Status())

	p.Tap("Odds in figures")
	assert.Contains(t, p.Text(), "20 0.5% (1/216)")
}

func TestRealDice(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Tap("Real dice")
	p.Enter("Dice", "3d6!kh2 vs 11")
	assert.Contains(t, p.Text(), "Real dice: 3d6!kh2")
	p.Faces(6, 2, 3)
	assert.Contains(t, p.Text(), "Real dice: 1d6 for 3d6!kh2")
	p.Faces(5)
	assert.Equal(t, "11 Success for 11 or more 6 exploded, 5 , 2 dropped, 3 dropped, 3d6!kh2 vs 11", p.Status())
	assert.Len(t, p.Store.Rolls(), 1)

	p.Enter("Dice", "3d")
	assert.NotContains(t, p.Text(), "3d6, 3d")
}

func TestRealDiceWithTheirOwnFaces(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Tap("Real dice")
	p.Enter("Dice", "2d{-5,70,70}")
	p.Reload()
	p.Tap("70", "−5")
	assert.True(t, strings.HasPrefix(p.Status(), "65 "), p.Status())
}

func TestHeadlines(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Tap("Real dice")
	p.Enter("Dice", "d%<=45")
	p.Enter("Face", "84")
	assert.True(t, strings.HasPrefix(p.Status(), "84 Failure"), p.Status())
	assert.Equal(t, "Roll 45%", p.Name("Roll"))

	p.Enter("Dice", "2d6+1: 6- Miss, 7-9 Partial, 10+ Hit")
	p.Faces(3, 4)
	assert.True(t, strings.HasPrefix(p.Status(), "Partial 8"), p.Status())
	assert.Contains(t, p.Text(), "Miss 28% Partial 44% Hit 28%")

	p.Enter("Dice", "2#d6; d12")
	p.Faces(3, 4, 11)
	assert.Equal(t, "3 d6 3 , 4 d6 4 , 11 d12 11 ,", p.Status())
	assert.Contains(t, p.Text(), "d6 mean 3.5 d12 mean 6.5")
	assert.Contains(t, p.Text(), "gave 3, 4, 11")

	p.Type("Dice", "12d6>5")
	assert.Contains(t, p.Text(), "Odds of 12d6>5")
	p.Tap("12d6>=5")
	assert.Equal(t, "12d6>=5", p.Value("Dice"))
}

func TestEveryCaseHasOddsInTheApp(t *testing.T) {
	text, err := os.ReadFile("../../../../rules/odds/testdata/other-dice.jsonl")
	require.NoError(t, err)
	p := apptest.Open(t, "#/dice")
	for line := range strings.Lines(string(text)) {
		var c struct{ Expr, Refused string }
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		p.Enter("Dice", c.Expr)
		assert.Equal(t, c.Refused != "", strings.Contains(p.Status(), "At position"), c.Expr)
		assert.Equal(t, c.Refused == "", strings.Contains(p.Text(), "mean "), c.Expr)
	}
}

func TestKeysAddToTheRollItself(t *testing.T) {
	for text, want := range map[string]string{
		"2d6 # fire": "2d6+12 # fire", "3d+2 vs 15": "3d+2+12 vs 15", "d%<=45": "d%+12<=45",
		"2d6: 7+ Hit": "2d6+12: 7+ Hit", "d20 adv vs 9": "d20+12 adv vs 9", "[[d4]]": "[[d4+12]]",
	} {
		p := apptest.Open(t, "#/dice")
		p.Enter("Dice", text)
		p.Tap("+", "1")
		p.Reload()
		p.Tap("2")
		assert.Equal(t, want, p.Value("Dice"))
	}
}

func TestAFavouriteIsWhatWasStarred(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Enter("Dice", "d1+7")
	p.Type("Dice", "2#d1+1")
	p.Tap("Save as a favourite", "d1+7")
	p.Enter("Name", "Axe")
	p.Tap("Axe")
	assert.Contains(t, p.Text(), "Axe · 2#d1+1 gave 2, 2")
}

func TestRefusalOffersItsLikelyMeaning(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Enter("Dice", "3d6>=11")
	assert.Contains(t, p.Status(), "no d6 can show 11")
	p.Tap("3d6 vs 11")
	assert.Equal(t, "3d6 vs 11", p.Value("Dice"))
	assert.Equal(t, "Roll 50%", p.Name("Roll"))
	assert.Empty(t, p.Status())
}

func TestTheLargestOddsAreLeftToTheCommand(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	for _, text := range []string{"1000d6", "100d100", "100d10kh50", "10d6!", "4d6!dl1", "{d8!,d6!,d6!}kh2", "(d20)d20"} {
		p.Type("Dice", text)
		assert.Contains(t, p.Text(), "mean ", text)
	}

	p.Enter("Dice", "1000d10000")
	assert.Contains(t, p.Text(), "the roll itself still works")
	assert.Contains(t, p.Text(), "tableside odds")
	assert.Contains(t, p.Status(), "Show all 1,000 dice")

	p.Enter("Dice", "100d10000!>1rr>1")
	assert.Contains(t, p.Status(), "too many to list")
}

func TestKeypad(t *testing.T) {
	for want, keys := range map[string]string{
		"3d+2 vs 15":   "3,d,+,2,vs,1,5",
		"3d6+d10":      "d6,d6,d6,d10",
		"d20−2d6":      "d20,−,d6,d6",
		"4d6kh3":       "4,d6,More keys,kh,3",
		"(2d8)÷2":      "More keys,(,d8,d8,More keys,),More keys,÷,2",
		"d":            "d6,vs,Backspace,−,Backspace,Backspace",
		"2d10":         "d6,Roll,2,d10",
		"d20+5 dis":    "adv,+,5,adv",
		"d20":          "d20,adv,adv,adv",
		"d20+1 vs 9":   "d20,vs,1,5,+,1,vs,9",
		"d8 vs d6+1":   "d8,vs,d6,+,1",
		"d6 vs 4; d12": "d6,vs,4,; another roll,d12",
		"d6+1":         "d6,Roll,+,1",
		"d4":           "d6,Roll,d4",
		"2d6":          "d6,Roll,d6,d6",
		"":             "d6,More keys,Clear,Backspace",
		"5d10!cs≥8+d":  "5,d10,More keys,!,More keys,cs,More keys,≥,8,d",
	} {
		p := apptest.Open(t, "#/dice")
		p.Tap(strings.Split(keys, ",")...)
		assert.Equal(t, want, p.Value("Dice"), keys)
	}
}

func TestHistoryIsKeptAndBounded(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	for bonus := range 25 {
		p.Enter("Dice", "d1+"+strconv.Itoa(100+bonus))
	}
	p = p.NewTab()
	assert.Equal(t, 20, strings.Count(p.Text(), "gave"))
	assert.NotContains(t, p.Buttons(), "Undo")
	p.Tap("d1+110")
	assert.Equal(t, "111 1 , +110 d1+110", p.Status())
}

func TestFavourites(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Type("Dice", "2d1+5 vs 7")
	p.Tap("Save as a favourite")
	p.Enter("Name", `Zoë's "axe" <b>`)
	p = p.NewTab()
	assert.Equal(t, `Zoë's "axe" <b> 2d1+5 vs 7 · 100%`, p.Name("Zoë"))
	p.Tap("Zoë")
	assert.Contains(t, p.Status(), `7 Success for 7 or more Zoë's "axe" <b>`)

	p.Tap("Edit favourites")
	p.Type("Name of", "Axe")
	p.Tap("Delete Axe")
	assert.NotContains(t, p.Text(), "Edit favourites")
	p.Tap("Undo", "Axe")
	assert.True(t, strings.HasPrefix(p.Status(), "7 Success"), "a roll replaces an older notice: "+p.Status())
	assert.Contains(t, p.Status(), "Axe")
}

func TestOnlyAnExpressionBecomesAFavourite(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Type("Dice", "2d6+")
	p.Tap("Save as a favourite")
	assert.Contains(t, p.Status(), "is missing")
	assert.NotContains(t, p.Buttons(), "Save")
}

func TestHandedOverExpressionRollsOnce(t *testing.T) {
	p := apptest.Open(t, "#/dice?roll="+url.QueryEscape("2d1+3 # hit"))
	assert.True(t, strings.HasPrefix(p.Status(), "5 hit"), p.Status())
	assert.Equal(t, "2d1+3 # hit", p.Value("Dice"))
	assert.Len(t, p.NewTab().Store.Rolls(), 1)
}

func TestEveryExampleHasOdds(t *testing.T) {
	p := apptest.Open(t, "#/dice")
	p.Tap("How to write dice")
	tried := 0
	for _, name := range p.Buttons() {
		if len(name) > 17 && strings.ContainsAny(name, "0123456789") {
			p.Tap(name)
			assert.Contains(t, p.Text(), "mean ", name)
			tried++
		}
	}
	assert.Greater(t, tried, 25)
}
