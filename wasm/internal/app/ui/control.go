package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// About draws controls that concern one thing, whose id becomes part of their keys.
// The "Sell" of one row is then never taken for that of another, wherever the rows move.
func (v *View) About(id string, draw func() g.Node) g.Node {
	outer := v.about
	v.about += id + "/"
	defer func() { v.about = outer }()
	return draw()
}

// Subject tells apart the things that controls are drawn About.
func (v *View) Subject() string { return v.about }

// Each draws a list of things, each About its id.
func Each[T any](v *View, things []T, id func(T) string, draw func(T) g.Node) g.Group {
	return g.Map(things, func(thing T) g.Node { return v.About(id(thing), func() g.Node { return draw(thing) }) })
}

// on returns the attribute that sends an element's event to a handler, by a key made of what it does and to what.
func (v *View) on(event, does string, handler func(Event)) g.Node {
	key := v.about + does
	if event != "tap" {
		key += ":" + event
	}
	if v.handlers[key] != nil {
		v.sharedKeys = append(v.sharedKeys, key)
		key += "#" + strconv.Itoa(len(v.sharedKeys))
	}
	v.handlers[key] = handler
	return h.Data(event, key)
}

// SharedKeys lists the keys that several controls on the screen have in common, which is a fault in the screen.
func (s *Session) SharedKeys() []string { return s.view.sharedKeys }

// onValue is on for an action that takes the event's text.
func (v *View) onValue(event, does string, take func(*Tx, string) error) g.Node {
	return v.on(event, does, func(e Event) {
		v.session.perform(attempt{action: func(tx *Tx) error { return take(tx, e.Value) }, anytime: event != "tap"})
	})
}

// OnTap is the attribute that makes a button run an action. A double tap runs it once, unless the button Repeats.
func (v *View) OnTap(does string, action Action) g.Node {
	return v.on("tap", does, func(Event) { v.session.perform(attempt{action: action}) })
}

// OnTapAnytime is OnTap for an action that uses no field and no dice, and so need not wait for either.
func (v *View) OnTapAnytime(does string, action Action) g.Node {
	return v.on("tap", does, func(Event) { v.session.perform(attempt{action: action, anytime: true}) })
}

// Repeats is the attribute of a button, or of a group of them, on which every quick tap counts.
func Repeats() g.Node { return g.Attr("data-repeats") }

// OnKey is OnTap for a button within the class "keypad". If a text box has the focus,
// the action gets its text before and after the selection, on two lines.
func (v *View) OnKey(does string, press func(tx *Tx, aroundCaret string) error) g.Node {
	return g.Group{Repeats(), v.onValue("tap", does, press)}
}

// OnInput is the attribute that hands every change of a text box to an action. Most screens want Text.
func (v *View) OnInput(box string, set func(tx *Tx, text string) error) g.Node {
	return v.onValue("input", box, set)
}

// OnChange is the attribute that hands a menu's chosen value to an action. Most screens want Choice.
func (v *View) OnChange(menu string, set func(tx *Tx, value string) error) g.Node {
	return v.onValue("change", menu, set)
}

// OnSubmit is the attribute that makes a form run an action. Most screens want Form.
func (v *View) OnSubmit(form string, action Action) g.Node {
	return v.on("submit", form, func(Event) { v.session.perform(attempt{action: action}) })
}

// OnFile is the attribute that hands a chosen file to an action. Of a larger file, limit+1 bytes are read.
func (v *View) OnFile(input string, limit int, read func(tx *Tx, file []byte) error) g.Node {
	return g.Group{h.Data("limit", strconv.Itoa(limit)), v.on("file", input, func(event Event) {
		v.session.perform(attempt{action: func(tx *Tx) error { return read(tx, event.File) }, anytime: true})
	})}
}
