package ui

import (
	"encoding/json"
	"errors"
	"maps"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Setup is what a Session runs on.
type Setup struct {
	Store *save.Store
	// Tab is storage that lasts as long as the tab does, and Drafts storage that outlasts it.
	Tab, Drafts save.Storage
	Routes      []Route
	Dice        *dice.Source
	Clock       save.Clock
	// Title names the site. Games is false for a site that has only dice and rules.
	Title string
	Games bool
	// Rules is the address where the Rules tab opens, if not the book's first page.
	Rules string
	// Played lists the games.
	Played []Game
	// Companion may be nil.
	Companion Companion
	// Alert draws what must stay in sight on every screen.
	Alert func(*View) g.Node
}

// An Event is something that happened in the browser.
type Event struct {
	// Type is one of "navigate", "control", "overtaken", "refresh", "leave", "work", "print", "device", "enlist", "backed-up", "link" and "fail".
	Type string
	// Key is the one in a control's data attribute.
	Key   string
	Value string
	File  []byte
}

// A Frame is what the browser should show and do after an event.
type Frame struct {
	// HTML is empty when the page need not change.
	HTML, Title, Theme string
	KeepAwake          bool
	// Working asks for a "work" event, once Pause milliseconds have passed with no new frame.
	Working bool
	Pause   int
	Effects []Effect
	// Table is "linked" or "apart" on a phone that is at a live table.
	Table string
	// Fault is the cause of a panic that was recovered.
	Fault string
}

// A Session turns one tab's events into frames.
type Session struct {
	Setup
	device   Device
	path     string
	query    Query
	printing bool
	// behind says that another tab's records have yet to be read.
	behind bool

	view *View
	// drawn is the length of the last frame, and so about that of the next.
	drawn    int
	memos    map[string]memo
	locals   map[localKey]any
	kept     kept
	keptText string
	// run is the use of a control that is under way.
	run     run
	typing  typing
	typings int

	tray    []rules.Report
	refused bool
	notices int
	effects []Effect
	focus   string
	fault   string

	askedToPersist bool
}

// NewSession returns a Session that draws its first frame on a "navigate" event.
func NewSession(setup Setup) *Session {
	s := &Session{Setup: setup, view: &View{}, locals: map[localKey]any{}, memos: map[string]memo{}}
	s.Store.LoadUndo(s.Tab)
	s.loadWork()
	return s
}

// Handle applies an event.
func (s *Session) Handle(event Event) Frame {
	redraw := true
	if err := s.recovering(func() error { redraw = s.apply(event); return nil }); err != nil {
		s.refuse(err)
	}
	var frame Frame
	if redraw {
		frame = s.draw()
		s.keepWork()
	}
	if s.Companion != nil {
		// A fault in what is shown to other phones must not stop this one.
		_ = s.recovering(func() error {
			effects, state := s.Companion.Sync(s)
			s.effects, frame.Table = append(s.effects, effects...), state
			return nil
		})
	}
	frame.Working = s.behind || s.view.work != nil
	frame.Effects, s.effects = s.effects, nil
	frame.Fault, s.fault = s.fault, ""
	return frame
}

func (s *Session) apply(event Event) (redraw bool) {
	switch event.Type {
	case "navigate":
		s.show()
		s.navigate(event.Value)
	case "control", "overtaken":
		s.dispatch(run{Key: event.Key, Value: event.Value, overtaken: event.Type == "overtaken"}, event.File)
	case "refresh":
		s.behind = !s.Store.RefreshSome()
	case "leave":
		s.Store.KeepUndo(s.Tab)
		s.effects = append(s.effects, Effect{"keep", []string{s.firstScreen()}})
		return false
	case "work":
		if s.behind {
			s.behind = !s.Store.RefreshSome()
			return !s.behind
		}
		return s.view.work != nil && s.view.work()
	case "print":
		s.printing = event.Value == "start"
	case "device":
		return json.Unmarshal([]byte(event.Value), &s.device) == nil && s.view.session != nil
	case "enlist":
		for _, game := range s.Played {
			if game.Enlist != nil {
				s.perform(attempt{action: func(tx *Tx) error { return game.Enlist(tx, event.Value) }, anytime: true})
			}
		}
	case "backed-up":
		s.perform(attempt{action: noteBackup, anytime: true})
	case "link":
		return s.Companion != nil && s.Companion.Hear(s, event.Key, event.Value)
	case "fail":
		s.refuse(errors.New(event.Value))
	}
	return true
}

func (s *Session) navigate(address string) {
	if waiting := s.kept.Waiting[s.path]; waiting != nil && waiting.Short == nil {
		delete(s.kept.Waiting, s.path)
	}
	path, query, _ := strings.Cut(strings.TrimPrefix(address, "#"), "?")
	// A browser percent-encodes the id of a game that is named in another script.
	if plain := Unescape(path); strings.Count(plain, "/") == strings.Count(path, "/") {
		path = plain
	}
	s.path = strings.Trim(path, "/")
	if campaign := s.Store.Campaign(s.kept.Visiting); campaign == nil || !strings.HasPrefix(s.path, campaign.Game+"/") {
		s.kept.Visiting = ""
	}
	s.kept.follow("#/" + s.path)
	s.typing = typing{}
	maps.DeleteFunc(s.problems(), func(_ string, p problem) bool { return !p.Lasts })
	clear(s.memos)
	if waiting := s.kept.Waiting[s.path]; waiting == nil || waiting.Key != arrivalKey || waiting.Value != query {
		s.dispatch(run{Key: arrivalKey, Value: query}, nil)
	}
}

// arrive runs the route's action, given the address's query.
func (s *Session) arrive(event Event) {
	s.query = parseQuery(event.Value)
	if route, _ := s.route(); route.Enter != nil {
		s.perform(attempt{action: route.Enter, anytime: true})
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

// travel is the handler of the Undo or Redo button. It asks before a step that was taken out of sight of this screen.
func (s *Session) travel(verb, done string, next func() (label string, screens []string), step func() (string, error)) func(Event) {
	return func(Event) {
		label, screens := next()
		if !s.inSight(screens) && s.waitFor(s.confirm(verb+" on another screen?", Sentence(errors.New(label)), verb+" it"), nil) {
			return
		}
		delete(s.kept.Waiting, s.path)
		clear(s.problems())
		s.typing = typing{}
		if what, err := step(); err != nil {
			s.refuse(err)
		} else {
			s.show(rules.Report{Title: done + ": " + what})
		}
	}
}
