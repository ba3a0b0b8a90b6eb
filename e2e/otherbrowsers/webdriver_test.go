//go:build otherbrowsers

package otherbrowsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

type object = map[string]any

// A session speaks just enough of the WebDriver protocol for these tests.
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
			var shown string
			_ = s.eval(`location.href + " " + document.body.innerText.replace(/\s+/g, " ")`, &shown)
			s.t.Fatalf("%v\nThe page shows: %.1500s", err, shown)
		}
		time.Sleep(100 * time.Millisecond)
	}
}
