package ui

import (
	"net/url"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/save"
)

// A View is what a screen is drawn from. It is a save.Reader; only a Tx may change records.
type View struct {
	*save.Store
	// Args holds the parts of the address that the route's "*" matched.
	Args   []string
	Query  url.Values
	Device Device
	// Games is false for a site that has only dice and rules.
	Games bool
	// Printing asks for the whole of a sheet, with nothing folded or tabbed away.
	Printing bool

	session   *Session
	handlers  []func(Event)
	fields    []shownField
	labels    map[string]int
	work      func() bool
	hasStatus bool
}

// on returns the attribute that sends an element's event to a handler.
// Handlers last for one drawing, so none can leak.
func (v *View) on(event string, handler func(Event)) g.Node {
	v.handlers = append(v.handlers, handler)
	return h.Data(event, strconv.Itoa(len(v.handlers)-1))
}

// onValue is on for an action that takes the event's text.
func (v *View) onValue(event string, take func(*Tx, string) error) g.Node {
	return v.on(event, func(event Event) {
		v.session.perform(attempt{action: func(tx *Tx) error { return take(tx, event.Value) }})
	})
}

// OnTap is the attribute that makes a button run an action.
func (v *View) OnTap(action Action) g.Node {
	return v.on("tap", func(Event) { v.session.perform(attempt{action: action}) })
}

// OnKey is OnTap for a button within the class "keypad". If a text box has the focus,
// the action gets its text before and after the selection, on two lines.
func (v *View) OnKey(press func(tx *Tx, aroundCaret string) error) g.Node {
	return v.onValue("tap", press)
}

// OnInput is the attribute that hands every change of a text box to an action. Most screens want Text.
func (v *View) OnInput(set func(tx *Tx, text string) error) g.Node {
	return v.onValue("input", set)
}

// OnChange is the attribute that hands a menu's chosen value to an action. Most screens want Choice.
func (v *View) OnChange(set func(tx *Tx, value string) error) g.Node {
	return v.onValue("change", set)
}

// OnSubmit is the attribute that makes a form run an action. Most screens want Form.
func (v *View) OnSubmit(action Action) g.Node {
	return v.on("submit", func(Event) { v.session.perform(attempt{action: action}) })
}

// OnFile is the attribute that hands a chosen file to an action. Of a larger file, limit+1 bytes are read.
func (v *View) OnFile(limit int, read func(tx *Tx, file []byte) error) g.Node {
	return g.Group{h.Data("limit", strconv.Itoa(limit)), v.on("file", func(event Event) {
		v.session.perform(attempt{action: func(tx *Tx) error { return read(tx, event.File) }})
	})}
}

// Later asks for a slice of long work, a few milliseconds' worth, to run once the page is idle.
// It runs again and again until it returns true, and then the screen is drawn again.
func (v *View) Later(slice func() (redraw bool)) { v.work = slice }

type memo struct {
	key   string
	value any
}

// Memo keeps one computed value for each slot, until its key or the screen changes.
func Memo[T any](v *View, slot, key string, compute func() T) T {
	kept, found := v.session.memos[slot]
	if !found || kept.key != key {
		kept = memo{key, compute()}
		v.session.memos[slot] = kept
	}
	return kept.value.(T)
}
