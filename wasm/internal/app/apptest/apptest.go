// Package apptest drives the app's screens without a browser, by what a user would see.
package apptest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
	"github.com/tableside/tableside/wasm/internal/save/savetest"
)

// A Phone is one tab of the app.
type Phone struct {
	// Language is the phone's, if it is not English. A test that sets it must not run in parallel.
	Language *words.Language
	*ui.Session
	Storage *savetest.Storage
	// Address is the current one, and Effects all that the browser has been asked to do.
	Address string
	Effects []ui.Effect
	// Pictures stands in for those that the browser stores.
	Pictures map[string][]byte
	// Table is "linked" or "apart" at a live table.
	Table string
	// ExpectsFault lets the app recover from a panic, which otherwise fails the test.
	ExpectsFault bool

	t        testing.TB
	open     func(storage, tab save.Storage) *ui.Session
	tab      *savetest.Storage
	page     *html.Node
	clockOff *int64
	working  bool
	wide     bool
	busy     time.Duration
}

// Clock is the time in tests.
func Clock() int64 { return time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC).UnixMilli() }

// Open starts the app with seeded dice and empty storage, at an address such as "#/dice".
func Open(t testing.TB, address string) *Phone {
	off := new(int64)
	phone := OpenSession(t, address, func(storage, tab save.Storage) *ui.Session {
		return app.New(app.Config{
			Storage: storage, Tab: tab, Dice: dice.Seeded(1), Title: "Tableside", Version: "test", Games: true,
			Clock: func() int64 { return Clock() + *off },
		})
	})
	phone.clockOff = off
	return phone
}

// OpenSession is Open for a session other than the whole app's.
func OpenSession(t testing.TB, address string, open func(storage, tab save.Storage) *ui.Session) *Phone {
	return (&Phone{t: t, open: open, Storage: savetest.New(), Address: address}).NewTab()
}

// NewTab opens the same address on the same storage, in a second tab.
func (p *Phone) NewTab() *Phone {
	tab := &Phone{Storage: p.Storage, Address: p.Address, t: p.t, open: p.open, tab: savetest.New()}
	tab.start()
	return tab
}

// Reload starts the app again in the same tab.
func (p *Phone) Reload() {
	p.Send(ui.Event{Type: "leave"})
	p.start()
}

// Widen reloads the app as on a laptop, where a sheet has its fight beside it.
func (p *Phone) Widen() {
	p.wide = true
	p.Reload()
}

func (p *Phone) start() {
	p.Session = p.open(p.Storage, p.tab)
	p.Send(ui.Event{Type: "device", Value: fmt.Sprintf(`{"root":"https://example.test/table/","secure":true,"canWake":true,"wide":%t}`, p.wide)})
	p.Go(p.Address)
}

// SetClockOff makes the phone's clock wrong by some milliseconds, from now on.
func (p *Phone) SetClockOff(by int64) { *p.clockOff = by }

// Send hands the app an event.
func (p *Phone) Send(event ui.Event) {
	p.t.Helper()
	if p.Language != nil {
		defer words.Use(words.Use(p.Language))
	}
	began := time.Now()
	frame := p.Handle(event)
	p.busy += time.Since(began)
	require.True(p.t, frame.Fault == "" || p.ExpectsFault, "%s %q at %s panicked: %s", event.Type, event.Key, p.Address, frame.Fault)
	p.working, p.Table = frame.Working, frame.Table
	for _, effect := range frame.Effects {
		if effect.Name == "go" || effect.Name == "replace" {
			p.Address = effect.Args[0]
		}
	}
	p.Effects = append(p.Effects, frame.Effects...)
	if frame.HTML != "" {
		var err error
		p.page, err = html.Parse(strings.NewReader(frame.HTML))
		require.NoError(p.t, err)
		p.requireUniqueIDs()
	}
	p.answerForPictures(frame.Effects)
}

// Busy is how long the app has spent on events.
func (p *Phone) Busy() time.Duration { return p.busy }

// requireUniqueIDs holds every screen to what the page's patcher relies on.
func (p *Phone) requireUniqueIDs() {
	p.t.Helper()
	seen := map[string]bool{}
	for node := range p.page.Descendants() {
		if id := attribute(node, "id"); id != "" {
			require.False(p.t, seen[id], "the id %q stands twice at %s", id, p.Address)
			seen[id] = true
		}
	}
}

// Go visits an address.
func (p *Phone) Go(address string) {
	p.Address = address
	p.Send(ui.Event{Type: "navigate", Value: address})
}

