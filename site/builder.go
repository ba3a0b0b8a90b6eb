package site

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/tableside/tableside"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/site/internal/assets"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/engine"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/languages"
	"github.com/tableside/tableside/site/internal/layout"
	"github.com/tableside/tableside/site/internal/markdown"
	"github.com/tableside/tableside/site/internal/offline"
	"github.com/tableside/tableside/site/internal/output"
	"github.com/tableside/tableside/site/internal/owngame"
	"github.com/tableside/tableside/site/internal/parallel"
	"github.com/tableside/tableside/site/internal/search"
)

// maxHTML bounds a book that multiplies itself by embedding.
const maxHTML = 1 << 30

// A builder is one build in progress.
type builder struct {
	Options
	own    *owngame.File
	book   *book.Book
	bodies map[*book.Page]*markdown.Body
	site   layout.Site
	out    *output.Folder
	result Result
	// language is that of our own words, and nil for English.
	language *words.Language

	progress sync.Mutex
	done     int
}

func (b *builder) run(ctx context.Context, loadEngine func(engine.Kind) (engine.Engine, error)) (err error) {
	if b.Out == "" {
		return errors.New("no folder is named for the site")
	}
	if b.Relay, err = layout.RelayAddress(b.Relay); err != nil {
		return err
	}
	if b.out, err = output.Open(ctx, b.Out); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.out.Close()) }()
	go assets.Prepare()

	if err := languages.Speak(nil, func() error { return b.read(ctx) }); err != nil {
		return err
	}
	if err := b.render(ctx); err != nil {
		return err
	}
	programs, err := b.programs(loadEngine)
	if err != nil {
		return err
	}
	if err := languages.Speak(b.language, func() error { return b.write(ctx, programs) }); err != nil {
		return err
	}
	return b.out.Commit()
}

func (b *builder) read(ctx context.Context) (err error) {
	var source book.Source
	var ownWords languages.Own
	if b.Content != nil {
		source.Content = input.NewFolder(b.Content, b.Name, b.Path)
		b.result.Outdated = source.Content.Changed
		if ownWords, err = languages.Read(source.Content, b.Content); err != nil {
			return err
		}
	}
	if b.own, err = owngame.Read(b.Content); err != nil {
		return err
	}
	if source.Language = b.own.Game.Language; source.Language != "" {
		source.Language = languages.Canonical(source.Language)
	}
	source.Language = cmp.Or(source.Language, ownWords.Tag())
	if b.hasGames() {
		if source.Games, err = fs.Sub(tableside.Files, "content"); err != nil {
			return err
		}
	}
	if b.book, err = book.Load(ctx, source); err != nil {
		return err
	}
	for _, f := range b.book.Decision.Files {
		if f.IsLeftOutPage() {
			b.result.LeftOut++
		}
	}
	if home := b.book.Home; home.File == "" {
		home.Title = cmp.Or(b.own.Game.Title, home.Title)
	}
	return b.chooseLanguage(ownWords)
}

func (b *builder) hasGames() bool { return b.Content == nil || b.Games }

// render makes every page's body, and then what depends on all of them.
func (b *builder) render(ctx context.Context) error {
	pages := b.book.Pages
	bodies := make([]*markdown.Body, len(pages))
	var size atomic.Int64
	err := b.eachInItsLanguage(func(wanted func(*book.Page) bool) error {
		renderer := markdown.NewRenderer(b.book, b.references(), b.hasGames())
		return parallel.Each(ctx, len(pages), func(i int) (err error) {
			if !wanted(pages[i]) {
				return nil
			}
			defer b.advance()
			if bodies[i], err = renderer.Render(pages[i]); err == nil && size.Add(int64(len(bodies[i].HTML))) > maxHTML {
				return fmt.Errorf("the book is too large with what it embeds: the limit is %d MB of pages", maxHTML>>20)
			}
			return err
		})
	})
	if problem, is := errors.AsType[Problem](err); is && b.own.Blame(problem) != problem {
		return b.own.Blame(problem)
	} else if err != nil {
		return err
	}
	b.bodies = make(map[*book.Page]*markdown.Body, len(pages))
	for i, page := range pages {
		b.bodies[page] = bodies[i]
	}
	if err := languages.Speak(b.language, b.redrawCalculators); err != nil {
		return err
	}
	return languages.Speak(words.EnglishWithDiceOf(b.language), b.link)
}

// link checks the pages against each other, and reads the game's tables and entries from them.
func (b *builder) link() error {
	warnings := b.book.Warnings
	for _, page := range b.book.Pages {
		body := b.bodies[page]
		if page.Title, page.Source = body.Title, nil; page.File != "" {
			b.result.Pages++
		}
		body.CheckFragments(b.bodies)
		body.ExplainBadDice()
		for _, warning := range body.Warnings {
			warnings = append(warnings, b.own.Blame(warning))
		}
	}
	b.book.Arrange()
	err := b.own.Link(b.book, b.bodies)
	b.labelNames()
	b.result.Counts = b.own.Counts
	return errors.Join(err, b.judge(append(warnings, b.own.Warnings...)))
}

