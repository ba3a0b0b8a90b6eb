package ui

import (
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Setup is what a Session runs on.
type Setup struct {
	// Translated reports a game whose screens follow the user's language.
	Translated func(game string) bool
	Store      *save.Store
	// Tab is storage that lasts as long as the tab does, and Drafts storage that outlasts it.
	Tab, Drafts save.Storage
	Routes      []Route
	Dice        *dice.Source
	Clock       save.Clock
	// Title names the site.
	Title string
	Tabs  widget.TabBar
	// The rest may be nil. Settle ends every action, and Enlist adds to the fight the foe whose page has an address.
	Settle Action
	Enlist func(tx *Tx, address string) error
	// Remember adds a result to the journal.
	Remember func(tx *Tx, text string) error
	// Decorate adds to the screen of any record.
	Decorate  func(v *View, record *save.Record, page *Page)
	TableSync TableSync
	// Alert draws what must stay in sight on every screen.
	Alert func(*View) g.Node
}

// An Event is something that happened in the browser.
type Event struct {
	// Type is one of "navigate", "control", "overtaken", "refresh", "leave", "work", "print", "device", "enlist", "backed-up",
	// "picture", "pictures", "link" and "fail".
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
	// Language is the one that Settings names. Lang and Dir are those of the frame's words, as HTML has them.
	Language, Lang, Dir string
	// Table is "linked" or "apart" on a phone that is at a live table.
	Table string
	// Fault is the cause of a panic that was recovered.
	Fault string
}

// A Session turns one tab's events into frames.
type Session struct {
	Setup
	device Device
	// path is the address without "#/", and with no query but its campaign. Unsaved work is kept under it.
	path  string
	query url.Values
	// routes holds what the paths on this screen have matched.
	routes   map[string]match
	printing bool
	// behind says that another tab's records have yet to be read.
	behind bool

	view *View
	// drawn is the length of the last frame, and so about that of the next.
	drawn    int
	memos    map[string]memo
	locals   map[localKey]any
	tabState tabState
	keptText string
	// run is the use of a control that is under way.
	run     run
	typing  typing
	typings int
	// midKeystrokes is set by a keystroke, and cleared by whatever else the user does.
	midKeystrokes bool
	// beforeRoll holds the Locals that the latest roll replaced.
	beforeRoll map[localKey]any
	lastChoice *choice

	tray    []rules.Report
	refused bool
	notices int
	effects []Effect
	focus   string
	fault   string

	askedToPersist bool
	pictures       pictures
}

// NewSession returns a Session that draws its first frame on a "navigate" event.
func NewSession(setup Setup) *Session {
	s := &Session{Setup: setup, view: &View{}, locals: map[localKey]any{}, memos: map[string]memo{}, routes: map[string]match{}}
	s.pictures.loaded = map[string][]byte{}
	s.Store.LoadUndo(s.Tab)
	s.loadWork()
	return s
}

// Handle applies an event.
func (s *Session) Handle(event Event) Frame {
	redraw := true
	if err := s.recovering(func() error { defer s.speak()(); redraw = s.apply(event); return nil }); err != nil {
		s.refuse(err)
	}
	if s.TableSync != nil {
		// A fault in what other phones have shown must not stop this one.
		_ = s.recovering(func() error { redraw = s.TableSync.Reconcile(s) || redraw; return nil })
	}
	var frame Frame
	if redraw {
		done := s.speak()
		frame = s.draw()
		s.noteLanguage(&frame)
		done()
		s.keepWork()
	}
	if s.TableSync != nil {
		// A fault in what is shown to other phones must not stop this one.
		_ = s.recovering(func() error {
			effects, state := s.TableSync.Sync(s)
			s.effects, frame.Table = append(s.effects, effects...), state
			return nil
		})
	}
	frame.Working = s.behind || s.view.work != nil || s.Store.HasUnread()
	frame.Effects, s.effects = s.effects, nil
	frame.Fault, s.fault = s.fault, ""
	return frame
}

func (s *Session) apply(event Event) (redraw bool) {
	if slices.Contains([]string{"navigate", "control", "overtaken", "leave"}, event.Type) {
		s.midKeystrokes = false
	}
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
		if s.view.work != nil {
			return s.view.work(event.Value)
		}
		// A screen that has skimmed some records is drawn again once all are read.
		revision, hadUnread := s.Store.Revision(), s.Store.HasUnread()
		s.Store.ReadSome()
		return revision != s.Store.Revision() || hadUnread && !s.Store.HasUnread()
	case "print":
		s.printing = event.Value == "start"
	case "device":
		return json.Unmarshal([]byte(event.Value), &s.device) == nil && s.view.session != nil
	case "enlist":
		if s.Enlist != nil {
			s.perform(attempt{action: func(tx *Tx) error { return s.Enlist(tx, event.Value) }, anytime: true})
		}
	case "backed-up":
		s.perform(attempt{action: noteBackup, anytime: true})
	case "picture":
		return s.hearPicture(event.Key, event.File)
	case "pictures":
		s.hearPictureList(event.Value)
		return false
	case "link":
		return s.TableSync != nil && s.TableSync.Hear(s, event.Key, event.Value)
	case "language":
		s.languageChanged()
	case "no language":
		s.languageFailed(event.Value)
	case "fail":
		s.refuse(errors.New(event.Value))
	}
	return true
}

func (s *Session) navigate(address string) {
	if waiting := s.tabState.Waiting[s.path]; waiting != nil && waiting.Short == nil {
		delete(s.tabState.Waiting, s.path)
	}
	clear(s.routes)
	s.Store.Prefer(s.currentCampaigns()...)
	if full := s.withCampaign(address); full != address {
		address, s.effects = full, append(s.effects, Effect{"replace", []string{full}})
	}
	path, query := splitAddress(address)
	s.path = path
	if route, _ := s.route(); route.inCampaign && route.member == nil && parseQuery(query).Get(campaignParameter) != "" {
		s.path += "?" + campaignParameter + "=" + parseQuery(query).Get(campaignParameter)
	}
	s.tabState.follow("#/" + s.path)
	s.typing = typing{}
	maps.DeleteFunc(s.problems(), func(_ string, p problem) bool { return !p.Lasts })
	clear(s.memos)
	if waiting := s.tabState.Waiting[s.path]; waiting == nil || waiting.Key != arrivalKey || waiting.Value != query {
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

// A match is a route, and the parts of an address that its "*" stood for.
type match struct {
	Route
	args []string
}

func (s *Session) route() (Route, []string) { return s.routeAt(s.address()[len("#/"):]) }

func (s *Session) routeAt(path string) (Route, []string) {
	found, known := s.routes[path]
	if !known {
		found.Show = func(*View) Page { return Missing(words.T("No screen has this address.")) }
		for _, route := range s.Routes {
			if args, matches := route.match(path); matches {
				found = match{route, args}
				break
			}
		}
		s.routes[path] = found
	}
	return found.Route, found.args
}

// show replaces what the tray holds.
func (s *Session) show(reports ...rules.Report) {
	s.tray, s.refused = reports, false
	s.notices++
}

func (s *Session) refuse(err error) {
	s.show(rules.Report{Title: words.Sentence(err), Tone: rules.Bad})
	s.refused = true
}
