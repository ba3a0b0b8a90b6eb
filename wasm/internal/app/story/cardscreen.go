package story

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/prose"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/picturefile"
	"github.com/tableside/tableside/wasm/internal/save"
)

var (
	// opened is the id of the card that is open in the list.
	opened = ui.Local[string]{Name: "opened"}
	// handoutsShown keeps a long campaign's cards quick to draw.
	handoutsShown = ui.Local[int]{Name: "handouts", Initial: entriesAtOnce}
)

func storyPage(v *ui.View, game ruleset.Game) ui.Page {
	if writing.Get(v).Open {
		return formPage(v, game)
	}
	cards := Cards(game.System.ID).All(v)
	return ui.Page{Title: words.T("Story"), Body: g.Group{
		requestCard(v, game),
		g.If(len(cards) == 0, widget.Hint(words.T("A card holds a scene, a person, a clue, a handout or a clock. Players get it only when you show it, and never its secret. Paste a text with headings to make many at once."))),
		ui.Each(v, cards, save.Entry[Card].Key, func(card save.Entry[Card]) g.Node {
			return gmCard{v, game, card.ID, card.Value}.draw(opened.Get(v) == card.ID)
		}),
		handoutList(v, game),
		widget.Grid(widget.Link(words.T("Journal"), JournalAddress), widget.Link(words.T("Notes"), "#/notes")),
	}, Dock: requestDock(v, game, control.Button{Label: words.T("New card"), Key: "new card", Style: control.Primary, Do: startWriting("", Card{})}.Draw(v))}
}

func cardPage(v *ui.View, game ruleset.Game, id string, card *Card) ui.Page {
	if writing.Get(v).Open {
		return formPage(v, game)
	}
	return ui.Page{Title: card.Title, Back: Address, Body: g.Group{requestCard(v, game), gmCard{v, game, id, card}.draw(true)},
		Dock: requestDock(v, game, widget.Link(words.T("All cards"), Address))}
}

func playersPage(v *ui.View, game ruleset.Game) ui.Page {
	return ui.Page{Title: words.T("Story"), Body: g.Group{
		g.If(len(v.List(handouts(game.System.ID))) == 0, widget.Hint(words.T("What the GM shows you appears here, and stays on this phone."))),
		handoutList(v, game),
		g.Map(v.List(Cards(game.System.ID)), manage.RecordLink),
		widget.Link(words.T("Journal"), JournalAddress),
	}}
}

// handoutList puts the newest first.
func handoutList(v *ui.View, game ruleset.Game) g.Node {
	all, count := handouts(game.System.ID).All(v), handoutsShown.Get(v)
	slices.Reverse(all)
	return g.Group{
		ui.Each(v, all[:min(len(all), count)], save.Entry[handout].Key, func(given save.Entry[handout]) g.Node { return handoutCard(v, game, given.Value) }),
		g.If(len(all) > count, control.Button{Label: words.T("Earlier cards"), Key: "earlier cards", Do: handoutsShown.Becomes(count + entriesAtOnce)}.Draw(v)),
	}
}

func handoutCard(v *ui.View, game ruleset.Game, given *handout) g.Node {
	return h.Article(h.Class("card stack story-card writing"), given.illustration(game),
		widget.Row(given.dial(), h.Div(h.Class("grow"), h.H2(g.Attr("dir", "auto"), g.Text(given.Title)), h.Small(g.Text(given.clockText())))),
		prose.Text{Value: given.Text, Find: linkFinder(v, game, false)}.Draw(v))
}

func (f *Face) illustration(game ruleset.Game) g.Node {
	if f.Picture.Hash == "" {
		return game.Drawings[f.Drawing]
	}
	return pictureOf(f.Picture, f.Title)
}

func pictureOf(picture picturefile.Picture, description string) g.Node {
	return g.If(picture.Hash != "", h.Img(h.Data("picture", picture.Hash), h.Alt(description)))
}

// dial draws the clock, if there is one.
func (f *Face) dial() g.Node {
	ring := func(class string, dashes string) g.Node {
		return g.El("circle", h.Class(class), g.Attr("r", "8"), g.Attr("pathLength", fmt.Sprint(f.Segments)), g.Attr("stroke-dasharray", dashes))
	}
	return g.If(f.Segments > 0, h.SVG(h.Class("dial"), g.Attr("viewBox", "-16 -16 32 32"), h.Aria("hidden", "true"),
		ring("empty", "none"), ring("filled", fmt.Sprint(f.Filled, " ", f.Segments)), ring("gaps", "0.06 0.94")))
}

// A gmCard draws a card for the GM.
type gmCard struct {
	v    *ui.View
	game ruleset.Game
	id   string
	*Card
}

func (c gmCard) edit(tx *ui.Tx) *Card { return Cards(c.game.System.ID).Edit(tx, c.id) }

