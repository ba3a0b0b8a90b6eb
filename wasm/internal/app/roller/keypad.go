package roller

import (
	"strconv"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A key changes the text, or with no press turns the page. Its note explains a modifier, and its name is spoken in place of a symbol.
type key struct {
	label, note, name string
	press             func(e *edit, label string)
}

var mainKeys = []key{
	{"d6", "", "", addDie}, {"7", "", "", begin}, {"8", "", "", begin}, {"9", "", "", begin}, {"⌫", "", "Backspace", backspace},
	{"d10", "", "", addDie}, {"4", "", "", begin}, {"5", "", "", begin}, {"6", "", "", begin}, {"+", "", "", extend},
	{"d20", "", "", addDie}, {"1", "", "", begin}, {"2", "", "", begin}, {"3", "", "", begin}, {"−", "", "", extend},
	{"d%", "", "", addDie}, {"d", "", "", addDie}, {"0", "", "", begin}, {"vs", "", "", versus}, {"…", "", "More keys", nil},
}

var moreKeys = []key{
	{"d4", "", "", addDie}, {"kh", "keep high", "", extend}, {"kl", "keep low", "", extend}, {"dl", "drop low", "", extend}, {"Clear", "", "", wipe},
	{"d8", "", "", addDie}, {"!", "explode", "", extend}, {"!!", "compound", "", extend}, {"(", "", "", begin}, {")", "", "", extend},
	{"d12", "", "", addDie}, {"ro", "reroll once", "", extend}, {"rr", "reroll until", "", extend}, {"×", "", "", extend}, {"÷", "", "", extend},
	{"dF", "", "", addDie}, {"cs", "count", "", extend}, {"≥", "", "", extend}, {"≤", "", "", extend}, {"123", "", "123, number keys", nil},
}

func keypad(v *ui.View, now tray) g.Node {
	keys := mainKeys
	if now.moreKeys {
		keys = moreKeys
	}
	return h.Div(h.Class("keypad"), h.Role("group"), h.Aria("label", "Keypad"), g.Map(keys, func(k key) g.Node {
		button := ui.Button{Label: k.label}
		if k.note != "" {
			button.Notes = []string{k.note}
		}
		return v.Button(button, h.Type("button"), v.OnKey("key "+k.label, k.tap), g.If(k.name != "", h.Aria("label", k.name)))
	}))
}

// An edit is the box as a key finds it: the text before the caret, and the rest after any selection.
type edit struct {
	text, rest      string
	selected        bool
	fresh, moreKeys bool
}

func (k key) tap(tx *ui.Tx, aroundCaret string) error {
	now := state.Edit(tx)
	e := edit{text: now.text, fresh: now.fresh, moreKeys: now.moreKeys}
	if text, rest, focused := strings.Cut(aroundCaret, "\n"); focused && text != now.text {
		e = edit{text: text, rest: rest, selected: text+rest != now.text, moreKeys: now.moreKeys}
	}
	if k.press == nil {
		now.moreKeys = !now.moreKeys
		return nil
	}
	k.press(&e, k.label)
	now.moreKeys = e.moreKeys
	tx.Ask("caretBefore", boxID, e.rest)
	return write(tx, e.text+e.rest)
}

// extend adds to the text, and goes back to the number that usually comes next.
func extend(e *edit, label string) { e.text, e.moreKeys = e.text+label, false }

// begin is extend for a key that starts over after a roll, as on a calculator.
func begin(e *edit, label string) {
	if e.fresh {
		e.text = ""
	}
	extend(e, label)
}

func versus(e *edit, _ string) { extend(e, " vs ") }

func wipe(e *edit, _ string) { *e = edit{} }

func backspace(e *edit, _ string) {
	if e.selected {
		return
	}
	size := len(" vs ")
	if !strings.HasSuffix(e.text, " vs ") {
		_, size = utf8.DecodeLastRuneInString(e.text)
	}
	e.text = e.text[:len(e.text)-size]
}

// addDie finishes a count, adds one to the same dice, or else begins another term.
func addDie(e *edit, die string) {
	if e.fresh {
		e.text = ""
	}
	counted, same := strings.CutSuffix(e.text, die)
	lead := strings.TrimRight(counted, "0123456789")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(lead))
	switch startsTerm := strings.TrimSpace(lead) == "" || strings.ContainsRune("+-−*×x/÷(", last); {
	case !startsTerm:
		e.text += "+" + die
	case same:
		count, err := strconv.Atoi(counted[len(lead):])
		if err != nil {
			count = 1
		}
		e.text = lead + strconv.Itoa(count+1) + die
	default:
		e.text += die
	}
}
