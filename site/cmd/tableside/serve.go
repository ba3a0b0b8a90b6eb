package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/site/internal/relay"
	"github.com/tableside/tableside/site/internal/serve"
)

type serveCommand struct {
	Content string `placeholder:"DIR" help:"A folder of Markdown to serve instead of the built-in games. A change rebuilds it and reloads the page."`
	Games   bool   `help:"With --content, keep the built-in games beside the folder's pages."`
	Addr    string `placeholder:"HOST:PORT" default:"127.0.0.1:8080" help:"Where to listen (default: 127.0.0.1:8080). With 0.0.0.0:8080, phones on your network can join by a QR code."`
}

func (serveCommand) Help() string {
	return `Examples:

	tableside serve
	tableside serve --addr 0.0.0.0:8080
	tableside serve --content my-rulebook`
}

func (s serveCommand) Run(ctx context.Context, c console) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	listener, err := serve.Listen(s.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	work, err := os.MkdirTemp("", "tableside-serve-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	var rebuilding sync.WaitGroup
	defer rebuilding.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	site := buildCommand{Content: s.Content, Games: s.Games, Relay: "/", Out: filepath.Join(work, "a")}
	var live *serve.Live
	var watcher *serve.Watcher
	if s.Content != "" {
		// Watching starts first, so that an edit during the first build is not missed.
		live, watcher = &serve.Live{}, serve.Watch(os.DirFS(s.Content))
		live.Rebuilt(os.DirFS(site.Out))
	}
	result, err := site.build(ctx, c.notes)
	if err != nil {
		return err
	}
	if err := serve.Announce(c.out, listener.Addr().(*net.TCPAddr), isTerminal(c.out)); err != nil {
		return err
	}
	if live != nil {
		watcher.Outdated = result.Outdated
		rebuilding.Go(func() { keepBuilt(ctx, site, filepath.Join(work, "b"), watcher, live, c) })
	}
	return serve.Run(ctx, listener, relay.New(relay.DefaultConnections).Before(serve.Handler(os.DirFS(site.Out), live)))
}

// keepBuilt rebuilds after each change. Two folders take turns, so the one being served is always whole.
func keepBuilt(ctx context.Context, site buildCommand, spare string, watcher *serve.Watcher, live *serve.Live, c console) {
	for site.Out, spare = spare, site.Out; watcher.Wait(ctx); {
		result, err := site.build(ctx, c.notes)
		if watcher.Outdated = result.Outdated; err == nil {
			live.Rebuilt(os.DirFS(site.Out))
			site.Out, spare = spare, site.Out
			fmt.Fprintln(c.out, "Rebuilt", numeral.Count(result.Pages, "page", "pages"))
		} else if ctx.Err() == nil {
			live.Failed(err)
			fmt.Fprintf(c.notes, "%v\nThe rebuild failed, so the last good site is still served.\n", err)
		}
	}
}
