//go:build otherbrowsers

package otherbrowsers

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const enter = "\ue007"

func (s session) open(address string) {
	s.t.Helper()
	s.do("/url", object{"url": address})
	s.wait(`!document.getElementById("app") || "ready" in document.documentElement.dataset`)
}

// reload is the page's own. Firefox's driver would force it, which passes over the service worker.
func (s session) reload() {
	s.t.Helper()
	require.NoError(s.t, s.eval("(delete document.documentElement.dataset.ready, void setTimeout(() => location.reload()))", nil))
	s.wait(`"ready" in document.documentElement.dataset`)
}

// create makes a character, and stays on the sheet.
func (s session) create(root, game, name string) {
	s.t.Helper()
	s.open(root + "#/new/" + game)
	s.retype("Name", name)
	s.tap("Create")
	s.see("h1", name)
}

// see waits for an element that matches a CSS selector and shows this text, in any letter case.
func (s session) see(selector, text string) {
	s.t.Helper()
	s.eventually(func() error {
		var shown string
		err := s.eval("document.querySelector(arguments[0]).innerText", &shown, selector)
		if err == nil && !strings.Contains(strings.ToLower(shown), strings.ToLower(text)) {
			return fmt.Errorf("%s shows %.500q, not %q", selector, shown, text)
		}
		return err
	})
}

// wait waits until a JavaScript expression is truthy.
func (s session) wait(expression string, args ...any) {
	s.t.Helper()
	s.eventually(func() error {
		var holds bool
		if err := s.eval("Boolean("+expression+")", &holds, args...); err != nil || holds {
			return err
		}
		return fmt.Errorf("never true: %s %q", expression, args)
	})
}

// control finds the first control on show whose label is arguments[0], or else starts with it.
const control = `(() => {
	const label = (control) => (control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent).trim();
	const found = [...(document.querySelector("dialog:modal") ?? document).querySelectorAll("a, button, input, textarea")].filter((control) =>
		control.getClientRects().length && !control.disabled && !control.closest("[inert], #app[aria-busy]") && label(control).startsWith(arguments[0]));
	return found.find((control) => label(control) === arguments[0]) ?? found[0];
})()`

// use waits for a control, and sends it a command.
func (s session) use(name, command string, params object) {
	s.t.Helper()
	s.send(control, name, command, params)
}

// send waits for the element that a script finds by its name, and sends it a command.
func (s session) send(script, name, command string, params object) {
	s.t.Helper()
	find := `document.readyState !== "complete" ? null : ((found) => (found?.scrollIntoView({ block: "center" }), found))(` + script + `)`
	s.eventually(func() error {
		var element map[string]string
		err := s.eval(find, &element, name)
		for _, id := range element {
			return s.call(http.MethodPost, "/element/"+id+command, params, nil)
		}
		return errors.Join(err, errors.New("no control is named "+name))
	})
}

func (s session) tap(names ...string) {
	s.t.Helper()
	for _, name := range names {
		s.use(name, "/click", object{})
		// Otherwise the app might take the next for the second half of a double tap.
		time.Sleep(1050 * time.Millisecond)
	}
}

// choose picks an option of a drop-down list by its text.
func (s session) choose(option string) {
	s.t.Helper()
	s.send(`[...document.querySelectorAll("option")].find(({ text }) => text === arguments[0])`, option, "/click", object{})
}

// value waits until a field holds something, and returns it.
func (s session) value(name string) (value string) {
	s.t.Helper()
	s.wait(control+"?.value", name)
	require.NoError(s.t, s.eval(control+".value", &value, name))
	return value
}

func (s session) seeValue(name, value string) {
	s.t.Helper()
	s.wait(control+"?.value === arguments[1]", name, value)
}

// retype replaces a field's text, by Ctrl+A.
func (s session) retype(name, text string) {
	s.t.Helper()
	s.use(name, "/value", object{"text": "\ue009a"})
	s.use(name, "/value", object{"text": text})
}

// inspect checks that nothing on the screen scrolls sideways, and takes its picture.
func (s session) inspect(name string) {
	s.t.Helper()
	var wide []string
	require.NoError(s.t, s.eval(`[...document.querySelectorAll("html, dialog[open]")]
		.filter((box) => box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowX !== "hidden").map((box) => box.tagName)`, &wide))
	assert.Empty(s.t, wide, name)
	s.screenshot(name)
}

func (s session) screenshot(name string) {
	var picture []byte
	if dir := os.Getenv("TABLESIDE_SCREENSHOTS"); dir != "" && s.call(http.MethodGet, "/screenshot", nil, &picture) == nil {
		require.NoError(s.t, os.MkdirAll(dir, 0o755))
		require.NoError(s.t, os.WriteFile(filepath.Join(dir, strings.ReplaceAll(s.t.Name(), "/", "-")+"-"+name+".png"), picture, 0o644))
	}
}
