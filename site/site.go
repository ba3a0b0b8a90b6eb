// Package site builds a Tableside site: an fs.FS in, a folder out.
//
// A site is the app, a rulebook as plain pages under rules/, a search index and
// a service worker. The rulebook is that of the built-in games, or any folder of
// Markdown, whose tableside.yaml may give it sheets and fights. The same input always gives the same bytes.
package site

import (
	"context"
	"io"
	"io/fs"

	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/engine"
	"github.com/tableside/tableside/site/internal/owngame"
)

// Options says what to build, and where.
type Options struct {
	// Content is the rulebook, or nil for the built-in games and their screens.
	// Symbolic links out of it are not followed, provided that it reports them as links.
	Content fs.FS
	// Name is that of the content's folder. Links may start above it, and it is the title of a book without one.
	Name string
	// Path is where Content is on disk, if it is. The configuration of the book's tool may be in a folder above.
	Path string
	// Games adds the built-in games beside Content.
	Games bool
	// Out is the folder to write. It must be missing, empty or an earlier build.
	Out string
	// Strict makes any warning a failure.
	Strict bool
	// Relay is the URL of the relay that live tables use, or its path on the site's own host. Without one, phones link directly.
	Relay string
	// Version is shown in the app.
	Version string
	// Progress, if set, is told how much of the work is done. Calls never overlap.
	Progress func(done, total int)
}

// A Result describes a build.
type Result struct {
	// Pages counts those that are published, and LeftOut the Markdown files that are not.
	Pages, LeftOut int
	// Counts says how many entries each compendium has, and how many foes each sheet with pages.
	Counts []Count
	// Warnings has one for each cause.
	Warnings []Problem
	// Outdated reports whether a configuration or included file that the build read, or looked for, has changed since.
	// It is nil without Content.
	Outdated func() bool
}

// A Count is how many entries of one kind the book has.
type Count = owngame.Count

// A Problem is a fault at a place in the content.
type Problem = book.Problem

// Build writes a site. If it fails, it leaves Out as it was, and still returns the warnings so far.
// A fault in the content is a Problem within the error.
func Build(ctx context.Context, options Options) (Result, error) {
	return build(ctx, options, func(kind engine.Kind) (engine.Engine, error) { return engine.Load(ctx, kind, io.Discard) })
}

func build(ctx context.Context, options Options, loadEngine func(engine.Kind) (engine.Engine, error)) (Result, error) {
	b := &builder{Options: options}
	err := b.run(ctx, loadEngine)
	return b.result, err
}
