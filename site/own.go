package site

import (
	"bytes"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/engine"
	"github.com/tableside/tableside/site/internal/markdown"
	"github.com/tableside/tableside/site/internal/offline"
)

// night is the colour of the browser's bar, unless the author has one.
const night = "#0c1426"

// references are the games whose parts a page may include.
func (b *builder) references() []rules.Reference {
	if b.own.Game.Sheets == nil {
		return games.References()
	}
	return append(games.References(), rules.Reference{System: b.own.Game.System()})
}

// redrawCalculators renders again the pages with a sheet's calculator, if that offers entries or looks in tables, which other pages hold.
func (b *builder) redrawCalculators() (err error) {
	pages := slices.DeleteFunc(slices.Clone(b.book.Pages), func(page *book.Page) bool {
		return !slices.Contains(b.bodies[page].Calculators, b.own.Game.ID)
	})
	if len(pages) == 0 || !b.own.NeedsBook() {
		return nil
	}
	b.own.Preview(b.book, b.bodies)
	renderer := markdown.NewRenderer(b.book, b.references(), b.hasGames())
	for _, page := range pages {
		if b.bodies[page], err = renderer.Render(page); err != nil {
			return err
		}
	}
	return nil
}

// engineKind leaves out the code that the site has no use for.
func (b *builder) engineKind() engine.Kind {
	needed := b.hasGames()
	for _, body := range b.bodies {
		needed = needed || slices.ContainsFunc(body.Calculators, func(game string) bool { return game != b.own.Game.ID })
	}
	switch {
	case !needed:
		return engine.Sheets
	case b.own.Game.Sheets == nil:
		return engine.Games
	}
	return engine.Both
}

func (b *builder) identity() offline.Identity {
	icons := maps.Clone(b.own.Icons)
	if len(icons) == 1 {
		// With no pictures made from it, it is the author's own file.
		icons["icon.svg"] = sealSVG(bytes.TrimSpace(icons["icon.svg"]))
	}
	return offline.Identity{Title: b.site.Title, Language: b.site.Language(), Colour: b.site.Colour, Icons: icons}
}
