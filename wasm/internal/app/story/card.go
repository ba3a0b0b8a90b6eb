package story

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/prose"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/picturefile"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	mostSegments = 24
	// mostAtOnce is how many cards one text can be made into.
	mostAtOnce = 200
)

// A Face is the part of a card that players may be shown.
type Face struct {
	Title   string              `json:"title"`
	Text    string              `json:"text,omitempty"`
	Picture picturefile.Picture `json:"picture,omitzero"`
	// Drawing names one of the game's own, which stands in for a picture.
	Drawing string `json:"drawing,omitempty"`
	// Segments is the size of its clock, if it has one, and Filled how many of them are.
	Segments int `json:"segments,omitempty"`
	Filled   int `json:"filled,omitempty"`
}

// A Card is a scene, a person, a clue, a handout, a story item or a clock.
type Card struct {
	Face
	Secret string `json:"secret,omitempty"`
}

// A handout is a card as a player's phone keeps it.
type handout struct {
	// Card is its id on the GM's phone.
	Card string `json:"card"`
	Face
}

func (f *Face) check() error {
	if f.Segments < 0 || f.Segments > mostSegments || f.Filled < 0 || f.Filled > f.Segments {
		return words.Error("a clock has at most {count} segments, and cannot be fuller than that", "count", mostSegments)
	}
	return cmp.Or(save.CheckName(f.Title), f.Picture.Check())
}

func (f *Face) facts() []save.Fact {
	return []save.Fact{{Label: words.T("Text"), Text: f.Text, Writing: true}, {Label: words.T("Clock"), Text: f.clockText()}}
}

func (f *Face) clockText() string {
	if f.Segments == 0 {
		return ""
	}
	return words.T("{filled} of {segments} filled", "filled", f.Filled, "segments", f.Segments)
}

func (f *Face) summary() string { return words.Clip(strings.Join(strings.Fields(f.Text), " "), 90) }

// Cards is the kind of record that holds one of a game's cards.
func Cards(game string) *save.Kind[Card] {
	return &save.Kind[Card]{
		Name: game + ".card", Noun: words.Message("card"), Screen: "#/" + game + "/card/", InCampaign: true, Bin: true, Material: true,
		Merge: merge.Fields{
			"text": {Sort: merge.Text}, "secret": {Sort: merge.Text}, "filled": {Label: words.T("Clock"), Sort: merge.Amount}, "picture": {Sort: merge.Quiet},
		},
		Mend: func(merged *Card, sources []*Card) {
			merged.Filled = min(max(merged.Filled, 0), merged.Segments)
			// A hash and a size belong together.
			for _, source := range sources {
				if source.Picture.Hash == merged.Picture.Hash {
					merged.Picture = source.Picture
				}
			}
		},
		Title:   func(c *Card) *string { return &c.Title },
		Summary: func(c *Card) string { return c.summary() },
		Picture: func(c *Card) picturefile.Picture { return c.Picture },
		Check:   func(c *Card) error { return c.check() },
		Facts: func(c *Card) []save.Fact {
			return append(c.facts(), save.Fact{Label: words.T("Secret"), Text: c.Secret, Writing: true})
		},
		Sizes: func(c *Card) []save.Size {
			return []save.Size{save.TextSize(words.T("a card’s text"), c.Text, save.NotesLength), save.TextSize(words.T("a card’s secret"), c.Secret, save.NotesLength)}
		},
	}
}

func handouts(game string) *save.Kind[handout] {
	return &save.Kind[handout]{
		Name: game + ".handout", Noun: words.Message("card from the GM"), Screen: "#/" + game + "/handout/", InCampaign: true,
		Merge:   merge.Fields{"*": {Sort: merge.Quiet}},
		Title:   func(c *handout) *string { return &c.Title },
		Summary: func(c *handout) string { return c.summary() },
		Picture: func(c *handout) picturefile.Picture { return c.Picture },
		Check:   func(c *handout) error { return c.check() },
		Facts:   func(c *handout) []save.Fact { return c.facts() },
	}
}

// shown says which of a campaign's cards the players have. It is kept apart from the cards,
// so that one which is passed on or copied never arrives already shown.
type shown struct {
	Cards []showing `json:"cards,omitempty"`
}

