package roller

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

type example struct {
	dice    string
	meaning words.Message
}

var gameRolls = []example{
	{"6#4d6kh3", words.Message("D&D abilities")},
	{string(words.Message("2d6+1: 6- Miss, 7-9 Partial, 10+ Hit")), words.Message("Apocalypse World")},
	{"7d10≥6f1", words.Message("World of Darkness")},
	{"4dF+2", words.Message("Fate")},
	{"{d6,d8,d10}kh2", words.Message("Cortex")},
}

var examples = []example{
	{"3d+2", words.Message("Three six-sided dice, plus 2")},
	{"2W6", words.Message("W, k, T, к and д may stand for d")},
	{"d20+5 vs 15", words.Message("Succeeds on a total of 15 or more")},
	{"d20+5 adv", words.Message("Roll the d20 twice and keep the higher; dis keeps the lower")},
	{"(3d6)≤10", words.Message("Succeeds on a total of 10 or less")},
	{"2d20kh", words.Message("Keep the highest; kl keeps the lowest")},
	{"4d6dl1", words.Message("Drop the lowest; dh drops the highest")},
	{"2d6ro<3", words.Message("Reroll each 1 or 2, once")},
	{"4d6rr1", words.Message("Reroll each 1 until it is not a 1")},
	{"3d6!", words.Message("Each 6 earns another die")},
	{"3d6!!kh2", words.Message("Each 6 adds another roll to its own die")},
	{"5d10≥8", words.Message("Count the dice that show 8 or more")},
	{"5d10!cs≥8", words.Message("Count them after they explode")},
	{"d66", words.Message("Two d6, read as tens and units")},
	{"4dF", words.Message("Dice that show −1, 0 or +1")},
	{"(2d6+3)÷2", words.Message("Division rounds down")},
	{"ceil(3d6÷2)", words.Message("Round up; also floor, round, min, max and abs")},
	{"4d6mi2", words.Message("A 1 counts as 2; ma sets a ceiling")},
	{"2d{0,0,1,1,2,2}", words.Message("Dice with faces of your own")},
	{"(d4)d6", words.Message("Roll how many dice to roll")},
	{"d20+5 vs d20+3", words.Message("An opposed roll")},
	{"if(d20≥11, 2d6, 0)", words.Message("Roll one thing or another")},
	{"2d6; d12", words.Message("Several rolls, charted together")},
	{string(words.Message("2d6[fire] # breath")), words.Message("A tag and a label")},
}

// shown has the language's letter for a die, and its words for any outcomes.
func (e example) shown() string { return words.Dice(words.Message(e.dice).String()) }

func gameExamples(v *ui.View) g.Node {
	return widget.Section(words.T("Examples by game"), widget.Grid(moveButtons(v), g.Map(gameRolls, func(e example) g.Node {
		return control.Button{Label: e.meaning.String(), Notes: []string{e.shown()}, Do: fill(e.shown())}.Draw(v)
	})))
}

func help(v *ui.View) g.Node {
	return control.Fold(v, "help", words.T("How to write dice"), func() g.Node {
		return h.Div(h.Class("dice-rows"), g.Map(examples, func(e example) g.Node {
			return h.Button(h.Type("button"), h.Class("card row"), v.OnTap("try "+e.dice, fill(e.shown())),
				h.Span(h.Class("caption"), h.B(h.Dir("ltr"), g.Text(e.shown())), h.Small(g.Text(" "+e.meaning.String()))))
		}))
	})
}