func (c gmCard) draw(open bool) g.Node {
	v, toggle := c.v, opened.Becomes(c.id)
	if open {
		toggle = opened.Reset
	}
	toAll := shownCards(c.game.System.ID).Only(v).reaches(c.id)
	heading := h.Button(h.Type("button"), h.Class("grow caption"), h.Aria("expanded", fmt.Sprint(open)), v.OnTap("open", toggle),
		h.B(g.Attr("dir", "auto"), g.Text(c.Title)), h.Small(g.Text(" "+widget.Facts(c.clockText(), c.audience()))))
	return h.Article(h.Class(widget.Classes("card stack story-card writing", widget.When(open, "open"))),
		g.If(open, c.illustration(c.game)),
		widget.Row(c.dial(), heading, g.Iff(c.Segments > 0, c.clockButtons),
			g.Iff(!open && !toAll && c.Segments == 0, func() g.Node {
				return control.Button{Label: words.T("Show"), Of: c.Title, Key: "show", Do: c.show("")}.Draw(v)
			})),
		g.Iff(open, func() g.Node { return c.body(toAll) }),
	)
}

func (c gmCard) clockButtons() g.Node {
	step := func(label, name string, by int) g.Node {
		return control.Button{Label: label, Key: fmt.Sprint("clock ", by), Repeats: true, Do: func(tx *ui.Tx) error {
			card := c.edit(tx)
			card.Filled = min(max(card.Filled+by, 0), card.Segments)
			tx.Note(words.Labelled(card.Title, card.clockText()))
			return nil
		}}.Draw(c.v, h.Aria("label", name))
	}
	return g.Group{step("−", words.T("Empty a segment of {name}", "name", c.Title), -1), step("+", words.T("Fill a segment of {name}", "name", c.Title), 1)}
}

func (c gmCard) body(toAll bool) g.Node {
	v, key := c.v, Cards(c.game.System.ID).Key(c.id)
	part := func(name, text string, field func(*Card) *string) g.Node {
		return v.About(name, func() g.Node {
			return prose.Text{Value: text, Find: linkFinder(v, c.game, true), Set: func(tx *ui.Tx, text string) error {
				*field(c.edit(tx)) = text
				return nil
			}}.Draw(v)
		})
	}
	return g.Group{
		part("text", c.Text, func(card *Card) *string { return &card.Text }),
		g.Iff(c.Secret != "", func() g.Node {
			return secretBox(part("secret", c.Secret, func(card *Card) *string { return &card.Secret }))
		}),
		widget.Grid(
			control.Button{Label: words.T("Edit"), Key: "edit", Do: startWriting(c.id, *c.Card)}.Draw(v),
			g.Iff(!toAll, func() g.Node {
				return control.Button{Label: words.T("Show to players"), Key: "show", Style: control.Primary, Do: c.show("")}.Draw(v)
			}),
		),
		control.Fold(v, "more", words.T("More"), func() g.Node {
			return widget.Grid(
				g.Iff(!toAll, c.showToOne),
				g.If(len(c.showings()) > 0, control.Button{Label: words.T("Take it back"), Key: "take back", Do: c.takeBack}.Draw(v)),
				manage.ShareLink(key), manage.DeleteButton(v, key, widget.When(v.Address() != Address, Address)),
			)
		}),
	}
}

func secretBox(contents g.Node) g.Node {
	return h.Div(h.Class("stack secret"), h.Small(g.Text(words.T("Only you see this"))), contents)
}

func (c gmCard) showToOne() g.Node {
	return g.Map(c.v.List(c.game.Characters), func(character *save.Record) g.Node {
		return g.If(!shownCards(c.game.System.ID).Only(c.v).reaches(c.id, character.ID),
			control.Button{Label: words.T("Show to {name}", "name", character.Title()), Key: "show to " + character.ID, Do: c.show(character.ID)}.Draw(c.v))
	})
}

func (c gmCard) showings() []showing {
	return slices.DeleteFunc(slices.Clone(shownCards(c.game.System.ID).Only(c.v).Cards), func(one showing) bool { return one.Card != c.id })
}

func (c gmCard) audience() string {
	var names []string
	for _, one := range c.showings() {
		if one.To == "" {
			return words.T("Shown")
		}
		for _, character := range c.v.List(c.game.Characters) {
			if character.ID == one.To {
				names = append(names, character.Title())
			}
		}
	}
	if names == nil {
		return words.T("Not shown yet")
	}
	return words.T("Shown to {names}", "names", words.List(names))
}

// show is the action that shows the card to a character's player, or with none, to everyone.
func (c gmCard) show(character string) ui.Action {
	return func(tx *ui.Tx) error {
		list := shownCards(c.game.System.ID).EditOnly(tx)
		if !list.reaches(c.id, character) {
			list.Cards = append(list.Cards, showing{ID: save.RowIDFor(c.id + " " + character), Card: c.id, To: character, At: tx.Now})
		}
		tx.Note(words.T("Showed {name}", "name", c.Title))
		return nil
	}
}

func (c gmCard) takeBack(tx *ui.Tx) error {
	list := shownCards(c.game.System.ID).EditOnly(tx)
	campaign := tx.Before().CurrentCampaign(c.game.System.ID)
	remember(tx, sentName(campaign, shownEntryID(c.id), ""))
	for _, one := range c.showings() {
		remember(tx, sentName(campaign, c.id, one.To))
	}
	list.Cards = slices.DeleteFunc(list.Cards, func(one showing) bool { return one.Card == c.id })
	tx.Note(words.T("Took back {name}", "name", c.Title))
	return nil
}
