package roller

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A key changes the text, or with no press turns the page. Its note explains a modifier, and its name is spoken in place of a symbol.
type key struct {
	// The label is what the key types, or a sign for what it does. A key without one shows its name.
	label      string
	note, name words.Message
	press      func(e *edit, label string)
}

// diceKeys are on both pages, by their sides.
var diceKeys = []int{4, 6, 8, 10, 12, 20, 100}

var mainKeys = []key{
	{"7", "", "", begin}, {"8", "", "", begin}, {"9", "", "", begin}, {"+", "", "", extend}, {"vs", "", "", versus}, {"⌫", "", words.Message("Backspace"), backspace},
	{"4", "", "", begin}, {"5", "", "", begin}, {"6", "", "", begin}, {"−", "", "", extend}, {"d", "", "", addDie}, {"adv", "", "", advantage},
	{"1", "", "", begin}, {"2", "", "", begin}, {"3", "", "", begin}, {"0", "", "", begin}, {";", "", words.Message("; another roll"), another}, {"…", "", words.Message("More keys"), nil},
}

var moreKeys = []key{
	{"kh", words.Message("keep high"), "", extend}, {"kl", words.Message("keep low"), "", extend}, {"dl", words.Message("drop low"), "", extend},
	{"(", "", "", begin}, {")", "", "", extend}, {"", "", words.Message("Clear"), wipe},
	{"!", words.Message("explode"), "", extend}, {"!!", words.Message("add up"), "", extend}, {"ro", words.Message("reroll once"), "", extend},
	{"rr", words.Message("reroll until"), "", extend}, {"×", "", "", extend}, {"÷", "", "", extend},
	{"dF", "", "", addDie}, {"cs", words.Message("count"), "", extend}, {"≥", "", "", extend},
	{"≤", "", "", extend}, {"f", words.Message("fail"), "", insert}, {"123", "", words.Message("123, number keys"), nil},
}

func keypad(v *ui.View, now tray) g.Node {
	keys := mainKeys
	if now.moreKeys {
		keys = moreKeys
	}
	return h.Div(h.Class("keypad"), h.Role("group"), h.Aria("label", words.T("Keypad")),
		h.Div(h.Class("keypad-dice"), g.Map(diceKeys, func(sides int) g.Node {
			die := strings.Replace("d"+strconv.Itoa(sides), "100", "%", 1)
			k := key{label: words.Dice(die), press: addDie}
			return h.Button(h.Type("button"), h.Class("button"), v.OnKey("key "+die, k.tap), widget.DieShape(sides, k.label))
		})),
		g.Map(keys, func(k key) g.Node {
			id := k.label
			if id == "d" {
				k.label = words.DieLetter()
			}
			button := control.Button{Label: cmp.Or(k.label, k.name.String())}
			if k.note != "" {
				button.Notes = []string{k.note.String()}
			}
			return button.Draw(v, h.Type("button"), v.OnKey("key "+id, k.tap), g.If(k.name != "", h.Aria("label", k.name.String())))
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
	if k.press == nil {
		now.moreKeys = !now.moreKeys
		return nil
	}
	e := edit{text: strings.TrimSuffix(now.Text, now.Rest), rest: now.Rest, fresh: now.Fresh, moreKeys: now.moreKeys}
	if text, rest, focused := strings.Cut(aroundCaret, "\n"); focused {
		e.text, e.rest, e.selected, e.fresh = text, rest, text+rest != now.Text, e.fresh && text == now.Text
	}
	k.press(&e, k.label)
	if e.text == "" && !strings.Contains(aroundCaret, "\n") {
		e.text, e.rest = e.rest, ""
	}
	tx.Ask("caretBefore", boxID, e.rest)
	err := write(tx, e.text+e.rest)
	now.Rest, now.moreKeys = e.rest, e.moreKeys
	return err
}

// toRollsEnd moves a caret that is past the last roll's arithmetic back before its target, outcomes and label.
func (e *edit) toRollsEnd() {
	whole := e.text + e.rest
	exprs, refusal := notation.ParseAll(whole)
	if refusal != nil || e.selected {
		return
	}
	last := exprs[len(exprs)-1]
	_, end := last.Span()
	// The count of one die is its target, unless "cs" makes it a term.
	if check := last.Check(); check != nil && !strings.Contains(last.Own(), "cs") {
		_, end = check.Span()
	}
	if end < len(e.text) && last.Text() == whole {
		e.text, e.rest = whole[:end], whole[end:]
	}
}

// toTerms is toRollsEnd, and also passes any "adv" or "dis", which it returns.
func (e *edit) toTerms() (edge string) {
	e.toRollsEnd()
	for _, word := range [...]string{" adv", " dis"} {
		if text, found := strings.CutSuffix(e.text, word); found {
			e.text, e.rest = text, word+e.rest
		}
		if strings.HasPrefix(e.rest, word) || strings.HasSuffix(e.rest, word) {
			edge = word
		}
	}
	return edge
}

// insert adds to the text, and goes back to the number that usually comes next.
func insert(e *edit, label string) { e.text, e.moreKeys = e.text+label, false }

// extend adds to the roll itself.
func extend(e *edit, label string) {
	e.toTerms()
	insert(e, label)
}

// begin is insert for a key that starts over after a roll, as on a calculator.
func begin(e *edit, label string) {
	if e.fresh {
		e.text = ""
	}
	insert(e, label)
}

// versus makes way for a target, in place of any that there is.
func versus(e *edit, _ string) {
	e.toRollsEnd()
	if target, found := strings.CutPrefix(e.rest, " vs "); found {
		e.rest = strings.TrimLeft(target, "0123456789")
	}
	insert(e, " vs ")
}

// advantage goes from none to "adv", to "dis" and back.
func advantage(e *edit, _ string) {
	if e.text+e.rest == "" {
		e.text = words.Dice("d20")
	}
	switch edge := e.toTerms(); edge {
	case "":
		e.text += " adv"
	case " adv":
		e.text, e.rest = e.text+" dis", strings.Replace(e.rest, edge, "", 1)
	default:
		e.rest = strings.Replace(e.rest, edge, "", 1)
	}
}

// another starts a roll after the others, but before a label, which runs to the end.
func another(e *edit, _ string) {
	e.toRollsEnd()
	tail, _, _ := strings.Cut(e.rest, "#")
	tail = strings.TrimRight(tail, " ")
	e.text, e.rest = e.text+tail+"; ", e.rest[len(tail):]
}

func wipe(e *edit, _ string) { *e = edit{} }

func backspace(e *edit, _ string) {
	if e.selected {
		return
	}
	_, size := utf8.DecodeLastRuneInString(e.text)
	for _, word := range [...]string{" vs ", " adv", " dis", "; "} {
		if strings.HasSuffix(e.text, word) {
			size = len(word)
		}
	}
	e.text = e.text[:len(e.text)-size]
}

// addDie finishes a count, adds one to the same dice, or else begins another term.
func addDie(e *edit, die string) {
	if e.fresh {
		e.text = ""
	}
	e.toTerms()
	counted, same := strings.CutSuffix(e.text, die)
	lead := strings.TrimRight(counted, "0123456789")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(lead))
	switch startsTerm := strings.TrimSpace(lead) == "" || strings.ContainsRune("+-−*×x/÷({,;#", last) || strings.HasSuffix(lead, " vs "); {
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
