package browser

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A Server is a running "tableside serve" or "tableside relay".
type Server struct {
	*exec.Cmd
	// Address is its host and port, and Scratch its folder for temporary files.
	Address, Scratch string

	t   testing.TB
	log string
}

// Start runs the command until the test ends, and waits until it says where it listens.
// It is killed at a deadline too, so that no wait for it can hang.
func Start(t testing.TB, args ...string) Server {
	t.Helper()
	command := Command(t)
	s := Server{t: t, log: filepath.Join(t.TempDir(), "log"), Scratch: t.TempDir()}
	log, err := os.Create(s.log)
	require.NoError(t, err)
	defer log.Close()
	// A test's context ends before its cleanups, and a page that outlived its relay would report the lost link as a fault.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 10*patience)
	t.Cleanup(cancel)
	s.Cmd = exec.CommandContext(ctx, command, args...)
	s.Env, s.Stdout, s.Stderr = append(os.Environ(), "TMPDIR="+s.Scratch), log, log
	require.NoError(t, s.Start())
	t.Cleanup(s.Kill)
	s.Address = s.Await(`127\.0\.0\.1:\d+`)
	return s
}

// Await waits until the command has printed a match for a regular expression, and returns it.
func (s Server) Await(pattern string) (found string) {
	s.t.Helper()
	require.EventuallyWithT(s.t, func(c *assert.CollectT) {
		printed, _ := os.ReadFile(s.log)
		found = string(regexp.MustCompile(pattern).Find(printed))
		assert.NotEmpty(c, found, "no %s in: %s", pattern, printed)
	}, patience, 50*time.Millisecond)
	return found
}

// Kill ends the command with no chance to tidy up.
func (s Server) Kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

// ServeWithRelay hosts a build of the built-in site whose live tables use a relay.
func ServeWithRelay(t testing.TB, relay string) *Host {
	t.Helper()
	return Serve(t, build(t, "--relay", relay))
}
