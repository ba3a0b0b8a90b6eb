package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
)

// besideKeys starts the key of every control in the second screen.
const besideKeys = "beside/"

func (v *View) isBeside() bool { return strings.HasPrefix(v.about, besideKeys) }

// beside draws a second screen next to this one. Its unsaved work is that of its own address,
// so a target that is picked here is still picked there.
func (v *View) beside(address string) g.Node {
	s := v.session
	side := *v
	side.about, side.handlers, side.Query = besideKeys, map[string]func(Event){}, nil
	var page Page
	s.standAt(address, func() {
		var route Route
		route, side.Args = s.route()
		page = route.Show(&side)
		page.Dock = side.dock(page)
	})
	for key, handler := range side.handlers {
		v.handlers[key] = func(event Event) { s.standAt(address, func() { handler(event) }) }
	}
	v.fields, v.sharedKeys, v.besideAddress = side.fields, side.sharedKeys, address
	if v.work == nil {
		v.work = side.work
	}
	return h.Aside(h.ID("beside"), h.Class("screen-only"), h.Aria("label", page.Title),
		h.Div(h.Class("stack grow"),
			h.Div(h.Class("row"), widget.Caption(page.Title, page.Subtitle), widget.Link(words.T("Whole screen"), address)),
			page.Body),
		h.Div(h.Class("controls stack"), page.Dock),
	)
}

// standAt runs something as if at another address, and then returns to where the user is, which it may have changed.
func (s *Session) standAt(address string, run func()) {
	defer func() { s.path = strings.TrimPrefix(s.tabState.Trail[len(s.tabState.Trail)-1], "#/") }()
	s.path = strings.TrimPrefix(address, "#/")
	run()
}
