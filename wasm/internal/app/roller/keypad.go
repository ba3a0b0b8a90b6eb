package roller

import (
	"strconv"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A key changes the text. Its note explains a modifier, and its name is spoken in place of a symbol.
type key struct {
	label, note, name string
	press             func(now *tray, label string)
}

var mainKeys = []key{
	{"d6", "", "", addDie}, {"7", "", "", begin}, {"8", "", "", begin}, {"9", "", "", begin}, {"⌫", "", "Backspace", backspace},
	{"d10", "", "", addDie}, {"4", "", "", begin}, {"5", "", "", begin}, {"6", "", "", begin}, {"+", "", "", extend},
	{"d20", "", "", addDie}, {"1", "", "", begin}, {"2", "", "", begin}, {"3", "", "", begin}, {"−", "", "", extend},
	{"d%", "", "", addDie}, {"d", "", "", addDie}, {"0", "", "", begin}, {"vs", "", "", versus}, {"…", "", "More keys", turnPage},
}

var moreKeys = []key{
	{"d4", "", "", addDie}, {"kh", "keep high", "", extend}, {"kl", "keep low", "", extend}, {"dl", "drop low", "", extend}, {"Clear", "", "", wipe},
	{"d8", "", "", addDie}, {"!", "explode", "", extend}, {"!!", "compound", "", extend}, {"(", "", "", begin}, {")", "", "", extend},
	{"d12", "", "", addDie}, {"ro", "reroll once", "", extend}, {"rr", "reroll until", "", extend}, {"×", "", "", extend}, {"÷", "", "", extend},
	{"dF", "", "", addDie}, {"cs", "count", "", extend}, {"≥", "", "", extend}, {"≤", "", "", extend}, {"123", "", "123, number keys", turnPage},
}

func keypad(v *ui.View, now tray) g.Node {
	keys := mainKeys
	if now.moreKeys {
		keys = moreKeys
	}
	return h.Div(h.Class("keypad"), h.Role("group"), h.Aria("label", "Keypad"), g.Map(keys, func(k key) g.Node {
		button := ui.Button{Label: k.label, Do: k.tap}
		if k.note != "" {
			button.Notes = []string{k.note}
		}
		return v.Button(button, g.If(k.name != "", h.Aria("label", k.name)))
	}))
}

func (k key) tap(tx *ui.Tx) error {
	now := state.Edit(tx)
	before := now.text
	if k.press(now, k.label); now.text == before {
		return nil
	}
	tx.Ask("showEnd", boxID)
	return write(tx, now.text)
}

func turnPage(now *tray, _ string) { now.moreKeys = !now.moreKeys }

// extend adds to the text, and goes back to the number that usually comes next.
func extend(now *tray, label string) {
	now.text, now.moreKeys, now.fresh = now.text+label, false, false
}

// begin is extend for a key that starts over after a roll, as on a calculator.
func begin(now *tray, label string) {
	if now.fresh {
		now.text = ""
	}
	extend(now, label)
}

func versus(now *tray, _ string) { extend(now, " vs ") }

func wipe(now *tray, _ string) { now.text, now.moreKeys = "", false }

func backspace(now *tray, _ string) {
	size := len(" vs ")
	if !strings.HasSuffix(now.text, " vs ") {
		_, size = utf8.DecodeLastRuneInString(now.text)
	}
	now.text = now.text[:len(now.text)-size]
}

// addDie finishes a count, adds one to the same dice, or else begins another term.
func addDie(now *tray, die string) {
	if now.fresh {
		now.text, now.fresh = "", false
	}
	rest, same := strings.CutSuffix(now.text, die)
	lead := strings.TrimRight(rest, "0123456789")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(lead))
	switch startsTerm := strings.TrimSpace(lead) == "" || strings.ContainsRune("+-−*×x/÷(", last); {
	case !startsTerm:
		now.text += "+" + die
	case same:
		count, err := strconv.Atoi(rest[len(lead):])
		if err != nil {
			count = 1
		}
		now.text = lead + strconv.Itoa(count+1) + die
	default:
		now.text += die
	}
}
