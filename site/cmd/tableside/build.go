package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/site"
	"github.com/tableside/tableside/site/internal/engine"
)

type buildCommand struct {
	Content string `placeholder:"DIR" help:"A folder of Markdown to build instead of the built-in games."`
	Games   bool   `help:"With --content, keep the built-in games beside the folder's pages."`
	Out     string `placeholder:"DIR" default:"dist" help:"Where to write the site (default: dist). An earlier build there is replaced; anything else is refused."`
	Strict  bool   `help:"Fail on a warning, such as a broken link or a gap in a roll table."`
	Relay   string `placeholder:"URL" help:"The relay that live tables use, such as https://relay.example.org. Without one, phones link directly."`
	Debug   bool   `help:"Compile the app without shrinking it, so that its stack traces have names and lines. Needs Go."`
}

func (buildCommand) Help() string {
	return `Examples:

	tableside build
	tableside build --content my-rulebook --out site --strict
	tableside build --content our-campaign --games`
}

func (b buildCommand) Run(ctx context.Context, c console) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	result, err := b.build(ctx, c.notes)
	if err == nil {
		fmt.Fprintf(c.out, "Built %s in %s\n", numeral.Count(result.Pages, "page", "pages"), b.Out)
	}
	return err
}

// interruptible turns Ctrl+C into the end of a context, so that half-written folders are removed.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

// build writes the site, and prints its warnings.
func (b buildCommand) build(ctx context.Context, notes io.Writer) (site.Result, error) {
	options := site.Options{Out: b.Out, Games: b.Games, Strict: b.Strict, Relay: b.Relay, Version: version()}
	if b.Content != "" {
		root, err := openContent(b.Content)
		if err != nil {
			return site.Result{}, err
		}
		defer root.Close()
		options = withContent(options, root)
	}
	if b.Debug {
		ctx = engine.Debugging(ctx)
	}
	kind := engine.Games
	if b.Content != "" && !b.Games {
		kind = engine.Sheets
	}
	if _, err := engine.Load(ctx, kind, notes); err != nil {
		return site.Result{}, err
	}

	// A build keeps most of what it makes, so collecting garbage while the heap is small gains nothing.
	// This counts as heap and is never touched, which puts the first collections off.
	defer runtime.KeepAlive(make([]byte, 48<<20))

	meter := newMeter(notes, time.Now)
	options.Progress = meter.show
	result, err := site.Build(ctx, options)
	meter.clear()
	for _, warning := range result.Warnings {
		fmt.Fprintln(notes, "warning:", warning)
	}
	for _, count := range result.Counts {
		fmt.Fprintf(notes, "Found %s for “%s”.\n", numeral.Count(count.Entries, "entry", "entries"), count.Kind)
	}
	if result.LeftOut > 0 {
		fmt.Fprintf(notes, "Left out %s: private, draft, or not in the book. “tableside list” says why.\n", numeral.Count(result.LeftOut, "page", "pages"))
	}
	return result, err
}

func withContent(options site.Options, root *os.Root) site.Options {
	options.Content, options.Name, options.Path = root.FS(), filepath.Base(root.Name()), root.Name()
	return options
}

// openContent opens a folder by its full path.
func openContent(name string) (*os.Root, error) {
	folder, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(folder)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the content folder %s: %w", name, err)
	}
	return root, nil
}

// A meter shows the progress of a build that lasts: in place on a terminal, and else a line at a time.
type meter struct {
	sync.Mutex
	notes    io.Writer
	now      func() time.Time
	due      time.Time
	terminal bool
}

func newMeter(notes io.Writer, now func() time.Time) *meter {
	return &meter{notes: notes, now: now, due: now().Add(500 * time.Millisecond), terminal: isTerminal(notes)}
}

func (m *meter) show(done, total int) {
	m.Lock()
	defer m.Unlock()
	if m.now().Before(m.due) {
		return
	}
	end, pause := "\n", time.Second
	if m.terminal {
		end, pause = "\r", 100*time.Millisecond
	}
	m.due = m.now().Add(pause)
	fmt.Fprintf(m.notes, "Building… %d%%%s", 100*done/max(total, 1), end)
}

func (m *meter) clear() {
	if m.terminal {
		fmt.Fprintf(m.notes, "%16s\r", "")
	}
}