// A showing is of one card, to everyone or to one character's player.
type showing struct {
	ID   string `json:"id"`
	Card string `json:"card"`
	To   string `json:"to,omitempty"`
	// At is in Unix milliseconds.
	At int64 `json:"at"`
}

func shownCards(game string) *save.Kind[shown] {
	return &save.Kind[shown]{
		Name: game + ".shown", Noun: words.Message("list of shown cards"), InCampaign: true, Single: true, StartsEmpty: true,
		Merge: merge.Fields{"cards": {Sort: merge.Quiet}},
		Check: func(list *shown) (err error) {
			for _, one := range list.Cards {
				err = cmp.Or(err, (&journal.Entry{Card: true, Result: journal.Result{At: one.At}}).Check())
			}
			return err
		},
	}
}

// reaches reports whether a card has been shown to the player of some characters, or with none, to everyone.
func (s *shown) reaches(card string, characters ...string) bool { return s.find(card, characters) >= 0 }

// find gives the place of such a showing, or -1.
func (s *shown) find(card string, characters []string) int {
	return slices.IndexFunc(s.Cards, func(one showing) bool {
		return one.Card == card && (one.To == "" || slices.Contains(characters, one.To))
	})
}

// forPlayers leaves out the names that its links hide.
func (f Face) forPlayers() Face {
	f.Title, f.Text = cmp.Or(strings.TrimSpace(prose.WithoutLinkTargets(f.Title)), "…"), prose.WithoutLinkTargets(f.Text)
	return f
}

// secretIn reports whether a line or a heading is labelled as secret, however it is marked up, and returns what follows the label.
func secretIn(line string) (rest string, labelled bool) {
	label, rest, _ := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
	label = strings.TrimFunc(label, func(r rune) bool { return !unicode.IsLetter(r) })
	known := append(strings.Split(secretLabels, ","), words.T("Secret"), words.T("Secrets"))
	return strings.TrimLeft(rest, "*_ \t"), slices.ContainsFunc(known, func(word string) bool { return strings.EqualFold(label, word) })
}

// secretLabels count on every phone, since a GM may paste a text in another language than the app's.
const secretLabels = "secret,secrets,geheimnis,geheimnisse,geheim,secreto,secretos,segredo,segredos,sekret,sekrety,tajemnica,tajemnice,秘密"

// cardsOf makes a card of each heading in a text. What comes before any heading is a card with the title given.
// A card's secret is what stands under the heading "Secret" or its subheadings, in a paragraph from "Secret:" on,
// or anywhere after "Secret:" on a line by itself. Where in doubt, it is the secret that gets too much.
func cardsOf(text, firstTitle string) (cards []Card) {
	cardLevel, secretLevel := 0, 0
	for _, section := range prose.Sections(text) {
		body := text[section.Start:section.End]
		if secretLevel > 0 && section.Level > secretLevel {
			cards[len(cards)-1].Secret += "# " + section.Heading + "\n" + body
			continue
		}
		secretLevel = 0
		if rest, labelled := secretIn(section.Heading); labelled && cards != nil {
			cards[len(cards)-1].Secret += rest + "\n" + body
			if section.Level > cardLevel {
				secretLevel = section.Level
			}
			continue
		}
		cardLevel = section.Level
		card := Card{Face: Face{Title: words.Clip(cmp.Or(section.Heading, firstTitle), save.NameLength-1)}}
		if section.Heading != "" && card.Title != section.Heading {
			card.Text = section.Heading + "\n"
		}
		inParagraph, toTheEnd := false, false
		for line := range strings.Lines(body) {
			if rest, labelled := secretIn(line); labelled {
				line, inParagraph, toTheEnd = rest, true, toTheEnd || strings.TrimSpace(rest) == ""
			}
			if inParagraph = inParagraph && strings.TrimSpace(line) != ""; inParagraph || toTheEnd {
				card.Secret += line
			} else {
				card.Text += line
			}
		}
		cards = append(cards, card)
	}
	for i := range cards {
		cards[i].Text, cards[i].Secret = strings.TrimSpace(cards[i].Text), strings.TrimSpace(cards[i].Secret)
	}
	return cards
}
