package roller

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

type example struct{ dice, meaning string }

var examples = []example{
	{"3d+2", "Three six-sided dice, plus 2"},
	{"d20+5 vs 15", "Succeeds on a total of 15 or more"},
	{"(3d6)≤10", "Succeeds on a total of 10 or less"},
	{"2d20kh", "Keep the highest; kl keeps the lowest"},
	{"4d6dl1", "Drop the lowest; dh drops the highest"},
	{"2d6ro<3", "Reroll each 1 or 2, once"},
	{"4d6rr1", "Reroll each 1 until it is not a 1"},
	{"3d6!", "Each 6 earns another die"},
	{"3d6!!kh2", "Each 6 adds another roll to its own die"},
	{"5d10≥8", "Count the dice that show 8 or more"},
	{"5d10!cs≥8", "Count them after they explode"},
	{"d66", "Two d6, read as tens and units"},
	{"4dF", "Dice that show −1, 0 or +1"},
	{"(2d6+3)÷2", "Division rounds down"},
	{"2d6[fire] # breath", "A tag and a label"},
}

func help(v *ui.View) g.Node {
	return v.Fold("How to write dice", func() g.Node {
		return h.Div(h.Class("dice-rows"), g.Map(examples, func(e example) g.Node {
			return h.Button(h.Type("button"), h.Class("card row"), h.Span(h.Class("caption"), h.B(g.Text(e.dice)), h.Small(g.Text(" "+e.meaning))), v.OnTap("try "+e.dice, func(tx *ui.Tx) error {
				tx.Ask("top")
				return write(tx, e.dice)
			}))
		}))
	})
}
