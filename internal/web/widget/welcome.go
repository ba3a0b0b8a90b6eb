package widget

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

// The app's addresses that a first visit leads to. Two are followed by a game's id.
const (
	SampleAddress = "#/sample"
	NewAddress    = "#/new/"
	MoreAddress   = "#/more/"
)

// Welcome is the first screen of a first visit, which the generator draws too, so that it is there before the app runs.
// It has only links, so a tap made meanwhile is kept in the address. The cover may be nil.
func Welcome(games []rules.System, sample bool, cover *Cover) g.Node {
	return h.Div(h.ID("welcome"), h.Class("stack"),
		g.If(len(games) > 0, h.Div(h.Class("row greeting"),
			h.Img(h.Src("icon-180.png"), h.Loading("lazy"), h.Alt(""), h.Width("64"), h.Height("64")),
			h.P(g.Text(words.T("Dice, character sheets, fights and rules for your table. Everything stays on this device, and works with no signal."))),
		)),
		g.If(sample, h.A(h.Class("button go"), h.Href(SampleAddress), g.Text(words.T("Try a sample adventure")))),
		g.If(len(games) > 1, h.H2(h.Class("label"), g.Text(words.T("Pick your game")))),
		g.Map(games, GameCard),
		cover.Draw(),
	)
}

// GameCard is the way into a game, in its colour.
func GameCard(game rules.System) g.Node {
	return h.Div(h.Class("card stack game"), h.Data("game", game.ID),
		h.B(g.Text(game.Name)), g.If(game.About != "", h.Small(g.Text(game.About))),
		h.Div(h.Class("row"), NewCharacter(game, Classes("grow", "go")),
			h.A(h.Class("button"), h.Href(MoreAddress+game.ID), g.Text(words.T("More")), forGame(game))),
	)
}

// NewCharacter leads to a game's form for one. The style is further classes of button.
func NewCharacter(game rules.System, style string) g.Node {
	return h.A(h.Class("button "+style), h.Href(NewAddress+game.ID), g.Text(words.T("New character")), forGame(game))
}

func forGame(game rules.System) g.Node {
	return h.Span(h.Class("unseen"), g.Text(words.T(" for {shortName}", "shortName", game.ShortName)))
}