// programs returns the site's WebAssembly and its loader, by name. A book without sheets has nothing to scan.
func (b *builder) programs(loadEngine func(engine.Kind) (engine.Engine, error)) (map[string][]byte, error) {
	app, err := loadEngine(b.engineKind())
	files := map[string][]byte{"app.wasm": app.Wasm, "program.js": app.Loader}
	for _, kind := range engine.OnDemand {
		if err == nil && (b.hasGames() || b.own.Game.Sheets != nil) {
			app, err = loadEngine(kind)
			files[kind.File()] = app.Wasm
		}
	}
	return files, err
}

func (b *builder) write(ctx context.Context, own map[string][]byte) error {
	b.own.Game.Title = b.title()
	description, err := json.Marshal(&b.own.Game)
	if err != nil {
		return err
	}
	own["game.json"], own["style.css"] = description, b.own.Theme.CSS()
	if b.Content != nil {
		maps.Copy(own, languages.Files(b.language))
	}
	folder, files, err := assets.Bundle(own)
	if err != nil {
		return err
	}
	b.site = layout.Site{Title: b.title(), Version: b.Version, Assets: folder, Games: b.hasGames(), WasmSize: len(own["app.wasm"]), Relay: b.Relay}
	b.site.Own, b.site.Colour = &b.own.Game, cmp.Or(b.own.Theme.Frame(), night)
	b.site.Icon = b.identity().Icon()
	if b.Content != nil {
		b.site.Cover = b.cover()
	}
	shell, err := b.site.App(files[folder+"opening.js"], files[folder+"style.css"])
	if err != nil {
		return err
	}
	delete(files, folder+"opening.js")
	files["index.html"], files["search/index.html"], files["404.html"] = shell, b.site.Search(), b.site.NotFound()
	for _, c := range b.own.Game.Compendiums {
		files[c.Address()+"index.html"] = b.site.Compendium(c)
	}
	files["NOTICE.txt"], files[layout.AddressList] = tableside.Notice, layout.Addresses(b.book.Pages)

	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error { return b.out.WriteAll(search.Files(b.searchPages())) })
	tasks.Go(func() error { return b.out.WriteAll(files) })
	tasks.Go(func() error { return b.writeAttachments(ctx) })
	tasks.Go(func() error {
		return parallel.Each(ctx, len(b.book.Pages), func(i int) error { return b.writePage(b.book.Pages[i]) })
	})
	if err := tasks.Wait(); err != nil {
		return err
	}

	var built []offline.File
	for name, sum := range b.out.Sums() {
		built = append(built, offline.File{Path: name, Sum: sum.Hash, Size: sum.Size})
	}
	// Without this, GitHub Pages drops every address that starts with "_". Many hosts do not serve it, so it is not stored.
	return cmp.Or(b.out.Write(".nojekyll", nil), b.out.WriteAll(offline.Files(b.identity(), built)))
}

func (b *builder) title() string {
	switch home := b.book.Home; {
	case b.Content == nil:
		return "Tableside"
	case b.own.Game.Title != "":
		return b.own.Game.Title
	case slices.Contains([]string{"home", "index", "readme", "welcome"}, strings.ToLower(home.Title)):
		return cmp.Or(b.book.Title, b.book.Name())
	default:
		return cmp.Or(b.book.Title, home.Title)
	}
}

func (b *builder) cover() *widget.Cover {
	for _, section := range b.bodies[b.book.Home].Sections {
		if section.Text != "" {
			return layout.Cover(b.book.Home, section.Text)
		}
	}
	return layout.Cover(b.book.Home, "")
}

func (b *builder) writePage(page *book.Page) error {
	defer b.advance()
	body := b.bodies[page]
	err := b.out.Write(fileOf(page.Path), b.site.Page(page, b.gameOf(page), body.HTML, body.Contents))
	for _, old := range page.Forwards {
		err = cmp.Or(err, b.out.Write(fileOf(old), layout.Forward(book.Address(old), page)))
	}
	return blame(page.File, err)
}

// blame names the file of the content that could not be published.
func blame(file string, err error) error {
	if err == nil || file == "" {
		return err
	}
	return Problem{File: file, Line: 1, Message: "cannot be published: " + err.Error()}
}

func fileOf(pagePath string) string { return path.Join("rules", pagePath, "index.html") }

// writeAttachments publishes the files that pages use, and no others.
func (b *builder) writeAttachments(ctx context.Context) error {
	used := map[string]*book.Attachment{}
	for _, body := range b.bodies {
		for _, attachment := range body.Attachments {
			used[attachment.Path()] = attachment
		}
	}
	for _, name := range slices.Sorted(maps.Keys(used)) {
		data, err := used[name].Read()
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if strings.EqualFold(path.Ext(name), ".svg") {
			data = sealSVG(data)
		}
		if err := b.out.Write(name, data); err != nil {
			return blame(used[name].File(), err)
		}
	}
	return nil
}

// advance counts one step. Each page takes two: it is rendered, and then written.
func (b *builder) advance() {
	if b.Progress != nil {
		b.progress.Lock()
		defer b.progress.Unlock()
		b.done++
		b.Progress(b.done, 2*len(b.book.Pages))
	}
}
