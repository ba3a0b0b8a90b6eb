package story

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/prose"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/picturefile"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A cardForm is a card while it is being written. Nothing of it reaches a player before it is saved.
type cardForm struct {
	Open bool `json:"open"`
	// ID and Was are those of the card that is being changed, if it is not a new one.
	ID   string `json:"id,omitempty"`
	Was  Card   `json:"was,omitzero"`
	Card Card   `json:"card"`
}

var writing = ui.Local[cardForm]{Name: "card", Lasts: true}

func startWriting(id string, card Card) ui.Action {
	return func(tx *ui.Tx) error {
		tx.Focus(words.T("Title"))
		return writing.Set(tx, cardForm{Open: true, ID: id, Was: card, Card: card})
	}
}

func formPage(v *ui.View, game ruleset.Game) ui.Page {
	form, draft := control.DraftOf(v, &writing)
	card, title := &form.Card, words.T("Edit the card")
	if form.ID == "" {
		title = words.T("New card")
	}
	headings := slices.ContainsFunc(prose.Sections(card.Text), func(section prose.Section) bool { return section.Heading != "" })
	split := func(tx *ui.Tx) error {
		cards := cardsOf(card.Text, cmp.Or(card.Title, words.T("The start")))
		cards[0].Picture, cards[0].Segments = card.Picture, card.Segments
		cards[0].Secret = strings.TrimSpace(cards[0].Secret + "\n" + card.Secret)
		return errors.Join(addCards(tx, game, cards), writing.Reset(tx))
	}
	submit := form.save(game)
	if form.ID == "" && card.Title == "" && headings {
		submit = split
	}
	return ui.Page{Title: title, Back: Address, Body: v.Form(submit, func() g.Node {
		return g.Group{
			draft.Text(control.Text{Label: words.T("Title"), Key: "title", Next: true}, &card.Title),
			draft.Text(control.Text{Label: words.T("Text"), Key: "text", Lines: true, Limit: notesLength}, &card.Text),
			draft.Text(control.Text{Label: words.T("Secret"), Key: "secret", Lines: true, Placeholder: words.T("Only you ever see this part")}, &card.Secret),
			h.Div(h.Class("field"), h.Label(h.For("picture"), g.Text(words.T("Picture"))), h.Input(h.ID("picture"), h.Type("file"), v.OnPicture("picture", setPicture))),
			control.Number{Label: words.T("Segments of its clock"), Key: "segments", Value: card.Segments, Max: mostSegments, Set: control.Setter(draft, &card.Segments)}.Stepper(v),
			widget.Grid(
				control.Button{Label: words.T("Cancel"), Key: "cancel", Anytime: true, Do: form.cancel}.Draw(v),
				control.Button{Label: words.T("Save"), Key: "save", Style: control.Primary}.Draw(v),
			),
			// It arrives a moment late, so it stands where it cannot push Save from under a thumb.
			picturePreview(v, card.Picture),
			g.If(form.ID == "" && headings, control.Button{Label: words.T("Make a card of each heading"), Key: "split", Do: split}.Draw(v)),
			widget.Hint(words.T("Write # for a heading, **bold**, - for a list and [ ] for a box to tick. Dice such as 2d6 become buttons. [[A name]] links to a card, a fight, a monster or the rules.")),
		}
	})}
}

func setPicture(tx *ui.Tx, picture picturefile.Picture) error {
	writing.Edit(tx).Card.Picture = picture
	return nil
}

func picturePreview(v *ui.View, picture picturefile.Picture) g.Node {
	remove := func(tx *ui.Tx) error { return setPicture(tx, picturefile.Picture{}) }
	return g.If(picture.Hash != "", widget.Row(h.Div(h.Class("grow preview"), pictureOf(picture, words.T("What you chose"))),
		control.Button{Label: words.T("Remove"), Key: "remove the picture", Do: remove}.Draw(v)))
}

func (f *cardForm) cancel(tx *ui.Tx) error {
	if f.Card != f.Was {
		if err := tx.Confirm(words.T("Discard what you wrote?"), words.T("It has not been saved."), words.T("Discard")); err != nil {
			return err
		}
	}
	return writing.Reset(tx)
}

func (f *cardForm) save(game ruleset.Game) ui.Action {
	return func(tx *ui.Tx) error {
		cards, id := Cards(game.System.ID), f.ID
		if f.Card.Title == "" {
			return words.Error("give the card a title")
		}
		// If the card has been deleted meanwhile, what was written becomes a new one.
		if _, found := cards.Get(tx, id); found {
			// A part that was left alone keeps whatever another tab or phone has made of it.
			card := cards.Edit(tx, id)
			setIfChanged(&card.Title, f.Was.Title, f.Card.Title)
			setIfChanged(&card.Text, f.Was.Text, f.Card.Text)
			setIfChanged(&card.Secret, f.Was.Secret, f.Card.Secret)
			setIfChanged(&card.Picture, f.Was.Picture, f.Card.Picture)
			setIfChanged(&card.Segments, f.Was.Segments, f.Card.Segments)
		} else {
			id = cards.Add(tx, f.Card)
		}
		card := cards.Edit(tx, id)
		card.Filled = min(card.Filled, card.Segments)
		tx.Note(words.T("Saved the card"))
		tx.Ask("reveal", ".story-card.open")
		return errors.Join(opened.Set(tx, id), writing.Reset(tx))
	}
}

func setIfChanged[T comparable](part *T, was, now T) {
	if now != was {
		*part = now
	}
}

// addCards adds those that the campaign does not have yet.
func addCards(tx *ui.Tx, game ruleset.Game, cards []Card) error {
	if len(cards) > mostAtOnce {
		return words.Error("at most {count} cards can be made at once", "count", mostAtOnce)
	}
	kind, added := Cards(game.System.ID), 0
	here := kind.All(tx)
	for _, card := range cards {
		if !slices.ContainsFunc(here, func(old save.Entry[Card]) bool { return *old.Value == card }) {
			kind.Add(tx, card)
			added++
		}
	}
	if added == 0 {
		return words.Error("each of those is a card already")
	}
	tx.Note(words.N(added, "Made {count} card", "Made {count} cards"))
	return nil
}
