package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestDiceByKeypadAndKeyboard(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Audit("dice-empty")
	p.Tap("3", "d", "+", "2", "vs", "1", "5")
	p.SeeValue("Dice", "3d+2 vs 15")
	p.See("25.9% (7/27)")
	p.Tap("Roll")
	p.SeeIn("[role=status]", "15 or more")
	p.Audit("dice-rolled")

	p.Enter("Dice", "3d6>=11")
	p.SeeIn("[role=status]", "no d6 can show 11")
	p.Tap("More keys")
	p.Audit("dice-refused")
	p.Tap("3d6 vs 11")
	p.See("50% (1/2)")

	p.Enter("Dice", "1000d10000")
	p.Tap("Show all 1,000 dice")
	p.Audit("dice-thousand")
}

func TestDiceOfOtherGames(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Tap("Apocalypse World", "Roll")
	p.See("Partial 44%")
	p.Audit("dice-named")

	p.Enter("Dice", "2d6; d12 # fire")
	p.See("d12 mean 6.5")
	p.Audit("dice-several")
	p.Tap("+", "2")
	p.SeeValue("Dice", "2d6; d12+2 # fire")

	p.Enter("Dice", "{d4,d8!,d10,d20,d%}kl4>2f1")
	p.Audit("dice-shapes")
	p.Type("Dice", "d%<=45")
	p.Audit("dice-next")
	p.Reload()
	p.SeeValue("Dice", "d%<=45")
	p.Tap("Rules")
	p.Back()
	p.SeeValue("Dice", "d%<=45")
}

func TestDiceKeypadKeepsTheEndOfLongTextInSight(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Type("Dice", strings.Repeat("d20+", 12))
	p.Tap("7", "+", "d10")
	p.Wait(`(({ scrollLeft, clientWidth, scrollWidth }) => scrollLeft > 0 && scrollLeft + clientWidth > scrollWidth - 2)(
		document.querySelector("#dice"))`)
}

func TestDiceKeypadTypesAtTheCaret(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Type("Dice", "3d vs 15")
	p.Run(`document.querySelector("#dice").setSelectionRange(2, 2)`)
	p.Tap("+", "7", "Backspace", "2")
	p.SeeValue("Dice", "3d+2 vs 15")

	p.Run(`document.querySelector("#dice").setSelectionRange(0, 2)`)
	p.Tap("d12")
	p.SeeValue("Dice", "d12+2 vs 15")
	p.Press("\r")
	p.SeeIn("[role=status]", "d12+2 vs 15")
}

func TestDiceMarksWithRealDice(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Tap("Real dice")
	p.Enter("Dice", "4d6ro1!!kh3>=5")
	p.Within("#panel").Tap("1", "6", "2", "5", "3", "4")
	p.SeeIn(".rolled-total", "2")
	assert.Equal(t, []string{"die rerolled", "die", "die exploded counted", "die dropped", "die counted"},
		browser.Eval[[]string](p, `[...document.querySelectorAll(".rolled .die")].map((die) => die.className)`))
	p.Audit("dice-marks")
}

func TestDiceHistoryAndFavouritesSurviveAReload(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice?roll=4d6kh3%2B20")
	p.SeeIn("[role=status]", "4d6kh3+20")
	p.Tap("Save as a favourite")
	p.Type("Name", strings.Repeat("Strength", 8))
	p.Audit("dice-saving")
	p.Tap("Save")
	p.Reload()
	assert.Equal(t, 1, strings.Count(p.Text(".dice-rows"), "4d6kh3+20"))

	p.Tap("4d6kh3+20")
	p.SeeIn("[role=status]", "4d6kh3+20")
	p.Tap("Edit favourites", "How to write dice", "Odds in figures", strings.Repeat("Strength", 8))
	p.SeeIn("[role=status]", "Strength")
	p.Wait("scrollY === 0")
	p.Audit("dice-favourites")
	p.Resize(1280, 800)
	p.Audit("dice-laptop")
}

func TestDiceFromAChat(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Enter("Dice", "/roll 2W6 ! Hit; d8 ! Hurt")
	p.SeeIn("[role=status]", "Hurt")
	p.Audit("dice-chat")
	p.Enter("Dice", "/roll 4d10 f1 t7")
	p.Audit("dice-chat-offer")
	p.Tap("/roll 4d10t7f1")
	p.SeeValue("Dice", "/roll 4d10t7f1")
}
