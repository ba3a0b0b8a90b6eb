package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBuildWarnsUnlessStrict(t *testing.T) {
	content, out := t.TempDir(), filepath.Join(t.TempDir(), "site")
	require.NoError(t, os.WriteFile(filepath.Join(content, "traps.md"), []byte("# Traps\n\nSee [pits](pits.md).\n"), 0o644))

	assert.Contains(t, refusal(t, "build", "--content", content, "--out", out, "--strict"), "traps.md:3")
	assert.NoDirExists(t, out)

	got := tableside(t, "build", "--content", content, "--out", out)
	assert.Zero(t, got.status)
	assert.Contains(t, got.notes, "warning: traps.md:3")
	assert.Contains(t, got.out, out)
	assert.FileExists(t, filepath.Join(out, "rules", "traps", "index.html"))
}

func TestOnlyALongBuildShowsProgress(t *testing.T) {
	var notes strings.Builder
	var clock time.Time
	m := newMeter(&notes, func() time.Time { return clock })
	for done := range 10 {
		m.show(done, 10)
		clock = clock.Add(200 * time.Millisecond)
	}
	assert.Equal(t, "Building… 30%\nBuilding… 80%\n", notes.String())
}

func TestServeSaysWhenItsPortIsTaken(t *testing.T) {
	other, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer other.Close()
	assert.Contains(t, refusal(t, "serve", "--addr", other.Addr().String()), other.Addr().String()+" is already in use")
}

func TestServeStopsCleanly(t *testing.T) {
	content, scratch := t.TempDir(), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(content, "traps.md"), []byte("# Traps\n"), 0o644))
	t.Setenv("TMPDIR", scratch)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- run(ctx, []string{"serve", "--content", content, "--addr", "127.0.0.1:0"}, console{out, t.Output()})
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)

	response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line) + "rules/traps/")
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusOK, response.StatusCode)

	stop()
	assert.Zero(t, <-status)
	left, err := os.ReadDir(scratch)
	require.NoError(t, err)
	assert.Empty(t, left)
}