// Tap taps buttons or links in turn. Each is the first with exactly that name, or else the first whose name starts so.
func (p *Phone) Tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.tap(p.find(name, "button", "a"))
	}
}

// TapEvent is the event that tapping a button would send, for a benchmark to repeat.
func (p *Phone) TapEvent(name string) ui.Event {
	p.t.Helper()
	return p.event(p.find(name, "button"), "data-tap", ui.Event{})
}

// TapOf is TapEvent for any button. It reports false for one that submits a form.
func (p *Phone) TapOf(name string) (ui.Event, bool) {
	p.t.Helper()
	button := p.find(name, "button")
	return ui.Event{Type: "control", Key: attribute(button, "data-tap")}, has(button, "data-tap")
}

func (p *Phone) tap(control *html.Node) {
	p.t.Helper()
	switch {
	case control.Data == "a":
		p.Go(attribute(control, "href"))
	case has(control, "data-tap"):
		require.False(p.t, has(control, "disabled"), "%q is disabled", text(control))
		p.fire(control, "data-tap", ui.Event{})
	default:
		p.submit(control)
	}
}

// Type enters text in the field with that label, and leaves it. In a menu it picks the option that starts so.
func (p *Phone) Type(label, typed string) {
	p.t.Helper()
	field := p.find(label, "input", "textarea", "select")
	if field.Data == "select" {
		typed = attribute(p.findIn(field, typed, "option"), "value")
	}
	if has(field, "data-input") {
		p.fire(field, "data-input", ui.Event{Value: typed})
		field = p.find(label, "input", "textarea")
	}
	if has(field, "data-change") {
		p.fire(field, "data-change", ui.Event{Value: typed})
	}
}

// Keystroke changes the text in a field, and stays in it.
func (p *Phone) Keystroke(label, typed string) {
	p.t.Helper()
	p.fire(p.find(label, "input", "textarea"), "data-input", ui.Event{Value: typed})
}

// Enter types in a field of a form, and submits the form.
func (p *Phone) Enter(label, typed string) {
	p.t.Helper()
	p.Type(label, typed)
	p.fire(p.formOf(p.find(label, "input")), "data-submit", ui.Event{Value: typed})
}

// Choose gives a file to the file input with that label.
func (p *Phone) Choose(label string, file []byte) {
	p.t.Helper()
	p.fire(p.find(label, "input"), "data-file", ui.Event{File: file})
}

// UseRealDice makes every later roll wait for Faces.
func (p *Phone) UseRealDice() {
	address := p.Address
	p.Go("#/settings")
	p.Tap("Real dice")
	p.Go(address)
}

// Faces answers the real dice panel.
func (p *Phone) Faces(faces ...int) {
	p.t.Helper()
	for _, face := range faces {
		panel := p.find("Real dice:", "section")
		if len(elements(panel, "input")) > 0 {
			p.Enter("Face", strconv.Itoa(face))
		} else {
			p.tap(p.findIn(panel, strings.Replace(strconv.Itoa(face), "-", "−", 1), "button"))
		}
	}
}

// Settle runs the screen's background work to its end.
func (p *Phone) Settle() {
	for p.working {
		p.Send(ui.Event{Type: "work"})
	}
}

func (p *Phone) submit(control *html.Node) {
	p.t.Helper()
	p.fire(p.formOf(control), "data-submit", ui.Event{})
}

func (p *Phone) formOf(control *html.Node) *html.Node {
	p.t.Helper()
	for _, form := range elements(p.page, "form") {
		if has(control, "form") && attribute(form, "id") == attribute(control, "form") {
			return form
		}
	}
	for parent := range control.Ancestors() {
		if parent.Data == "form" {
			return parent
		}
	}
	require.Failf(p.t, "no form", "%q has no action and is in no form", text(control))
	return nil
}

func (p *Phone) fire(element *html.Node, name string, event ui.Event) {
	p.t.Helper()
	p.Send(p.event(element, name, event))
}

func (p *Phone) event(element *html.Node, name string, event ui.Event) ui.Event {
	p.t.Helper()
	require.True(p.t, has(element, name), "%q has no %s", text(element), name)
	event.Type, event.Key = "control", attribute(element, name)
	return event
}

// OpenSampleFight starts the first fight of the sample adventure.
func OpenSampleFight(t testing.TB) *Phone {
	t.Helper()
	p := Open(t, "#/sample")
	p.Tap("Hounds at the ford", "Start the fight")
	return p
}
