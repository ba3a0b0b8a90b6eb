package ui

import (
	"encoding/json"
	"errors"
	"net/url"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Setup is what a Session runs on.
type Setup struct {
	Store *save.Store
	// Tab is storage that lasts as long as the tab does.
	Tab    save.Storage
	Routes []Route
	Dice   *dice.Source
	Clock  save.Clock
	// Title names the site. Games is false for a site that has only dice and rules.
	Title string
	Games bool
	// Alert draws what must stay in sight on every screen.
	Alert func(*View) g.Node
}

// An Event is something that happened in the browser.
type Event struct {
	// Type is one of "navigate", "control", "refresh", "leave", "work", "print", "device" and "fail".
	Type string
	// Handler is the number in a control's data attribute.
	Handler int
	Value   string
	File    []byte
}

// A Frame is what the browser should show and do after an event.
type Frame struct {
	// HTML is empty when the page need not change.
	HTML, Title, Theme string
	KeepAwake          bool
	// Working asks for a "work" event when the page is idle.
	Working bool
	Effects []Effect
}

// A Session turns one tab's events into frames.
type Session struct {
	Setup
	device   Device
	path     string
	query    url.Values
	printing bool

	view     *View
	locals   map[localKey]any
	memos    map[string]memo
	problems map[string]problem
	// waiting is the action that needs real dice before it can finish.
	waiting *attempt

	tray    []rules.Report
	refused bool
	notices int
	effects []Effect

	askedToPersist bool
}

// NewSession returns a Session that draws its first frame on a "navigate" event.
func NewSession(setup Setup) *Session {
	return &Session{
		Setup: setup, view: &View{},
		locals: map[localKey]any{}, memos: map[string]memo{}, problems: map[string]problem{},
	}
}

// Handle applies an event.
func (s *Session) Handle(event Event) Frame {
	redraw := true
	if err := recovering(func() error { redraw = s.apply(event); return nil }); err != nil {
		s.refuse(err)
	}
	var frame Frame
	if redraw {
		frame = s.draw()
	}
	frame.Working = s.view.work != nil
	frame.Effects, s.effects = s.effects, nil
	return frame
}

func (s *Session) apply(event Event) (redraw bool) {
	switch event.Type {
	case "navigate":
		s.show()
		s.navigate(event.Value)
	case "control":
		if event.Handler >= 0 && event.Handler < len(s.view.handlers) {
			s.view.handlers[event.Handler](event)
		}
	case "refresh":
		s.Store.Refresh()
	case "leave":
		s.Store.Park(s.Tab)
		return false
	case "work":
		return s.view.work != nil && s.view.work()
	case "print":
		s.printing = event.Value == "start"
	case "device":
		return json.Unmarshal([]byte(event.Value), &s.device) == nil
	case "fail":
		s.refuse(errors.New(event.Value))
	}
	return true
}

func (s *Session) navigate(address string) {
	path, query, _ := strings.Cut(strings.TrimPrefix(address, "#"), "?")
	s.path = strings.Trim(path, "/")
	// A faulty pair is left out, and the rest of the query still counts.
	s.query, _ = url.ParseQuery(query)
	s.waiting = nil
	clear(s.problems)
	clear(s.memos)
	if route, _ := s.route(); route.Enter != nil {
		s.perform(attempt{action: route.Enter})
	}
}

func (s *Session) route() (Route, []string) {
	for _, route := range s.Routes {
		if args, matches := route.match(s.path); matches {
			return route, args
		}
	}
	return Route{Show: func(*View) Page { return Missing("No screen has this address.") }}, nil
}

// show replaces what the tray holds.
func (s *Session) show(reports ...rules.Report) {
	s.tray, s.refused = reports, false
	s.notices++
}

func (s *Session) refuse(err error) {
	s.show(rules.Report{Title: Sentence(err), Tone: rules.Bad})
	s.refused = true
}

// travel is the handler of the Undo or Redo button.
func (s *Session) travel(verb string, step func() (string, error)) func(Event) {
	return func(Event) {
		s.waiting = nil
		clear(s.problems)
		if what, err := step(); err != nil {
			s.refuse(err)
		} else {
			s.show(rules.Report{Title: verb + ": " + what})
		}
	}
}
