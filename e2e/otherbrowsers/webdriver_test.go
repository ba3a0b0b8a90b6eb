//go:build otherbrowsers

package otherbrowsers

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const enter = "\ue007"

type object = map[string]any

// A session speaks just enough of the WebDriver protocol for one visit.
type session struct {
	t   *testing.T
	url string
}

// start runs a driver on a free port, and has it open its browser.
func start(t *testing.T, driver string, capabilities object) session {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	command := exec.Command(driver, "--port="+strconv.Itoa(free.Addr().(*net.TCPAddr).Port))
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})

	s := session{t, "http://" + free.Addr().String()}
	s.eventually(func() error { return s.call(http.MethodGet, "/status", nil, nil) })
	var opened struct {
		SessionID    string
		Capabilities struct{ BrowserName, BrowserVersion string }
	}
	require.NoError(t, s.call(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &opened))
	t.Log(opened.Capabilities.BrowserName, opened.Capabilities.BrowserVersion)
	s.url += "/session/" + opened.SessionID
	t.Cleanup(func() { _ = s.call(http.MethodDelete, "", nil, nil) })
	s.do("/window/rect", object{"width": 360, "height": 800})
	return s
}

func (s session) call(method, path string, params object, result any) error {
	var body []byte
	if params != nil {
		body, _ = json.Marshal(params)
	}
	request, err := http.NewRequest(method, s.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * time.Minute}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %v: %.300s", path, params, answer.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (s session) do(path string, params object) {
	s.t.Helper()
	require.NoError(s.t, s.call(http.MethodPost, path, params, nil))
}

func (s session) eval(expression string, result any, args ...any) error {
	return s.call(http.MethodPost, "/execute/sync", object{"script": "return " + expression, "args": append([]any{}, args...)}, result)
}

func (s session) eventually(step func() error) {
	s.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for err := step(); err != nil; err = step() {
		if time.Now().After(deadline) {
			s.screenshot("failed")
			s.t.Fatal(err)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// see waits for an element that matches a CSS selector and shows this text.
func (s session) see(selector, text string) {
	s.t.Helper()
	s.eventually(func() error {
		var shown string
		err := s.eval("document.querySelector(arguments[0]).innerText", &shown, selector)
		if err == nil && !strings.Contains(shown, text) {
			return fmt.Errorf("%s shows %.500q, not %q", selector, shown, text)
		}
		return err
	})
}

// use waits for the first control whose label starts with a name, and sends it a command.
func (s session) use(name, command string, params object) {
	s.t.Helper()
	const find = `document.readyState !== "complete" ? null : ((control) => (control?.scrollIntoView({ block: "center" }), control))(
		[...(document.querySelector("dialog:modal") ?? document).querySelectorAll("a, button, input")].find((control) =>
			(control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent).trim().startsWith(arguments[0])))`
	s.eventually(func() error {
		var element map[string]string
		err := s.eval(find, &element, name)
		for _, id := range element {
			return s.call(http.MethodPost, "/element/"+id+command, params, nil)
		}
		return errors.Join(err, errors.New("no control is named "+name))
	})
}

func (s session) tap(name string) {
	s.t.Helper()
	s.use(name, "/click", object{})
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
		require.NoError(s.t, os.WriteFile(filepath.Join(dir, s.t.Name()+"-"+name+".png"), picture, 0o644))
	}
}
