package site

import (
	"cmp"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/languages"
)

// chooseLanguage settles the language of all that we write around an author's book.
func (b *builder) chooseLanguage(own languages.Own) (err error) {
	if b.Content == nil {
		return nil
	}
	game := &b.own.Game
	game.Language, game.Direction = languages.Canonical(cmp.Or(game.Language, b.book.Home.Language)), b.book.Home.Direction
	var warnings []Problem
	b.language, warnings, err = own.Language(game.Language)
	b.own.Words = b.language
	b.book.Warnings = append(b.book.Warnings, warnings...)
	return err
}

// labelNames gives the book's language to each name that its author left with our label.
func (b *builder) labelNames() {
	var label func(fields []*sheet.Field)
	label = func(fields []*sheet.Field) {
		for _, f := range fields {
			if label(f.Columns); f.ID == sheet.NameField && f.Label == "Name" {
				f.Label = words.Message("Name").Within(b.language)
			}
		}
	}
	for _, c := range b.own.Game.Compendiums {
		label(c.Fields)
	}
	for _, s := range b.own.Game.Sheets {
		if label(s.Fields); s.Name != nil {
			label([]*sheet.Field{s.Name})
		}
	}
}

// eachInItsLanguage runs work on the built-in games' pages in English, as their books are, and on the author's in the book's language.
func (b *builder) eachInItsLanguage(work func(wanted func(*book.Page) bool) error) error {
	if b.language == nil {
		return languages.Speak(nil, func() error { return work(func(*book.Page) bool { return true }) })
	}
	if err := languages.Speak(nil, func() error { return work(func(page *book.Page) bool { return page.BuiltIn }) }); err != nil {
		return err
	}
	return languages.Speak(b.language, func() error { return work(func(page *book.Page) bool { return !page.BuiltIn }) })
}
