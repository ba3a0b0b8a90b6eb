package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing/fstest"
	"time"

	"github.com/tableside/tableside/internal/web/samplebook"
)

// hugoSite is the least that makes pages with a contents list, which favours Hugo.
var hugoSite = fstest.MapFS{
	"hugo.toml": {Data: []byte(`contentDir = "../small"
disableKinds = ["taxonomy", "term", "rss", "sitemap"]`)},
	"layouts/single.html": {Data: []byte(`<!doctype html><html lang="en"><title>{{.Title}}</title>
<nav>{{.TableOfContents}}</nav><main data-pagefind-body><h1>{{.Title}}</h1>{{.Content}}</main></html>`)},
	"layouts/list.html": {Data: []byte(`<!doctype html><html lang="en"><title>{{.Title}}</title>
{{range .Pages}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}</html>`)},
}

// buildCommand makes tableside as build.sh does.
func buildCommand(path string) error {
	_, err := output(exec.Command("go", "run", "-trimpath", "./site/internal/release", "command", path))
	return err
}

func measureBuild(t *table) error {
	work, err := os.MkdirTemp("", "tableside-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	in := func(name string) string { return filepath.Join(work, name) }
	err = errors.Join(buildCommand(in("tableside")), os.CopyFS(in("small"), samplebook.New(1_000)), os.CopyFS(in("large"), samplebook.New(10_000)), os.CopyFS(in("hugo"), hugoSite))
	if err != nil {
		return err
	}

	ours := func(book string) func(out string) [][]string {
		return func(out string) [][]string {
			return [][]string{{in("tableside"), "build", "--strict", "--content", in(book), "--out", out}}
		}
	}
	small, _, err := timeBuild(work, ours("small"))
	if err != nil {
		return err
	}
	var theirs time.Duration
	if findSitePeers(t) {
		theirs, _, err = timeBuild(work, func(out string) [][]string {
			return [][]string{{"hugo", "--quiet", "--source", in("hugo"), "--destination", out}, {"pagefind", "--silent", "--site", out}}
		})
		if err != nil {
			return err
		}
	}
	t.faster("1,000 pages", small, "Hugo, then Pagefind", theirs, 8)

	large, peak, err := timeBuild(work, ours("large"))
	if err == nil {
		t.longer("10,000 pages", large, "1,000 pages", small, 13)
		t.atMost("peak memory at 10,000", peak, 1000, "MB")
	}
	return err
}

func findSitePeers(t *table) bool {
	hugo := t.finds("hugo", "put it on PATH; conda-forge has it")
	return t.finds("pagefind", "npm install --prefix DIR pagefind, and put DIR/node_modules/.bin on PATH") && hugo
}

// timeBuild runs a build's commands several times, each into a new folder.
// It returns the median time, and the most megabytes that any of them held.
func timeBuild(work string, commands func(out string) [][]string) (took time.Duration, peak float64, err error) {
	times := make([]time.Duration, 5)
	for i := range times {
		out, err := os.MkdirTemp(work, "out-")
		if err != nil {
			return 0, 0, err
		}
		start := time.Now()
		for _, args := range commands(filepath.Join(out, "site")) {
			command := exec.Command(args[0], args[1:]...)
			if _, err := output(command); err != nil {
				return 0, 0, err
			}
			peak = max(peak, megabytesHeld(command.ProcessState))
		}
		times[i] = time.Since(start)
	}
	return median(times), peak, nil
}

func megabytesHeld(process *os.ProcessState) float64 {
	held := float64(process.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return held / 1e6
	}
	return held * 1024 / 1e6
}
